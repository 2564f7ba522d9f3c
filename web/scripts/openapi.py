"""Prints the server's OpenAPI schema, without touching the user's data."""

import json
import os
import tempfile

from bokdeok.assistant import Assistant
from bokdeok.server.app import create_app

with tempfile.TemporaryDirectory() as home:
    os.environ |= {"BOKDEOK_HOME": home, "BOKDEOK_DATABASE_URL": f"sqlite:///{home}/empty.db"}
    with Assistant() as assistant:
        print(json.dumps(create_app(assistant).openapi()))

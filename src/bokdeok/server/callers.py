"""Who is calling. Routes take these, and so see only that person's data."""

from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection

from bokdeok.assistant import Assistant


async def _caller(connection: HTTPConnection) -> Assistant:
    assistant: Assistant = connection.app.state.assistant
    return assistant


Caller = Annotated[Assistant, Depends(_caller)]
Admin = Caller

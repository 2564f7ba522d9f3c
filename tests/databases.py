"""The PostgreSQL and Redis servers that a test run was given, if any."""

import os
from contextlib import contextmanager
from uuid import uuid4

import sqlalchemy as sa

POSTGRES = os.environ.get("BOKDEOK_TEST_POSTGRES")
REDIS = os.environ.get("BOKDEOK_TEST_REDIS")


@contextmanager
def fresh_database(server_url):
    """The URL of an empty database, which is dropped afterwards."""
    import psycopg

    name = f"bokdeok_test_{uuid4().hex}"
    with psycopg.connect(server_url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    try:
        yield sa.make_url(server_url).set(database=name).render_as_string(hide_password=False)
    finally:
        with psycopg.connect(server_url, autocommit=True) as connection:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")

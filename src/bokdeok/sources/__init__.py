"""Clients of the public services that bokdeok downloads from. They return what was sent."""

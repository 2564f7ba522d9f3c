"""Typed tools. A module here that defines `TOOL` is registered by that alone."""

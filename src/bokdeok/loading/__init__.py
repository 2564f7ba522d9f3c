"""Bringing in files and downloads of every kind, and saying what is held."""

"""Reported deals, listings, places, buildings and loan products."""

"""Checking by code that what a model wrote is in the evidence."""

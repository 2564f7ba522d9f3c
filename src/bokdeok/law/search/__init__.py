"""Ranking articles and decisions for a question."""

"""Statutes, decisions, the guide and the search over them."""

"""Tools that answer from market data."""

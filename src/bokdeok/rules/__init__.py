"""Legal numbers as dated data."""

"""Fees and taxes on buying, holding and selling a home."""

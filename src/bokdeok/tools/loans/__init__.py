"""Calculators for mortgages, housing policy and returns."""

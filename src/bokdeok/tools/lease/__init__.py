"""Calculators for tenants and landlords."""

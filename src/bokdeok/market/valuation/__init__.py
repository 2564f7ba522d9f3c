"""Estimating what one home would sell or let for."""

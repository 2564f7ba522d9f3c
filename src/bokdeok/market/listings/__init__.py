"""Homes on offer: reading them from files, and finding those that fit."""

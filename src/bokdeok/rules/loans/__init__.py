"""The arithmetic of mortgages, policy loans and returns."""

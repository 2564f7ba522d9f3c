"""The arithmetic of residential leases."""

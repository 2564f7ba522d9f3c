"""What people come about. Each folder is one matter; docs/matters.md describes its files."""

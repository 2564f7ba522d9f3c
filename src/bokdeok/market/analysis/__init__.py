"""Statistics and trends of the reported deals."""

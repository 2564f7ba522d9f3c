"""Taking reported deals in, from files and from the ministry's API."""

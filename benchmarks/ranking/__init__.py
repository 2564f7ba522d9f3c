"""What fitting the ranker needs."""

"""A self-hosted adviser on Korean housing."""

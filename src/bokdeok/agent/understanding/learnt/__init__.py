"""What is fitted from the examples. These only measure a text; the ranker decides."""

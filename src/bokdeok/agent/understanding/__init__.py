"""What a message means: analysed once, offered to every skill, and decided by one ranker."""

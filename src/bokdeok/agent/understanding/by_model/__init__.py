"""A language model as the second producer of commands, asked when the ranker is in doubt."""

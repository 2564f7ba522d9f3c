"""Tools that work on the whole case: its deadlines, its next steps and its messages."""

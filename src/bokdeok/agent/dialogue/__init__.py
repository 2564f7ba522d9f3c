"""The consultation, the commands that change it, and the one function that applies them."""

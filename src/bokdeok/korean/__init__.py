"""Reading and writing Korean."""

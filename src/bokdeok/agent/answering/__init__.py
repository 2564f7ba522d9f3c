"""The reply, written by code from commands and results, and reworded by a model if there is one."""

"""The model client and its prompts. Only the agent imports this."""

"""The work that a language model does when one is configured. Each piece has a local fallback."""

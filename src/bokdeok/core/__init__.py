"""Settings, the clock, errors and the types that every layer shares."""

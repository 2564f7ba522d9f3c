"""HTTP and WebSocket doors to the assistant."""

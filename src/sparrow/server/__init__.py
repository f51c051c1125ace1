"""Tables, their storage, and the HTTP and WebSocket routes that serve them."""

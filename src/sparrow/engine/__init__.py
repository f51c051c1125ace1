"""The referee that both games share: turns, claims, events, views and records."""

"""What `sparrow simulate` runs. It imports bots by name, so the server may never use it."""

"""Finished deals, to replay and to download."""

"""Processes that think for the server, so that its own core is left to the tables."""

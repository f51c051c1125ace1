"""House rules: made in the editor, saved by name, and shared by link."""

"""The two games' rules, and the presets and house rules that set their values."""

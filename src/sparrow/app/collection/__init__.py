"""The hands that a device has won or practised, and the next to learn."""

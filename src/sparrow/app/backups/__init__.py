"""One file that holds all that a device has made, and merging it into another device's."""

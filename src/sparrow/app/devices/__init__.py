"""What a device keeps on the server, and the linking of devices that one person owns."""

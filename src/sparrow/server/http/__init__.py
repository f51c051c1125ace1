"""What stands before the routes: the port, the guards, devices and keys, and the pages."""

"""The database: opening it, its layout, and reading and writing the tables’ logs."""

"""The database: opening it, its layout, and the tables’ logs, sheets and rules that it keeps."""

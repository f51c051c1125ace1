"""The shape language, in which winning hands are declared, and the search over it."""

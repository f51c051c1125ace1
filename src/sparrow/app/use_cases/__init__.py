"""What a person can ask for: one function each, which checks, decides and stores.

The folders beside this one do the work. `operations/registry.py` lists the functions.
"""

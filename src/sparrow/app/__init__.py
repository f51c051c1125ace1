"""All that Sparrow does for a person, with no transport, database library or threads.

A host, such as `sparrow.server`, supplies the `ports` and passes requests to the `operations`.
"""

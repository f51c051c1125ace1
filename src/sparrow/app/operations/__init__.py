"""Everything that a client may ask of the application, but for a table's own messages.

`registry` lists the operations. From that list come the server's routes, `dispatch` for a host
with no HTTP, and the client's typed functions, by way of `schema`.
"""

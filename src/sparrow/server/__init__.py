"""The host of `sparrow.app` on a server: HTTP and WebSockets, SQL storage and threads."""

"""A made-up host name for a server on loopback, known only to a browser that uses this proxy.

Browsers count localhost as a secure context, but not a home network's address. Under this name a
page lacks what it would lack there: the clipboard, `crypto.randomUUID` and so on.
"""

import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

NAME = "sparrow.test"


@contextmanager
def naming(port):
    """Gives the port of a SOCKS 5 proxy. It connects NAME:port to loopback, and nothing else."""
    wanted = b"\5\1\0\3" + bytes([len(NAME)]) + NAME.encode() + port.to_bytes(2, "big")

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with suppress(OSError):
                self.request.recv(512)
                self.request.sendall(b"\5\0")  # no password
                if self.request.recv(512) == wanted:
                    with socket.create_connection(("127.0.0.1", port)) as server:
                        self.request.sendall(b"\5\0\0\1" + bytes(6))  # connected
                        _relay(self.request, server)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield proxy.server_address[1]
        finally:
            proxy.shutdown()


def _relay(one, other):
    while True:
        for source in select.select([one, other], [], [])[0]:
            if not (data := source.recv(65536)):
                return
            (other if source is one else one).sendall(data)

"""A build in a subfolder of a loopback file host, and what browsers store there."""

import json
import mimetypes
import sqlite3
import threading
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.hosts import ReadsGames

FOLDER = "/club/mahjong/"
# The rows of one collection whose keys begin so. Each is [collection, key, JSON text].
ROWS = """([collection, prefix]) => new Promise((resolve, reject) => {
    const opening = indexedDB.open("sparrow:" + new URL(".", location).pathname);
    opening.onupgradeneeded = () => opening.transaction.abort();
    opening.onerror = () => resolve("[]");
    opening.onsuccess = ({ target: { result: database } }) => {
        const range = IDBKeyRange.bound([collection, prefix], [collection, prefix + "\\uffff"]);
        const reading = database.transaction("rows").objectStore("rows").getAll(range);
        reading.onsuccess = () => resolve(JSON.stringify(reading.result));
        reading.onerror = () => reject(reading.error);
        database.close();
    };
})"""


def log_of(rows):
    return sorted(
        (int(key.rpartition("/")[2]), json.loads(text)["entry"])
        for _, key, text in json.loads(rows)
    )


class Published(ReadsGames):
    """It has the methods of `LiveServer`. Change `files` to change what it serves."""

    def __init__(self, files):
        self.files, self.port = files, 0
        self.faults = []  # requests outside the folder, and breaches of the security policy
        self._contexts = []
        self.start()

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), _Files)
        self._server.published = self
        self.port = self._server.server_port
        self.folder = f"http://127.0.0.1:{self.port}{FOLDER}"
        self.address = f"{self.folder}#"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def watch(self, page):
        """Reads games from this Playwright page's browser, and notes that browser's faults."""

        def requested(request):
            if not request.url.startswith((self.folder, "blob:", "data:")):
                self.faults.append(request.url)

        def logged(message):
            if "Content Security Policy" in message.text:
                self.faults.append(message.text)

        self._contexts.append(page.context)
        page.context.on("request", requested)
        page.context.on("console", logged)

    def rows(self, collection, prefix=""):
        return self._contexts[0].pages[-1].evaluate(ROWS, [collection, prefix])

    def log(self, table):
        return log_of(self.rows("entries", f"{table}/"))

    def sql(self, query):
        """Asks about a copy of the stored entries' keys, laid out as on a server."""
        keys = [key.split("/") for _, key, _ in json.loads(self.rows("entries"))]
        with closing(sqlite3.connect(":memory:")) as copy:
            copy.execute("CREATE TABLE entries (table_id TEXT, number INTEGER)")
            copy.executemany("INSERT INTO entries VALUES (?, ?)", keys)
            return copy.execute(query).fetchall()


class _Files(BaseHTTPRequestHandler):
    def do_GET(self):
        published, path = self.server.published, self.path.partition("?")[0]
        if not path.startswith(FOLDER):
            published.faults.append(path)
        name = path.removeprefix(FOLDER) or "index.html"
        content = published.files.get(name)
        with suppress(ConnectionError):
            if content is None:
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_):
        pass

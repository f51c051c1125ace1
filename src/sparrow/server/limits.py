"""The limits on connections and requests. They are high, since a club shares one address."""

from sparrow.app.rate_limits import Rate

LARGEST_MESSAGE = 4_000  # bytes
REQUEST_WAIT = 60.0  # seconds for a request to arrive and be answered
READING_WAIT = 30.0  # seconds before a client that has stopped reading is cut off

MOST_CONNECTIONS = 8_000  # of every kind
MOST_CONNECTIONS_PER_ADDRESS = 4_000
MOST_SOCKETS_PER_ADDRESS = 3_600  # fewer, so that the page can still load and say why

REQUESTS = Rate(10_000, 200)  # by address
RECORDS = Rate(100, 1)  # records opened from a file, by address

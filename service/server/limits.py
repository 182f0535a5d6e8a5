"""What a client may cost a worker. The limit on a body is `settings.MAX_BODY`."""

# One request.
MAX_URL = 16 * 1024
MAX_HEADER_BYTES = 32 * 1024
MAX_HEADERS = 100

# One connection. Its clock starts when it opens, and again at each reply.
MAX_PIPELINED = 32
IDLE_SECONDS = 15  # To begin a request.
TRANSFER_SECONDS = 25  # To finish sending a request, or to read more of a reply.
LINGER_SECONDS = 3  # To hang up after a last reply.
STOPPING_SECONDS = 0.5  # To begin a request, once the worker is stopping.

# One worker.
MAX_CONNECTIONS = 10_000
# Requests waiting for one turn of the event loop are not yet counted as held, so they must be few and small.
MAX_LINE = 64
MAX_LINED_UP = 8 * 1024
MAX_HELD = 24 * 1024 * 1024  # Bytes of requests that are unfinished, or pipelined behind another.
MAX_UNREAD = 24 * 1024 * 1024  # Bytes of replies that clients have yet to take. One path may have half.
SMALL_REPLY = 4 * 1024  # A cheap call's is sent however much is unread.

# One worker's backlog of costly calls. A request takes a place, and another for each PLACE_BYTES that it holds.
MAX_PLACES = 256
MAX_PLACES_PER_PATH = 64
PLACE_BYTES = 64 * 1024
WAIT_SECONDS = 20  # For its turn.
WORK_SECONDS = 30  # To be computed.

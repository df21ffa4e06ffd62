"""A call that stays in flight for as long as a test likes."""

from queue import SimpleQueue

from turnkeeper.service.dispatcher import SERVICE


class HeldCall:
    """Has sent its headers and not its request."""

    def __init__(self, channel, method="ListGames", timeout=60, metadata=None):
        self._requests = SimpleQueue()
        self.future = channel.stream_unary(f"/{SERVICE}/{method}").future(
            iter(self._requests.get, None), timeout, metadata
        )

    def finish(self, request=b""):
        """Sends the request, or with None closes without one. Gives the status code."""
        self._requests.put(request)
        self._requests.put(None)
        return self.future.code()

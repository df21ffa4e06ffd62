"""A batch whose results may need more than one reply."""

from collections import deque
from collections.abc import Sequence

from turnkeeper.v1 import referee_pb2 as pb

_REPLY_FULL = "REPLY_FULL"


class Batch:
    """Keeps each item's result in its place, and knows which items found no room in a reply."""

    def __init__(self, requests: Sequence[pb.ApplyRequest]) -> None:
        self.request = pb.BatchApplyRequest(requests=requests)
        self._items = self.request.requests
        self._sent: Sequence[int] = range(len(self._items))
        self._waiting: deque[int] = deque()
        self.results: list[pb.ApplyResult] = []

    def take(self, response: pb.BatchApplyResponse) -> bool:
        """Takes the response to `request`. If it gives True, `request` is now the next one to send."""
        if self.results:
            for place, result in zip(self._sent, response.results, strict=True):
                self.results[place] = result
        else:
            self.results = list(response.results)
        left_out = [place for place in self._sent if self.results[place].error.reason == _REPLY_FULL]
        answered = len(self._sent) - len(left_out)
        self._waiting.extendleft(reversed(left_out))
        if not (self._waiting and answered):
            return False
        # A little more than has just fitted. Sending all the rest each time would cost the square of their number.
        count = min(answered + answered // 4 + 1, len(self._waiting))
        self._sent = [self._waiting.popleft() for _ in range(count)]
        self.request = pb.BatchApplyRequest(requests=[self._items[place] for place in self._sent])
        return True

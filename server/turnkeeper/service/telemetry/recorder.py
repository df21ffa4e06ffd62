"""Records how each call ended, in the counters and the log."""

from typing import Final, final

from turnkeeper.engine.errors import Fault, Refusal
from turnkeeper.service.calls import Call, status_of
from turnkeeper.service.telemetry.counters import Counters
from turnkeeper.service.telemetry.logs import RateLimit, fault_fields, log

_SUCCESSES_PER_LOG_LINE: Final = 1000
_REFUSAL_LINES_PER_SECOND: Final = 20


@final
class Recorder:
    """Counts every call, and logs refusals, faults and a sample of the successes."""

    def __init__(self, log_calls: bool) -> None:
        self.counters = Counters()
        self._log_calls = log_calls
        self._successes = 0
        self._rate_limit = RateLimit(_REFUSAL_LINES_PER_SECOND)

    def succeeded(self, call: Call, seconds: float) -> None:
        method = self.counters.methods[call.method]
        method.successes[call.game] += 1
        method.time(seconds)
        self._successes += 1
        if self._log_calls or self._successes % _SUCCESSES_PER_LOG_LINE == 1:
            log.info("call", **call.log_fields(), code="OK", microseconds=round(seconds * 1e6))

    def failed(self, call: Call, error: Exception) -> Refusal:
        """Records a call that ends in an error, and returns what to tell the caller."""
        refusal = self.item_failed(call, error)
        self.counters.count(("calls", call.method, call.game, status_of(refusal).name))
        return refusal

    def limit_hit(self, limit: str) -> None:
        self.counters.count(("limit_hits", limit))

    def item_failed(self, call: Call, error: Exception) -> Refusal:
        """As `failed`, for one item of a batch."""
        if isinstance(error, Refusal):
            refusal = error
            if self._log_calls or self._rate_limit.take():
                log.info("refused", **call.log_fields(), code=status_of(refusal).name, reason=refusal.reason)
        else:
            refusal = Fault("the server failed on this request; its log says where")
            log.error("fault", **call.log_fields(), **fault_fields(error))
        self.counters.count(("refusals", refusal.reason))
        return refusal

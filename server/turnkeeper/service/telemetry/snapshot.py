"""The figures that a worker reports for the metrics."""

from dataclasses import dataclass, field

# Upper bounds in seconds: most calls take well under a millisecond, and a bot may think for seconds.
BUCKETS: tuple[float, ...] = (
    25e-6,
    50e-6,
    100e-6,
    250e-6,
    500e-6,
    0.001,
    0.0025,
    0.005,
    0.01,
    0.025,
    0.1,
    0.25,
    1.0,
    10.0,
)

# A metric's name, then its label values.
Series = tuple[str, ...]


@dataclass
class Snapshot:
    """A worker's figures at one moment. Counters outlive the worker; gauges do not."""

    counters: dict[Series, float] = field(default_factory=dict)
    gauges: dict[Series, float] = field(default_factory=dict)

    def is_stuck(self) -> bool:
        return bool(self.gauges.get(("stuck",)))

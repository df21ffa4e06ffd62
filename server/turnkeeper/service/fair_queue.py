"""A queue in which tenants take turns."""

from collections import deque
from collections.abc import Callable
from typing import Final, Generic, TypeVar, final

Item = TypeVar("Item")


@final
class FairQueue(Generic[Item]):
    """Each tenant's items come out in the order that they went in."""

    def __init__(self) -> None:
        self._by_tenant: Final[dict[bytes, deque[Item]]] = {}  # The tenant whose turn it is comes first.
        self.size = 0

    def push(self, tenant: bytes, item: Item) -> None:
        items = self._by_tenant.get(tenant)
        if items is None:
            items = self._by_tenant[tenant] = deque()
        items.append(item)
        self.size += 1

    def pop(self, is_ready: Callable[[Item], bool] | None = None) -> Item | None:
        """The oldest item of the next tenant whose oldest item is ready."""
        for tenant, items in self._by_tenant.items():
            if is_ready is None or is_ready(items[0]):
                del self._by_tenant[tenant]
                if len(items) > 1:
                    self._by_tenant[tenant] = items
                self.size -= 1
                return items.popleft()
        return None

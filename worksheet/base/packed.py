"""Keeps large values as bytes, so that a set of any size takes little memory."""

import pickle
from collections.abc import Iterator, Sequence
from typing import Any, Generic, TypeVar

from worksheet.base.gc_pause import uncollected

T = TypeVar("T")


class Packed(Generic[T]):
    """A value in about a tenth of its room. It also passes quickly between processes."""

    def __init__(self, value: T) -> None:
        self._data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)

    @uncollected()
    def open(self) -> T:
        """Return a new copy of the value."""
        value: T = pickle.loads(self._data)
        return value


class PackedList(Sequence[T]):
    def __init__(self, items: Sequence[T]) -> None:
        self._items, self._count = Packed(list(items)), len(items)

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[T]:
        return iter(self._items.open())

    def __getitem__(self, place: Any) -> Any:
        return self._items.open()[place]

"""A table's own copy of what is kept. It goes on working while the place behind it cannot be written."""

from __future__ import annotations

from typing import Protocol

from .items import Changes, Items, with_changes


class CannotKeepError(Exception):
    """The message names the place and the cause, for the person at the table."""


class Store(Protocol):
    """Both methods raise CannotKeepError, and have then changed nothing."""

    def exchange(self, changes: Changes) -> Items:
        """Write the changes, if there are any, and give back all that is kept now."""

    def clear(self) -> None: ...


class Shelf:
    """`trouble` says why the store lacks some of `items`. The changes wait, and are tried again."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.items: Items = {}
        self.trouble = ""
        self._waiting: Changes = {}

    def put(self, changes: Changes) -> None:
        self._waiting |= changes
        self.items = with_changes(self.items, changes)

    def sync(self) -> None:
        try:
            self.items, self._waiting, self.trouble = self.store.exchange(self._waiting), {}, ""
        except CannotKeepError as error:
            self.trouble = str(error)

    def drop(self) -> None:
        """Forget this copy, once the store has been cleared."""
        self.items, self._waiting, self.trouble = {}, {}, ""

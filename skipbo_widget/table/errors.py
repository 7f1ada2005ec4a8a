"""The deliberate refusals. They are all that the controller catches."""

from __future__ import annotations


class RefusedError(ValueError):
    """A request that makes no sense just now. The message is for the person at the table."""


class UnconfirmedError(RefusedError):
    """A request that needs a yes first. The message asks, and `button` is the label of the yes."""

    def __init__(self, question: str, button: str) -> None:
        super().__init__(question)
        self.button = button

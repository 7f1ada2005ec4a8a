"""What the forms share. Each writes into the draft as it is filled in, so a form is kept as the draft is."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Literal

from ...engine.game import Game, Node, Scene, Tree
from ...engine.state import State
from ...work.log import Work
from ..errors import RefusedError
from ..protocol import Action, Field, Worksheet
from ..seats import seats_of
from ..session import Session
from .words import say

YES = "yes"


class Composer(ABC):
    """`scratch` holds the cards that are shown meanwhile. `fault` is told once the author asks to finish."""

    def __init__(self, session: Session) -> None:
        self.session, self.node = session, session.cursor.node
        self.values: dict[str, str] = {}
        self.fault, self.is_fault_told = "", False
        self.show(self.node.state)

    def show(self, state: State) -> None:
        game = Game(Tree([Scene(Node(state))]))
        self.scratch = Session(game, seats_of(game), Work(), editing=True)

    @abstractmethod
    def worksheet(self) -> Worksheet: ...

    @abstractmethod
    def write(self) -> None:
        """Put what is filled in into the draft, or else set `fault`."""

    @abstractmethod
    def cancel(self) -> None:
        """Leave the draft as it was when the form opened."""

    def fill(self, name: str, text: str) -> None:
        if name in self.values:  # what was typed may arrive after its row has been removed
            self.values[name] = text

    def press(self, name: str) -> None:
        raise RefusedError(say("no-such-button"))

    def drop(self, source: str, target: str) -> None:
        """A card was put from one of the page's places on another. Both are empty for a pass."""
        raise RefusedError(say("no-moves"))

    def targets(self) -> dict[str, list[str]] | None:
        """Where each card may be put. None leaves that to the rules."""
        return {}

    def field(
        self,
        name: str,
        kind: Literal["text", "area", "check", "select"] = "text",
        options: Iterable[tuple[str, str]] = (),
        label: str = "",
    ) -> Field:
        """A name such as "reply 2" is of a row, and is labelled by its first word."""
        return {
            "name": name,
            "kind": kind,
            "label": label or say(name.split()[0]),
            "value": self.values[name],
            "options": [{"value": value, "label": words} for value, words in options],
        }

    def sheet(self, kind: str, rows: list[list[Field]], buttons: list[str], palette: Iterable[str] = ()) -> Worksheet:
        return {
            "heading": say(f"{kind}-heading"),
            "help": say(f"{kind}-help"),
            "palette": list(palette),
            "rows": rows,
            "actions": [Action(label=say(name), command={"do": "worksheet", "name": name}) for name in buttons],
            "error": self.fault if self.is_fault_told else "",
        }

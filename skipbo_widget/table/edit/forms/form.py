"""What the forms share. Each writes into the draft as it is filled in, so a form is kept as the draft is."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from ....engine.game import Game, Node, Scene, Tree
from ....engine.state import State
from ...board.board import Board
from ...board.coaching import Coaching
from ...commands import RefusedError
from ...protocol import Action, Field, Worksheet
from ...seats import seats_of
from ..words import say

if TYPE_CHECKING:
    from ..activity import Edit

YES = "yes"


def board_of(state: State) -> Board:
    game = Game(Tree([Scene(Node(state))]))
    return Board(game, seats_of(game), Coaching())


class Form(ABC):
    """`scratch` holds the cards that are shown meanwhile. `fault` is told once the author asks to finish.

    `edition` is that of the lesson, as the form last left it.
    """

    def __init__(self, edit: Edit) -> None:
        self.edit, self.node = edit, edit.cursor.node
        self.values: dict[str, str] = {}
        self.fault, self.is_fault_told, self.edition = "", False, edit.tree.edition
        self.show(self.node.state)

    def show(self, state: State) -> None:
        self.scratch = board_of(state)

    @abstractmethod
    def worksheet(self) -> Worksheet: ...

    def write(self) -> None:
        self.fault = self._write()
        self.edition = self.edit.tree.edition

    @abstractmethod
    def _write(self) -> str:
        """Put what is filled in into the draft, and say what is wrong with it."""

    @abstractmethod
    def cancel(self) -> None:
        """Leave the draft as it was when the form opened."""

    def fill(self, name: str, text: str) -> None:
        if name in self.values:  # what was typed may arrive after its row has been removed
            self.values[name] = text

    def press(self, name: str) -> None:
        raise RefusedError(say("no-such-button"))

    def delete(self) -> None:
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

    def sheet(self, kind: str, rows: list[list[Field]], buttons: list[str]) -> Worksheet:
        return {
            "heading": say(f"{kind}-heading"),
            "help": say(f"{kind}-help"),
            "palette": [],
            "rows": rows,
            "actions": [Action(label=say(name), command={"do": "worksheet", "name": name}) for name in buttons],
            "error": self.fault if self.is_fault_told else "",
        }

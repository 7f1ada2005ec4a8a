"""The language that a table speaks, and each person's choice of it."""

from __future__ import annotations

from ..engine.game import Game
from ..engine.language import current, languages, speaking
from ..engine.typed import quoted
from ..lessons.catalog import retold
from ..work.items import Setting, setting_key
from ..work.keeper import Keeper
from ..work.log import Work
from .commands import RefusedError, command
from .table import Layer, Stack
from .visits import retold_visit
from .words import say


class Language:
    """It begins with the one that is spoken. If it `follows_the_person`, their last choice comes before that."""

    def __init__(self, stack: Stack, keeper: Keeper, *, follows_the_person: bool) -> None:
        self._stack = stack
        self._keeper = keeper
        self._follows_the_person = follows_the_person
        self._first = current()  # a choice holds for the tables that began in the same one
        self.code = self._first
        self.recall()

    def forget(self) -> None:
        """Drop the last person's choice."""
        if self._follows_the_person:
            self.code = self._first

    def recall(self) -> None:
        """Take up the choice that the present work holds, if it holds one."""
        item = self._keeper.work.items.get(setting_key(self._first))
        if self._follows_the_person and item and item["kind"] == "setting" and item["language"] in languages():
            self.code = item["language"]

    def keep_in(self, work: Work) -> None:
        """Note the present language as the choice of the person whose work that is."""
        setting = Setting(kind="setting", **work.stamp(), language=self.code, insteadOf=self._first)
        work.put({setting_key(self._first): setting})

    @command("language", late="obey")
    def speak(self, name: str) -> None:
        """Say again, in that language, all that the product itself wrote. Every place stays."""
        if name not in languages():
            raise RefusedError(say("malformed", message=quoted(name)))
        self.code = name
        self.keep_in(self._keeper.work)
        layers = self._stack.layers
        with speaking(name):
            told = {game: retold(game) for game in {layer.activity.board.game for layer in layers}}
            for layer in layers:
                game = layer.activity.board.game
                if told[game] is not game:
                    self._retell(layer, told[game])
            if layers:
                self._stack.shown.coach.retell()

    def _retell(self, layer: Layer, game: Game) -> None:
        layer.activity.retell(game)
        in_hand = self._stack.document
        if layer.document:
            layer.document.retell(game)
        elif in_hand and in_hand.surroundings.visit:
            in_hand.surroundings.visit = retold_visit(in_hand.surroundings.visit, game)

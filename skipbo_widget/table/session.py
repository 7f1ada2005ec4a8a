"""One game at one table: the cursor, the bots, and whose cards may be seen."""

from __future__ import annotations

from ..bots import Bot
from ..bots._asking import BotError, ask
from ..engine.annotations import Exercise, Task
from ..engine.errors import IllegalMoveError
from ..engine.explain import Explanation, explain
from ..engine.game import Game, Node, Scene
from ..engine.judge import canonical, judge
from ..engine.match import next_deal
from ..engine.moves import Move
from ..engine.state import State
from ..lessons.grading import Grade
from .coursework import Coursework, tasks_at
from .cursor import Cursor


class RefusedError(ValueError):
    """A request that makes no sense just now. The message is for the person at the table."""


class Session:
    def __init__(self, game: Game, bots: dict[int, Bot], *, editing: bool = False, is_recorded: bool = False) -> None:
        self.game, self.bots, self.editing = game, bots, editing
        self.is_recorded = is_recorded  # for a page with no Python, where only exercises can be played
        self.cursor = Cursor(game)
        self.coursework = Coursework()
        self.tried: set[Node] = set()  # a learner's own moves, which going back to the lesson takes away
        self.chosen_task: Task | None = None
        self.go_to(self.cursor.line[-1 if self.is_game and not is_recorded else 0])
        self.unveiled = self.state.turn if self.state.turn in self.people else next(iter(self.people), 0)

    @property
    def node(self) -> Node:
        return self.cursor.node

    @property
    def state(self) -> State:
        return self.cursor.node.state

    @property
    def is_game(self) -> bool:
        """Whether people are playing to win, rather than studying."""
        return self.game.kind != "lesson"

    @property
    def reader(self) -> int | None:
        """The seat that explanations call "you"."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def seat_in_view(self) -> int:
        if self.is_game and self.people:
            return self.state.turn if self.state.turn in self.people else self.unveiled
        if self.exercise:
            return self.lesson_step.state.turn
        you = self.state._position.setup.you if self.game._seat is None else self.game._seat
        return self.cursor.path[0].state.turn if you is None else you

    @property
    def behind_curtain(self) -> bool:
        several = self.is_game and len(self.people) > 1 and not self.is_recorded
        return several and self.seat_in_view != self.unveiled and not self.all_hands_open

    @property
    def all_hands_open(self) -> bool:
        return self.editing or self.game._open_hands or (self.is_game and self.cursor.ending.state.result is not None)

    def hand_is_open(self, seat: int) -> bool:
        if self.all_hands_open or not self.people:
            return True
        if seat == self.seat_in_view:
            return not self.behind_curtain
        return not self.is_game and seat == self.state.turn and seat in self.people and not self.exercise

    @property
    def lesson_step(self) -> Node:
        """The step whose text is shown. During an exercise, that is where the exercise began."""
        return self.coursework.attempt.start if self.coursework.attempt else self.node

    @property
    def exercise(self) -> Exercise | None:
        return self.coursework.attempt.exercise if self.coursework.attempt else None

    @property
    def grade(self) -> Grade | None:
        return self.coursework.attempt.grades[self.node] if self.coursework.attempt else None

    def go_to(self, node: Node) -> None:
        cursor, coursework = self.cursor, self.coursework
        if coursework.attempt and node not in coursework.attempt.grades:
            coursework.attempt = self.chosen_task = None
        came_from = cursor.step
        cursor.go_to(node)
        players = node.state.players
        self.bot_seats = set(self.game._bots) if players == self.game._scenes[-1].root.state.players else set()
        one_seat = None if self.editing else self.game._seat
        self.people = [s for s in range(len(players)) if s not in self.bot_seats and one_seat in (None, s)]
        self.refusal: Explanation | None = None
        self.bot_fault: str | None = None
        self.is_live = False  # a person has just moved, so bots carry on even through moves made before
        if coursework.attempt is None or node is coursework.attempt.start:
            coursework.pass_over(cursor.line[came_from : cursor.step])
            coursework.attempt = None
            if isinstance(task := self._task_at(node), Exercise):
                coursework.begin(task, node)

    def _task_at(self, node: Node) -> Task | None:
        """The task in hand: the one asked for, the first that is open, or else the last."""
        tasks = tasks_at(node)
        if self.editing or not tasks:
            return None
        return self.chosen_task if self.chosen_task in tasks else self.coursework.open_task(node) or tasks[-1]

    def go_to_step(self, step: int) -> None:
        if self.node is not self.lesson_step and step > self.cursor.last_step:
            # The step controls skip an exercise, so past the learner's moves the lesson goes on.
            beyond = step - self.cursor.last_step
            self.go_to(self.lesson_step)
            step = self.cursor.step + beyond
        self.go_to(self.cursor.at(step))

    def forward(self) -> None:
        if self.bot_is_due:
            self.let_bot_move()
        else:
            self.go_to_step(self.cursor.step + 1)

    @property
    def way_back(self) -> Node | None:
        """The first step that left the lesson or the game."""
        own = next((node for node in self.cursor.path if node in self.tried), None) if self.tried else None
        return own or self.cursor.branch

    def go_back_to_main_line(self) -> None:
        branch = self.way_back
        if branch and branch.parent:
            if branch in self.tried:
                branch.remove()
            self.go_to(branch.parent)

    def explain(self, move: Move) -> Explanation:
        """An attempt by the player to move, as it is explained to whoever is at the table."""
        turn = self.state.turn
        reader = turn if turn in self.people else self.reader
        return explain(self.state._position, move, reader, hand_is_open=self.hand_is_open(turn))

    def play(self, move: Move) -> None:
        """Make a person's move, or raise IllegalMoveError and change nothing."""
        coursework = self.coursework
        if self.grade and self.grade.progress.ended:
            raise RefusedError("The exercise ended with your turn. Try it again, or go on with the lesson.")
        if not judge(self.state._position, move)[0].legal:
            self.refusal = self.explain(move)
            broken = coursework.on(self.exercise).rules_broken if self.exercise else coursework.rules_broken_in_play
            broken.append(self.refusal.rule)
            raise IllegalMoveError(self.refusal)
        if self.state.turn in self.people:
            self.unveiled = self.state.turn
        node = coursework.play(self.node, move) if self.exercise else self._step_for(move)
        self.go_to(node)
        if self.cursor.branch and self.is_game and self.cursor.in_last_scene and not (self.editing or self.exercise):
            node.promote()
            self.go_to(node)
        self.is_live = True

    def _step_for(self, move: Move) -> Node:
        """The step that this move already has, looking past shown attempts, or else a new one."""
        move, fork = canonical(self.state._position, move), self.node
        while True:
            if known := next((child for child in fork.children if child.legal and child.move is move), None):
                return known
            if not fork.children or fork.children[0].legal:
                break
            fork = fork.children[0]
        node = (self.node if fork.children else fork).add(move)
        if not self.editing and not (self.is_game and self.cursor.in_last_scene):
            self.tried.add(node)
        return node

    @property
    def move_to_undo(self) -> Node | None:
        """The last move that a person at this table made."""
        if self.exercise:
            return None if self.node is self.lesson_step else self.node
        in_play = self.is_game and self.cursor.in_last_scene and not self.is_recorded
        any_move, people = self.editing or in_play, self.people
        for node in reversed(self.cursor.path):
            if node.parent is None or not (any_move or node in self.tried):
                break
            if node.parent.state.turn in people:
                return node
        return None

    def undo(self) -> None:
        node = self.move_to_undo
        if node is None or node.parent is None:
            raise RefusedError("There is no move of yours to take back.")
        # Only the end of a line is taken away, and never anything that has a note.
        at_the_end = not self.node.children and not self.exercise
        if at_the_end and not any(step.note or step.blocks or step.children[1:] for step in node.descendants()):
            node.remove()
        self.go_to(node.parent)

    @property
    def bot_is_due(self) -> bool:
        waiting = self.state.turn in self.bot_seats and self.state.result is None and not self.exercise
        return waiting and not self.is_recorded and (self.is_live or self.cursor.step == self.cursor.last_step)

    @property
    def missing_bot(self) -> str | None:
        """What to do about a bot that the game names, but that is not at the table."""
        for seat in sorted(self.bot_seats - self.bots.keys()):
            return (
                f"{self.state.players[seat]} is played by {self.game._bots[seat].name}, which is not a bundled bot. "
                "Hand it back with sb.Table(game, players=[…]), giving a name or a bot for each seat."
            )
        return None

    def let_bot_move(self, stand_in: Bot | None = None) -> None:
        seat = self.state.turn
        bot = stand_in or self.bots.get(seat)
        try:
            if self.node.children:
                self.go_to(self.node.children[0])
            elif bot:
                self.go_to(self._step_for(ask(bot, self.state)[0]))
            else:
                self.bot_fault = self.missing_bot
            self.is_live = True
        except BotError as error:
            self.bot_fault = f"{self.state.players[seat]}'s bot {error} The game is kept."

    def let_bots_finish(self) -> None:
        """Up to a person's turn. With no people at the table, to the end of this turn."""
        turn = self.state.turn
        while self.bot_is_due and not self.bot_fault and (self.people or self.state.turn == turn):
            self.let_bot_move()

    @property
    def can_deal_again(self) -> bool:
        at_the_end = self.cursor.in_last_scene and self.cursor.branch is None and self.state.result is not None
        return self.game.kind == "match" and at_the_end and not (self.game.winners or self.is_recorded)

    def next_round(self) -> None:
        if not self.can_deal_again:
            raise RefusedError("A new round can be dealt only when a round of an unfinished match has ended.")
        scenes = self.game._scenes
        scenes.append(Scene(Node(next_deal(scenes[-1].root.state))))
        self.go_to(scenes[-1].root)

    def set_editing(self, editing: bool) -> None:
        """Moves tried so far become part of the game when a teacher starts to edit it."""
        self.editing, step = editing, self.lesson_step
        self.tried.clear()
        self.go_to(step)

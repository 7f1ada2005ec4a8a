"""Small builders that the tests share."""

import json
import random
import re
from collections import Counter
from dataclasses import asdict, replace
from pathlib import Path

from hypothesis import strategies as st

import skipbo_widget as sb
from skipbo_widget.engine.cards import CARDS, DECK, random_stream, shuffled
from skipbo_widget.engine.game import tree_of
from skipbo_widget.engine.position import built_cards
from skipbo_widget.engine.state import position_of
from skipbo_widget.lessons.screens import screens_of
from skipbo_widget.table.controller import Controller

ROOT = Path(__file__).parent.parent
SAMPLES = Path(__file__).parent / "samples"
W = sb.WILD
SOLUTION = ("hand 4 to build A", "discard A to build A", "stock to build A")  # of the ladder's exercise
FOUR = "players: Ana, Ben, Cara, Dev"


def position(*lines):
    return sb.State.parse("\n".join(lines))


def after(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def block(name, *lines):
    return "\n".join([f"```{name}", *lines, "```", ""])


def all_cards(state):
    table = position_of(state)
    piles = [*table.stocks, *table.hands, *(pile for seat in table.discards for pile in seat)]
    piles += [table.draw, table.completed, *map(built_cards, table.heights, table.wilds)]
    return Counter(card for pile in piles for card in pile)


def play_out(state, bot=sb.bots.greedy):
    while not state.result:
        state = state.play(bot(state.view()))
    return state


def with_other_hidden_cards(state, seat, seed=1):
    """The same table as `seat` sees it, with every card that it cannot see shuffled anew."""
    table = position_of(state)
    hidden_hands = [() if index == seat else hand for index, hand in enumerate(table.hands)]
    hidden = [card for pile in (*(stock[1:] for stock in table.stocks), *hidden_hands, table.draw) for card in pile]
    supply = iter(shuffled(hidden, random_stream(seed, "test")))

    def refill(pile):
        return tuple(next(supply) for _ in pile)

    stocks = tuple(stock[:1] + refill(stock[1:]) for stock in table.stocks)
    hands = tuple(hand if index == seat else tuple(sorted(refill(hand))) for index, hand in enumerate(table.hands))
    return sb.State(replace(table, stocks=stocks, hands=hands, draw=refill(table.draw)))


def every_attempt(state):
    """Far more moves than are legal: from every place on the table to every place."""
    other = state.players[(state.turn + 1) % len(state.players)]
    partner = state.players[(state.turn + len(state.players) // 2) % len(state.players)]
    piles = ["stock", *(f"discard {letter}" for letter in "ABCD")]
    sources = [f"hand {card}" for card in CARDS] + piles + ["build A", "draw", "completed", f"{other}'s hand 3"]
    sources += [f"{name}'s {pile}" for name in (other, partner) for pile in piles] + ["discard A 5", "stock 5"]
    targets = [f"{kind} {letter}" for kind in ("build", "discard") for letter in "ABCD"]
    targets += [f"{other}'s discard A", f"{partner}'s discard B", "hand"]
    return ["pass", *(f"{source} to {target}" for source in sources for target in targets)]


@st.composite
def deals(draw):
    players = draw(st.integers(2, 6))
    largest = len(DECK) // players - 5
    rules = sb.Rules(
        stock_size=draw(st.sampled_from([None, 1, 3, 10, largest])),
        teams=players in (4, 6) and draw(st.booleans()),
        match_points=draw(st.sampled_from([500, 60])),
        building_piles=draw(st.sampled_from([3, 4])),
        partner_piles=draw(st.booleans()),
        discard_wilds=draw(st.booleans()),
        recycle_discards=draw(st.booleans()),
    )
    return sb.State.deal(
        players, rules=rules, seed=draw(st.integers(0, 10**6)), first=draw(st.integers(0, players - 1))
    )


@st.composite
def games(draw):
    """The states of a round played at random. Some players build when they can, and some hoard."""
    states, stream = [draw(deals())], random.Random(draw(st.integers(0, 999)))
    eagerness = draw(st.sampled_from([0.0, 0.6, 1.0]))
    while not states[-1].result and len(states) < 900:
        moves = states[-1].legal_moves()
        builds = [move for move in moves if "to build" in str(move)]
        states.append(states[-1].play(stream.choice(builds if builds and stream.random() < eagerness else moves)))
    return states


def states():
    return st.builds(lambda game, share: game[round(share * (len(game) - 1))], games(), st.floats(0, 1))


def exercises(game):
    """Each with its step."""
    return [(node, task) for node, task in screens_of(tree_of(game)).posed if task.kind == "exercise"]


def ladder():
    return sb.load(SAMPLES / "ladder.md")


def finish_round(table):
    while not table.state.result:
        table.play(sb.bots.greedy(table.state.view()))


def frame_of(table):
    return json.loads(table._frame)


class Page:
    """Sends a table the messages that its page would, and keeps the frame that comes back."""

    def __init__(self, *game, **options):
        self.table = sb.Table(*game, **options)

    @classmethod
    def of(cls, widget):
        """For a course, or for a table that is made already."""
        page = cls.__new__(cls)
        page.table = widget
        return page

    @property
    def frame(self):
        return frame_of(self.table)

    @property
    def view(self):
        return self.frame["view"]

    @property
    def rows(self):
        """The list of moves, which comes once the page is at rest. Asking for it here writes no work."""
        self.session.documents.catch_up()
        return self.activity.rows() if self.session.stack.layers else []

    @property
    def menu(self):
        return [item.get("label") or item["name"] for item in self.frame["menu"]]

    @property
    def notice(self):
        return self.frame["reply"]["notice"]

    @property
    def controller(self) -> Controller:
        return self.table._controller

    @property
    def activity(self):
        return self.session.stack.top

    @property
    def session(self):
        return self.controller.session

    @property
    def board(self):
        return self.activity.board

    @property
    def offer(self):
        return self.frame["offer"]

    @property
    def unsaved(self):
        return (self.frame["unsaved"] or {}).get("text")

    def listed(self):
        """Open the list of games and drafts."""
        return self.rest("kept")["kept"]

    def save(self, name, *, other=False, sure=False):
        return self.send("save", name=name, other=other, sure=sure)["reply"]

    def send(self, name, /, *, revision=None, sure=False, **fields):
        """An error that is no deliberate refusal fails the test, though the widget only reports it."""
        revision = self.frame["revision"] if revision is None else revision
        message = {"command": {"do": name, **fields}, "token": "test", "revision": revision, "sure": sure}
        self.table._handle_custom_msg(message, [])
        assert "Python stopped" not in (self.notice or ""), f"{message}: {self.notice}"
        return self.frame

    def rest(self, panel=""):
        """What the page sends once it has drawn a frame. Work is written now."""
        return self.send("rest", panel=panel)

    def play(self, *moves):
        for move in moves:
            source, target = move.split(" to ")
            self.send("play", source=source, target=target)
        return self.frame

    def end_turn(self):
        """With a discard, after which the bots have their turns."""
        self.play(str(self.table.state.legal_moves()[-1]))
        return self.send("skip-bots")

    def new_game(self, *people, first=0, **rules):
        players = [{"name": name, "bot": ""} for name in people]
        return self.send("new-game", players=players, rules=asdict(sb.Rules()) | rules, first=first)

    def practise(self, difficulty, theme=""):
        """Returns the progress that was shown."""
        self.send("practice", name=difficulty, theme=theme)
        return self._wait()

    def _wait(self):
        shown = []
        while working := self.view.get("coach", self.view)["working"]:
            shown.append(working["done"])
            self.send("work-on")
        return shown

    def review(self, seat=0):
        self.send("review", seat=seat)
        self._wait()

    def write_note(self, text):
        """All of the step, in notation."""
        return self.send("fill", item=f"{self.view['screen']['address']}#-1", name="notation", text=text)

    @property
    def note(self):
        """The step as its notation shows it."""
        self.send("select", name=f"{self.view['screen']['address']}#-1")
        return self.fields["notation"]

    @property
    def fields(self):
        editor = self.view["editor"]
        return {
            field["name"]: field["value"] for row in (editor["worksheet"] or editor["form"])["rows"] for field in row
        }

    def fill(self, **fields):
        """In a field's name, an underscore stands for the space before a row's number, or for a dash."""
        for name, text in fields.items():
            name = re.sub(r"_(?=\d)", " ", name).replace("_", "-")
            self.send("fill", item=(self.view["editor"] or {}).get("selected", ""), name=name, text=text)
        return self.frame

    @property
    def outline(self):
        return [(row["kind"], row["label"]) for row in self.view["editor"]["outline"]]

    @property
    def problem(self):
        return self.view["editor"]["form"]["error"]

    def follow_the_hints(self):
        """Solve the exercise on the screen by the solver's arrows."""
        for _ in range(100):
            if self.outcome != "open":
                break
            help_ = self.send("hint")["view"]["attempt"]["help"]
            if help_["arrows"]:
                self.send("play", **help_["arrows"][0])
            elif self.view["attempt"]["offer"] == "solution":
                self.send("pass")

    def to_task(self, number=1):
        """Show the screen of the line's first task, or of a later one."""
        return self.send("seek", index=self.view["marks"][number - 1]["screen"])

    @property
    def outcome(self):
        verdict = self.view["attempt"]["verdict"]
        return "open" if verdict is None else "solved" if verdict["right"] else "lost"

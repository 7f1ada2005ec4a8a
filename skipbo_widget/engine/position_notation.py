"""Read and write positions."""

from __future__ import annotations

import re
from itertools import groupby
from typing import NamedTuple

from .cards import DECK, HAND_SIZE, HIDDEN, TOP, WILD, Pile, pile_text
from .errors import NotationError, on_line
from .layout import Layout, cards_left, lay_out
from .moves import YOU
from .position import DEFAULT_NAMES, Position, Setup, built_cards, make_setup
from .rules import check_player_count, check_stock_size, format_rules, parse_rules
from .typed import (
    WILD_WORDS,
    closest,
    folded,
    numbered_lines,
    plain,
    protected,
    quoted,
    read_card,
    read_number,
    suggestion,
    unmarked,
)

MAX_POSITION_LENGTH = 20_000

_SPELLINGS = {
    "players": ["player"],
    "turn": ["to move", "to play"],
    "rules": ["rule", "options"],
    "seed": [],
    "build": ["builds", "building", "build pile", "build piles", "building pile", "building piles"],
    "draw": ["draw pile"],
    "completed": ["completed pile", "completed piles", "completed cards"],
    "reshuffled": [],
    "reshuffles": [],
    "passes": [],
    "idle turns": [],
}
_TABLE_KEYS = {spelling: key for key, others in _SPELLINGS.items() for spelling in (key, *others)}
_SEAT_KEYS = ("stock", "hand", "discards")
_SEAT_KEY = re.compile(r"(?:(.+) )?(stock|hand|discard)s?(?: ?piles?)?", re.IGNORECASE | re.ASCII)
_TOKEN = re.compile(rf"\+ ?[0-9]+(?![^\s,])|(?:{WILD_WORDS})(?![^\s,+])|[^\s,+]+|\+", re.IGNORECASE)
_NAME = re.compile(r'\s*(?:"((?:[^"]|"")*)"\s*(?=[,;]|$)|([^,;]*))[,;]?')
_ONLY_CARDS = re.compile(r"[\s0-9wW,;|+-]+")
_EMPTY = ("-", "--", "empty", "none")


class _Entry(NamedTuple):
    line: int
    key: str
    owner: str | None
    value: str


def parse_position(text: str, first_line: int = 1) -> Position:
    layout = parse_layout(text, first_line)
    with on_line(first_line):
        return lay_out(layout)


def parse_layout(text: str, first_line: int = 1) -> Layout:
    if not isinstance(text, str):
        raise TypeError(f"A position is text, not {quoted(repr(text))}.")
    if len(text) > MAX_POSITION_LENGTH:
        raise NotationError(f"A position can have {MAX_POSITION_LENGTH:,} characters at most.", first_line)
    entries = [_entry(number, line) for number, line in numbered_lines(text, first_line)]
    table = {entry.key: entry for entry in entries if entry.key not in _SEAT_KEYS}
    layout = Layout(_setup(table, entries, first_line))
    if "turn" in table:
        with on_line(table["turn"].line):
            layout.turn = layout.setup.seat_of(table["turn"].value)

    seen: dict[tuple[str, int], int] = {}
    for entry in entries:
        with on_line(entry.line):
            seat = layout.turn if entry.owner is None else _seat(layout.setup, entry.owner)
            if (earlier := seen.setdefault((entry.key, seat), entry.line)) != entry.line:
                raise NotationError(f"This repeats the {quoted(entry.key)} of line {earlier}. Keep one of them.")
            _record(layout, entry, seat)
            cards_left(layout.piles())
    if "rules" in table and len(layout.stocks) < len(layout.setup.names):
        with on_line(table["rules"].line):
            check_stock_size(len(layout.setup.names), layout.setup.rules)
    return layout


def is_position_line(line: str) -> bool:
    """Tell whether a line has one of a position's labels, or else is a label with nothing but cards after it."""
    label, colon, value = plain(unmarked(line)).partition(":")
    if not colon:
        return False
    if folded(label) in _TABLE_KEYS or _SEAT_KEY.fullmatch(label.strip()):
        return True
    return bool(_ONLY_CARDS.fullmatch(value.rpartition(":")[2]))


def _entry(number: int, line: str) -> _Entry:
    line = unmarked(line).replace("：", ":")
    # Names may hold colons, and cards never do.
    label, _, value = line.rpartition(":")
    first_label, colon, rest = line.partition(":")
    if not colon:
        raise NotationError(f"{quoted(line)} has no colon. Lines look like “You hand: 3 8 W”.", number)
    seat_key = _SEAT_KEY.fullmatch(plain(label))
    if seat_key and not re.search(r"[^\s\w,;|+*★☆.–—-]", value):
        key = seat_key[2].lower()
        return _Entry(number, "discards" if key == "discard" else key, seat_key[1], value)
    if folded(first_label) in _TABLE_KEYS:
        return _Entry(number, _TABLE_KEYS[folded(first_label)], None, rest.strip())
    if seat_key:
        raise NotationError(f"{quoted(value)} holds more than cards. Cards are 1 to 12, and W for a wild.", number)
    owner, _, last_word = plain(label).rpartition(" ")
    if owner and (meant := closest(last_word, _SEAT_KEYS)):
        advice = f"Did you mean {quoted(f'{owner} {meant}')}?"
    else:
        advice = suggestion(first_label, [*_SPELLINGS, *(f"{YOU} {key}" for key in _SEAT_KEYS)])
    raise NotationError(f"A position has no line called {quoted(first_label)}. {advice}", number)


def _setup(table: dict[str, _Entry], entries: list[_Entry], first_line: int) -> Setup:
    players, rules_entry, seed_entry = table.get("players"), table.get("rules"), table.get("seed")
    with on_line(seed_entry and seed_entry.line):
        seed = read_number(seed_entry.value, "The seed", signed=True) if seed_entry else 0
    with on_line(players.line if players else first_line):
        setup = make_setup(_names(players.value) if players else _mentioned_names(entries), None, seed)
    if rules_entry is None:
        return setup
    with on_line(rules_entry.line):
        rules = parse_rules(rules_entry.value)
        check_player_count(len(setup.names), rules)
    return Setup(setup.names, rules, seed)


def _names(text: str) -> int | list[str]:
    if re.fullmatch(r"[0-9]{1,6}", text):
        return int(text)
    if not re.search(r"[,;]", text):
        return re.split(r"\s+(?:and|&)\s+|[，、\t]", text)
    return [match[2] or match[1].replace('""', '"') for match in _NAME.finditer(text) if match[1] or match[2]]


def _mentioned_names(entries: list[_Entry]) -> list[str]:
    """Without a `players` line there are two players: those whom the other lines name, or You and Ben."""
    mentions = [entry.value if entry.key == "turn" else _bare(entry.owner or "") for entry in entries]
    names = {folded(name): name for name in mentions if name}
    defaults = {folded(name): name for name in DEFAULT_NAMES[:2]}
    if len(names) > 2:
        raise NotationError(f"More than two players are named. List them: “players: {', '.join(names.values())}”.")
    for key, name in names.items():
        twins = [other for other_key, other in names.items() if _is_slip_of(key, other_key)]
        if key != folded(YOU) and sorted(key) == sorted(folded(YOU)):
            twins.append(YOU)
        if twins:
            raise NotationError(
                f"Is {quoted(name)} a slip for {quoted(twins[0])}? If these are two players, add a “players:” line.",
                entries[mentions.index(name)].line,
            )
    if names.keys() <= defaults.keys():
        return list(defaults.values())
    return list((names | defaults).values())[:2]


def _is_slip_of(name: str, other: str) -> bool:
    """Two letters swapped, or one too many. Names that differ in a letter, as Tim and Tom do, are common."""
    swapped = (name[:at] + name[at + 1] + name[at] + name[at + 2 :] for at in range(len(name) - 1))
    shortened = (name[:at] + name[at + 1 :] for at in range(len(name)))
    return name != other and name.isalpha() and len(other) > 2 and other in (*swapped, *shortened)


def _bare(owner: str) -> str:
    return YOU if folded(owner) == "your" else re.sub(r"'[sS]?$", "", owner)


def _seat(setup: Setup, owner: str) -> int:
    return setup.seat_of(owner if folded(owner) in map(folded, setup.names) else _bare(owner))


def _record(layout: Layout, entry: _Entry, seat: int) -> None:
    value = plain(entry.value).removesuffix(".")
    match entry.key:
        case "stock":
            layout.stocks[seat] = _pile(value)
        case "hand":
            layout.hands[seat] = _pile(value)
            if len(layout.hands[seat]) > HAND_SIZE:
                raise NotationError(f"A hand holds five cards at most, and this one has {len(layout.hands[seat])}.")
        case "discards":
            if "," in value and not re.search(r"[|;]", value):
                raise NotationError(f"Is {quoted(value)} one pile or several? Put | between piles, as in “4 5 | 9”.")
            layout.discards[seat] = _at_most(4, "discard", [_pile(part) for part in re.split(r"[|;]", value)])
        case "build":
            bare_heights = not re.search(r"[|;]", value) and WILD not in map(_maybe_wild, _TOKEN.findall(value))
            parts = _TOKEN.findall(value) if bare_heights else re.split(r"[|;]", value)
            layout.builds = _at_most(layout.setup.rules.building_piles, "building", list(map(_building_pile, parts)))
        case "draw":
            layout.draw = _pile(value)
            layout.draw_is_whole = not layout.draw or "+" in value
        case "completed":
            layout.completed = _pile(value)
        case "reshuffled":
            layout.reshuffled = _pile(value)
            if HIDDEN in layout.reshuffled:
                raise NotationError("Name each reshuffled card: +N cannot be used on this line.")
            cards_left([layout.reshuffled])
        case "reshuffles":
            layout.reshuffles = read_number(value, "reshuffles")
        case "passes":
            layout.passes = read_number(value, "passes")
        case "idle turns":
            if not layout.setup.rules.recycle_discards:
                raise NotationError(
                    "Idle turns count only with “rules: recycle_discards”. Add that, or drop this line."
                )
            layout.idle = read_number(value, "idle turns")


def _maybe_wild(token: str) -> int | None:
    return WILD if re.fullmatch(WILD_WORDS, token, re.IGNORECASE) else None


def _at_most(count: int, kind: str, piles: list[Pile]) -> list[Pile]:
    if any(piles[count:]):
        raise NotationError(f"There are only {count} {kind} piles, and this line has {len(piles)}.")
    return piles[:count]


def _pile(text: str) -> Pile:
    if folded(text) in _EMPTY:
        return ()
    cards: list[int] = []
    for token in _TOKEN.findall(text):
        if token.startswith("+"):
            count = read_number(token[1:], "The count after +")
            if len(cards) + count > len(DECK):
                raise NotationError(f"{quoted(token)} is too many: the deck has only {len(DECK)} cards.")
            cards += [HIDDEN] * count
        else:
            cards.append(read_card(token))
    return tuple(cards)


def _building_pile(text: str) -> Pile:
    """A height, or the top cards of a pile with wilds in it: `W 9` is a wild as 10."""
    cards = () if text.strip() == "0" else _pile(text)
    if (len(cards) > 1 and WILD not in cards) or HIDDEN in cards:
        raise NotationError(f"Give a building pile as one number, its height, not as {quoted(text)}.")
    heights = {card + depth for depth, card in enumerate(cards) if card != WILD} or {len(cards)}
    height = heights.pop()
    if heights or height < len(cards):
        raise NotationError(f"{quoted(text)} does not count down by one. Write the top card first, as in “6 W 4”.")
    if height >= TOP:
        raise NotationError("A building pile is set aside when it reaches 12, so 11 is the greatest height.")
    named = cards if WILD in cards else ()
    return named + (HIDDEN,) * (height - len(named))


def format_position(position: Position) -> str:
    """Every card by name, so that parsing gives the same position back."""
    setup = position.setup
    lines = [format_deal(position), _build_line(position)]
    for seat, name in enumerate(setup.names):
        label = protected(name)
        lines += [
            f"{label} stock: {pile_text(position.stocks[seat])}",
            f"{label} hand: {pile_text(position.hands[seat])}",
            f"{label} discards: {' | '.join(map(pile_text, position.discards[seat]))}",
        ]
    lines.append(f"draw: {pile_text(position.draw)}")
    extras = {
        "completed": position.completed and pile_text(position.completed),
        "reshuffled": position.reshuffled and pile_text(position.reshuffled),
        "reshuffles": position.reshuffles,
        "passes": position.passes,
        "idle turns": position.idle != 1 and str(position.idle),
    }
    return "\n".join(lines + [f"{key}: {value}" for key, value in extras.items() if value])


def _build_line(position: Position) -> str:
    builds = [
        pile_text(built_cards(height, wilds)) if wilds else str(height or "-")
        for height, wilds in zip(position.heights, position.wilds, strict=True)
    ]
    return f"build: {' | '.join(builds)}"


def format_layout(layout: Layout) -> str:
    """The cards on the table, as an author would write them. The deck supplies all that is not named."""
    builds = (_named_cards(pile) if WILD in pile else str(len(pile) or "-") for pile in layout.builds)
    lines = [format_deal(layout), f"build: {' | '.join(builds)}"]
    for seat, label in enumerate(map(protected, layout.setup.names)):
        lines.append(f"{label} stock: {_named_cards(layout.stocks[seat])}")
        lines.append(f"{label} hand: {_named_cards(layout.hands[seat])}")
        if any(layout.discards[seat]):
            lines.append(f"{label} discards: {' | '.join(map(pile_text, layout.discards[seat]))}")
    others = {"draw": layout.draw, "completed": layout.completed}
    return "\n".join(lines + [f"{key}: {_named_cards(pile)}" for key, pile in others.items() if pile])


def _named_cards(pile: Pile) -> str:
    runs = ((hidden, tuple(cards)) for hidden, cards in groupby(pile, lambda card: card == HIDDEN))
    return " ".join(f"+{len(cards)}" if hidden else pile_text(cards) for hidden, cards in runs) or "-"


def format_face_up(position: Position, seat: int, *, with_hand: bool) -> str:
    """Write what that seat sees, and of all other cards only how many there are. It gives no seed."""
    lines = [*_seating(position), _build_line(position)]
    for owner, name in enumerate(position.setup.names):
        label = protected(name)
        stock = position.stocks[owner]
        hand = position.hands[owner]
        is_open = with_hand and owner == seat
        lines.append(f"{label} stock: {_named_cards(stock[:1] + _face_down(stock[1:]))}")
        if hand or owner == position.turn:
            lines.append(f"{label} hand: {_named_cards(hand if is_open else _face_down(hand))}")
        if any(position.discards[owner]) or owner == seat:
            lines.append(f"{label} discards: {' | '.join(map(pile_text, position.discards[owner]))}")
    if position.completed:
        lines.append(f"completed: {pile_text(position.completed)}")
    return "\n".join(lines)


def _face_down(pile: Pile) -> Pile:
    return (HIDDEN,) * len(pile)


def format_deal(position: Position | Layout) -> str:
    """The lines that are enough for a position as it was dealt."""
    return "\n".join([*_seating(position), f"seed: {position.setup.seed}"])


def _seating(position: Position | Layout) -> list[str]:
    setup = position.setup
    names = ['"' + name.replace('"', '""') + '"' if re.search(r'[,;"]', name) else name for name in setup.names]
    lines = [f"players: {', '.join(names)}", f"turn: {setup.names[position.turn]}"]
    if rules := format_rules(setup.rules):
        lines.append(f"rules: {rules}")
    return lines

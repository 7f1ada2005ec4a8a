"""Reading and writing lesson files."""

import os
import pickle
import random
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import skipbo_widget as sb
from skipbo_widget.engine.game import tree_of
from skipbo_widget.engine.state import position_of
from skipbo_widget.lessons import limits
from skipbo_widget.lessons.markdown import render

from .helpers import SAMPLES, block
from .test_notation import ODD_NAMES

LADDER = (SAMPLES / "ladder.md").read_text("utf-8")
TABLE = block("position", "You hand: 1 2 3 9 W", "You stock: 8 +3")


def tree(game):
    """Everything about every step, for comparing two games."""
    return [
        (node.depth, node.move, node.legal, node.state, node.note, [repr(part) for part in node.blocks])
        for scene in tree_of(game).scenes
        for node in scene.root.descendants()
    ]


def test_the_main_line_counts_moves_and_not_attempts():
    game = sb.loads(LADDER)
    assert game.title == "Climb the ladder"
    assert [state.view(0).builds[:2] for state in game.states()] == [
        (3, 8), (4, 8), (5, 8), (6, 8), (6, 9), (6, 10), (6, 10),
    ]  # fmt: skip


def test_variations_replace_the_move_above_and_nest():
    fork = tree_of(sb.loads(LADDER)).scenes[0].main_line()[2]
    assert [str(node.move) for node in fork.children] == [
        "discard A to build A",
        "hand W to build A",
        "hand 9 to build B",
    ]
    assert [str(node.move) for node in fork.children[1].children] == ["stock to build A", "hand 12 to discard C"]


def test_each_position_starts_a_scene_and_prose_goes_with_the_step_before_it():
    text = TABLE + block("moves", "hand 1 to build A") + "About the 1.\n\n## Part two\n" + TABLE
    first, second = tree_of(sb.loads(text)).scenes
    assert first.main_line()[1].blocks[0].markdown == "About the 1."
    assert second.preface == "## Part two"
    assert len(sb.loads(text).states()) == 3


def in_blocks(change):
    return lambda text: re.sub(r"(?s)(```\w+\n)(.*?)(```\n)", lambda m: m[1] + change(m[2]) + m[3], text)


AS_TYPED = {
    "upper case": str.upper,
    "lower case": str.lower,
    "arrows": in_blocks(lambda text: text.replace(" to ", " → ")),
    "list markers": in_blocks(lambda text: re.sub(r"(?m)^( *)(?=.)", r"\1- ", text)),
    "numbers": in_blocks(lambda text: re.sub(r"(?m)^( *)(?=.)", r"\g<1>1) ", text)),
    "commas": in_blocks(lambda text: re.sub(r"(?<=\d) (?=[\d+]|W$)", ", ", text)),
    "wild": lambda text: re.sub(r"\bW\b", "Skip-Bo", text),
    "dashes": lambda text: text.replace("| -", "| –"),
    "possessives": lambda text: text.replace("Zoë stock", "Zoë’s stock").replace("You hand", "Your hand"),
    "decomposed letters": lambda text: text.replace("Zoë hand", "Zoe\u0308 hand"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").replace("```\n", "```\u00a0\n"),
    "tabs": in_blocks(lambda text: text.replace("  ", "\t").replace(": ", ":\t")),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "indented blocks": in_blocks(lambda text: re.sub(r"(?m)^(?=.)", "    ", text)),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "tildes": lambda text: text.replace("```", "~~~"),
    "front matter": lambda text: "---\nauthor: A teacher\nformat: html\n---\n" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "no last newline": str.rstrip,
}


@pytest.mark.parametrize("form", AS_TYPED)
def test_a_file_as_people_type_it(form):
    def cards(game):
        return [(row[:3], replace(position_of(row[3]), setup=None)) for row in tree(game)]

    game = sb.loads(AS_TYPED[form](LADDER))
    assert (cards(game), game.title.lower()) == (cards(sb.loads(LADDER)), "climb the ladder")
    assert tree(sb.loads(game.dumps())) == tree(game)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_encodings(encoding, tmp_path):
    (tmp_path / "a.md").write_bytes(LADDER.encode(encoding))
    assert sb.load(tmp_path / "a.md").dumps() == sb.loads(LADDER).dumps()


@pytest.mark.parametrize("title", ["Skip-Bo™", "€5", "é", "…", "½ way", "Größe", "¿Qué?", "🃏", "第一课", "Plain"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.filterwarnings("error")
def test_unicode_is_read_as_typed(title, encoding):
    assert sb.loads(f"# {title}\n\n```position\n```\n".encode(encoding)).title == title


def test_the_whole_file_decides_its_encoding():
    text = "# Long\n\n```position\n```\n\n" + "".join(
        f"## {n}\n\n```position\n```\n\n{'word ' * 900}end\n\n" for n in range(50)
    )
    assert len(text) > 200_000
    assert "€5" in sb.loads(f"{text}€5\n".encode()).dumps()
    with pytest.warns(UserWarning, match="Windows-1252"):
        assert "€5" in sb.loads(f"{text}€5\n".encode("cp1252")).dumps()


def test_windows_1252_loads_with_a_warning(tmp_path):
    (tmp_path / "a.md").write_bytes(LADDER.encode("cp1252"))
    with pytest.warns(UserWarning, match="a.md.*Windows-1252.*save it as UTF-8"):
        assert sb.load(tmp_path / "a.md").dumps() == sb.loads(LADDER).dumps()


@pytest.mark.parametrize(("title", "encoding"), [("Первый ход", "cp1251"), ("První tah, Łódź", "cp1250")])
def test_another_code_page_is_never_read_in_silence(title, encoding, tmp_path):
    (tmp_path / "a.md").write_bytes(f"# {title}\n\n```position\n```\n".encode(encoding))
    with pytest.warns(UserWarning, match="not Unicode"):
        sb.load(tmp_path / "a.md")


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("hand 4 to build A:", "hand 9 to build A:", 27, "so it needs a 4 or a wild. Your 9 would fit on pile B."),
        ("illegal stock to build A", "illegal hand 4 to build A", 26, "Remove the word “illegal”"),
        ("hand 4 to build A:", "hand 4 to biuld A:", 27, "Did you mean “build”"),
        ("hand 4 to build A:", "hand 4 to build A -", 27, "colon before a note"),
        ("stock to build B", "Zed's stock to build B", 35, "No player is called “Zed”"),
        ("Zoë hand", "Zo hand", 11, "Did you mean “Zoë”"),
        ("```moves", "```move", 25, "Did you mean ```moves"),
        ("```exercise", "```excercise", 16, "Did you mean ```exercise"),
        ("```moves", "```\nmoves", 25, "Did you mean ```moves"),
        ("```moves", "``moves", 25, "three backticks"),
        ("```question", "    ```question", 39, "left margin"),
        ("7 7\n```", "7 7", 3, "is not closed"),
        ("everyone.\n```", "everyone.", 39, "is not closed"),
        ("One way up", "```python\nOne way up", 23, "is not closed"),
        ("goal: play stock", "goal: win", 16, "“win” cannot be reached"),
        ("goal: play stock", "goal: play stok", 17, "Did you mean “play stock”"),
        ("goal: play stock", "goal: keep wilds", 17, "something to achieve"),
        ("goal: play stock", "goal: shut out You", 17, "Only an opponent"),
        ("goal: play stock\n", "", 16, "has no goal"),
        ("hint: Pile", "hnit: Pile", 18, "Did you mean “hint:”"),
        ("right: Yes", "rigth: Yes", 41, "is not an answer"),
        ("right: Yes", "wrong: Yes", 39, "must start with “right:”"),
        ("  or hand W", "or hand W", 29, "Indent an “or” line"),
        ("  or hand W", "  hand W", 29, "no variation is open"),
        ("illegal stock", "  or illegal stock", 26, "there is none"),
        ("# Climb the ladder", "```skipbo\nformat: 5\nnew: yes\n```", 2, "Upgrade skipbo-widget"),
        ("# Climb the ladder", "```skipbo\nknd: match\n```", 2, "Did you mean “kind”"),
        ("# Climb the ladder", "```moves\npass\n```", 1, "needs a ```position"),
    ],
)
def test_whatever_is_wrong_stops_the_load(old, new, line, message, tmp_path):
    path = tmp_path / "week1.md"
    assert old in LADDER
    path.write_text(LADDER.replace(old, new, 1), "utf-8")
    with pytest.raises(sb.NotationError, match=re.escape(message)) as error:
        sb.load(path)
    assert str(error.value).startswith(f"{path}, line {line}: ")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no table"),
        (b"PK\x03\x04word", "not plain text"),
        (b"x" * (limits.MAX_FILE_BYTES + 1), "5 MB"),
        (TABLE.encode() + b"a\n" * limits.MAX_TEXT_LENGTH, "50,000 characters"),
        (b"```position\n```\n" * (limits.MAX_SCENES + 1), "2,000 positions"),
    ],
    ids=range(5),
)
def test_files_that_are_refused_whole(data, message, tmp_path):
    (tmp_path / "a.md").write_bytes(data)
    with pytest.raises(sb.NotationError, match=message):
        sb.load(tmp_path / "a.md")


def test_nesting_has_a_limit():
    def nested(depth):
        return TABLE + block(
            "moves", "hand 1 to build A", *(" " * n + "or hand 1 to build B" for n in range(1, depth + 1))
        )

    assert len(tree(sb.loads(nested(limits.MAX_NESTING)))) == limits.MAX_NESTING + 2
    with pytest.raises(sb.NotationError, match="nest"):
        sb.loads(nested(limits.MAX_NESTING + 1))


def test_other_fenced_blocks_are_prose():
    text = TABLE + block("python", "print(1)") + "````markdown\n```moves\nnonsense\n```\n````\n"
    assert "nonsense" in tree_of(sb.loads(text)).scenes[0].root.blocks[0].markdown


@settings(max_examples=400)
@given(st.randoms(use_true_random=True), st.integers(1, 4))
def test_a_damaged_file_loads_or_raises_the_projects_error(stream: random.Random, edits):
    text = LADDER
    scraps = [
        "```",
        "\n",
        "\n> ",
        "  ",
        "or ",
        ":",
        "|",
        "+",
        "W",
        "illegal ",
        "---\n",
        "\x0c",
        "\u2028",
        "#",
        "9" * 50,
    ]
    for _ in range(edits):
        start, other = stream.randrange(len(text)), stream.randrange(len(text))
        scrap = stream.choice([*scraps, text[other : other + 30], ""])
        text = text[:start] + scrap + text[start + stream.choice([0, 0, 1, 9]) :]
    try:
        game = sb.loads(text)
    except sb.NotationError as error:
        assert error.line >= 1
    else:
        saved = game.dumps()
        assert tree(sb.loads(saved)) == tree(game)
        assert sb.loads(saved).dumps() == saved


@pytest.mark.filterwarnings("ignore:This file is not Unicode")
@given(st.binary(max_size=60))
def test_random_bytes_raise_the_projects_error(data):
    with pytest.raises(sb.NotationError):
        sb.loads(data)


@pytest.mark.parametrize("name", ODD_NAMES)
def test_any_name_survives_saving(name):
    state = sb.State.deal([name, "Bo", "Cy", "Di"], rules=sb.Rules(teams=True), seed=1)
    table = sb.Table(state, players=[sb.bots.greedy, "Bo", sb.bots.greedy, sb.bots.greedy])
    for _ in range(25):
        table.play(sb.bots.greedy(table.state.view()))
    table.annotate("A note: with a colon.")
    again = sb.loads(table.game.dumps())
    assert (tree(again), tree_of(again).bots) == (tree(table.game), tree_of(table.game).bots)
    assert "'s " in table.game.dumps()


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "mine.md"
    path.write_text("precious")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match=r"mine\.md"):
        sb.loads(LADDER).save(path)
    assert ([entry.name for entry in tmp_path.iterdir()], path.read_text()) == (["mine.md"], "precious")


def test_a_game_pickles():
    assert tree(pickle.loads(pickle.dumps(sb.loads(LADDER)))) == tree(sb.loads(LADDER))


@pytest.mark.parametrize(
    "markdown",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "[x](javascript:alert(1))",
        "[x](JaVa&#115;cript:alert(1))",
        "<javascript:alert(1)>",
        "![x](data:image/png;base64,AAAA)",
        "[x][1]\n\n[1]: vbscript:x",
    ],
)
def test_html_and_script_links_stay_text(markdown):
    assert set(re.findall(r"<(\w+)", render(markdown))) == {"p"}


def test_a_picture_in_a_note_is_a_link_and_loads_nothing():
    assert re.findall(r"<(\w+)", render("![map](https://example.org/a.png)")) == ["p", "a"]

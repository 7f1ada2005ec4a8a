"""Every language is whole, nothing goes past the catalogue, and English stays the default."""

import json
import random
import re
from pathlib import Path

import nbformat
import pytest

import skipbo_widget as sb
from scripts import catalogues
from skipbo_widget.cli import main
from skipbo_widget.engine.language import languages, speaking
from skipbo_widget.engine.moves import BUILDS, DISCARDS, STOCK, Move, Place
from skipbo_widget.lessons.checking import warnings
from skipbo_widget.tutorial_files import write_start_notebook

from . import pseudo
from .helpers import Page, block, position
from .test_protocol import TINY, fuzz
from .test_screens import solve, walk

pytestmark = pytest.mark.usefixtures("in_a_folder")
TRANSLATED = languages()[1:]
# The fields of a frame that a person reads or hears. The others hold notation and names for programs.
READ = {"text", "heading", "html", "label", "title", "caption", "lines", "reply", "words", "before", "after", "notice"}
READ |= {"confirm", "warning", "reason", "goal", "names", "progress", "chapter", "choices", "odds", "help", "partner"}


@pytest.fixture(scope="module")
def messages():
    return catalogues.english()


@pytest.fixture
def made_up(tmp_path, monkeypatch):
    return pseudo.install(tmp_path / "locales", monkeypatch)


def texts_in(value, is_read=False):
    if isinstance(value, dict):
        yield from (text for key, part in value.items() for text in texts_in(part, key in READ))
    elif isinstance(value, list):
        yield from (text for part in value for text in texts_in(part, is_read))
    elif isinstance(value, str) and is_read:
        yield value


def all_that_is_said(games=4):
    """About moves that are legal and moves that are not, by the engine and by the coach."""
    for seed in range(games):
        stream, rules = random.Random(seed), sb.Rules(stock_size=4, teams=seed % 2 == 1, discard_wilds=seed != 2)
        table = sb.Table(players=["You", "Ben", "Cara", "Dev"][: 2 + 2 * rules.teams], seed=seed, rules=rules)
        while not (state := table.state).result:
            view, owner = state.view(), stream.choice([None, *state.players])
            source = stream.choice([STOCK, *DISCARDS, BUILDS[0], Place("hand", card=stream.randint(1, 12))])
            attempt = Move(source.of(owner) if source.kind != "build" else source, stream.choice(BUILDS + DISCARDS))
            move, hint = stream.choice(state.legal_moves()), sb.coach.hint(view)
            yield from (state.explain(attempt).text, state.explain(move).text, hint.nudge, hint.card, hint.text)
            yield from (str(sb.coach.advise(view, move) or ""), str(sb.coach.odds(view)))
            table.play(move if stream.random() < 0.15 else hint.move)
        review = sb.coach.review(table.game, seed % 2, progress=False)
        yield from (review.title, *str(review).splitlines()[:3], *(mistake.text for mistake in review.mistakes))


def test_german_and_spanish_are_there():
    assert {"de", "es"} <= set(TRANSLATED)


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_is_whole_and_compiled(language, messages):
    catalogue = catalogues.read(language)
    assert list(catalogues.faults(catalogue, messages)) == [], "Run: python -m scripts.catalogues"
    compiled = catalogues.path_of(language).with_suffix(".mo").read_bytes()
    assert (
        compiled.split(b"Generated-By")[-1].partition(b"\n")[2]
        == (catalogues.compiled(catalogue).split(b"Generated-By")[-1].partition(b"\n")[2])
    )


def test_a_missing_stale_or_differing_message_is_found(messages):
    catalogue = catalogues.read("de")
    catalogue.get("Solved!", "task.solved").string = ""
    catalogue.get("Task {number}", "task.paper-task").string = "Aufgabe {nummer}"
    catalogue.add("Gone", "Weg", context="task.gone")
    found = " ".join(catalogues.faults(catalogue, messages))
    assert [found.count(words) for words in ("not translated", "other slots", "no longer said")] == [1, 1, 1]


@pytest.mark.parametrize(
    ("language", "cards", "move", "text"),
    [
        ("de", "You hand: W", "hand W to discard A", "Damit endet dein Zug. Wer die letzte"),
        (
            "de",
            "You discards: 4 W\nYou hand: 9",
            "discard A W to build A",
            "Der Joker liegt zugedeckt in deiner Ablage A.",
        ),
        ("de", "You hand: 9\nBen stock: 1", "Ben's stock to build A", "Das ist der Vorrat von Ben, aber du bist dran."),
        ("de", "players: Du, Ben\nDu stock: 6\nDu hand: 9", "stock to build A", "Die 6 muss warten"),
        ("de", "You stock: 1 9", "stock to build A", "noch eine Karte."),
        ("es", "You stock: 1 9 9", "stock to build A", "quedan dos cartas."),
        ("es", "You discards: 7\nYou hand: 9", "discard A to discard B", "El 7 de tu descarte A solo puede ir"),
        ("es", "You hand: 8 W", "hand 3 to build A", "Tus cartas son: 8 y comodín."),
    ],
)
def test_case_gender_and_number(language, cards, move, text):
    assert text in sb.Table(sb.State.parse(cards), language=language).explain(move).text


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_sentence_of_some_games_can_be_said(language):
    with speaking(language):
        assert [text for text in all_that_is_said() if re.search(r"[{}|*¦^]|\. ?[.,]| [.,]", text)] == []


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize("name", sb.lesson_names())
def test_a_translated_lesson_has_the_same_cards_and_tasks(name, language):
    english, translated = sb.lesson(name), sb.loads(sb.lesson(name, language=language).dumps())
    assert translated.title != english.title and translated.states() == english.states()
    assert [row["id"] for row in sb.Table(translated).records()] == [row["id"] for row in sb.Table(english).records()]
    assert list(warnings(translated)) == []


def test_no_explanation_or_advice_goes_past_the_catalogue(made_up):
    with speaking(made_up):
        assert set().union(*map(pseudo.english_in, all_that_is_said(2))) == set()


@pytest.mark.slow
def test_no_lesson_picture_or_handout_goes_past_the_catalogue(made_up):
    found = pseudo.english_in(" ".join(texts_in(Page.of(sb.Course(language=made_up)).frame)))
    for name in sb.lesson_names():
        page = Page(sb.lesson(name), language=made_up)
        for _ in walk(page):
            solve(page)
            found |= pseudo.english_in(" ".join(texts_in(page.rest())))
        found |= pseudo.english_in(sb.to_handout(sb.lesson(name), language=made_up).partition("<body>")[2])
        found |= pseudo.english_in(sb.to_svg(page.table.state, language=made_up))
    assert found == set()


@pytest.mark.slow
def test_no_game_goes_past_the_catalogue(made_up):
    found, page = set(), Page(players=3, seed=1, rules=TINY, language=made_up, tutor=True, reasons=True)
    for _ in fuzz([page], "language", 300, without=("edit", "language", "opponent", "save", "practice", "study")):
        found |= pseudo.english_in(" ".join(texts_in(page.rest("coach"))))
    assert found <= {"nothing"}  # which the fuzzer sends


def test_the_menu_switches_language_and_keeps_the_place():
    page = Page(sb.lesson("discards"), keep=True)
    page.play("discard B to build A")
    page.send("language", name="es")
    assert page.view["title"] == "Los descartes" and json.loads(page.table._speech)["labels"]["hint"] == "Pista"
    page.play("hand 6 to build A", "stock to build A")
    assert page.view["attempt"]["verdict"]["heading"] == "¡Resuelto!"
    page.send("language", name="en")
    assert (page.view["title"], page.outcome, page.listed()) == ("Discard piles", "solved", [])


def test_a_course_switches_its_map_and_its_lessons():
    page = Page.of(sb.Course(language="de"))
    assert page.send("open", name="wilds")["view"]["title"] == "Joker"
    page.send("language", name="es")
    assert page.send("map")["view"]["stops"][0]["chapter"] == "Las reglas"
    assert page.send("open", name="blocking")["view"]["title"] == "No ayudes a tu rival"


def test_a_teachers_own_text_stays_and_its_table_speaks_its_language():
    text = block("skipbo", "language: de") + block("position") + block("question", "Yes?", "right: Yes", "wrong: No")
    for widget in (sb.Table(sb.loads(text)), sb.Course([sb.loads(text)])):
        assert json.loads(widget._speech)["language"] == "de"
    task = Page(sb.loads(text)).view["screen"]["task"]
    assert (task["title"], task["choices"]) == ("Frage", ["Yes", "No"]) and "language: de" in sb.loads(text).dumps()


def test_one_report_covers_all_languages():
    for language in languages():
        page = Page(sb.lesson("first-turn", language=language))
        page.play("stock to build A")
        Path(f"{language}.json").write_text(page.send("hand-in", name=language)["reply"]["file"]["text"])
    report = sb.report(".")
    assert report.problems == [] and [row["points"] for row in report.grades()] == [1] * len(languages())


def test_english_stays_until_a_program_asks(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    monkeypatch.setattr("skipbo_widget.engine.language._default", "en")
    state, earlier = position("You hand: 1"), sb.Table(position("You hand: 1"))
    assert state.explain("hand 1 to build A").text.startswith("Building pile A")
    sb.set_language("de")
    assert state.explain("hand 1 to build A").text.startswith("Baustapel A")
    assert earlier.explain("hand 1 to build A").text.startswith("Building pile A")


@pytest.mark.parametrize(
    "call",
    [
        sb.set_language,
        lambda code: sb.Table(language=code),
        lambda code: sb.Course(language=code),
        lambda code: sb.lesson("wilds", language=code),
        lambda code: sb.to_html(sb.lesson("wilds"), language=code),
        lambda code: sb.loads(block("skipbo", f"language: {code}") + block("position")),
    ],
)
def test_an_unknown_language_is_refused_with_the_list(call):
    with pytest.raises(ValueError, match=r"no language “../fr”.*“de”"):
        call("../fr")


def test_the_command_line_takes_a_language(capsys):
    assert main(["replay", "wilds", "--language", "de"]) == 0
    assert main(["export", "wilds", "bridges", "--language", "es", "--handout", "-o", "site"]) == 0
    assert "also zählt der Joker als 6" in capsys.readouterr().out
    assert '<html lang="es">' in (page := Path("site/wilds.html").read_text("utf-8")) and "Soluciones" in page


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_start_notebook_is_valid_and_never_replaced(language):
    path = write_start_notebook(Path(), language)
    nbformat.validate(notebook := nbformat.read(path, 4))
    assert f'set_language("{language}")' in notebook.cells[1].source
    path.write_text("mine")
    assert write_start_notebook(Path(), language).read_text() == "mine"


def test_a_kept_table_opens_in_the_language_that_was_chosen_unless_one_is_asked_for():
    page = Page(sb.lesson("discards"), keep=True)
    page.send("language", name="de")
    page.play("discard B to build A")
    page.rest()
    again = Page(sb.lesson("discards"), keep=True)
    assert (again.view["title"], again.view["attempt"]["moves"], again.listed()) == ("Ablagen", 1, [])
    assert Page.of(sb.Course()).view["stops"][0]["chapter"] == "Die Regeln"
    assert Page(sb.lesson("discards"), keep=True, language="en").view["title"] == "Discard piles"
    assert Page(sb.lesson("discards")).view["title"] == "Discard piles"


def test_a_hint_a_review_and_puzzles_follow_a_switch_of_language(made_up):
    def english_after_a_switch():
        place = page.view["screen"]["address"], page.view["screen"]["task"] is None
        page.send("language", name=made_up)
        assert (page.view["screen"]["address"], page.view["screen"]["task"] is None) == place
        found = pseudo.english_in(" ".join(texts_in(page.view)))
        page.send("language", name="en")
        return found

    page = Page(seed=1, rules=sb.Rules(stock_size=5), first=0)
    page.send("hint")
    assert english_after_a_switch() == set() and page.view["coach"]["hint"]
    while not page.table.state.result:
        page.table.play(page.table.state.legal_moves()[-1])
    page.send("review", seat=0)
    while page.view["coach"]["working"]:
        page.send("work-on")
    page.send("forward")
    assert english_after_a_switch() == set() and page.view["genre"] == "review"
    page.practise("easy")
    assert english_after_a_switch() == set() and page.view["genre"] == "puzzles"


def test_puzzles_are_shown_in_the_language_that_is_asked_for_unless_they_were_edited():
    puzzles = sb.coach.practice(1)
    puzzles.title = "Week 1"
    told = sb.Table(puzzles, language="de").game
    assert (told.title, told.states()) == ("Week 1", puzzles.states()) and "Rätsel" in told.dumps()
    sb.Table(puzzles).annotate("Mine.")
    assert sb.Table(puzzles, language="de").game is puzzles

"""A lesson is a row of screens, with one thing on each, and an ending."""

import html
import json
import re

import pytest

import skipbo_widget as sb

from .helpers import FOUR, SOLUTION, Page, block, ladder, position

TABLE = block("position", "You hand: 1 2 9", "You stock: 2 +3")
EXERCISE = block("exercise", "goal: play stock")
QUESTION = block("question", "Sure?", "right: Yes | Good.", "wrong: No | Think.")
MOVES = block("moves", "hand 1 to build A: A note.")
LONG = "Long" + " word" * 45 + "."


def lesson(*parts):
    return Page(sb.loads("\n\n".join([TABLE, *parts])))


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def walk(page):
    """Press the main button up to the ending."""
    yield page.view
    for _ in range(page.view["screen"]["count"]):
        if page.view["can"]["forward"]:
            yield page.send("forward")["view"]


def solve(page):
    task = page.view["screen"]["task"]
    if task and task["kind"] == "exercise":
        page.follow_the_hints()
    elif task and task["kind"] == "number":
        page.send("answer", given=[page.board.screen.task.spans[0].parts[0]])
    elif task:
        for given in page.board.screen.task.answers():
            if page.outcome != "solved":
                page.send("answer", given=list(given))


@pytest.mark.parametrize(
    ("parts", "row"),
    [
        ([], [("text", "")]),
        (["Short.", EXERCISE], [("task", "Short.")]),
        ([LONG, "Short.", EXERCISE], [("text", LONG), ("task", "Short.")]),
        ([LONG, LONG], [("text", LONG), ("text", LONG)]),
        (["One.", "## Two", "Three."], [("text", "One."), ("text", "Two Three.")]),
        ([QUESTION, "Next.", EXERCISE], [("task", ""), ("task", "Next.")]),
        ([QUESTION, "Watch.", MOVES], [("task", ""), ("move", "Watch. A note.")]),
        ([MOVES, "Short."], [("text", ""), ("move", "A note. Short.")]),
        ([MOVES, LONG], [("text", ""), ("move", "A note."), ("text", LONG)]),
        (["One.", "## Part two", TABLE], [("text", "One."), ("text", "Part two")]),
    ],
)
def test_prose_and_tasks_become_screens(parts, row):
    screens = [view["screen"] for view in walk(lesson(*parts))]
    assert [(screen["kind"], words(screen["html"])) for screen in screens] == [*row, ("end", "")]
    assert [(screen["index"], screen["count"]) for screen in screens] == [
        (n, len(screens)) for n in range(len(screens))
    ]


def test_the_buttons_go_by_screens_and_a_program_by_steps():
    page = lesson(LONG, LONG, LONG, MOVES)

    def place():
        return page.table.step, page.view["screen"]["index"]

    places = [place() for _ in range(3) if page.send("forward")]
    assert places == [(0, 1), (0, 2), (1, 3)]
    assert page.send("back") and place() == (0, 2)
    page.table.step = 0
    assert place() == (0, 0)
    page.table.forward()
    assert place() == (1, 3)
    page.table.back()
    assert place() == (0, 0)


@pytest.mark.parametrize("name", sb.lesson_names())
def test_every_bundled_lesson_ends_with_how_it_went(name):
    page = Page(sb.lesson(name))
    for _ in walk(page):
        solve(page)
    view = page.view
    assert (view["screen"]["kind"], view["screen"]["task"], view["board"]["canMove"]) == ("end", None, False)
    heading = "Lesson finished!" if view["marks"] else "That is the end"
    assert view["ending"]["heading"] == heading and not view["ending"]["unsolved"]
    assert all(mark["solved"] for mark in view["marks"])
    assert bool(view["ending"]["next"]) == (name != "house-rules")


def test_the_last_exercise_is_not_laid_out_again_at_the_ending():
    page = lesson(EXERCISE)
    board = page.play("hand 1 to build A", "stock to build A")["view"]["board"]
    view = page.send("forward")["view"]
    assert view["board"]["builds"] == board["builds"]
    assert view["ending"]["lines"] == ["You solved the task.", "And at the first try!"]
    assert page.send("forward")["view"] == view


def test_an_ending_leads_back_to_a_skipped_task():
    page = Page(ladder())
    page.play(*SOLUTION)
    ending = page.send("last")["view"]["ending"]
    assert ending["unsolved"] and ending["lines"][0] == "You solved 1 of 2 tasks."
    assert page.send("unsolved")["view"]["screen"]["task"]["kind"] == "question"


def test_puzzles_have_an_ending():
    page = Page(sb.coach.practice(2))
    for _ in walk(page):
        solve(page)
    assert page.view["ending"]["heading"] == "All puzzles solved!"


def test_skip_is_the_next_screen_with_no_praise():
    page = Page(sb.lesson("first-turn"))
    index = page.to_task()["view"]["screen"]["index"]
    views = list(walk(page))
    assert (views[1]["screen"]["index"], views[1]["screen"]["task"]) == (index + 1, None)
    assert "One down" not in json.dumps(views) and views[-1]["ending"]["heading"] == "That is the end of the lesson"
    page.to_task()
    assert "One down" in page.play("stock to build A")["view"]["attempt"]["verdict"]["html"]


def test_a_question_stays_when_a_card_is_moved():
    page = lesson(QUESTION, "The answer was yes.", MOVES)
    task = page.view["screen"]["task"]
    frame = page.play("hand 1 to build A")
    assert frame["view"]["screen"]["task"] == task and "was yes" not in json.dumps(frame)
    assert page.send("answer", given=["1"]) and page.outcome == "solved"


def test_the_last_house_rules_question_is_not_given_away():
    page = Page(sb.lesson("house-rules"))
    view = page.to_task(len(page.view["marks"]))["view"]
    assert view["summary"] is None and not re.search("blocked|nobody|no winner", json.dumps(view["status"]), re.I)


def test_a_refusal_in_the_lesson_does_not_solve_the_next_exercise():
    status = next(view["status"] for view in walk(Page(sb.lesson("first-turn"))) if view["status"]["tone"] == "illegal")
    assert status["alternatives"] == [] and "your 2" not in status["text"].lower()


def test_at_a_question_the_coach_does_not_solve_the_next_exercise():
    page = Page(sb.lesson("winning"))
    assert not page.to_task()["view"]["coach"]["canHint"]
    frame = page.send("hint")
    assert frame["reply"]["failed"] and frame["view"]["coach"]["hint"] is frame["view"]["attempt"]["help"] is None


def test_after_an_exercise_the_cards_go_back_plainly():
    page = lesson(EXERCISE, MOVES)
    page.play("hand 1 to build C", "stock to build C")
    assert not page.view["screen"]["rewound"]
    frame = page.send("forward")
    assert frame["view"]["screen"]["rewound"] and [flight["source"] for flight in frame["flights"]] == ["hand 1"]


def test_back_and_forward_do_not_abandon_an_attempt():
    page = Page(ladder())
    view = page.play(*SOLUTION[:2])["view"]
    page.send("back")
    assert page.send("forward")["view"] == view
    page.play(SOLUTION[2])
    assert page.table.records()[0]["attempts"] == 1 and page.outcome == "solved"


def test_a_variation_leads_back_to_the_lesson():
    page = Page(ladder())
    page.send("goto", address="0.3.3:1")
    assert [view["screen"]["inVariation"] for view in walk(page)][:3] == [True, True, False]


class TestPointers:
    def pointed(self, link, *table):
        game = sb.loads(block("position", *(table or ["You hand: 4"])) + f"[this]({link})")
        return html.unescape(Page(game).view["screen"]["html"])

    @pytest.mark.parametrize(
        ("link", "attribute", "title"),
        [
            ("#stock", 'data-lights="stock"', "stock"),
            ("#build-a", 'data-lights="build A"', "pile A"),
            ("#discards", 'data-lights="discard A\ndiscard B\ndiscard C\ndiscard D"', "discard"),
            ("#Ben's-stock", 'data-lights="Ben\'s stock"', "Ben's stock"),
            ("#hand-4-to-build-A", 'data-arrow="hand 4\nbuild A"', "→ pile A"),
        ],
    )
    def test_a_link_lights_a_place_or_draws_a_move_and_has_words(self, link, attribute, title):
        markup = self.pointed(link)
        assert attribute in markup and title in re.search('title="(.*?)"', markup)[1]

    def test_a_name_may_hold_a_space_or_an_accent(self):
        assert "Zoë Ann's stock\"" in self.pointed("#Zoë-Ann's-stock", "players: You, Zoë Ann")

    @pytest.mark.parametrize("link", ["#Zed's-stock", "#build-D", "#nothing", "https://example.org/#stock"])
    def test_a_link_to_nothing_on_the_table_lights_nothing(self, link):
        assert "data-" not in self.pointed(link, "rules: building_piles 3")

    def test_a_pointer_marks_the_picture(self):
        pictures = [lesson(text).table._picture_bundle()["text/html"] for text in ("[a](#hand-1-to-build-A)", "a")]
        assert len({re.search("<img.*?>", picture)[0] for picture in pictures}) == 2

    def test_a_question_is_with_its_picture_and_its_pointer_marks_it(self):
        prompts = ("Can [this one](#hand-1-to-build-A) go?", "Can this one go?")
        tables = [
            lesson(block("question", prompt, "right: Yes | Good.", "wrong: No | So.")).table for prompt in prompts
        ]
        for show in (lambda table: table._picture_bundle()["text/html"], lambda table: sb.to_handout(table.game)):
            pages = [show(table) for table in tables]
            assert all("Can this one go?" in words(page) for page in pages)
            assert len({re.search("<img.*?>", page)[0] for page in pages}) == 2


class TestWords:
    def test_a_learner_reads_no_notation(self):
        page = Page(sb.lesson("short-game"))
        for view in walk(page):
            shown = [view["status"]["heading"], *(move["words"] for row in page.rows for move in row["moves"])]
            assert not re.search(r"to build [A-D]|hand \d", " ".join(shown))

    def test_a_seat_called_you_beside_another_person_gets_a_name(self):
        page = Page(players=["You", "Ben"], seed=1)
        views = [page.view]
        for _ in range(2):
            views += [page.end_turn()["view"], page.send("unveil")["view"]]
        assert "You" not in [seat["name"] for view in views for seat in view["board"]["seats"]]
        assert "You's" not in json.dumps(views)

    def test_a_blocked_round_and_a_refused_new_game_name_no_option(self):
        page = Page(sb.lesson("house-rules"))
        told = [view["status"]["text"] for view in walk(page)]
        page = Page(seed=1)
        for rules in ({"stock_size": 0}, {"stock_size": 99}, {"teams": True}, {"match_points": 0}):
            reply = page.new_game("Ana", "Ben", **rules)["reply"]
            assert reply["failed"]
            told.append(reply["notice"])
        assert [text for text in told if "_" in text] == []

    def test_pairs_are_marked(self):
        seats = Page(position(FOUR, "rules: teams")).view["board"]["seats"]
        assert [seat["partner"] for seat in seats] == ["Cara", "Dev", "Ana", "Ben"]

    def test_a_reopened_notebook_says_how_far_the_learner_got(self):
        page = Page(ladder())
        page.play(*SOLUTION)
        page.send("forward")
        text = words(page.table._picture_bundle()["text/html"])
        assert "screen 2 of" in text and "Tasks solved: 1 of 2" in text and "Shift+Enter" in text


def test_a_card_moved_while_reading_about_an_exercise_counts_for_it():
    page = lesson(LONG, EXERCISE)
    assert page.view["screen"]["kind"] == "text"
    page.play("hand 1 to build A", "stock to build A")
    assert page.outcome == "solved"


def test_a_mistyped_pointer_leads_nowhere_and_its_author_is_told():
    page = lesson("[One](#stok) and [two](#pile-B).")
    assert page.view["screen"]["html"].startswith('<p><a href="#">One</a> and <a href="#" data-lights="build B"')
    assert "“#stok” points at nothing" in str(page.send("edit", on=True)["view"]["editor"]["outline"])


@pytest.mark.parametrize("command", ["back", "undo"])
def test_stepping_back_from_the_curtain_shows_nobodys_hand(command):
    page = Page(players=["Ana", "Ben"], seed=1)
    page.play(str(page.table.state.legal_moves()[-1]))
    assert [seat["hand"] for seat in page.send(command)["view"]["board"]["seats"]] == [None, None]


def test_choosing_an_opponent_leaves_the_partner_alone():
    page = Page(players=4, rules=sb.Rules(teams=True), seed=1)
    seats = page.send("opponent", name="expert")["view"]["board"]["seats"]
    assert [seat["bot"] for seat in seats] == [None, "expert", "greedy", "expert"]

"""Each file goes to the right pupil, and the grades go back in the gradebook's own shape."""

import html
import shutil
from pathlib import Path

import pytest

import skipbo_widget as sb
from skipbo_widget.cli import main

from .helpers import Page, block, ladder
from .test_report import LADDER, hand_in, points, worked, zipped

pytestmark = pytest.mark.usefixtures("in_a_folder")
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz (77),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"Pérez López, Ana María",101,s-1,ana@school.example,5a,7.50,75
"Ruiz, Ana",102,s-2,ruiz@school.example,5a,,
"Müller, Jörg",103,s-3,joerg@school.example,5b,,
"""
MOODLE = """Vorname;Nachname;ID-Nummer;E-Mail-Adresse;Test (Punkte);Zuletzt geladen
Ana;Ruiz;205;ruiz@school.example;7,50;1700000000
Jörg;Müller;206;joerg@school.example;-;1700000000
"""


def text_of(name, **options):
    return worked(**options).send("hand-in", name=name)["reply"]["file"]["text"]


def graded(roster, files, lessons=LADDER, **options):
    Path("class.zip").write_bytes(zipped(files))
    if roster:
        Path("roster.csv").write_text(roster, "utf-8")
    return sb.report("class.zip", lessons, roster=roster and "roster.csv", **options)


def saved(report):
    report.save("grades.csv")
    return Path("grades.csv").read_text("utf-8-sig").splitlines()


class TestJoining:
    def test_a_second_device_with_one_skip_loses_nothing(self):
        hand_in(worked(), "Ana", "laptop.json")
        (tablet := Page(ladder())).to_task()
        tablet.send("forward")
        hand_in(tablet, "Ana", "tablet.json")
        assert points(sb.report("in", LADDER)) == {"Ana": 2}

    def test_beginning_afresh_does_not_undo_a_wrong_first_try(self):
        hand_in(worked(answers="2"), "Ana", "1.json")
        hand_in(worked(), "Ana", "2.json")
        report = sb.report("in", LADDER)
        assert points(report) == {"Ana": 1} and "began afresh" in report.problems[0]

    def test_what_is_in_two_files_counts_once(self):
        page = worked("hand 12 to discard C")
        for name in ("week1/a.json", "week2/a.json"):
            hand_in(page, "Ana", name)
        report = sb.report(["in", "in/week1"], LADDER)
        assert report.records() == [{"learner": "Ana", **row} for row in page.table.records()]
        assert len(report.problems) == 1 and "afresh" not in report.problems[0]

    @pytest.mark.parametrize(
        ("paths", "names"),
        [
            (["5a/x.json", "5b/x.json"], ["Ana (5a)", "Ana (5b)"]),
            (["ruizana_7_90_x.json", "ruizana_LATE_8_91_x.json"], ["Ana (ruizana 7)", "Ana (ruizana 8)"]),
            (
                ["Ana O_7_assignsubmission_file/x.json", "Ana R_8_assignsubmission_file_/x.json"],
                ["Ana (O 7)", "Ana (R 8)"],
            ),
        ],
    )
    def test_namesakes_are_told_apart(self, paths, names):
        report = graded(None, dict(zip(paths, [text_of("Ana"), text_of("Ana", answers="21")], strict=True)))
        assert points(report) == dict(zip(names, [2, 1], strict=True)) and "Several learners" in report.problems[0]

    def test_one_account_is_one_learner_whatever_was_typed(self):
        files = {"ruizana_7_90_a.json": text_of("Ana", answers=""), "ruizana_7_95_a-1.json": text_of("Anita")}
        assert points(graded(None, files)) == {"Ana": 2}

    def test_two_downloads_from_moodle_number_a_pupil_differently(self):
        weeks = [zipped({f"Ana Ruiz_{number}_assignsubmission_file/a.json": text_of("Ana")}) for number in (7, 55)]
        assert points(graded(None, {"week1.zip": weeks[0], "week2.zip": weeks[1]})) == {"Ana": 2}


class TestFiles:
    def test_keep_files_with_everyday_names(self):
        paths = ["ana/skipbo-work (1).json", "ben/work.json", "cara/Work.json", "dev (2).json", ".eva.json"]
        for number, path in enumerate([*paths, "skipbo-work.json", "skipbo-work (1).json"]):
            worked(keep=f"{number}.json")
            Path("in", path).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(f"{number}.json", Path("in", path))
        report = sb.report("in", LADDER)
        assert list(points(report)) == ["ana", "ben", "cara", "dev", ".eva", "skipbo-work", "skipbo-work (1)"]
        assert ["no name in" in problem for problem in report.problems] == [True, True]

    def test_a_zip_that_does_not_say_that_its_names_are_utf_8(self):
        worked(keep="k.json")
        Path("class.zip").write_bytes(
            zipped({"Zo__.json": Path("k.json").read_text()}).replace(b"Zo__", "Zoë".encode())
        )
        assert points(sb.report("class.zip", LADDER)) == {"Zoë": 2}

    def test_text_that_was_pasted_into_a_platform(self):
        text = html.escape(text_of("Ana <3")).replace("Climb the", "Climb&nbsp;the").replace("items", "it<br>ems")
        files = {
            "Ana R_7_assignsubmission_onlinetext/onlinetext.html": f"<p>Here {{it}} is:</p><p><span>{text}</span></p>"
        }
        files |= {"ben_8_text.html": f"<p>{text[:300]}</p>", "cara.txt": f"Hello!\n{text_of('Cara')}\nBye"}
        report = graded(None, files)
        assert points(report) == {"Ana <3": 2, "Cara": 2} and "cut off" in report.problems[0]

    def test_a_folder_that_is_not_looked_into_is_named(self):
        hand_in(worked(), "Ana", ".hidden/a.json")
        assert ".hidden” is a hidden folder" in sb.report("in", LADDER).problems[0]


class TestMatching:
    @pytest.mark.parametrize(
        ("path", "typed", "name"),
        [
            ("ruizana_102_101_x.json", "Nana", "Ruiz, Ana"),
            ("s-2/x.json", "?", "Ruiz, Ana"),
            ("RUIZ@school.example.json", "?", "Ruiz, Ana"),
            ("x.json", "ana maria perez-lopez", "Pérez López, Ana María"),
            ("x.json", "Joerg Mueller", "Müller, Jörg"),
            ("Jorg Muller_101_assignsubmission_file/x.json", "J", "Müller, Jörg"),
        ],
    )
    def test_a_pupil_is_found(self, path, typed, name):
        report = graded(CANVAS, {path: text_of(typed)})
        assert (points(report), report.problems, len(report.missing)) == ({name: 2}, [], 2)

    @pytest.mark.parametrize(
        ("path", "typed", "name", "words"),
        [
            ("x.json", "Ana", "Ana", "could be “Pérez López, Ana María” (101) or “Ruiz, Ana” (102)"),
            ("x.json", "Zed", "Zed", "is not on the roster"),
            ("x.json", "Jörg", "Müller, Jörg", "is taken to be from"),
            ("mullerjorg_103_5_x.json", "Ana Ruiz", "Ana Ruiz", "could be “Ruiz, Ana” (102) or “Müller, Jörg” (103)"),
            ("103/x.json", "Zed", "Müller, Jörg", "says only “Zed”"),
        ],
    )
    def test_a_doubt_is_told(self, path, typed, name, words):
        report = graded(CANVAS, {path: text_of(typed)})
        assert points(report) == {name: 2} and [words in problem for problem in report.problems] == [True]
        assert len(report.missing) == 3 - (name != typed)

    def test_two_on_the_roster_with_one_name_go_by_their_ids(self):
        roster = "Name,ID\nAna Ruiz,101\nAna Ruiz,102\n"
        report = graded(roster, {"102/x.json": text_of("Ana Ruiz"), "101/x.json": text_of("Ana Ruiz", answers="21")})
        assert points(report) == {"Ana Ruiz (101)": 1, "Ana Ruiz (102)": 2}
        assert saved(report)[1:] == ["Ana Ruiz,101,1", "Ana Ruiz,102,2"]


class TestTheGradebooksFile:
    def test_canvas(self):
        assert saved(graded(CANVAS, {"ruizana_102_9_x.json": text_of("Ana"), "x.json": text_of("Zed")})) == [
            "Student,ID,SIS User ID,SIS Login ID,Section,Climb the ladder",
            "    Points Possible,,,,,2",
            '"Ruiz, Ana",102,s-2,ruiz@school.example,5a,2',
        ]

    def test_a_german_moodle_and_a_german_spreadsheet(self):
        game = sb.loads(
            LADDER.read_text("utf-8").replace("goal:", "points: 1.5\ngoal:").replace("format: 1", "format: 2")
        )
        files = {"Ana Ruiz_206_assignsubmission_file/x.json": text_of("Ana", game=game)}
        assert saved(graded(MOODLE, files, game)) == [
            "Vorname;Nachname;ID-Nummer;E-Mail-Adresse;Climb the ladder",
            "Ana;Ruiz;205;ruiz@school.example;2,5",
        ]
        assert saved(graded(None, files, game, language="de")) == [
            "learner;solved;tasks;points;out_of;Climb the ladder;task 1;task 2",
            "Ana;2;2;2,5;2,5;2,5;1,5;1",
        ]

    def test_moodles_grading_worksheet(self):
        roster = "Identifier,Full name,Status,Grade\nParticipant 7,Ana Ruiz,,\nParticipant 8,Ana Ruiz,,\n"
        assert saved(graded(roster, {"Ana Ruiz_8_assignsubmission_file/x.json": text_of("Ana")})) == [
            "Identifier,Full name,Grade",
            "Participant 8,Ana Ruiz,2",
        ]

    @pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    @pytest.mark.parametrize(
        "text",
        [
            "Jörg Müller\r\n\r\nAna Ruiz\r\n",
            "1. Jörg\u00a0Müller\r2. Ana Ruiz",
            "Class 5a, autumn\n\nName,ID\nJörg Müller,1.0\nAna Ruiz,2.0\nTotal,\n",
            "Name\nJörg Müller\nAna Ruiz\n",
            "sep=;\nName;Vorname;;\nMüller;Jörg;;\n;;;\nRuiz;Ana;;\n",
            "\n First Name \tSURNAME\nJörg\tMüller\nAna\tRuiz",
        ],
    )
    def test_a_roster_as_people_save_it(self, text, encoding):
        hand_in(worked(), "Ruiz, Ana")
        Path("names.txt").write_bytes(text.encode(encoding))
        report = sb.report("in", LADDER, roster="names.txt")
        assert (points(report), report.missing) == ({"Ana Ruiz": 2}, ["Jörg Müller"])

    @pytest.mark.parametrize(
        ("text", "words"),
        [
            ('Name,ID\nAna,1\n"Ben,2\nCara,3\n', "line 3: This row cannot be read"),
            ("Name,ID\nRuiz, Ana,1\n", "line 2: This row has 3 cells"),
            ("Name,ID\nAna,1\nBen", "line 3: This row has 1 cell"),
            ("Name,ID\nAna,1\nBen,1\n", "line 3: “1” is also the ID on line 2"),
            ("Name,ID\nAna,1\n,2\n", "line 3: This row has no name"),
            ("ID,Score\n1,2\n", "line 1: No column holds names"),
            ("Ana\nBen,12\n", "line 2: “Ben,12” is more than a name"),
            ("", "1 to 20,000 names"),
            ("PK\x03\x04", "export it as CSV"),
        ],
    )
    def test_a_damaged_roster_is_refused(self, text, words, capsys):
        hand_in(worked(), "Ana")
        Path("roster.csv").write_text(text)
        assert main(["report", "in", "--roster", "roster.csv", "-o", "grades.csv"]) == 1
        assert words in capsys.readouterr().err and not Path("grades.csv").exists()

    def test_a_rosters_names_stay_text(self):
        hand_in(worked(), "=1+1")
        report = sb.report("in", LADDER, roster=["=1+1", "<i>Eve"])
        assert saved(report)[1] == "'=1+1,2" and "<i>Eve" not in report._repr_html_()


def test_each_learner_has_a_variant():
    def variant(name):
        cards = block("position", f"You hand: {len(name)} 12")
        return sb.loads("# Sums\n" + cards + block("question", "Your lower card?", f"answer: {len(name)}"))

    for name, set_for, answer in (("Ana", "Ana", "3"), ("Jörg", "Jörg", "3"), ("Benjamin", "Ana", "3")):
        (page := Page(variant(set_for))).send("answer", given=[answer])
        hand_in(page, name)
    report = sb.report("in", variant, roster=["Ana", "Jörg", "Benjamin"])
    assert (points(report), report.missing) == ({"Ana": 1, "Jörg": 0}, ["Benjamin"])
    assert ["other puzzles or cards than those set for “Benjamin”" in each for each in report.problems] == [True]
    assert "<b>Right:</b> 4" in report._repr_html_() and "“3”: wrong" in report.attempt("Jörg", 1).dumps()


def test_the_page_tells_unfinished_from_wrong_and_speaks_german():
    (begun := Page(ladder())).play("hand 4 to build A")
    (lost := Page(ladder())).play("hand 12 to discard C")
    for page, name in ((begun, "Ana"), (lost, "Ben"), (worked("stock to build A"), "Cara"), (worked(), "Dev")):
        hand_in(page, name)
    shown = sb.report("in", LADDER)._repr_html_()
    rows = shown.partition("Learners and tasks")[2].split("<bdi>")[1:]
    assert [row.partition('.">')[2][0] for row in rows] == ["…", "✗", "○", "✓"]
    to_help = shown.partition("Whom to help")[2].partition("<h2>")[0]
    assert "<bdi>Ben</bdi>" in to_help and "Ana" not in to_help and "2 of the 4 who tried it: Ben; Cara" in shown
    assert "Wer Hilfe braucht" in sb.report("in", LADDER, language="de")._repr_html_()


def test_hand_in_shows_the_name_and_the_points_and_the_map_whose_work_it_is():
    worked(answers="21", keep=True)
    course = Page.of(sb.Course([LADDER]))
    assert course.rest("hand-in")["details"]["earned"] == "Your teacher will see 1 of 2 points."
    assert "work of Ana. Your teacher will see 1 of 2" in course.send("hand-in", name="Ana")["reply"]["notice"]
    assert course.view["learner"] == course.rest("hand-in")["details"]["learner"] == "Ana"
    assert course.send("forget", sure=True)["view"]["learner"] == ""


def test_each_student_has_their_own_helper_and_a_stray_file_is_named():
    helpers = {
        "ana": "import skipbo_widget as sb\nchoose = sb.bots.planner",
        "ben": "choose = lambda view: view.legal_moves()[-1]",
    }
    for name, helper in helpers.items():
        Path("bots", name).mkdir(parents=True)
        Path("bots", name, "_helper.py").write_text(helper)
        Path("bots", name, "bot.py").write_text(
            "import _helper\ndef bot(view):\n    from _helper import choose\n    return choose(view)"
        )
    for name in ("cara.ipynb", "dev.py.txt"):
        Path("bots", name).write_text("")
    result = sb.tournament("bots", games=4, rules=sb.Rules(stock_size=3), workers=1, progress=False)
    assert {row["bot"]: row["wins"] for row in result.standings()} == {"ana": 4, "ben": 0}
    assert "“cara.ipynb” and “dev.py.txt”" in str(result)

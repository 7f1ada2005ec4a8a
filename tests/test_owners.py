"""No point goes to the wrong person, and `assign` settles what stays in doubt."""

import json
import random
import re
import shlex
from functools import cache
from pathlib import Path

import pytest

import skipbo_widget as sb
from skipbo_widget.cli import main

from .quizzes import Quiz, answered, yes_or_no
from .test_report import LADDER, points, worked, zipped
from .test_rosters import CANVAS, graded, text_of

pytestmark = pytest.mark.usefixtures("in_a_folder")
BENS = "Name,Username\nBen Cole,ben\nBen Ito,ben2\nAna Ruiz,student7\n"
MAXES = "Name,ID\nMax Müller,101\nMax Müller,102\nAna Ruiz,103\n"
WORKSHEET = "Identifier,Full name,Grade,Maximum Grade\nParticipant 7,Ana Ruiz,,2\nParticipant 9,Ben Ito,,2\n"


def renamed(text, learner, title="Cards"):
    return json.dumps(json.loads(text) | {"learner": learner, "title": title})


@pytest.mark.parametrize(
    ("roster", "path", "typed", "name"),
    [
        (BENS, "Ben Ito - Cards.json", "Ben Ito", "Ben Ito"),
        (BENS, "ben2/Ben - Cards.json", "Ben", "Ben Ito"),
        (BENS, "Ben Ito_7_assignsubmission_file/x.json", "Ben", "Ben Ito"),
        (BENS, "Week 1_ben2_attempt_2026-09-08-09-15-00_x.json", "Ben", "Ben Ito"),
        (BENS, "41001-8802 - Ben Ito - Sep 8, 2026 915 AM/x.json", "Ben", "Ben Ito"),
        (BENS, "41001-8802 - Ben Ito - Sep 8, 2026 915 AM - x.json", "Benny", "Ben Ito"),
        (MAXES, "Skip-Bo 101/Ana Ruiz - Skip-Bo 101.json", "Ana Ruiz", "Ana Ruiz"),
        (MAXES, "quiz_101_5_a.json", "Ana Ruiz", "Ana Ruiz"),
        (MAXES, "x.json", "103", "Ana Ruiz"),
        (WORKSHEET, "Ana Ruiz_7_assignsubmission_file/x.json", "A", "Ana Ruiz"),
    ],
)
def test_evidence_that_agrees_finds_the_pupil(roster, path, typed, name):
    report = graded(roster, {path: renamed(text_of("?"), typed)})
    assert (points(report), report.problems) == ({name: 2}, []) and name not in report.missing


@pytest.mark.parametrize(
    ("roster", "path", "typed", "candidates"),
    [
        (BENS, "Ben - Cards.json", "Ben", "“Ben Cole” (ben) or “Ben Ito” (ben2)"),
        (MAXES, "103/x.json", "Max Müller", "“Max Müller” (101), “Max Müller” (102) or “Ana Ruiz” (103)"),
        (WORKSHEET, "Team Red_9_assignsubmission_file/x.json", "Ana Ruiz", "“Ben Ito” (Participant 9)"),
        (WORKSHEET, "Ana Ruiz_9_assignsubmission_file/x.json", "Ana", "“Ana Ruiz” (Participant 7) or “Ben Ito”"),
        (BENS, "Quiz_x_ben_attempt_2026-09-08-09-15-00_w.json", "Ben Ito", "account “x_ben”, which is not on"),
        (CANVAS, "ruizana_999_5_x.json", "Ana Ruiz", "“Ruiz, Ana” (102)"),
    ],
)
def test_evidence_that_disagrees_or_fits_two_gives_the_points_to_nobody(roster, path, typed, candidates):
    report = graded(roster, {path: text_of(typed)})
    (problem,) = report.problems
    assert points(report) == {typed: 2} and len(report.missing) == len(re.findall("Ruiz|Ben |Müller|López", roster))
    assert candidates in problem and "assign=" in problem


def test_a_folder_of_several_pupils_is_nobodys_although_it_has_an_id_as_its_name():
    files = {f"103/{name}.json": text_of(name) for name in ("101", "102", "Zed")}
    assert graded(MAXES, files).missing == ["Ana Ruiz"]


def test_two_accounts_of_one_name_are_not_one_pupil():
    files = {f"Ana Ruiz_{number}_assignsubmission_file/x.json": text_of("Ana Ruiz") for number in (7, 8)}
    report = graded(MAXES, files)
    assert len(report.grades()) == 2 and "Ana Ruiz" in report.missing


def test_a_work_file_that_was_sent_as_text():
    worked(keep="Mei.json")
    assert points(sb.report(Path("Mei.json").rename("Mei.json.txt"), LADDER)) == {"Mei": 2}


class TestAssign:
    @pytest.fixture
    def files(self):
        return {"in/x (1).json": text_of("Max Müller"), "in/x.json": text_of("Max Müller", answers="21")}

    def test_namesakes_stay_apart_until_the_teacher_says_who_is_who(self, files):
        report = graded(MAXES, files)
        assert list(points(report).values()) == [2, 1] and len(report.missing) == 3
        assert (
            'add assign={"x (1).json": "NAME OR ID"} (in a command: --assign "x (1).json=NAME OR ID").'
            in report.problems[0]
        )
        report = graded(MAXES, files, assign={"x (1).json": 102, Path("in/x.json"): "101"})
        assert (points(report), report.problems) == ({"Max Müller (102)": 2, "Max Müller (101)": 1}, [])

    @pytest.mark.parametrize("name", ["a=b.json", "$(x) `y` 'z\".json", "-o.json", "Zoë & co.json"])
    def test_the_line_to_type_works_whatever_the_file_is_called(self, name, capsys):
        (problem,) = graded(MAXES, {name: text_of("Max Müller")}).problems
        problem = problem.replace("NAME OR ID", "101")
        python, command = re.search(r"add assign=(.*) \(in a command: (.*)\)\.$", problem).groups()
        assert graded(MAXES, {name: text_of("Max Müller")}, assign=json.loads(python)).problems == []
        assert "$(" not in command or command.startswith("--assign '")
        options = ["--lessons", str(LADDER), "--roster", "roster.csv", *shlex.split(command), "-o", "grades.csv"]
        assert main(["report", "class.zip", *options]) == 0
        assert "Max Müller,101,2" in Path("grades.csv").read_text("utf-8")

    def test_without_a_roster_it_joins_and_parts(self, files):
        assert points(graded(None, files, assign={"x.json": "Max K."})) == {"Max K.": 1, "Max Müller": 2}
        apart = {"5a/x.json": text_of("Ana"), "5b/x.json": text_of("Ana")}
        assert points(graded(None, apart, assign={"5a": "Ana", "5b": "Ana"})) == {"Ana": 2}

    @pytest.mark.parametrize(
        ("assign", "words"),
        [
            ({"y.jsn": "101"}, "no work was read from such a file. Did you mean “y.json”"),
            ({"x.json": "101"}, "could be “class.zip/5a/x.json” or “class.zip/5b/x.json”. Add its folder"),
            ({"y.json": "Ana Riuz"}, "no id, email or full name on the roster. Did you mean “Ana Ruiz”"),
            ({"y.json": "Max Müller"}, r"could be “Max Müller” \(101\) or “Max Müller” \(102\)"),
            ({"y.json": "101", "class.zip/y.json": "102"}, "to one learner"),
        ],
    )
    def test_a_slip_is_named(self, assign, words):
        files = dict.fromkeys(["5a/x.json", "5b/x.json", "y.json"], text_of("Ana"))
        with pytest.raises(ValueError, match=words):
            graded(MAXES, files, assign=assign)


# A class at random. Pupil number n answers question n alone, so the points show whose work it was.

SIZE = 8
QUIZ = Quiz("Skip-Bo 101", yes_or_no(*[True] * SIZE).questions)


@cache
def work_of(number):
    return answered(QUIZ, {number: ["Yes"]}).send("hand-in", name="?")["reply"]["file"]["text"]


def random_class(stream):
    """Names repeat, and user names and ids look like first names, weeks and other platforms' numbers."""
    firsts = ["Ben", "Ben", "Ana", "Max", "Zoë"]
    ids = stream.sample(["1", "2", "7", "8", "9", "101", "102", "2026", "4711"], SIZE)
    users = stream.sample(["ben", "ben2", "ana", "max", "student7", "student8", "week", "cole", "in", "x"], SIZE)
    return [
        (stream.choice(firsts), stream.choice(["Cole", "Ito", "Müller"]), *pair)
        for pair in zip(ids, users, strict=True)
    ]


def roster_of(pupils, platform):
    if platform == "canvas":
        return "Student,ID,SIS Login ID,Section\n" + "".join(f'"{b}, {a}",{id},{u},5a\n' for a, b, id, u in pupils)
    if platform == "moodle":
        rows = (f"Participant {7 + n},{a} {b},{id},\n" for n, (a, b, id, _) in enumerate(pupils))
        return "Identifier,Full name,ID number,Grade\n" + "".join(rows)
    return "Last Name,First Name,Username,Student ID\n" + "".join(f"{b},{a},{u},{id}\n" for a, b, id, u in pupils)


def path_of(number, pupil, platform, name, stream):
    first, last, own_id, user = pupil
    return {
        "canvas": f"{last}{first}".lower() + f"_{own_id}_{stream.randint(1, 9)}_{name}",
        "moodle": f"{first} {last}_{7 + number}_assignsubmission_file/{name}",
        "brightspace": f"{7 + number}-101 - {first} {last} - Sep 8, 2026 915 AM/{name}",
        "blackboard": f"Week_1_{user}_attempt_2026-09-08-09-15-00_{name}",
        "folders": f"{stream.choice([user, own_id, f'{first} {last}', f'week {number}'])}/{number}{name}",
        "loose": f"101/{name.replace('.json', f' ({number}).json')}",
    }[platform]


@pytest.mark.parametrize("seed", range(120))
def test_no_point_goes_to_the_wrong_person(seed):
    stream = random.Random(seed)
    pupils = random_class(stream)
    platform = ["canvas", "moodle", "brightspace", "blackboard", "folders", "loose"][seed % 6]
    paths = {}
    files = {}
    for number, pupil in enumerate(pupils):
        first, last, own_id, _ = pupil
        typed = stream.choice([first, f"{first} {last}", f"{last}, {first}".upper(), own_id, "Sparky"])
        paths[number] = path_of(number, pupil, platform, f"{typed} - {QUIZ.title}.json", stream)
        files[paths[number]] = renamed(work_of(number), typed, QUIZ.title)

    def answers_by_row(report):
        people = {learner.person: learner for learner in report._learners}
        results = [people[person].results.values() if person in people else () for person in report._roster.people]
        return [[number for number, result in enumerate(each) if result.solved] for each in results]

    report = graded(roster_of(pupils, platform), files, QUIZ.game(), progress=False)
    rows = answers_by_row(report)
    assert all(row in ([], [number]) for number, row in enumerate(rows))
    unsettled = {paths[number]: pupils[number][2] for number, row in enumerate(rows) if not row}
    assert all(any(Path(path).name in problem for problem in report.problems) for path in unsettled)
    assert platform != "canvas" or not unsettled
    report = graded(roster_of(pupils, platform), files, QUIZ.game(), assign=unsettled, progress=False)
    assert answers_by_row(report) == [[number] for number in range(SIZE)]


def test_more_zips_than_a_process_may_open():
    resource = pytest.importorskip("resource")
    Path("in").mkdir()
    text = text_of("?")
    for number in range(300):
        Path("in", f"{number}.zip").write_bytes(zipped({"x.json": renamed(text, f"Pupil {number}")}))
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, limits[1]))
    try:
        assert len(sb.report("in", LADDER, progress=False).grades()) == 300
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)


def test_patterns_as_the_shells_of_windows_pass_them():
    for number, name in enumerate(["Ana", "Ben"]):
        Path(f"w{number}.json").write_text(text_of(name))
        Path(f"w{number}.md").write_text(yes_or_no(True, title=name).game().dumps())
    assert main(["report", "w*.json", "--lessons", str(LADDER.with_name("ladde?.md")), "-o", "grades.csv"]) == 0
    assert len(Path("grades.csv").read_text("utf-8").splitlines()) == 3
    assert main(["export", "w*.md", "-o", "site"]) == 0 and Path("site/w1.html").is_file()

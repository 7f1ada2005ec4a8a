"""What a report says."""

from __future__ import annotations

from ...engine.grammar import Words

WORDS = {
    # A file that cannot be read. Each follows its name.
    "no-file": "is not a file",
    "passed-over": "is a hidden folder or a link to one, and was not looked into",
    "too-deep": "lies in too many zips. Unpack it",
    "bad-zip": "is not a zip that can be opened",
    "too-large": "is too large: a submission holds {size} MB at most",
    "unreadable": "cannot be read ({cause})",
    "bad-member": "cannot be unpacked: its zip is damaged, or has a password",
    "empty": "is empty",
    "cut-off": "holds no whole hand-in: it is cut off, or it is the lesson's page. Ask for the downloaded file",
    # What a file is about
    "other-version": "{file} is for another version of the lesson, with other cards or right answers. To grade it, "
    "use the lesson as it was handed out.",
    "twice": "Tasks {first} and {second} are the same task, in two lessons. If one lesson is a copy, leave it out.",
    "other-cards": "{file} is for other puzzles or cards than those set for {name}. It is not graded.",
    "other-lesson": "{file} is for {title}, which is none of this report's lessons.",
    "too-long": "{file} holds more than {most} moves and answers. It is not graded.",
    "no-work": "{file} holds no work on this report's lessons.",
    "partly": "{file} is partly for other lessons, or for another version of these: {tasks:task} cannot be graded. "
    "The rest is. If you have changed cards or right answers, use the lesson as it was handed out.",
    # Whose it is
    "shared": "{file} holds work that is also in {other}. They may have shared a computer or a file. Both are graded.",
    "joined": "{name} has several files, which are joined: {files}.",
    "afresh": "They began afresh in between, on another device or after Forget. Earlier tries still count.",
    "maybe-two": "If these are two people, put each one's file in a folder of its own.",
    "namesakes": "Several learners are called {name}, and each has a row: {rows}. "
    "If they are one person, put the files in one folder.",
    "nameless": "{file} names nobody. Rename it after its learner.",
    "not-on-roster": "{name}, of {files}, is not on the roster, and so not in the gradebook's file. "
    "Put the file in a folder that has the learner's id or full name.",
    "which-one": "{name}, of {files}, could be {candidates}, and so is not in the gradebook's file. "
    "Put the file in a folder that has the learner's id or full name.",
    "taken-for": "{file} says only {typed}, and is taken to be from {name}.",
    "names-another": "{file} came from {name}, but has the name {typed} in it. It counts for the first.",
    # The page
    "title": "Class report",
    "size": "This report has {learners:learner} and {tasks:task}.",
    "missing": "No graded work from",
    "problems": "Files to look at",
    "to-help": "Whom to help",
    "nobody-to-help": "Nobody has a task wrong, or broke a rule twice.",
    "learner": "Learner",
    "learners": "Learners",
    "points": "Points",
    "points-of": "{points} of {most}",
    "wrong-tasks": "Still wrong, or solved for no points",
    "broken-rules": "Rules broken more than once",
    "tasks-in": "{lesson}: {numbers}",
    "grid": "Learners and tasks",
    "at-once": "right at once",
    "after-mistakes": "right after mistakes or help (0: no points)",
    "unfinished": "begun, with nothing wrong so far",
    "wrong": "wrong",
    "untried": "not tried",
    "rules": "Rules most often broken",
    "no-rules": "Nobody broke a rule in a task.",
    "rule": "Rule",
    "times": "Times",
    "hard": "Hard tasks",
    "hardest": "These are the hardest {shown} of {count}.",
    "none-hard": "Most learners solved each task at the first try.",
    "task-in": "Task {number}, in {lesson}",
    "trouble": "It gave trouble to {troubled} of the {tried} who tried it: {names}.",
    "right-answer": "Right:",
    "wrong-move": "Wrong move",
    "wrong-answer": "Wrong answer",
    "all-tasks": "All tasks",
    "variants": "Each learner has cards of their own. These are one learner's.",
    "task": "Task",
    "lesson": "Lesson",
    "id": "Id",
    "asks": "Asks",
    # One learner's attempt
    "not-tried": "Not tried.",
    "solved": "Solved",
    "not-solved": "Not solved",
    "attempts": "{count:attempt}",
    "hints": "{count:hint}",
    "solution-shown": "solution shown",
    "no-points": "no points",
    "answer-solved": "right",
    "answer-lost": "wrong",
    "try": "Try {number}",
    "move-solved": "That solves the task.",
    "move-lost": "The task is lost.",
}
say = Words("report", WORDS)

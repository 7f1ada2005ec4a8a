"""What tasks say to a learner."""

from __future__ import annotations

WORDS = {
    "solved": "Solved!",
    "answer-right": "That is right!",
    "answer-wrong": "Not quite",
    "no-such-answer": "That is not an answer to what is on the screen.",
    "exercise-title": "Your task",
    "question-title": "Question",
    "with-points": "{title} ({points} points)",
    "choose-how": "Choose an answer.",
    "tick-how": "Tick, and then press Check.",
    "tick-all": "Tick all that are right.",
    "tick-something": "Tick at least one answer.",
    "ticked-too-few": "All that you ticked is right, but there is more.",
    "ticked-wrong": "Something that you ticked is not right.",
    "number-how": "Type a number, such as 12, 0.25, 25% or 1/4.",
    "number-unreadable": "Use digits alone, with no commas between thousands.",
    "number-wrong": "Work it out once more, and type your new answer.",
    "number-percent": "If you mean per cent, add the % sign.",
    "hint-label": "<b>Hint:</b>",
    "move-wrong": "That is allowed, but it is a poor choice here.",
    "move-not-right": "That is allowed, but there is a better choice here.",
    "paper-task": "Task {number}",
    "paper-answers": "Answers",
    "paper-or": "Or, instead of that move:",
    "paper-answer": "<b>Answer: {answer}.</b>",
    "paper-right": "Right.",
    "paper-wrong": "Wrong.",
    "paper-number": "Your answer:",
    "paper-write": "Write your moves, or draw arrows.",
    "paper-one-way": "One way:",
    "text-exercise": "Exercise: {text}",
    "text-question": "Question: {text}",
}


def say(key: str, **slots: object) -> str:
    return WORDS[key].format(**slots)

"""What tasks say to a learner."""

from __future__ import annotations

WORDS = {
    "solved": "Solved!",
    "answer-right": "That is right!",
    "answer-wrong": "Not quite",
    "move-wrong": "That is allowed, but it is a poor choice here.",
    "move-not-right": "That is allowed, but there is a better choice here.",
    "paper-right": "Right.",
    "paper-wrong": "Wrong.",
    "paper-hint": "Hint: {hint}",
    "paper-write": "Write your moves, or draw arrows.",
    "paper-one-way": "One way:",
    "text-exercise": "Exercise: {text}",
    "text-question": "Question: {text}",
}


def say(key: str, **slots: object) -> str:
    return WORDS[key].format(**slots)

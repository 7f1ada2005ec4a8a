"""A task, and the verdict on a try, as a page is sent them."""

from typing import Literal, TypedDict


class Verdict(TypedDict):
    right: bool
    heading: str
    html: str


class ExerciseView(TypedDict):
    kind: Literal["exercise"]
    title: str
    html: str


class NumberView(TypedDict):
    """`keys` are those that a phone shows."""

    kind: Literal["number"]
    title: str
    html: str
    keys: Literal["decimal", "text"]


class ChoiceView(TypedDict):
    kind: Literal["question", "ticks"]
    title: str
    html: str
    choices: list[str]


TaskView = ExerciseView | NumberView | ChoiceView

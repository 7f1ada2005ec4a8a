"""Quizzes that a teacher corrects at random, with a plain model of who chose which answer."""

from copy import deepcopy
from dataclasses import dataclass

import skipbo_widget as sb

from .helpers import Page, block


@dataclass
class Question:
    """`number` stays through every edit. `answers` says of each text whether it is right."""

    number: int
    hand: int
    prompt: str
    answers: dict
    id: str = ""


@dataclass
class Quiz:
    title: str
    questions: list

    def game(self):
        parts = [f"# {self.title}\n\n"]
        for question in self.questions:
            answers = [f"{'right' if right else 'wrong'}: {text}" for text, right in question.answers.items()]
            lines = [f"id: {question.id}"] * bool(question.id) + [question.prompt, *answers]
            parts += [block("position", f"You hand: {question.hand}"), block("question", *lines)]
        return sb.loads("".join(parts))

    def points_for(self, chosen):
        """Each question's point goes to a first try that is right."""
        return [int(question.answers[chosen[question.number][0]]) for question in self.questions]


def yes_or_no(*rights, title="Quiz"):
    """Questions on one position, with no ids."""
    return Quiz(title, [Question(n, 1, f"Is it {n}?", {"Yes": r, "No": not r}) for n, r in enumerate(rights)])


def random_quiz(stream):
    questions = []
    for number in range(stream.randint(3, 5)):
        texts = stream.choice([["Yes", "No"], ["Yes", "No"], ["3", "4", "5"]])
        right = stream.choice(texts)
        name = stream.choice(["", "", f"q{number}"])
        questions.append(
            Question(number, stream.choice([1, 1, 2]), f"Is it {number}?", {t: t == right for t in texts}, name)
        )
    return Quiz("Quiz", questions)


def corrected(quiz, stream):
    quiz = deepcopy(quiz)
    for question in quiz.questions:
        texts = list(question.answers)
        if stream.random() < 0.4:
            right = stream.choice(texts)
            question.answers = {text: text == right for text in texts}
        if stream.random() < 0.3:
            question.answers[stream.choice(texts)] = True
        if stream.random() < 0.4:
            question.answers = dict(stream.sample(list(question.answers.items()), len(texts)))
    if stream.random() < 0.5:
        stream.shuffle(quiz.questions)
    if stream.random() < 0.5:
        stream.choice(quiz.questions).prompt += " Think."
    if stream.random() < 0.5:
        quiz.title = "A better title"
    return quiz


def random_choices(quiz, stream):
    """Each question's tries, by its number."""
    return {each.number: stream.sample(list(each.answers), stream.randint(1, 2)) for each in quiz.questions}


def answered(quiz, chosen, **options):
    page = Page(quiz.game(), **options)
    for step, question in enumerate(quiz.questions):
        page.table.step = step
        for text in chosen.get(question.number, ()):
            page.table.answer(text)
    page.send("hello")
    page.rest()
    return page

"""What an author is told about a text or a task, in Edit and by `skipbo check`."""

from __future__ import annotations

from ..engine.grammar import Words

WORDS = {
    # Blocks
    "broken-fence": "This does not open a block. Start it at the left margin with three backticks: ```{name}",
    "not-closed": "The block {block} is not closed. End it with a line of {fence}.",
    "code-in-question": "To show code in a question, open and close the question with {fence}.",
    "no-such-block": "There is no block called {block}. Did you mean ```{meant}?",
    "too-long": "The text for one step can have {most} characters at most. Split it.",
    "not-in-note": "A note cannot hold a {kind} block, only exercises and questions.",
    "unreadable-note": "This note could not be read back from a file. {reason}",
    "only-prose": "Only plain prose can stand above the first table. Put a title or a task in its own box.",
    "false-fence": "{line} does not open a block, so learners see it as text. Write ```{name}",
    "stray-task-line": "{line} is outside an exercise or question block, so learners see it as text.",
    "stray-move": "{line} is outside a ```moves block, so it is not played. Learners see it as text.",
    "open-comment": "This “<!--” is shown to learners. To hide a note, end it with “-->”, at the end of a line.",
    "unfinished": "This is not finished, so learners do not see it.",
    # Links, formulas and pictures
    "dead-pointer": "The link {address} points at nothing on the table. Write “#stock” or “#build-A”.",
    "formula-as-typed": "The formula {formula} is shown as it is typed. {reason}",
    "formula-as-text": "This formula is shown as text. Leave no space inside its “$” signs, and no digit outside them.",
    "formula-too-long": "A formula can have {most} characters at most.",
    "formula-macro": "{command} cannot be used. Write the formula out.",
    "formula-broken": "Check that its braces match, and that nothing is missing after a command.",
    "formula-unknown": "The command {command} is not known.",
    "formula-lines": "For several lines, or for “&”, put it between {begin} and {end}.",
    "formula-fraction": "A fraction needs two parts, each in braces.",
    "formula-too-deep": "It has too many braces inside one another.",
    "picture-space": "{picture} is shown as text, for its name has a space. Write (<{name}>).",
    "picture-missing": "The picture {name} is not shown. {reason}",
    "picture-no-folder": "Save the lesson in the picture's folder, and open it with sb.load.",
    "picture-outside": "It is outside the lesson's folder. Put it beside the lesson.",
    "picture-type": "Use a PNG, JPEG, GIF, WebP or SVG file.",
    "picture-no-file": "There is no such file in the lesson's folder.",
    "picture-large": "A picture can have {most} kB at most. Make it smaller.",
    "pictures-large": "A lesson's pictures can have {most} MB in all.",
    "picture-unreadable": "The file cannot be read.",
    "pictures-left": "These pictures did not come along: {names}. Copy them to the lesson's new folder.",
    # Any task
    "bad-id": "{value} cannot be an id. Use up to 60 letters, digits and dashes.",
    "bad-points": "{value} is not a number of points. Write one such as 2.",
    "bad-tries": "{value} is not a number of tries. Write one from 1 to 20.",
    "bad-choose": "{value} cannot follow “choose:”. Write “choose: all”, or leave the line out.",
    "needs-format-3": "“tries:” came with format 3. Write “format: 3” at the top.",
    "key-twice": "A task has one “{label}:” line. Remove one of them.",
    "line-as-text": "A line of this task is shown as text. {reason}",
    "wiki-picture": "Learners see {written} as it is typed. To show the picture, write “![]({name})”.",
    "data-picture": "A picture in a “data:” address is not shown. Save it as a file beside the lesson, and name that.",
    "per-cent-comment": "Learners see the text between “%%” and “%%”. To hide a note, put it between “<!--” and “-->”.",
    "accepts-a-mistake": "This exercise says “Solved!” after {moves}, which holds a clear mistake. {reason}",
    "accepts-all": "Every way through this exercise solves it.",
    "audit-stopped": "This exercise has more than {most} positions, so not every way through it was checked.",
    "solution-is-wrong": "The solution plays {move}, which this lesson marks wrong on the same cards.",
    "same-id": "Another task has the id {id} too, and only their order tells them apart. {advice}",
    "same-task": "Another task asks the same about the same cards, and only their order tells them apart. {advice}",
    "give-ids": "Give each an id of its own, so that learners' work stays with the right one.",
    # Questions
    "asks-nothing": "This question asks nothing. Write the question above its answers.",
    "no-answer": "{line} is not an answer. {advice}",
    "answers-start": "Answers start with “right:” or “wrong:”.",
    "answer-needs-text": "Each answer needs its own text, as in “right: Yes | Why it is right.”",
    "too-few-answers": "A question needs two answers or more, and one must start with “right:”. "
    "To ask for a number, write a line such as “answer: 12” instead.",
    "too-many-ticks": "A question can have {most} answers to tick at most. Split it.",
    "any-one-passes": "Any one right answer passes here. Choose “All right answers must be ticked” in Edit, "
    "or add the line “choose: all”.",
    "all-right": "Every answer is marked as right, so nobody can get this wrong.",
    "takes-number": "A question with an “answer:” line takes a number, and may foresee others with "
    "“wrong: 12 | Why not.”",
    "no-number": "{written} is not a number. Write one such as 1000, 21% or 3/14, with no unit and no comma "
    "between thousands. A margin and a reply may follow: “0.21 ± 0.01 | Why it is so.”",
    "decimal-point": "The point in {written} is a decimal point. Write thousands with none, as in 1250.",
    "needs-margin": "No rounded decimal passes for {written}. To allow one, add a margin: “± 0.005”.",
    "margin-in-points": "{written} passes {low} to {high}. For less room, write the margin without its % sign.",
    "wrong-passes": "{written} is called wrong, but it lies within a right answer, and so it passes.",
    # Exercises
    "reply-twice": "{move} already has a reply. Keep one of them.",
    "graded-twice": "{move} is already called right or wrong. Keep one of the lines.",
    "stray-line": "An exercise cannot hold the line {line}. {advice}",
    "write-above": "Write text for the learner above the block.",
    "empty-line": "Nothing follows the colon. Write something there, or remove the line.",
    "no-goal": "This exercise has no goal. Add a line such as “goal: play stock”.",
    "after-the-end": "This exercise comes after the end of the round. Put it before the last move.",
    "not-settled": "The goal {goal} was not settled within {most} positions. Use fewer wilds, or a nearer goal.",
    "unreachable": "The goal {goal} cannot be reached. {reason} Change the cards or the goal.",
    "against-calls": "No way to it agrees with the moves that are called right or wrong.",
    "right-is-no-way": "{move} is called right, but no solution makes that move. {reason}",
    "misses-goal": "The goal cannot be met with it.",
    "not-in-hand": "There is a reply to {move}, but the hand holds no {card}.",
    "reply-after-solved": "{move} solves this exercise, so its reply follows “Solved!”. "
    "To fail that move, or to praise it, call it wrong or right instead.",
    "partners-share": "The goal {goal} cannot be reached, for partners share piles. {reason}",
    "too-many-ways": "The goal {goal} has too many ways to play to tell whether hidden cards decide it. "
    "Use fewer wilds.",
    "lucky-after": "After {moves}, the goal {goal} is still met, but only by a hidden card: "
    "one that the learner cannot see, under the stock or in the draw pile.",
    "lucky": "The goal {goal} depends on a hidden card: "
    "one that the learner cannot see, under the stock or in the draw pile.",
    "coach-warns": "{move} is called right, but the coach warns: {reason}",
    "coach-approves": "{move} is called wrong, but the coach finds no move that is called right better.",
}
complain = Words("author", WORDS)

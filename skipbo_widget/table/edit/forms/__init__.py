"""An author's forms: one for each thing in the outline."""

from __future__ import annotations

from ....engine.annotations import Block, Prose, Unfinished
from ....engine.game import Node
from ....lessons.tasks import Exercise, Question, TypedNumber
from .exercise import ExerciseForm
from .form import BlockForm, TextForm
from .questions import NumberForm, QuestionForm

FORMS: dict[str, type[BlockForm]] = {form.kind: form for form in (TextForm, QuestionForm, NumberForm, ExerciseForm)}
ADDING = {f"add-{kind}": form for kind, form in FORMS.items()}  # by the command that adds one


def kind_of(block: Block) -> str:
    if isinstance(block, Unfinished):
        return block.kind
    kinds = {Prose: TextForm, Question: QuestionForm, TypedNumber: NumberForm, Exercise: ExerciseForm}
    return next(form.kind for kind, form in kinds.items() if isinstance(block, kind))


def form_of(block: Block, node: Node) -> BlockForm:
    form = FORMS[kind_of(block)]
    return form(node, dict(block.fields) if isinstance(block, Unfinished) else form.fields_of(block, node))


def refitted(block: Block, old: Node, new: Node) -> Block:
    """Return the block for another step. There a task may turn out unfinished, and an unfinished one whole."""
    if isinstance(block, Prose) or kind_of(block) not in FORMS or old.position == new.position:
        return block
    return FORMS[kind_of(block)](new, form_of(block, old).fields).block()

"""`<!-- … -->` in a lesson: an author's note to themselves, or a task that they have not finished."""

from __future__ import annotations

import json
import re
from contextlib import suppress

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from ..engine.annotations import Unfinished

OPEN, CLOSE = "<!--", "-->"
UNFINISHED = f"{OPEN} unfinished "
_UNFINISHED = re.compile(rf"{UNFINISHED}(text|notation|question|number|exercise) (\{{.*\}}) {CLOSE}")


def comments_plugin(parser: MarkdownIt) -> None:
    """A comment on lines of its own is a token, with its lines in `map`. One inside a paragraph leaves nothing."""
    parser.block.ruler.before("fence", "comment", _block, {"alt": ["paragraph", "reference", "blockquote", "list"]})
    parser.inline.ruler.before("autolink", "comment", _inline)


def _end_of(text: str, start: int) -> int:
    """0 where there is none. One that is not closed before the next must not swallow what lies between them."""
    if not text.startswith(OPEN, start):
        return 0
    following = text.find(OPEN, start + len(OPEN))
    close = text.find(CLOSE, start + len(OPEN), len(text) if following < 0 else following)
    return 0 if close < 0 else close + len(CLOSE)


def _block(state: StateBlock, first: int, limit: int, silent: bool) -> bool:
    start = state.bMarks[first] + state.tShift[first]
    if state.is_code_block(first) or not (end := _end_of(state.src, start)):
        return False
    last = first + state.src.count("\n", start, end)
    if last >= limit or state.src[end : state.eMarks[last]].strip():
        return False
    if not silent:
        state.push("comment", "", 0).map = [first, last + 1]
        state.line = last + 1
    return True


def _inline(state: StateInline, silent: bool) -> bool:
    end = _end_of(state.src, state.pos)
    if is_comment := 0 < end <= state.posMax:
        state.pos = end
    return is_comment


def unfinished_text(block: Unfinished) -> str:
    fields = json.dumps(dict(block.fields), ensure_ascii=False).replace("--", r"-\u002d")
    return f"{UNFINISHED}{block.kind} {fields} {CLOSE}"


def read_unfinished(line: str, number: int) -> Unfinished | None:
    """Anything else that looks like one is an ordinary comment."""
    if found := _UNFINISHED.fullmatch(line):
        with suppress(ValueError, RecursionError):
            fields = json.loads(found[2])
            if all(isinstance(text, str) and not re.search("[\0\ud800-\udfff]", text) for text in fields.values()):
                return Unfinished(found[1], tuple(fields.items()), number)
    return None

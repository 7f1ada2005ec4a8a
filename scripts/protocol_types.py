"""Write the front end's types from Python's: `python -m scripts.protocol_types`. A test fails if they are stale."""

from pathlib import Path
from types import NoneType
from typing import Any, Literal, get_args, get_origin, is_typeddict

from skipbo_widget.export import shapes
from skipbo_widget.lessons.tasks import views
from skipbo_widget.page.labels import LABELS
from skipbo_widget.table import protocol
from skipbo_widget.work import items
from skipbo_widget.work.shapes import fields_of, options_of

TARGET = Path(__file__).parent.parent / "skipbo_widget/js/src/protocol.ts"
UNIONS = {
    "TaskView": views.TaskView,
    "Command": protocol.Command,
    "MenuItem": protocol.MenuItem,
    "Item": items.Item,
    "Visit": items.Visit,
}
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", object: "unknown"}


def spelled(shape: Any) -> str:
    origin, parts = get_origin(shape), get_args(shape)
    if origin is None:
        return PLAIN.get(shape) or shape.__name__
    if origin is Literal:
        return " | ".join(f'"{part}"' for part in parts)
    if origin is list:
        return f"Array<{spelled(parts[0])}>"
    if origin is dict:
        return f"Record<string, {spelled(parts[1])}>"
    return " | ".join(map(spelled, options_of(shape)))


def typescript() -> str:
    parts = ["// Written by scripts/protocol_types.py from Python's types."]
    for module in (protocol, views, items, shapes):
        for name, shape in vars(module).items():
            if is_typeddict(shape) and shape.__module__ == module.__name__:
                marks = dict.fromkeys(shape.__optional_keys__, "?")
                kinds = fields_of(shape).items()
                fields = "".join(f"  {field}{marks.get(field, '')}: {spelled(kind)};\n" for field, kind in kinds)
                parts.append(f"export interface {name} {{\n{fields}}}")
    parts += [f"export type {name} = {spelled(shape)};" for name, shape in UNIONS.items()]
    parts.append("export type Label =" + "".join(f'\n  | "{key}"' for key in LABELS.english) + ";")
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    TARGET.write_text(typescript(), "utf-8")

"""Keep the translations in step with the English: `python -m scripts.catalogues [NEW_LANGUAGE]`.

It adds new messages to each .po file, marks changed ones as fuzzy, drops those that are gone, and compiles the .mo.
"""

import io
import pkgutil
import re
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import skipbo_widget
from skipbo_widget.engine.grammar import FORM_MARK, Words
from skipbo_widget.engine.language import DOMAIN, ENGLISH, LOCALES
from skipbo_widget.lessons.catalog import context_of, lesson, lesson_names, reword

# What a translation must keep as it is: a link's address, and an HTML tag.
_KEPT = re.compile(r"\]\([^)]*\)|</?\w+>")


def english() -> list[tuple[str, str]]:
    """Each message's context and text."""
    for module in pkgutil.walk_packages(skipbo_widget.__path__, "skipbo_widget."):
        if not module.name.endswith("__main__"):
            import_module(module.name)
    found = [(f"{name}.{key}", text) for name in sorted(Words.ALL) for key, text in Words.ALL[name].english.items()]
    for name in lesson_names():

        def note(text: str, name: str = name) -> str:
            found.append((context_of(name), text))
            return text

        reword(lesson(name, language=ENGLISH), note)
    return [message for message in dict.fromkeys(found) if message[1]]


def path_of(language: str) -> Path:
    return LOCALES / language / "LC_MESSAGES" / f"{DOMAIN}.po"


def read(language: str) -> Catalog:
    if not path_of(language).exists():
        return Catalog(
            language, project="skipbo-widget", fuzzy=False, header_comment="# Translations for skipbo-widget."
        )
    with path_of(language).open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    write_mo(data := io.BytesIO(), catalogue)
    return data.getvalue()


def faults(catalogue: Catalog, messages: list[tuple[str, str]]) -> Iterator[str]:
    known = {(message.context, message.id): message for message in catalogue if message.id}
    yield from (f"{context}: “{text}” is no longer said." for context, text in known.keys() - set(messages))
    for context, text in messages:
        message = known.get((context, text))
        if message is None or not message.string or message.fuzzy:
            yield f"{context}: “{text}” is not translated."
        elif any(_fixed_parts(context, form) != _fixed_parts(context, text) for form in _forms(message)):
            yield f"{context}: the translation has other slots, links or tags than “{text}”."


def _forms(message: Message) -> list[str]:
    return str(message.string).split(FORM_MARK)


def _fixed_parts(context: str, text: str) -> set[str]:
    """The page fills a label's slots itself, so those cannot have forms."""
    slots = () if context.startswith("lesson.") else (part for part in Formatter().parse(text) if part[1])
    names = {f"{name}:{spec}" if context.startswith("label.") else str(name) for _, name, spec, _ in slots}
    return names | set(_KEPT.findall(text))


def update(language: str, messages: list[tuple[str, str]]) -> Catalog:
    catalogue, template = read(language), Catalog()
    for context, text in messages:
        template.add(text, context=context)
    catalogue.update(template, update_creation_date=False)
    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}  # gettext's checks do not know these templates
    path = path_of(language)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=120, ignore_obsolete=True)
    path.with_suffix(".mo").write_bytes(compiled(catalogue := read(language)))
    return catalogue


if __name__ == "__main__":
    all_messages = english()
    for code in sorted({*(folder.name for folder in LOCALES.glob("*")), *sys.argv[1:]}):
        for fault in faults(update(code, all_messages), all_messages):
            print(code, fault)

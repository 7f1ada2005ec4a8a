"""The items of the ⋯ menu. An activity lists them, and the page draws what it is sent."""

from __future__ import annotations

from .protocol import MenuCommand, MenuItem, PageItem, PageItemName
from .words import say


def command_item(name: str, label: str, detail: str = "", **fields: str | int | bool) -> MenuCommand:
    """Return a button that sends that command. `detail` is a small line under its label."""
    return MenuCommand(kind="command", label=label, detail=detail, command={"do": name, **fields})


def page_items(*names: PageItemName) -> list[MenuItem]:
    """Return items that the page works by itself, such as those that open a panel."""
    return [PageItem(kind="page", name=name) for name in names]


def keeping_items() -> list[MenuItem]:
    """Return the items that every table has near the end of its menu."""
    return page_items("save", "kept", "settings")


def writers_items() -> list[MenuItem]:
    """Return the items that take what is showing into a lesson of one's own."""
    return [command_item("edit", say("start-from"), say("start-from-is"), on=True)]

"""What an eye would notice: things that cover each other, and things that are out of sight."""

from pathlib import Path

_SCRIPT = Path(__file__).with_suffix(".js").read_text("utf-8")


def _check(table, name):
    return table.root.evaluate(f"async host => {{ {_SCRIPT}; await painted(); return {name}(host.shadowRoot) }}")


def overprints(table):
    return _check(table, "overprints")


def out_of_sight(table):
    return _check(table, "outOfSight")


def hidden_from_the_task(table):
    return _check(table, "hiddenFromTheTask")


def cut_short(table):
    return _check(table, "cutShort")


def small_text(table):
    return _check(table, "smallText")


def small_targets(table):
    return _check(table, "smallTargets")

"""The principles of good play. Each is known by its lesson's name, and is a theme of puzzles."""

PRINCIPLES = (
    "bridges",
    "tidy-discards",
    "saving-wilds",
    "blocking",
    "empty-hand",
    "four-short",
    "keep-the-bridge",
    "make-room",
    "spare-cards",
)
# Five of them have a short name too.
THEME_LESSONS = {name: name for name in PRINCIPLES} | {
    "stock": "bridges",
    "hand": "empty-hand",
    "block": "blocking",
    "wilds": "saving-wilds",
    "discard": "tidy-discards",
}

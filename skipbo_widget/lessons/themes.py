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
ABOUT_THE_OPPONENT = ("blocking", "four-short")

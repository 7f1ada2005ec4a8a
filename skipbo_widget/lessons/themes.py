"""The themes of puzzles and of a player's habits, each with the bundled lesson that teaches it."""

THEME_LESSONS = {
    "stock": "bridges",
    "hand": "empty-hand",
    "block": "blocking",
    "wilds": "saving-wilds",
    "discard": "tidy-discards",
}

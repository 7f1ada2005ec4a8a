"""Why work is not being kept. A cause follows the file's name."""

from ..engine.grammar import Words

WORDS = {
    "held": "Your work is not kept yet. Another program is holding “{path}”.",
    "not-kept": "Your work is not being kept. {cause}",
    "refused": "Your work is not being kept. “{path}” {cause}. "
    "It is left as it is. Move it away, or choose another file with keep=.",
    "crowded": "“{path}” is nearly full. Choose Make room, or move the file away to start a new one.",
    "full": "Your work is not being kept. “{path}” is full: a work file holds {size} MB at most. "
    "Choose Make room, or move the file away to start a new one.",
    "copied-to": "All the earlier work is in “{name}”.",
    "too-large": "is too large: a work file holds {size} MB at most",
    "unparsed": "is damaged, or is not a Skip-Bo work file",
    "unparsed-at": "is damaged (line {line}), or is not a Skip-Bo work file",
    "foreign": "is not a Skip-Bo work file",
    "newer": "has format {version}, so it needs a newer skipbo-widget",
    "damaged": "is damaged",
    "damaged-at": "is damaged at {key}",
    "no-file": "is not a file",
    "unreadable": "cannot be read ({cause})",
    "bad-move": "Its move {number}, {move}, cannot be played.",
    "round-missing": "One of its rounds is missing.",
}
say = Words("work", WORDS)

"""Why work is not being kept. A cause follows the file's name."""

from ..engine.grammar import Words

WORDS = {
    "held": "Your work is not kept yet. Another program is holding “{path}”.",
    "not-kept": "Your work is not being kept. {cause}",
    "refused": "Your work is not being kept. “{path}” {cause}. "
    "It is left as it is. Move it away, or choose another file with keep=.",
    "too-large": "is too large: a work file holds {size} MB at most",
    "full": "is full: a work file holds {size} MB at most",
    "unparsed": "is damaged, or is not a Skip-Bo work file",
    "unparsed-at": "is damaged (line {line}), or is not a Skip-Bo work file",
    "foreign": "is not a Skip-Bo work file",
    "newer": "has format {version}, so it needs a newer skipbo-widget",
    "damaged": "is damaged",
    "damaged-at": "is damaged at “{key}”",
    "no-file": "is not a file",
    "unreadable": "cannot be read ({cause})",
}
say = Words("work", WORDS)

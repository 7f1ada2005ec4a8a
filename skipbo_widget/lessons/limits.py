"""Bounds on a lesson file, far above real use. docs/lesson-format.md lists them."""

FORMAT_VERSION = 4

MAX_FILE_BYTES = 5_000_000
MAX_SCENES = 2_000
MAX_NESTING = 100
MAX_TEXT_LENGTH = 50_000  # of one note, or one stretch of prose
MAX_CAPTION_LENGTH = 2_000
MAX_FORMULA_LENGTH = 2_000
MAX_PICTURE_BYTES = 500_000
MAX_PICTURE_BYTES_A_FILE = 5_000_000  # a picture counts each time that it is shown
MAX_CHOICES_TO_TICK = 10  # a recorded page holds a verdict for every way of ticking them
MAX_POSITIONS_AN_EXERCISE = 30_000
MAX_POSITIONS_A_FILE = 300_000

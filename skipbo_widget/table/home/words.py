"""What the map says."""

from ...engine.grammar import Words

WORDS = {
    "course-progress": "{done} of {total} lessons finished",
    "course-progress-one": "{done} of 1 lesson finished",
    "stop-task": "1 task",
    "stop-tasks": "{total} tasks",
    "stop-solved-task": "{solved} of 1 task",
    "stop-solved-tasks": "{solved} of {total} tasks",
    "stop-watch": "Watch",
    "stop-begun": "Begun",
    "stop-watched": "Watched",
    "stop-play": "Against a gentle bot",
    "stop-played": "Played",
}
say = Words("home", WORDS)

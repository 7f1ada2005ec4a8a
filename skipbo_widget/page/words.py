"""What is said where a table cannot run, and before it has been started."""

from ..engine.grammar import Words

WORDS = {
    "picture-lesson": "You were at screen {screen} of {count}.",
    "picture-ended": "You reached the end.",
    "picture-tasks": "Tasks solved: {solved} of {total}.",
    "picture-game": "You were at move {step}.",
    "picture-new": "This is only a picture. To play, run the code above it with Shift+Enter, from the top.",
    "picture-go-on": "This is only a picture. To go on, run the code above it with Shift+Enter, from the top.",
    "needs-scripts": "This table comes to life where scripts are allowed.",
    "cannot-start": "This table could not start. The file may be damaged, or the browser too old.",
    "web-only": "The Skip-Bo table “{title}” is in the web version.",
    "demo-goes-on": "It goes on in the web version.",
    "start-heading": "Learn Skip-Bo",
    "start-how": "Click the grey box below, press **Shift+Enter** or **▶** at the top, and then press **Start**.",
    "start-kept": "Your work is kept. To go on another day, run the grey box again.",
}
say = Words("page", WORDS)

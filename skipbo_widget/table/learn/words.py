"""What Learn says."""

from ...engine.grammar import Words

WORDS = {
    "work-on": "This lesson and its puzzles are about the habit that cost most.",
    "screen-of": "{screen} of {count}",
    "move-number": "Move {step}",
    "lesson-finished": "Lesson finished!",
    "lesson-ended": "That is the end of the lesson",
    "puzzles-finished": "All puzzles solved!",
    "puzzles-ended": "That was the last puzzle",
    "review-finished": "Review finished!",
    "review-ended": "That is the end of the review",
    "watched": "That is the end",
    "lesson-no-tasks": "You have seen every move.",
    "lesson-all": "You solved all {total} tasks.",
    "lesson-both": "You solved both tasks.",
    "lesson-only": "You solved the task.",
    "lesson-some": "You solved {solved} of {total} tasks.",
    "lesson-none": "There is still work to do here: no task is solved yet.",
    "puzzles-no-tasks": "There is no puzzle left.",
    "puzzles-all": "You solved all {total} puzzles.",
    "puzzles-both": "You solved both puzzles.",
    "puzzles-only": "You solved the puzzle.",
    "puzzles-some": "You solved {solved} of {total} puzzles.",
    "puzzles-none": "No puzzle is solved yet.",
    "review-no-tasks": "The coach found no clear mistake.",
    "review-all": "You found a better move in all {total} marked turns.",
    "review-both": "You found a better move in both marked turns.",
    "review-only": "You found a better move in the marked turn.",
    "review-some": "You found a better move in {solved} of {total} marked turns.",
    "review-none": "You have not found a better move yet.",
    "first-try-all": "All at the first try!",
    "first-try-only": "And at the first try!",
    "first-try-one": "You got one at the first try.",
    "first-try-some": "You got {count} at the first try.",
    "next-lesson": "The next lesson is “{title}”.",
    "points-earned": "Points: {points} of {total}.",
    # Demos
    "demo-step": "Press ▶ to go on.",
    "demo-stops": "The demo stops here.",
    "demo-no-edit": "A demo has no Edit. Change its text.",
    # The menu
    "start-again": "Start again",
    "edit": "Edit",
}
say = Words("learn", WORDS)

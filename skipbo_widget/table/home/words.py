"""What the home says."""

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
    "learn": "Learn",
    "play": "Play",
    "practise": "Practise",
    "rules": "Rules",
    "about-greedy": "Plays whatever fits.",
    "about-planner": "Plans its turn.",
    "about-expert": "Plans, and counts the cards.",
    "record": "You have won {won} of {rounds}.",
    "due": "You have {turns:turn} from your own games to try again.",
    "nothing-due": "None of your own mistakes is due today.",
    "none-yet": "A mistake that you make against a bot comes back here the next day, as a puzzle.",
    "reviewing": "The coach is going through {rounds:round}…",
    "setting-up": "Setting up",
    "a-turn": "A turn",
    "questions": "Questions",
    "try-it": "Try it.",
    # Words that say nothing in a search
    "fillers": "a an the i we you my our your me do does did can may is are was be it its to of on in with what if "
    "how when happens allowed ok okay just and or for that this there so at still have has get im u mom "
    "mum dad he she say says",
    "heap-numbers": "numbers",
    "heap-wilds": "wilds",
    "heap-stock": "a stock",
    "heap-starter": "starts",
    "heap-dealer": "deals",
    "heap-hand": "your hand",
    "heap-build": "a building pile",
    "heap-discard": "a discard pile",
}
say = Words("home", WORDS)

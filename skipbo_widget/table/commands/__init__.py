"""What each command of the protocol does, grouped by subject."""

from . import authoring, coaching, composing, keeping, learning, playing, stepping
from .registry import HANDLERS, Request, Told

__all__ = [
    "HANDLERS",
    "Request",
    "Told",
    "authoring",
    "coaching",
    "composing",
    "keeping",
    "learning",
    "playing",
    "stepping",
]

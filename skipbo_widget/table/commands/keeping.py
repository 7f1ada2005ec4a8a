"""Writing work down, going on with it, starting again, forgetting, handing in, and the language."""

from __future__ import annotations

from ...engine.language import languages
from ...engine.typed import quoted
from ...work import handing_in
from ...work.handing_in import MAX_NAME_LENGTH
from .. import learning
from ..errors import RefusedError, UnconfirmedError
from ..playing import missing_bot
from ..protocol import Choose, Press, Rest
from ..words import say
from .registry import Request, Told, handles


@handles("hello", late="obey", by_timer=True)
def hello(request: Request, _: Press) -> str | None:
    room = request.room
    room.greet()
    room.sync()
    return missing_bot(request.session) if room.keeper else None


@handles("rest", late="obey", by_timer=True)
def rest(request: Request, _: Rest) -> None:
    """The page has drawn the last frame, so writing now holds up nobody."""
    request.room.sync()


@handles("resume", late="obey")
def resume(request: Request, command: Choose) -> None:
    request.room.resume(command["name"])


@handles("start-again")
def start_again(request: Request, _: Press) -> None:
    """A game or a draft is put by, and offered again."""
    session = request.session
    if session is request.desk.main and (session.is_game or session.editing):
        request.room.replace_game(None)
    else:
        learning.start_again(session)


@handles("forget", late="obey")
def forget(request: Request, _: Press) -> str:
    if not request.sure:
        raise UnconfirmedError(say("ask-forget"), say("forget"))
    request.room.forget()
    return say("forgotten")


@handles("hand-in", late="obey")
def hand_in(request: Request, command: Choose) -> Told:
    room, name = request.room, " ".join(command["name"].split())[:MAX_NAME_LENGTH]
    if not name:
        raise RefusedError(say("hand-in-no-name"))
    room.sync()
    scope = room.scope()
    if (other := handing_in.earlier_name(scope, room.work) or name).lower() != name.lower() and not request.sure:
        raise UnconfirmedError(say("ask-hand-in", name=other), say("hand-in-anyway"))
    room.work.add("", "", "hand-in", [name])
    text = handing_in.hand_in(scope, room.work, name)
    return say("handed-in"), {"name": f"{name} - {scope['title']}.json", "text": text}


@handles("language", late="obey")
def choose_language(request: Request, command: Choose) -> None:
    if command["name"] not in languages():
        raise RefusedError(say("malformed", message=quoted(command["name"])))
    request.room.speak(command["name"])

"""Reading what a player typed, and handing it to the machine."""

from __future__ import annotations

from collections.abc import Sequence
from operator import eq

from ...errors import Refused
from ...presentation.scene import Answered, Question
from ...text import loosely, one_line, whole_number
from .. import limits
from ..dice import notation, read_faces
from . import menus
from .history import Answer
from .machine import Machine
from .stops import Asking, Offer, Throwing

Given = int | str | Sequence[int]
INTERJECTION = "@"  # not an answer, but lines that a tool runs where the game stands


def question_for(throwing: Throwing, thrown: Sequence[int]) -> Question:
    dice, count = throwing.dice, throwing.dice.missing(thrown)
    if thrown:
        more = f"{count}d{dice.sides} more" if count > 1 else f"another d{dice.sides}"
        prompt = f"throw {more}"
    else:
        prompt = f"throw {count if count > 1 else 'a '}d{dice.sides}{', tens first' if dice.tens else ''}"
    prompt = f"{throwing.label}: {prompt}" if throwing.label else prompt[0].upper() + prompt[1:]
    question = Question("dice", prompt, 1, dice.sides, count)
    question.dice, question.thrown = notation(dice), tuple(thrown)
    return question


def read(m: Machine, given: Given) -> tuple[Answer, Offer | None]:
    """Raises Refused, with the reason, unless the game can take this."""
    stop = m.stop
    if isinstance(stop, list):
        offer = stop[given - 1] if type(given) is int and 0 < given <= len(stop) else None
        offer = offer if offer and offer.enabled else _offer(stop, given)
        return Answer(offer.key, offer.checksums), offer
    text = one_line(
        given if isinstance(given, str) else " ".join(map(str, [given] if isinstance(given, int) else given))
    )
    if isinstance(stop, Asking):
        return Answer(stop.key, _reply(stop.question, text)), None
    if isinstance(stop, Throwing):
        return Answer(stop.key, _faces(stop, m.thrown, read_faces(text))), None
    raise Refused("The game is over.")


def _offer(offers: list[Offer], given: Given) -> Offer:
    number = given if type(given) is int else whole_number(given) if isinstance(given, str) else None
    if number is not None and 1 <= number <= len(offers):
        found = [offers[number - 1]]
    else:
        found = [offer for offer in offers if loosely(offer.label) == loosely(str(given))]
        found = found or [
            o for o in offers if loosely(o.label).rstrip(".") == loosely(str(given)).rstrip(".")
        ]
    for offer in found:
        if offer.enabled:
            return offer
    if found:
        raise Refused(f'"{found[0].label}" is not open to you now.')
    numbers = f"a number from 1 to {len(offers)}" if len(offers) > 1 else "1"
    raise Refused(f"That is not one of the choices. Answer with {numbers}, or with a choice's words.")


def _reply(question: Question, text: str) -> int | str:
    if question.kind == "text":
        if not 0 < len(text) <= limits.ANSWER_LENGTH:
            raise Refused(
                f"Keep it to {limits.ANSWER_LENGTH} characters." if text else "Type an answer first."
            )
        return text
    number, low, high = whole_number(text), question.low, question.high
    if number is None or not (-limits.NUMBER if low is None else low) <= number <= (
        limits.NUMBER if high is None else high
    ):
        span = f"{'' if low is None else f' from {low}'}{'' if high is None else f' up to {high}'}"
        raise Refused(f"Answer with a whole number{span}.")
    return number


def _faces(throwing: Throwing, thrown: tuple[int, ...], faces: Sequence[int] | None) -> tuple[int, ...]:
    dice, count = throwing.dice, throwing.dice.missing(thrown)
    if faces and not all(1 <= face <= dice.sides for face in faces):
        raise Refused(f"A d{dice.sides} shows from 1 to {dice.sides}. Type each face, not the total.")
    if not faces or len(faces) < count or dice.missing([*thrown, *faces]) < 0:
        example = " ".join(str(1 + (2 + n) % dice.sides) for n in range(min(count, 4))) + (
            " …" if count > 4 else ""
        )
        raise Refused(
            f"Type the {f'{count} faces' if count > 1 else 'face'} that you threw, like this: {example}"
        )
    return tuple(faces)


def awaited(m: Machine) -> list[str]:
    """Return the keys of all that the machine would take an answer to."""
    if isinstance(m.stop, list):
        return [offer.key for offer in m.stop if not offer.action]
    return [m.stop.key] if isinstance(m.stop, Asking | Throwing) else []


def recognise(m: Machine, answer: Answer) -> tuple[bool, Offer | None]:
    """Does an answer from the past belong to what the machine now waits for?"""
    stop = m.stop
    if answer.key == INTERJECTION:
        return answer.value in m.program.interjections, None
    if isinstance(stop, list):
        offer = next((offer for offer in stop if offer.key == answer.key and offer.enabled), None)
        same = offer and any(map(eq, offer.checksums.split(), str(answer.value).split()))
        return bool(same), offer
    if not isinstance(stop, Asking | Throwing) or stop.key != answer.key:
        return False, None
    try:
        if isinstance(stop, Asking):
            return _reply(stop.question, str(answer.value)) == answer.value, None
        return isinstance(answer.value, tuple) and (
            not answer.value or bool(_faces(stop, m.thrown, answer.value))
        ), None
    except Refused:
        return False, None


def give(m: Machine, answer: Answer, offer: Offer | None) -> None:
    stop = m.stop
    m.refresh()
    if offer:
        m.events.append(Answered(offer.label))
        m.me = m.state.players[m.frames[-1].seat]
        menus.take(m, offer)
    elif answer.key == INTERJECTION:
        m.thrown = ()
        m.push(str(answer.value), (), m.frames[-1].seat if m.frames else m.state.active, len(m.frames))
    elif isinstance(stop, Asking):
        m.events.append(Answered(str(answer.value)))
        m.frames[-1].locals[stop.slot] = answer.value
        m.frames[-1].pc += 1
    elif isinstance(answer.value, tuple):
        m.thrown += answer.value

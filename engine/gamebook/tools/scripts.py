"""Play scripts: reading them from YAML, and writing them."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..books import yaml_file
from ..books.sources import Book, read_text
from ..books.yaml_file import Node
from ..presentation.scene import Scene
from ..runtime import limits
from ..runtime.dice import read_faces
from ..text import loosely

SCRIPT_KEYS = ("name", "at", "seed", "players", "set", "give", "dice", "picks", "steps", "expect")
ACTIONS = ("choose", "answer", "run", "roll", "undo")
STEP_KEYS = ("dice", *ACTIONS, "result", "expect")
EXPECT_KEYS = (
    *("text", "no_text", "choices", "offered", "not_offered", "chance", "ask"),
    *("stats", "pack", "holds", "page", "turn", "player", "ending"),
    *("reasons", "awards", "foes", "appendices"),
)
_WHOLE_LISTS = ("choices", "awards", "foes", "appendices")  # which may be empty


class Step(NamedTuple):
    node: Node
    dice: tuple[int, ...] | None
    action: str | None
    subject: Node | None
    result: Node | None
    expect: dict[str, Node]


class Script(NamedTuple):
    name: str
    node: Node
    at: str | None
    seed: int
    players: int | list[str] | None
    stats: dict[str, Node]
    items: list[str]
    dice: tuple[int, ...]
    picks: tuple[int, ...]
    steps: list[Step]


def files(book: Book) -> list[str]:
    """Return the paths of a book's scripts: `tests/*.yaml` in its folder, or beside its one file."""
    return sorted(
        os.path.join(folder, name)
        for folder, _, names in os.walk(os.path.join(book.folder, "tests"))
        for name in names
        if name.lower().endswith((".yaml", ".yml")) and not name.startswith((".", "#", "~"))
    )


def read(path: str) -> list[Script]:
    root = yaml_file.parse(path, read_text(path, limits.YAML_BYTES))
    if not root.items():
        raise root.error("this file has no script in it")
    stem = os.path.splitext(os.path.basename(path))[0]
    return [
        script_of(node, stem if root.form == "map" else f"{stem} {n}")
        for n, node in enumerate(root.items(), 1)
    ]


def script_of(node: Node, name: str) -> Script:
    keys = node.keys("a script", SCRIPT_KEYS)
    steps = [_step(step) for step in keys["steps"].items()] if "steps" in keys else []
    if "expect" in keys:
        steps.append(Step(keys["expect"], None, None, None, None, _expectations(keys["expect"])))
    if not steps:
        raise node.error('this script neither does nor expects anything; give it "steps" or "expect"')
    players: int | list[str] | None = None
    if who := keys.get("players"):
        players = (
            [each.text("a name") for each in who.whole().items()]
            if who.form == "list"
            else who.number('"players"')
        )
    return Script(
        keys["name"].text('"name"') if "name" in keys else name,
        node,
        keys["at"].text('"at"') if "at" in keys else None,
        keys["seed"].number('"seed"') if "seed" in keys else 0,
        players,
        {key.text("a key"): value for key, value in keys["set"].pairs('"set"')} if "set" in keys else {},
        [item.text("an item") for item in keys["give"].items()] if "give" in keys else [],
        _dice(keys["dice"]) if "dice" in keys else (),
        _dice(keys["picks"]) if "picks" in keys else (),
        steps,
    )


def flat(node: Node) -> str:
    """Return a value, or a list of values, as it would be typed on the command line."""
    return f"[{', '.join(map(flat, node.items()))}]" if node.form == "list" else node.text("a value")


def _step(node: Node) -> Step:
    if node.form == "text":
        if found := re.match(rf"({'|'.join(STEP_KEYS)}):\S", node.text("a step")):
            raise node.error(f'put a space after "{found[1]}:"')
        return Step(node, None, "choose", node.whole(), None, {})
    keys = node.keys("a step", STEP_KEYS)
    actions = [action for action in ACTIONS if action in keys]
    if len(actions) > 1:
        raise keys[actions[1]].error(
            f'one step cannot both "{actions[0]}" and "{actions[1]}"; start another with -'
        )
    if ("result" in keys) != ("roll" in keys):
        raise node.error('"roll" and "result" go together')
    for name in actions:
        keys[name].text(f'"{name}"')
    expect = _expectations(keys["expect"]) if "expect" in keys else {}
    action = actions[0] if actions else None
    dice = _dice(keys["dice"]) if "dice" in keys else None
    return Step(node, dice, action, keys.get(action or ""), keys.get("result"), expect)


def _expectations(node: Node) -> dict[str, Node]:
    found = node.keys('"expect"', EXPECT_KEYS)
    if not found:
        raise node.error('"expect" has nothing under it; indent what you expect beneath it')
    for key, value in found.items():
        written = value.whole() if key == "ending" else value
        if not (written.value or written.children) and key not in _WHOLE_LISTS:
            raise value.error(f'"{key}" has no value; text with a # in it needs quotes')
        for part in value.items() if key in ("text", "no_text") else ():
            if not loosely(part.text("this")):
                raise part.error(f'"{key}" has a blank phrase, which is in every text; give some words')
    return found


def _dice(node: Node) -> tuple[int, ...]:
    text = " ".join(item.text('"dice"') for item in node.items())
    faces = read_faces(text) if text else []
    if faces is None:
        raise node.error('"dice" should be the faces in the order thrown, as in [3, 4]')
    return tuple(faces)


# Writing


def quoted(text: str) -> str:
    is_plain = re.fullmatch(r"\w[\w ,.'’()!?;+/-]*(?<! )", text) and "," not in text
    return text if is_plain else json.dumps(text, ensure_ascii=False)


def step_for(scene: Scene, given: int | str) -> str:
    """Return the step that repeats an answer: by label, unless that would be unclear."""
    if not isinstance(given, int):
        return f"answer: {quoted(given)}"
    label = scene.choices[given - 1].label
    twins = sum(loosely(choice.label) == loosely(label) for choice in scene.choices if choice.enabled)
    return f"choose: {quoted(label)}" if twins == 1 and label.strip() else f"answer: {given}"


def write(name: str, start: Mapping[str, object], steps: Iterable[str], expect: Sequence[str] = ()) -> str:
    lines = [f"name: {quoted(name)}"]
    lines += [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in start.items() if value]
    if listed := [f"  - {step}" for step in steps]:
        lines += ["steps:", *listed]
    if expect:
        lines += ["expect:", *(f"  {line}" for line in expect)]
    return "\n".join(lines) + "\n"


def standing(scene: Scene) -> list[str]:
    """Return expectations that describe where a game stands."""
    stats = {name: value for name, value in scene.stats.items() if type(value) in (int, bool)}
    lines = [f"ending: {quoted(scene.ending.title)}" if scene.ending else f"page: {quoted(scene.page or '')}"]
    parts = {"stats": stats, "pack": scene.pack, "awards": scene.awards}
    return lines + [
        f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in parts.items() if value
    ]

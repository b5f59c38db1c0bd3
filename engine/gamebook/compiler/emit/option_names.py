"""The names by which a save knows each choice. Released saves hold them, so they must never change."""

from __future__ import annotations

from collections import Counter

from ...runtime.program.instruction_set import Option
from ..check.resolved import Choice
from ..check.sources import checksum
from ..syntax import tree


def name_options(options: list[tuple[Option, Choice]]) -> None:
    """A choice is known by its label; where a routine repeats one, by all of its source too."""
    once: dict[str, int] = {}
    for option, choice in options:
        label = option.key = " ".join(choice.written.source.split())
        if choice.once:  # by label alone, so that it stays spent through more edits
            once[label] = once.get(label, 0) + 1
            option.once = label if once[label] == 1 else f"{label} ({once[label]})"
    if len({option.key for option, _ in options}) < len(options):
        _tell_apart(options)


def _tell_apart(options: list[tuple[Option, Choice]]) -> None:
    labels = Counter(option.key for option, _ in options)
    for option, choice in options:
        if labels[option.key] > 1:
            option.key += f" #{checksum(' '.join(line.text for line in choice.written.line.family()))}"
    twins, seen = Counter(option.key for option, _ in options), Counter[str]()
    for option, _ in options:
        if twins[key := option.key] > 1:
            seen[key] += 1
            option.key += f" {seen[key]}/{twins[key]}"


def commands_checksum(choice: tree.Choice) -> str:
    """A label alone can deceive: any menu may have a "Yes". So a save also notes the prose before a menu,
    and this, what a choice does. If both have changed, it is not the choice that the player took."""
    commands = [choice.line.text.rpartition(choice.source)[2]]
    for child in choice.line.children:
        commands += [line.text for line in child.family() if line.text[0] in "~-→"]
    return checksum(" ".join(commands))

"""What one pass over a book learns, that lets the next say it better. Passes go on until none learns more."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...runtime.values import Value


@dataclass
class Lessons:
    read: set[str] = field(default_factory=set)  # stats, hidden items, visits and boxes that something tests
    initials: set[str] = field(default_factory=set)  # the stats whose first value matters
    values: dict[str, list[Value]] = field(default_factory=dict)  # all that a stat is given, if not numbers
    counted: set[str] = field(default_factory=set)  # items whose number matters
    gained: set[str] = field(default_factory=set)  # items that can be come by
    lost: set[str] = field(default_factory=set)  # items that are ever taken away, other than all at once
    repeated: set[str] = field(default_factory=set)  # items that may be gained while they are held
    needless_boxes: set[str] = field(default_factory=set)  # never looked at once they are ticked
    printed: set[str] = field(default_factory=set)  # the rules whose printed forms are used
    filled: set[str] = field(default_factory=set)  # the boxes that start blank, and are given a number
    riddles: dict[str, list[int]] = field(default_factory=dict)  # the right answers to a question

    def size(self) -> tuple[int, ...]:
        """It only grows."""
        lists = sum(map(len, self.values.values())) + sum(map(len, self.riddles.values()))
        return (lists, *map(len, vars(self).values()))

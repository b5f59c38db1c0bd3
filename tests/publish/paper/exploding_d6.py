"""The appendix "Fights and saves", followed to the letter."""

import re
from dataclasses import dataclass

from gamebook.publish.paper.model import Score
from publish.paper.procedures import on

LEVEL = Score("Level")
FIGURES = re.compile(r".+? +Level (\d+) +(Life|Mob) (\d+)(?: of (\d+))? +Blows (\d+)(?: +Nerve (-?\d+))?")


def sides(reader):
    return 8 if "eight-sided" in reader.chapter("Fights and saves") else 6


def your_die(reader):
    """Return the total and the first roll."""
    size = sides(reader)
    rolls = [reader.die(size)]
    while rolls[-1] >= {6: 6, 8: 7}[size]:
        rolls.append(reader.die(size))
    return sum(rolls), rolls[0]


def save(reader, printed, occasions, outcomes):
    target = int(re.fullmatch(r"Save against (-?\d+)\.", printed[-1])[1])
    return "If you succeed" if your_die(reader)[0] >= target else "If you fail"


def experience(reader, *_):
    if your_die(reader)[0] <= reader.scores[LEVEL]:
        return
    if reader.scores[LEVEL] == 5:
        reader.add("Life", 2)
    else:
        reader.add("Level", 1)
        reader.add("Life", 1)


def count_a_mob(reader, *_):
    reader.margin["mobs"] = reader.margin.get("mobs", 0) + 1
    if reader.margin["mobs"] % 10 == 0:
        experience(reader)


def treasure(reader, printed, occasions, modifier):
    roll = reader.die() + int(modifier or 0)
    if roll > 0:
        dice, plus = [(1, 0), (2, 0), (2, 10), (3, 20)][min((roll - 1) // 2, 3)]
        reader.add("Gold", sum(reader.die() for _ in range(dice)) + plus)


def encounter(reader, printed, occasions, outcomes):
    stealth, temper = re.search(r"Stealth (-?\d+) and Temper (-?\d+)", printed[-1]).groups()
    if reader.die() <= int(stealth):
        return "If you are surprised"
    roll = reader.die() + int(temper)
    return f"If your foe {'leaves' if roll <= 1 else 'will talk' if roll <= 3 else 'attacks'}"


def bonuses(reader, sort):
    notes = (each.about for each in reader.book.sheet.items if reader.items[each.item])
    return [int(found[1]) for note in notes if (found := re.search(rf"{sort}, bonus (-?\d+)", note))]


@dataclass
class Fight:
    reader: object
    occasions: list
    level: int
    is_mob: bool
    life: int
    full: int
    blows: int
    nerve: int
    has_faltered: bool

    def read_the_round(self):
        lines = on(self.reader, self.occasions, "In each round")
        amounts = (re.fullmatch(r"(Add|Take) (\d+) \w+ every attack and defence\.", line) for line in lines)
        self.modifier = sum(int(each[2]) * (1 if each[1] == "Add" else -1) for each in amounts if each)
        self.has_both_hands = "You have only one hand free." not in lines
        self.light = bonuses(self.reader, "One-handed weapon")
        self.heavy = bonuses(self.reader, "Two-handed weapon") if self.has_both_hands else []
        self.is_two_handed = self.heavy and (not self.light or self.reader.margin.get("two hands", True))

    def moves(self):
        self.read_the_round()
        change = f"Change to your {'one' if self.is_two_handed else 'two'}-handed weapon"
        return ["Strike", "Run, and risk a parting blow", *[change] * bool(self.light and self.heavy)]

    def attack(self):
        """Return the outcome, if that ends it."""
        weapon = max(self.heavy if self.is_two_handed else self.light, default=-2)
        total = your_die(self.reader)[0] + self.reader.scores[LEVEL] + weapon + self.modifier
        if total >= max(self.level, 1):
            self.life -= total // max(self.level, 1) if self.is_mob else 1
        if self.life <= 0:
            return "If you slay your foe"
        if self.life < self.full / 2 and not self.has_faltered:
            self.has_faltered = True
            if self.reader.die() + self.nerve <= 3:
                return "If your foe flees"
            self.level -= not self.is_mob
        return None

    def defend(self, blows):
        for _ in range(min(blows, self.life) if self.is_mob else blows):
            self.read_the_round()
            total, first = your_die(self.reader)
            total += max(bonuses(self.reader, "Armour"), default=0) + self.modifier
            if self.has_both_hands and not self.is_two_handed:
                total += max(bonuses(self.reader, "Shield"), default=0)
            if first == 1 or (first != sides(self.reader) and total <= self.level):
                self.reader.add("Life", -1)


def fight(reader, printed, occasions, outcomes):
    level, sort, life, full, blows, nerve = FIGURES.fullmatch(printed[0]).groups()
    numbers = map(int, (life, full or life, blows, nerve or 0))
    it = Fight(reader, occasions, int(level), sort == "Mob", *numbers, has_faltered=False)
    if "Your foe strikes first." in printed:
        it.defend(it.blows)
    while True:
        move, _ = reader.pick(it.moves)
        if move.startswith("Change"):
            reader.margin["two hands"] = "two" in move
        elif move.startswith("Run"):
            it.defend(1)
            return "If you run"
        elif outcome := it.attack():
            return outcome
        else:
            it.defend(it.blows)


PROCEDURES = {
    "fight": fight,
    "encounter": encounter,
    "saving_roll": save,
    "xp_roll": None,
    "after_encounter": None,
    re.compile(r"Roll for experience\."): experience,
    re.compile(r"Count a mob survived\."): count_a_mob,
    re.compile(r"Roll for treasure(?: at ([-+]\d+))?\."): treasure,
}

"""The appendix "Wounds and combat", followed to the letter, and all of the kit's procedures."""

import re
from types import SimpleNamespace

from gamebook.publish.paper.model import Score
from publish.paper import knight
from publish.paper.knight import AT, SUCCEEDS, ability, rating, roll_ability, roll_against
from publish.paper.procedures import on

HIT_POINTS, UNBOUND = Score("Hit points"), Score("Unbound wounds", tally=True)
FISTS = SimpleNamespace(item=None, name="fists", skill="Brawling", extra=-1, guard=6)


def dice(reader, number):
    return sum(reader.die() for _ in range(number))


def is_unconscious(reader):
    return reader.scores[HIT_POINTS] < (ability(reader, "Size") + ability(reader, "Constitution")) / 4


def take_wound(reader, printed, occasions, wound):
    reader.add("Hit points", -int(wound))
    reader.scores[UNBOUND] += int(wound)
    if int(wound) >= ability(reader, "Constitution"):
        reader.codewords.add("Major wound")


def take_blow(reader, printed, occasions, blow, more_armour=0):
    through = max(0, int(blow) - reader.scores[Score("Armour")] - int(more_armour or 0))
    take_wound(reader, [], [], through // 2 if "Weapons are blunted." in printed else through)
    if int(blow) <= ability(reader, "Size") or is_unconscious(reader) or "Knocked down" in reader.codewords:
        return
    seat = "Horsemanship" if "Mounted" in reader.codewords else "Dexterity"
    if roll_ability(reader, seat, 0, occasions) not in SUCCEEDS:
        reader.codewords.discard("Mounted")
        reader.codewords.add("Knocked down")


def bind_wounds(reader, printed, occasions, outcomes):
    if reader.scores[UNBOUND] == 0 or "Major wound" in reader.codewords:
        return "If it does not"
    if helper := re.search(r"First Aid is (\d+)", printed[-1]):
        result, _ = roll_against(reader, int(helper[1]))
    else:
        result = roll_ability(reader, "First Aid", -10, occasions)
    if result in SUCCEEDS:
        reader.add("Hit points", min(reader.scores[UNBOUND], dice(reader, 1 + (result == "critical")) + 3))
    reader.scores[UNBOUND] = 0
    return "If that succeeds" if result in SUCCEEDS else "If it does not"


def weapons(reader):
    form = r"Skill: (.+)\. Extra dice (-?\d+), Guard (\d+), Frailty (\d+)\."
    return [
        SimpleNamespace(
            item=each.item,
            name=each.item.label,
            skill=it[1],
            extra=int(it[2]),
            guard=int(it[3]),
            frailty=int(it[4]),
        )
        for each in reader.book.sheet.items
        if (it := re.search(form, each.about))
    ]


class Combat:
    def __init__(self, reader, printed, occasions):
        self.reader, self.printed, self.occasions = reader, printed, occasions
        figures = re.findall(r"(Yields at|\w+) (\d+)", " ".join(printed))
        self.foe = {name: int(number) for name, number in figures}
        self.rides = any(line.startswith("Your foe is mounted") for line in printed)
        self.has_lance = any(line.endswith("and has a lance.") for line in printed)
        self.is_beast = "Your foe is a beast." in printed
        self.is_down, self.is_disarmed = "Your foe is down." in printed, "Your foe is disarmed." in printed
        self.has_room = "There is room to charge." in printed

    def has(self, codeword):
        return codeword in self.reader.codewords

    def has_yielded(self):
        return self.foe["Health"] <= self.foe["Yields at"]

    def usable(self):
        barred = ["Two-Handed Hafted"] if self.has("Mounted") else []
        barred += [] if self.has("Mounted") and self.has_room else ["Charge"]
        held = [each for each in weapons(self.reader) if self.reader.items[each.item]]
        return [each for each in held if each.skill not in barred] or [FISTS]

    def mine(self, weapon):
        higher = (self.has("Mounted") and not self.rides) or (self.is_down and not self.has("Knocked down"))
        return rating(self.reader, weapon.skill) + 5 * higher

    def theirs(self, weapon):
        value = min(self.foe["Prowess"], self.foe["Horsemanship"]) if self.rides else self.foe["Prowess"]
        by_horse = self.rides and not self.has("Mounted") and weapon.skill != "Spear"
        return (
            value + 5 * (by_horse or (self.has("Knocked down") and not self.is_down)) - 5 * self.is_disarmed
        )

    def damage_dice(self, weapon):
        if weapon.skill == "Charge":
            return 6
        suits = {"Hafted": self.foe["Shield"] > 0, "Spear": self.is_beast}.get(weapon.skill, False)
        return max(
            1, (ability(self.reader, "Size") + ability(self.reader, "Strength")) // 6 + weapon.extra + suits
        )

    def label(self, weapon):
        """Worded as on the screen, with the numbers that the reader has worked out."""
        numbers = f"{self.mine(weapon)} against {self.theirs(weapon)}, {self.damage_dice(weapon)}d6"
        return f"{'Charge' if weapon.skill == 'Charge' else 'Strike'} with your {weapon.name} ({numbers})"

    def exchange(self, weapon, modifier=0, extra_dice=0):
        reader = self.reader
        mine = roll_against(reader, self.mine(weapon) + modifier, self.occasions)
        theirs = roll_against(reader, self.theirs(weapon))
        reader.margin.pop(("edge", weapon.skill), None)
        reader.codewords.discard("Knocked down")
        self.is_down = self.is_disarmed = False
        went = knight.how_it_went(mine, theirs)
        if went in ("win", "tie"):
            blow = dice(reader, self.damage_dice(weapon) + extra_dice + 4 * (mine[0] == "critical"))
            self.wound(blow, self.foe["Shield"] if went == "win" and theirs[0] in SUCCEEDS else 0)
        if went in ("lose", "tie", "are outdone") or (went == "fumble" and theirs[0] in SUCCEEDS):
            self.struck(theirs[0], weapon.guard if went == "are outdone" else 0)
        if weapon.item and (went == "fumble" or (went == "tie" and reader.die() <= weapon.frailty)):
            reader.items[weapon.item] = max(0, reader.items[weapon.item] - 1)
            if went == "fumble" and weapon.skill == "Sword":
                reader.margin["dropped"] = weapon
        if not self.is_beast:
            self.is_disarmed = theirs[0] == "fumble" or (went == "tie" and reader.die() <= 2)
        self.has_room = False

    def wound(self, blow, shield):
        through = max(0, blow - self.foe["Armour"] - shield)
        self.foe["Health"] -= through // 2 if "Weapons are blunted." in self.printed else through
        if blow > self.foe["Size"] and not self.has_yielded():
            result, _ = roll_against(self.reader, self.foe["Horsemanship" if self.rides else "Dexterity"])
            if result not in SUCCEEDS:
                self.rides, self.is_down = False, True

    def struck(self, result, guard):
        number = 6 if self.rides and self.has_lance and self.has_room else self.foe["Damage"]
        blow = dice(self.reader, number + 4 * (result == "critical"))
        take_blow(self.reader, self.printed, self.occasions, blow, guard)

    def take_up_dropped(self):
        if weapon := self.reader.margin.pop("dropped", None):
            self.reader.items[weapon.item] += 1

    def fight(self, ways_out):
        def moves():
            dropped = self.reader.margin.get("dropped")
            snatch = [f"Snatch up your {dropped.name}, unguarded"] if dropped else []
            return [
                *map(self.label, self.usable()),
                *snatch,
                *["Move: dismount"] * self.has("Mounted"),
                *ways_out,
            ]

        while not is_unconscious(self.reader) and not self.has_yielded():
            move, _ = self.reader.pick(moves)
            if move in ways_out:
                return ways_out[move]
            if move == "Move: dismount":
                self.reader.codewords.discard("Mounted")
            elif move.startswith("Snatch"):
                self.take_up_dropped()
                if (result := roll_against(self.reader, self.theirs(FISTS))[0]) in SUCCEEDS:
                    self.struck(result, 0)
                self.reader.codewords.discard("Knocked down")
            else:
                self.exchange(next(each for each in self.usable() if self.label(each) == move))
                on(self.reader, self.occasions, "After the first exchange")
        return "If you are beaten" if is_unconscious(self.reader) else "If you win"


def combat(reader, printed, occasions, outcomes):
    it = Combat(reader, [*printed, "There is room to charge."], occasions)
    reader.codewords.discard("Knocked down")
    ways_out = filter(None, (re.fullmatch(r"If you break off \((.*)\)", each) for each in outcomes))
    outcome = it.fight({each[1]: each[0] for each in ways_out})
    it.take_up_dropped()
    reader.codewords.discard("Knocked down")
    return outcome


def one_exchange(reader, printed, occasions, name, modifier):
    it = Combat(reader, printed, occasions)
    extra = re.search(r"Your extra dice of damage: (-?\d+)", " ".join(printed))
    weapon = next(each for each in [*weapons(reader), FISTS] if each.name == name)
    it.exchange(weapon, int(modifier or 0), int(extra[1]) if extra else 0)


PROCEDURES = {
    "test": knight.a_test,
    "test_ability": knight.a_test,
    "d20_print_contest": knight.contest,
    "acts_on": knight.dilemma,
    "invoke": knight.call_on,
    "bind_wounds": bind_wounds,
    "combat": combat,
    **dict.fromkeys(("opposed", "beats", "situation", "situation_over", "pass_days", "inspire")),
    **dict.fromkeys(("take_blow", "take_wound", "exchange_blows")),
    "Call on a passion that is at stake": knight.passions_open,
    re.compile(r"A new scene begins\."): knight.new_scene,
    re.compile(r"(At stake|Likely to help): (.*)\."): knight.note_list,
    re.compile(r"The scene ends\."): knight.end_scene,
    re.compile(r"Days pass: (\d+)\."): knight.days_pass,
    re.compile(r"You are inspired: \+(\d+)\."): knight.inspire,
    re.compile(r"Take a wound of (\d+)\."): take_wound,
    re.compile(r"Take a blow of (\d+)(?:, with (\d+) more Armour)?\."): take_blow,
    re.compile(rf"Fight one exchange with your (.+?){AT}\."): one_exchange,
}

"""The kits' printed rules, as a reader would learn them from each kit's appendix.

Each is given the lines printed in the section, its occasions and its outcomes, and returns an outcome.
"""

import re
from dataclasses import dataclass

from gamebook.publish.paper.model import Score

SKILL, STAMINA, LUCK = Score("Skill"), Score("Stamina"), Score("Luck")
FIGURES = re.compile(r"(.+?) +Skill (-?\d+) +Stamina (\d+)(?: +Damage (\d+))?")


def is_lucky(reader):
    lucky = reader.die() + reader.die() <= reader.scores[LUCK]
    reader.add("Luck", -1)
    return lucky


def luck(reader, printed, occasions, outcomes):
    assert printed == ["Test your Luck."]
    return "If you are lucky" if is_lucky(reader) else "If you are unlucky"


@dataclass(eq=False)
class Foe:
    name: str
    skill: int
    stamina: int
    damage: int


def on(reader, occasions, *wordings):
    """Follow what is printed for an occasion, and return the lines that it has for the fight."""
    for each in occasions:
        if each.occasion.lower().replace(" the ", " ") in [w.lower().replace(" the ", " ") for w in wordings]:
            reader.aside(each.steps)
    lines, reader.printed = reader.printed, []
    return lines


def fight(reader, printed, occasions, outcomes):
    figures = filter(None, map(FIGURES.fullmatch, printed))
    foes = [Foe(each[1], int(each[2]), int(each[3]), int(each[4] or 2)) for each in figures]
    assert ("Fight them all at once." in printed) == (len(foes) > 1)
    struck, wounds, rounds = None, 0, 0
    while foes:
        offered = {"Attack": foes[0]} if len(foes) == 1 else {}
        moves = [*offered] or [f"Attack {foe.name.lower()} (Stamina {foe.stamina})" for foe in foes]
        attacks = list(moves)
        if reader.scores[LUCK] >= 2:
            moves += ["Use Luck to press your blow"] * bool(struck) + ["Use Luck to soften the wound"] * bool(
                wounds
            )
        if "If you Escape" in outcomes and reader.scores[STAMINA] > 2:
            moves.append("Escape (-2 Stamina)")
        move, nth = reader.decide(moves)
        if move.startswith("Escape"):
            reader.add("Stamina", -2)
            return "If you Escape"
        if "press" in move:
            struck.stamina += -2 if is_lucky(reader) else 1
            struck = None
        elif "soften" in move:
            wounds -= 1
            reader.add("Stamina", 1 if is_lucky(reader) else -1)
        else:
            rounds += 1
            target = [foe for foe, attack in zip(foes, attacks, strict=True) if attack == move][nth]
            struck, wounds = one_round(reader, occasions, foes, target, rounds)
        foes = [foe for foe in foes if foe.stamina > 0]
    return "If you win"


def one_round(reader, occasions, foes, target, number):
    total = reader.die() + reader.die() + reader.scores[SKILL]
    for line in on(reader, occasions, "In each round", f"In each round that you attack {target.name}"):
        verb, amount = re.fullmatch(r"(Add|Take) (\d+) (?:to|from) your total\.", line).groups()
        total += int(amount) if verb == "Add" else -int(amount)
    totals = {foe: reader.die() + reader.die() + foe.skill for foe in foes}
    if total > totals[target]:
        target.stamina -= 2
    strikers = [foe for foe in foes if totals[foe] > total]
    harm, wounds = sum(foe.damage for foe in strikers), sum(foe.damage > 0 for foe in strikers)
    while harm - wounds < reader.scores[STAMINA] <= harm and reader.scores[LUCK] >= 2:
        harm += -1 if is_lucky(reader) else 1
        wounds -= 1
    reader.add("Stamina", -harm)
    for foe in strikers:
        on(reader, occasions, f"Each time {foe.name} wounds you")
    reader.described["the number of the round"] = number
    for foe in foes:
        if foe.stamina > 0:
            on(reader, occasions, f"After each round that leaves {foe.name} standing")
    return target if total > totals[target] and target.stamina > 0 else None, wounds


SKILL_AND_STAMINA = {"test_luck": luck, "fight_together": fight}


def combats(reader, printed, occasions, outcomes):
    """Arms and Magic."""
    attribute, strength, vitae = re.fullmatch(r".+? +(Arms|Magic) (\d+) +Vitae (\d+)", printed[0]).groups()
    wounds, moves = 0, ["Attack"]
    while wounds < int(vitae):
        if reader.decide(moves)[0] == "Break off":
            return "If you break off between combats"
        total = reader.die() + reader.scores[Score(attribute)]
        total += sum(int(line.split()[1]) for line in on(reader, occasions, "In each combat"))
        theirs = reader.die() + int(strength)
        wounds += total > theirs
        reader.add("Wounds", int(total < theirs))
        moves = ["Fight on", *["Break off"] * ("If you break off between combats" in outcomes)]
    return "If you win"


ARMS_AND_MAGIC = {"fight": combats}

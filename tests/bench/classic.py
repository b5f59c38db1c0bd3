"""A generated gamebook of the classic sort, and how the solver fares on it.

400 numbered sections lead mostly onward, some back. There are three stats, eight items that are each
found in one place and wanted in several, twenty fights in which Luck can be spent, traps and meals.
"""

import json
import random

from processes import GAMEBOOK, run, verdict

RULES = """
stat skill "Skill" = d6 + 6
stat stamina "Stamina" = 2d6 + 12 in 0..initial(stamina)
stat luck "Luck" = d6 + 6 in 0..

kind monster:
    skill = 6
    stamina = 6

when stamina == 0:
    ~ end lose "Slain"

rule lucky():
    ~ let passed_test = 2d6 <= luck
    ~ luck -= 1
    ~ return passed_test

rule fight(foe):
    ~ while foe.stamina > 0:
        ~ let lead = 2d6 + skill - (2d6 + foe.skill)
        ~ if lead > 0:
            You wound the {foe}.
            ~ foe.stamina -= 2
        ~ elif lead < 0:
            The {foe} wounds you.
            * Take the blow
                ~ stamina -= 2
            * [if luck > 5] Trust to luck
                ~ stamina -= 1 if lucky() else 3
"""


def book(sections=400, items=8, fights=20, seed=1):
    rng = random.Random(seed)
    places = rng.sample(range(2, sections - 10), items + fights)
    found_at = {place: f"item{n}" for n, place in enumerate(places[:items])}
    lines = [RULES, *(f'item item{n} "Item {n}"' for n in range(items))]
    for place in places[items:]:
        lines += [
            f"monster foe{place}:",
            f"    skill = {rng.randint(6, 10)}",
            f"    stamina = {rng.randint(4, 12)}",
        ]
    for n in range(1, sections):
        lines += [f"page {n}:", f"    You reach section {n}."]
        if n in found_at:
            lines.append(f"    ~ if not has {found_at[n]}: ~ gain {found_at[n]}")
        elif n in places:
            lines.append(f"    ~ fight(new foe{n})")
        elif (roll := rng.random()) < 0.2:
            lines.append(
                f"    ~ if not lucky(): ~ stamina -= {rng.randint(1, 4)}"
                if roll < 0.08
                else "    ~ stamina -= d3"
            )
        elif roll < 0.26:
            lines.append("    ~ stamina += 2" if roll < 0.24 else "    ~ luck = min(luck + 1, initial(luck))")

        def onward(most, n=n):
            """No way skips a fight by more than one section, so that fights are met."""
            return min(
                n + rng.randint(1, most), sections, *(p + rng.randint(0, 1) for p in places[items:] if p > n)
            )

        lines += [f"    * Go left -> {n + 1}", f"    * Go right -> {onward(6)}"]
        if (earlier := [item for place, item in found_at.items() if place < n]) and rng.random() < 0.12:
            lines.append(f"    * [if has {rng.choice(earlier)}] Use what you found -> {onward(15)}")
        if n > 4 and rng.random() < 0.03:
            lines.append(f"    * Turn back -> {n - rng.randint(1, 3)}")
    lines += [f"page {sections}:", '    ~ end win "Through"']
    return "\n".join(lines) + "\n"


def measure(work):
    path = work / "classic.book"
    path.write_text(book())
    stats = ["--set=skill=9", "--set=stamina=19", "--set=luck=9"]
    result = run(GAMEBOOK, "solve", path, "--json", *stats, GAMEBOOK_HOME=work / "home")
    report = json.loads(result.output)
    speed = f"{report['states'] / result.seconds:,.0f} states a second"
    holds = report["exact"] and result.seconds < 120 and result.megabytes < 2_000
    print(f"Solving 400 sections: best play {report['lower']:.4%}, {report['states']:,} states")
    print(f"    {result.seconds:.1f} s, {speed}, {result.megabytes:.0f} MB: {verdict(holds)}")

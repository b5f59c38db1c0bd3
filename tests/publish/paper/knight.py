"""The appendices "Tests and contests" and "Traits and passions", followed to the letter."""

import re
from functools import cache

from gamebook.publish.paper.model import BLANK, Score
from publish.paper.procedures import on

MELANCHOLY, TODAY = Score("Melancholy days", tally=True), Score("Today", tally=True)
AT = r"(?: at ([-+]\d+))?"
SUCCEEDS = ("critical", "success")


def names(listed):
    return re.split(", | and ", listed)


@cache
def look_up(pattern, chapter):
    return re.findall(pattern, chapter, re.MULTILINE)


def listed(reader, heading):
    return names(look_up(rf"^{heading}: (.*)\.$", reader.chapter("Tests and contests"))[0])


def traits(reader):
    """The opposite of each, and what it helps."""
    lines = look_up(r"^(.+): opposite (.+?)(?:; helps (.+))?$", reader.chapter("Traits and passions"))
    return {trait: (opposite, helps) for trait, opposite, helps in lines}


def ability(reader, name):
    if (written := reader.written(Score(name))) != BLANK:
        return written
    if name in traits(reader):
        opposite = reader.written(Score(traits(reader)[name][0]))
        return 10 if opposite == BLANK else max(0, 20 - opposite)
    if name in listed(reader, "Attributes"):
        return 12
    return 5 if name in listed(reader, "Weapon skills") + listed(reader, "Other skills") else 0


def rating(reader, name):
    value = ability(reader, name)
    if "Mounted" in reader.codewords and name in listed(reader, "Weapon skills"):
        value = min(value, ability(reader, "Horsemanship"))
    value += reader.margin.get("inspired", {}).get(name, 0)
    if reader.scores[MELANCHOLY] > 0 and name not in listed(reader, "Attributes"):
        value -= 5
    return value + reader.margin.get(("edge", name), 0)


def used_rating(reader, name):
    value = rating(reader, name)
    reader.margin.pop(("edge", name), None)
    return value


def roll_against(reader, number, occasions=()):
    """Return the result, and what the roll counts as in a contest."""
    die = reader.die(20)
    if number >= 20:
        die += number - 20
        result = "critical" if die >= 20 else "success"
    elif die == 20:
        result = "fumble"
    else:
        result = "critical" if die == number else "success" if die < number else "failure"
    on(reader, occasions, f"Each time that your own roll in this is a {result}")
    return result, 20 if result == "critical" else die


def roll_ability(reader, name, modifier=0, occasions=()):
    return roll_against(reader, used_rating(reader, name) + int(modifier or 0), occasions)[0]


def how_it_went(mine, theirs):
    if mine[0] == "fumble":
        return "fumble"
    if mine[0] == "failure":
        return "lose" if theirs[0] in SUCCEEDS else "both fail"
    if theirs[0] not in SUCCEEDS or mine[1] > theirs[1]:
        return "win"
    return "tie" if mine[1] == theirs[1] else "are outdone"


def a_test(reader, printed, occasions, outcomes):
    if found := re.fullmatch(r"Test against (-?\d+)\.", printed[-1]):
        return f"On a {roll_against(reader, int(found[1]))[0]}"
    return f"On a {roll_ability(reader, *re.fullmatch(rf'Test (.+?){AT}[.]', printed[-1]).groups())}"


def contest(reader, printed, occasions, outcomes):
    form = rf"Contest: (?:(-?\d+)|your (.+?){AT}) against .*, (-?\d+)\."
    number, name, modifier, rival = re.fullmatch(form, printed[-1]).groups()
    value = int(number) if number else used_rating(reader, name) + int(modifier or 0)
    return f"If you {how_it_went(roll_against(reader, value, occasions), roll_against(reader, int(rival)))}"


def dilemma(reader, printed, occasions, outcomes):
    lines = "\n".join(printed[printed.index("You face a dilemma.") + 1 :]).splitlines()
    found = [re.fullmatch(rf"(.+?){AT}: (.*)", line).groups() for line in lines]
    sides = {trait: (int(modifier or 0), deed) for trait, modifier, deed in found}

    def choose(label):
        labels = lambda: [label(trait, *sides[trait]) for trait in sides]  # noqa: E731
        chosen, _ = reader.pick(labels)
        return list(sides)[labels().index(chosen)]

    famous = [trait for trait in sides if ability(reader, trait) >= 16]
    first = famous[0] if famous else choose(lambda t, m, deed: f"{deed} ({t} {rating(reader, t) + m})")
    for trait in (first, traits(reader)[first][0]):
        opposite, helps = traits(reader)[trait]
        result = roll_ability(reader, trait, sides[trait][0], occasions)
        if result in ("critical", "fumble"):
            reader.margin["edge", helps] = 5 if result == "critical" else -5
            on(reader, occasions, "If a critical or a fumble settles it")
        if result != "failure":
            return f"If you are {opposite if result == 'fumble' else trait}"
    return f"If you are {choose(lambda trait, modifier, deed: deed)}"


def end_scene(reader, *_):
    reader.margin.pop("inspired", None)
    reader.codewords.discard("Stirred heart")
    if reader.margin.pop("melancholy is due", False):
        reader.scores[MELANCHOLY] = reader.die() + 5
        reader.add("Glory", 25)


def new_scene(reader, *_):
    end_scene(reader)
    reader.margin.update({"At stake": [], "Likely to help": []})


def note_list(reader, printed, occasions, heading, things):
    reader.margin[heading] = names(things)


def days_pass(reader, printed, occasions, days):
    end_scene(reader)
    reader.scores[MELANCHOLY] = max(0, reader.scores[MELANCHOLY] - int(days))


def passions_open(reader):
    """Worded as on the screen, with the rating that the reader has worked out."""
    if "inspired" in reader.margin or "melancholy is due" in reader.margin:
        return []
    return [
        f"Call on {name} ({rating(reader, name)}"
        + ("; to fail is melancholy or madness)" if 16 <= value <= 19 and rating(reader, name) < 20 else ")")
        for name in reader.margin["At stake"]
        if (value := reader.written(Score(name))) != BLANK
        and reader.margin.get(("called on", name)) != reader.scores[TODAY]
    ]


def inspire(reader, printed, occasions, bonus):
    # Until another is chosen, the screen shows the new bonus on whatever had the old one.
    reader.margin["inspired"] = dict.fromkeys(reader.margin.get("inspired", ()), int(bonus))

    def choose(abilities, *others):
        label, _ = reader.pick(lambda: [*(f"{name} ({rating(reader, name)})" for name in abilities), *others])
        return None if label in others else label.rpartition(" (")[0]

    likely = reader.margin.get("Likely to help")
    everything = [*listed(reader, "Weapon skills"), *listed(reader, "Other skills"), *traits(reader)]
    reader.margin["inspired"] = {
        (likely and choose(likely, "Something else")) or choose(everything): int(bonus)
    }


def call_on(reader, printed, occasions, outcomes):
    was_chosen = printed[-1] == "Call on the passion that you chose."
    line = reader.margin["chosen"].rpartition(" (")[0] + "." if was_chosen else printed[-1]
    name, modifier = re.fullmatch(rf"Call on (.+?){AT}\.", line).groups()
    value = ability(reader, name)
    reader.margin["called on", name] = reader.scores[TODAY]
    effect = {
        "critical": "inspired" if value <= 15 else "impassioned",
        "success": "inspired" if value <= 19 else "impassioned",
        "failure": "unmoved" if value <= 15 else "melancholy" if value <= 19 else "inspired",
        "fumble": "melancholy" if value <= 15 else "mad",
    }[roll_ability(reader, name, modifier, occasions)]
    if effect in ("inspired", "impassioned"):
        inspire(reader, [], [], 5 if effect == "inspired" else 10)
    elif effect == "melancholy":
        reader.add(name, -1)
        reader.margin["melancholy is due"] = True
    elif effect == "mad":
        reader.add(name, -1)
        reader.add("Glory", 100)
        end_scene(reader)
        reader.described["the number that you rolled"] = reader.die() + (10 if value >= 20 else 5)
        on(reader, occasions, "If you run mad")
    return "" if was_chosen else "If you have been mad" if effect == "mad" else f"If you are {effect}"

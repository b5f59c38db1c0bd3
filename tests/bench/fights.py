"""The whole `odds` command, on a fight of each kit with one foe and with two."""

import json

from processes import GAMEBOOK, run, verdict

FOES = {
    "skill_and_stamina": "enemy rat:\n skill = 7\n stamina = 6\nenemy ogre:\n skill = 8\n stamina = 8",
    "arms_and_magic": "monster troll:\n arms = 4\n vitae = 3\nmonster wisp\nreplace stat vitae = 5",
    "exploding_d6": "weapon sword\nminions rats:\n level = 2\n life = 6\n"
    "monster troll:\n level = 4\n life = 3",
    "opposed_d20": "combatant bandit\n"
    "combatant rider:\n prowess = 11\n hide = 8\n shield = 6\n on_horse = true",
}
ADVENTURER = "--set=skill=9 --set=stamina=18 --set=luck=9"
KNIGHT = "--set=sword_skill=15 --give=knights_sword"
MOUNTED = f"{KNIGHT} --set=charge_skill=13 --set=horsemanship=14 --set=mounted=true --give=knights_lance"
BANDIT = "combat(new bandit) == foe_beaten"
FIGHTS = [  # the kit, the number of foes, the expression and the options
    ("skill_and_stamina", 1, "fight(ogre)", ADVENTURER),
    ("skill_and_stamina", 2, "fight([rat, ogre])", ADVENTURER),
    ("skill_and_stamina", 2, "fight_together([rat, ogre])", ADVENTURER),
    ("arms_and_magic", 1, "fight(new troll)", ""),
    ("arms_and_magic", 2, "fight(new troll) and fight(new wisp)", ""),
    ("exploding_d6", 1, "fight(new troll) == slain", "--give=sword"),
    ("exploding_d6", 2, "fight(new rats) == slain and fight(new troll) == slain", "--give=sword"),
    ("opposed_d20", 1, BANDIT, KNIGHT),
    ("opposed_d20", 2, f"{BANDIT} and {BANDIT}", KNIGHT),
    ("opposed_d20", 1, "combat(new rider) == foe_beaten", MOUNTED),
]
MOST_SECONDS = {1: 2, 2: 20}


def measure(work):
    print(f"Starting, and the odds of 2d6: {run(GAMEBOOK, 'odds', '2d6').cpu_seconds:.1f} s of CPU")
    for kit, foes, expression, options in FIGHTS:
        path = work / f"{kit}_fight.book"
        path.write_text(f"use {kit}\n{FOES[kit]}\npage start:\n ~ end draw\n")
        result = run(
            GAMEBOOK, "odds", path, expression, "--json", *options.split(), GAMEBOOK_HOME=work / "home"
        )
        report = json.loads(result.output)
        is_exact = report["best_play"] and report["precision"] != "estimate"
        holds = is_exact and result.cpu_seconds < MOST_SECONDS[foes]
        print(f"{kit}, {expression}: {'exact' if is_exact else 'not exact for both ways of playing'}")
        print(f"    {result.cpu_seconds:.1f} s of CPU, {result.megabytes:.0f} MB: {verdict(holds)}")

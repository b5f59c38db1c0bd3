"""Making again, with other dice or other answers, the moves that came to a shut guard."""

from __future__ import annotations

from .journey import Journey
from .runner import Runner, shifted
from .scout import Goal, Visit
from .walker import HIGHEST, LOWEST, Node, Trail

_FURTHEST = 18  # moves before the guard


def try_again(runner: Runner, goal: Goal) -> None:
    random, scout = runner.random, runner.scout
    for attempt in range(4):
        gap, visit = goal.visits[0] if attempt < 2 or random.random() < 0.5 else random.choice(goal.visits)
        draws, is_fresh = visit.trail.move.draws[: visit.drawn], visit is not goal.retried
        scout.seek(goal.site)
        scout.loud |= visit.loud
        if not gap:  # a choice that was open, and not taken
            after = runner.repeat(visit, visit.trail.move.draws)
        elif goal.calls and (attempt == 2 or (attempt == 3 and goal.spent)):
            after = _with_luck(runner, goal, visit)
        elif attempt < 2 and is_fresh and visit.shortfall and draws:
            by = visit.shortfall if attempt else -visit.shortfall
            after = runner.repeat(visit, [*draws[:-1], shifted(draws[-1], by)])
        elif attempt < 2 and is_fresh and draws:
            after = runner.repeat(
                visit, [*draws[:-1], draws[-1]._replace(faces=HIGHEST if attempt else LOWEST)]
            )
        elif draws and (goal.spent < 10 or random.random() < 0.7):
            after = runner.repeat(visit, runner.altered(draws, visit.shortfall))
        elif not goal.spent:
            return
        else:
            after = _from_earlier(runner, goal, visit)
        if attempt == 1:
            goal.retried = visit
        if after and (scout.news or not goal.visits[0][0]):
            runner.roam(after, 3 if scout.news else 1)
        if goal.spot not in scout.goals:
            return


def _with_luck(runner: Runner, goal: Goal, visit: Visit) -> Node | None:
    """Play again the rule whose result the guard tests, with the dice that favour the other result."""
    scout, random, habits = runner.scout, runner.random, runner.habits()
    rules, wanted = random.choice(goal.calls)
    first = visit.trail
    while first.before and any(name == rules[0] for name, _ in first.place[1]):
        if not any(name == rules[0] for name, _ in first.before.place[1]) and random.random() < 0.6:
            break
        first = first.before
    node = scout.node_before(visit.origin, first, habits)
    luck = scout.fortune.luck(rules[random.choice((0, 0, 1)) :], wanted)
    habits.favour(luck)
    habits.straying, habits.likes_the_first = random.choice((0, 0.1, 0.3)), random.random() < 0.6
    scout.seek(goal.site)
    if node and not any(name == rules[0] for name, _ in node.place[1]):
        draws = first.move.draws[: visit.drawn if first is visit.trail else None]
        decisive = next((at for at, draw in enumerate(draws) if draw.site[1] in rules[1:]), len(draws))
        kept = [draw for at, draw in enumerate(draws) if at < decisive or draw.site not in luck]
        node = runner.move(node, habits, (first.move.name, first.move.given), kept)
    for _ in range(_FURTHEST):
        if not (node and scout.sought and any(name == rules[0] for name, _ in node.place[1])):
            break
        node = runner.move(node, habits)
    return node


def _from_earlier(runner: Runner, goal: Goal, visit: Visit) -> Node | None:
    """Change one of the last moves, for choice a roll in a routine that sets what the guard reads."""
    random, scout = runner.random, runner.scout
    setters = scout.code.setters(goal.names)
    trails: list[Trail] = [visit.trail]
    while (before := trails[-1].before) and len(trails) < _FURTHEST:
        trails.append(before)
    suspects = [
        (age, at)
        for age, trail in enumerate(trails)
        for at, draw in enumerate(trail.move.draws[: None if age else visit.drawn])
        if draw.site[1] in setters or draw.site[0].partition(" ~ ")[0] in setters
    ]
    if suspects and random.random() < 0.7:
        age, at = random.choices(suspects, [1 / (1 + age) for age, _ in suspects])[0]
        draws = trails[age].move.draws.copy()
        draws[at] = draws[at]._replace(faces=())
    else:
        age = int(random.random() ** 2 * min(6, len(trails)))
        draws = runner.altered(trails[age].move.draws) if age and random.random() < 0.6 else []
    node, habits = scout.node_before(visit.origin, trails[age], runner.habits()), runner.habits()
    if node is None:
        return None
    move = trails[age].move
    scout.seek(goal.site if not age else None)
    after = runner.move(node, habits, (move.name, move.given) if draws else None, draws)
    if after is None or scout.news or (not age and scout.sought is None):
        return after
    scout.seek(goal.site)
    journey = Journey(runner, visit.trail, lambda _: scout.sought is None, moves=age + 4)
    return journey.replay(after, trails[: max(age, 1)][::-1])

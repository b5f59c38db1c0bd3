"""Warning of a `--set` outside a stat's range, for the tools that weigh every start and play no one game."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from ..errors import Fault
from ..runtime.machine import presets, turns
from ..runtime.machine.machine import Machine
from ..runtime.machine.opening import opening_state
from ..runtime.program.program import Program

_STARTS = 40  # to try, where a range depends on other values, which may be rolled


def warnings(program: Program, settings: Iterable[Mapping[str, str]], items: Sequence[str]) -> list[str]:
    found = (said for stats in settings for said in _warnings(program, presets.read(program, stats, items)))
    return [f"warning: {said}" for said in dict.fromkeys(found)]


def _warnings(program: Program, given: presets.Presets) -> Iterator[str]:
    if not given.variables:
        return
    states = []
    for seed in range(_STARTS if any(v.name in given.variables for v in program.with_moving_range) else 1):
        m = Machine(program, opening_state(program, None), seed)
        m.presets = given
        turns.push_opening(m, None)
        with suppress(Fault):  # the tool itself reports that
            m.run()
            states.append(m.state)
    for name, value in given.variables.items():
        alone = presets.Presets({name: value})
        said = {tuple(presets.out_of_range(program, alone, state)) for state in states}
        if len(said) > 1:
            yield f'{value} is outside the range of "{name}" after some starting rolls.'
        elif said:
            yield from said.pop()

"""The compiler's lists, as the typed instruction set."""

from __future__ import annotations

from typing import Any

from ..runtime.program import instruction_set as c
from ..runtime.program import outline as o

Data = Any
record = tuple.__new__
_NAMED = ("word", "words", "page", "thing", "things", "kind")


def is_constant(data: Data) -> bool:
    if type(data) is not list:
        return True
    return data[0] in _NAMED or (data[0] == "list" and all(map(is_constant, data[1:])))


def expression(d: Data) -> Data:
    if type(d) is not list:
        return d
    simple: Data = {"word": c.NamedWord, "words": c.AllWords, "page": c.NamedPage, "thing": c.NamedThing}
    simple |= {"things": c.AllThings, "kind": c.NamedKind, "local": c.GetLocal, "stat": c.GetStat}
    simple |= {"var": c.GetVar, "initial": c.GetInitial, "field": c.GetField, "between": c.Between}
    simple |= {"and": c.And, "or": c.Or, "not": c.Not, "if": c.Conditional, "each": c.Comprehension}
    head, parts = d[0], [expression(part) for part in d[1:]]
    if head in simple:
        return simple[head](*parts)
    if head == "list":
        return c.ConstantList(parts) if is_constant(d) else c.MakeList(parts)
    if head == "text":
        return c.JoinText(parts)
    named: Data = {"vary": c.Vary, "fn": c.BuiltIn, "pure": c.PureCall}
    if head in named:
        return named[head](parts[0], parts[1:])
    return c.Holds(parts[1]) if d[:2] == ["has", ["fn", "me"]] else c.Binary(head, parts[0], parts[1])


def _prose(runs: Data) -> Data:
    if len(runs) != 1 or runs[0][0]:
        return c.StyledText([c.Run(style, expression(text)) for style, text in runs])
    return expression(runs[0][1])


def _option(d: Data) -> c.Option:
    shown, needs, each = (expression(d.get(k, v)) for k, v in (("if", True), ("needs", True), ("for", None)))
    cost, signs = len(str(d)) // 10 if "for" in d else 0, d["signs"].split()
    head = d["key"], d["line"], _prose(d["label"]), d["entry"]
    return c.Option(*head, shown, needs, each, d.get("slot"), cost, d.get("once"), "try" in d, *signs)


def _instruction(d: Data, secret: bool) -> Data:
    head = d[0]
    if head == "say":
        return c.Say(d[1], _prose(d[2]))
    if head == "menu":
        return c.Menu([_option(option) for option in d[1]], d[2])
    if head == "switch":
        keys = [c.KeyRow(target, expression(key)) for target, key in d[3]]
        return c.Switch(expression(d[1]), [c.SpanRow(*span) for span in d[2]], keys, d[4])
    p: Data = [expression(part) for part in d[1:]]
    changing: Data = {"set": c.SetVariable, "set_field": c.SetField, "gain": c.Gain, "lose": c.Lose}
    if head in changing:
        return changing[head](*p, secret)
    if head == "roll":
        p[6:8] = abs(p[6]), p[6] < 0, bool(p[7]), p[7] if p[7] > 0 else None
    elif head == "call":
        p[5:] = [p[5:]]
    elif head == "fire":
        p[1:] = [p[1:]]
    elif head == "new":
        p = [p[0], p[2], p[3] if len(p) > 3 else None, p[1]]
    forms: Data = {"picture": c.ShowPicture, "break": c.ShowBreak, "total": c.ShowTotal, "roll": c.RollDice}
    forms |= {"as": c.EnterAs, "as_end": c.LeaveAs}
    return (forms.get(head) or getattr(c, head.title().replace("_", "")))(*p)


def routine(name: str, d: Data) -> c.Routine:
    code = [_instruction(each, at in d.get("hushed", ())) for at, each in enumerate(d["code"])]
    return c.Routine(
        name, d["form"], d["file"], d.get("title"), d["arity"], d["names"], d["cost"], d["lines"], code
    )


def _handlers(d: Data) -> list[o.Handler]:
    return [o.Handler(event, name) for event, names in d.items() for name in names]


def _members(d: Data) -> o.Members:
    fields = [o.Field(name, expression(entry[0]), *entry[1:]) for name, entry in d["fields"].items()]
    return o.Members(fields, _handlers(d["handlers"]), d["actions"])


def outline(d: Data) -> o.Outline:
    return o.Outline(
        o.VERSION,
        d["about"],
        d["edition"],
        d["start"],
        list(d["pages"]),
        list(d["pages"].values()),
        list(d["renamed"]),
        list(d["renamed"].values()),
        d["pictures"],
        [o.Variable(*v) for v in d["variables"]],
        [o.WordList(name, [w[0] for w in ws], [w[1] for w in ws]) for name, ws in d["words"].items()],
        [
            o.KindDeclaration(n, k["label"], k["parent"], k["each_player"], _members(k))
            for n, k in d["kinds"].items()
        ],
        [o.ThingDeclaration(n, t["spelling"], t["kind"], _members(t)) for n, t in d["things"].items()],
        d["groups"],
        [o.Appendix(*a) for a in d["appendices"].items()],
        [o.When(*w) for w in d["whens"]],
        d["watched"],
        _handlers(d["handlers"]),
    )

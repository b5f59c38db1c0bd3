"""What the machine says of a book's devices: disabled choices, numbered sections and raised limits."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "reason.needs": "needs {what}",
    "reason.either": "{one} or {other}",
    "reason.without": "no {label}",
    "reason.any": "any {label}",
    "reason.more": "more {label}",
    "reason.less": "less {label}",
    "reason.at_least": "{number} {label}",
    "reason.at_most": "{label} at most {number}",
    "reason.equal": "{label} to be {value}",
    "reason.unequal": "{label} not to be {value}",
    "reason.above": "{label} above {value}",
    "reason.from": "{label} at least {value}",
    "reason.below": "{label} below {value}",
    "reason.up_to": "{label} at most {value}",
    "heading.numbered": "{number}. {title}",
    "change.initial": "Initial {label}",
}

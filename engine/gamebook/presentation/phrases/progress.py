"""What every reader says of achievements, and of the endings found."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "award.heading": "Achievement",
    "award.earned": "Achievement: {label}",
    "award.explained": "{award} - {about}",
    "progress.title": "What you have found",
    "progress.endings": "Endings found: {found} of {total}",
    "progress.achievements": "Achievements: {found} of {total}",
    "progress.separator": " · ",
    "progress.earned": "Earned: {label}",
    "progress.unearned": "Not yet earned: {label}",
    "progress.hidden": ("{count} is hidden until you earn it.", "{count} are hidden until you earn them."),
    "progress.nothing": "This book has no achievements, and no endings to collect.",
}

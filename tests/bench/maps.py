"""Drawing each bundled book's map as SVG, and that of a long book in which every page can retreat."""

from pathlib import Path

from processes import GAMEBOOK, run, verdict

import gamebook_story


def retreat(pages=400):
    """Each page leads on, or back through a variable that may hold any of them."""
    lines = ["stat back = room0"]
    for n in range(pages):
        lines += [f"page room{n}:", "    * Press on", f"        ~ back = room{n}", f"        -> room{n + 1}"]
        lines.append("    * Fall back -> back")
    return "\n".join([*lines, f"page room{pages}:", "    ~ end win", ""])


def measure(work):
    generated = work / "retreat.book"
    generated.write_text(retreat())
    bundled = sorted(path.parent.name for path in Path(gamebook_story.__file__).parent.glob("*/book.yaml"))
    for book in [*bundled, generated]:
        result = run(GAMEBOOK, "map", book, "--output", work / "map.svg", GAMEBOOK_HOME=work / "home")
        times = f"{result.cpu_seconds:.1f} s of CPU, {result.seconds:.1f} s in all"
        print(f"The map of {Path(book).stem}: {times}: {verdict(result.cpu_seconds < 5)}")

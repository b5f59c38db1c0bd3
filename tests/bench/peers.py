"""Us beside inkjs, bink and Bardic, on one generated book. Rounds are interleaved; figures are medians."""

import compileall
import json
import subprocess
import sys
from pathlib import Path
from statistics import median

import synthetic
from processes import GAMEBOOK, run, verdict

import gamebook

HERE = Path(__file__).parent
PAGES, FILES, ROUNDS = 4_000, 40, 5


def install(folder):
    """Put the peers in a folder of their own, from the package registries, unless they are there."""
    python = folder / "v" / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", folder / "v"], check=True)
        subprocess.run([python, "-m", "pip", "install", "-q", "bink", "bardic"], check=True)
    install_inkjs(folder)
    return python


def install_inkjs(folder):
    if not (folder / "node_modules" / "inkjs").exists():
        subprocess.run(["npm", "install", "--silent", "--prefix", folder, "inkjs"], check=True)
    return folder / "node_modules"


def compare(work, peers):
    python, players = install(peers), HERE / "players.py"
    book, ink, bard = work / "book", work / "book.ink", work / "book.bard"
    synthetic.write_folder(book, PAGES, FILES)
    for language, path in (("ink", ink), ("bard", bard)):
        path.write_text("".join(synthetic.pages(language, PAGES)))

    def inkjs(*arguments):
        return run("node", HERE / "inkjs.js", *arguments, NODE_PATH=peers / "node_modules")

    compileall.compile_dir(Path(gamebook.__file__).parent, quiet=1)  # as pip has done for the peers
    inkjs("compile-counting", ink, work / "counting.json")
    found = {}
    for number in range(ROUNDS):
        home = {"GAMEBOOK_HOME": work / f"home{number}"}
        runs = {"compile ours": run(GAMEBOOK, "check", book, **home)}
        runs["compile Bardic"] = run(python, players, "bardic", "compile", bard, work / "bard.json")
        runs["compile inkjs"] = inkjs("compile", ink, work / "ink.json")
        edited = book / "part020.book"
        edited.write_text(edited.read_text().replace("You are lucky", "You are so lucky", 1))
        runs["edit ours"] = run(GAMEBOOK, "check", book, **home)
        runs["first ours"] = run(GAMEBOOK, "play", book, "--plain", **home)
        runs["first bink"] = run(python, players, "bink", "first", work / "ink.json")
        runs["first Bardic"] = run(python, players, "bardic", "first", work / "bard.json")
        runs["first inkjs"] = inkjs("first", work / "ink.json")
        runs["play ours"] = run(sys.executable, players, "ours", "play", book, **home)
        runs["play bink"] = run(python, players, "bink", "play", work / "ink.json")
        runs["play Bardic"] = run(python, players, "bardic", "play", work / "bard.json")
        runs["play inkjs"] = inkjs("play", work / "ink.json")
        runs["play inkjs counting"] = inkjs("play", work / "counting.json")
        for name, result in runs.items():
            figures = json.loads(result.output) if name.startswith("play") else {}
            for key, value in {"s": result.seconds, "MB": result.megabytes, **figures}.items():
                found.setdefault((name, key), []).append(value)
    _report({key: median(values) for key, values in found.items()})


def _report(m):
    def line(title, work, key, shape, target=None):
        figures = [
            f"{n.removeprefix(work).strip()} {v:{shape}}"
            for (n, k), v in m.items()
            if n.startswith(work) and k == key
        ]
        print(f"{title}: {'; '.join(figures)}")
        if target:
            ratio, holds, wanted = target
            print(f"    ratio {ratio:.2f}, {wanted}: {verdict(holds(ratio))}")

    cold, fastest = (
        m["compile ours", "s"],
        min(m[f"first {peer}", "s"] for peer in ("bink", "Bardic", "inkjs")),
    )
    line(
        "Compile and check, s",
        "compile",
        "s",
        ".2f",
        (cold / m["compile Bardic", "s"], lambda r: r <= 1, "at most 1 of Bardic"),
    )
    line("Compile and check, MB", "compile", "MB", ".0f")
    line(
        "After editing one file of 40, s",
        "edit",
        "s",
        ".2f",
        (m["edit ours", "s"] / cold, lambda r: r <= 1 / 3, "at most 0.33 of cold"),
    )
    line(
        "Start to first page, s",
        "first",
        "s",
        ".3f",
        (m["first ours", "s"] / fastest, lambda r: r <= 0.5, "at most 0.5 of the fastest"),
    )
    line("Choices a second, the first 1,000", "play", "first_1000", ",.0f")
    line("Choices a second, the next 1.5 s", "play", "choices", ",.0f")
    ratio = m["play ours", "warm"] / m["play bink", "warm"]
    line(
        "Choices a second, warm", "play", "warm", ",.0f", (ratio, lambda r: r >= 1.2, "at least 1.2 of bink")
    )
    line("Playing, MB", "play", "MB", ".0f")
    ratio = m["play ours", "save_ms"] / m["play inkjs counting", "save_ms"]
    line(
        "Save and restore, ms",
        "play",
        "save_ms",
        ".2f",
        (ratio, lambda r: r <= 1, "at most 1 of inkjs counting"),
    )


def scale(work):
    found = []
    for count in (PAGES, 10 * PAGES):
        book, home = work / f"book{count}", {"GAMEBOOK_HOME": work / "home"}
        synthetic.write_folder(book, count, FILES)
        found.append((run(GAMEBOOK, "check", book, **home), run(GAMEBOOK, "play", book, "--plain", **home)))
    for title, small, large in zip(("Compile and check", "Start to first page"), *found, strict=True):
        time, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
        print(f"{title} at ten times the pages: {large.seconds:.2f} s, {large.megabytes:.0f} MB")
        print(f"    ratios {time:.1f} and {memory:.1f}, at most 10: {verdict(max(time, memory) <= 10)}")

"""An exported book: its size, and its speed beside inkjs. Rounds are interleaved; figures are medians."""

import json
from statistics import median

import chromium
import company
import peers
import synthetic
from processes import GAMEBOOK, run, verdict

from gamebook import load
from gamebook.presentation.phrases import PHRASES

MOST_BYTES = 350_000
SLOWED, LATE_MS = 4, 50

# The least that shows a page. The browser's own JSON reader is faster than the one in inkjs.
INK_PAGE = """<!doctype html><meta charset="utf-8"><main></main>
<script type="application/json" id="story">STORY</script>
<script>RUNTIME</script>
<script>
const story = new inkjs.Story(JSON.parse(document.getElementById("story").textContent));
const main = document.querySelector("main");
const add = (tag, parts) => main.append(Object.assign(document.createElement(tag), parts));
while (story.canContinue) add("p", { textContent: story.Continue() });
for (const choice of story.currentChoices) add("button", { name: "answer", textContent: choice.text });
</script>"""

# Press Begin as soon as there is one. Give the time from opening the file to the frame that has the choices.
FIRST_PAGE = """
window.firstPage = new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    document.querySelector(".setup .first")?.click();
    if (!document.querySelector("button[name=answer]")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }).observe(document, { childList: true, subtree: true });
});"""

# The least that takes a step: no game, no styles and no save.
BARE_PAGE = """<main></main><script>
function draw(n) {
  const main = document.querySelector("main");
  main.innerHTML = `<p tabindex="-1">Scene ${n}.</p><button name="answer" value="1">On from ${n}</button>`;
  main.lastChild.onclick = () => draw(n + 1);
  main.firstChild.focus();
}
draw(1);
</script>"""

STEP = """async (number) => {
  const button = document.querySelector(`button[name=answer][value="${number}"]`);
  const began = performance.now();
  button.click();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - began;
}"""
ARITHMETIC = """() => {
  const began = performance.now();
  let x = 1;
  for (let i = 0; i < 2e7; i++) x = (Math.imul(x, 1103515245) + 12345) | 0;
  window.kept = x;
  return performance.now() - began;
}"""
AUTOSAVE = "Object.keys(localStorage).find((key) => key.endsWith('/autosave'))"


def export(book, path):
    run(GAMEBOOK, "export", book, "-o", path, GAMEBOOK_HOME=path.parent / "home")
    return path


def size(work):
    text = export("sea", work / "sea.html").read_text(encoding="utf-8")
    settings = json.loads(text.partition('id="gamebook-page">')[2].partition("</script>")[0])
    found = len(text.encode()) - sum(map(len, settings["pictures"].values()))
    print(f"sea as one file, pictures aside: {found / 1000:.0f} kB")
    print(f"    at most {MOST_BYTES // 1000}: {verdict(found <= MOST_BYTES)}")


def first_page(browser, path):
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.add_init_script(FIRST_PAGE)
        page.goto(path.as_uri())
        return page.evaluate("window.firstPage")


def beside_inkjs(work, modules, browser):
    book, ink, story = work / "book", work / "book.ink", work / "ink.json"
    synthetic.write_folder(book, peers.PAGES, peers.FILES)
    ink.write_text("".join(synthetic.pages("ink", peers.PAGES)))
    run("node", peers.HERE / "inkjs.js", "compile", ink, story, NODE_PATH=modules)
    runtime = (modules / "inkjs" / "dist" / "ink-es2015.js").read_text(encoding="utf-8")
    ours, theirs = export(book, work / "ours.html"), work / "ink.html"
    theirs.write_text(INK_PAGE.replace("STORY", story.read_text()).replace("RUNTIME", runtime), "utf-8")
    (work / "program.json").write_text(load(book).as_json())
    (work / "phrases.json").write_text(json.dumps(PHRASES))

    def choices(*arguments):
        return json.loads(run("node", *arguments, NODE_PATH=modules).output)["choices"]

    rounds = [
        (
            first_page(browser, ours),
            first_page(browser, theirs),
            choices(peers.HERE / "player.mjs", work / "program.json", work / "phrases.json"),
            choices(peers.HERE / "inkjs.js", "play", story),
        )
        for _ in range(peers.ROUNDS)
    ]
    our_ms, their_ms, our_rate, their_rate = map(median, zip(*rounds, strict=True))
    our_kb, their_kb = (path.stat().st_size // 1000 for path in (ours, theirs))
    print(f"{peers.PAGES:,} pages as one file, kB: ours {our_kb:,}; inkjs {their_kb:,}")
    print(f"Opening it to its first page in Chromium, ms: ours {our_ms:.0f}; inkjs {their_ms:.0f}")
    print(f"    ratio {our_ms / their_ms:.2f}, at most 1: {verdict(our_ms <= their_ms)}")
    print(f"Choices a second in Node.js: ours {our_rate:,.0f}; inkjs {their_rate:,.0f}")
    print(f"    ratio {our_rate / their_rate:.1f}, at least 3: {verdict(our_rate >= 3 * their_rate)}")


def slowdown(browser, rate):
    """How many times longer plain arithmetic takes when Chromium is asked for this rate."""
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        session = context.new_cdp_session(page)

        def timed(rate):
            session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
            return page.evaluate(ARITHMETIC)

        return median(timed(rate) / timed(1) for _ in range(15))


def step_times(browser, path, moves, rate):
    """Put a game that is near its end in the place of a new one, and play it on."""
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto(path.as_uri())
        page.click(".setup .first")
        page.evaluate(f"(save) => localStorage.setItem({AUTOSAVE}, `\\n${{save}}`)", moves[0][1])
        page.reload()
        page.click(".setup .first")
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})
        times = sorted(page.evaluate(STEP, int(keys)) for keys, _ in moves[:-1])
        saved = page.evaluate(f"localStorage.getItem({AUTOSAVE})").partition("\n")[2]
    assert json.loads(saved)["answers"] == json.loads(moves[-1][1])["answers"], "some steps were not saved"
    return times


def bare_step(browser, rate):
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.set_content(BARE_PAGE)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})
        return median(page.evaluate(STEP, 1) for _ in range(company.STEPS))


def late_steps(work, browser):
    """Chromium's throttle may slow the page more than it is asked to, so a corrected rate is tried too."""
    moves, path = company.random_game()[-company.STEPS - 1 :], export("errant", work / "errant.html")

    def report(rate):
        slowed, times = slowdown(browser, rate), step_times(browser, path, moves, rate)
        print(
            f"    throttle at {rate:.1f}, which slows arithmetic {slowed:.1f} times: "
            f"median {median(times):.0f} ms; 95 in 100 within {times[len(times) * 95 // 100]:.0f} ms"
        )
        return slowed, median(times)

    print("A late step of four-player errant, to its frame:")
    slowed, middle = report(SLOWED)
    print(f"    median at most {LATE_MS}: {verdict(middle <= LATE_MS)}")
    bare = bare_step(browser, SLOWED)
    print(f"    a page with one line and one button: {bare:.0f} ms; ratio {middle / bare:.1f}")
    report(max(1, SLOWED * SLOWED / slowed))


def measure(work, folder_of_peers):
    with chromium.launched(chromium.WHOLE) as browser:
        size(work)
        beside_inkjs(work, peers.install_inkjs(folder_of_peers), browser)
        late_steps(work, browser)

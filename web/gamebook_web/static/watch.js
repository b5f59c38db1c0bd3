// Author mode: draw the page again when one of the book's files is saved, scrolled as it was.
"use strict";

// `place` names the page and the game on it. A page that reports a mistake has none, and so leaves the
// position for the page that comes back once the mistake is mended.
const { url, stamp, place } = document.currentScript.dataset;
const SCROLL = "gamebook-scroll";

if (place) {
  const kept = JSON.parse(sessionStorage.getItem(SCROLL));
  sessionStorage.removeItem(SCROLL);
  if (kept?.place === place) {
    document.querySelector("[autofocus]")?.focus({ preventScroll: true });
    scrollTo(0, kept.top);
    addEventListener("load", () => scrollTo(0, kept.top)); // pictures have their heights only now
  }
}

async function poll() {
  try {
    const response = await fetch(url);
    if (response.ok && (await response.text()) !== stamp) {
      if (place) sessionStorage.setItem(SCROLL, JSON.stringify({ place, top: scrollY }));
      location.replace(location.pathname); // unlike a reload, this never sends a form again
      return;
    }
  } catch {
    // The server is restarting; try again next time.
  }
  setTimeout(poll, 500);
}
setTimeout(poll, 500);

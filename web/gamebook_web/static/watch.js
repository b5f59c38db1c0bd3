// Author mode: reload when one of the book's files is saved.
"use strict";

const { url, stamp } = document.currentScript.dataset;

setInterval(async () => {
  try {
    const response = await fetch(url);
    if (!response.ok || (await response.text()) === stamp) return;
    const answers = document.querySelector("#answers, .ending");
    if (answers) location.replace(document.querySelector("a.book").href); // never send a form again
    else location.reload();
  } catch {
    // The server is restarting; try again next time.
  }
}, 500);

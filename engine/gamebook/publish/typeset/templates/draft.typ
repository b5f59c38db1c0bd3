// Any book in source order, with its logic in the margin.

#import "parts.typ": *

#let margin = page-width * 0.09
#let widths = (64fr, 36fr)

#show: typeface
#set par(justify: false)
#set page(
  width: page-width, height: page-height, margin: (x: margin, y: margin * 1.25),
  header: context {
    let files = query(heading.where(level: 1, outlined: true))
    let begun = files.filter(file => file.location().page() <= here().page())
    set text(size: 0.85em, fill: grey)
    if begun != () { begun.last().body }
    h(1fr)
    counter(page).display()
  },
)
#show heading.where(level: 1): it => block(
  above: 2.5em, below: 1.2em, sticky: true, width: 100%, stroke: (bottom: 0.8pt), inset: (bottom: 0.5em),
  text(size: type-size * 1.4, weight: "regular", it.body),
)
#show heading.where(level: 2): it => it.body

#let code = text.with(font: mono, size: type-size * 0.68, dir: ltr, hyphenate: false)
#let in-margin = grid.cell.with(stroke: at-start(hairline), inset: (y: 0.5em, ..at-start(0.8em)))

#let note(it) = {
  let words = it.text.trim(at: start)
  let indent = calc.min(it.text.len() - words.len(), 12) * 0.3em
  let shown = if it.link == none { words } else {
    link(anchor(it.link), words + context text(fill: grey, "\u{a0}(" + str(locate(anchor(it.link)).page()) + ")"))
  }
  block(spacing: 0.5em, inset: (left: indent), code(par(hanging-indent: 1em, shown)))
}

#let row(it) = (
  if it.block == none [] else { pad(..at-start(calc.min(it.block.depth, 6) * 1em), set-block(it.block)) },
  in-margin(it.notes.map(note).join()),
)

#title-page(under: say("draft"))
#for words in (about.blurb, about.credits) { spaced(words) }
#heading(level: 1, outlined: false, say("contents"))
#outline(title: none, depth: 1)
#pagebreak()

#for file in data.book.files {
  heading(level: 1, file.name)
  for entry in file.entries {
    if entry.listing != "" {
      let lines = entry.listing.split("\n").map(line => note((text: line, link: none)))
      spaced(above: 1.6em, fill: luma(245), inset: 0.7em, lines.join())
      continue
    }
    block(above: 1.6em, below: 0pt, sticky: true, grid(
      columns: widths, column-gutter: 1em, inset: (y: 0.5em),
      text(size: 1.15em, strong(entry.title)),
      in-margin[
        #heading(level: 2, code(weight: "bold", entry.head))#anchor(entry.number)
        #block(above: 0.5em, code(fill: grey, entry.place))
      ],
    ))
    if entry.rows != () {
      block(above: 0pt, grid(columns: widths, column-gutter: 1em, inset: (y: 0.5em), ..entry.rows.map(row).flatten()))
    }
    if entry.table != () and entry.table.first() != () {
      spaced(text(size: 0.9em, table(
        columns: entry.table.first().len(), stroke: (x: none, y: hairline), ..entry.table.flatten(),
      )))
    }
  }
}

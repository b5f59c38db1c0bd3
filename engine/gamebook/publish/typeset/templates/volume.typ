// A book to play with pencil and dice.

#import "parts.typ": *
#import "sheet.typ": adventure-sheet

#let book = data.book
#let column-count = if page-width > 190mm { 2 } else { 1 }
#let margin = calc.min(page-width * 0.115, 19mm)

#show: typeface
#set page(
  width: page-width, height: page-height,
  margin: (inside: margin * 1.15, outside: margin * 0.95, top: margin * 1.25, bottom: margin * 1.15),
)
#set columns(gutter: 9mm)
#show heading: it => {
  set par(justify: false)
  block(above: 2.2em, below: 1.1em, sticky: true, width: 100%, align(center, {
    text(size: type-size * 1.3, weight: "regular", capitals(it.body))
  }))
}

#let paragraph(it) = text(dir: direction(it), par(justify: false, spans(it.spans)))

#let figures(rows) = spaced(sticky: true, breakable: false, inset: (y: 0.2em), align(center, {
  set par(justify: false)
  table(
    columns: rows.first().len(), stroke: none, align: start, inset: (x: 0.8em, y: 0.45em),
    table.hline(stroke: hairline), ..rows.map(row => row.map(spans)).flatten(), table.hline(stroke: hairline),
  )
}))

// A list of choices stays on one page with what leads into it, so that none is overlooked.
#let set-parts(parts) = {
  let kinds = parts.map(part => part.at("kind", default: part.at("is")))
  for (position, part) in parts.enumerate() {
    let (kind, next) = (kinds.at(position), kinds.at(position + 1, default: none))
    let previous = if position > 0 { kinds.at(position - 1) }
    if kind == "SetIn" {
      let rule = block(width: 100%, stroke: at-start(hairline), inset: at-start(0.9em), outset: (y: 0.2em), {
        set-parts(part.parts)
      })
      spaced(inset: at-start(0.33em), rule)
    } else if kind == "Figures" {
      figures(part.rows)
    } else if previous == "ending" {
      spaced(align(center, emph(paragraph(part))))
    } else {
      if kind == "choice" and previous == "prose" { v(gap, weak: true) }
      let leads-on = next in ("choice", "SetIn", "note", "instruction", "Figures")
      let is-short = part.spans.map(span => span.text.len()).sum(default: 0) < 300 // moving it leaves no hole
      set-block(part, indented: previous == "prose", sticky: leads-on and is-short)
    }
  }
}

#let chapters(all) = for chapter in all {
  heading(level: 1, chapter.title)
  set-parts(chapter.parts)
}

// The sections that begin on this page, or else the one that runs through it.
#let running-head = context {
  let (page, all) = (here().page(), query(heading.where(level: 2)))
  let first = query(heading.where(level: 2).before(here())).len()
  let after = first
  while after < all.len() and all.at(after).location().page() == page { after += 1 }
  let number(position) = str(book.sections.at(position).number)
  let numbers = if after - first > 1 {
    say("range").replace("{first}", number(first)).replace("{last}", number(after - 1))
  } else { number(after - 1) }
  let title = text(size: 0.85em, fill: grey, if about.title.len() < 50 { capitals(about.title) })
  let ends = (strong(numbers), title)
  block(width: 100%, stroke: (bottom: hairline), inset: (bottom: 0.5em), {
    (if calc.even(page) { ends } else { ends.rev() }).join(h(1fr))
  })
}

#title-page()

#page({
  set par(justify: false)
  set align(center)
  set text(hyphenate: false)
  v(1fr)
  pad(x: 8%, emph(about.blurb))
  v(2fr)
  if about.credits != "" {
    block(below: 1em, capitals(say("credits")))
    pad(x: 8%, text(size: 0.85em, about.credits))
  }
})

#page(columns: column-count, chapters(book.rules))

#page(
  footer: context if here().page() == locate(<sheet-end>).page() { align(center, paragraph(book.opening)) },
  footer-descent: 15%,
  [#adventure-sheet(book.sheet)#metadata(none)<sheet-end>],
)

// Pages have no numbers of their own, which would be taken for sections'.
#page(columns: column-count, header: running-head, {
  show heading.where(level: 1): none
  show heading.where(level: 2): it => block(above: 2em, below: 0.85em, sticky: true, width: 100%, {
    align(center, text(size: type-size * 1.35, weight: "bold", it.body))
  })
  heading(level: 1, say("sections"))
  for section in book.sections {
    [#heading(level: 2, str(section.number))#anchor(section.number)]
    if section.title != "" {
      spaced(above: 0em, sticky: true, align(center, par(justify: false, capitals(section.title))))
    }
    set-parts(section.parts)
  }
})

#for appendix in book.appendices { page(columns: column-count, chapters((appendix,))) }

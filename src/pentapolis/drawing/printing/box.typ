// Sets a box in type. `pdf.py` and `booklet.py` make the data.

#let data = json(bytes(sys.inputs.box))
#let (booklet, words, sheets) = data
#let (ink, muted, accent, tint) = ("#2b2620", "#62594c", "#7a3b1d", "#f4ecd8").map(rgb)
#let fallbacks = ("Pentapolis Sans", "Pentapolis Emoji", "Pentapolis Signs")
#let picture(svg, ..size) = image(bytes(svg), format: "svg", ..size)
#let marked(body) = highlight(fill: rgb("#ffe58a"), strong(body))
#let foot(note) = context text(6.5pt, muted, align(center)[
  #counter(page).display() / #counter(page).final().first() · #data.title#if note != "" [ · #note]
])

#set document(title: data.title, date: none)
#set page(
  width: data.paper.first() * 1mm,
  height: data.paper.last() * 1mm,
  margin: (x: 14mm, top: 14mm, bottom: 17mm),
  footer: foot(""),
)
#set text(9.5pt, ink, font: fallbacks, lang: data.language, hyphenate: true)
#set par(leading: 0.55em, spacing: 0.95em)
#set columns(gutter: 8mm)
#set list(spacing: 0.7em)
#set enum(spacing: 0.7em)
#set table(
  stroke: (_, y) => (bottom: 0.4pt + muted.lighten(55%)),
  fill: (_, y) => if y == 0 { tint },
  inset: (x: 3pt, y: 3.5pt),
)
#show table: set text(8pt)
#show table.cell.where(y: 0): strong
#show emph: it => underline(it.body)
#show heading: set text(fill: accent, font: ("Pentapolis Serif", ..fallbacks), hyphenate: false)
#show heading: set block(above: 1.3em, below: 0.7em)
#show heading.where(level: 1): set text(17pt)
#show heading.where(level: 2): set text(13pt)
#show heading.where(level: 3): set text(10.5pt)

// A Markdown tree.
#let shown(node) = {
  let (type, children) = node
  let all(nodes) = nodes.map(shown).join()
  if type == "text" or type == "code_inline" { node.text }
  else if type == "softbreak" { " " }
  else if type == "hardbreak" { linebreak() }
  else if type == "fence" or type == "code_block" { par(node.text) }
  else if type == "paragraph" { all(children) + parbreak() }
  else if type == "strong" { strong(all(children)) }
  else if type == "em" { emph[#all(children)] }
  else if type == "changed" { marked(all(children)) }
  else if type == "heading" { heading(level: int(node.tag.last()), all(children)) }
  else if type == "bullet_list" { list(..children.map(shown)) }
  else if type == "ordered_list" { enum(..children.map(shown)) }
  else if type == "image" {
    block(breakable: false, width: 100%, align(center, {
      picture(node.picture, width: calc.min(1, node.shape * 1.1) * 100%)
      block(above: 0.6em, text(8pt, muted, hyphenate: false)[#all(children)])
    }))
  } else if type == "table" {
    let rows = children.map(part => part.children).flatten()
    let cells = rows.map(row => row.children.map(cell => [#shown(cell)]))
    table(columns: cells.first().len(), table.header(..cells.first()), ..cells.slice(1).flatten())
  } else { all(children) }
}

// The first page.

#grid(
  columns: (1fr, 62mm),
  gutter: 8mm,
  {
    text(23pt, accent, font: ("Pentapolis Serif", ..fallbacks), hyphenate: false, strong(data.title))
    parbreak()
    text(11pt, hyphenate: false, booklet.pitch)
    parbreak()
    text(muted, booklet.credit)
    parbreak()
    text(8pt, muted, booklet.translated)
  },
  if booklet.cover != "" { picture(booklet.cover, width: 100%, height: 41mm, fit: "contain") },
)

#if sheets != () {
  heading(level: 2, words.making)
  context {
    let last = counter(page).final().first()
    let paired = last - sheets.filter(sheet => not sheet.paired).len()
    let pages(from, to) = strong[#words.pages #from#if to > from [–#to]:]
    enum(
      [#pages(1, paired) #words.both-sides],
      ..if paired < last { ([#pages(paired + 1, last) #words.single-sided],) },
      [#words.scale #box(width: 50mm, height: 2mm, stroke: (top: none, rest: 0.6pt + ink))],
      words.cutting,
      words.joining,
    )
  }
}

#heading(level: 2, booklet.headings.parts)
#grid(
  columns: (1fr,) * 3,
  column-gutter: 4mm,
  row-gutter: 2mm,
  ..booklet.parts.map(part => grid(
    columns: (13mm, 1fr),
    gutter: 2mm,
    align: horizon,
    picture(part.picture, width: 13mm, height: 11mm, fit: "contain"),
    text(8.5pt, hyphenate: false)[*#part.count ×* #part.name #text(muted, part.detail)],
  )),
)

#if booklet.options != () {
  heading(level: 2, booklet.headings.options)
  list(..booklet.options.map(((name, choice)) => [#name: *#choice*]))
}

#if booklet.changes != () {
  heading(level: 2, booklet.headings.variant)
  booklet.variant-note
  for change in booklet.changes {
    heading(level: 3, change.title)
    let cell((own, usual)) = if own == usual or usual == "" { own } else [#marked(own) #strike(usual)]
    if change.rows != () {
      table(
        columns: change.columns.len(),
        table.header(..change.columns),
        ..change.rows.map(row => row.map(cell)).flatten(),
      )
    }
    par(change.removed.map(strike).join(", ", default: ""))
  }
}

// The rules.

#page(columns: 2, {
  if booklet.on-paper.children != () or booklet.notes != () { heading(booklet.headings.on-paper) }
  shown(booklet.on-paper)
  for (title, ..paragraphs) in booklet.notes {
    heading(level: 2, title)
    paragraphs.map(par).join()
  }
  shown(booklet.rules)
  if booklet.reference != () {
    heading(level: 1, booklet.headings.reference)
    set text(8.5pt)
    for (name, said) in booklet.reference { par(spacing: 0.7em, hanging-indent: 1em)[*#name.* #said] }
  }
})

// The sheets. A front must fall on an odd page, for its back to be printed behind it.

#if sheets != () { pagebreak(to: "odd", weak: true) }
#for sheet in sheets {
  page(margin: 0pt, footer: none, {
    place(picture(sheet.picture, width: 100%, height: 100%))
    place(bottom + center, dy: -4mm, box(width: 92%, height: 2.2mm, clip: true, outset: 0.7mm, foot(sheet.foot)))
  })
}

### The printed box.

print-title = { $title } for { $count } players
print-part = { $name }, row { $row } of { $rows }, column { $column } of { $columns }
print-done = Wrote { $file }: { $title }, { $count } pages. Print it at 100%.
print-two-sided = Pages 1 to { $last } go on both sides of the paper, and the rest on one.
print-tabletop-done = Wrote { $file }: { $title }. Copy that file into Tabletop Simulator's Saves folder, and leave the others where they are.
print-making = Making the box
print-pages = Pages
print-both-sides = print on both sides, flipping on the long edge. If your printer cannot, print the odd pages, turn the stack over and print the even ones, or glue the sheets back to back.
print-single-sided = print on one side. Thick paper is best for all that you will cut out.
print-scale = Print at 100%, not "fit to page". This line is then 5 cm long:
print-cutting = Cut from the front, along the thin lines that the marks point to. The colour beyond them is waste.
print-joining = If a board comes in parts, leave its grey tabs on. Cut each numbered edge along its line, and glue or tape it onto the tab with that number.
print-glue = Glue edge { $number } here
print-front = front
print-back = back
print-one-side = one side only
print-parts = The parts
print-each = ({ $count } each)
print-options = The options of this box
print-variant = What this variant changes
print-variant-note = The standard values are struck out. These changes hold over anything in the rules, where the variant's own figures are marked.
print-reference = Reference
print-dice = Use real dice if you have the right ones. Otherwise each die is a set of lots, with its name on their backs. To roll it, mix its lots face down, turn one up, and put it back afterwards.
    .title = Dice
print-die = Lots for a D{ $sides }
print-die-numbered = { print-die } ({ $number })
print-die-short = D{ $sides }
print-score-track = Score track
print-score-marker = Score marker
print-on-paper = On paper
print-abilities =
    An ability does nothing unless the condition of its first step holds and its price can be paid
    in full. A later step that fails is passed over. One that says when it works is not optional,
    unless it says so. Nobody loses more than they have, you take only what a rival lost, and no
    price falls below 0. A tie is neither "most" nor "fewest", but the leader is every rival with
    the highest score at the table.
    .title = Abilities

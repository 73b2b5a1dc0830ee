### What every game may say. A game's own catalogue can use these messages, and replace them.

list-and = { $most } and { $last }
list-or = { $most } or { $last }

who-won =
    { COUNT($winners) ->
        [one] { $winners } wins.
       *[other] { $winners } share the win.
    }

another-move = Another move

## The language itself

# This language's name for itself, as the list of languages shows it.
language-name = English
model-translated = This text is model-translated. To correct it, see docs/languages.md.

## Seats, and the choices of a switch

stock-red = Red
stock-blue = Blue
stock-green = Green
stock-yellow = Yellow
stock-yes = Yes
stock-no = No

## The terminal game. Moves and the commands hint, undo, save, quit and help are typed in English.

terminal-help = Type a number, a move, or a move's first words. An empty line shows all moves again.
    .more = Also: hint, undo, save [FILE], quit (which saves too), help.
terminal-you = { $name } (you)
terminal-seat = You play { $name }.
terminal-score = score { $score }
terminal-scores = Scores: { JOIN($scores, ", ") }.
terminal-ways = { $count } ways
terminal-hint = Try { $move }. { $reason }
terminal-no-move = { $typed } is not a move that you can make now. Type help for help.
terminal-near-move = { $typed } is not a move that you can make now. Did you mean { $guess }?
terminal-exists = { $file } exists already. Choose another name.
terminal-saved = Saved. To go on later: { $command }
stock-no-undo = A move cannot be taken back past a roll, a reveal or a rival.

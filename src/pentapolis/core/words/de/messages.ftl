### Was jedes Spiel sagen kann.

list-and = { $most } und { $last }
list-or = { $most } oder { $last }
who-won = { COUNT($winners) ->
        [one] { $winners } gewinnt.
       *[other] { $winners } teilen sich den Sieg.
    }
another-move = Anderer Zug

language-name = Deutsch
model-translated = Diesen Text hat ein Sprachmodell übersetzt. Wie du ihn korrigierst, steht in docs/languages.md.

stock-red = Rot
stock-blue = Blau
stock-green = Grün
stock-yellow = Gelb
stock-yes = Ja
stock-no = Nein

## Das Spiel im Terminal

terminal-help = Gib eine Nummer, einen Zug oder seine ersten Wörter ein. Eine leere Zeile zeigt wieder alle Züge.
    .more = Außerdem: hint (Tipp), undo (zurück), save [DATEI], quit (speichert auch), help.
terminal-you = { $name } (du)
terminal-seat = Du spielst { $name }.
terminal-score = Punkte: { $score }
terminal-scores = Punkte: { JOIN($scores, ", ") }.
terminal-ways = { $count ->
        [one] { $count } Möglichkeit
       *[other] { $count } Möglichkeiten
    }
terminal-hint = Versuch es mit { $move }. { $reason }
terminal-no-move = { $typed } ist gerade kein möglicher Zug. Hilfe bekommst du mit help.
terminal-near-move = { $typed } ist gerade kein möglicher Zug. Meinst du { $guess }?
terminal-exists = { $file } gibt es schon. Wähle einen anderen Namen.
terminal-saved = Gespeichert. So spielst du später weiter: { $command }
stock-no-undo = Nach einem Wurf, dem Aufdecken oder einem fremden Zug lässt sich ein Zug nicht mehr zurücknehmen.

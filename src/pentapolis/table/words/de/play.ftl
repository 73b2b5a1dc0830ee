### Der Spielbildschirm. Nur Text, Fakten und Auswahl nach einem Fakt.

your-turn = Du bist dran
news = Neues
nothing-to-choose = Keine Wahl: { $move }.
hint-is = Tipp:
dial-was = vorher { $count }
dial-less = { $title }: weniger { $thing }
dial-more = { $title }: mehr { $thing }
reset = Von vorn
no-higher-than = Mehr als { $count } geht nicht.
that-much-is-drafted-already = So viel steht schon im Entwurf. Mit „Zurück“ nimmst du es heraus.
it-is-at-0-already = Das steht schon auf 0.

## ending.js

name-wins = { $name } gewinnt
share-the-win = { $you ->
        [yes] { $names } teilt euch den Sieg
       *[no] { $names } teilen sich den Sieg
    }
you-resigned = Du hast aufgegeben
nobody-wins = Niemand gewinnt
you-win = Du gewinnst!
a-practice-game-a-move = Eine Übungspartie: Ein Zug wurde zurückgenommen.
see-the-board = Zum Spielplan
rematch = Revanche
points = Punkte
of-which = Davon
total = Gesamt

## frame.js, log.js, player.js, previews.js, stage.js

explain-something = Etwas erklären
log = Verlauf
rules = Regeln
help-and-settings = Hilfe und Einstellungen
practice = Übung
log-has-more = Noch { $count } im Verlauf.
entries = Einträge
since-your-last-move = Seit deinem letzten Zug
nothing-has-happened-yet = Noch ist nichts passiert.
skip = Auslassen
stop = Stopp
results = Ergebnis
gain = Gewinn
lose = Verlust
zoom-in = Vergrößern
zoom-out = Verkleinern
show-the-whole-board = Ganzen Spielplan zeigen

## stakes.js

labels-that-end-a-turn = zug beenden
ending = { $final ->
        [yes] { $ending } und ist endgültig.
       *[no] { $ending }.
    }
dashed = Gestrichelt: { $stake }
ends-your-turn = Beendet deinen Zug
may-end-your-turn = Kann deinen Zug beenden
ends-the-game = Beendet die Partie
may-end-the-game = Kann die Partie beenden
no-undo = Endgültig
this-cannot-be-undone = Das ist endgültig.

## standings.js

badge-bot = Bot
level-of-bot = { $bot ->
        [easy] leicht
        [normal] normal
        [hard] stark
       *[other] { $bot }
    }
after-a-score = { $count ->
        [one] Punkt
       *[other] Punkte
    }
played-by-bot = { $person ->
        [yes] Von einem Bot gespielt ({ $level })
       *[no] Ein Bot ({ $level })
    }
players-in-turn-order = Alle am Tisch, in Zugreihenfolge
to-move = Am Zug
points-in-all = Punkte insgesamt

## teacher.js, turn.js, undoing.js

explain-rules-as-they-come = Regeln beim Spielen erklären
show-rivals-moves-one-by = Züge der anderen einzeln zeigen
sound = Ton
move-with-one-tap = Ohne Bestätigung ziehen?
a-move-that-undo-can = Züge, die du zurücknehmen kannst, musst du dann nicht bestätigen. Für eine Vorschau halte den Finger darauf. Unter „Hilfe“ kannst du das ändern.
yes = Ja
no = Nein
got-it = OK
how-to-play = So wird gespielt
back = Zurück
next = Weiter
tap-what-glows-to-move = Tippe auf das, was leuchtet, um zu ziehen. Alles andere erklärt sich beim Antippen.
by-keyboard-tab-goes-to = Per Tastatur: Tab wechselt den Bereich, die Pfeile wählen darin, Enter tippt an und Esc geht zurück.
skip-confirm-for-moves-that = Nur endgültige Züge bestätigen
teach-me-again = Noch einmal erklären
tap-anything-to-learn-what = Tippe etwas an, um zu erfahren, was es ist.
hint = Tipp
confirm = Bestätigen
choose-one = Triff eine Wahl
at-stake = In Gefahr
go-back-to-your-last = Zurück zu deinem letzten Zug?
every-roll-and-reply-since = Auch alle Würfe und Züge seitdem werden zurückgenommen. Die Partie gilt dann als Übung und wird nicht gewertet.
go-back = Zurücknehmen

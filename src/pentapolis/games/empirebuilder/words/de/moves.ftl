### Aufforderungen, Züge, Vorschauen und Ablehnungen.

prompt-dealing = Die Aufträge werden verteilt.
prompt-stocking = Der Markt wird aufgefüllt.
prompt-drawing = Ein Auftrag wird gezogen.
prompt-round-zero = { $settled ->
        [yes] Nimm { OR(WORD("starting", $things)) }.
       *[no] Siedle neben einer Zitadelle{ COUNT($things) ->
            [0] .
           *[other] {" "}oder nimm { OR(WORD("starting", $things)) }.
        }
    }
    .others = { $who } { $settled ->
            [yes] nimmt { OR(WORD("starting", $things)) }.
           *[no] siedelt neben einer Zitadelle{ COUNT($things) ->
                [0] .
               *[other] {" "}oder nimmt { OR(WORD("starting", $things)) }.
            }
        }
starting-builder = einen Baumeister
starting-tile = ein Plättchen
prompt-turn = { $usable ->
        [yes] Setze einen Helfer ein
       *[no] Wechsle einen Helfer aus
    } oder passe.
    .others = { $who } { $usable ->
            [yes] setzt einen Helfer ein
           *[no] wechselt einen Helfer aus
        } oder passt.
prompt-buying = Du hast { coins } für einen Kauf.
    .others = { $who } hat { coins } für einen Kauf.
prompt-welcoming = Setze { the-card } gleich ein oder verzichte.
    .others = { $who } darf { the-card } gleich einsetzen.
prompt-council = Wähle deinen Rat für die nächste Runde.
    .others = { $who } wählt den Rat für die nächste Runde.
prompt-calling = Hol einen Helfer von der Bank.
    .others = { $who } holt einen Helfer von der Bank.
prompt-building = Wähle, wo du baust.
    .others = { $who } wählt einen Bauplatz.
prompt-upgrading = Wähle eine Siedlung zum Ausbauen.
    .others = { $who } wählt eine Siedlung zum Ausbauen.
prompt-lifting = Wähle eine Siedlung zum Versetzen.
    .others = { $who } wählt eine Siedlung zum Versetzen.
prompt-moving = Wähle, wohin die Siedlung kommt.
    .others = { $who } wählt, wohin die Siedlung kommt.
prompt-paying = Du darfst { step }.
    .others = { $who } darf { step }.
prompt-choosing = Wähle { $left ->
        [one] { $left } Rohstoff
       *[other] { $left } Rohstoffe
    }.
    .others = { $who } wählt { $left ->
            [one] { $left } Rohstoff
           *[other] { $left } Rohstoffe
        }.
prompt-scoring = { $choices ->
        [1] Du hast für keinen deiner Aufträge ein Set.
       *[other] Du darfst einen eigenen Auftrag werten.
    }
    .others = { $who } darf einen eigenen Auftrag werten.

progress = { $round ->
        [0] Runde null
       *[other] Runde { $round } von { $rounds }
    }
verdict = Runde { $round } war die letzte.
verdict-building-value = Bei Gleichstand entschied der Gebäudewert, { $winner } zu { $rival }.
verdict-cubes = Auch der Gebäudewert war gleich, also entschieden die Rohstoffe, { $winner } zu { $rival }.
verdict-shared = Punkte, Gebäudewert und Rohstoffe sind gleich, also wird der Sieg geteilt.

## Runde null

take-builder = { NAME($card, case: "acc") } nehmen
    .preview = Er kommt in deinen Rat.
take-tile = { $card } nehmen
has-builder = Du hast schon einen Baumeister.
has-tile = Du hast schon ein Plättchen genommen.
has-this-citadel = Neben dieser Zitadelle hast du schon eine Siedlung.
needs-a-citadel = Die ersten Siedlungen kommen neben eine Zitadelle.

## Fähigkeiten

gain-cubes = { cubes } nehmen
take-cube = { cubes } nehmen
other-option = { $label } (anders)
skip = Verzichten
already-used = In dieser Runde schon eingesetzt.
needs-cubes = Du brauchst noch { cubes }.
cannot-build = Es gibt kein Feld, auf dem er bauen könnte.
cannot-upgrade = Du hast keine Siedlung, die er ausbauen könnte.
cannot-move = Du hast keine Siedlung, die er versetzen könnte.

## Felder

tap-a-hex = Wähle jetzt ein Feld{ $other ->
        [yes] {" "}oder seine andere Option.
       *[no] .
    }
label-building = { $city ->
        [yes] Stadt bauen
       *[no] Bauen
    }{ for-cubes }
label-upgrading = Ausbauen{ for-cubes }
label-lifting = Versetzen{ for-cubes }
label-moving = Hierher
for-cubes = { COUNT($cubes) ->
        [0] {""}
       *[other] {" "}für { cubes }
    }
sets-of = { sets } für { $card }
keeps = Deine Sets für { $cards } bleiben.
advances = Hilft bei: { $cards }.
advances-nothing = Das hilft bei keinem Auftrag.
needs-terrain = Das Feld muss{ on-terrain } liegen.
needs-a-neighbour = Das Feld muss neben einem deiner Gebäude oder einer Zitadelle liegen.
is-a-city = Das ist schon eine Stadt.
does-not-move = Nur Siedlungen lassen sich versetzen, jede einmal und nur, wenn Platz ist.

## Passen und Kaufen

pass = Passen: { coins }
    .preview = { $buys ->
            [yes] Du hast { coins } für einen Kauf und
           *[no] Du kannst nichts kaufen und
        } setzt in dieser Runde niemanden mehr ein.
costs-coins = Kostet { coins }{ $spare ->
        [0] .
        [one] , die übrige verfällt.
       *[other] , die { $spare } übrigen verfallen.
    }
hire = { NAME($card, case: "acc") } anwerben
    .works-at-once = Er arbeitet sofort.
    .usable = Du darfst ihn gleich einmal einsetzen.
    .unusable = Du kannst ihn jetzt nicht einsetzen.
    .after-on-buy = Beim Anwerben: { run }. Dann darfst du ihn einmal einsetzen, wenn du kannst.
buy-cube = { cubes } kaufen
buy-nothing = Nichts kaufen
    .warning = { $coins ->
            [one] Deine Münze verfällt.
           *[other] Deine { $coins } Münzen verfallen.
        }
needs-coins = Du brauchst noch { coins }.

## Der Rat

exchange = Auswechseln
    .preview = { $card } kommt, { $leaving } geht. { $free ->
            [yes] Das ist jetzt kostenlos.
           *[no] Das kostet deinen Zug.
        }
tap-whom-it-replaces = Tippe jetzt auf den Helfer, den er ersetzt.
call = { NAME($card, case: "acc") } holen
keep-council = Rat behalten
only-unused-leave = Nur ein unbenutzter Helfer kann gehen.
just-came-in = Er ist gerade erst gekommen.
just-left = Er hat den Rat gerade erst verlassen.
nobody-to-exchange = Du hast keinen unbenutzten Helfer zum Auswechseln.

## Wertung

score = { $card } werten
geometry-cubes = { any-cubes } { $last ->
        [yes] extra
       *[no] nach Wahl
    }
then-face-up = Danach liegt er offen und kann noch einmal gewertet werden.
then-leaves = Danach kommt er aus dem Spiel.
score-nothing = Nichts werten
    .warning = Du könntest { OR($cards) } werten. Die Wertung dieser Runde verfällt.
needs-a-set = Für diesen Auftrag hast du noch kein Set.

### Kartentexte: eine kleine Grammatik. Fähigkeiten stehen im Infinitiv.

underling = Oben: { CAPITAL(JOIN(EACH($options, "run"), "; oder ")) }. Unten: { coins }.{ COUNT($steps) ->
        [0] {""}
       *[other] {" "}Beim Anwerben: { run }.
    }
underling-price = Preis: { coins }.

run = { JOIN(EACH($steps, "step"), ", dann ") }
    .sentence = { CAPITAL(run) }.
step = { COUNT($cost) ->
        [0] { effect }
       *[other] für { JOIN(EACH($cost, "cube-count"), " + ") } { effect }
    }
    .label = { CAPITAL(step) }
effect = { $effect ->
        [said] { SAY($said) }
        [nothing] nichts
        [gain-any] { any-cubes } nach Wahl nehmen
        [gain-points] { $count ->
            [one] { $count } Punkt
           *[other] { $count } Punkte
        } erhalten
        [draw] { $count ->
            [one] { $count } Auftrag
           *[other] { $count } Aufträge
        } ziehen
        [move] { $count ->
            [one] eine Siedlung
           *[other] bis zu { $count } Siedlungen
        } versetzen
        [upgrade] eine Siedlung{ on-terrain } ausbauen
        [build] { $anywhere ->
            [yes] irgendwo{" "}
           *[no] {""}
        }{ $city ->
            [yes] eine Stadt
           *[no] eine Siedlung
        }{ on-terrain } bauen
       *[gain] { cubes } nehmen
    }
    .label = { CAPITAL(effect) }
# Folgt auf ein Wort und beginnt daher mit einem Leerzeichen, wenn es nicht leer ist.
on-terrain = { COUNT($on) ->
        [0] {""}
       *[other] {" "}{ OR(WORD("on", $on)) }
    }{ COUNT($beside) ->
        [0] {""}
       *[other] {" "}neben { OR(EACH($beside, "some-terrain")) }
    }

## Die Wörter zwischen den Symbolen. Hier ist nur für sehr wenige Buchstaben Platz.

sign-hired = neu:
sign-move = zieh { $count }
sign-far = fern
sign-by = an

## Aufträge. Die Teile werden im Nominativ aufgezählt.

mission = { COUNT($parts) ->
        [3] { CAPITAL(JOIN(EACH($parts, "part"), "; ")) }: alle getrennt.
       *[other] { CAPITAL(JOIN(EACH($parts, "part"), "; davon getrennt ")) }.
    }
part = { COUNT($clauses) ->
        [0] { sized-shape }
       *[other] { $size ->
            [1] { sized-shape } { JOIN(EACH($clauses, "need"), " ") }
           *[other] { sized-shape }, { JOIN(EACH($clauses, "clause"), ", ") }
        }
    }
sized-shape = { $extent ->
        [most] { copies-of-shape } (max. { $size })
        [exact] { $shape ->
            [grouping] { how-many } { $size }er-{ $copies ->
                [1] Gruppe
               *[other] Gruppen
            }
            [line] { how-many } { $size }er-{ $copies ->
                [1] Linie
               *[other] Linien
            }
           *[other] { copies-of-shape } aus { $size } Gebäuden
        }
       *[implied] { copies-of-shape }
    }
how-many = { $copies ->
       *[1] eine
        [2] zwei getrennte
        [3] drei getrennte
    }
copies-of-shape = { $copies ->
        [2] zwei getrennte { WORD("shapes", $shape) }
        [3] drei getrennte { WORD("shapes", $shape) }
       *[1] { WORD("shape", $shape) }
    }
clause = { $clause ->
        [value] { each }Wert { $count }+
        [linking] { $each ->
            [yes] verbinden je
           *[no] verbindet
        } { $count } Zitadellen
        [all] komplett { need }
        [including] darin { each }{ EACH($members, "members") }
       *[with] darin { each }{ EACH($members, "members") }
    }
each = { $each ->
        [yes] je{" "}
       *[no] {""}
    }
members = { $need ->
        [city] { $count ->
            [one] eine Stadt
           *[other] { few } Städte
        }
       *[other] { few } { need }
    }
few = { $count ->
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
       *[other] { $count }
    }
need = { $need ->
        [beside] neben { OR(EACH($terrains, "some-terrain")) }
        [city] als Stadt
        [rival] neben einem Gegner
        [rival-city] neben einer gegnerischen Stadt
       *[on] { OR(WORD("on", $terrains)) }
    }

shape-building = ein Gebäude
shapes-building = Gebäude
shape-city = eine Stadt
shapes-city = Städte
shape-pair = ein Paar
    .meaning = Ein Paar sind zwei benachbarte Gebäude.
shapes-pair = Paare
shape-grouping = eine Gruppe
    .meaning = Eine Gruppe hängt über ihre eigenen Gebäude zusammen.
shapes-grouping = Gruppen
shape-line = eine Linie
    .title = Linie
    .meaning = Eine Linie ist gerade und ohne Lücken.
shapes-line = Linien
shape-triangle = ein Dreieck
    .title = Dreieck
    .meaning = Ein Dreieck sind drei Gebäude, die sich alle berühren.
shapes-triangle = Dreiecke
shape-bend = ein Knick
    .title = Knick
    .meaning = Ein Knick sind drei Gebäude im stumpfen Winkel, dessen Enden sich nicht berühren.
shapes-bend = Knicke
shape-diamond = eine Raute
    .title = Raute
    .meaning = Eine Raute sind zwei Dreiecke mit einer gemeinsamen Seite.
shapes-diamond = Rauten
shape-arc = ein Bogen
    .title = Bogen
    .meaning = Ein Bogen sind vier Gebäude in Folge rund um ein Feld.
shapes-arc = Bögen
shape-star = ein Stern
    .title = Stern
    .meaning = Ein Stern ist ein Gebäude mit drei Nachbarn, die einander nicht berühren.
shapes-star = Sterne

meaning-of-value = Eine Siedlung hat Wert 1, eine Stadt Wert 2.
meaning-of-separated = Getrennt heißt: Keine Kette deiner Gebäude verbindet sie.
geometry-bonus = Jedes Set bringt zusätzlich { points } und { any-cubes }.

deck-0 = Geografie, öffentlich
deck-1 = Politik, öffentlich
deck-2 = Geografie, verbunden
deck-3 = Geografie, getrennt
deck-4 = Geometrie, verbunden
deck-5 = Geometrie, getrennt
deck-6 = Politik

### Wie die Dinge heißen.

age-past = Vergangenheit
age-present = Gegenwart
age-future = Zukunft

pile = { EACH($pile, "pile-kind") }
pile-kind = { NAME($item) }{ $count ->
        [1] {""}
       *[other] {" "}×{ $count }
    }
tokens = { $tokens } Marker
moves = { $moves ->
        [one] { $moves } Aktion
       *[other] { $moves } Aktionen
    }
steps = { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritte
    }
cells = { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Felder
    }
rounds = { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
expansions = { $count ->
        [one] { $count } Anbau
       *[other] { $count } Anbauten
    }
builds-left = { expansions }
resource = { CAPITAL($card) }

## Der Spielplan, wie ihn ein Screenreader nennt

home = { $age ->
        [past] Dorf
        [present] Siedlung
       *[future] Stadt
    } von { $who }
square = Gebiet { $place }
square-with = Gebiet { $place }, { $card }
cell-home = { $place }, { home }
cell-token = { $place }, { $card }
cell-ruin = { $place }, eine Ruine
cell-expansion = { $place }, Anbau von { $who } aus { pile }
cell-guarded-expansion = { $place }, bewachter Anbau von { $who } aus { pile }
cell-time-stack = { $place }, Zeitstapel von { $who }
token-on = { $card } auf { $place }
walker-on = Sammler von { $who } auf { $place }
drone-on = Drohne { $drone } von { $who } auf { $place }

## Die Würfel

dice = Würfel
no-roll-die = Kein Wurf
no-attack-die = Kein Angriff
die-moves = { $count ->
        [one] { $count } Aktion
       *[other] { $count } Aktionen
    }
    .title = { $pips } gewürfelt: noch { die-moves }
die-builds = { builds-left }
    .title = { $pips } gewürfelt: noch { die-builds }
die-cells = { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }
    .title = { $pips } gewürfelt: noch { die-cells }
die-attack = { $place } { $result ->
        [razed] zerstört
        [hit] getroffen
       *[missed] verfehlt
    }
    .title = Angriffswurf { $pips }: { die-attack }

## Bereiche und Spielstand

panel-resources = Rohstoffe
panel-cities = Städte
panel-building = Bauen
panel-stacks = Stapel
panel-loot = Beute
panel-additions = Hinzufügen
extraction = Aktionen zum Fördern
past-map = Die Vergangenheit nach den Zeitreisen
next-drone = Drohne in { $count }
    .title = Noch { builds-left } bis zur Drohne
no-next-drone = Alle da
    .title = Es gibt keine weiteren Drohnen
trips-left = { $count ->
        [one] { $count } Reise
       *[other] { $count } Reisen
    }
    .title = Übrige Zeitreisen
drones = Drohnen
in-expansions = { resource } in Anbauten
tag-owes = Noch { $moves }
tag-recharging = Lädt
tag-guarding = Wache

progress-past = Zeitalter 1 von 3
progress-present = Noch { tokens }{ $late ->
        [yes] , Runde { $round }/{ $rounds }
       *[no] {""}
    }
progress-future = Anbauten { $first }:{ $second }{ $late ->
        [yes] , Runde { $round }/{ $rounds }
       *[no] {""}
    }
progress-over = Spielende

## Im Terminal

legend-past = Ein Gebiet heißt Spalte-Reihe, etwa 3-2.
legend-present = RR Siedlung  r Sammler
legend-future = RR Stadt  R3 Anbau mit Markern  + bewacht  Rt Zeitstapel  x Ruine  r Drohne  , Bauland
terminal-village = { $letter } Dorf
terminal-family = { $letter } ist { $who }{ COUNT($places) ->
        [0] {""}
       *[other] , mit Drohnen auf { JOIN($places, " ") }
    }
terminal-drone = Die Drohne, die jetzt fliegt, steht auf { $place }
terminal-loot = Der Anbau enthält { pile }

## Abbildungen und Druck

figure-safe = Sicher
figure-falling = Diese zwei stürzen mit ein
figure-guarded = Bewacht
figure-exposed = Angreifbar

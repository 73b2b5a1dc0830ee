### Mengen, Namen und Titel.

cubes = { JOIN(EACH($cubes, "cube-count"), " + ") }
cube-count = { $count } { WORD("cube", $item) }
any-cubes = { $count ->
        [one] { $count } Rohstoff
       *[other] { $count } Rohstoffe
    }
coins = { $coins ->
        [one] { $coins } Münze
       *[other] { $coins } Münzen
    }
points = { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
sets = { $sets ->
        [one] { $sets } Set
       *[other] { $sets } Sets
    }
cube-wood = Holz
    .title = Holz
cube-stone = Stein
    .title = Stein
cube-gold = Gold
    .title = Gold
# Ein Helfer im Akkusativ. Ein selbst entworfener hat kein Genus.
the-card = { GENDER($card) ->
        [m] den { NAME($card, case: "acc") }
       *[none] „{ $card }“
    }

## Die Karte

terrain-plains = Ebene
    .title = Ebene
terrain-forest = Wald
    .title = Wald
terrain-mountain = Gebirge
    .title = Gebirge
terrain-desert = Wüste
    .title = Wüste
terrain-lake = See
    .title = See
terrain-citadel = Zitadelle
    .title = Zitadelle
on-plains = in der Ebene
on-forest = im Wald
on-mountain = im Gebirge
on-desert = in der Wüste
on-lake = auf einem See
on-citadel = auf einer Zitadelle
# Nach „neben“.
some-terrain = { $item ->
        [rival] einem Gegner
        [you] dir
        [lake] einem See
        [citadel] einer Zitadelle
       *[other] { WORD("terrain", $item) }
    }
hex = { $place }, { WORD("terrain", $terrain) }
    .sentence = { hex }.
settlement-on = Siedlung von { $who } auf { $place }
city-on = Stadt von { $who } auf { $place }

## Bereiche

map = Karte
council = Rat
missions = Aufträge
public = Für alle
overview = Übersicht
market = Markt
just-hired = Angeworben
bench = Bank
at-work = Im Einsatz
spent = { $card }, benutzt
mission-caption = { $face_up ->
        [yes] 1× gewertet
       *[no] Geheim
    } · { how-near }
how-near = { $steps ->
        [0] { sets }
       *[other] noch { $steps }
    }
scored-twice = 2× gewertet
no-missions = Du hast keine eigenen Aufträge.
due = { COUNT($rounds) ->
        [0] Erledigt
       *[other] Runde { $rounds }
    }
    .with-sets = { due } · { sets }
round = Runde { $round }
age = Epoche { $age }
builders = Baumeister
tiles = Plättchen
no-tiles = Alle Plättchen sind vergeben.
top-row = Neu in dieser Runde
bottom-row = Letzte Chance
cubes-title = Rohstoffe

missions-in-hand = Aufträge auf der Hand
passed = Gepasst
starts = Beginnt
source-head-start = Vorsprung
source-private = Eigene Aufträge
source-public = Öffentliche Aufträge
source-underlings = Helfer

## Abbildungen und Druck

figure-example = Beispiel
figure-two-sets = Zwei Sets: doppelter Lohn
figure-linked = Dein Gebäude verbindet: nicht getrennt
figure-separated = Gegner verbinden nicht: zwei getrennte Paare
figure-up = Oben: grüne Fähigkeit
figure-down = Unten: passen, Münzen

## Im Terminal

terminal-legend = p Ebene, f Wald, m Gebirge, d Wüste, ~ See, # Zitadelle; s Siedlung, C Stadt
terminal-owners = Besitz: { JOIN($owners, ", ") }
terminal-tiles = Plättchen: { JOIN(EACH($tiles, "terminal-tile"), ", ") }
terminal-tile = { $card } ({ cubes })
terminal-round = Runde { $round }.
terminal-council = Rat von { $who }: { JOIN($cards, ", ") }
terminal-top-row = Obere Reihe:
terminal-bottom-row = Untere Reihe:
terminal-unused = Unbenutzt:
terminal-used = Benutzt:
terminal-bench = Bank:
terminal-public = Öffentliche Aufträge:
terminal-hand = Auf der Hand:
terminal-face-up = Offen bei { $who }:
terminal-due = { COUNT($rounds) ->
        [0] {""}
       *[other] Wertung nach Runde { $rounds }.
    }
terminal-sets = Deine Sets: { $sets }.

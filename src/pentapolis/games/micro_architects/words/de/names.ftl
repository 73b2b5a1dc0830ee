### Gebäude und die Regel jeder Karte. a- und the- stehen im Akkusativ, none-of- im Dativ.

kind-shop = Laden
kind-house = Haus
kind-office = Büro
kind-civic = Amt
kind-industry = Fabrik
kind-landmark = Denkmal
kind-building = Gebäude

a-shop = einen Laden
a-house = ein Haus
a-office = ein Büro
a-civic = ein Amt
a-industry = eine Fabrik
a-landmark = ein Denkmal
a-building = ein Gebäude

the-shop = den Laden
the-house = das Haus
the-office = das Büro
the-civic = das Amt
the-industry = die Fabrik
the-landmark = das Denkmal

none-of-shop = keinem Laden
none-of-house = keinem Haus
none-of-office = keinem Büro
none-of-civic = keinem Amt
none-of-industry = keiner Fabrik
none-of-landmark = keinem Denkmal
none-of-building = keinem Gebäude

many-shop = Läden
many-house = { $case ->
        [dat] Häusern
       *[nom] Häuser
    }
many-office = Büros
many-civic = { $case ->
        [dat] Ämtern
       *[nom] Ämter
    }
many-industry = Fabriken
many-landmark = { $case ->
        [dat] Denkmälern
       *[nom] Denkmäler
    }
many-building = { $case ->
        [dat] Gebäuden
       *[nom] Gebäude
    }

title-shop = Laden
    .short = Laden
title-house = Haus
    .short = Haus
title-office = Büro
    .short = Büro
title-civic = Amt
    .short = Amt
title-industry = Fabrik
    .short = Fabrik
title-landmark = Denkmal
    .short = Denkmal

some-buildings = { $count } { $count ->
        [one] { WORD("kind", $item) }
       *[other] { WORD("many", $item) }
    }
plans = { COUNT($plans) ->
        [0] nichts
       *[other] { EACH($plans, "some-buildings") }
    }
points = { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
price = { $price ->
        [one] { $price } Boot
       *[other] { $price } Boote
    }

## Ein Teil eines Musters. Mit case: "dat" steht er nach „mit“, „neben“ oder „aus“.

ground-none = {""}
ground-river = {" "}am Fluss
ground-mountain = {" "}am Berg
ground-green = {" "}auf Grün
ground-grey = {" "}auf Grau
ground-edge = {" "}am Rand
ground-corner = {" "}in einer Ecke
ground-centre = {" "}in der Mitte

or-other = { $other ->
        [none] {""}
       *[kind] {" "}oder { WORD("kind", $other) }
    }
one-of-term = { WORD("kind", $kind) }{ or-other }{ WORD("ground", $ground) }
many-of-term = { WORD("many", $kind) }{ $other ->
        [none] {""}
       *[kind] {" "}oder { WORD("many", $other) }
    }{ WORD("ground", $ground) }
many-of-term-dative = { WORD("many", $kind, case: "dat") }{ $other ->
        [none] {""}
       *[kind] {" "}oder { WORD("many", $other, case: "dat") }
    }{ WORD("ground", $ground) }
many-in-case = { $case ->
        [dat] { many-of-term-dative }
       *[acc] { many-of-term }
    }
part = { $kind ->
        [colour] { $count ->
            [one] { $count } Farbe
           *[other] { $count } Farben
        }
       *[buildings] { $count ->
            [0] { $case ->
                [dat] { WORD("none-of", $kind) }{ or-other }{ WORD("ground", $ground) }
               *[acc] keine { many-of-term }
            }
            [one] 1 { one-of-term }
           *[other] { $count } { many-in-case }
        }
    }

## Die Regel einer Karte

# Eine einzelne Bedingung mit null Gebäuden heißt „ohne“.
part-beside = { $count ->
        [0] ohne { one-of-term } daneben
       *[other] neben { part }
    }
part-with = { $count ->
        [0] ohne { one-of-term }
       *[other] mit { part }
    }
rule-each = { points } je { SAY($noun, "one") }
rule-rivals = { rule-each } in den Städten deiner Gegner
rule-once = { points }
rule-if = { $rule }, wenn { SAY($condition) }
rule-around = { points }, wenn { $area ->
        [opposite-block] der Block am anderen Ufer { EACH($parts, "part") } hat
        [surroundings] die Felder neben dem Block { EACH($parts, "part") } haben
        [these-columns] die zwei Spalten des Blocks { EACH($parts, "part") } haben
        [this-bank] dieses Ufer { EACH($parts, "part") } hat
       *[this-block] der Block { EACH($parts, "part") } hat
    }
meaning-of-column = Eine Spalte reicht über den Fluss.
meaning-of-colours = Ein Denkmal hat keine Farbe.
meaning-of-edge = Der Rand ist der äußere Ring aus 20 Feldern, die Mitte sind die übrigen 12.
meaning-of-more = Gleichstand ist weder mehr noch weniger.

noun-pattern = { SAY($head) } { SAY($tail) }
    .each = { SAY($head, "each") } { SAY($tail) }
    .many = { SAY($head, "many") } { SAY($tail) }
    .a = { SAY($head, "a") } { SAY($tail) }
    .one = { SAY($head, "one") } { SAY($tail) }
noun-term = { $count ->
        [one] { $count } { one-of-term }
       *[other] { $count } { many-of-term }
    }
    .each = { $kind ->
        [shop] jeden
        [industry] jede
       *[other] jedes
    } { one-of-term }
    .many = { many-of-term }
    .one = { one-of-term }
    .a = { WORD("a", $kind) }{ $other ->
        [none] {""}
       *[kind] {" "}oder { WORD("a", $other) }
    }{ WORD("ground", $ground) }
noun-row = { $count ->
        [one] { $count } Reihe
       *[other] { $count } Reihen
    }
    .each = jede Reihe
    .many = Reihen
    .one = Reihe
noun-column = { $count ->
        [one] { $count } Spalte
       *[other] { $count } Spalten
    }
    .each = jede Spalte
    .many = Spalten
    .one = Spalte
noun-block = { $count ->
        [one] { $count } Block
       *[other] { $count } Blöcke
    }
    .each = jeden Block
    .many = Blöcke
    .one = Block
noun-green-block = { $count ->
        [one] { $count } grünen Block
       *[other] { $count } grüne Blöcke
    }
    .each = jeden grünen Block
    .many = grüne Blöcke
    .one = grünen Block
noun-grey-block = { $count ->
        [one] { $count } grauen Block
       *[other] { $count } graue Blöcke
    }
    .each = jeden grauen Block
    .many = graue Blöcke
    .one = grauen Block
noun-group = { $count ->
        [one] { $count } Gruppe
       *[other] { $count } Gruppen
    }
    .each = jede Gruppe
    .many = Gruppen
    .one = Gruppe
noun-separate-group = { $count ->
        [one] { $count } getrennte Gruppe
       *[other] { $count } getrennte Gruppen
    }
    .each = jede getrennte Gruppe
    .many = getrennte Gruppen
    .one = getrennte Gruppe
noun-set = { $count ->
        [one] { $count } Set
       *[other] { $count } Sets
    }
    .each = jedes Set
    .many = Sets
    .one = Set
tail-neighbours = { EACH($parts, "part-beside", case: "dat") }
    .meaning = „Neben“ gilt über Straßen hinweg, aber nicht über den Fluss und nie diagonal.
tail-distance = { EACH($parts, "part-with", case: "dat") } im Umkreis von { $reach ->
        [one] { $reach } Schritt
       *[other] { $reach } Schritten
    }
    .meaning = Ein Schritt folgt einer Reihe oder Spalte und darf über den Fluss führen.
tail-largest = in der größten Gruppe davon
    .meaning = Eine Gruppe hängt Seite an Seite zusammen, über Straßen, aber nicht über den Fluss.
tail-groups = { $count ->
        [one] aus
       *[other] ab { $count }
    } { many-of-term-dative }
    .meaning = { tail-largest.meaning }
tail-sets = aus { EACH($parts, "part", case: "dat") }
    .meaning = Sie dürfen überall stehen, und jedes Gebäude zählt nur für ein Set.
tail-areas = { COUNT($parts) ->
        [1] { EACH($parts, "part-with", case: "dat") }
       *[other] mit { EACH($parts, "part", case: "dat") }
    }

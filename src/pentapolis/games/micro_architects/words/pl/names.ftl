## The kinds

kind-shop = sklep
kind-house = dom
kind-office = biuro
kind-civic = urząd
kind-industry = fabryka
kind-landmark = atrakcja
kind-building = budynek
a-shop = sklep
a-house = dom
a-office = biuro
a-civic = urząd
a-industry = fabrykę
a-landmark = atrakcję
a-building = budynek
the-shop = sklep
the-house = dom
the-office = biuro
the-civic = urząd
the-industry = fabrykę
the-landmark = atrakcję
many-shop = { $case ->
        [gen] sklepów
       *[nom] sklepy
    }
many-house = { $case ->
        [gen] domów
       *[nom] domy
    }
many-office = { $case ->
        [gen] biur
       *[nom] biura
    }
many-civic = { $case ->
        [gen] urzędów
       *[nom] urzędy
    }
many-industry = { $case ->
        [gen] fabryk
       *[nom] fabryki
    }
many-landmark = { $case ->
        [gen] atrakcji
       *[nom] atrakcje
    }
many-building = { $case ->
        [gen] budynków
       *[nom] budynki
    }
title-shop = Sklep
    .short = Sklep
title-house = Dom
    .short = Dom
title-office = Biuro
    .short = Biuro
title-civic = Urząd
    .short = Urząd
title-industry = Fabryka
    .short = Fabryka
title-landmark = Atrakcja
    .short = Atrakcja
some-buildings = { $count ->
        [one] { WORD("kind", $item) }
        [few] { $count } { WORD("many", $item) }
       *[other] { $count } { WORD("many", $item, case: "gen") }
    }
plans = { COUNT($plans) ->
        [0] nic
       *[other] { EACH($plans, "some-buildings") }
    }

## Amounts

points = { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[other] { $points } punktów
    }
price = { $price ->
        [one] { $price } łódkę
        [few] { $price } łódki
       *[other] { $price } łódek
    }

## A term of a pattern: $count buildings of $kind, or of the $other kind, on the $ground.

ground-none = {""}
ground-river = {" "}nad rzeką
ground-mountain = {" "}pod górami
ground-green = {" "}na zielonym
ground-grey = {" "}na szarym
or-other = { $other ->
        [none] {""}
       *[kind] {" "}lub { WORD("kind", $other) }
    }
one-of-term = { WORD("a", $kind) }{ $other ->
        [none] {""}
       *[kind] {" "}lub { WORD("a", $other) }
    }{ WORD("ground", $ground) }
many-of-term = { WORD("many", $kind, case: "gen") }{ $other ->
        [none] {""}
       *[kind] {" "}lub { WORD("many", $other, case: "gen") }
    }{ WORD("ground", $ground) }
few-of-term = { WORD("many", $kind) }{ $other ->
        [none] {""}
       *[kind] {" "}lub { WORD("many", $other) }
    }{ WORD("ground", $ground) }
part = { $kind ->
        [colour] { $count ->
            [one] { $count } kolor
            [few] { $count } kolory
           *[other] { $count } kolorów
        }
       *[buildings] { $count ->
            [0] zero { many-of-term }
            [one] { $case ->
                [acc] { one-of-term }
               *[nom] { WORD("kind", $kind) }{ or-other }{ WORD("ground", $ground) }
            }
            [few] { $count } { few-of-term }
           *[other] { $count } { many-of-term }
        }
    }
part-with = { $kind ->
        [colour] z { $count ->
            [one] { $count } kolorem
           *[other] { $count } kolorami
        }
       *[buildings] { $count ->
            [0] bez { many-of-term }
            [one] { WORD("with", $kind) }{ $other ->
                [none] {""}
               *[kind] {" "}lub { WORD("with", $other) }
            }{ WORD("ground", $ground) }
           *[other] z { $count } { WORD("several", $kind) }{ $other ->
                [none] {""}
               *[kind] {" "}lub { WORD("several", $other) }
            }{ WORD("ground", $ground) }
        }
    }
with-shop = ze sklepem
with-house = z domem
with-office = z biurem
with-civic = z urzędem
with-industry = z fabryką
with-landmark = z atrakcją
with-building = z budynkiem
several-shop = sklepami
several-house = domami
several-office = biurami
several-civic = urzędami
several-industry = fabrykami
several-landmark = atrakcjami
several-building = budynkami

## A card's rule

rule-count = { $points } pkt za { each-of-term }
each-of-term = { $kind ->
        [office] każde
        [industry] każdą
        [landmark] każdą
       *[other] każdy
    } { one-of-term }
rule-neighbours = { $points } pkt za { each-of-term } { EACH($parts, "part-with") } obok
    .meaning = „Obok” to także przez ulicę, ale nigdy przez rzekę ani po skosie.
rule-largest = { $points } pkt za { each-of-term } w największej ich grupie
    .meaning = Budynki grupy stykają się bokami, także przez ulicę, ale nie przez rzekę.
rule-groups = { $count ->
        [one] { $points } pkt za każdą osobną grupę { many-of-term }
       *[other] { $points } pkt za każdą grupę co najmniej { $count } { many-of-term }
    }
    .meaning = { rule-largest.meaning }
rule-sets = { $points } pkt za każdy zestaw: { EACH($parts, "part") }
    .meaning = Mogą stać gdziekolwiek, a każdy budynek należy tylko do jednego zestawu.
rule-areas = { $points } pkt za { $area ->
        [row] każdy rząd
        [column] każdą kolumnę
        [green-block] każdy zielony kwartał
        [grey-block] każdy szary kwartał
       *[block] każdy kwartał
    } { EACH($parts, "part-with") }
rule-around = { $points } pkt, jeśli { $area ->
        [opposite-block] kwartał za rzeką ma
        [surroundings] pola obok kwartału mają
        [these-columns] dwie kolumny kwartału mają
        [this-bank] ten brzeg rzeki ma
       *[this-block] ten kwartał ma
    } { EACH($parts, "part", case: "acc") }
meaning-of-column = Kolumna biegnie przez rzekę.
meaning-of-colours = Atrakcja nie ma koloru.

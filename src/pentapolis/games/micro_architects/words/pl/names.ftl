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
ground-edge = {" "}na skraju
ground-corner = {" "}w narożniku
ground-centre = {" "}w środku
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

each-of-term = { $kind ->
        [office] każde
        [industry] każdą
        [landmark] każdą
       *[other] każdy
    } { one-of-term }
rule-each = { $points } pkt za { SAY($noun, "each") }
rule-rivals = { rule-each } w miastach rywali
rule-once = { $points } pkt
rule-if = { $rule }, jeśli { SAY($condition) }
rule-around = { $points } pkt, jeśli { $area ->
        [opposite-block] kwartał za rzeką ma
        [surroundings] pola obok kwartału mają
        [these-columns] dwie kolumny kwartału mają
        [this-bank] ten brzeg rzeki ma
       *[this-block] ten kwartał ma
    } { EACH($parts, "part", case: "acc") }
meaning-of-column = Kolumna biegnie przez rzekę.
meaning-of-colours = Atrakcja nie ma koloru.
meaning-of-edge = Skraj to 20 zewnętrznych pól, a środek to pozostałe 12.
meaning-of-more = Remis to ani więcej, ani mniej.

noun-pattern = { SAY($head) } { SAY($tail) }
    .each = { SAY($head, "each") } { SAY($tail) }
    .many = { SAY($head, "many") } { SAY($tail) }
    .a = { SAY($head, "a") } { SAY($tail) }
noun-term = { $count ->
        [one] { $count } { one-of-term }
        [few] { $count } { few-of-term }
       *[other] { $count } { many-of-term }
    }
    .each = { each-of-term }
    .many = { many-of-term }
    .a = { one-of-term }
noun-row = { $count ->
        [one] { $count } rząd
        [few] { $count } rzędy
       *[other] { $count } rzędów
    }
    .each = każdy rząd
    .many = rzędów
noun-column = { $count ->
        [one] { $count } kolumnę
        [few] { $count } kolumny
       *[other] { $count } kolumn
    }
    .each = każdą kolumnę
    .many = kolumn
noun-block = { $count ->
        [one] { $count } kwartał
        [few] { $count } kwartały
       *[other] { $count } kwartałów
    }
    .each = każdy kwartał
    .many = kwartałów
noun-green-block = { $count ->
        [one] { $count } zielony kwartał
        [few] { $count } zielone kwartały
       *[other] { $count } zielonych kwartałów
    }
    .each = każdy zielony kwartał
    .many = zielonych kwartałów
noun-grey-block = { $count ->
        [one] { $count } szary kwartał
        [few] { $count } szare kwartały
       *[other] { $count } szarych kwartałów
    }
    .each = każdy szary kwartał
    .many = szarych kwartałów
noun-group = { $count ->
        [one] { $count } grupę
        [few] { $count } grupy
       *[other] { $count } grup
    }
    .each = każdą grupę
    .many = grup
noun-separate-group = { $count ->
        [one] { $count } osobną grupę
        [few] { $count } osobne grupy
       *[other] { $count } osobnych grup
    }
    .each = każdą osobną grupę
    .many = osobnych grup
noun-set = { $count ->
        [one] { $count } zestaw
        [few] { $count } zestawy
       *[other] { $count } zestawów
    }
    .each = każdy zestaw
    .many = zestawów
tail-neighbours = { EACH($parts, "part-with") } obok
    .meaning = „Obok” to także przez ulicę, ale nigdy przez rzekę ani po skosie.
tail-distance = { EACH($parts, "part-with") } w zasięgu { $reach ->
        [one] { $reach } kroku
       *[other] { $reach } kroków
    }
    .meaning = Krok prowadzi wzdłuż rzędu lub kolumny, także przez rzekę.
tail-largest = w największej ich grupie
    .meaning = Budynki grupy stykają się bokami, także przez ulicę, ale nie przez rzekę.
tail-groups = { $count ->
        [one] { many-of-term }
       *[other] co najmniej { $count } { many-of-term }
    }
    .meaning = { tail-largest.meaning }
tail-sets = ({ EACH($parts, "part") })
    .meaning = Mogą stać gdziekolwiek, a każdy budynek należy tylko do jednego zestawu.
tail-areas = { EACH($parts, "part-with") }

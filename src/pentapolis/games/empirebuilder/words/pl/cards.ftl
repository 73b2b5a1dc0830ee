## Underlings

underling = W górę: { CAPITAL(JOIN(EACH($options, "run"), "; albo ")) }. W dół: { coins }.{ COUNT($steps) ->
        [0] {""}
       *[other] {" "}Przy najęciu: { run }.
    }
underling-price = Cena: { coins }.
run = { JOIN(EACH($steps, "step"), ", potem ") }
    .sentence = { CAPITAL(run) }.
step = { COUNT($cost) ->
        [0] { effect }
       *[other] zapłać { JOIN(EACH($cost, "cube-count"), " + ") } i { effect }
    }
    .label = { CAPITAL(step) }
effect = { $effect ->
        [said] { SAY($said) }
        [nothing] nic
        [gain-any] weź { $count ->
            [one] { $count } dowolną kostkę
            [few] { $count } dowolne kostki
           *[other] { $count } dowolnych kostek
        }
        [gain-points] zdobądź { $count ->
            [one] { $count } punkt
            [few] { $count } punkty
           *[other] { $count } punktów
        }
        [draw] dobierz { $count ->
            [one] { $count } misję
            [few] { $count } misje
           *[other] { $count } misji
        }
        [move] przenieś { $count ->
            [one] osadę
           *[other] do { $count } osad
        }
        [upgrade] rozbuduj osadę{ on-terrain }
        [build] zbuduj { $city ->
            [yes] miasto
           *[no] osadę
        }{ $anywhere ->
            [yes] {" "}gdziekolwiek
           *[no] {""}
        }{ on-terrain }
       *[gain] weź { cubes }
    }
    .label = { CAPITAL(effect) }
on-terrain = { COUNT($on) ->
        [0] {""}
       *[other] {" "}{ OR(EACH($on, "some-terrain")) }
    }{ COUNT($beside) ->
        [0] {""}
       *[other] {" "}obok { OR(WORD("terrain", $beside, case: "gen")) }
    }

## The words among an underling's icons

sign-hired = najem:
sign-move = ruch { $count }
sign-far = dal
sign-by = przy

## Missions

mission = { COUNT($parts) ->
        [3] { CAPITAL(JOIN(EACH($parts, "part"), "; ")) }: wszystko rozdzielone.
       *[other] { CAPITAL(JOIN(EACH($parts, "part"), ", a oddzielnie ")) }.
    }
part = { COUNT($clauses) ->
        [0] { sized-shape }
       *[other] { $size ->
            [1] { sized-shape } { JOIN(EACH($clauses, "need"), " ") }
           *[other] { sized-shape }{ $extent ->
                [implied] { JOIN(EACH($clauses, "clause", form: "noun"), "") }
               *[other] { JOIN(EACH($clauses, "clause"), "") }
            }
        }
    }
sized-shape = { $extent ->
        [most] { copies-of-shape } do { $size } budynków
        [exact] { copies-of-shape } { $size } budynków
       *[implied] { copies-of-shape }
    }
copies-of-shape = { $copies ->
        [2] { GENDER("shape", $shape) ->
            [f] dwie
           *[m] dwa
        } rozdzielone { WORD("shapes", $shape) }
        [3] trzy rozdzielone { WORD("shapes", $shape) }
       *[1] { WORD("shape", $shape) }
    }
clause = { $clause ->
        [value] {" "}o wartości { $each ->
            [yes] po { $count }+
           *[no] { $count }+
        }
        [linking] {" "}({ $each ->
            [yes] każda grupa{" "}
           *[no] {""}
        }łączy { $count ->
            [one] { $count } cytadelę
            [few] { $count } cytadele
           *[other] { $count } cytadel
        })
        [all] {" "}w całości { need }
       *[with] , { $each ->
            [yes] { each }
           *[no] w tym{" "}
        }{ $form ->
            [noun] { EACH($members, "members", form: "noun") }
           *[other] { EACH($members, "members") }
        }
    }
each = { $each ->
        [yes] w każdej grupie{" "}
       *[no] {""}
    }
members = { $need ->
        [city] { $count ->
            [one] miasto
            [few] { few } miasta
           *[other] { $count } miast
        }
       *[other] { $form ->
            [noun] { $count ->
                [one] budynek
                [few] { few } budynki
               *[other] { $count } budynków
            }
           *[other] { few }
        } { need }
    }
few = { $count ->
        [1] jeden
        [2] dwa
        [3] trzy
        [4] cztery
       *[other] { $count }
    }
need = { $need ->
        [beside] obok { OR(WORD("terrain", $terrains, case: "gen")) }
        [city] w postaci miasta
        [rival] obok rywala
        [rival-city] obok miasta rywala
       *[on] { OR(EACH($terrains, "some-terrain")) }
    }
shape-building = budynek
shapes-building = budynki
shape-city = miasto
shapes-city = miasta
shape-pair = para
    .meaning = Para to dwa sąsiednie budynki.
    .gender = f
shapes-pair = pary
shape-grouping = grupa
    .meaning = Budynki grupy muszą same tworzyć spójną całość.
    .gender = f
shapes-grouping = grupy
shape-line = linia
    .title = Linia
    .meaning = Linia jest prosta i bez przerw.
    .gender = f
shapes-line = linie
shape-triangle = trójkąt
    .title = Trójkąt
    .meaning = Trójkąt to trzy budynki, z których każdy styka się z każdym.
shapes-triangle = trójkąty
shape-bend = zakręt
    .title = Zakręt
    .meaning = Zakręt to trzy kolejne budynki pod kątem rozwartym; końce się nie stykają.
shapes-bend = zakręty
shape-diamond = romb
    .title = Romb
    .meaning = Romb to dwa trójkąty o wspólnym boku.
shapes-diamond = romby
shape-arc = łuk
    .title = Łuk
    .meaning = Łuk to cztery kolejne budynki wokół jednego pola.
shapes-arc = łuki
shape-star = gwiazda
    .title = Gwiazda
    .meaning = Gwiazda to budynek z trzema sąsiadami, którzy nie stykają się ze sobą.
    .gender = f
shapes-star = gwiazdy
meaning-of-value = Osada ma wartość 1, a miasto 2.
meaning-of-separated = „Rozdzielone” znaczy, że nie łączy ich żaden łańcuch twoich budynków.
geometry-bonus = Każdy zestaw daje dodatkowo { points } i { any-cubes }.
deck-0 = Jawna geografia
deck-1 = Jawna polityka
deck-2 = Geografia spójna
deck-3 = Geografia rozdzielona
deck-4 = Geometria spójna
deck-5 = Geometria rozdzielona
deck-6 = Polityka

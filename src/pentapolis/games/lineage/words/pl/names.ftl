age-past = Przeszłość
age-present = Teraźniejszość
age-future = Przyszłość
pile = { EACH($pile, "pile-kind") }
pile-acc = { EACH($pile, "pile-kind", case: "acc") }
pile-kind = { $case ->
        [acc] { NAME($item, case: "acc") }
       *[nom] { NAME($item) }
    }{ $count ->
        [1] {""}
       *[other] {" "}×{ $count }
    }
tokens = { $tokens ->
        [one] { $tokens } żeton
        [few] { $tokens } żetony
       *[other] { $tokens } żetonów
    }
moves = { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[other] { $moves } ruchów
    }
steps = { $steps ->
        [one] { $steps } krok
        [few] { $steps } kroki
       *[other] { $steps } kroków
    }
cells = { $cells ->
        [one] { $cells } pole
        [few] { $cells } pola
       *[other] { $cells } pól
    }
rounds = { $rounds ->
        [one] { $rounds } rundzie
       *[other] { $rounds } rundach
    }
expansions = { $count ->
        [one] { $count } dzielnicę
        [few] { $count } dzielnice
       *[other] { $count } dzielnic
    }
builds-left = { $count ->
        [one] { $count } budowa
        [few] { $count } budowy
       *[other] { $count } budów
    }
resource = { CAPITAL($card) }

## The board, as a screen reader names it

home = { $age ->
        [past] Wioska
        [present] Osada
       *[future] Miasto
    } gracza { $who }
square = Obszar { $place }
square-with = Obszar { $place }, { $card }
cell-home = { $place }, { home }
cell-token = { $place }, { $card }
cell-ruin = { $place }, ruina
cell-expansion = { $place }, dzielnica gracza { $who }: { pile }
cell-guarded-expansion = { $place }, chroniona dzielnica gracza { $who }: { pile }
cell-time-stack = { $place }, stos czasu gracza { $who }
token-on = { $card } na { $place }
walker-on = Wędrowiec gracza { $who } na { $place }
drone-on = Dron { $drone } gracza { $who } na { $place }

## The dice

dice = Kości
no-roll-die = Bez rzutu
no-attack-die = Bez ataku
die-moves = { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[other] { $count } ruchów
    }
    .title = Wynik { $pips }, zostało: { die-moves }
die-builds = { builds-left }
    .title = Wynik { $pips }, zostało: { die-builds }
die-cells = { $count ->
        [one] { $count } pole
        [few] { $count } pola
       *[other] { $count } pól
    }
    .title = Wynik { $pips }, zostało: { die-cells }
die-attack = { $place }: { $result ->
        [razed] ruina
        [hit] celnie
       *[missed] pudło
    }
    .title = Rzut ataku { $pips }, { die-attack }

## Panels and standings

panel-resources = Zasoby
panel-cities = Miasta
panel-building = Budowa
panel-stacks = Stosy
panel-loot = Łup
panel-additions = Dodaj
extraction = Ruchy na wydobycie
past-map = Przeszłość po podróżach w czasie
next-drone = Dron za { $count }
    .title = Do następnego drona: { builds-left }
no-next-drone = Komplet
    .title = Nie zdobędziesz już więcej dronów
trips-left = { $count ->
        [one] { $count } podróż
        [few] { $count } podróże
       *[other] { $count } podróży
    }
    .title = Pozostałe podróże
drones = drony
in-expansions = { resource } w dzielnicach
tag-owes = Dług: { $moves }
tag-recharging = Ładowanie
tag-guarding = Ochrona
progress-past = Epoka 1 z 3
progress-present = Jeszcze { tokens }{ $late ->
        [yes] , runda { $round } z { $rounds }
       *[no] {""}
    }
progress-future = Dzielnice { $first }:{ $second }{ $late ->
        [yes] , runda { $round } z { $rounds }
       *[no] {""}
    }
progress-over = Koniec gry

## The terminal

legend-past = Nazwa obszaru to kolumna-rząd, np. 3-2.
legend-present = RR osada  r wędrowiec
legend-future = RR miasto  R3 dzielnica i jej żetony  + chroniona  Rt stos czasu  x ruina  r dron  , teren
terminal-village = { $letter } wioska
terminal-family = { $letter } to { $who }{ COUNT($places) ->
        [0] {""}
       *[other] , drony na { JOIN($places, " ") }
    }
terminal-drone = Teraz leci dron z { $place }
terminal-loot = W dzielnicy: { pile }

## Figures

figure-safe = Bezpieczna
figure-falling = Te dwie upadną z łącznikiem
figure-guarded = Chroniona
figure-exposed = Bez ochrony

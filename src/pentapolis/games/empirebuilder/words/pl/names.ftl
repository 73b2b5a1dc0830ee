## Amounts

cubes = { JOIN(EACH($cubes, "cube-count"), " + ") }
cube-count = { $item ->
        [wood] { $count ->
            [one] { $count } drewno
           *[other] { $count } drewna
        }
        [stone] { $count ->
            [one] { $count } kamień
            [few] { $count } kamienie
           *[other] { $count } kamieni
        }
       *[gold] { $count ->
            [one] { $count } złoto
           *[other] { $count } złota
        }
    }
any-cubes = { $count ->
        [one] { $count } kostkę
        [few] { $count } kostki
       *[other] { $count } kostek
    }
coins = { $coins ->
        [one] { $coins } moneta
        [few] { $coins } monety
       *[other] { $coins } monet
    }
points = { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[other] { $points } punktów
    }
sets = { $sets ->
        [one] { $sets } zestaw
        [few] { $sets } zestawy
       *[other] { $sets } zestawów
    }
cube-wood = drewno
    .title = Drewno
cube-stone = kamień
    .title = Kamień
cube-gold = złoto
    .title = Złoto

## The map

terrain-plains = { $case ->
        [gen] równiny
        [loc] na równinie
       *[nom] równina
    }
    .title = Równina
terrain-forest = { $case ->
        [gen] lasu
        [loc] w lesie
       *[nom] las
    }
    .title = Las
terrain-mountain = { $case ->
        [gen] gór
        [loc] w górach
       *[nom] góry
    }
    .title = Góry
terrain-desert = { $case ->
        [gen] pustyni
        [loc] na pustyni
       *[nom] pustynia
    }
    .title = Pustynia
terrain-lake = { $case ->
        [gen] jeziora
        [loc] na jeziorze
       *[nom] jezioro
    }
    .title = Jezioro
terrain-citadel = { $case ->
        [gen] cytadeli
        [loc] w cytadeli
       *[nom] cytadela
    }
    .title = Cytadela
some-terrain = { WORD("terrain", $item, case: "loc") }
hex = { $place }, { WORD("terrain", $terrain) }
    .sentence = { hex }.
settlement-on = Osada gracza { $who } na { $place }
city-on = Miasto gracza { $who } na { $place }

## Panels

map = Mapa
council = Rada
missions = Misje
public = Jawne
overview = Przegląd
market = Rynek
just-hired = Nowo najęty
bench = Rezerwa
at-work = Pracuje
spent = { $card }, użyty
mission-caption = { $face_up ->
        [yes] Odkryta
       *[no] Tajna
    } · { how-near }
how-near = { $steps ->
        [0] { sets }
       *[other] jeszcze { $steps }
    }
scored-twice = Wykorzystana
no-missions = Nie masz własnych misji.
due = { COUNT($rounds) ->
        [0] Koniec
        [one] Runda { $rounds }
       *[other] Rundy { $rounds }
    }
    .with-sets = { due } · { sets }
round = Runda { $round }
age = Epoka { $age }
builders = Budowniczowie
tiles = Kafle
no-tiles = Wszystkie kafle są już wzięte.
top-row = Nowi w tej rundzie
bottom-row = Ostatnia szansa
cubes-title = Kostki

## Standings

missions-in-hand = Misje na ręce
passed = Pas
starts = Start
source-head-start = Punkty na start
source-private = Misje własne
source-public = Misje jawne
source-underlings = Poddani

## Figures, and print and play

figure-example = Przykład
figure-two-sets = Dwa zestawy: płaci dwa razy
figure-linked = Łączy je twój budynek: nie są rozdzielone
figure-separated = Rywal nie łączy: dwie rozdzielone pary
figure-up = W górę: zielona zdolność
figure-down = W dół: pas i monety

## The terminal

terminal-legend = p równina, f las, m góry, d pustynia, ~ jezioro, # cytadela; s osada, C miasto
terminal-owners = Właściciele: { JOIN($owners, ", ") }
terminal-tiles = Kafle: { JOIN(EACH($tiles, "terminal-tile"), ", ") }
terminal-tile = { $card } ({ cubes })
terminal-round = Runda { $round }.
terminal-council = Rada gracza { $who }: { JOIN($cards, ", ") }
terminal-top-row = Górny rząd:
terminal-bottom-row = Dolny rząd:
terminal-unused = Niewykorzystani:
terminal-used = Użyci:
terminal-bench = Rezerwa:
terminal-public = Misje jawne:
terminal-hand = Na ręce:
terminal-face-up = Odkryte, { $who }:
terminal-due = { COUNT($rounds) ->
        [0] {""}
        [one] Punktowana po rundzie { $rounds }.
       *[other] Punktowana po rundach { $rounds }.
    }
terminal-sets = Twoje zestawy: { $sets }.

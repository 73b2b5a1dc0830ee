token-food = { $case ->
        [gen] żywności
       *[nom] żywność
    }
token-water = { $case ->
        [gen] wody
       *[nom] woda
    }
token-material = { $case ->
        [gen] materiału
       *[nom] materiał
    }
token-technology = { $case ->
        [gen] technologii
       *[nom] technologia
    }
token-structure = { $case ->
        [gen] budowli
       *[nom] budowla
    }
token-survivor = { $case ->
        [gen] ocalałych
       *[nom] ocalały
    }
token-threat = { $case ->
        [gen] zagrożeń
       *[nom] zagrożenie
    }
token-blank = nic
title-food = Żywność
title-water = Woda
title-material = Materiał
title-technology = Technologia
title-structure = Budowla
title-survivor = Ocalały
title-threat = Zagrożenie
title-victory = Punkty
title-resources = Surowce
title-structures = Budowle
title-survivors = Ocalali
one-food = 1 żywność
one-water = { $case ->
        [acc] 1 wodę
       *[nom] 1 woda
    }
one-material = 1 materiał
one-technology = { $case ->
        [acc] 1 technologię
       *[nom] 1 technologia
    }
one-structure = { $case ->
        [acc] 1 budowlę
       *[nom] 1 budowla
    }
one-survivor = { $case ->
        [acc] 1 ocalałego
       *[nom] 1 ocalały
    }
one-threat = 1 zagrożenie
one-resource = 1 dowolny surowiec
one-blank = nic
tokens = { $count ->
        [one] { $case ->
            [acc] { WORD("one", $item, case: "acc") }
           *[nom] { WORD("one", $item) }
        }
       *[other] { $item ->
            [food] { $count } żywności
            [water] { $count } wody
            [material] { $count ->
                [few] { $count } materiały
               *[other] { $count } materiałów
            }
            [technology] { $count ->
                [few] { $count } technologie
               *[other] { $count } technologii
            }
            [structure] { $count ->
                [few] { $count } budowle
               *[other] { $count } budowli
            }
            [survivor] { $count } ocalałych
            [threat] { $count ->
                [few] { $count } zagrożenia
               *[other] { $count } zagrożeń
            }
            [resource] { $count ->
                [few] { $count } dowolne surowce
               *[other] { $count } dowolnych surowców
            }
            [good] { $count ->
                [few] { $count } dowolne towary
               *[other] { $count } dowolnych towarów
            }
           *[custom] { $count } { $item }
        }
    }
goods = { COUNT($goods) ->
        [0] nic
       *[other] { EACH($goods, "tokens") }
    }
goods-acc = { COUNT($goods) ->
        [0] nic
       *[other] { EACH($goods, "tokens", case: "acc") }
    }
victory-points = { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[other] { $points } punktów
    } zwycięstwa
seat = { $you ->
        [yes] ty
       *[no] { $who }
    }
phase-set-up = przygotowanie
phase-movement = ruch
    .title = Ruch
phase-roll = rzut
    .title = Rzut
phase-power = zdolność
    .title = Zdolność
phase-threat = obrona
    .title = Obrona
phase-barter = handel
    .title = Handel
phase-rebuild = odbudowa
    .title = Odbudowa
phase-resolution = punktacja
    .title = Punktacja

## On the board

board = Miasto
board-dice = Kości
board-supply = Pula
board-round = Runda { $round }
board-any-round = Runda
zone-with = { $zone }: { goods }
in-supply = Pula, { WORD("title", $token) }: { $count }
die = Kość { $die }
die-shows = Kość { $die }: { WORD("one", $token) } do { NAME($zone, case: "gen") }
leader-at = { $who } w { NAME($zone, case: "loc") }
turn-token = Znacznik tury

## Beside it

first = Start
tray-plans = Plany
recipes = Receptury
exchanges = Wymiany
make = Wytwórz
tray-reroll = Przerzut
tray-threat = { $count ->
        [one] { $count } zagrożenie
        [few] { $count } zagrożenia
       *[other] { $count } zagrożeń
    } do odparcia
    .title = Obrona
tray-offer = { $counter ->
        [yes] Kontroferta
       *[no] Oferta
    }
terms = Proponowana umowa
tray-pledges = Sojusze
broke-pledge = { $you ->
        [yes] { $rival }: złamane słowo dane tobie
       *[no] { $rival }: złamane słowo dane graczowi { $who }
    }

## In figures and in the box

subtitle = Świt cywilizacji
stage-move = Ruch
stage-roll = Rzut
stage-power = Zdolność, obrona
stage-barter = Handel
stage-rebuild = Odbudowa
stage-score = Punkty

## In the terminal

terminal-round = Runda { $round }, { WORD("phase", $phase) }. Znacznik tury: { $who }
terminal-leader = { $who } i { $count ->
        [one] { $count } ocalały
       *[other] { $count } ocalałych
    }{ COUNT($allies) ->
        [0] {""}
       *[other] , sojusznicy: { $allies }
    }
terminal-supply = Pula: { goods }
terminal-offer = Oferta
terminal-draft = Szkic
terminal-leg = { WORD("terminal", $kind) }: { $who } daje graczowi { $rival } { goods-acc }
terminal-pledge = { WORD("terminal", $kind) }: sojusz ({ $allies })

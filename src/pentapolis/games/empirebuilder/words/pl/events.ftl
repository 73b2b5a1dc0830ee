## Set-up and Round Zero

mission-is-public = Misja jawna: { $card }
takes-builder = { $you ->
        [yes] Bierzesz { NAME($card, case: "acc") }
       *[no] { $who } bierze { NAME($card, case: "acc") }
    }
takes-tile = { $you ->
        [yes] Bierzesz kafel { $card }: { cubes }
       *[no] { $who } bierze kafel { $card }: { cubes }
    }

## A round

starts-round = { $you ->
        [yes] Zaczynasz rundę { $round }
       *[no] { $who } zaczyna rundę { $round }
    }
comes-to-market = { $card } trafia na rynek
uses = { $you ->
        [yes] Używasz { NAME($card, case: "gen") }
       *[no] { $who } używa { NAME($card, case: "gen") }
    }
passes = { $you ->
        [yes] Pasujesz; do wydania: { coins }
       *[no] { $who } pasuje; do wydania: { coins }
    }
buys = { $you ->
        [yes] Kupujesz { cubes }
       *[no] { $who } kupuje { cubes }
    }
hires = { $you ->
        [yes] Najmujesz { NAME($card, case: "acc") }
       *[no] { $who } najmuje { NAME($card, case: "acc") }
    }
benches = { $you ->
        [yes] Odsyłasz { NAME($card, case: "acc") } do rezerwy
       *[no] { $who } odsyła { NAME($card, case: "acc") } do rezerwy
    }
calls = { $you ->
        [yes] Powołujesz { NAME($card, case: "acc") } do rady
       *[no] { $who } powołuje { NAME($card, case: "acc") } do rady
    }

## Effects

pays = { $you ->
        [yes] Płacisz { cubes }
       *[no] { $who } płaci { cubes }
    }
gains-cubes = { $you ->
        [yes] Zyskujesz { cubes }
       *[no] { $who } zyskuje { cubes }
    }
gains-points = { $you ->
        [yes] Zdobywasz { points }
       *[no] { $who } zdobywa { points }
    }
builds = { $you ->
        [yes] Budujesz { $building ->
            [city] miasto
           *[settlement] osadę
        } { WORD("terrain", $terrain, case: "loc") } ({ $place })
       *[no] { $who } buduje { $building ->
            [city] miasto
           *[settlement] osadę
        } { WORD("terrain", $terrain, case: "loc") } ({ $place })
    }
upgrades = { $you ->
        [yes] Rozbudowujesz osadę na { $place } w miasto
       *[no] { $who } rozbudowuje osadę na { $place } w miasto
    }
moves = { $you ->
        [yes] Przenosisz osadę z { $origin } na { $place }
       *[no] { $who } przenosi osadę z { $origin } na { $place }
    }
draws = { $you ->
        [yes] Dobierasz misję { $card }
       *[no] { $who } dobiera misję { $card }
    }
draws-unseen = { $you ->
        [yes] Dobierasz misję
       *[no] { $who } dobiera misję
    }
finds-no-mission = { $you ->
        [yes] Zastajesz pusty stos misji
       *[no] { $who } zastaje pusty stos misji
    }

## Scoring

scores = { $sets ->
        [0] { $you ->
            [yes] Nie masz
           *[no] { $who } nie ma
        } zestawu do misji { $card }
       *[other] { $you ->
            [yes] Punktujesz
           *[no] { $who } punktuje
        } misję { $card }{ $sets ->
            [1] {""}
           *[other] {" "}{ $sets } razy
        }: { reward }
    }
reward = { COUNT($cubes) ->
        [0] { points }
       *[other] { points } i { cubes }
    }
scores-nothing = { $you ->
        [yes] Nie punktujesz
       *[no] { $who } nie punktuje
    } żadnej misji

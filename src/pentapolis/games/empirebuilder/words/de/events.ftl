### Der Verlauf.

mission-is-public = „{ $card }“ ist ein öffentlicher Auftrag
who-takes = { $you ->
        [yes] Du nimmst
       *[no] { $who } nimmt
    }
takes-builder = { who-takes } { the-card }
takes-tile = { who-takes } „{ $card }“: { cubes }

## Eine Runde

starts-round = { $you ->
        [yes] Du beginnst
       *[no] { $who } beginnt
    } Runde { $round }
comes-to-market = Neu auf dem Markt: { $card }
uses = { $you ->
        [yes] Du setzt
       *[no] { $who } setzt
    } { the-card } ein
passes = { $you ->
        [yes] Du passt
       *[no] { $who } passt
    } mit { coins }
buys = { $you ->
        [yes] Du kaufst
       *[no] { $who } kauft
    } { cubes }
hires = { $you ->
        [yes] Du wirbst
       *[no] { $who } wirbt
    } { the-card } an
benches = { $you ->
        [yes] Du schickst
       *[no] { $who } schickt
    } { the-card } auf die Bank
calls = { $you ->
        [yes] Du holst
       *[no] { $who } holt
    } { the-card } in den Rat

## Wirkungen

pays = { $you ->
        [yes] Du zahlst
       *[no] { $who } zahlt
    } { cubes }
gains-cubes = { $you ->
        [yes] Du erhältst
       *[no] { $who } erhält
    } { cubes }
gains-points = { $you ->
        [yes] Du erhältst
       *[no] { $who } erhält
    } { points }
builds = { $you ->
        [yes] Du baust
       *[no] { $who } baut
    } { $building ->
        [city] eine Stadt
       *[settlement] eine Siedlung
    } { WORD("on", $terrain) } auf { $place }
upgrades = { $you ->
        [yes] Du baust
       *[no] { $who } baut
    } { $place } zur Stadt aus
moves = { $you ->
        [yes] Du versetzt
       *[no] { $who } versetzt
    } eine Siedlung von { $origin } nach { $place }
draws = { $you ->
        [yes] Du ziehst
       *[no] { $who } zieht
    } den Auftrag „{ $card }“
draws-unseen = { $you ->
        [yes] Du ziehst
       *[no] { $who } zieht
    } einen Auftrag
finds-no-mission = { $you ->
        [yes] Du gehst
       *[no] { $who } geht
    } leer aus: Es gibt keine Aufträge mehr

## Wertung

who-scores = { $you ->
        [yes] Du wertest
       *[no] { $who } wertet
    }
scores = { $sets ->
        [0] { $you ->
            [yes] Du hast
           *[no] { $who } hat
        } kein Set für „{ $card }“
        [1] { who-scores } „{ $card }“: { reward }
        [2] { who-scores } „{ $card }“ doppelt: { reward }
       *[other] { who-scores } „{ $card }“ { $sets }-fach: { reward }
    }
reward = { points }{ COUNT($cubes) ->
        [0] {""}
       *[other] {" "}und { cubes }
    }
scores-nothing = { who-scores } keinen Auftrag

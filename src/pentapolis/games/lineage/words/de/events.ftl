### Der Verlauf.

## Vergangenheit und Gegenwart

sows = { $you ->
        [yes] Du würfelst
       *[no] { $who } würfelt
    } Gebiet { $place } für { $card } aus
settles = { $you ->
        [yes] Du gründest
       *[no] { $who } gründet
    } ein Dorf auf Gebiet { $place }
present-begins = Die Gegenwart beginnt: Aus den Rohstoffen sind { tokens } geworden
sets-out = { $you ->
        [yes] Du brichst
       *[no] { $who } bricht
    } von { $place } auf
rolls-to-walk = { $you ->
        [yes] Du würfelst
       *[no] { $who } würfelt
    } { moves }
walks = { $you ->
        [yes] Du gehst
       *[no] { $who } geht
    } { steps } nach { $place }
stops-walking = { $you ->
        [yes] Du bleibst stehen und lässt
       *[no] { $who } bleibt stehen und lässt
    } { moves } verfallen
works = { $you ->
        [yes] Du förderst { $card } auf { $place } und brauchst
       *[no] { $who } fördert { $card } auf { $place } und braucht
    } noch { moves }
collects = { $you ->
        [yes] Du sammelst
       *[no] { $who } sammelt
    } { $card } auf { $place } ein
present-runs-out = Die Gegenwart ist um, { tokens } { $tokens ->
        [one] verfällt
       *[other] verfallen
    }

## Bauen

future-begins = Die Zukunft bricht an, und { $you ->
        [yes] du beginnst
       *[no] { $who } beginnt
    }
stockpiles = Aus { $you ->
        [yes] deiner Ausbeute
       *[no] der Ausbeute von { $who }
    } ({ $haul }) wird ein Vorrat von { $tokens }
idles = { $you ->
        [yes] Du kannst nicht bauen und hast
       *[no] { $who } kann nicht bauen und hat
    } keine Drohne
rolls-to-build = { $you ->
        [yes] Du darfst
       *[no] { $who } darf
    } { expansions } errichten
builds = { $you ->
        [yes] Du baust
       *[no] { $who } baut
    } auf { $place } mit { pile }
stops-building = { $you ->
        [yes] Du baust
       *[no] { $who } baut
    } nicht weiter
launches = { $you ->
        [yes] Du hast { expansions } errichtet und startest
       *[no] { $who } hat { expansions } errichtet und startet
    } eine Drohne auf { $place }

## Drohnen

must-recharge = { $you ->
        [yes] Deine Drohnen
       *[no] Die Drohnen von { $who }
    } müssen aufladen und können in diesem Zug nichts bewachen
whose-drone = { $you ->
        [yes] Deine Drohne { $drone }
       *[no] Drohne { $drone } von { $who }
    }
rolls-to-fly = { whose-drone } darf { cells } weit fliegen
flies = { whose-drone } fliegt nach { $place }{ $guarded ->
        [yes] , doch das Feld ist bewacht
       *[no] {""}
    }
stays = { whose-drone } bleibt auf { $place }{ $guarded ->
        [yes] , doch das Feld ist bewacht
       *[no] {""}
    }
guards = { $you ->
        [yes] Du bewachst
       *[no] { $who } bewacht
    } { expansions }
hits = { $you ->
        [yes] Du greifst { $place } an, würfelst eine { $pips } und triffst
       *[no] { $who } greift { $place } an, würfelt eine { $pips } und trifft
    }
misses = { $you ->
        [yes] Du greifst { $place } an, würfelst eine { $pips } und triffst nicht
       *[no] { $who } greift { $place } an, würfelt eine { $pips } und trifft nicht
    }
loses-by-raid = { $you ->
        [yes] Du verlierst
       *[no] { $who } verliert
    } auf { $place } { pile } an { $to_you ->
        [yes] dich
       *[no] { $rival }
    }{ $left ->
        [0] , zurück bleibt eine Ruine
       *[other] {""}
    }
loses-by-fall = { $you ->
        [yes] Dein Anbau
       *[no] Der Anbau von { $who }
    } auf { $place } ist abgeschnitten und stürzt ein: { $to_you ->
        [yes] Du nimmst
       *[no] { $rival } nimmt
    } { pile }

## Zeitreisen und das Ende

raises-time-stack = { $you ->
        [yes] Du errichtest
       *[no] { $who } errichtet
    } auf { $place } einen Zeitstapel aus { pile }
takes-back-time-stacks = { $you ->
        [yes] Du nimmst
       *[no] { $who } nimmt
    } die Zeitstapel aus { pile } zurück
adds = { $you ->
        [yes] Du reist zurück, legst { $card } auf Gebiet { $place } und erhältst
       *[no] { $who } reist zurück, legt { $card } auf Gebiet { $place } und erhält
    } { tokens }
removes = { $you ->
        [yes] Du reist zurück und entfernst
       *[no] { $who } reist zurück und entfernt
    } { $card } von Gebiet { $place }: { $to_you ->
        [yes] Du verlierst
       *[no] { $rival } verliert
    } { tokens }
lands = { $you ->
        [yes] Du landest in der Stadt von { $rival } und gewinnst
       *[no] { $who } landet in { $to_you ->
            [yes] deiner Stadt
           *[no] der Stadt von { $rival }
        } und gewinnt
    }
future-runs-out = Die Zukunft endet nach { rounds } ohne Landung

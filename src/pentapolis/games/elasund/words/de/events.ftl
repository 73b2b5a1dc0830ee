### Der Verlauf.

## Der Wurf

rolls = { $you ->
        [yes] Du würfelst
       *[no] { $who } würfelt
    } eine { $total }
rolls-pirates = { rolls }: Piraten!
rolls-the-ships-row = { rolls }: Dort liegt das Schiff schon
docks = Das Schiff legt in Reihe { $row } an
earns = { $you ->
        [yes] Du erhältst
       *[no] { $who } erhält
    } { $gold } Gold
draws = { $you ->
        [yes] Du ziehst
       *[no] { $who } zieht
    } { WORD("card", $colour) }
draws-unseen = { $you ->
        [yes] Du ziehst
       *[no] { $who } zieht
    } eine Einflusskarte
deck-is-reshuffled = Die Ablage wird zum neuen Einflussstapel gemischt
deck-is-empty = Es gibt keine Einflusskarten mehr
gold-is-short = Der Bank fehlt Gold, also geben alle die Hälfte zurück
influence-is-short = Der Bank fehlt Einfluss, also geben alle die Hälfte zurück
returns-gold = { $you ->
        [yes] Du gibst
       *[no] { $who } gibt
    } { $gold } Gold zurück
returns-influence = { $you ->
        [yes] Du gibst
       *[no] { $who } gibt
    } { WORD("card", $good) } zurück
raids = { $you ->
        [yes] Du schickst
       *[no] { $who } schickt
    } die Piraten in Reihe { $row }
raids-in-vain = { raids }, wo sie nichts finden
gives-up = { $you ->
        [yes] Du gibst
       *[no] { $who } gibt
    } den Piraten { WORD("card", $good) }
loots = { $you ->
        [yes] Dein Turm
       *[no] Der Turm von { $who }
    } jagt den Piraten { WORD("card", $good) } ab

## Bauen

who-builds = { $you ->
        [yes] Du baust
       *[no] { $who } baut
    }
builds = { who-builds } für { $gold } Gold { the-card } auf { $place }
buys-out = { $gold ->
        [0] { $you ->
            [yes] Du nutzt
           *[no] { $who } nutzt
        } { $to_you ->
            [yes] dein Baurecht 0
           *[no] Baurecht 0 von { $rival }
        } auf { $square }
       *[other] { $you ->
            [yes] Du zahlst
           *[no] { $who } zahlt
        } { $gold } Gold an { $to_you ->
            [yes] dich
           *[no] { $rival }
        } für das Baurecht auf { $square }
    }
pulls-down = { $to_you ->
        [yes] Du reißt
       *[no] { $rival } reißt
    } { someones-building } auf { $place } ab
pulls-down-own = { $to_you ->
        [yes] Du reißt dein
       *[no] { $rival } reißt ein
    } eigenes Gebäude ab: { $card } auf { $place }
rehouses = { who-builds } { the-card } auf { $place } wieder auf
hut-leaves = Für { someones-building } ist kein Platz: Sie kommt aus dem Spiel
whose-trade = { $you ->
        [yes] Dein Handel
       *[no] Der Handel von { $who }
    }
trade-rises = { whose-trade } steigt auf { $trade }{ $points ->
        [0] {""}
        [one] , das bringt 1 Siegstein
       *[other] , das bringt { $points } Siegsteine
    }
trade-falls = { whose-trade } sinkt auf { $trade }{ $points ->
        [0] {""}
        [-1] , das kostet einen Siegstein
       *[other] , das kostet Siegsteine
    }
builds-wall = { who-builds } Mauer { $wall } für { $gold } Gold
builds-tower = { who-builds } Mauer { $wall }, einen Turm, für { $gold } Gold
gives-to-church = { $you ->
        [yes] Du spendest
       *[no] { $who } spendet
    } der Kirche { $gold } Gold
peeks = { $you ->
        [yes] Du siehst dir
       *[no] { $who } sieht sich
    } das Teil „{ WORD("piece", $piece) }“ an
peeks-unseen = { $you ->
        [yes] Du siehst dir
       *[no] { $who } sieht sich
    } ein Kirchenteil an
who-lays = { $you ->
        [yes] Du legst
       *[no] { $who } legt
    }
buries = { who-lays } das Teil „{ WORD("piece", $piece) }“ unter den Stapel
buries-unseen = { who-lays } das andere Teil unter den Stapel
lays-piece = { who-lays } das Kirchenteil „{ WORD("piece", $piece) }“ auf { $place }
permit-goes-home = { $you ->
        [yes] Dein Baurecht
       *[no] Das Baurecht von { $who }
    } auf { $square } geht ohne Entschädigung zurück

## Baurechte und Einfluss

takes-gold = { $you ->
        [yes] Du nimmst
       *[no] { $who } nimmt
    } { $gold } Gold
takes-last-gold = { takes-gold }: Mehr hat die Bank nicht
places-permit = { who-lays } Baurecht { $value } auf { $place }
moves-permit = { $you ->
        [yes] Du versetzt
       *[no] { $who } versetzt
    } Baurecht { $value } nach { $place }
raises-permit = { $you ->
        [yes] Du erhöhst
       *[no] { $who } erhöht
    } das Baurecht ({ $place }) auf { $value }
spends = { $you ->
        [yes] Du zahlst
       *[no] { $who } zahlt
    } { $count } { WORD("of-colour", $colour) } Einfluss
spends-one-of-each = { $you ->
        [yes] Du zahlst
       *[no] { $who } zahlt
    } 1 Einfluss jeder Farbe

## Das Ende

wins = { $you ->
        [yes] Du hast alle Siegsteine gesetzt und gewinnst
       *[no] { $who } hat alle Siegsteine gesetzt und gewinnt
    }
last-round-is-over = Die letzte Runde ist vorbei

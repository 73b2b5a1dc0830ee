### Der Verlauf.

who-rolls = { $you ->
        [yes] Du würfelst
       *[no] { $who } würfelt
    }
rolls-for-token = { who-rolls } um den Startmarker: { $pips }
round-begins = Runde { $round }: { $you ->
        [yes] Du hast
       *[no] { $who } hat
    } den Startmarker
goes = { $you ->
        [yes] Du gehst
       *[no] { $who } geht
    } { GENDER($card) ->
        [m] { NAME($card, case: "to") }
        [f] { NAME($card, case: "to") }
        [n] { NAME($card, case: "to") }
       *[none] zur Zone { $card }
    }
stays = { $you ->
        [yes] Du bleibst
       *[no] { $who } bleibt
    } { GENDER($card) ->
        [m] { NAME($card, case: "at") }
        [f] { NAME($card, case: "at") }
        [n] { NAME($card, case: "at") }
       *[none] in der Zone { $card }
    }

## Würfel und Fähigkeiten

rolls-the-dice = { who-rolls }
token-turns-up = { CAPITAL(at-zone) } taucht { WORD("one", $token, case: "nom") } auf
token-moves = Im Vorrat fehlt { WORD("token", $token) }, also wandert 1 { GENDER($hoard) ->
        [m] { NAME($hoard, case: "from") }
        [f] { NAME($hoard, case: "from") }
        [n] { NAME($hoard, case: "from") }
       *[none] aus der Zone { $hoard }
    } { to-zone }
token-goes-back = { WORD("one", $token, case: "nom") } geht { from-zone } zurück in den Vorrat
none-is-left = Für { the-zone } ist { WORD("no", $token) } mehr übrig
finds = { $you ->
        [yes] Du findest
       *[no] { $who } findet
    } { at-zone } { WORD("one", $token) }
survivor-joins = Ein Überlebender schließt sich { seat-dative } an
keeps-the-dice = { $you ->
        [yes] Du lässt
       *[no] { $who } lässt
    } die Würfel liegen
rerolls = { $you ->
        [yes] Du wirfst
       *[no] { $who } wirft
    } Würfel { $die } neu{ $blank ->
        [yes] : eine leere Seite
       *[no] {""}
    }
rolls-for-power = { who-rolls } { at-zone } eine { $pips }{ $blank ->
        [yes] {" "}und { $you ->
            [yes] findest
           *[no] findet
        } nichts
       *[no] {""}
    }

## Gefahren

defends = { $you ->
        [yes] Du gibst { EACH($cost, "tokens") } her und wehrst
       *[no] { $who } gibt { EACH($cost, "tokens") } her und wehrt
    } eine Gefahr ab
cannot-hold-zone = { $you ->
        [yes] Du kannst { the-zone } nicht halten und ziehst dich
       *[no] { $who } kann { the-zone } nicht halten und zieht sich
    } ins Lager zurück
gives-up-zone = { $you ->
        [yes] Du gibst { the-zone } auf und ziehst dich
       *[no] { $who } gibt { the-zone } auf und zieht sich
    } ins Lager zurück

## Tausch

proposes = { $you ->
        [yes] Du schlägst
       *[no] { $who } schlägt
    } einen Handel vor
counters = { $you ->
        [yes] Du machst
       *[no] { $who } macht
    } ein Gegenangebot
would-give = { $you ->
        [yes] Du würdest
       *[no] { $who } würde
    } { goods } an { $to_you ->
        [yes] dich
       *[no] { $rival }
    } geben
would-pledge = Die Beteiligten würden ein Bündnis schließen
accepts = { $you ->
        [yes] Du nimmst
       *[no] { $who } nimmt
    } an
declines = { $you ->
        [yes] Du lehnst
       *[no] { $who } lehnt
    } ab, der Handel platzt
deal-is-done = Der Handel ist abgeschlossen
gives = { $you ->
        [yes] Du gibst
       *[no] { $who } gibt
    } { goods } an { $to_you ->
        [yes] dich
       *[no] { $rival }
    }
are-allies = { $you ->
        [yes] Du bist mit { $rival } verbündet
       *[no] { $to_you ->
            [yes] Du bist mit { $who } verbündet
           *[no] { $who } und { $rival } sind verbündet
        }
    }
renounces = { $you ->
        [yes] Du brichst
       *[no] { $who } bricht
    } das Bündnis mit { $to_you ->
        [yes] dir
       *[no] { $rival }
    }

## Aufbau und Wertung

who-swaps = { $you ->
        [yes] Du tauschst
       *[no] { $who } tauscht
    } { EACH($cost, "tokens") }
builds = { who-swaps } gegen { EACH($product, "tokens") }
scores = { who-swaps } gegen { victory-points }

### Der Verlauf.

round-starts = Runde { $round }: Alle erhalten { $tokens } Aktionsmarker, und { $you ->
        [yes] du bist
       *[no] { $who } ist
    } Startspieler
cleanup = Die Reserve kommt zurück in den Beutel, und die angebotenen Auflagen werden abgelegt
row-is = Reihe { $row }: { plans }
backup-plans-are = Reserve: { plans }
row-opens = Reihe { $row } wird eröffnet, und { $you ->
        [yes] du wählst
       *[no] { $who } wählt
    } zuerst
goal-is-dealt = Ziel für Runde { $round }: { $card }
requirement-is-dealt = Die Auflage „{ $card }“ wird aufgedeckt
service-is-dealt = Der Dienst „{ $card }“ wird aufgedeckt
requirements-are-reshuffled = Die abgelegten Auflagen werden zum neuen Stapel gemischt
services-are-reshuffled = Die abgelegten Dienste werden zum neuen Stapel gemischt

## Ein Zug

builds = { $you ->
        [yes] Du baust
       *[no] { $who } baut
    } { WORD("a", $building) } auf { $space }
who-swaps = { $you ->
        [yes] Du tauschst
       *[no] { $who } tauscht
    }
who-moves = { $you ->
        [yes] Du versetzt
       *[no] { $who } versetzt
    }
overhauls = Umbau: { who-swaps } { WORD("the", $building) } auf { $origin } gegen { WORD("the", $other) } auf { $space }
uses-backup-plan = Plan B: { who-swaps } { WORD("the", $given) } auf { $space } gegen { WORD("a", $building) }
relocates = Umzug: { who-moves } { WORD("the", $building) } von { $origin } nach { $space }
earns-boat = { $you ->
        [yes] Du füllst Block { $block } und erhältst
       *[no] { $who } füllt Block { $block } und erhält
    } ein Boot
takes-requirement = { $you ->
        [yes] Du nimmst
       *[no] { $who } nimmt
    } „{ $card }“ für Block { $block }
moves-requirement = { $you ->
        [yes] Du nimmst
       *[no] { $who } nimmt
    } „{ $card }“ mit zu Block { $block }
returns-requirement = { $you ->
        [yes] Du legst
       *[no] { $who } legt
    } „{ $card }“ von Block { $block } zurück ins Angebot
demands = Bürgerwünsche: { $you ->
        [yes] Du lässt
       *[no] { $who } lässt
    } weitere Dienste aufdecken
declines = { $you ->
        [yes] Du kaufst
       *[no] { $who } kauft
    } keinen davon
buys = { $you ->
        [yes] Du kaufst
       *[no] { $who } kauft
    } „{ $card }“ für { price }
is-discarded = „{ $card }“ wird abgelegt
uses = { $you ->
        [yes] Du nutzt
       *[no] { $who } nutzt
    } { $card }
saves = { $card }: { $you ->
        [yes] Du zahlst
       *[no] { $who } zahlt
    } { SAY($goods) } weniger

## Wertung

scores = { $you ->
        [yes] Du erhältst
       *[no] { $who } erhält
    } { points } für „{ $card }“
has-not-met = { $you ->
        [yes] Du hast
       *[no] { $who } hat
    } „{ $card }“ nicht erfüllt

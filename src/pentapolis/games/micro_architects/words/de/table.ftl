### Was auf dem Tisch, auf Papier und im Terminal steht.

action-tokens = Aktionsmarker
boats = Boote
first-player = Startspieler
    .short = Start
source-goals = Ziele
source-landmarks = Denkmäler
source-services = Dienste
source-head-start = Vorsprung
progress = Runde { $round } von { $rounds }
progress-with-builds = Runde { $round }/{ $rounds } · { $builds ->
        [one] { $builds } Zug
       *[other] { $builds } Züge
    }

## Die Tableaus

your-city = Deine Stadt
plans-heading = Baupläne: Reihe { $row } von { $rows }
plans-stack = { WORD("title", $item) }: { $count } in der offenen Reihe
backup-heading = Reserve
backup-stack = { WORD("title", $item) }: { $count } in der Reserve
next-rows = Die nächsten Reihen der Baupläne
    .short = Danach
    .none = Wertung
residents = Bürgerwünsche
    .short = Bürger
then-act = Danach Aktion
    .short = Aktion
no-services = Noch keine Dienste
built-space = { $space }: { WORD("kind", $building) }
empty-space = { $space }: freies { $ground ->
        [green-river] grünes Feld am Fluss
        [green-mountain] grünes Feld am Berg
        [grey-river] graues Feld am Fluss
       *[grey-mountain] graues Feld am Berg
    }
building-on = { WORD("kind", $building) } auf { $space }
ring-of = Rettungsring von Block { $block }
boat-of = { $spent ->
        [yes] Verbrauchtes Boot
       *[no] Boot
    } von Block { $block }
is-met = { $name }: { $met ->
        [yes] erfüllt
       *[no] nicht erfüllt
    }

## Die Bereiche

panel-goals = Ziele
panel-cards = { $you ->
        [yes] Deine
       *[no] Karten
    }
panel-offers = Angebot
panel-scores = Punkte
goal-was-scored = Runde { $round }: gewertet
goal-pays-now = Jetzt: { points }
goal-pays = Runde { $round }: { points }
on-its-way = Unterwegs
service-pays = { points } je Runde
is-used = { $used ->
        [yes] Genutzt
       *[no] Bereit
    }
no-cards = Hierher kommen Auflagen und Dienste. Sie punkten in jeder Runde.
extra-would-pay = Extra: { points }
service-would-pay = { $you ->
        [yes] Für dich
       *[no] Platz 1
    }: { points }
services-on-offer = Dienste, je { price }
    .none = Kein Dienst im Angebot.
requirements-on-offer = Für Denkmäler
    .none = Keine Auflage im Angebot.
name-and-points = { $name } { $points }
score-line = { $you ->
        [yes] Du hast
       *[no] { $who } hat
    } { points } in Runde { $round } erzielt: { JOIN(EACH($cards, "name-and-points"), ", ") }.

## Abbildungen und Druck

figure-goals = gelten für alle, in einer Runde
    .title = Ziele
figure-requirements = kommen mit Denkmälern
    .title = Auflagen
figure-services = kaufst du mit Booten
    .title = Dienste
figure-build = ein Gebäude aus der offenen Reihe
    .title = 1. Bauen
figure-act = wenn du willst, für je einen Marker
    .title = 2. Aktionen
figure-buy = einen Dienst, wenn die Boote reichen
    .title = 3. Kaufen
figure-overhaul = Tausche zwei deiner Gebäude.
    .title = Umbau
figure-backup = Tausche eins mit der Reserve.
    .title = Plan B
figure-relocate = Versetze eins auf ein freies Feld.
    .title = Umzug
figure-demand = Decke mehr Dienste auf.
    .title = { residents }

## Im Terminal

text-key = S Laden, H Haus, O Büro, C Amt, I Fabrik, L Denkmal; frei: , grün  . grau
text-goal = Ziel, Runde { $round }: { $card } ({ $rule })
text-service-on-offer = Dienst im Angebot: { $card } ({ $rule })
text-requirement-on-offer = Auflage im Angebot: { $card } ({ $rule })
text-open-row = Reihe { $row } (offen): { plans }
text-seat = { $who }: { points }, { $tokens } Marker, { $boats ->
        [one] { $boats } Boot
       *[other] { $boats } Boote
    }
text-requirement = { $block }: { text-service }
text-service = { $card } ({ $rule }), derzeit { $points }
text-ability = { $card } ({ $rule })

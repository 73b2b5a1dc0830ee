### Aufforderungen und Züge.

prompt-dice = Die Würfel rollen.
prompt-movement = Wähle deine Zone für diese Runde.
    .others = { $who } wählt eine Zone.
prompt-power = Du darfst einen Würfel neu werfen.
    .others = { $who } darf einen Würfel neu werfen.
prompt-threat = Plünderer! Zahle für die Abwehr oder zieh dich zurück.
    .others = { $who } ist in Gefahr.
prompt-paying = Zahle, um die nächste Gefahr abzuwehren.
    .others = { prompt-threat.others }
prompt-barter = Schlag einen Handel vor oder passe.
    .others = { $who } darf einen Handel vorschlagen.
prompt-no-partner = Deine Gegner sind im Lager. Passe oder tippe aufs Lager, um ein Bündnis zu brechen.
    .others = { $who } darf ein Bündnis brechen.
prompt-last-answer = Letztes Angebot von { $rival }: Nimm an oder lehne ab.
prompt-drafting = Stell dein Angebot fertig oder verwirf es.
    .others = { $who } entwirft ein Angebot.
an-offer = { $counter ->
        [yes] ein Gegenangebot
       *[no] ein Angebot
    }
prompt-answering = Antworte auf { an-offer } von { $rival }.
    .others = { $who } muss auf { an-offer } von { $yours ->
            [yes] dir
           *[no] { $rival }
        } antworten.
prompt-rebuild = Nutze beliebig viele Rezepte.
    .others = { $who } ist beim Aufbau.
prompt-resolution = Tausche Marker gegen Siegpunkte.
    .others = { $who } darf punkten.

could-win = { $who } könnte in dieser Runde gewinnen: { OR($zones) }.
progress = Runde { $round } · Ziel: { $points }
progress-late = Runde { $round } von { $rounds }
verdict-first = { $who } hat in Runde { $round } zuerst { victory-points } erreicht.
verdict-round-limit = Niemand hat in { $round ->
        [one] { $round } Runde
       *[other] { $round } Runden
    } { victory-points } erreicht. Die meisten Punkte gewinnen{ $shared ->
        [yes] , bei Gleichstand wird der Sieg geteilt.
       *[no] .
    }

## Bewegung

stay-here = Hier bleiben
stay-at = { CAPITAL(at-zone) } bleiben
go-to = { CAPITAL(to-zone) } gehen
zone-has = Hier gibt es { goods }.
could-not-hold = Im Moment könntest du die Zone nicht halten.
left-behind = Du lässt { goods } zurück.
camp-is-idle = Im Lager passiert nichts: Du würdest diese Runde aussetzen.
no-way-back = Nur ein Rückzug führt zurück ins Lager.
occupied = Dort steht { $who }, und in eine Zone passt nur ein Anführer.

## Fähigkeit

keep-dice = Wurf behalten
reroll = Es gilt das neue Ergebnis.
    .title = Würfel { $die } neu werfen ({ WORD("token", $token) })
reroll-takes = Nimmt { WORD("one", $token) } { from-zone }.
reroll-odds = In { $count } von { $faces } Fällen bringt dir das { WORD("one", $token) }.

## Gefahr

retreat = Du gehst mit deinen Überlebenden ins Lager und setzt den Rest der Runde aus.
    .title = Rückzug
    .caption = Rückzug
pay = { EACH($cost, "tokens") } abgeben
    .caption = für { $count } zahlen
drives-off = Wehrt { $count ->
        [one] { $count } Gefahr
       *[other] { $count } Gefahren
    } ab. Danach hast du { goods }.{ $more ->
        [0] {""}
        [one] {" "}Dann musst du noch für 1 weitere zahlen.
       *[other] {" "}Dann musst du noch für { $more } weitere zahlen.
    }

## Tausch

pass = Passen
propose = Handel anbieten
finish-deal = Angebot fertigstellen
accept = Annehmen
decline = Ablehnen
counter = Ändern
deal-could-win = Mit diesem Handel könnte { OR($rivals) } in dieser Runde gewinnen.
renounce = Du darfst trotzdem noch einen Handel vorschlagen.
    .warning = Alle sehen, dass du dein Wort gebrochen hast.
    .title = Bündnis mit { $rival } brechen
    .badge = Bündnis
leg = { $side ->
        [giver] Du gibst { $rival }
        [taker] Du erhältst von { $who }
       *[neither] { $who } gibt { $rival }
    }
tokens-changed = { tokens } (vorher { $was })
pledge-terms = { COUNT($seats) ->
        [0] Kein Bündnis mehr
       *[other] Ein Bündnis zwischen { EACH($seats, "seat") }
    }
answer-accept = { $who } nimmt den Handel an.
answer-decline = { $who } lehnt ab, der Handel platzt.
answer-counter = { $who } macht ein Gegenangebot.

send-offer = Anbieten
    .title = Dein Angebot
send-counter = Anbieten
    .title = Dein Gegenangebot
others = Andere
no-goods = Keine Waren zum Abgeben.
holds = { $you ->
        [yes] Du hast
       *[no] { $who } hat
    } { goods }.
pledge-to = { $allied ->
        [yes] Du bist schon mit { $rival } verbündet.
       *[no] Du verbündest dich mit { $rival }.
    }{ $others ->
        [yes] {" "}Alle anderen Beteiligten schließen sich euch an.
       *[no] {""}
    } Das bindet niemanden.
    .title = Bündnis mit { $rival }
    .dial = Bündnis
has-only = { $you ->
        [yes] Du hast
       *[no] { $who } hat
    } nur { tokens }.
deal-is-full = Ein Handel umfasst höchstens { $count ->
        [one] { $count } Ware
       *[other] { $count } Waren
    }.
deal-is-empty = Füge Waren oder ein Bündnis hinzu.
deal-is-unchanged = Ändere etwas oder geh zurück und nimm an.

## Aufbau und Wertung

price = Zahle { EACH($cost, "tokens") } für { $points ->
        [0] { EACH($product, "tokens") }
       *[other] { victory-points }
    }.
shortcut = { JOIN($cards, ", dann ") }
finishes-rebuilding = Damit endet dein Aufbau in dieser Runde.
use = { $card }
step-make = Wähle jetzt, welcher Rohstoff entsteht.
finish-rebuilding = Aufbau beenden
score = { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } holen
do-not-score = Du verzichtest in dieser Runde auf einen Punkt, und was in deiner Zone bleibt, kann verloren gehen.
    .title = Nicht punkten
exchanges-come-next = Projekte kommen gleich, in der Wertung.
rebuild-is-over = Der Aufbau dieser Runde ist vorbei.

ready = Bereit
needs-briefly = Blasses fehlt noch
not-now = Jetzt nicht
needs = Braucht { JOIN(EACH($goods, "needed"), ", ") }
needed = { $item ->
        [resource] { $count ->
            [one] { $count } Rohstoff
           *[other] { $count } Rohstoffe
        }
       *[token] { tokens }
    }
out-of-stock = { COUNT($tokens) ->
        [0] Kein Rohstoff im Vorrat
       *[other] Im Vorrat fehlt { OR(WORD("token", $tokens)) }
    }

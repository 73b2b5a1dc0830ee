### Aufforderungen, Züge, Vorschauen und Ablehnungen.

prompt-chance = { $who } würfelt.

## Die Vergangenheit

prompt-village = { $rules ->
        [1] Gründe dein Dorf. Die Zahl zeigt, wie viel Bauland es bringt.
       *[other] Gründe dein Dorf. Die Zahl zeigt, wie viele Rohstoffe nebenan liegen.
    }
    .others = { $who } wählt ein Gebiet für das Dorf.
settle = Hier siedeln
    .preview = { cells } Bauland in der Zukunft{ $shared ->
            [0] {""}
           *[other] , davon { $shared } geteilt,
        } und { resources } nebenan.{ $inland ->
            [yes] {""}
           *[no] {" "}Vorsicht: Am Rand hat eine Stadt wenig Platz und verliert meist.
        }
resources = { $resources ->
        [one] { $resources } Rohstoff
       *[other] { $resources } Rohstoffe
    }
no-village-near = Das grenzt an das Dorf von { $rival }.
no-crowding = Dann bliebe für { $rival } nur der Rand.
no-resource-near = Ein Dorf muss an einen Rohstoff grenzen.

## Die Gegenwart

prompt-start = Wähle in deiner Siedlung das Startfeld deines Sammlers.
    .others = { $who } wählt ein Startfeld.
start = Hier starten
prompt-walk = Du hast { moves }. Halte auf einem Marker, um ihn zu fördern.
    .others = { $who } ist unterwegs und sammelt.
prompt-wait = { $rival } fördert den letzten Marker, also bleib einfach stehen.
collect = { tokens } sammeln
extract-at = Auf { $place } fördern
stop-walking = Anhalten
    .warning = { $moves ->
            [one] Deine letzte Aktion verfällt.
           *[other] Deine { $moves } Aktionen verfallen.
        }
walk = Nach { $place } gehen
    .cost = { steps }.
    .left = Danach hast du noch { moves }.
    .last = Damit endet die Gegenwart.
    .owed = Du zahlst { $moves } aus späteren Würfen nach und erhältst den Marker erst dann.
extract = { $card } fördern
    .cost = { steps }{ $moves ->
            [0] , das Fördern kostet nichts.
           *[other] {" "}und { moves } fürs Fördern.
        }
no-settlement = Die Siedlung von { $rival } darfst du nicht betreten.
no-walker = Dort steht { $rival }.
no-way = { $rival } steht im Weg.
no-moves = Das ist { steps } entfernt, und du hast { moves }.

## Bauen

prompt-build = Errichte bis zu { expansions } auf deinem Bauland.
    .others = { $who } baut.
build-for-me = { $count } für mich bauen
build-and-fly = Dann greift jede Drohne an oder rückt vor
    .title = { $count } bauen und fliegen lassen
stop-building = Aufhören
    .warning = Du verzichtest in diesem Zug auf { builds-left }.
build = Bauen
    .preview = { $safe ->
            [yes] Direkt an deiner Stadt lässt er sich nicht abschneiden.
           *[no] Er stürzt ein, wenn seine Kette zur Stadt reißt.
        }
    .drone = Eine Drohne
other-tokens = Statt { pile }
    .title = Andere Marker wählen
    .step = Wähle jetzt das Feld zum Bauen.
no-link = Das Feld grenzt weder an deine Stadt noch an deine Anbauten.
no-ruin = Auf einer Ruine wird nie mehr gebaut.
no-time-stack = Dort steht ein Zeitstapel.
no-drone = Dort ist eine Drohne von { $rival }.
prompt-stack = Wähle die Marker für deinen Anbau auf { $place }.
    .others = { $who } baut.
stack-for-me = Für mich wählen
stack = Mit { pile } bauen
prompt-launch = Du erhältst eine Drohne. Starte sie auf einem Feld deiner Stadt.
    .others = { $who } startet eine Drohne.
launch-at = Auf { $place } starten
launch = Starten

## Drohnen

prompt-fly = Flieg Drohne { $drone }/{ $drones } von { $place } bis zu { cells } weit.{ $recharges ->
        [yes] {" "}Sie lädt und kann nichts bewachen.
       *[no] {""}
    }
    .others = { $who } fliegt eine Drohne.
prompt-fly-further = Flieg Drohne { $drone }/{ $drones } von { $place } zum nächsten Feld, auf dem sie aufladen kann.
fly-the-rest = { $left ->
        [1] Für mich fliegen
       *[other] { $flown ->
            [0] Alle { $left } fliegen lassen
           *[other] Rest fliegen lassen
        }
    }
fly-to = Nach { $place } fliegen
stay = Bleiben
fly = Hierher fliegen
    .guards = Bewacht { expansions }, daher müssen alle deine Drohnen im nächsten Zug aufladen.
    .guarded = Dieser Anbau ist bewacht, also gibt es keinen Angriff.
    .idle = Hier greift sie nicht an und bewacht nichts.
attack-at = { $place } angreifen
attack-again = Erneut angreifen
attack = Angriff: trifft zu { $percent } %
land = Landen und siegen
    .badge = Sieg
    .preview = Landest du hier, gewinnst du.
no-landing = { $rival } hat noch { expansions }.
no-range = Das ist { cells } entfernt, und diese Drohne schafft nur { $range }.
no-guarding = Nach einem Zug Wache müssen deine Drohnen Abstand zu deinen Anbauten halten.

odds = { $steals ->
        [0] Eine { odds.razing } erbeutet alle Marker.
       *[other] Eine { odds.stealing } erbeutet einen Marker{ $razes ->
            [0] .
           *[other] , eine { odds.razing } alle.
        }
    }
    .stealing = { $steals ->
            [1] { $steal }
            [2] { $steal } oder { $steal_to }
           *[other] { $steal } bis { $steal_to }
        }
    .razing = { $razes ->
            [1] { $raze }
            [2] { $raze } oder { $most }
           *[other] { $raze } bis { $most }
        }
odds-last = Ab einer { $steal } erbeutest du den letzten Marker.
brings-down = Fällt er, reißt er { $count ->
        [one] { $count } weiteren
       *[other] { $count } weitere
    } mit.
prompt-take = Treffer! Wähle, welchen Marker du von { $place } nimmst.
    .others = { $who } wählt einen Marker als Beute.
take = { $card } nehmen
    .then-fly = Nehmen, Rest fliegen
    .held = Du hast { $tokens }

## Zeitreisen

prompt-time-stack = { $stack ->
        [1] Setze { time-stacks } für eine Zeitreise oder beende deinen Zug.
       *[other] Setze Zeitstapel { $stack } von { $count } neben die bisherigen.
    }
    .others = { $who } darf durch die Zeit reisen.
time-stacks = { $count } Zeitstapel
travel = Zeitreise
end-turn = Zug beenden
time-stack = { resource }
    .preview = Legt { $card } ×{ $tokens } bis zu deinem nächsten Zug beiseite.
no-touching = Zeitstapel müssen sich berühren.
no-room = Hier ist kein Platz für { $count } Stapel nebeneinander.
prompt-change-past = Du bist in der Vergangenheit. Entferne einen Rohstoff oder füge einen hinzu.
    .others = { $who } ändert die Vergangenheit.
remove = { $card } entfernen
    .preview = { $tokens ->
            [0] { $rival } hat { $card } nicht im Vorrat und verliert nichts.
           *[other] { $rival } verliert { $card } ×{ $tokens }.
        }
add = { $card } hinzufügen
    .held = Vorrat: { $before } → { $after }
    .barred = Jetzt nicht
no-second-change = Diesen Rohstoff hast du schon geändert, und das geht nur einmal.
no-empty-square = In der Vergangenheit ist kein Gebiet frei.

## Gefahren

danger-open-city = { $you ->
        [yes] Du hast keine Anbauten: Landet eine Drohne in deiner Stadt, verlierst du.
       *[no] { $who } hat keine Anbauten: Eine Drohne, die in dieser Stadt landet, gewinnt.
    }
danger-last = Ohne { $places } ist { $you ->
        [yes] deine Stadt
       *[no] die Stadt von { $who }
    } offen für eine Landung.
danger-links = Ohne { $places } { $all ->
        [yes] stürzen { $you ->
            [yes] alle deine { $count } Anbauten
           *[no] alle { $count } Anbauten von { $who }
        } ein.
       *[no] { $you ->
            [yes] verlierst du
           *[no] verliert { $who }
        } { expansions }.
    }

## Das Ende

verdict-landing = { $who } ist mit einer Drohne in der Stadt von { $rival } gelandet, die keine Anbauten mehr hatte.
verdict-most = In { rounds } der Zukunft ist niemand gelandet, also gewinnt, wer mehr Marker in Anbauten hat.
verdict-stockpile = In { rounds } der Zukunft ist niemand gelandet. Beide haben gleich viele Marker in Anbauten, also gewinnt { $who } mit dem größeren Vorrat, { $more } zu { $fewer }.
verdict-shared = In { rounds } der Zukunft ist niemand gelandet. Bei Anbauten und Vorräten herrscht Gleichstand, also wird der Sieg geteilt.

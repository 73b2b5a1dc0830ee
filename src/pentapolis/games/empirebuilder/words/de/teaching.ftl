### Einführung, Lektionen und was die Dinge beim Antippen sagen.

intro-cover = Gründe Siedlungen rund um die roten Zitadellen und bau sie zu Städten aus, bevor deine Gegner das beste Land besetzen.
    .title = Errichte ein Reich
intro-sets = Jeder Auftrag zeigt ein Muster aus Gebäuden und belohnt dich so oft, wie du es gebaut hast. Das Zählen übernimmt der Tisch. Wer nach der letzten Runde die meisten Punkte hat, gewinnt.
    .title = Forme es nach deinen Aufträgen
intro-council = Nutze in deinem Zug die grüne Fähigkeit eines Helfers, um Rohstoffe zu sammeln oder zu bauen. Oder passe: Dann geben dir die unbenutzten ihre gelben Münzen, mit denen du bessere anwirbst.
    .title = Lass deinen Rat arbeiten

## Lektionen

lesson-round-zero = Nimm nach und nach, in beliebiger Folge: einen Baumeister, ein Rohstoffplättchen und deine ersten Siedlungen, jede an einer anderen Zitadelle. Felder mit Stern helfen den meisten Aufträgen.
    .title = Runde null
lesson-missions = Tippe einen an, um zu sehen, was er verlangt und wo deine Sets oder dein bester Ansatz liegen. Die zwei Aufträge unter „Für alle“ wertet jeder.
    .title = Deine Aufträge sind geheim
lesson-turn = Tippe einen Helfer an, um seine grüne Fähigkeit zu nutzen, einmal pro Runde. Passen beendet deine Runde, und die unbenutzten geben ihre gelben Münzen für einen Kauf.
    .title = Arbeit oder Münzen
lesson-building = Bau neben eigenen Gebäuden oder neben einer Zitadelle. Ein Feld mit +1 vollendet ein Set. Eine Siedlung hat Wert 1, eine Stadt Wert 2.
    .title = Wo du bauen darfst
lesson-exchange = Statt einen Helfer einzusetzen, darfst du einen unbenutzten gegen einen von deiner Bank auswechseln.
    .title = Auswechseln
lesson-separated = Manche Aufträge verlangen zwei oder drei Gruppen. { meaning-of-separated }
    .title = Getrennte Gruppen
lesson-public = Nach den eigenen Aufträgen werten ihn alle, für jedes ihrer Sets.
    .title = Ein öffentlicher Auftrag steht an
lesson-buying = Wirb einen Helfer an oder kauf einen Rohstoff. Übrige Münzen verfallen. Die Reihe „Letzte Chance“ ist nach dieser Runde weg.
    .title = Ein Kauf
lesson-welcoming = Die grüne Fähigkeit eines eben angeworbenen Helfers darfst du gleich nutzen, zu den üblichen Kosten.
    .title = Neue packen sofort an
lesson-council = Wer auf der Bank sitzt, arbeitet nächste Runde nicht. Zum Einwechseln tippe erst auf ihn, dann auf den, den er ersetzt.
    .title = Wähle deinen Rat
lesson-moving = Eine Siedlung darf auf jedes Feld, auf dem du auch ohne sie bauen könntest. Städte bleiben stehen.
    .title = Versetzen
lesson-scoring = Pro Runde darfst du einen Auftrag werten, jeden zweimal in der Partie. Jedes Set zählt, aber kein Gebäude doppelt. Frühe Sets bringen auch Rohstoffe.
    .title = Einen Auftrag werten

## Hinweise

note-land = Hier ist Platz für ein Gebäude. Das Gelände zählt für Geografie-Aufträge und manche Baumeister.
note-lake = Hier baut niemand, aber manche Aufträge verlangen Gebäude daneben.
note-citadel = Sie gehört niemandem und verbindet nichts. Alle dürfen daneben bauen und so eine getrennte Gruppe beginnen.
note-settlement = Sie hat Wert 1 und lässt sich zur Stadt ausbauen oder versetzen.
    .title = Siedlung von { $who }
note-city = Sie hat Wert 2 und wird nie versetzt.
    .title = Stadt von { $who }
note-cube = Damit bezahlst du Fähigkeiten. Wenn du passt, darfst du 1 davon für { coins } kaufen.
note-tile = Du beginnst { COUNT($cubes) ->
        [0] ohne Rohstoffe
       *[other] mit { cubes }
    }.

round-age = Der Markt wird aus Epoche { $age } aufgefüllt.
round-scores-nothing = Nach dieser Runde wird nichts gewertet.
round-scores-private = Wertung danach: je ein eigener Auftrag.
round-scores-public = Wertung danach: { $private ->
        [yes] je ein eigener Auftrag, dann{" "}
       *[no] {""}
    }der Auftrag „{ WORD("deck", $deck) }“.
round-pays = Jedes Set bringt { points }{ COUNT($cubes) ->
        [0] , aber keine Rohstoffe.
       *[other] {" "}und { cubes }.
    }

your-sets = Du hast { sets }.
attempt = Für das nächste Set brauchst du noch { EACH($lacks, "lack") }.
lack = { $lack ->
        [city] { COUNT($places) ->
            [one] eine Stadt
           *[other] Städte
        } auf { $places }
        [any] { COUNT($places) ->
            [one] ein Gebäude
           *[other] Gebäude
        } auf { $places }
       *[other] { COUNT($places) } Gebäude { WORD("on", $lack) } ({ $places })
    }
no-attempt = Kein neues Set in Sicht.
rivals-sets = { $who } hat { sets }.
rivals-public-sets = { $who } hat { sets }.

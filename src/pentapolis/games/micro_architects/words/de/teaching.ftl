### Einführung, Lektionen und was die Dinge beim Antippen sagen.

intro-cover = Ihr plant um die Wette, jeder auf dem eigenen Stadtplan. Reihum nehmt ihr Gebäude aus gemeinsamen Bauplänen und sucht für jedes den richtigen Platz.
    .title = Eine winzige Stadt am Fluss
intro-cards = Am Ende jeder Runde belohnen Karten die Muster in deiner Stadt. Alle Ziele liegen von Anfang an offen, also plane voraus. Wer die meisten Punkte hat, gewinnt.
    .title = Karten sagen, was zählt
intro-turn = Nimm ein Gebäude und platziere es. Danach darfst du mit Markern deine Stadt umstellen und mit Booten einen Dienst kaufen. Boote gibt es für volle Blöcke.
    .title = Dein Zug

## Lektionen

lesson-scoring = Die alten Ziele sind erledigt, deine Gebäude bleiben. Dienste und erfüllte Auflagen punkten jede Runde neu. Unter „Punkte“ steht, was jede Karte gebracht hat.
    .title = Eine neue Runde
lesson-goals = Tippe auf ein Gebäude, dann auf ein Feld. Jedes Ziel punktet einmal, am Ende seiner Runde. Tippe auf eine Karte, um zu sehen, was zählt.
    .title = Bau für die Ziele
lesson-badges = Wählst du ein Gebäude, zeigen Zahlen, was es für deine Karten bringt, auch für spätere Ziele.
    .title = Plane voraus
lesson-boats = Fülle alle vier Felder eines Blocks, dann erhältst du ein Boot. Ein Dienst kostet { price }.
    .title = Fülle deine Blöcke
lesson-landmarks = Ein schwarzes Denkmal hat keine Farbe, bringt aber eine Auflage aus dem Angebot. Sie punktet in jeder Runde, in der sie erfüllt ist.
    .title = Denkmäler
lesson-act = Mit dem Bauen endet dein Zug. Willst du noch einen Marker nutzen, tippe erst das Gebäude an, dann diesen Marker, dann das Feld. Dein letzter Zug vor der Wertung wartet immer auf dich.
    .title = Aktion nach dem Bauen
lesson-requirements-follow = Verlässt ein Denkmal seinen Block, nimmt es eine Auflage dieses Blocks mit.
    .title = Auflagen ziehen mit um
lesson-demand = Kauf einen davon oder keinen. Übrige Zusatzkarten werden abgelegt.
    .title = { residents }
lesson-services = Für { price } punktet ein Dienst in dieser und jeder weiteren Runde. Der Kauf beendet deinen Zug, also erledige Aktionen vorher.
    .title = Du kannst einen Dienst kaufen
lesson-uses = Manche Dienste wirken nur, wenn du willst. Tippe nach dem Bauen einen bei deinen Karten an. In der nächsten Runde ist er wieder bereit.
    .title = Einen Dienst nutzen
lesson-actions = { $last ->
        [yes] Das ist dein letzter Zug vor der Wertung.{" "}
       *[no] {""}
    }Für einen Marker tauschst du zwei deiner Gebäude, versetzt eins oder tauschst eins mit der Reserve. Übrige Marker behältst du.
    .title = { action-tokens }

## Hinweise zu Karten

card-scores = Bringt { $rule }.
goal-is-done = Das Ziel wurde in Runde { $round } gewertet und punktet nicht mehr.
goal-so-far = Gewertet wird am Ende von Runde { $round }. Bisher: { JOIN(EACH($seats, "seat-so-far"), ", ") }.
seat-so-far = { $you ->
        [yes] du
       *[no] { $who }
    } { $points }
service-on-offer = Der Dienst kostet { price } und punktet jede Runde. { service-so-far }
    .ability = Der Dienst kostet { price } und wirkt dann bis zum Spielende.
service-owned = Wer den Dienst besitzt, punktet damit jede Runde. { service-so-far }
    .ability = Wer den Dienst besitzt, hat ihn bis zum Spielende.
service-so-far = Derzeit { $you ->
        [yes] bekämst du
       *[no] bekäme { $who }
    } { points }.
requirement-on-offer = Die Auflage kommt mit einem Denkmal und punktet in jeder Runde, in der sie erfüllt ist.
requirement-owned = Die Auflage gehört zu Block { $block } und ist { $met ->
        [yes] erfüllt.
       *[no] nicht erfüllt, was nichts kostet.
    }

## Weitere Hinweise

later-row = { row-is }.
note-next-rows = Ist eine Reihe leer, wird die nächste eröffnet. Nach der letzten wird die Runde gewertet.
    .title = Die nächsten Reihen
note-plans = Nimm in deinem Zug ein Gebäude aus dieser Reihe.
    .title = Baupläne
note-backups = Nach dem Bauen kannst du für einen Aktionsmarker eines deiner Gebäude gegen eines von diesen tauschen.
    .title = Reserve
note-tokens = Nach dem Bauen bringt jeder Marker eine Aktion: zwei deiner Gebäude tauschen, eins versetzen, eins mit der Reserve tauschen oder die Bürger fragen. Übrige Marker behältst du, und sie entscheiden bei Gleichstand.
    .title = { action-tokens }
note-act = Tippe auf ein Gebäude, dann auf diesen Marker, dann auf ein Feld. So geht dein Zug weiter, und du kannst Aktionsmarker nutzen.
    .title = Bauen + Aktion
note-residents = Hast du nach dem Bauen { price }, deckst du für einen Aktionsmarker { $count ->
        [one] { $count } weiteren Dienst
       *[other] { $count } weitere Dienste
    } auf. Dann darfst du einen der offenen kaufen, zusätzlich zum normalen Kauf.
    .title = { residents }
note-ring = Fülle den Block daneben, dann legt hier ein Boot an.
    .title = Rettungsring
note-boat = Der Lohn für einen vollen Block. Ein Dienst kostet { price }.
    .title = Boot
note-spent-boat = Es bleibt kieloben liegen, denn jeder Block bringt nur ein Boot.
    .title = Verbrauchtes Boot
note-shop = Das gelbe Gebäude. { scores-where-asked }
    .title = { title-shop }
note-house = Das grüne Gebäude. { scores-where-asked }
    .title = { title-house }
note-office = Das blaue Gebäude. { scores-where-asked }
    .title = { title-office }
note-civic = Das violette Gebäude. { scores-where-asked }
    .title = { title-civic }
note-industry = Das rote Gebäude. { scores-where-asked }
    .title = { title-industry }
scores-where-asked = Es punktet nur, wo eine Karte es verlangt.
note-landmark = Es hat keine Farbe und bringt eine Auflage. Die punktet in jeder Runde, in der sie erfüllt ist, und zieht mit dem Denkmal um.
    .title = { title-landmark }
note-green-river = Es liegt am Fluss, in einem grünen Block. Hier darf jedes Gebäude stehen.
    .title = Freies Feld
note-green-mountain = Es liegt am Berg, in einem grünen Block. Hier darf jedes Gebäude stehen.
    .title = Freies Feld
note-grey-river = Es liegt am Fluss, in einem grauen Block. Hier darf jedes Gebäude stehen.
    .title = Freies Feld
note-grey-mountain = Es liegt am Berg, in einem grauen Block. Hier darf jedes Gebäude stehen.
    .title = Freies Feld

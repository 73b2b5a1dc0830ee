### The printed box.

print-tracker = Rundenleiste
reminder-use = Einsetzen: Schiebe einen unbenutzten Helfer hoch und nutze seine grüne Fähigkeit.
reminder-pass = Passen: Schiebe den Rest für Münzen runter, kauf einen Rohstoff oder Helfer und wähle deinen Rat.
reminder-exchange = Auswechseln: Tausche einen unbenutzten Helfer gegen einen von deiner Bank.
print-mat = Ratstableau
print-building = Siedlung, auf der Rückseite Stadt
print-start-marker = Startmarker
print-round-marker = Rundenmarker
print-secret = Geheimer Auftrag
print-underlings = { $age ->
        [basic] Starthelfer
        [builder] Baumeister
       *[other] Helfer der Epoche { $age }
    }
print-ability-rules =
    Eine Fähigkeit, die sagt, wann sie wirkt, tut das, solange ihr Helfer in deinem Rat sitzt, ob
    benutzt oder nicht, und nie in Runde null. Eine für das Spielende zählt auch von der Bank.
    Gleichzeitige wirken im Uhrzeigersinn ab dem Auslöser, sonst ab dem Startmarker. Eine Fähigkeit
    kann eine andere auslösen, doch eine solche Kette endet nach drei und enthält keine Karte eines
    Spielers zweimal.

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

### The printed box.

print-tracker = Tor rund
reminder-use = Użycie: przesuń niewykorzystanego poddanego w górę i użyj zielonej zdolności.
reminder-pass = Pas: resztę przesuń w dół po monety, kup kostkę lub poddanego i wybierz nową radę.
reminder-exchange = Wymiana: zamień niewykorzystanego poddanego na innego z rezerwy.
print-mat = Planszetka rady
print-building = Osada, z miastem na odwrocie
print-start-marker = Znacznik pierwszeństwa
print-round-marker = Znacznik rundy
print-secret = Tajna misja
print-underlings = { $age ->
        [basic] Poddani początkowi
        [builder] Budowniczowie
       *[other] Poddani epoki { $age }
    }

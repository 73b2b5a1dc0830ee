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
print-ability-rules =
    Zdolność, która mówi, kiedy działa, działa, dopóki jej poddany jest w twojej radzie, użyty lub
    nie, i nigdy w rundzie zerowej. Zdolność na koniec gry liczy się także z rezerwy. Jednoczesne
    działają zgodnie z ruchem wskazówek zegara od gracza, który je wywołał, a poza tym od znacznika
    pierwszeństwa. Zdolność może uruchomić inną, ale taki łańcuch kończy się po trzech i nie
    zawiera dwa razy tej samej karty gracza.

### The printed box.

print-square = Obszar: { $card }
print-token = Żeton: { $card }
print-home = { $age ->
        [past] Wioska
        [present] Osada
       *[future] Miasto
    }
print-walker = Wędrowiec
print-drone = Dron
print-base = Podstawka dzielnicy, z ruiną na odwrocie
print-time-stack = Wieczko stosu czasu
print-marker = Znacznik
print-mat = Planszetka rodu
print-stockpile = Zapas
print-extraction = Ruchy na wydobycie: { $moves }
print-changed = Zmieniono w Przeszłości
print-owed = Ruchy do spłacenia
print-recharge = Drony muszą się ładować

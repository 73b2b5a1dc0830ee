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
print-ability-rules =
    Wyłóżcie odkryte projekty. Zamiast zwykłej dzielnicy lub drona możesz zapłacić za jeden z nich
    i położyć jego odznakę na elemencie. Koszt dzielnicy tworzy jej stos, a koszt drona wraca do
    pozostałych żetonów. Każdy egzemplarz działa sam, dopóki jest w grze: najpierw te gracza, który
    wykonał ruch, dzielnice przed dronami. Żeton bez podanego rodzaju zyskujesz z najrzadszego u
    siebie rodzaju, a tracisz z najliczniejszego. Gdy zabraknie żetonów, użyjcie czegokolwiek
    innego. { lesson-boosts } Zapisujcie je, dopóki nie zostaną użyte.

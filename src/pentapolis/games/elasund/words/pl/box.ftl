### The printed box.

print-board = Plansza
print-ship = Statek
print-church = Kościół, część { WORD("piece", $piece) }
print-permits = Pozwolenie
print-walls = Mur
print-wall = { print-walls } { $wall }
print-cube = Kostka
print-marker = Znacznik handlu
print-church-pieces = Część kościoła
print-ability-rules =
    Zdolność budynku jest na jego karcie i służy właścicielowi, dopóki budynek stoi, raz za każdy
    egzemplarz. Jednoczesne działają zgodnie z ruchem wskazówek zegara od aktywnego gracza i od
    północnego zachodu. Budowa uruchamia je po opłaceniu i rozliczeniu. Zniżka nigdy nie zmniejsza
    tego, co rywale dostają za pozwolenia. Kto traci wpływ, wybiera karty i odrzuca je odkryte, a
    kto go zabiera, dobiera z talii. Kostki i handel ze zdolności zostają po zburzeniu budynku:
    takie kostki trzymaj obok planszy. Tura ma najwyżej trzy dodatkowe budowy.
print-owner = Znacznik właściciela, do budynku bez kostki

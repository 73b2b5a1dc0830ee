### The printed box.

print-board = Plansza
print-ship = Statek
print-church = Kościół, część { WORD("piece", $piece) }
print-permits = Pozwolenie
print-walls = Mur
print-wall = { print-walls } { $wall }
print-cube = Kostka
print-marker = Znacznik handlu
print-owner = Znacznik właściciela
print-church-pieces = Część kościoła

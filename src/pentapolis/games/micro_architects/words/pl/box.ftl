### The printed box.

print-board = Plansza miasta
print-architects = Plansza architektów
print-buildings = Budynki
print-backup = Plany zapasowe
print-plans = Plany

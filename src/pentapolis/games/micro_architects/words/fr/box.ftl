### The printed box.

print-board = Plateau de ville
print-architects = Plateau des architectes
print-buildings = Bâtiments
print-backup = Plans B
print-plans = Plans

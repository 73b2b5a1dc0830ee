### The printed box.

print-board = Stadtplan
print-architects = Architektentafel
print-buildings = Gebäude
print-backup = Reserve
print-plans = Baupläne

### The printed box.

print-board = Tablero de ciudad
print-architects = Tablero de arquitectos
print-buildings = Edificios
print-backup = Planes B
print-plans = Planos

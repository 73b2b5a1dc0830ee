### The printed box.

print-board = Tablero
print-powers = Poderes y amenazas
print-victory = Punto de victoria
print-leader = Líder
print-mat = Tablero de jugador
print-pledge = Ficha de pacto
print-dice-board = Tabla de dados
print-roll-marker = Marca de tirada

### The printed box.

print-board = Tablero
print-ship = Barco
print-church = Iglesia, pieza { WORD("piece", $piece) }
print-permits = Permiso
print-walls = Muro
print-wall = { print-walls } { $wall }
print-cube = Cubo
print-marker = Ficha de comercio
print-owner = Marca de dueño
print-church-pieces = Pieza de iglesia

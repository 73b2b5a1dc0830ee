### The printed box.

print-board = Plateau
print-ship = Navire
print-church = Église, tuile { WORD("piece", $piece) }
print-permits = Permis
print-walls = Mur
print-wall = { print-walls } { $wall }
print-cube = Cube
print-marker = Marqueur de commerce
print-owner = Marque de propriétaire
print-church-pieces = Tuile Église

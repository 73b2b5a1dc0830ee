### The printed box.

print-board = Board
print-ship = Ship
print-church = Church, { WORD("piece", $piece) }
print-permits = Permit
print-walls = Wall
print-wall = { print-walls } { $wall }
print-cube = Cube
print-marker = Trade marker
print-owner = Owner's mark
print-church-pieces = Church piece

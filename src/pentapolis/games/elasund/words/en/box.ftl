### The printed box.

print-board = Board
print-ship = Ship
print-church = Church, { WORD("piece", $piece) }
print-permits = Permit
print-walls = Wall
print-wall = { print-walls } { $wall }
print-cube = Cube
print-marker = Trade marker
print-church-pieces = Church piece
print-ability-rules =
    A building's ability is on its card, and works for its owner while it stands, once for each
    copy. Those of one moment go clockwise from the active player, and from the north-west. A build
    sets them off once it is paid for and settled. A discount never lowers what rivals get for
    their permits. Whoever loses influence chooses it and discards it face up, and whoever takes it
    draws from the deck. Cubes and trade from an ability outlast the building: keep such cubes
    beside the board. A turn has at most three extra builds.
print-owner = Owner's mark, for a building with no cube

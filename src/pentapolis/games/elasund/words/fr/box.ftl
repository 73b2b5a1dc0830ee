### The printed box.

print-board = Plateau
print-ship = Navire
print-church = Église, tuile { WORD("piece", $piece) }
print-permits = Permis
print-walls = Mur
print-wall = { print-walls } { $wall }
print-cube = Cube
print-marker = Marqueur de commerce
print-church-pieces = Tuile Église
print-ability-rules =
    La capacité d’un bâtiment figure sur sa carte, et sert son propriétaire tant qu’il est debout,
    une fois par exemplaire. Celles d’un même moment agissent dans le sens horaire depuis le joueur
    actif, et depuis le nord-ouest. Une construction les déclenche une fois payée et résolue. Une
    remise ne réduit jamais ce que les adversaires touchent pour leurs permis. Qui perd de
    l’influence la choisit et la défausse face visible, et qui la prend pioche. Les cubes et le
    commerce d’une capacité survivent au bâtiment : garde ces cubes à côté du plateau. Un tour
    compte au plus trois constructions supplémentaires.
print-owner = Marque de propriétaire, pour un bâtiment sans cube

### The printed box.

print-board = Plateau
print-powers = Pouvoirs et menaces
print-victory = Point de victoire
print-leader = Chef
print-mat = Plateau individuel
print-pledge = Jeton de pacte
print-dice-board = Tableau des dés
print-roll-marker = Marqueur de lancer

### The printed box.

print-board = Board
print-powers = Powers and threats
print-victory = Victory point
print-leader = Leader
print-mat = Player's mat
print-pledge = Pledge of alliance
print-dice-board = Dice board
print-roll-marker = Roll marker

### The printed box.

print-board = Spielplan
print-ship = Schiff
print-church = Kirche, { WORD("piece", $piece) }
print-permits = Baurecht
print-walls = Mauer
print-wall = { print-walls } { $wall }
print-cube = Siegstein
print-marker = Handelsmarker
print-owner = Besitzmarker
print-church-pieces = Kirchenteil

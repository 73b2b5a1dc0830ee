### The printed box.

print-board = Spielplan
print-powers = Fähigkeiten und Gefahren
print-victory = Siegpunkt
print-leader = Anführer
print-mat = Spielertableau
print-pledge = Bündnismarker
print-dice-board = Würfeltafel
print-roll-marker = Wurfmarker

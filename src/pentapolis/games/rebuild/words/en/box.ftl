### The printed box.

print-board = Board
print-powers = Powers and threats
print-victory = Victory point
print-leader = Leader
print-mat = Player's mat
print-pledge = Pledge of alliance
print-dice-board = Dice board
print-roll-marker = Roll marker
print-ability-rules =
    The abilities of a zone, and of a kind of token that lies there, work for whoever stands in it:
    once, however many such tokens there are, and also as the last is spent. You may pass over a
    power only if each of its open options has a price. Abilities of one moment go clockwise from
    the turn token, and one never sets off another. In the camp you can gain only survivors and
    points. A threat that comes after the Threat phase waits for the next round. A new good counts
    as a good, but not as a resource, and a new threat is paid together with the others.

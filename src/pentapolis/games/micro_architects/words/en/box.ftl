### The printed box.

print-board = City board
print-architects = Architects board
print-buildings = Buildings
print-backup = Backup plans
print-plans = Building plans
print-ability-rules =
    A service's abilities work from its purchase on. Those of one moment go clockwise from whoever
    acted, or else from the First Player, and one never sets off another. Use one that you may
    choose after building. Turn a card sideways while its limit is used up. Keep boats that a card
    gives beside your city, and spend them first. No card brings you above { $most } tokens or
    unspent boats. Spent tokens go back to the spare ones.

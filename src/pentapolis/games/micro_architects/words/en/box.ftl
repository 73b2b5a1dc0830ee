### The printed box.

print-board = City board
print-architects = Architects board
print-buildings = Buildings
print-backup = Backup plans
print-plans = Building plans

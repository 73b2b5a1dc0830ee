### The printed box.

print-square = Square of { $card }
print-token = Token of { $card }
print-home = { $age ->
        [past] Village
        [present] Settlement
       *[future] City
    }
print-walker = Walker
print-drone = Drone
print-base = Expansion base, with a ruin on its back
print-time-stack = Time stack's lid
print-marker = Marker
print-mat = Family mat
print-stockpile = Stockpile
print-extraction = Moves to extract: { $moves }
print-changed = Changed in the Past
print-owed = Moves still owed
print-recharge = Drones must recharge

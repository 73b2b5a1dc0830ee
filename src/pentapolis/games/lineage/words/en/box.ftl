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
print-ability-rules =
    Lay the designs face up. In place of a plain expansion or drone you may pay for one of them,
    and put its badge on the piece. An expansion's cost is its stack, and a drone's goes to the
    supply. Each copy works by itself while it stands: first those of whoever acted, expansions
    before drones. A token of no named type is gained of your scarcest type, and lost of your
    commonest. If tokens run out, use anything else. { lesson-boosts } Note these on paper until
    they are used.

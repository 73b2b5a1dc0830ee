### Why the advisor suggests a move.

why-start = It is nearest to the best tokens.
why-token = This token begins the quickest run of tokens.
why-heading = It heads for the best tokens that are left.
why-stop-walking = No token that is left can be reached.
why-village = It has the best mix of ground and near resources.
why-trip = A trip in time gains tokens, and the stacks come back next turn.
why-add = More of this kind lets you keep building.
why-remove = Your rival needs these tokens to keep building.
why-close-in = It closes in on your rival’s city.
why-blockade = Your rival cannot build where your drone waits.
why-guard-some = It guards part of what holds your city up.
why-guard-most = It guards the expansions that hold your city up.
why-raid = It is unguarded, and what you take feeds your own building.
why-win = Landing here wins the game.
why-finish = One hit finishes it, and it is beside your rival’s city.
why-damaged = It is damaged already, and it is beside your rival’s city.
why-raid-ring = It is beside your rival’s city: when all of those are gone, the rest fall.
why-build = Every expansion brings your next drone closer.
why-build-ring = Beside the city, it stands whatever else falls.
why-build-shared = This ground is shared, so take it before your rival does.
why-build-in-rivals-ring = It takes a cell that your rival needs beside their city.
why-stop-building = It keeps your tokens for later.
why-stack = It spends what you have most of, and keeps your stockpile mixed.
why-loot = It is the kind that you have least of.
why-launch = It is the nearest to your rival’s city.

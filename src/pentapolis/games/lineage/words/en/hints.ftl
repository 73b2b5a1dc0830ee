### Why the advisor suggests a move.

why-start = It is a good start for reaching the tokens.
why-token = Going to this token first pays well over your next few rolls.
why-heading = It heads for tokens that are worth the walk.
why-stop-walking = Walking on would gain you nothing.
why-village = It has good resources next door, and leaves room to build.
why-trip = A trip in time costs nothing, since the stacks come back next turn.
why-add = More of this kind lets you keep building.
why-remove = Changing the Past is how you cut your rival’s supplies.
why-close-in = Here the drone is well placed for a later raid.
why-blockade = Your rival cannot build where your drone waits.
why-guard-some = It guards part of what holds your city up.
why-guard-most = It guards the expansions that hold your city up.
why-raid = It is unguarded, and what you take feeds your own building.
why-win = Landing here wins the game.
why-finish = One hit finishes it, and it is beside your rival’s city.
why-damaged = It is damaged already, and it is beside your rival’s city.
why-raid-ring = It is beside your rival’s city: when all of those are gone, the rest fall.
why-build = Every expansion counts towards a drone, and adds to your score.
why-build-ring = Beside the city, it stands whatever else falls.
why-build-shared = This ground is shared, so take it before your rival does.
why-build-in-rivals-ring = It takes a cell that your rival needs beside their city.
why-stop-building = It keeps your tokens for later.
why-stack = It spends what you have most of, and keeps your stockpile mixed.
why-loot = You can use more of this kind.
why-launch = From here the drone can head for your rival’s city.

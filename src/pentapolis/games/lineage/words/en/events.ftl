### The log. $who is the seat concerned.

## The Past and the Present

sows = { $who } rolls { $card } onto square { $place }
settles = { $who } founds a village on square { $place }
present-begins = The Present begins: the resources have flourished into { tokens }
sets-out = { $who } sets out from { $place }
rolls-to-walk = { $who } rolls { moves }
walks = { $who } walks { steps } to { $place }
stops-walking = { $who } stops with { moves } unused
works = { $who } works on the { $card } at { $place }, with { moves } still to pay
collects = { $who } collects { $card } at { $place }
present-runs-out = The Present runs out, with { tokens } lost

## Building

future-begins = The Future begins, and { $who } goes first
stockpiles = { $who }’s haul of { $haul } becomes a stockpile of { $tokens }
idles = { $who } cannot build and has no drone
rolls-to-build = { $who } may build { expansions }
builds = { $who } builds on { $place } with { pile }
stops-building = { $who } stops building
launches = { $who } has built { expansions }, and launches a drone at { $place }

## Drones

must-recharge = { $who }’s drones must recharge, and cannot guard this turn
rolls-to-fly = { $who }’s drone { $drone } may fly { cells }
flies = { $guarded ->
        [yes] { $who }’s drone { $drone } flies to { $place }, which is guarded
       *[no] { $who }’s drone { $drone } flies to { $place }
    }
stays = { $guarded ->
        [yes] { $who }’s drone { $drone } stays on { $place }, which is guarded
       *[no] { $who }’s drone { $drone } stays on { $place }
    }
guards = { $who } guards { expansions }
hits = { $who } attacks { $place }, rolls { $pips } and hits
misses = { $who } attacks { $place }, rolls { $pips } and misses
loses-by-raid = { $left ->
        [0] { $who } loses { pile } to { $rival } at { $place }, which is left a ruin
       *[other] { $who } loses { pile } to { $rival } at { $place }
    }
loses-by-fall = { $who }’s expansion on { $place } is cut off and falls: { $rival } takes { pile }

## Time travel and the end

raises-time-stack = { $who } raises a time stack of { pile } on { $place }
takes-back-time-stacks = { $who } takes back time stacks of { pile }
adds = { $who } travels back, adds { $card } to square { $place } and gains { tokens }
removes =
    { $who } travels back and removes the { $card } on square { $place }: { $rival } loses
    { tokens }
lands = { $who } lands in { $rival }’s city and wins
future-runs-out = The Future ends after { rounds } with no landing

### What things are called, on the table, in the terminal and in print.

age-past = The Past
age-present = The Present
age-future = The Future

# Such as "trees ×2 and wheat", which needs no singular of a designer's names.
pile = { EACH($pile, "pile-kind") }
pile-kind = { $count ->
        [1] { NAME($item) }
       *[other] { NAME($item) } ×{ $count }
    }
tokens = { $tokens ->
        [one] { $tokens } token
       *[other] { $tokens } tokens
    }
moves = { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
steps = { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
cells = { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }
rounds = { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
expansions = { $count ->
        [one] { $count } expansion
       *[other] { $count } expansions
    }
builds-left = { $count ->
        [one] { $count } build
       *[other] { $count } builds
    }
resource = { CAPITAL($card) }

## The board, as a screen reader names it

home = { $age ->
        [past] { $who }’s village
        [present] { $who }’s settlement
       *[future] { $who }’s city
    }
square = Square { $place }
square-with = Square { $place }, { $card }
cell-home = { $place }, { home }
cell-token = { $place }, { $card }
cell-ruin = { $place }, a ruin
cell-expansion = { $place }, { $who }’s expansion of { pile }
cell-guarded-expansion = { $place }, { $who }’s guarded expansion of { pile }
cell-time-stack = { $place }, { $who }’s time stack
token-on = { $card } on { $place }
walker-on = { $who }’s walker on { $place }
drone-on = { $who }’s drone { $drone } on { $place }

## The dice. A .title is what a screen reader says.

dice = Dice
no-roll-die = No roll
no-attack-die = No attack
die-moves = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
    .title = Rolled { $pips }: { die-moves } left
die-builds = { builds-left }
    .title = Rolled { $pips }: { die-builds } left
die-cells = { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
    .title = Rolled { $pips }: { die-cells } left
die-attack = { $result ->
        [razed] { $place } razed
        [hit] { $place } hit
       *[missed] { $place } missed
    }
    .title = Attack roll { $pips }: { die-attack }

## Panels and standings

panel-resources = Resources
panel-cities = Cities
panel-building = Build
panel-stacks = Stacks
panel-loot = Loot
panel-additions = Add
extraction = Moves to extract
past-map = The Past, as time travel has left it
next-drone = Drone in { $count }
    .title = A drone in { builds-left }
no-next-drone = All earned
    .title = No more drones to earn
trips-left = { $count ->
        [one] { $count } trip
       *[other] { $count } trips
    }
    .title = Trips left
drones = drones
in-expansions = { resource } in expansions
tag-owes = Owes { $moves }
tag-recharging = Recharging
tag-guarding = Guarding

progress-past = Age 1 of 3
progress-present = { $late ->
        [yes] { tokens } left, round { $round } of { $rounds }
       *[no] { tokens } left
    }
progress-future = { $late ->
        [yes] { $first } v { $second } expansions, round { $round } of { $rounds }
       *[no] { $first } v { $second } expansions
    }
progress-over = Game over

## The terminal

legend-past = A square is named column-row, such as 3-2.
legend-present = RR settlement  r walker
legend-future =
    RR city  R3 expansion and its tokens  + guarded  Rt time stack  x ruin  r drone  , ground
terminal-village = { $letter } village
terminal-family = { COUNT($places) ->
        [0] { $letter } is { $who }
       *[other] { $letter } is { $who }, with drones on { JOIN($places, " ") }
    }
terminal-drone = The drone to fly is on { $place }
terminal-loot = The expansion holds { pile }

## Figures

figure-safe = Safe
figure-falling = These two fall with the link
figure-guarded = Guarded
figure-exposed = Open to attack

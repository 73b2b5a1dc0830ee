### What things are called. $goods, $cost and $product are counts by kind of token.

token-food = food
token-water = water
token-material = material
token-technology = technology
token-structure = structure
token-survivor = survivor
token-threat = threat
token-blank = blank

title-food = Food
title-water = Water
title-material = Material
title-technology = Technology
title-structure = Structure
title-survivor = Survivor
title-threat = Threat
title-victory = Victory
title-resources = Resources
title-structures = Structures
title-survivors = Survivors

one-food = 1 food
one-water = 1 water
one-material = 1 material
one-technology = 1 technology
one-structure = 1 structure
one-survivor = 1 survivor
one-threat = 1 threat
one-resource = any 1 resource
one-blank = nothing

# $count of $item. A resource is the player's choice of food, water or material.
tokens = { $count ->
        [one] { WORD("one", $item) }
       *[other] { $item ->
            [food] { $count } food
            [water] { $count } water
            [material] { $count } material
            [technology] { $count } technology
            [structure] { $count } structures
            [survivor] { $count } survivors
            [threat] { $count } threats
            [resource] any { $count } resources
            [good] any { $count } goods
           *[custom] { $count } { $item }
        }
    }
goods = { COUNT($goods) ->
        [0] nothing
       *[other] { EACH($goods, "tokens") }
    }
victory-points = { $points ->
        [one] 1 victory point
       *[other] { $points } victory points
    }
seat = { $you ->
        [yes] you
       *[no] { $who }
    }

phase-set-up = set-up
phase-movement = movement
    .title = Movement
phase-roll = roll
    .title = Roll
phase-power = power
    .title = Power
phase-threat = threat
    .title = Threat
phase-barter = barter
    .title = Barter
phase-rebuild = rebuild
    .title = Rebuild
phase-resolution = resolution
    .title = Resolution

## On the board

board = The city
board-dice = Dice
board-supply = Supply
board-round = Round { $round }
board-any-round = A round
zone-with = { $zone }, with { goods }
in-supply = { WORD("title", $token) } tokens in the supply: { $count }
die = Die { $die }
die-shows = Die { $die }: { WORD("one", $token) } for the { $zone }
leader-at = { $who } at the { $zone }
turn-token = The turn token

## Beside it

first = First
tray-plans = Plans
recipes = Recipes
exchanges = Exchanges
make = Make
tray-reroll = Reroll
tray-threat = { $count ->
        [one] 1 threat to drive off
       *[other] { $count } threats to drive off
    }
    .title = Threat
tray-offer = { $counter ->
        [yes] Counter-offer
       *[no] Offer
    }
terms = The deal on offer
tray-pledges = Pledges
broke-pledge = { $you ->
        [yes] { $rival } broke a pledge to you
       *[no] { $rival } broke a pledge to { $who }
    }

## In figures and in the box

subtitle = The Dawn of Civilization
stage-move = Move
stage-roll = Roll
stage-power = Power, threats
stage-barter = Barter
stage-rebuild = Rebuild
stage-score = Score

## In the terminal

terminal-round = Round { $round }, { WORD("phase", $phase) }. Turn token: { $who }
terminal-leader = { $who } with { $count ->
        [one] 1 survivor
       *[other] { $count } survivors
    }{ COUNT($allies) ->
        [0] {""}
       *[other] , ally of { $allies }
    }
terminal-supply = Supply: { goods }
terminal-offer = Offer
terminal-draft = Draft
terminal-leg = { WORD("terminal", $kind) }: { $who } gives { goods } to { $rival }
terminal-pledge = { WORD("terminal", $kind) }: an alliance with { $allies }

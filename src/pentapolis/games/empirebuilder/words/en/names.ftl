### Amounts, names and titles.

## Amounts. $cubes is a count for each kind.

cubes = { JOIN(EACH($cubes, "cube-count"), " + ") }
cube-count = { $count } { WORD("cube", $item) }
any-cubes = { $count ->
        [one] 1 cube
       *[other] { $count } cubes
    }
coins = { $coins ->
        [one] 1 coin
       *[other] { $coins } coins
    }
points = { $points ->
        [one] 1 point
       *[other] { $points } points
    }
sets = { $sets ->
        [one] 1 set
       *[other] { $sets } sets
    }

cube-wood = wood
    .title = Wood
cube-stone = stone
    .title = Stone
cube-gold = gold
    .title = Gold

## The map

terrain-plains = plains
    .title = Plains
terrain-forest = forest
    .title = Forest
terrain-mountain = mountain
    .title = Mountain
terrain-desert = desert
    .title = Desert
terrain-lake = lake
    .title = Lake
terrain-citadel = citadel
    .title = Citadel
# After "on" or "beside".
some-terrain = { $item ->
        [rival] a rival
        [you] you
        [lake] a lake
        [citadel] a citadel
       *[other] { WORD("terrain", $item) }
    }
hex = { $place }, { WORD("terrain", $terrain) }
    .sentence = { hex }.
settlement-on = { $who }’s settlement on { $place }
city-on = { $who }’s city on { $place }

## Panels

map = Map
council = Council
missions = Missions
public = Public
overview = Overview
market = Market
just-hired = Just hired
bench = Bench
at-work = At work
spent = { $card }, spent
# A step is one building or one upgrade.
mission-caption = { $face_up ->
        [yes] Scored once · { how-near }
       *[no] Secret · { how-near }
    }
how-near = { $steps ->
        [0] { sets }
       *[other] { $steps } to go
    }
scored-twice = Scored twice
no-missions = You have no private missions.
due = { COUNT($rounds) ->
        [0] Done
        [one] Round { $rounds }
       *[other] Rounds { $rounds }
    }
    .with-sets = { due } · { sets }
round = Round { $round }
age = Age { $age }
builders = Builders
tiles = Tiles
no-tiles = Every tile has been taken.
top-row = New this round
bottom-row = Last chance
cubes-title = Cubes

## Standings

missions-in-hand = Missions in hand
passed = Passed
starts = Starts
source-head-start = Head start
source-private = Private missions
source-public = Public missions
source-underlings = Underlings

## Figures, and print and play

figure-example = Example
figure-two-sets = Two sets: it pays twice
figure-linked = Linked by your own building: not separated
figure-separated = A rival links nothing: two separated pairs
figure-up = Up: use the green ability
figure-down = Down: pass for coins

## The terminal. The letters of the legend are the same in every language.

terminal-legend = p plains, f forest, m mountain, d desert, ~ lake, # citadel; s settlement, C city
terminal-owners = Owners: { JOIN($owners, ", ") }
terminal-tiles = Tiles: { JOIN(EACH($tiles, "terminal-tile"), ", ") }
terminal-tile = { $card } ({ cubes })
terminal-round = Round { $round }.
terminal-council = { $who }’s council: { JOIN($cards, ", ") }
terminal-top-row = Top row:
terminal-bottom-row = Bottom row:
terminal-unused = Unused:
terminal-used = Used:
terminal-bench = Bench:
terminal-public = Public missions:
terminal-hand = In hand:
terminal-face-up = Face up, { $who }:
terminal-due = { COUNT($rounds) ->
        [0] {""}
        [one] Scored after round { $rounds }.
       *[other] Scored after rounds { $rounds }.
    }
terminal-sets = Your sets: { $sets }.

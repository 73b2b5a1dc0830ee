### The log. $who is the seat concerned.

## Set-up and Round Zero

mission-is-public = { $card } is a public mission
takes-builder = { $who } takes the { $card }
takes-tile = { $who } takes { $card }: { cubes }

## A round

starts-round = { $who } starts round { $round }
comes-to-market = The { $card } comes to the market
uses = { $who } uses the { $card }
passes = { $who } passes with { coins }
buys = { $who } buys { cubes }
hires = { $who } hires the { $card }
benches = { $who } sends the { $card } to the bench
calls = { $who } calls the { $card } to the council

## Effects

pays = { $who } pays { cubes }
gains-cubes = { $who } gains { cubes }
gains-points = { $who } gains { points }
builds = { $who } builds { $building ->
        [city] a city
       *[settlement] a settlement
    } on the { WORD("terrain", $terrain) } at { $place }
upgrades = { $who } upgrades { $place } to a city
moves = { $who } moves a settlement from { $origin } to { $place }
draws = { $who } draws the mission { $card }
draws-unseen = { $who } draws a mission
finds-no-mission = { $who } finds the mission pile empty

## Scoring

scores = { $sets ->
        [0] { $who } has no set for { $card }
        [1] { $who } scores { $card }: { reward }
        [2] { $who } scores { $card } twice over: { reward }
       *[other] { $who } scores { $card } { $sets } times over: { reward }
    }
reward = { COUNT($cubes) ->
        [0] { points }
       *[other] { points } and { cubes }
    }
scores-nothing = { $who } scores no mission

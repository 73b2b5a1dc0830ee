### The log. $who is the seat concerned.

rolls-for-token = { $who } rolls { $pips } for the turn token
round-begins = Round { $round }: { $who } has the turn token
goes = { $who } goes to the { $card }
stays = { $who } stays at the { $card }

## Dice and powers

rolls-the-dice = { $who } rolls the dice
token-turns-up = { WORD("one", $token) } turns up at the { $zone }
token-moves = The supply has no { WORD("token", $token) }, so 1 moves from the { $hoard } to the { $zone }
token-goes-back = The { WORD("token", $token) } at the { $zone } goes back to the supply
none-is-left = No { WORD("token", $token) } is left for the { $zone }
finds = { $who } finds { WORD("one", $token) } at the { $zone }
survivor-joins = A survivor joins { $who }
keeps-the-dice = { $who } keeps the dice as they are
rerolls = { $blank ->
        [yes] { $who } rerolls die { $die }, which comes up blank
       *[no] { $who } rerolls die { $die }
    }
rolls-for-power = { $blank ->
        [yes] { $who } rolls { $pips } at the { $zone } and finds nothing
       *[no] { $who } rolls { $pips } at the { $zone }
    }

## Threats

defends = { $who } drives off a threat with { EACH($cost, "tokens") }
cannot-hold-zone = { $who } cannot hold the { $zone } and retreats to the camp
gives-up-zone = { $who } gives up the { $zone } and retreats to the camp

## Barter

proposes = { $who } proposes a deal
counters = { $who } makes a counter-offer
would-give = { $who } would give { goods } to { $rival }
would-pledge = Its parties would pledge an alliance
accepts = { $who } accepts
declines = { $who } declines, and the deal is off
deal-is-done = The deal is done
gives = { $who } gives { goods } to { $rival }
are-allies = { $who } and { $rival } are allies
renounces = { $who } breaks the alliance with { $rival }

## Rebuild and Resolution

builds = { $who } turns { EACH($cost, "tokens") } into { EACH($product, "tokens") }
scores = { $who } exchanges { EACH($cost, "tokens") } for { victory-points }

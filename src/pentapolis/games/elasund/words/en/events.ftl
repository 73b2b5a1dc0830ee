### The log. $who is the seat concerned.

## The roll

rolls = { $who } rolls { $total }
rolls-pirates = { $who } rolls { $total }: pirates!
rolls-the-ships-row = { $who } rolls { $total }: the ship is there already
docks = The ship docks at row { $row }
earns = { $who } earns { $gold } gold
draws = { $who } draws { WORD("card", $colour) }
draws-unseen = { $who } draws an influence card
deck-is-reshuffled = The discards are shuffled into a new influence deck
deck-is-empty = There is no influence left to draw
gold-is-short = The bank cannot pay the gold, so everyone returns half
influence-is-short = There is too little influence, so everyone returns half
returns-gold = { $who } returns { $gold } gold
returns-influence = { $who } returns { WORD("card", $good) }
raids = { $who } sends the pirates to row { $row }
raids-in-vain = { $who } sends the pirates to row { $row }, where they find nothing
gives-up = { $who } gives the pirates { WORD("card", $good) }
loots = { $who }'s tower wins { WORD("card", $good) } from the pirates

## Building

builds = { $who } builds the { $card } on { $place } for { $gold } gold
buys-out = { $gold ->
        [0] { $who } uses { $rival }'s permit 0 on { $square }
       *[other] { $who } pays { $rival } { $gold } gold for the permit on { $square }
    }
pulls-down = { $rival } pulls down { $who }'s { $card } on { $place }
pulls-down-own = { $rival } pulls down their own { $card } on { $place }
rehouses = { $who } puts the { $card } back on { $place }
hut-leaves = There is no room for { $who }'s { $card }, so it leaves the game
trade-rises = { $points ->
        [0] { $who }'s trade rises to { $trade }
        [one] { $who }'s trade rises to { $trade }, for 1 more cube
       *[other] { $who }'s trade rises to { $trade }, for { $points } more cubes
    }
trade-falls = { $points ->
        [0] { $who }'s trade falls to { $trade }
        [-1] { $who }'s trade falls to { $trade }, and a cube comes off
       *[other] { $who }'s trade falls to { $trade }, and cubes come off
    }
builds-wall = { $who } builds wall { $wall } for { $gold } gold
builds-tower = { $who } builds wall { $wall }, a tower, for { $gold } gold
gives-to-church = { $who } gives { $gold } gold to the church
peeks = { $who } looks at the { WORD("piece", $piece) } piece
peeks-unseen = { $who } looks at a church piece
buries = { $who } puts the { WORD("piece", $piece) } piece under the stack
buries-unseen = { $who } puts the other piece under the stack
lays-piece = { $who } lays the church's { WORD("piece", $piece) } piece on { $place }
permit-goes-home = { $who }'s permit on { $square } goes home unpaid

## Permits and influence

takes-gold = { $who } takes { $gold } gold
takes-last-gold = { $who } takes { $gold } gold: the bank has no more
places-permit = { $who } places permit { $value } on { $place }
moves-permit = { $who } moves permit { $value } to { $place }
raises-permit = { $who } raises the permit on { $place } to { $value }
spends = { $who } spends { $count } { WORD("good", $colour) } influence
spends-one-of-each = { $who } spends one influence of each colour

## The end

wins = { $who } has placed every cube and wins
last-round-is-over = The last round is over

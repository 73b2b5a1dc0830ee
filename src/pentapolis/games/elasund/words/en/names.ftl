### What things are called.

good-gold = gold
good-red = red
good-blue = blue
good-green = green
good-influence = influence

card-title = { CAPITAL(WORD("good", $good)) }
card-gold = 1 gold
card-red = a red influence
card-blue = a blue influence
card-green = a green influence

piece-north-west = north-west
piece-north = north
piece-north-east = north-east
piece-west = west
piece-centre = centre
piece-east = east
piece-south-west = south-west
piece-south = south
piece-south-east = south-east

side-north = north
side-south = south
side-east = east

end-north = north
end-south = south
end-east-from-north = east from north
end-east-from-south = east from south

cards = { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
cubes = { $count ->
        [one] 1 cube
       *[other] { $count } cubes
    }
permits = { $count ->
        [one] 1 permit
       *[other] { $count } permits
    }
goods = { $count } { WORD("good", $item) }
seat = { $you ->
        [yes] you
       *[no] { $who }
    }
someones-building = { $you ->
        [yes] your { $card }
       *[no] { $who }'s { $card }
    }

## On the board

board = Elasund
row = Row { $row }
square = Square { $square }
wall-space = Wall space { WORD("side", $side) } { $place }
tile-on = { $who }'s { $card } on { $square }
church-on = { $who }'s Church on { $square }
foundation-on = The church's foundation on { $square }
permit-on = { $who }'s permit { $value } on { $square }
someones-wall = { $who }'s wall
someones-tower = { $who }'s tower
someones-trade = { $who }'s trade: { $trade }
someones-trade-cube = { $who }'s cube for { $trade } trade
ship-at-sea = The ship, at sea
ship-at-row = The ship, at row { $row }
dice-show = The dice show { $low } and { $high }

## Beside it

tray-build = Build
tray-hand = Your hand
tray-bank = Bank
in-supply = { $card }, { $left } left
church = Church
church-in-supply = Church piece, { $left } left
wall-number = Wall { $wall }
tower-number = Tower { $wall }
gold-held = { $count } gold
influence-held = { $count } { WORD("good", $colour) } influence
permit-number = Permit { $value }
    .caption = permit
church-piece = The { WORD("piece", $piece) } piece
    .caption = { WORD("piece", $piece) }
buried-piece = The { WORD("piece", $piece) } piece is under the church's stack
    .caption = Comes last
in-deck = { $count } influence in the deck
discards = Discards
plunder = The pirates have
seen-to-take = { $who } was seen to take

gold = Gold
influence = Influence
trade = Trade
walls-built = Walls built so far: { JOIN(EACH($builders, "walls-of"), ", ") }.
walls-of = { $count } by { seat }
source-buildings = Buildings
source-church = Church
source-towers = Towers
source-trade = Trade

## In figures and in the box

step-roll = 1 Roll
step-build = 2 Build
step-permit = 3 Permit
step-influence = 4 Influence
one-card-less = −1 card

## In the terminal

terminal-legend = > ship   * windmill   + church foundation   [2] permit   CAPITALS a building's corner
terminal-walls = Walls: { JOIN(EACH($walls, "terminal-wall-end"), ", ") }
terminal-wall-end = { WORD("end", $item) } { $count }
terminal-building = gold { $gold }  permits { $permits }  cubes { $cubes }  left { $left }
terminal-wall = gold { $gold }  cubes { $cubes }  draws { $cards } influence
    .name = wall { $wall }
terminal-church = gold { $gold }  cubes 1  left { $left }
    .name = church
terminal-hand = You hold { $gold } gold, { JOIN(EACH($hand, "goods"), ", ") }; permits { COUNT($permits) ->
        [0] none
       *[other] { JOIN($permits, " ") }
    }
terminal-peeked = Church pieces that you saw in the stack: { JOIN(WORD("piece", $pieces), ", ") }

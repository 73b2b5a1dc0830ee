### The abilities of a designer's buildings. The joining words are in the core's catalogue.

## What is gained and counted

noun-gold = { $count } gold
    .each = each gold
    .many = gold
noun-influence = { $count } influence
    .each = each influence card
    .many = influence
noun-trade = { $count } trade
    .each = each trade point
    .many = trade
noun-cube = { $count ->
        [one] { $count } cube
       *[other] { $count } cubes
    }
    .each = each cube
    .many = cubes
noun-building = { $count ->
        [one] { $count } building
       *[other] { $count } buildings
    }
    .each = each building
    .many = buildings
noun-named = { $count ->
        [one] { $count } { $card }
       *[other] { $count } × { $card }
    }
    .each = each { $card }
    .many = buildings of the kind { $card }
noun-wall = { $count ->
        [one] { $count } wall
       *[other] { $count } walls
    }
    .each = each wall
    .many = walls
noun-tower = { $count ->
        [one] { $count } tower
       *[other] { $count } towers
    }
    .each = each tower
    .many = towers
noun-church = { $count ->
        [one] { $count } church piece
       *[other] { $count } church pieces
    }
    .each = each church piece
    .many = church pieces
noun-permit = { $count ->
        [one] { $count } permit on the board
       *[other] { $count } permits on the board
    }
    .each = each permit on the board
    .many = permits on the board
noun-windmill = { $count ->
        [one] { $count } windmill
       *[other] { $count } windmills
    }
    .each = each windmill
    .many = windmills
noun-neighbour = { $count ->
        [one] { $count } building beside this
       *[other] { $count } buildings beside this
    }
    .each = each building beside this
    .many = buildings beside this
noun-own-neighbour = { $count ->
        [one] { $count } building of your own beside this
       *[other] { $count } buildings of your own beside this
    }
    .each = each building of your own beside this
    .many = buildings of your own beside this
noun-rival-neighbour = { $count ->
        [one] { $count } rival building beside this
       *[other] { $count } rival buildings beside this
    }
    .each = each rival building beside this
    .many = rival buildings beside this

## When

moment-build = { $whose ->
        [you] when you build { what-is-built }
        [rival] when a rival builds { what-is-built }
       *[everyone] when anyone builds { what-is-built }
    }
what-is-built = { $what ->
        [anything] anything
        [building] a building
        [wall] a wall
        [tower] a tower
        [church] a church piece
       *[named] any { $card }
    }{ $where ->
        [beside] {" "}beside this
        [windmill] {" "}on a windmill
       *[anywhere] {""}
    }
moment-roll = { $whose ->
        [you] when you roll { what-is-rolled }
        [rival] when a rival rolls { what-is-rolled }
       *[everyone] when anyone rolls { what-is-rolled }
    }
what-is-rolled = { $total ->
        [0] doubles
        [7] pirates
       *[other] { $total }
    }
moment-pull-down = { $whose ->
        [you] when you pull down a building
        [rival] when a rival pulls down a building
       *[everyone] when anyone pulls down a building
    }
moment-lose = { $whose ->
        [you] when you lose a building
        [rival] when a rival loses a building
       *[everyone] when anyone loses a building
    }
moment-permit = { $whose ->
        [you] when you place a permit
        [rival] when a rival places a permit
       *[everyone] when anyone places a permit
    }
moment-take-gold = { $whose ->
        [you] when you take gold
        [rival] when a rival takes gold
       *[everyone] when anyone takes gold
    }
moment-built = when you build this
moment-pulled-down = when this is pulled down
moment-dock = { $here ->
        [yes] when the ship docks at one of its rows
       *[no] when the ship docks
    }
moment-raid = { $here ->
        [yes] when pirates raid one of its rows
       *[no] when pirates raid
    }
moment-turn-end = at the end of your turn
if-ship-is-here = the ship is in one of its rows

## Effects, and their log

effect-shelter = keep { cards } from them
effect-build-again = build once more this turn
effect-place = place a permit anywhere
effect-change = move or raise one of your permits
uses = { $who } uses the { $card }
shelters = { $card }: { $who } keeps { cards } from the pirates
may-build-again = { $card }: { $who } may build once more
may-place = { $card }: { $who } may place a permit
may-change = { $card }: { $who } may move or raise a permit

## At the table

as-special-action = Special action: { $sentence }
use = Use the { $card }
cannot-use = You lack what this needs just now.
decline = Decline
prompt-use = Use a building or influence, or end your turn.
prompt-forfeit = A building costs you influence: tap { cards } to discard.
    .others = { $who } must discard { cards }.
source-abilities = Abilities
lesson-abilities =
    A building with a lightning bolt works for its owner while it stands. Tap one to read what it
    does.
    .title = Buildings with abilities
why-ability = Its ability is worth having.
why-use = This building's ability pays off now.
why-decline = Nothing that it offers would help you.

### Prompts, the labels and previews of moves, and why others cannot be made.

## Each phase: what the acting player reads, and what the others do.

prompt-roll = { $who } rolls the dice.
prompt-chance = A card is being turned.
prompt-steer = The ship must move two rows: tap where it docks.
    .others = { $who } is steering the ship.
prompt-raid = Pirates! Tap the row that they raid.
    .others = { $who } is choosing the pirates' row.
prompt-tribute = Pirates! Tap { cards } to give up.
    .others = { $who } must give the pirates { cards }.
prompt-shortage = Influence has run out: tap { cards } to return.
    .others = { $who } must return { cards }.
prompt-build = Your turn: { $builds ->
        [yes] you may build, then { permit-step }.
       *[no] { permit-step }.
    }
    .others = { $who } is building or placing a permit.
permit-step = { $permit ->
        [ship] put a permit by the ship (row { OR($rows) }) or take gold
        [beside] put a permit in row { OR($rows) } or take gold
        [paid] pay for a permit in any row, or take gold
       *[none] take gold
    }
prompt-replace = Build over a building of the same size.
    .others = { $who } is replacing a building.
prompt-rehouse = Your hut was built over: tap its new home.
    .others = { $who } is moving a hut.
prompt-found = Choose the church piece for the foundation.
    .others = { $who } is founding the church.
prompt-any-row = Tap any empty square for your permit.
    .others = { $who } is placing a permit.
prompt-special = { $choices ->
        [1] Your influence makes no set that you can use: end your turn.
       *[other] Spend influence, or end your turn.
    }
    .others = { $who } may take a special action.
prompt-bonus = Tap any empty square for a permit, or take gold.
    .others = { $who } is taking a bonus.
prompt-change = Tap one of your permits to move or raise it.
    .others = { $who } is changing a permit.

progress = { $leader ->
        [0] First to { cubes }
       *[other] Leader: { $leader } of { $count }
    }

could-win = { $who } could win next turn.

verdict-last-cube = { $winners } placed all { cubes } first.
verdict-most = { nobody-finished }, so the most cubes win.
verdict-tie = { nobody-finished }. The tie on cubes goes to { $winners }, on trade and then gold.
verdict-shared = { nobody-finished }. { $winners } are level on cubes, trade and gold, and share the win.
nobody-finished = Nobody had placed every cube after { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }

costs = Costs { $gold } gold.
needs-gold = Needs { $gold } more gold.

## The ship

sail = Sail to row { $row }
raid = Raid row { $row }
ship-must-leave = The ship must leave this row.
permit-then = { COUNT($rows) ->
        [0] There is no room for a permit in this row or beside it.
       *[other] { $full ->
            [yes] The row is full, so your permit then goes in row { OR($rows) }.
           *[no] Your permit then goes in this row.
        }
    }
nobody-loses = Nobody loses a card.
pirates-take = The pirates take { EACH($losses, "cards-from") }.
cards-from = { cards } from { seat }
towers-win = Your towers win { $count } of them.
produces-nothing = It produces nothing.
gold-would-run-short = The bank cannot pay its gold, so everyone returns half of theirs.
influence-would-run-short = The bank cannot pay its influence, so everyone returns half of theirs.
row-pays = It pays { JOIN(EACH($shares, "share"), "; ") }.
share = { seat } { EACH($goods, "goods") }
give-up = Give up { WORD("card", $good) }
give-up-gold = Give up { $gold } gold
only-influence = Only influence is returned.

## Buildings

build = Build the { $card }
pay-and-build = Pay { $count } { WORD("good", $colour) } and build
costs-with-fees = Costs { $gold } gold, with { EACH($fees, "fee") } for permits.
fee = { $gold } to { $who }
would-pull-down = Pulls down { EACH($tiles, "someones-building") }.
would-lose-cubes = { $who } loses { cubes }.
cube-change = { $count ->
        [one] { $change } cube
       *[other] { $change } cubes
    }
trade-change = { $change } trade
would-earn = Earns { WORD("good", $product) } on a roll of { OR($rows) }.
would-win = This wins the game!
tap-for-building = { $size ->
        [1] Tap a lit square for the { $card }.
       *[other] Tap a lit square for the { $card }'s top-left corner.
    }
none-left = There are none left to build.
all-built = You have used this turn's builds.
needs-a-permit = Place a permit first: buildings go on permits.
paid-to-replace = You have paid to cover a building of the same size.
needs-to-replace = Covering one of the same size takes { $cards } influence of one colour.
needs-majority = Your permits there must add up to more than each rival's.
needs-permits = It must cover { permits }.
covers-larger = It cannot cover a larger building, the church or its foundation.

put-hut = Put the { $card } here
hut-is-free = It is free.
hut-on-windmill = A hut cannot go on a windmill.
hut-does-not-fit = The hut does not fit with its top-left corner here.

## Walls and the church

build-wall = Build wall { $wall }
    .preview =
        { costs }
        { $tower ->
            [yes] It is a tower: +1 cube.
           *[no] {""}
        }
        { $cards ->
            [0] {""}
           *[other] You draw { $cards } influence.
        }
tap-for-wall = Tap a lit space at an end of the wall.
wall-is-complete = The city wall is complete.
buy-piece = Buy a church piece
    .first = { costs } +1 cube. You see two pieces, and choose which way the church will grow.
    .later =
        { costs } +1 cube. The top piece is turned up and goes to its place.
        { COUNT($tiles) ->
            [0] {""}
           *[other] It may pull down { EACH($tiles, "someones-building") }.
        }
church-is-complete = The church is complete.
lay-piece = Lay the { WORD("piece", $piece) } piece
    .preview = As it grows, the church will { COUNT($tiles) ->
            [0] cover no building.
           *[other] cover { EACH($tiles, "someones-building") }.
        }

## Permits and influence

take-gold = Take { $gold } gold
    .preview = Instead of a permit. To build, do that first.
permit-costs = { $gold ->
        [0] Free.
       *[other] { costs }
    }
makes-room = { COUNT($cards) ->
        [0] Nothing can be built on it yet.
       *[other] It makes room for: { OR($cards) }.
    }
ends-building = It ends your building for this turn.
tap-for-permit = Tap a lit square for permit { $value }.
goes-by-the-ship = { COUNT($rows) ->
        [0] There is no room for a permit by the ship.
       *[other] { $full ->
            [yes] The ship's row is full, so this turn's permit goes in row { OR($rows) }.
           *[no] This turn's permit goes by the ship, in row { OR($rows) }.
        }
    }
square-this-turn = Buildings go on permits. { goes-by-the-ship } { or-in-any-row }
windmill-this-turn = { note-windmill } { goes-by-the-ship } { or-in-any-row }
or-in-any-row = For { $pair } influence of one colour, it may go in any row.
end-turn = End turn
of-one-colour = { $count } of one colour
needs-a-set = Needs { $count } influence of one colour.
pay-set = Pay { $count } { WORD("good", $colour) }
any-row = Permit in any row
    .preview = This turn's permit may then go on any empty square. It ends your building.
change = Change a permit
    .preview = Move one of your permits to any empty square, or raise it and pay the difference.
nothing-to-change = You have no permit to move or raise.
one-of-each = One of each colour
costs-one-of-each = Costs one red, one blue and one green influence.
needs-one-of-each = Needs one red, one blue and one green influence.
extra-permit = Extra permit
pay-one-of-each = Pay one of each
    .preview = { costs-one-of-each } Then place a permit on any empty square, and pay its value.
no-extra-permit = You have no permit that you can place and pay for.
move-permit = Move it here
    .preview = It costs no gold.
raise-permit = Raise it to { $value }
tap-for-change = Tap an empty square to move it, or a higher permit in your hand.

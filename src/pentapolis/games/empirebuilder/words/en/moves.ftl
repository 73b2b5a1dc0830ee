### Prompts, the labels and previews of moves, and why others cannot be made.

## Each phase: what the acting player reads, and what the others do.

prompt-dealing = Missions are being dealt.
prompt-stocking = The market is being stocked.
prompt-drawing = A mission is being drawn.
prompt-round-zero = { $settled ->
        [yes] Your turn: take { OR(WORD("starting", $things)) }.
       *[no] { COUNT($things) ->
            [0] Your turn: settle beside a citadel.
           *[other] Your turn: settle beside a citadel, or take { OR(WORD("starting", $things)) }.
        }
    }
    .others = { $settled ->
        [yes] { $who } is to take { OR(WORD("starting", $things)) }.
       *[no] { COUNT($things) ->
            [0] { $who } is to settle beside a citadel.
           *[other] { $who } is to settle beside a citadel, or take { OR(WORD("starting", $things)) }.
        }
    }
starting-builder = a Builder
starting-tile = a tile
prompt-turn = { $usable ->
        [yes] Your turn: use an underling or pass.
       *[no] Your turn: exchange an underling or pass.
    }
    .others = { $usable ->
        [yes] { $who } is to use an underling or pass.
       *[no] { $who } is to exchange an underling or pass.
    }
prompt-buying = Your turn: buy one thing with { coins }.
    .others = { $who } is to buy one thing with { coins }.
prompt-welcoming = Your turn: use the new { $card }, or skip.
    .others = { $who } is to use the new { $card }, or skip.
prompt-council = Your turn: choose next round’s council.
    .others = { $who } is to choose next round’s council.
prompt-calling = Your turn: call an underling from the bench.
    .others = { $who } is to call an underling from the bench.
prompt-building = Your turn: choose where to build.
    .others = { $who } is to choose where to build.
prompt-upgrading = Your turn: choose a settlement to upgrade.
    .others = { $who } is to choose a settlement to upgrade.
prompt-lifting = Your turn: choose a settlement to move.
    .others = { $who } is to choose a settlement to move.
prompt-moving = Your turn: choose where the settlement goes.
    .others = { $who } is to choose where the settlement goes.
prompt-paying = Your turn: { step }, or skip.
    .others = { $who } is to { step }, or skip.
prompt-choosing = { $left ->
        [one] Your turn: choose 1 cube.
       *[other] Your turn: choose { $left } cubes.
    }
    .others = { $left ->
        [one] { $who } is to choose 1 cube.
       *[other] { $who } is to choose { $left } cubes.
    }
prompt-scoring = { $choices ->
        [1] None of your missions has a set to score.
       *[other] Your turn: score one private mission, or none.
    }
    .others = { $who } is to score one private mission, or none.

progress = { $round ->
        [0] Round Zero
       *[other] Round { $round } of { $rounds }
    }

verdict = Round { $round } was the last.
verdict-building-value = Building value broke the tie, { $winner } to { $rival }.
verdict-cubes = Building value was level too, so cubes decided, { $winner } to { $rival }.
verdict-shared = Points, building value and cubes are all level, so the win is shared.

## Round Zero

take-builder = Take the { $card }
    .preview = It joins your council.
take-tile = Take { $card }
has-builder = You already have a Builder.
has-tile = You have already taken a tile.
has-this-citadel = You already have a settlement beside this citadel.
needs-a-citadel = First settlements go beside a citadel.

## Abilities

gain-cubes = Gain { cubes }
take-cube = Take { cubes }
other-option = { $label } (other)
skip = Skip
already-used = Already used this round.
needs-cubes = Needs { cubes } more.
cannot-build = There is no hex where it could build.
cannot-upgrade = You have no settlement that it could upgrade.
cannot-move = You have no settlement that it could move.

## Hexes. $cubes is the price, if it is still to be paid.

tap-a-hex = { $other ->
        [yes] Now choose a hex, or its other option.
       *[no] Now choose a hex.
    }
label-building = { $city ->
        [yes] Build a city{ for-cubes }
       *[no] Build{ for-cubes }
    }
label-upgrading = Upgrade{ for-cubes }
label-lifting = Move it{ for-cubes }
label-moving = Move here
for-cubes = { COUNT($cubes) ->
        [0] {""}
       *[other] {" "}for { cubes }
    }
sets-of = { sets } of { $card }
keeps = Keeps your sets of { $cards }.
advances = Advances { $cards }.
advances-nothing = It advances no mission.
needs-terrain = It must be{ on-terrain }.
needs-a-neighbour = It must be beside one of your buildings or a citadel.
is-a-city = This is a city already.
does-not-move = Only settlements move, each once, given room.

## Passing and buying

pass = Pass for { coins }
    .preview = { $buys ->
        [yes] You make one purchase with { coins }, and use nobody else this round.
       *[no] There is nothing that you could buy. You use nobody else this round.
    }
costs-coins = { $spare ->
        [0] Costs { coins }.
        [one] Costs { coins }; the spare one is lost.
       *[other] Costs { coins }; the { $spare } spare ones are lost.
    }
hire = Hire the { $card }
    .works-at-once = It works at once.
    .usable = You may use it once right now.
    .unusable = You cannot use it now.
    .after-on-buy = When hired: { run }. Then you may use it once, if you are able.
buy-cube = Buy { cubes }
buy-nothing = Buy nothing
    .warning = { $coins ->
        [one] Your 1 coin is lost.
       *[other] Your { $coins } coins are lost.
    }
needs-coins = { $coins ->
        [one] Needs 1 more coin.
       *[other] Needs { $coins } more coins.
    }

## The council

exchange = Exchange
    .preview = The { $card } takes the place of the { $leaving }. { $free ->
        [yes] It is free now.
       *[no] This takes your turn.
    }
tap-whom-it-replaces = Now tap the underling that it replaces.
call = Call the { $card }
keep-council = Keep this council
only-unused-leave = Only an unused underling can leave.
just-came-in = It has only just come in.
just-left = It has only just left the council.
nobody-to-exchange = You have no unused underling to exchange for it.

## Scoring. $count is the cubes of a Geometry mission, whose kind does not matter in the $last round.

score = Score { $card }
geometry-cubes = { $last ->
        [yes] { $count ->
            [one] 1 extra cube
           *[other] { $count } extra cubes
        }
       *[no] { any-cubes } of your choice
    }
then-face-up = It then lies face up, to be scored once more.
then-leaves = It then leaves the game.
score-nothing = Score nothing
    .warning = You could score { OR($cards) }. This round’s scoring will not come back.
needs-a-set = You have no set for this mission yet.

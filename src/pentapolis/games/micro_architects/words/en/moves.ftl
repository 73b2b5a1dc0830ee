### Prompts, moves and refusals. `.others` is what those read who are not asked.

## Prompts

prompt-chance = The table is being laid out.
prompt-take = You must take a building from the plans.
    .others = { $who } must take a building from the plans.
prompt-place = You must place { WORD("the", $building) }.
    .others = { $who } must place { WORD("the", $building) }.
prompt-relocate = You must choose an empty space to move it to.
    .others = { $who } must choose an empty space to move it to.
prompt-overhaul = You must choose the building to swap it with.
    .others = { $who } must choose the building to swap it with.
prompt-backup = You must choose the building that it replaces.
    .others = { $who } must choose the building that it replaces.
prompt-take-requirement = You must choose a requirement for the landmark.
    .others = { $who } must choose a requirement for the landmark.
prompt-move-requirement = You must choose a requirement to move with the landmark.
    .others = { $who } must choose a requirement to move with the landmark.
prompt-return-requirement = You must choose a requirement to give up.
    .others = { $who } must choose a requirement to give up.
prompt-act = You may tap a building to move or swap it, or end the turn.
    .others = { $who } may take an action, or end the turn.
prompt-buy = You may buy a service, or end the turn.
    .others = { $who } may buy a service, or end the turn.
prompt-act-or-buy = You may tap a building to move or swap it, buy a service, or end the turn.
    .others = { $who } may take an action, buy a service, or end the turn.
prompt-demand = You may buy one of the services on show.
    .others = { $who } may buy one of the services on show.

after-plan = Now choose an empty space for { WORD("the", $building) }.
after-backup = Now choose the building that { WORD("the", $building) } replaces.
after-building = Now tap a building to swap it with, or an empty space to move it to.

## Buttons. `.then-act` is the same move, for a player who wants to spend a token afterwards.

end-turn = End turn
buy-none = Buy none
demand = Demand services
    .preview = Spend a token to see { $count } more. You may then buy any one.
move-place = Build
    .then-act = Build, then act
move-relocate = Relocate
move-overhaul = Overhaul
move-backup = Use backup plan
take-requirement = Take it
    .then-act = Take it, then act
move-requirement = Move it
return-requirement = Give it up
buy = Buy { $card }
    .preview = { $rule }: { $points } a round so far. Costs { price }.

## Previews. $change has its sign.

costs-a-token = Costs a token.
card-changes =
    { $round ->
        [0] { $card } { $change }
       *[other] { $card } (round { $round }) { $change }
    }
cards-change = { JOIN(EACH($cards, "card-changes"), ", ") }.
would-lose = It loses { points }.
no-card-changes = No card's points change yet.
would-earn-boat = It fills the block, which earns a boat.
would-choose = Then choose the landmark's requirement.
would-end-turn = It ends your turn.
would-return = { $rule }. It goes back to the offer.
would-be-met =
    { $met ->
        [yes] { $rule }. It is met already.
       *[no] { $rule }. It is not met yet.
    }

## Refusals

build-before-acting = Build first: actions come afterwards
build-before-buying = Build first: you buy at the end of a turn
one-building-a-turn = You take one building a turn
needs-boats = Needs { price }: you have { $boats }
needs-token = You have no action token left
no-service-left = No service is left
changes-nothing = They are alike, so the swap would change nothing
nothing-to-swap = Your city has nothing else to swap for it

## The end

verdict = The last round has been scored.
verdict-tokens = { $winners } is level on points, but has more unspent tokens.
verdict-boats = { $winners } is level on points and tokens, but has more unspent boats.
verdict-shared = { $winners } are level on points, tokens and boats, and share the win.

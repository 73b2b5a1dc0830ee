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
prompt-end = You may end the turn.
    .others = { $who } may use a service, or end the turn.
may-use = Or use a service.
prompt-buy = You may buy a service, or end the turn.
    .others = { $who } may buy a service, or end the turn.
prompt-act-or-buy = You may tap a building to move or swap it, buy a service, or end the turn.
    .others = { $who } may take an action, buy a service, or end the turn.
prompt-demand = You may buy one of the services on show.
    .others = { $who } may buy one of the services on show.
prompt-must-buy = You must buy one of the services on show.
    .others = { $who } must buy one of the services on show.

after-plan = Now choose a space for { WORD("the", $building) }.
after-backup = Now choose the building that { WORD("the", $building) } replaces.
after-building = Now tap a building to swap with, or a space to move to.
space-after-token = Now choose a space. Your turn goes on.
requirement-after-token = Now choose a requirement. Your turn goes on.
# Follows one of those, where only the best spaces show their points. $change has its sign.
unmarked =
    { $alike ->
        [yes] Unmarked: { $change }.
       *[no] Unmarked: { $change } at best.
    }

## Buttons. `.then-act` is the same move, for a player who wants to spend a token afterwards.
## `.next` ends the preview of a move after which one of the $cards must be chosen.

end-turn = End turn
    .warning = This is your last turn before scoring, and { $card } would score { points }.
buy-none = Buy none
demand = Demand services
    .preview = Spend a token to see { $count } more. You may then buy any one.
    .free = See { $count } more, for no token. You may then buy any one.
move-place = Build
    .then-act = Build, then act
move-relocate = Relocate
move-overhaul = Overhaul
move-backup = Use backup plan
take-requirement = Take it
    .then-act = Take it, then act
    .next = Then choose its requirement: { OR($cards) }.
move-requirement = Move it
    .next = Then choose which requirement goes along: { OR($cards) }.
return-requirement = Give it up
    .next = Then choose which requirement you lose: { OR($cards) }.
buy = Buy { $card }
    .preview = { $rule }: { $points } a round so far. Costs { price }.
    .ability = { $rule }. Costs { price }.
use = Use { $card }

## Previews

costs-a-token = Costs a token.
is-free = Free, thanks to a service.
# The next three are gains or losses, before which the table puts a plus or a minus.
points-for-card =
    { $round ->
        [0] { $points } for { $card }
       *[other] { $points } for { $card } (round { $round })
    }
a-requirement =
    { $points ->
        [0] { $card }, not met
       *[other] { $card }, worth { $points }
    }
no-card-changes = No card's points change yet.
would-bring = It brings { $card }: { $rule }.
would-return = { $rule }. It goes back to the offer.
would-be-met = It is met already.
lacks-buildings = It still needs { EACH($parts, "part") }.
lacks-colours =
    { $count ->
        [one] It needs 1 more colour.
       *[other] It needs { $count } more colours.
    }
has-forbidden = It is spoilt by { EACH($parts, "part") }.

## Refusals

build-before-acting = Build first: actions come afterwards
build-before-buying = Build first: you buy at the end of a turn
one-building-a-turn = You take one building a turn
needs-boats = Needs { price }: you have { $boats }
needs-token = You have no action token left
cannot-use = { $used ->
        [yes] You have used it in this round
       *[no] You cannot pay for it, or it would do nothing now
    }
no-service-left = No service is left
changes-nothing = They are alike, so the swap would change nothing
nothing-to-swap = Your city has nothing else to swap for it

## The end

verdict = The last round has been scored.
verdict-tokens = { $winners } is level on points, but has more unspent tokens.
verdict-boats = { $winners } is level on points and tokens, but has more unspent boats.
verdict-shared = { $winners } are level on points, tokens and boats, and share the win.

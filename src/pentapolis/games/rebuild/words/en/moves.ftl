### Prompts and moves. A move's .title is its label, and its text is its preview.

prompt-dice = The dice are rolling.
prompt-movement = Choose a zone to scavenge this round.
    .others = { $who } is choosing a zone.
prompt-power = You may reroll one die.
    .others = { $who } may reroll one die.
prompt-threat = Raiders! Pay to drive them off, or retreat.
    .others = { $who } is facing a threat.
prompt-paying = Pay to drive off the next threat.
    .others = { prompt-threat.others }
prompt-barter = Propose a deal, or pass.
    .others = { $who } may propose a deal.
prompt-no-partner = Your rivals are in the camp. Pass, or tap the camp to break an alliance.
    .others = { $who } may break an alliance.
prompt-last-answer = Accept or decline { $rival }’s terms: there can be no more counters.
prompt-drafting = Finish your deal, or give it up.
    .others = { $who } is drafting a deal.
prompt-answering = { $counter ->
        [yes] Answer a counter-offer from { $rival }.
       *[no] Answer an offer from { $rival }.
    }
    .others = { $yours ->
        [yes] { $counter ->
            [yes] { $who } must answer a counter-offer from you.
           *[no] { $who } must answer an offer from you.
        }
       *[no] { $counter ->
            [yes] { $who } must answer a counter-offer from { $rival }.
           *[no] { $who } must answer an offer from { $rival }.
        }
    }
prompt-rebuild = Use any recipes that you want.
    .others = { $who } is rebuilding.
prompt-resolution = Exchange tokens for victory points.
    .others = { $who } may score.

could-win = { $who } could win this round at the { OR($zones) }.
progress = Round { $round } · { $points } to win
progress-late = Round { $round } of { $rounds }
verdict-first = { $who } was first to { victory-points }, in round { $round }.
verdict-round-limit =
    Nobody reached { victory-points } in { $round ->
        [one] 1 round
       *[other] { $round } rounds
    }.
    { $shared ->
        [yes] The most points wins, and a tie is shared.
       *[no] The most points wins.
    }

## Movement

stay-here = Stay here
stay-at = Stay at the { $zone }
go-to = Go to the { $zone }
zone-has = Has { goods }.
could-not-hold = As it stands, you could not hold it.
left-behind = You leave { goods } behind.
camp-is-idle = Nothing happens in the camp: you would sit this round out.
no-way-back = Only a retreat leads back to the camp.
occupied = { $who } is there, and a zone holds one leader.

## Power

keep-dice = Keep the dice
reroll = A new face is rolled and placed.
    .title = Reroll die { $die } ({ WORD("token", $token) })
reroll-takes = Takes { WORD("one", $token) } from the { $zone }.
reroll-odds = There is a { $count } in { $faces } chance that it brings you { WORD("one", $token) }.

## Threat

retreat = You and your survivors go to the camp, and sit out the rest of this round.
    .title = Retreat
    .caption = retreat
pay = Pay { EACH($cost, "tokens") }
    .caption = { $count ->
        [one] pay for 1
       *[other] pay for { $count }
    }
drives-off =
    { $count ->
        [one] Drives off 1 threat, and leaves you { goods }.
       *[other] Drives off { $count } threats, and leaves you { goods }.
    }
    { $more ->
        [0] {""}
       *[other] You must then pay for { $more } more.
    }

## Barter

pass = Pass
propose = Propose a deal
finish-deal = Finish the deal
accept = Accept
decline = Decline
counter = Counter
deal-could-win = With this deal, { OR($rivals) } could win this round.
renounce = It does not use up your proposal.
    .warning = Everybody will see that you broke your word.
    .title = Break your alliance with { $rival }
    .badge = Ally

# $who gives to $rival, and $side says which of them is the reader.
leg = { $side ->
        [giver] You give { $rival }
        [taker] You get from { $who }
       *[neither] { $who } gives { $rival }
    }
tokens-changed = { tokens } (was { $was })
pledge-terms = { COUNT($seats) ->
        [0] No alliance any more
       *[other] An alliance of { EACH($seats, "seat") }
    }
answer-accept = { $who } accepts the deal.
answer-decline = { $who } declines, and the deal is off.
answer-counter = { $who } makes a counter-offer.

## The composer of a deal

send-offer = Send offer
    .title = Your proposal
send-counter = Send counter
    .title = Your counter-offer
others = Others
no-goods = No goods to give.
holds = { $you ->
        [yes] You hold { goods }.
       *[no] { $who } holds { goods }.
    }
pledge-to =
    { $allied ->
        [yes] You and { $rival } are allies already.
       *[no] You and { $rival } become allies.
    }
    { $others ->
        [yes] Anybody else in the deal joins you both.
       *[no] {""}
    }
    It binds nobody.
    .title = Pledge to { $rival }
    .dial = alliance
has-only = { $you ->
        [yes] You have only { tokens }.
       *[no] { $who } has only { tokens }.
    }
deal-is-full = { $count ->
        [one] A deal moves at most 1 good.
       *[other] A deal moves at most { $count } goods.
    }
deal-is-empty = Add goods or a pledge.
deal-is-unchanged = Change something, or go back and accept.

## Rebuild and Resolution

price = { $points ->
        [0] Pay { EACH($cost, "tokens") } for { EACH($product, "tokens") }.
       *[other] Pay { EACH($cost, "tokens") } for { victory-points }.
    }
shortcut = { JOIN($cards, ", then ") }
finishes-rebuilding = That finishes your rebuilding for this round.
use = Use { $card }
step-make = Now choose the resource to make.
finish-rebuilding = Finish rebuilding
score = { $points ->
        [one] Score 1 point
       *[other] Score { $points } points
    }
do-not-score = You pass up a point this round, and what stays in your zone can be lost.
    .title = Don’t score
exchanges-come-next = Exchanges come next, in the Resolution phase.
rebuild-is-over = This round’s Rebuild phase is over.

# These stand on a small card, so they must be short.
ready = Ready
needs-briefly = Needs the faded tokens
not-now = Not now
needs = Needs { JOIN(EACH($goods, "needed"), ", ") }
needed = { $item ->
        [resource] { $count ->
            [one] 1 resource
           *[other] { $count } resources
        }
       *[token] { $count ->
            [one] { WORD("token", $item) }
           *[other] { tokens }
        }
    }
out-of-stock = { COUNT($tokens) ->
        [0] No resource in the supply
       *[other] No { OR(WORD("token", $tokens)) } in the supply
    }

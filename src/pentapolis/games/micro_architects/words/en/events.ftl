### The log. $who is the seat concerned.

## Laying out the table

round-starts = Round { $round }: everyone gets { $tokens ->
        [one] 1 action token
       *[other] { $tokens } action tokens
    }, and { $who } is First Player
cleanup = The backup plans go back in the bag, and the requirements on offer are discarded
row-is = Row { $row }: { plans }
backup-plans-are = Backup plans: { plans }
row-opens = Row { $row } opens, and { $who } picks first
goal-is-dealt = Goal for round { $round }: { $card }
requirement-is-dealt = The requirement { $card } is turned up
service-is-dealt = The service { $card } is turned up
requirements-are-reshuffled = The discarded requirements are shuffled into a new deck
services-are-reshuffled = The discarded services are shuffled into a new deck

## A turn

builds = { $who } builds { WORD("a", $building) } on { $space }
overhauls =
    Overhaul: { $who } swaps { WORD("the", $building) } on { $origin } with { WORD("the", $other) }
    on { $space }
uses-backup-plan =
    Backup Plan: { $who } swaps { WORD("the", $given) } on { $space } for { WORD("a", $building) }
relocates = Relocation: { $who } moves { WORD("the", $building) } from { $origin } to { $space }
earns-boat = { $who } fills the block { $block } and earns a boat
takes-requirement = { $who } takes { $card } for the block { $block }
moves-requirement = { $who } moves { $card } along to the block { $block }
returns-requirement = { $who } returns { $card } from the block { $block } to the offer
demands = Demanding Residents: { $who } asks to see more services
declines = { $who } buys none of them
buys = { $who } buys { $card } for { price }
is-discarded = { $card } is discarded
uses = { $who } uses { $card }
saves = { $card }: { $who } pays { SAY($goods) } less

## Scoring

scores = { $who } scores { $points } for { $card }
has-not-met = { $who } has not met { $card }

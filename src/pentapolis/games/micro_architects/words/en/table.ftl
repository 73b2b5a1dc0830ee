### What is written on the table, on paper and in a terminal, and what a screen reader calls things.

## Standings

action-tokens = Action tokens
boats = Boats
first-player = First Player
    .short = First
source-goals = Goals
source-landmarks = Landmarks
source-services = Services
source-head-start = Head start
progress = Round { $round } of { $rounds }
progress-with-builds = { progress }, { $builds ->
        [one] 1 build left
       *[other] { $builds } builds left
    }

## The boards

your-city = Your city
plans-heading = Building plans: row { $row } of { $rows }
plans-stack = { WORD("title", $item) }: { $count } in the open row
backup-heading = Backup
backup-stack = { WORD("title", $item) }: { $count } in the backup plans
next-rows = The next rows of plans
    .short = Next
    .none = Scoring
residents = Demanding Residents
    .short = Residents
then-act = Then act
    .short = Then act
no-services = No services yet
built-space = { $space }: { WORD("kind", $building) }
empty-space = { $space }: empty { $ground ->
        [green-river] green river
        [green-mountain] green mountain
        [grey-river] grey river
       *[grey-mountain] grey mountain
    } space
building-on = The { WORD("kind", $building) } on { $space }
ring-of = Life ring of the block { $block }
boat-of =
    { $spent ->
        [yes] Spent boat of the block { $block }
       *[no] Boat of the block { $block }
    }
# $name is a requirement, or its block.
is-met =
    { $met ->
        [yes] { $name }: met
       *[no] { $name }: not met
    }

## The panels

panel-goals = Goals
panel-cards =
    { $you ->
        [yes] Yours
       *[no] Cards
    }
panel-offers = Offers
panel-scores = Scores
goal-was-scored = Round { $round }: scored
goal-pays-now = This round: { points }
goal-pays = Round { $round }: { points }
on-its-way = On its way
service-pays = { points } a round
is-used = { $used ->
        [yes] Used
       *[no] Ready
    }
no-cards = Requirements and services come here, and score in every round.
extra-would-pay = Extra: { points }
service-would-pay =
    { $you ->
        [yes] For you: { points }
       *[no] First seat: { points }
    }
services-on-offer = Services, { price } each
    .none = No service is on offer.
requirements-on-offer = For landmarks
    .none = No requirement is on offer.
name-and-points = { $name } { $points }
score-line =
    { $you ->
        [yes] You scored { $points } in round { $round }:
       *[no] { $who } scored { $points } in round { $round }:
    }
    { JOIN(EACH($cards, "name-and-points"), ", ") }.

## Figures

figure-goals = score every city, in one round
    .title = Goals
figure-requirements = come with landmarks
    .title = Requirements
figure-services = are bought with boats
    .title = Services
figure-build = one building from the open row
    .title = 1. Build
figure-act = if you wish, for a token each
    .title = 2. Act
figure-buy = a service, if you have the boats
    .title = 3. Buy
figure-overhaul = Swap two of your buildings.
    .title = Overhaul
figure-backup = Swap one for a backup plan.
    .title = Backup Plan
figure-relocate = Move one to an empty space.
    .title = Relocation
figure-demand = See more services.
    .title = { residents }

## The terminal. The letters are the same in every language.

text-key = S shop, H house, O office, C civic, I industry, L landmark; empty: , green  . grey
text-goal = Goal, round { $round }: { $card } ({ $rule })
text-service-on-offer = Service on offer: { $card } ({ $rule })
text-requirement-on-offer = Requirement on offer: { $card } ({ $rule })
text-open-row = Row { $row } (open): { plans }
text-seat = { $who }: { points }, { $tokens ->
        [one] 1 token
       *[other] { $tokens } tokens
    }, { $boats ->
        [one] 1 boat
       *[other] { $boats } boats
    }
text-requirement = { $block }: { text-service }
text-service = { $card } ({ $rule }), now { $points }
text-ability = { $card } ({ $rule })

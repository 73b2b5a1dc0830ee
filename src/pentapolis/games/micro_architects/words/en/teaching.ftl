### The introduction, the lessons, and what things say when they are tapped.

intro-cover =
    You are rival architects, each with a board of your own. Take turns to pick buildings from
    shared rows of plans, and find each one its place.
    .title = A tiny city on the river
intro-cards =
    At the end of each round, cards pay for patterns in your city. All the goals are on show from
    the start, so plan ahead. The most points wins.
    .title = Cards say what scores
intro-turn =
    Take a building and place it. Then you may spend tokens to rearrange your city, and boats, which
    full blocks earn, on a service.
    .title = Your turn

## Lessons

lesson-scoring =
    The old goals are done with, but your buildings stay. Services and met requirements score again
    in every round. The Scores panel lists what each card paid.
    .title = A new round
lesson-goals =
    Tap a building, then a space. Each goal scores once, when its round ends. Tap a card to see what
    counts for it.
    .title = Build for the goals
lesson-badges =
    Once you tap a building, numbers show what it adds to your cards, later goals included.
    .title = Plan ahead
lesson-boats = Fill all four spaces of a block to earn a boat. A service costs { price }.
    .title = Fill your blocks
lesson-landmarks =
    A black landmark has no colour, but brings a requirement from the Offers panel, which scores in
    every round in which it is met.
    .title = Landmarks
lesson-act =
    Placing a building ends your turn. To spend a token too, tap this one after the building and
    before its space. Your last turn before scoring always waits for you.
    .title = Act after building
lesson-requirements-follow =
    A landmark that leaves its block takes one of that block's requirements along.
    .title = Requirements follow landmarks
lesson-demand = Buy any one of these, or none. The extra cards that are left are discarded.
    .title = { residents }
lesson-services =
    For { price }, a service scores your city in this round and in every later one. Buying ends your
    turn, so take any actions first.
    .title = You can buy a service
lesson-uses = Some services work only when you choose. After building, tap one among your cards to use it. It is ready again in the next round.
    .title = Use a service
lesson-actions =
    { $last ->
        [yes] This is your last turn before scoring.{" "}
       *[no] {""}
    }A token swaps two of your buildings, moves one, or swaps one for a backup plan. Tokens that you
    do not spend are kept.
    .title = { action-tokens }

## Notes on cards

card-scores = Scores { $rule }.
goal-is-done = It was scored in round { $round }, and will not score again.
goal-so-far =
    It scores when round { $round } ends. So far: { JOIN(EACH($seats, "seat-so-far"), ", ") }.
seat-so-far =
    { $you ->
        [yes] you { $points }
       *[no] { $who } { $points }
    }
service-on-offer = It costs { price }, and scores every round. { service-so-far }
    .ability = It costs { price }, and then works for the rest of the game.
service-owned = It scores for its owner in every round. { service-so-far }
    .ability = It works for its owner for the rest of the game.
service-so-far =
    { $you ->
        [yes] So far, you would get { $points }.
       *[no] So far, { $who } would get { $points }.
    }
requirement-on-offer = It comes with a landmark, and scores in every round in which it is met.
requirement-owned =
    { $met ->
        [yes] It belongs to the block { $block }, and is met.
       *[no] It belongs to the block { $block }, and is not met, which costs nothing.
    }

## Other notes

later-row = { row-is }.
note-next-rows =
    A row opens when the one before it is empty. After the last, the round is scored.
    .title = The next rows
note-plans = On your turn, take one building from this row.
    .title = Building plans
note-backups = After you build, an action token swaps one of your buildings for one of these.
    .title = Backup plans
note-tokens =
    After you build, each buys one action: swap two of your buildings, move one, swap one for a
    backup plan, or call the residents. Unspent tokens are kept, and break a tie.
    .title = { action-tokens }
note-act =
    Tap a building, then this token, then a space, and your turn goes on, so that you can spend
    action tokens.
    .title = Build, then act
note-residents =
    After you build, if you have { price }, an action token turns up { $count } more of the
    services. You may then buy any one on show, besides the turn's usual purchase.
    .title = { residents }
note-ring = Fill the block next to it, and a boat moors here.
    .title = Life ring
note-boat = Earned by filling a block. A service costs { price }.
    .title = Boat
note-spent-boat = It stays keel up, since each block pays only once.
    .title = Spent boat

note-shop = The yellow kind. { scores-where-asked }
    .title = { title-shop }
note-house = The green kind. { scores-where-asked }
    .title = { title-house }
note-office = The blue kind. { scores-where-asked }
    .title = { title-office }
note-civic = The purple kind. { scores-where-asked }
    .title = { title-civic }
note-industry = The red kind. { scores-where-asked }
    .title = { title-industry }
scores-where-asked = It scores only where a card asks for it.
note-landmark =
    It has no colour. It brings a requirement, which scores in every round in which it is met, and
    which follows the landmark if it moves.
    .title = { title-landmark }

note-green-river = It is by the river, in a green block. Any building may stand here.
    .title = Empty space
note-green-mountain = It is by the mountains, in a green block. Any building may stand here.
    .title = Empty space
note-grey-river = It is by the river, in a grey block. Any building may stand here.
    .title = Empty space
note-grey-mountain = It is by the mountains, in a grey block. Any building may stand here.
    .title = Empty space

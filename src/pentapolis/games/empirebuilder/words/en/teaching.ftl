### The introduction, the lessons, and what things say when they are tapped.

intro-cover =
    Spread settlements out from the red citadels and grow them into cities, before your rivals take
    the best land.
    .title = Raise an empire
intro-sets =
    Each mission shows a pattern of buildings, and pays every time you have made it. The table
    counts for you. Most points after the last round wins.
    .title = Shape it to fit your missions
intro-council =
    On your turn use one underling’s green ability, to gather cubes or to build. Or pass: the unused
    ones give their yellow coins, to hire someone better.
    .title = Put your council to work

## Lessons

lesson-round-zero =
    Take one thing a turn, in any order: a Builder, a tile of cubes, and your first settlements,
    each beside a different citadel. A star marks hexes that help most missions.
    .title = Round Zero
lesson-missions =
    Tap one to see what it asks, and to outline your sets or your nearest attempt. The two missions
    under Public score for everyone.
    .title = Your missions are secret
lesson-turn =
    Tap an underling to use its green ability, once a round. Passing ends your round, and those you
    did not use give their yellow coins for one purchase.
    .title = Work, or coins
lesson-building =
    Build beside your own buildings or beside any citadel. +1 on a hex means that it completes a
    set. A settlement has value 1, and a city 2.
    .title = Where you may build
lesson-exchange =
    Instead of using an underling, you may spend your turn exchanging an unused one for one from
    your bench.
    .title = Exchanging
lesson-separated = Some missions want two or three. { meaning-of-separated }
    .title = Separated groupings
lesson-public = After the private missions, everyone scores it for every set that they have.
    .title = A public mission scores this round
lesson-buying =
    Hire an underling or buy a cube. Coins do not keep. The last-chance row leaves after this round.
    .title = One purchase
lesson-welcoming =
    You may use the green ability of an underling you have just hired, at its usual cost.
    .title = A newcomer works at once
lesson-council =
    Those on the bench do not work next round. To bring one in, tap it on the bench and then tap whom
    it replaces.
    .title = Choose your council
lesson-moving = A settlement may go to any hex where you could build without it. Cities never move.
    .title = Moving
lesson-scoring =
    You may score one mission a round. It pays for each set, and sets share no building. Each
    mission can be scored twice in a game. Early sets pay cubes too.
    .title = Scoring a mission

## Notes

note-land = It holds one building. Geography missions and some Builders care about terrain.
note-lake = Nobody builds here, but some missions want buildings beside it.
note-citadel =
    It belongs to nobody and links nothing. Anyone may build beside it, which is how to start a
    separate grouping.
note-settlement = It has value 1. It can be upgraded to a city, or moved.
    .title = { $who }’s settlement
note-city = It has value 2, and never moves.
    .title = { $who }’s city
note-cube = It pays for abilities. When you pass you may buy one for { coins }.
note-tile = { COUNT($cubes) ->
        [0] Start with nothing.
       *[other] Start with { cubes }.
    }

round-age = The market is stocked from Age { $age }.
round-scores-nothing = Nothing is scored after this round.
round-scores-private = Scored after it: one private mission each.
round-scores-public = { $private ->
        [yes] Scored after it: one private mission each, then the { WORD("deck", $deck) } mission.
       *[no] Scored after it: the { WORD("deck", $deck) } mission.
    }
round-pays = { COUNT($cubes) ->
        [0] Each set pays { points }, and no cubes.
       *[other] Each set pays { points } and { cubes }.
    }

your-sets = You have { sets }.
attempt = Your nearest attempt at a new set lacks { EACH($lacks, "lack") }.
# $lack is a terrain, "any" or "city", and $places are hexes.
lack = { $lack ->
        [city] { COUNT($places) ->
            [one] a city at { $places }
           *[other] cities at { $places }
        }
        [any] { COUNT($places) ->
            [one] a building at { $places }
           *[other] buildings at { $places }
        }
       *[other] { COUNT($places) ->
            [one] one more on { WORD("terrain", $lack) } ({ $places })
           *[other] { COUNT($places) } more on { WORD("terrain", $lack) } ({ $places })
        }
    }
no-attempt = No new set is near.
rivals-sets = { $who } has { sets }.
rivals-public-sets = { $who } has { $sets }.

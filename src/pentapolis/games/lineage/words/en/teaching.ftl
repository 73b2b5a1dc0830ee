### The introduction, the lessons, and what things say when they are tapped.

intro-cover =
    Your ancestors found a village in the Past. Their heirs gather its riches in the Present, and
    what they gather builds your city of the Future.
    .title = One land, three ages
intro-future =
    Expansions protect your city and earn you drones. Raid your rival’s expansions until none is
    left, then land a drone in their city to win.
    .title = Outlast your rival
intro-present =
    The dice roll themselves, and the board lights up what you can do. First you walk and collect.
    Later you build, fly each drone, and may travel back in time.
    .title = Roll, then tap

lesson-village = { $rules ->
        [1]
            Settle beside resources, but away from the edge: the squares round your village are all
            that your future city can build on.
       *[other]
            Settle among resources: each one next door gives you a token as the Present begins, and
            your walker has less far to go.
    }
    .title = Found your village
lesson-present =
    Each resource has grown into four tokens. Every one that you collect is worth { $multiplier } in
    the Future.
    .title = The Present
lesson-walk =
    A step costs 1 move. Extracting a token costs more: { EACH($costs, "cost-of-kind") }. What you
    cannot pay comes out of your next roll.
    .title = Walk and extract
cost-of-kind = { NAME($item) } { $count }
lesson-build = { note-stacks } Every { $expansions_per_drone } that you build earn a drone.
    .title = Build expansions
lesson-chain =
    An expansion falls at once if no chain of others links it to your city. A cell that loses its
    expansion is a ruin for good.
    .title = Keep them linked
# $odds is the whole sentence `odds`.
lesson-attack = End a flight on a rival expansion to attack it. { $odds } You keep what you take.
    .title = Raid with drones
lesson-guard =
    An expansion with its owner’s drone on or beside it cannot be attacked. But after a turn of
    guarding, all your drones must spend one away.
    .title = Guarding
lesson-recharge =
    A drone of yours guarded last turn, so this turn none may end on or beside your expansions. They
    can still attack.
    .title = Recharging
lesson-landing = Your rival has no expansions. Land in their city to win.
    .title = The way is open
lesson-trip =
    Set aside { $first_trip_stacks ->
        [one] { $first_trip_stacks } stack
       *[other] { $first_trip_stacks } stacks
    } of { $time_stack_tokens } like tokens ({ $later_trip_stacks ->
        [one] { $later_trip_stacks } stack
       *[other] { $later_trip_stacks } stacks
    } on later trips) to change the Past. The stacks come back next turn.
    .title = Time travel
lesson-change =
    Add a resource to gain { $added_tokens } of it, or remove one and your rival loses
    { $removed_tokens }. You can change each type once a game.
    .title = Change the Past

note-age =
    The Past ends when both villages stand, the Present when every token is collected, and the
    Future when a drone lands in a city that has no expansions.
    .title = The three ages
note-land = { $age ->
        [past] Open land. A village may stand here if a resource is adjacent, diagonals included.
        [present] Each step costs a move. You walk across or down, never diagonally.
       *[future] Nobody can build here, but drones fly anywhere.
    }
    .title = The land
note-roll = { $roll ->
        [fly] A drone flies up to { cells } for each pip, across and down, over anything.
        [build] You may build as many expansions as you rolled.
       *[walk] Each pip is a move, to spend on steps and on extraction.
    }
    .title = The roll
note-resource =
    In the Present each square of it holds 4 tokens. A token takes { moves } to extract, and becomes
    { $tokens } in the Future.
    .title = { resource }
note-home = { $age ->
        [past] The tinted squares round it are the ground that it can build on in the Future.
        [present] Its walker starts here, and the rival’s cannot enter.
       *[future] Once it has no expansions, a rival drone that lands here wins the game.
    }
    .title = { home }
note-walker =
    { $moves ->
        [0] {""}
       *[other] It owes { moves } for the token here.
    }
    Nobody can pass through it.
    .title = { $who }’s walker
attack-roll = The attack roll
note-ruin = An expansion stood here. Nobody can build here again.
    .title = A ruin
note-stacks =
    An expansion is a stack of { $expansion_tokens ->
        [one] { $expansion_tokens } token
       *[other] { $expansion_tokens } tokens
    }, of at least { $expansion_types ->
        [one] { $expansion_types } type
       *[other] { $expansion_types } types
    }.
    .title = A stack
note-trips = { lesson-trip } { lesson-change }
    .title = Time travel
note-ground-shared = It goes to whoever builds here first.
    .title = Shared ground
note-next-drone = Every { $expansions_per_drone } expansions built, standing or not, earn a drone.
    .title = The next drone
note-ground = Expansions go here, next to the city or to one another.
    .title = { $who }’s ground
note-drone =
    It attacks the rival expansion that it ends on, and guards its own on or beside it.
    { $recharges ->
        [yes] It must end its next flight guarding nothing.
       *[no] {""}
    }
    .title = { $who }’s drone
note-time-stack = Holds { pile }. It cannot be attacked, and returns to the stockpile next turn.
    .title = { $who }’s time stack
note-expansion =
    Holds { pile }.
    { $guarded ->
        [yes] A drone guards it.
       *[no] It is open to attack.
    }
    .title = { $who }’s expansion

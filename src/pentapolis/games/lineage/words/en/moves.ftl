### Prompts, the labels and previews of moves, and refusals, whose ids begin with "no-".
### A prompt's .others is what everyone else reads.

prompt-chance = { $who } is rolling.

## The Past

prompt-village = { $rules ->
        [1] Found your village. A number shows how much ground it gives.
       *[other] Found your village. A number counts the resources next door.
    }
    .others = { $who } is choosing a square for a village.
settle = Settle here
    .preview =
        { $shared ->
            [0] { cells } to build on in the Future, and { resources } next door.
           *[other]
                { cells } to build on in the Future, { $shared } of them shared, and { resources }
                next door.
        }
        { $inland ->
            [yes] {""}
           *[no] Beware: on the edge a city has little room, and usually loses.
        }
resources = { $resources ->
        [one] { $resources } resource
       *[other] { $resources } resources
    }
no-village-near = It is adjacent to { $rival }’s village.
no-crowding = It would leave { $rival } nothing but the edge.
no-resource-near = A village must be adjacent to a resource.

## The Present

prompt-start = Choose the cell of your settlement that your walker starts on.
    .others = { $who } is choosing where to start.
start = Start here

prompt-walk = You have { moves }. Land on a token to extract it.
    .others = { $who } is walking and extracting.
prompt-wait = { $rival } is extracting the last token, so just stop.
collect = Collect { tokens }
extract-at = Extract { $place }
stop-walking = Stop here
    .warning = { $moves ->
            [one] Your last move is lost.
           *[other] Your { $moves } moves are lost.
        }
walk = Walk to { $place }
    .cost = { steps }.
    .left = That leaves { moves }.
    .last = With that, the Present ends.
    .owed = You owe { $moves } from later rolls, and gain the token only once that is paid.
extract = Extract { $card }
    .cost = { $moves ->
            [0] { steps }, and nothing to extract.
           *[other] { steps }, and { moves } to extract.
        }
no-settlement = You cannot enter { $rival }’s settlement.
no-walker = { $rival } is standing there.
no-way = { $rival } is in the way.
no-moves = It is { steps } away, and you have { moves }.

## Building

prompt-build = Build up to { expansions } on your ground.
    .others = { $who } is building.
build-for-me = Build { $count } for me
build-and-fly = Then every drone raids or closes in
    .title = Build { $count } and fly for me
stop-building = Stop building
    .warning = You give up { builds-left } this turn.
build = Build
    .preview = { $safe ->
            [yes] Beside your city, it cannot be cut off.
           *[no] It falls if its chain to your city is cut.
        }
    .drone = A drone
other-tokens = In place of { pile }
    .title = Choose other tokens
    .step = Now choose the cell to build on.
no-link = It touches neither your city nor your expansions.
no-ruin = A ruin can never be built on.
no-time-stack = A time stack stands there.
no-drone = { $rival }’s drone is there.

prompt-stack = Choose the tokens for your expansion on { $place }.
    .others = { $who } is building.
stack-for-me = Choose for me
stack = Build with { pile }

prompt-launch = You have earned a drone. Launch it from a cell of your city.
    .others = { $who } is launching a drone.
launch-at = Launch at { $place }
launch = Launch

## Drones

prompt-fly =
    Fly drone { $drone } of { $drones } from { $place } up to { cells }.
    { $recharges ->
        [yes] Recharging, it cannot guard.
       *[no] {""}
    }
    .others = { $who } is flying a drone.
prompt-fly-further =
    Fly drone { $drone } of { $drones } from { $place } to a nearest cell where it can recharge.
fly-the-rest = { $left ->
        [1] Fly it for me
       *[other] { $flown ->
            [0] Fly all { $left } for me
           *[other] Fly the rest
        }
    }
fly-to = Fly to { $place }
stay = Stay
fly = Fly here
    .guards = Guards { expansions }, so all your drones must recharge next turn.
    .guarded = This expansion is guarded, so there is no attack.
    .idle = It neither attacks nor guards from here.
attack-at = Attack { $place }
attack-again = Attack again
attack = Attack: { $percent }% to hit
land = Land and win
    .badge = Win
    .preview = Landing here wins the game.
no-landing = { $rival } still has { expansions }.
no-range = It is { cells } away, and this drone can fly { $range }.
no-guarding = You guarded last turn, so your drones must end away from your expansions.

# $steals faces of the die take one token, and $razes take all.
odds = { $steals ->
        [0] A roll of { odds.razing } takes them all.
       *[other] { $razes ->
            [0] A roll of { odds.stealing } takes one token.
           *[other] A roll of { odds.stealing } takes one token, and { odds.razing } takes them all.
        }
    }
    .stealing = { $steals ->
            [1] { $steal }
            [2] { $steal } or { $steal_to }
           *[other] { $steal } to { $steal_to }
        }
    .razing = { $razes ->
            [1] { $raze }
            [2] { $raze } or { $most }
           *[other] { $raze } to { $most }
        }
odds-last = A roll of { $steal } or more takes its last token.
brings-down = If it goes, it brings down { $count } more.

prompt-take = A hit! Choose the token to take from { $place }.
    .others = { $who } is choosing a token to take.
take = Take { $card }
    .then-fly = Take it, fly the rest
    .held = You have { $tokens }

## Time travel

prompt-time-stack = { $stack ->
        [1] Place { time-stacks } to travel back, or end your turn.
       *[other] Place time stack { $stack } of { $count }, next to what you have placed.
    }
    .others = { $who } may travel in time.
time-stacks = { $count ->
        [one] { $count } time stack
       *[other] { $count } time stacks
    }
travel = Travel in time
end-turn = End turn
time-stack = { resource }
    .preview = Sets aside { $card } ×{ $tokens } until your next turn begins.
no-touching = Time stacks must touch.
no-room = There is no room here for { $count } stacks side by side.

prompt-change-past = You are in the Past. Tap a resource to remove it, or add a new one.
    .others = { $who } is changing the Past.
remove = Remove { $card }
    .preview = { $tokens ->
            [0] { $rival } has no { $card } to lose.
           *[other] { $rival } loses { $card } ×{ $tokens }.
        }
add = Add { $card }
    .held = Yours: { $before } → { $after }
    .barred = Not now
no-second-change = You have changed this resource already, and may do so only once.
no-empty-square = The Past has no empty square.

## Dangers. $places are the links, and $count expansions would fall, the links included.

danger-open-city = { $you ->
        [yes] You have no expansions: a drone that lands in your city wins.
       *[no] { $who } has no expansions: a drone that lands in that city wins.
    }
danger-last = { $you ->
        [yes] Without { $places }, your city is open to a landing.
       *[no] Without { $places }, { $who }’s city is open to a landing.
    }
danger-links = { $all ->
        [yes] { $you ->
            [yes] Without { $places }, all { $count } of your expansions fall.
           *[no] Without { $places }, all { $count } of { $who }’s expansions fall.
        }
       *[no] { $you ->
            [yes] Without { $places }, you lose { expansions }.
           *[no] Without { $places }, { $who } loses { expansions }.
        }
    }

## The end

verdict-landing = { $who } landed a drone in { $rival }’s city, which had no expansions left.
verdict-most = Nobody landed in { rounds } of the Future, so the most tokens in expansions wins.
verdict-stockpile =
    Nobody landed in { rounds } of the Future. Expansions are level, so { $who }’s bigger stockpile
    wins, { $more } to { $fewer }.
verdict-shared =
    Nobody landed in { rounds } of the Future. Expansions and stockpiles are both level, so the win
    is shared.

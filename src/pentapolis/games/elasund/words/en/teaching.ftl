### The introduction, the lessons, and what things say when they are tapped.

intro-cover =
    Elasund is going up beside the sea, and there is not room for everyone. Claim land with
    permits, and put big buildings where your rivals' small ones stand.
    .title = Build the harbour town
intro-goal =
    Cubes go on buildings, church pieces and towers, and on the trade track when you build over
    windmills. If a building is pulled down, its cube comes back.
    .title = Place { cubes } to win
intro-turn =
    The dice bring the ship to a row, and its buildings earn. You may build on the permits already
    down. Then place a permit in the ship's row, or take gold. Last, influence cards can bend the
    rules.
    .title = Each turn

lesson-permits =
    Buildings go on permits. Tap a lit square by the ship to place one now, and build on it
    next turn. A permit costs its number in gold.
    .title = Claim land with a permit
lesson-building =
    Tap a lit building, then a square. You have { $builds ->
        [one] 1 build
       *[other] { $builds } builds
    } a turn, before your permit. A building pulls down any smaller ones under it.
    .title = Build on your permits
lesson-majority = { note-permit }
    .title = Rival permits
lesson-huts = A hut that is built over goes back, free, on empty land with no windmill.
    .title = Huts move house

note-building =
    { $hut ->
        [yes] It is yours from the start. If it is built over, you put it back elsewhere, free.
       *[no] Costs { $gold } gold and must cover { permits }.
    }
    { $cubes ->
        [0] {""}
        [one] Its builder places 1 cube on it.
       *[other] Its builder places { $cubes } cubes on it.
    }
    { $product ->
        [gold] It earns 1 gold whenever the ship docks at a row that it touches.
        [influence] It earns an influence card whenever the ship docks at a row that it touches.
       *[none] {""}
    }
    .title = { $card } ({ $width }×{ $height })
note-church =
    A piece costs { $church_gold } gold, needs no permit, and takes a cube for good. The first goes
    on the foundation and fixes where the other eight belong. Each pulls down whatever stands on
    its square.
    .title = The church
note-row =
    The ship docks here on { $percent }% of rolls. Every building that touches the row then earns
    its card.
    .title = { row }
note-buried = Only you know that this church piece comes last.
    .title = Under the stack
note-square =
    A permit can go here when the ship is in this row, or for { $pair } influence of one colour.
    Buildings go on permits.
    .title = Building land
note-windmill =
    Each windmill that you build on is a trade point.
    { trade-steps }
    .title = Windmill
note-trade =
    Each windmill under your buildings is a point, while they stand.
    { trade-steps }
    .title = Trade
trade-steps = { COUNT($steps) ->
        [0] {""}
       *[other] At { $steps } points you place a cube.
    }
note-permit =
    Placing it on a square costs its number in gold. To build, cover enough permits, with yours
    adding up to more than each rival's. You pay rivals for theirs.
    .title = Building permit
note-wall =
    Walls grow from the gates and need no permit. North and south they cost { $side_gold } gold;
    { $east_waits ->
        [yes] in the east { $east_gold }, once those are full.
       *[no] in the east { $east_gold }.
    }
    { COUNT($towers) ->
        [0] {""}
       *[other] Your wall { OR($towers) } is a tower, which takes a cube.
    }
    The others draw influence.
    .title = The city wall
note-gate = The wall grows from both sides of each gate.
    .title = City gate
note-sea = Each roll brings the ship to the row with that number.
    .title = The harbour
note-ship =
    Its row earns cards, and takes this turn's permit. If its own row is rolled, it moves two rows
    up or down. A 7 brings pirates.
    .title = The ship
note-dice = They send the ship to a row. A 7 brings pirates.
    .title = The dice
note-pirates =
    On a 7 the roller sends the ship to any other row. Everyone gives up a card for each
    { $count_cubes ->
        [yes] cube of theirs in that row.
       *[no] building with their cube that touches that row.
    }
    For each tower, the roller takes one of those cards at random.
    .title = Pirates
note-gold = It pays for permits, buildings, walls and the church.
    .title = Gold
note-influence =
    Rivals cannot see your colours. { $pair } alike: put your permit in any row, or move or raise
    one. { $to_replace } alike: cover a building of equal size. One of each: { $bonus } gold or an
    extra permit.
    .title = Influence
note-bank =
    If it cannot pay all of a roll's gold, or influence, nobody gets any, and everyone returns half
    of theirs. Discards are reshuffled when the deck is empty.
    .title = The bank

### Card text. Designers write abilities and missions in two small languages, so these messages
### make a grammar: each builds on those below it.

## Underlings. An option has $steps, and a step has a $cost and the facts of its $effect.

underling =
    Up: { CAPITAL(JOIN(EACH($options, "run"), "; or ")) }. Down: { coins }.
    { COUNT($steps) ->
        [0] {""}
       *[other] When hired: { run }.
    }
underling-price = Price: { coins }.

run = { JOIN(EACH($steps, "step"), ", then ") }
    .sentence = { CAPITAL(run) }.
step = { COUNT($cost) ->
        [0] { effect }
       *[other] pay { JOIN(EACH($cost, "cube-count"), " + ") } to { effect }
    }
    .label = { CAPITAL(step) }
effect = { $effect ->
       *[gain] gain { cubes }
        [said] { SAY($said) }
        [nothing] nothing
        [gain-any] gain { any-cubes } of your choice
        [gain-points] { $count ->
            [one] gain 1 point
           *[other] gain { $count } points
        }
        [draw] { $count ->
            [one] draw 1 mission
           *[other] draw { $count } missions
        }
        [move] { $count ->
            [one] move a settlement
           *[other] move up to { $count } settlements
        }
        [upgrade] upgrade a settlement{ on-terrain }
        [build] { $city ->
            [yes] build a city
           *[no] build a settlement
        }{ $anywhere ->
            [yes] {" "}anywhere
           *[no] {""}
        }{ on-terrain }
    }
    .label = { CAPITAL(effect) }
# It follows a word, so it begins with a space unless it is empty.
on-terrain = { COUNT($on) ->
        [0] {""}
       *[other] {" "}on { OR(EACH($on, "some-terrain")) }
    }{ COUNT($beside) ->
        [0] {""}
       *[other] {" "}beside { OR(EACH($beside, "some-terrain")) }
    }

## The words among an underling's icons. There is room for very few letters.

sign-hired = hire:
sign-move = move { $count }
sign-far = far
sign-by = by

## Missions. A part is $copies groupings of one $shape, of $size buildings, with some $clauses.

mission = { COUNT($parts) ->
        [3] { CAPITAL(JOIN(EACH($parts, "part"), "; ")) }: all separated.
       *[other] { CAPITAL(JOIN(EACH($parts, "part"), ", separated from ")) }.
    }
part = { COUNT($clauses) ->
        [0] { sized-shape }
       *[other] { $size ->
            [1] { sized-shape } { JOIN(EACH($clauses, "need"), " ") }
           *[other] { $copies ->
                [1] { sized-shape } { JOIN(EACH($clauses, "clause"), ", ") }
               *[other] { sized-shape }, { JOIN(EACH($clauses, "clause"), ", ") }
            }
        }
    }
sized-shape = { $extent ->
        [most] { copies-of-shape } of up to { $size }
        [exact] { copies-of-shape } of { $size }
       *[implied] { copies-of-shape }
    }
copies-of-shape = { $copies ->
       *[1] { WORD("shape", $shape) }
        [2] two separated { WORD("shapes", $shape) }
        [3] three separated { WORD("shapes", $shape) }
    }
clause = { $clause ->
        [value] { each }with value { $count }+
        [linking] { each }linking { $count } citadels
        [all] all { need }
        [including] { each }including { EACH($members, "members") }
       *[with] { each }with { EACH($members, "members") }
    }
# The first clause says it where there are several copies.
each = { $each ->
        [yes] each{" "}
       *[no] {""}
    }
members = { $need ->
        [city] { $count ->
            [one] a city
           *[other] { few } cities
        }
       *[other] { few } { need }
    }
few = { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
       *[other] { $count }
    }
need = { $need ->
       *[on] on { OR(EACH($terrains, "some-terrain")) }
        [beside] beside { OR(EACH($terrains, "some-terrain")) }
        [city] that is a city
        [rival] beside a rival
        [rival-city] beside a rival’s city
    }

shape-building = a building
shapes-building = buildings
shape-city = a city
shapes-city = cities
shape-pair = a pair
    .meaning = A pair is two adjacent buildings.
shapes-pair = pairs
shape-grouping = a grouping
    .meaning = A grouping is connected through its own buildings.
shapes-grouping = groupings
shape-line = a line
    .title = Line
    .meaning = A line is straight, with no gaps.
shapes-line = lines
shape-triangle = a triangle
    .title = Triangle
    .meaning = A triangle is three buildings that all touch.
shapes-triangle = triangles
shape-bend = a bend
    .title = Bend
    .meaning = A bend is three in a row with a wide turn, whose ends do not touch.
shapes-bend = bends
shape-diamond = a diamond
    .title = Diamond
    .meaning = A diamond is two triangles that share a side.
shapes-diamond = diamonds
shape-arc = an arc
    .title = Arc
    .meaning = An arc is four buildings in a row round one hex.
shapes-arc = arcs
shape-star = a star
    .title = Star
    .meaning = A star is one building with three neighbours that do not touch each other.
shapes-star = stars

meaning-of-value = A settlement has value 1 and a city 2.
meaning-of-separated = Separated means that no chain of your buildings links them.
geometry-bonus = Each set pays { points } and { any-cubes } extra.

deck-0 = Public Geography
deck-1 = Public Politics
deck-2 = Geography Connected
deck-3 = Geography Separated
deck-4 = Geometry Connected
deck-5 = Geometry Separated
deck-6 = Politics

### Buildings, and the rule on each card, which is made from its pattern.

## The kinds. `building` is one of any kind, and `civic` is short for a civic building.

kind-shop = shop
kind-house = house
kind-office = office
kind-civic = civic building
kind-industry = industry
kind-landmark = landmark
kind-building = building

a-shop = a shop
a-house = a house
a-office = an office
a-civic = a civic building
a-industry = an industry
a-landmark = a landmark
a-building = a building

the-shop = the shop
the-house = the house
the-office = the office
the-civic = the civic building
the-industry = the industry
the-landmark = the landmark

many-shop = shops
many-house = houses
many-office = offices
many-civic = civic buildings
many-industry = industries
many-landmark = landmarks
many-building = buildings

# .short stands under a small picture, and has room for about nine letters.
title-shop = Shop
    .short = Shop
title-house = House
    .short = House
title-office = Office
    .short = Office
title-civic = Civic building
    .short = Civic
title-industry = Industry
    .short = Industry
title-landmark = Landmark
    .short = Landmark

# $count buildings of the kind $item.
some-buildings =
    { $count ->
        [one] { WORD("a", $item) }
       *[other] { $count } { WORD("many", $item) }
    }
# $plans has a count for each kind.
plans =
    { COUNT($plans) ->
        [0] nothing
       *[other] { EACH($plans, "some-buildings") }
    }

## Amounts

points =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }
price =
    { $price ->
        [one] 1 boat
       *[other] { $price } boats
    }

## A term of a pattern: $count buildings of $kind, or of the $other kind, on the $ground.

ground-none = {""}
ground-river = {" "}by the river
ground-mountain = {" "}by the mountains
ground-green = {" "}on green
ground-grey = {" "}on grey

or-other =
    { $other ->
        [none] {""}
       *[kind] {" "}or { WORD("kind", $other) }
    }
one-of-term = { WORD("kind", $kind) }{ or-other }{ WORD("ground", $ground) }
many-of-term =
    { $other ->
        [none] { WORD("many", $kind) }
       *[kind] { WORD("many", $kind) } or { WORD("many", $other) }
    }{ WORD("ground", $ground) }
# One part of what an area or a set must hold.
part =
    { $kind ->
        [colour] { $count ->
            [one] 1 colour
           *[other] { $count } colours
        }
       *[buildings] { $count ->
            [0] no { one-of-term }
            [one] { WORD("a", $kind) }{ or-other }{ WORD("ground", $ground) }
           *[other] { $count } { many-of-term }
        }
    }

## A card's rule. It has the facts of its first term, and the $parts that it asks for.

rule-count = { $points } for each { one-of-term }
rule-neighbours = { $points } for each { one-of-term } beside { EACH($parts, "part") }
    .meaning = “Beside” crosses streets, but not the river, and is never diagonal.
rule-largest = { $points } for each { one-of-term } in your largest group of them
    .meaning = A group is joined side by side, across streets but not the river.
rule-groups =
    { $count ->
        [one] { $points } for each separate group of { many-of-term }
       *[other] { $points } for each group of { $count } or more { many-of-term }
    }
    .meaning = { rule-largest.meaning }
rule-sets = { $points } for each set of { EACH($parts, "part") }
    .meaning = They may stand anywhere, and each building is in one set only.
rule-areas =
    { $area ->
        [row] { $points } for each row with { EACH($parts, "part") }
        [column] { $points } for each column with { EACH($parts, "part") }
        [green-block] { $points } for each green block with { EACH($parts, "part") }
        [grey-block] { $points } for each grey block with { EACH($parts, "part") }
       *[block] { $points } for each block with { EACH($parts, "part") }
    }
rule-around =
    { $area ->
        [opposite-block] { $points } if the block across the river has { EACH($parts, "part") }
        [surroundings] { $points } if the spaces beside its block have { EACH($parts, "part") }
        [these-columns] { $points } if its block’s two columns have { EACH($parts, "part") }
        [this-bank] { $points } if its bank of the river has { EACH($parts, "part") }
       *[this-block] { $points } if its block has { EACH($parts, "part") }
    }
meaning-of-column = A column runs across the river.
meaning-of-colours = A landmark has no colour.

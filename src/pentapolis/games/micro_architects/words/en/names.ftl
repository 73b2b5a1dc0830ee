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
ground-edge = {" "}on the edge
ground-corner = {" "}in a corner
ground-centre = {" "}in the centre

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

## A card's rule

rule-each = { $points } for { SAY($noun, "each") }
rule-rivals = { rule-each } in your rivals’ cities
rule-once = { $points }
rule-if = { $rule } if { SAY($condition) }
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
meaning-of-edge = The edge is the outer ring of 20 spaces, and the centre is the other 12.
meaning-of-more = A tie is neither more nor fewer.

## What a pattern counts: a noun, and a tail with the facts of its first term and its $parts.

noun-pattern = { SAY($head) } { SAY($tail) }
    .each = { SAY($head, "each") } { SAY($tail) }
    .many = { SAY($head, "many") } { SAY($tail) }
    .a = { SAY($head, "a") } { SAY($tail) }
noun-term = { $count ->
        [one] { $count } { one-of-term }
       *[other] { $count } { many-of-term }
    }
    .each = each { one-of-term }
    .many = { many-of-term }
    .a = { WORD("a", $kind) }{ or-other }{ WORD("ground", $ground) }
noun-row = { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }
    .each = each row
    .many = rows
noun-column = { $count ->
        [one] { $count } column
       *[other] { $count } columns
    }
    .each = each column
    .many = columns
noun-block = { $count ->
        [one] { $count } block
       *[other] { $count } blocks
    }
    .each = each block
    .many = blocks
noun-green-block = { $count ->
        [one] { $count } green block
       *[other] { $count } green blocks
    }
    .each = each green block
    .many = green blocks
noun-grey-block = { $count ->
        [one] { $count } grey block
       *[other] { $count } grey blocks
    }
    .each = each grey block
    .many = grey blocks
noun-group = { $count ->
        [one] { $count } group
       *[other] { $count } groups
    }
    .each = each group
    .many = groups
noun-separate-group = { $count ->
        [one] { $count } separate group
       *[other] { $count } separate groups
    }
    .each = each separate group
    .many = separate groups
noun-set = { $count ->
        [one] { $count } set
       *[other] { $count } sets
    }
    .each = each set
    .many = sets
tail-neighbours = beside { EACH($parts, "part") }
    .meaning = “Beside” crosses streets, but not the river, and is never diagonal.
tail-distance = with { EACH($parts, "part") } within { $reach ->
        [one] { $reach } step
       *[other] { $reach } steps
    }
    .meaning = A step goes along a row or a column, and may cross the river.
tail-largest = in the largest group of them
    .meaning = A group is joined side by side, across streets but not the river.
tail-groups = { $count ->
        [one] of { many-of-term }
       *[other] of { $count } or more { many-of-term }
    }
    .meaning = { tail-largest.meaning }
tail-sets = of { EACH($parts, "part") }
    .meaning = They may stand anywhere, and each building is in one set only.
tail-areas = with { EACH($parts, "part") }

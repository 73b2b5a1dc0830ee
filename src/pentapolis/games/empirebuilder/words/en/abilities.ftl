### The nouns and moments of a designer's abilities, which the kit joins into sentences.

noun-wood = { cube-count }
    .each = each wood
    .many = wood
noun-stone = { cube-count }
    .each = each stone
    .many = stone
noun-gold = { cube-count }
    .each = each gold
    .many = gold
noun-any = { any-cubes } of any kind
noun-cube = { any-cubes }
    .each = each cube
    .many = cubes
noun-coin = { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
    .each = each coin
    .many = coins
noun-underling = { $count ->
        [one] { $count } underling
       *[other] { $count } underlings
    }
    .each = each underling
    .many = underlings
noun-hand = { $count ->
        [one] { $count } mission in hand
       *[other] { $count } missions in hand
    }
    .each = each mission in hand
    .many = missions in hand
noun-scored = { $count ->
        [one] { $count } scored mission
       *[other] { $count } scored missions
    }
    .each = each scored mission
    .many = scored missions
noun-settlement = { $count ->
        [one] { $count } settlement
       *[other] { $count } settlements
    }{ on-terrain }
    .each = each settlement{ on-terrain }
    .many = settlements{ on-terrain }
noun-city = { $count ->
        [one] { $count } city
       *[other] { $count } cities
    }{ on-terrain }
    .each = each city{ on-terrain }
    .many = cities{ on-terrain }
noun-building = { $count ->
        [one] { $count } building
       *[other] { $count } buildings
    }{ on-terrain }
    .each = each building{ on-terrain }
    .many = buildings{ on-terrain }

what-is-built = { $building ->
        [settlement] a settlement
        [city] a city
       *[building] a building
    }
moment-build = { $whose ->
       *[you] when you build { what-is-built }{ on-terrain }
        [rival] when a rival builds { what-is-built }{ on-terrain }
        [everyone] when anyone builds { what-is-built }{ on-terrain }
    }
moment-upgrade = { $whose ->
       *[you] when you upgrade a settlement{ on-terrain }
        [rival] when a rival upgrades a settlement{ on-terrain }
        [everyone] when anyone upgrades a settlement{ on-terrain }
    }
moment-move = { $whose ->
       *[you] when you move a settlement to a hex{ on-terrain }
        [rival] when a rival moves a settlement to a hex{ on-terrain }
        [everyone] when anyone moves a settlement to a hex{ on-terrain }
    }
moment-hire = { $whose ->
       *[you] when you hire an underling
        [rival] when a rival hires an underling
        [everyone] when anyone hires an underling
    }
moment-pass = { $whose ->
       *[you] when you pass
        [rival] when a rival passes
        [everyone] when anyone passes
    }
moment-score = { $whose ->
       *[you] when you score a mission
        [rival] when a rival scores a mission
        [everyone] when anyone scores a mission
    }

sign-new = new
sign-moving = move
sign-you = you
sign-hire = hire
sign-pass = pass
sign-score = score
sign-scored = scored
sign-coin = coins

note-triggers = A lightning bolt marks a trigger. Its triggers work while it is on your council, used or not. “At the end” counts from the bench too.
cannot-yet = Its condition is not met, or it would bring nothing.
why-transfer = This ability does you most good now.

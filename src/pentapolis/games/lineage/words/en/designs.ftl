### The designs, and the nouns of their abilities. `core/words` has the joining words.

noun-named = { NAME($item) } ×{ $count }
    .each = each { NAME($item) }
    .many = { NAME($item) }
noun-token = { $count ->
        [one] { $count } token
       *[other] { $count } tokens
    }
    .each = each token
    .many = tokens
noun-build = { $count ->
        [one] { $count } build
       *[other] { $count } builds
    }
noun-range = { $count } range
noun-attack = { $count } attack
noun-defence = { $count } defence
noun-loot = { $count } loot
noun-expansion = { $count ->
        [one] { $count } expansion
       *[other] { $count } expansions
    }
    .each = each expansion
    .many = expansions
noun-adjacent-expansion = { $count ->
        [one] { $count } adjacent expansion
       *[other] { $count } adjacent expansions
    }
    .each = each adjacent expansion
    .many = adjacent expansions
noun-guarded-expansion = { $count ->
        [one] { $count } guarded expansion
       *[other] { $count } guarded expansions
    }
    .each = each guarded expansion
    .many = guarded expansions
noun-damaged-expansion = { $count ->
        [one] { $count } damaged expansion
       *[other] { $count } damaged expansions
    }
    .each = each damaged expansion
    .many = damaged expansions
noun-drone = { $count ->
        [one] { $count } drone
       *[other] { $count } drones
    }
    .each = each drone
    .many = drones
noun-adjacent-drone = { $count ->
        [one] { $count } adjacent drone
       *[other] { $count } adjacent drones
    }
    .each = each adjacent drone
    .many = adjacent drones
noun-ruin = { $count ->
        [one] { $count } ruin
       *[other] { $count } ruins
    }
    .each = each ruin
    .many = ruins
noun-trip = { $count ->
        [one] { $count } trip in time
       *[other] { $count } trips in time
    }
    .each = each trip in time
    .many = trips in time
noun-resource = { $count ->
        [one] { $count } resource next door
       *[other] { $count } resources next door
    }
    .each = each resource next door
    .many = resources next door

moment-who = { $whose ->
        [everyone] anyone
       *[rival] your rival
    }
moment-place = { $named ->
        [yes] {" "}({ $card })
       *[no] {""}
    }{ $beside ->
        [yes] {" "}beside this
       *[no] {""}
    }
moment-build = { $whose ->
        [you] when you build
       *[other] when { moment-who } builds
    }{ moment-place }
moment-launch = { $whose ->
        [you] when you launch a drone
       *[other] when { moment-who } launches a drone
    }{ moment-place }
moment-fly = { $whose ->
        [you] when you fly a drone
       *[other] when { moment-who } flies a drone
    }{ moment-place }
moment-attack = { $whose ->
        [you] when you attack
       *[other] when { moment-who } attacks
    }{ moment-place }
moment-hit = { $whose ->
        [you] when you hit
       *[other] when { moment-who } hits
    }{ moment-place }
moment-miss = { $whose ->
        [you] when you miss
       *[other] when { moment-who } misses
    }{ moment-place }
moment-attacked = { $whose ->
        [you] when you are attacked
       *[other] when { moment-who } is attacked
    }{ moment-place }
moment-raided = { $whose ->
        [you] when you are hit
       *[other] when { moment-who } is hit
    }{ moment-place }
moment-fall = { $whose ->
        [you] when you lose an expansion
       *[other] when { moment-who } loses an expansion
    }{ moment-place }
moment-travel = { $whose ->
        [you] when you travel in time
       *[other] when { moment-who } travels in time
    }
moment-this-built = when this is built
moment-this-attacked = when this is attacked
moment-this-raided = when this is hit
moment-this-falls = when this falls
moment-this-launched = when this is launched
moment-this-flies = before this flies
moment-this-attacks = when this attacks
moment-this-hits = when this hits
moment-this-misses = when this misses
moment-turn-end = at the end of your turn

effect-repair = put { tokens } back on your lowest damaged expansion here or adjacent
effect-damage = take { tokens } from the rival’s lowest unguarded expansion here or adjacent
effect-recharge = recharge your drones at once

fits = The design on { $place }: { $card }
saves = { $card } saves { pile }
strikes = { $card } strikes at { $place }
repairs = { $card } puts a token back on { $place }
recharges = { $card } recharges the drones

panel-designs = Designs
panel-designs-to-launch = Drones
design-expansion = An expansion.
design-drone = A drone.
design-cost = It costs { pile }.
design-limit = You may have at most { $count } at once.
design-step = { $card }: now choose its cell.
no-tokens = You still need { pile }.
why-design = This design gives more than a plain piece would.
lesson-designs = In place of a plain expansion or drone, you may pay for a design: tap its card, and then a cell. Each works by itself for as long as it stands.
    .title = Designs
lesson-boosts = Builds, range and attack add to your next roll of that kind. Defence comes off the next attack on you, and loot adds to the tokens that your next attack takes.
    .title = Boosts

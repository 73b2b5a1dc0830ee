### What services can do. The kit's `abilities.ftl` joins these words.

by-choice = Once a round, if you wish: { SAY($ability) }.

noun-token = { $count ->
        [one] { $count } action token
       *[other] { $count } action tokens
    }
    .each = each action token
    .many = action tokens
noun-boat = { $count ->
        [one] { $count } boat
       *[other] { $count } boats
    }
    .each = each boat
    .many = boats
noun-service = { $count ->
        [one] { $count } service
       *[other] { $count } services
    }
    .each = each service
    .many = services

when-whose = { $whose ->
       *[you] when you
        [rival] when a rival
        [everyone] when anyone
    }
moment-build = { when-whose } { $whose ->
        [you] build
       *[other] builds
    } { SAY($noun, "a") }
moment-fill = { when-whose } { $whose ->
        [you] fill
       *[other] fills
    } a block
moment-buy = { when-whose } { $whose ->
        [you] buy
       *[other] buys
    } another service
moment-act = { when-whose } { $whose ->
        [you] take
       *[other] takes
    } an action
moment-overhaul = { when-whose } { $whose ->
        [you] overhaul
       *[other] overhauls
    }
moment-relocate = { when-whose } { $whose ->
        [you] relocate
       *[other] relocates
    }
moment-backup = { when-whose } { $whose ->
        [you] use
       *[other] uses
    } a backup plan
moment-demand = { when-whose } { $whose ->
        [you] demand
       *[other] demands
    } services
moment-buy-this = when you buy this

sign-buy-this = now
sign-fill = full
sign-backup = backup
sign-demand = demand

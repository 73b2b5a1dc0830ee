### The joining words of card abilities. `SAY($part)` is the part's own message.
###
### A game words each of its nouns as `noun-point` is worded here, each moment as a whole clause
### that chooses by $whose (you, rival or everyone), and each effect as `ability-gain` is.

ability = { CAPITAL(SAY($ability)) }.
ability-when = { SAY($moment) }{ $once ->
        [round] , once a round
        [turn] , once a turn
        [game] , once a game
       *[always] {""}
    }: { SAY($effect) }
ability-options = { JOIN(EACH($options, "ability-steps"), "; or ") }
ability-steps = { JOIN(SAY($steps), ", then ") }
ability-if = if { SAY($condition) }, { SAY($effect) }
ability-priced = pay { ability-goods }{ $by_others ->
        [yes] , and
       *[no] {" "}to
    } { SAY($effect) }
ability-scaled = { SAY($effect) } for { $per ->
        [1] { SAY($noun, "each") }
       *[other] every { SAY($noun) }
    }{ $of_rivals ->
        [yes] {" "}that your rivals have
       *[no] {""}
    }{ $most ->
        [0] {""}
        [1] , at most once
       *[other] , up to { $most } times
    }
ability-goods = { JOIN(SAY($goods), " + ") }
ability-whom = { $whom ->
       *[rivals] each rival
        [rival] a rival
        [that-rival] that rival
        [leader] each rival in the lead
        [everyone] each player
    }

ability-gain = { $whom ->
        [you] gain { ability-goods }
       *[other] { ability-whom } gains { ability-goods }
    }
ability-lose = { $whom ->
        [you] lose { ability-goods }
       *[other] { ability-whom } loses { ability-goods }
    }
ability-take = take { ability-goods } from { ability-whom }
ability-give = give { ability-goods } to { ability-whom }
ability-discount = pay { ability-goods } less

if-having = you have { $bound ->
       *[least] at least { SAY($noun) }
        [most] at most { SAY($noun) }
        [exactly] exactly { SAY($noun) }
        [none] no { SAY($noun, "many") }
    }
if-outdoing = { $more ->
        [yes] you have more { SAY($noun, "many") } than { ability-whom }
       *[no] { ability-whom } has more { SAY($noun, "many") } than you
    }

moment-game-end = at the end of the game
moment-round-start = at the start of each round
moment-round-end = at the end of each round
moment-turn-start = at the start of your turn

# The value is the object of "gain" or "have". `.each` follows "for", and `.many` follows "more".
noun-point = { $count ->
        [one] 1 point
       *[other] { $count } points
    }
    .each = each point
    .many = points

## The log

ability-gains = { $card }: { $who } gains { SAY($goods) }
ability-loses = { $card }: { $who } loses { SAY($goods) }
ability-pays = { $card }: { $who } pays { SAY($goods) }

## The words among an ability's icons. There is room for very few letters.

sign-if = if
sign-or = or
sign-then = then
sign-save = save
sign-up-to = max { $count }×
sign-rivals = rivals
sign-rival = rival
sign-that-rival = rival
sign-leader = leader
sign-everyone = all
sign-game-end = end
sign-round-start = round
sign-round-end = round end
sign-turn-start = turn

### A designer’s goods, threats and abilities.

## $item is the name that they typed.

token-custom = { $item }
title-custom = { $item }
one-custom = 1 { $item }
one-good = any 1 good
name-of-token = { WORD("token", $item) }

## The nouns of the language of abilities

noun-token = { EACH($goods, "tokens") }
    .each = each { WORD("token", $item) }
    .many = { $item ->
            [food] food
            [water] water
            [material] material
            [technology] technology
            [structure] structures
            [survivor] survivors
            [threat] threats
           *[custom] { $item }
        }
noun-good = { $count ->
        [one] 1 good
       *[other] { $count } goods
    }
    .each = each good
    .many = goods
noun-resource = { $count ->
        [one] 1 resource
       *[other] { $count } resources
    }
    .each = each resource
    .many = resources
noun-threat = { $count ->
        [one] 1 threat
       *[other] { $count } threats
    }
    .each = each threat
    .many = threats
noun-ally = { $count ->
        [one] 1 ally
       *[other] { $count } allies
    }
    .each = each ally
    .many = allies
noun-choice = { $count ->
        [one] 1 resource of your choice
       *[other] { $count } of one resource of your choice
    }
    .each = each resource
    .many = resources

actor = { $whose ->
        [rival] a rival
       *[everyone] anyone
    }
moment-move = { $whose ->
        [you] when you move to a zone
       *[other] when { actor } moves to a zone
    }
moment-stay = { $whose ->
        [you] when you stay in a zone
       *[other] when { actor } stays in a zone
    }
moment-find = { $whose ->
        [you] when you find { EACH($goods, "tokens") } by a die
       *[other] when { actor } finds { EACH($goods, "tokens") } by a die
    }
moment-drive-off = { $whose ->
        [you] when you drive off { EACH($goods, "tokens") }
       *[other] when { actor } drives off { EACH($goods, "tokens") }
    }
moment-retreat = { $whose ->
        [you] when you retreat
       *[other] when { actor } retreats
    }
moment-trade = { $whose ->
        [you] when you trade
       *[other] when { actor } trades
    }
moment-make = { $whose ->
        [you] when you make { EACH($goods, "tokens") }
       *[other] when { actor } makes { EACH($goods, "tokens") }
    }
moment-use = { $whose ->
        [you] when you use { $card }
       *[other] when { actor } uses { $card }
    }
moment-recipe = { $whose ->
        [you] when you use a recipe
       *[other] when { actor } uses a recipe
    }
moment-score = { $whose ->
        [you] when you use an exchange
       *[other] when { actor } uses an exchange
    }

sign-move = move
sign-stay = stay
sign-find = find
sign-drive-off = beat
sign-retreat = retreat
sign-trade = trade
sign-make = make
sign-use = use
sign-recipe = recipe
sign-score = score
sign-good = goods
sign-ally = allies

effect-reroll = reroll one of the dice if you wish
effect-search = roll a die and get its symbol here
effect-roll = roll a die ({ JOIN(EACH($results, "power-result"), "; ") })
if-turn-token = you have the turn token

power-abilities = { $power }: { $text }
prompt-choosing = Choose how to use your zone’s power.
    .others = { $who } may use a power.
why-power = Of the ways to use the power, this does most for you.
why-no-power = The power would cost more than it gives you.
pay-for = Pay { EACH($cost, "tokens") } against { goods }
    .caption = against { goods }
prompt-new-threat = A threat! Pay to drive it off, or retreat.
    .others = { prompt-threat.others }
defends-against = { $who } drives off { $card } with { EACH($cost, "tokens") }
spoils = { $card }: the { $zone } loses { goods }
note-new-threat = A threat. To hold the zone, pay for each: { OR(EACH($prices, "threats-price")) }.
threats-price = { JOIN(EACH($cost, "tokens"), " + ") }
note-spoils = As a round ends, each ruins { goods } in its zone.
note-while-held = For whoever stands where it lies: { $text }
print-reference = Reference: { $item }
stock-abilities = Abilities

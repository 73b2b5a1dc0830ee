ability = { CAPITAL(SAY($ability)) }.
ability-when = { SAY($moment) }{ $once ->
        [round] , une fois par manche
        [turn] , une fois par tour
        [game] , une fois par partie
       *[always] {""}
    } : { SAY($effect) }
ability-options = { JOIN(EACH($options, "ability-steps"), " ; ou ") }
ability-steps = { JOIN(SAY($steps), ", puis ") }
ability-if = si { SAY($condition) }, { SAY($effect) }
ability-priced = payer { ability-goods }{ $by_others ->
        [yes] , et
       *[no] {" "}pour
    } { SAY($effect) }
ability-scaled = { SAY($effect) } { $per ->
        [1] pour { SAY($noun, "each") }
       *[other] par tranche de { SAY($noun) }
    }{ $of_rivals ->
        [yes] {" "}de tes adversaires
       *[no] {""}
    }{ $most ->
        [0] {""}
        [1] , une fois au plus
       *[other] , jusqu’à { $most } fois
    }
ability-goods = { JOIN(SAY($goods), " + ") }
ability-whom = { $whom ->
       *[rivals] chaque adversaire
        [rival] un adversaire
        [that-rival] cet adversaire
        [leader] chaque adversaire en tête
        [everyone] chaque joueur
    }
    .than = { $whom ->
       *[rivals] que chaque adversaire
        [rival] qu’un adversaire
        [that-rival] que cet adversaire
    }

ability-gain = { $whom ->
        [you] gagner { ability-goods }
       *[other] { ability-whom } gagne { ability-goods }
    }
ability-lose = { $whom ->
        [you] perdre { ability-goods }
       *[other] { ability-whom } perd { ability-goods }
    }
ability-take = prendre { ability-goods } à { ability-whom }
ability-give = donner { ability-goods } à { ability-whom }
ability-discount = payer { ability-goods } de moins

if-having = { $bound ->
       *[least] tu as au moins { SAY($noun) }
        [most] tu as au plus { SAY($noun) }
        [exactly] tu as exactement { SAY($noun) }
        [none] tu n’as pas { SAY($noun, "many") }
    }
if-outdoing = { $more ->
        [yes] tu as plus { SAY($noun, "many") } { ability-whom.than }
       *[no] tu as moins { SAY($noun, "many") } { ability-whom.than }
    }

moment-game-end = en fin de partie
moment-round-start = au début de chaque manche
moment-round-end = à la fin de chaque manche
moment-turn-start = au début de ton tour

noun-point = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
    .each = chaque point
    .many = de points

ability-gains = { $card } : { $you ->
        [yes] tu gagnes
       *[no] { $who } gagne
    } { SAY($goods) }
ability-loses = { $card } : { $you ->
        [yes] tu perds
       *[no] { $who } perd
    } { SAY($goods) }
ability-pays = { $card } : { $you ->
        [yes] tu paies
       *[no] { $who } paie
    } { SAY($goods) }

sign-if = si
sign-or = ou
sign-then = puis
sign-save = remise
sign-up-to = max { $count }×
sign-rivals = rivaux
sign-rival = rival
sign-that-rival = rival
sign-leader = 1er
sign-everyone = tous
sign-game-end = fin
sign-round-start = manche
sign-round-end = fin manche
sign-turn-start = tour

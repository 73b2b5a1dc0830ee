ability = { CAPITAL(SAY($ability)) }.
ability-when = { SAY($moment) }{ $once ->
        [round] , una vez por ronda
        [turn] , una vez por turno
        [game] , una vez por partida
       *[always] {""}
    }: { SAY($effect) }
ability-options = { JOIN(EACH($options, "ability-steps"), "; o ") }
ability-steps = { JOIN(SAY($steps), " y luego ") }
ability-if = si { SAY($condition) }, { SAY($effect) }
ability-priced = pagar { ability-goods }{ $by_others ->
        [yes] {" "}y
       *[no] {" "}para
    } { SAY($effect) }
ability-scaled = { SAY($effect) } { $per ->
        [1] por { SAY($noun, "each") }
       *[other] por cada { SAY($noun) }
    }{ $of_rivals ->
        [yes] {" "}de tus rivales
       *[no] {""}
    }{ $most ->
        [0] {""}
        [1] , una vez como máximo
       *[other] , hasta { $most } veces
    }
ability-goods = { JOIN(SAY($goods), " + ") }
ability-whom = { $whom ->
       *[rivals] cada rival
        [rival] algún rival
        [that-rival] ese rival
        [leader] cada rival en cabeza
        [everyone] cada jugador
    }

ability-gain = { $whom ->
        [you] ganar { ability-goods }
       *[other] { ability-whom } gana { ability-goods }
    }
ability-lose = { $whom ->
        [you] perder { ability-goods }
       *[other] { ability-whom } pierde { ability-goods }
    }
ability-take = quitar { ability-goods } a { ability-whom }
ability-give = dar { ability-goods } a { ability-whom }
ability-discount = pagar { ability-goods } menos

if-having = { $bound ->
       *[least] tienes al menos { SAY($noun) }
        [most] tienes como máximo { SAY($noun) }
        [exactly] tienes exactamente { SAY($noun) }
        [none] no tienes { SAY($noun, "many") }
    }
if-outdoing = { $more ->
        [yes] tienes más { SAY($noun, "many") } que { ability-whom }
       *[no] tienes menos { SAY($noun, "many") } que { ability-whom }
    }

moment-game-end = al final de la partida
moment-round-start = al inicio de cada ronda
moment-round-end = al final de cada ronda
moment-turn-start = al inicio de tu turno

noun-point = { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
    .each = cada punto
    .many = puntos

ability-gains = { $card }: { $you ->
        [yes] ganas
       *[no] { $who } gana
    } { SAY($goods) }
ability-loses = { $card }: { $you ->
        [yes] pierdes
       *[no] { $who } pierde
    } { SAY($goods) }
ability-pays = { $card }: { $you ->
        [yes] pagas
       *[no] { $who } paga
    } { SAY($goods) }

sign-if = si
sign-or = o
sign-then = luego
sign-save = ahorra
sign-up-to = máx. { $count }×
sign-rivals = rivales
sign-rival = rival
sign-that-rival = rival
sign-leader = líder
sign-everyone = todos
sign-game-end = final
sign-round-start = ronda
sign-round-end = fin ronda
sign-turn-start = turno

token-custom = { $item }
title-custom = { $item }
one-custom = 1 { $item }
the-custom = la ficha de { $item }
one-good = 1 bien a elegir
name-of-token = { WORD("token", $item) }

noun-token = { EACH($goods, "tokens") }
    .each = cada { WORD("token", $item) }
    .many = { $item ->
            [food] comida
            [water] agua
            [material] materiales
            [technology] tecnologías
            [structure] estructuras
            [survivor] supervivientes
            [threat] amenazas
           *[custom] { $item }
        }
noun-good = { $count ->
        [one] { $count } bien
       *[other] { $count } bienes
    }
    .each = cada bien
    .many = bienes
noun-resource = { $count ->
        [one] { $count } recurso
       *[other] { $count } recursos
    }
    .each = cada recurso
    .many = recursos
noun-threat = { $count ->
        [one] { $count } amenaza
       *[other] { $count } amenazas
    }
    .each = cada amenaza
    .many = amenazas
noun-ally = { $count ->
        [one] { $count } aliado
       *[other] { $count } aliados
    }
    .each = cada aliado
    .many = aliados
noun-choice = { $count ->
        [one] { $count } recurso a elegir
       *[other] { $count } recursos iguales a elegir
    }
    .each = cada recurso
    .many = recursos

actor = { $whose ->
        [rival] un rival
       *[everyone] alguien
    }
moment-move = { $whose ->
        [you] cuando vayas a una zona
       *[other] cuando { actor } vaya a una zona
    }
moment-stay = { $whose ->
        [you] cuando te quedes en una zona
       *[other] cuando { actor } se quede en una zona
    }
moment-find = { $whose ->
        [you] cuando encuentres { EACH($goods, "tokens") } con un dado
       *[other] cuando { actor } encuentre { EACH($goods, "tokens") } con un dado
    }
moment-drive-off = { $whose ->
        [you] cuando repelas { EACH($goods, "tokens") }
       *[other] cuando { actor } repela { EACH($goods, "tokens") }
    }
moment-retreat = { $whose ->
        [you] cuando te retires
       *[other] cuando { actor } se retire
    }
moment-trade = { $whose ->
        [you] cuando hagas un trueque
       *[other] cuando { actor } haga un trueque
    }
moment-make = { $whose ->
        [you] cuando fabriques { EACH($goods, "tokens") }
       *[other] cuando { actor } fabrique { EACH($goods, "tokens") }
    }
moment-use = { $whose ->
        [you] cuando uses { $card }
       *[other] cuando { actor } use { $card }
    }
moment-recipe = { $whose ->
        [you] cuando uses una receta
       *[other] cuando { actor } use una receta
    }
moment-score = { $whose ->
        [you] cuando hagas un canje
       *[other] cuando { actor } haga un canje
    }

sign-move = llega
sign-stay = sigue
sign-find = halla
sign-drive-off = repele
sign-retreat = retirada
sign-trade = trueque
sign-make = crea
sign-use = usa
sign-recipe = receta
sign-score = canje
sign-good = bienes
sign-ally = aliados

effect-reroll = repetir uno de los dados si quieres
effect-search = tirar un dado y recibir aquí su símbolo
effect-roll = tirar un dado ({ JOIN(EACH($results, "power-result"), "; ") })
if-turn-token = tienes la ficha de turno

power-abilities = { $power }: { $text }
prompt-choosing = Elige cómo usar el poder de tu zona.
    .others = { $who } puede usar un poder.
why-power = Así es como más te aporta el poder.
why-no-power = El poder te costaría más de lo que te da.
pay-for = Pagar { EACH($cost, "tokens") } contra { goods }
    .caption = contra { goods }
prompt-new-threat = ¡Una amenaza! Paga para repelerla, o retírate.
    .others = { prompt-threat.others }
defends-against = { $you ->
        [yes] Repeles
       *[no] { $who } repele
    } { $card } con { EACH($cost, "tokens") }
spoils = { $card }: destruye { goods } en { NAME($zone, form: "the") }
note-new-threat = Una amenaza. Para conservar la zona, paga por cada una: { OR(EACH($prices, "threats-price")) }.
threats-price = { JOIN(EACH($cost, "tokens"), " + ") }
note-spoils = Al final de la ronda, cada una destruye { goods } en su zona.
note-while-held = Para quien esté en su zona: { $text }
print-reference = Referencia: { $item }
stock-abilities = Habilidades

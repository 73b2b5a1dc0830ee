## Each phase: what the acting player reads, and what the others do.

prompt-dealing = Se reparten las misiones.
prompt-stocking = Se repone el mercado.
prompt-drawing = Se roba una misión.
prompt-round-zero =
    { $settled ->
        [yes] Te toca: elige { OR(WORD("starting", $things)) }.
       *[no]
            { COUNT($things) ->
                [0] Te toca: funda una aldea junto a una ciudadela.
               *[other] Te toca: funda una aldea junto a una ciudadela, o elige { OR(WORD("starting", $things)) }.
            }
    }
    .others =
        { $settled ->
            [yes] { $who } debe elegir { OR(WORD("starting", $things)) }.
           *[no]
                { COUNT($things) ->
                    [0] { $who } debe fundar una aldea junto a una ciudadela.
                   *[other] { $who } debe fundar una aldea junto a una ciudadela, o elegir { OR(WORD("starting", $things)) }.
                }
        }
starting-builder = un Constructor
starting-tile = una loseta
prompt-turn =
    { $usable ->
        [yes] Te toca: usa un súbdito o pasa.
       *[no] Te toca: releva a un súbdito o pasa.
    }
    .others =
        { $usable ->
            [yes] { $who } debe usar un súbdito o pasar.
           *[no] { $who } debe relevar a un súbdito o pasar.
        }
prompt-buying = Te toca: haz una compra con { coins }.
    .others = { $who } hace una compra con { coins }.
prompt-welcoming = Te toca: puedes usar ya { NAME($card, form: "at") }.
    .others = { $who } puede usar ya { NAME($card, form: "at") }.
prompt-council = Te toca: elige tu próximo consejo.
    .others = { $who } elige su próximo consejo.
prompt-calling = Te toca: llama a un súbdito de la reserva.
    .others = { $who } llama a un súbdito de su reserva.
prompt-building = Te toca: elige dónde construir.
    .others = { $who } elige dónde construir.
prompt-upgrading = Te toca: elige qué aldea mejorar.
    .others = { $who } elige qué aldea mejorar.
prompt-lifting = Te toca: elige qué aldea mover.
    .others = { $who } elige qué aldea mover.
prompt-moving = Te toca: elige adónde va la aldea.
    .others = { $who } elige adónde va la aldea.
prompt-paying = Te toca: puedes { step }.
    .others = { $who } puede { step }.
prompt-choosing =
    Te toca: elige { $left ->
        [one] { $left } cubo
       *[other] { $left } cubos
    }.
    .others =
        { $who } elige { $left ->
            [one] { $left } cubo
           *[other] { $left } cubos
        }.
prompt-scoring =
    { $choices ->
        [1] Ninguna de tus misiones tiene un conjunto que puntuar.
       *[other] Te toca: puedes puntuar una misión privada.
    }
    .others = { $who } puede puntuar una misión privada.
progress =
    { $round ->
        [0] Ronda cero
       *[other] Ronda { $round } de { $rounds }
    }
verdict = La ronda { $round } era la última.
verdict-building-value = El valor de los edificios deshace el empate: { $winner } a { $rival }.
verdict-cubes = También hay empate en edificios, así que deciden los cubos: { $winner } a { $rival }.
verdict-shared = Hay empate en puntos, edificios y cubos, así que la victoria se comparte.

## Round Zero

take-builder = Elegir: { $card }
    .preview = Se une a tu consejo.
take-tile = Tomar: { $card }
has-builder = Ya tienes un Constructor.
has-tile = Ya has tomado una loseta.
has-this-citadel = Ya tienes una aldea junto a esta ciudadela.
needs-a-citadel = Las primeras aldeas van junto a una ciudadela.

## Abilities

gain-cubes = Ganar { cubes }
take-cube = Tomar { cubes }
other-option = { $label } (otra)
skip = Omitir
already-used = Ya se ha usado en esta ronda.
needs-cubes = Necesitas { cubes } más.
cannot-build = No hay ninguna casilla donde pueda construir.
cannot-upgrade = No tienes ninguna aldea que pueda mejorar.
cannot-move = No tienes ninguna aldea que pueda mover.

## Hexes. $cubes is the price, if it is still to be paid.

tap-a-hex =
    { $other ->
        [yes] Elige una casilla, o su otra opción.
       *[no] Elige una casilla.
    }
label-building =
    { $city ->
        [yes] Construir ciudad{ for-cubes }
       *[no] Construir{ for-cubes }
    }
label-upgrading = Mejorar{ for-cubes }
label-lifting = Moverla{ for-cubes }
label-moving = Mover aquí
for-cubes =
    { COUNT($cubes) ->
        [0] { "" }
       *[other] { " " }por { cubes }
    }
sets-of = { sets } de { $card }
keeps = Mantiene tus conjuntos de { $cards }.
advances = Avanza: { $cards }.
advances-nothing = No avanza ninguna misión.
needs-terrain = Debe estar{ on-terrain }.
needs-a-neighbour = Debe estar junto a un edificio tuyo o una ciudadela.
is-a-city = Ya es una ciudad.
does-not-move = Solo se mueven las aldeas, una vez cada una y si hay sitio.

## Passing and buying

pass = Pasar ({ coins })
    .preview =
        { $buys ->
            [yes] Haces una compra con { coins }, y no usas a nadie más en esta ronda.
           *[no] No puedes comprar nada. No usas a nadie más en esta ronda.
        }
costs-coins =
    { $spare ->
        [0] Cuesta { coins }.
        [one] Cuesta { coins }; la que sobra se pierde.
       *[other] Cuesta { coins }; las { $spare } que sobran se pierden.
    }
hire = Contratar { NAME($card, form: "at") }
    .works-at-once = Actúa de inmediato.
    .usable = Puedes usarlo una vez ahora mismo.
    .unusable = Ahora no puedes usarlo.
    .after-on-buy = Al contratarlo: { run }. Después podrás usarlo una vez, si es posible.
buy-cube = Comprar { cubes }
buy-nothing = No comprar nada
    .warning =
        { $coins ->
            [one] Pierdes tu única moneda.
           *[other] Pierdes tus { $coins } monedas.
        }
needs-coins =
    { $coins ->
        [one] Te falta 1 moneda.
       *[other] Te faltan { $coins } monedas.
    }

## The council

exchange = Relevar
    .preview =
        { CAPITAL(NAME($card, form: "the")) } ocupa el lugar { NAME($leaving, form: "of") }. { $free ->
            [yes] Ahora es gratis.
           *[no] Esto consume tu turno.
        }
tap-whom-it-replaces = Toca al súbdito al que sustituye.
call = Llamar { NAME($card, form: "at") }
keep-council = Mantener el consejo
only-unused-leave = Solo puede salir un súbdito sin usar.
just-came-in = Acaba de entrar.
just-left = Acaba de salir del consejo.
nobody-to-exchange = No tienes ningún súbdito sin usar al que pueda relevar.

## Scoring. $count is the cubes of a Geometry mission, whose kind does not matter in the $last round.

score = Puntuar: { $card }
geometry-cubes =
    { $last ->
        [yes]
            { $count ->
                [one] { $count } cubo
               *[other] { $count } cubos
            } más
       *[no] { any-cubes } a elegir
    }
then-face-up = Después queda boca arriba, para puntuarla otra vez.
then-leaves = Después sale del juego.
score-nothing = No puntuar
    .warning = Podrías puntuar { OR($cards) }. La puntuación de esta ronda no volverá.
needs-a-set = Aún no tienes ningún conjunto para esta misión.

## The kinds. `building` is one of any kind, and `civic` is short for a civic building.

kind-shop = tienda
kind-house = casa
kind-office = oficina
kind-civic = edificio público
kind-industry = fábrica
kind-landmark = monumento
kind-building = edificio
a-shop = una tienda
a-house = una casa
a-office = una oficina
a-civic = un edificio público
a-industry = una fábrica
a-landmark = un monumento
a-building = un edificio
the-shop = la tienda
the-house = la casa
the-office = la oficina
the-civic = el edificio público
the-industry = la fábrica
the-landmark = el monumento
many-shop = tiendas
many-house = casas
many-office = oficinas
many-civic = edificios públicos
many-industry = fábricas
many-landmark = monumentos
many-building = edificios
title-shop = Tienda
    .short = Tienda
title-house = Casa
    .short = Casa
title-office = Oficina
    .short = Oficina
title-civic = Edificio público
    .short = Público
title-industry = Fábrica
    .short = Fábrica
title-landmark = Monumento
    .short = Monumento
some-buildings =
    { $count ->
        [one] { WORD("a", $item) }
       *[other] { $count } { WORD("many", $item) }
    }
plans =
    { COUNT($plans) ->
        [0] nada
       *[other] { EACH($plans, "some-buildings") }
    }

## Amounts

points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
price =
    { $price ->
        [one] { $price } barco
       *[other] { $price } barcos
    }

## A term of a pattern: $count buildings of $kind, or of the $other kind, on the $ground.

ground-none = { "" }
ground-river = { " " }junto al río
ground-mountain = { " " }junto a las montañas
ground-green = { " " }en casilla verde
ground-grey = { " " }en casilla gris
or-other =
    { $other ->
        [none] { "" }
        [office] { " " }u oficina
       *[kind] { " " }o { WORD("kind", $other) }
    }
one-of-term = { WORD("kind", $kind) }{ or-other }{ WORD("ground", $ground) }
many-of-term =
    { $other ->
        [none] { WORD("many", $kind) }
        [office] { WORD("many", $kind) } u oficinas
       *[kind] { WORD("many", $kind) } o { WORD("many", $other) }
    }{ WORD("ground", $ground) }
part =
    { $kind ->
        [colour]
            { $count ->
                [one] { $count } color
               *[other] { $count } colores
            }
       *[buildings]
            { $count ->
                [0]
                    { $kind ->
                        [shop] ninguna
                        [house] ninguna
                        [office] ninguna
                        [industry] ninguna
                       *[other] ningún
                    } { one-of-term }
                [one]
                    { WORD("a", $kind) }{ $other ->
                        [none] { "" }
                       *[kind] { " " }o { WORD("a", $other) }
                    }{ WORD("ground", $ground) }
               *[other] { $count } { many-of-term }
            }
    }

## A card's rule. It has the facts of its first term, and the $parts that it asks for.

rule-count = { $points } por cada { one-of-term }
near-part =
    { $count ->
        [0] sin { many-of-term } al lado
       *[other] junto a { part }
    }
rule-neighbours = { $points } por cada { one-of-term } { EACH($parts, "near-part") }
    .meaning = «Junto a» vale con una calle en medio, pero no con el río ni en diagonal.
rule-largest = { $points } por cada { one-of-term } de tu mayor grupo
    .meaning = Los edificios de un grupo van lado con lado. Una calle no los separa; el río, sí.
rule-groups =
    { $count ->
        [one] { $points } por cada grupo separado de { many-of-term }
       *[other] { $points } por cada grupo de { $count } o más { many-of-term }
    }
    .meaning = { rule-largest.meaning }
rule-sets = { $points } por cada lote de { EACH($parts, "part") }
    .meaning = Pueden estar en cualquier sitio, y cada edificio cuenta en un solo lote.
rule-areas =
    { $points } por cada { $area ->
        [row] fila
        [column] columna
        [green-block] manzana verde
        [grey-block] manzana gris
       *[block] manzana
    } con { EACH($parts, "part") }
rule-around =
    { $points } si { $area ->
        [opposite-block] la manzana de enfrente tiene
        [surroundings] las casillas junto a su manzana tienen
        [these-columns] las dos columnas de su manzana tienen
        [this-bank] su orilla tiene
       *[this-block] su manzana tiene
    } { EACH($parts, "part") }
meaning-of-column = Una columna cruza el río.
meaning-of-colours = Un monumento no tiene color.

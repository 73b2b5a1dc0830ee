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
ground-edge = {" "}en el borde
ground-corner = {" "}en una esquina
ground-centre = {" "}en el centro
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
                [one] { a-term }
               *[other] { $count } { many-of-term }
            }
    }

## A card's rule

near-part =
    { $count ->
        [0] sin { many-of-term } al lado
       *[other] junto a { part }
    }
rule-each = { $points } por { SAY($noun, "each") }
rule-rivals = { rule-each } en las ciudades rivales
rule-once = { $points }
rule-if = { $rule } si { SAY($condition) }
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
meaning-of-edge = El borde es el anillo exterior de 20 casillas, y el centro, las otras 12.
meaning-of-more = Un empate no es ni más ni menos.

noun-pattern = { SAY($head) } { SAY($tail) }
    .each = { SAY($head, "each") } { SAY($tail) }
    .many = { SAY($head, "many") } { SAY($tail) }
    .a = { SAY($head, "a") } { SAY($tail) }
noun-term = { $count ->
        [one] { $count } { one-of-term }
       *[other] { $count } { many-of-term }
    }
    .each = cada { one-of-term }
    .many = { many-of-term }
    .a = { a-term }
a-term = { WORD("a", $kind) }{ $other ->
        [none] { "" }
       *[kind] { " " }o { WORD("a", $other) }
    }{ WORD("ground", $ground) }
noun-row = { $count ->
        [one] { $count } fila
       *[other] { $count } filas
    }
    .each = cada fila
    .many = filas
noun-column = { $count ->
        [one] { $count } columna
       *[other] { $count } columnas
    }
    .each = cada columna
    .many = columnas
noun-block = { $count ->
        [one] { $count } manzana
       *[other] { $count } manzanas
    }
    .each = cada manzana
    .many = manzanas
noun-green-block = { $count ->
        [one] { $count } manzana verde
       *[other] { $count } manzanas verdes
    }
    .each = cada manzana verde
    .many = manzanas verdes
noun-grey-block = { $count ->
        [one] { $count } manzana gris
       *[other] { $count } manzanas grises
    }
    .each = cada manzana gris
    .many = manzanas grises
noun-group = { $count ->
        [one] { $count } grupo
       *[other] { $count } grupos
    }
    .each = cada grupo
    .many = grupos
noun-separate-group = { $count ->
        [one] { $count } grupo separado
       *[other] { $count } grupos separados
    }
    .each = cada grupo separado
    .many = grupos separados
noun-set = { $count ->
        [one] { $count } lote
       *[other] { $count } lotes
    }
    .each = cada lote
    .many = lotes
tail-neighbours = { EACH($parts, "near-part") }
    .meaning = «Junto a» vale con una calle en medio, pero no con el río ni en diagonal.
tail-distance = { EACH($parts, "far-part") } a { $reach ->
        [one] { $reach } paso
       *[other] { $reach } pasos o menos
    }
    .meaning = Un paso sigue una fila o una columna, y puede cruzar el río.
tail-largest = del mayor grupo
    .meaning = Los edificios de un grupo van lado con lado. Una calle no los separa; el río, sí.
tail-groups = { $count ->
        [one] de { many-of-term }
       *[other] de { $count } o más { many-of-term }
    }
    .meaning = { tail-largest.meaning }
tail-sets = de { EACH($parts, "part") }
    .meaning = Pueden estar en cualquier sitio, y cada edificio cuenta en un solo lote.
tail-areas = con { EACH($parts, "part") }
far-part = { $count ->
        [0] sin { many-of-term }
       *[other] con { part }
    }

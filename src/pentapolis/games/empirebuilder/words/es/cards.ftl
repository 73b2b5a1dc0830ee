## Underlings. An option has $steps, and a step has a $cost and the facts of its $effect.

underling =
    Arriba: { CAPITAL(JOIN(EACH($options, "run"), "; o ")) }. Abajo: { coins }.{ COUNT($steps) ->
        [0] { "" }
       *[other] { " " }Al contratarlo: { run }.
    }
underling-price = Precio: { coins }.
run = { JOIN(EACH($steps, "step"), " y luego ") }
    .sentence = { CAPITAL(run) }.
step =
    { COUNT($cost) ->
        [0] { effect }
       *[other] pagar { JOIN(EACH($cost, "cube-count"), " + ") } para { effect }
    }
    .label = { CAPITAL(step) }
effect =
    { $effect ->
        [said] { SAY($said) }
        [nothing] nada
        [gain-any] ganar { any-cubes } a elegir
        [gain-points]
            ganar { $count ->
                [one] { $count } punto
               *[other] { $count } puntos
            }
        [draw]
            robar { $count ->
                [one] { $count } misión
               *[other] { $count } misiones
            }
        [move]
            { $count ->
                [one] mover una aldea
               *[other] mover hasta { $count } aldeas
            }
        [upgrade] mejorar una aldea{ on-terrain }
        [build]
            { $city ->
                [yes] construir una ciudad
               *[no] construir una aldea
            }{ $anywhere ->
                [yes] { " " }en cualquier lugar
               *[no] { "" }
            }{ on-terrain }
       *[gain] ganar { cubes }
    }
    .label = { CAPITAL(effect) }
on-terrain =
    { COUNT($on) ->
        [0] { "" }
       *[other] { " " }en { OR(WORD("terrain", $on)) }
    }{ COUNT($beside) ->
        [0] { "" }
       *[other] { " " }junto a { OR(EACH($beside, "some-terrain")) }
    }

## The words among an underling's icons. There is room for very few letters.

sign-hired = llega:
sign-move = mover { $count }
sign-far = lejos
sign-by = junto

## Missions. A part is $copies groupings of one $shape, of $size buildings, with some $clauses.

mission =
    { COUNT($parts) ->
        [3] { CAPITAL(JOIN(EACH($parts, "part"), "; ")) }: todo separado.
       *[other] { CAPITAL(JOIN(EACH($parts, "part"), " y, por separado, ")) }.
    }
part =
    { COUNT($clauses) ->
        [0] { sized-shape }
       *[other]
            { $size ->
                [1] { sized-shape } { JOIN(EACH($clauses, "need"), " ") }
               *[other]
                    { $copies ->
                        [1] { sized-shape } { JOIN(EACH($clauses, "clause"), ", ") }
                       *[other]
                            { GENDER("shapes", $shape) ->
                                [f] { sized-shape }, { JOIN(EACH($clauses, "clause", case: "f"), ", ") }
                               *[m] { sized-shape }, { JOIN(EACH($clauses, "clause"), ", ") }
                            }
                    }
            }
    }
sized-shape =
    { $extent ->
        [most] { copies-of-shape } de hasta { $size }
        [exact] { copies-of-shape } de { $size }
       *[implied] { copies-of-shape }
    }
copies-of-shape =
    { $copies ->
        [2] dos { WORD("shapes", $shape) } { separated }
        [3] tres { WORD("shapes", $shape) } { separated }
       *[1] { WORD("shape", $shape) }
    }
separated =
    { GENDER("shapes", $shape) ->
        [f] separadas
       *[m] separados
    }
clause =
    { $clause ->
        [value] { each }con valor { $count }+
        [linking] { each }que conecte { $count } ciudadelas
        [all] íntegramente { need }
        [including] { each }que incluya { EACH($members, "members") }
       *[with] { each }con { EACH($members, "members") }
    }
each =
    { $each ->
        [yes]
            { $case ->
                [f] cada una
               *[m] cada uno
            }{ " " }
       *[no] { "" }
    }
members =
    { $need ->
        [city]
            { $count ->
                [one] una ciudad
               *[other] { few } ciudades
            }
       *[other]
            { $count ->
                [one] un edificio
               *[other] { few } edificios
            } { need }
    }
few =
    { $count ->
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
       *[other] { $count }
    }
need =
    { $need ->
        [beside] junto a { OR(EACH($terrains, "some-terrain")) }
        [city] que sea una ciudad
        [rival] junto a un rival
        [rival-city] junto a una ciudad rival
       *[on] en { OR(WORD("terrain", $terrains)) }
    }
shape-building = un edificio
shapes-building = edificios
shape-city = una ciudad
shapes-city = ciudades
    .gender = f
shape-pair = una pareja
    .meaning = Una pareja son dos edificios vecinos.
shapes-pair = parejas
    .gender = f
shape-grouping = un grupo
    .meaning = Un grupo está conectado por sus propios edificios.
shapes-grouping = grupos
shape-line = una línea
    .title = Línea
    .meaning = Una línea es recta y sin huecos.
shapes-line = líneas
    .gender = f
shape-triangle = un triángulo
    .title = Triángulo
    .meaning = Un triángulo son tres edificios que se tocan entre sí.
shapes-triangle = triángulos
shape-bend = un codo
    .title = Codo
    .meaning = Un codo son tres edificios en ángulo abierto, cuyos extremos no se tocan.
shapes-bend = codos
shape-diamond = un rombo
    .title = Rombo
    .meaning = Un rombo son dos triángulos que comparten un lado.
shapes-diamond = rombos
shape-arc = un arco
    .title = Arco
    .meaning = Un arco son cuatro edificios seguidos alrededor de una casilla.
shapes-arc = arcos
shape-star = una estrella
    .title = Estrella
    .meaning = Una estrella es un edificio con tres vecinos que no se tocan entre sí.
shapes-star = estrellas
    .gender = f
meaning-of-value = Una aldea vale 1, y una ciudad, 2.
meaning-of-separated = «Separados» significa que ninguna cadena de edificios tuyos los une.
geometry-bonus = Cada conjunto da { points } y { any-cubes } más.
deck-0 = Geografía (pública)
deck-1 = Política (pública)
deck-2 = Geografía conectada
deck-3 = Geografía separada
deck-4 = Geometría conectada
deck-5 = Geometría separada
deck-6 = Política

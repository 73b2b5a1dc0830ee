token-food = comida
token-water = agua
token-material = material
token-technology = tecnología
token-structure = estructura
token-survivor = superviviente
token-threat = amenaza
token-blank = en blanco
the-food = la comida
the-water = el agua
the-material = el material
the-technology = la tecnología
the-structure = la estructura
the-survivor = el superviviente
the-threat = la amenaza
title-food = Comida
title-water = Agua
title-material = Material
title-technology = Tecnología
title-structure = Estructura
title-survivor = Superviviente
title-threat = Amenaza
title-victory = Victoria
title-resources = Recursos
title-structures = Estructuras
title-survivors = Supervivientes
one-food = 1 comida
one-water = 1 agua
one-material = 1 material
one-technology = 1 tecnología
one-structure = 1 estructura
one-survivor = 1 superviviente
one-threat = 1 amenaza
one-resource = 1 recurso a elegir
one-blank = nada
tokens =
    { $count ->
        [one] { WORD("one", $item) }
       *[other]
            { $item ->
                [food] { $count } comidas
                [water] { $count } aguas
                [material] { $count } materiales
                [technology] { $count } tecnologías
                [structure] { $count } estructuras
                [survivor] { $count } supervivientes
                [threat] { $count } amenazas
                [resource] { $count } recursos a elegir
                [good] { $count } bienes a elegir
               *[custom] { $count } { $item }
            }
    }
goods =
    { COUNT($goods) ->
        [0] nada
       *[other] { EACH($goods, "tokens") }
    }
victory-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } de victoria
seat =
    { $you ->
        [yes] tú
       *[no] { $who }
    }
phase-set-up = preparación
phase-movement = movimiento
    .title = Movimiento
phase-roll = tirada
    .title = Tirada
phase-power = poder
    .title = Poder
phase-threat = amenaza
    .title = Amenaza
phase-barter = trueque
    .title = Trueque
phase-rebuild = reconstrucción
    .title = Reconstruir
phase-resolution = resolución
    .title = Resolución

## On the board

board = La ciudad
board-dice = Dados
board-supply = Reserva
board-round = Ronda { $round }
board-any-round = Una ronda
zone-with = { $zone }: { goods }
in-supply = Fichas ({ WORD("title", $token) }) en la reserva: { $count }
die = Dado { $die }
die-shows = Dado { $die }: { WORD("one", $token) } para { NAME($zone, form: "the") }
leader-at = { $who } en { NAME($zone, form: "the") }
turn-token = La ficha de turno

## Beside it

first = Inicial
tray-plans = Planes
recipes = Recetas
exchanges = Canjes
make = Producir
tray-reroll = Repetir
tray-threat =
    { $count ->
        [one] { $count } amenaza
       *[other] { $count } amenazas
    } que repeler
    .title = Amenaza
tray-offer =
    { $counter ->
        [yes] Contraoferta
       *[no] Oferta
    }
terms = El trato propuesto
tray-pledges = Pactos
broke-pledge =
    { $you ->
        [yes] { $rival } rompió un pacto contigo
       *[no] { $rival } rompió un pacto con { $who }
    }

## In figures and in the box

subtitle = El alba de la civilización
stage-move = Mover
stage-roll = Tirar
stage-power = Poder, amenazas
stage-barter = Trueque
stage-rebuild = Reconstruir
stage-score = Puntuar

## In the terminal

terminal-round = Ronda { $round }, { WORD("phase", $phase) }. Ficha de turno: { $who }
terminal-leader =
    { $who } con { $count ->
        [one] { $count } superviviente
       *[other] { $count } supervivientes
    }{ COUNT($allies) ->
        [0] { "" }
       *[other] , en alianza con { $allies }
    }
terminal-supply = Reserva: { goods }
terminal-offer = Oferta
terminal-draft = Borrador
terminal-leg = { WORD("terminal", $kind) }: { $who } da { goods } a { $rival }
terminal-pledge = { WORD("terminal", $kind) }: una alianza con { $allies }

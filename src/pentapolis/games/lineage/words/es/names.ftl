age-past = El Pasado
age-present = El Presente
age-future = El Futuro
pile = { EACH($pile, "pile-kind") }
pile-kind = { $count } de { NAME($item) }
tokens =
    { $tokens ->
        [one] { $tokens } ficha
       *[other] { $tokens } fichas
    }
moves =
    { $moves ->
        [one] { $moves } movimiento
       *[other] { $moves } movimientos
    }
steps =
    { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }
cells =
    { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    }
rounds =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
expansions =
    { $count ->
        [one] { $count } ampliación
       *[other] { $count } ampliaciones
    }
builds-left =
    { $count ->
        [one] { $count } obra
       *[other] { $count } obras
    }
resource = { CAPITAL($card) }

## The board, as a screen reader names it

home =
    { $age ->
        [past] Aldea de { $who }
        [present] Poblado de { $who }
       *[future] Ciudad de { $who }
    }
square = Parcela { $place }
square-with = Parcela { $place }, { $card }
cell-home = { $place }, { home }
cell-token = { $place }, { $card }
cell-ruin = { $place }, una ruina
cell-expansion = { $place }, ampliación de { $who } con { pile }
cell-guarded-expansion = { $place }, ampliación protegida de { $who } con { pile }
cell-time-stack = { $place }, pila temporal de { $who }
token-on = { $card } en { $place }
walker-on = Caminante de { $who } en { $place }
drone-on = Dron { $drone } de { $who } en { $place }

## The dice. A .title is what a screen reader says.

dice = Dados
no-roll-die = Sin tirada
no-attack-die = Sin ataque
die-moves = { $count } mov.
    .title =
        Ha salido un { $pips }: { $count ->
            [one] { $count } movimiento
           *[other] { $count } movimientos
        } por usar
die-builds = { builds-left }
    .title = Ha salido un { $pips }: { die-builds } por hacer
die-cells =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
    .title = Ha salido un { $pips }: { die-cells } por volar
die-attack =
    { $result ->
        [razed] { $place } arrasada
        [hit] { $place } dañada
       *[missed] { $place } ilesa
    }
    .title = Tirada de ataque { $pips }: { die-attack }

## Panels and standings

panel-resources = Recursos
panel-cities = Ciudades
panel-building = Construir
panel-stacks = Pilas
panel-loot = Botín
panel-additions = Añadir
extraction = Coste de extracción
past-map = El Pasado, tal como lo han dejado los viajes
next-drone = Dron: faltan { $count }
    .title = Un dron dentro de { builds-left }
no-next-drone = Completos
    .title = No quedan drones por ganar
trips-left =
    { $count ->
        [one] { $count } viaje
       *[other] { $count } viajes
    }
    .title = Viajes restantes
drones = drones
in-expansions = { resource } en ampliaciones
tag-owes = Debe { $moves }
tag-recharging = Recargando
tag-guarding = Protegiendo
progress-past = Era 1 de 3
progress-present =
    { $tokens ->
        [one] Queda
       *[other] Quedan
    } { tokens }{ $late ->
        [yes] , ronda { $round } de { $rounds }
       *[no] { "" }
    }
progress-future =
    { $late ->
        [yes] Ampliaciones: { $first } a { $second }, ronda { $round } de { $rounds }
       *[no] Ampliaciones: { $first } a { $second }
    }
progress-over = Fin de la partida

## The terminal

legend-past = Una parcela se nombra columna-fila, como 3-2.
legend-present = RR poblado  r caminante
legend-future = RR ciudad  R3 ampliación y sus fichas  + protegida  Rt pila temporal  x ruina  r dron  , territorio
terminal-village = { $letter } aldea
terminal-family =
    { COUNT($places) ->
        [0] { $letter } es { $who }
       *[other] { $letter } es { $who }, con drones en { JOIN($places, " ") }
    }
terminal-drone = El dron que vuela está en { $place }
terminal-loot = La ampliación contiene { pile }

## Figures

figure-safe = A salvo
figure-falling = Estas dos caen con el eslabón
figure-guarded = Protegida
figure-exposed = Expuesta

## Standings

action-tokens = Fichas de acción
boats = Barcos
first-player = Jugador inicial
    .short = Inicial
source-goals = Objetivos
source-landmarks = Monumentos
source-services = Servicios
source-head-start = Ventaja inicial
progress = Ronda { $round } de { $rounds }
progress-with-builds =
    { progress }, { $builds ->
        [one] falta
       *[other] faltan
    } { $builds ->
        [one] { $builds } obra
       *[other] { $builds } obras
    }

## The boards

your-city = Tu ciudad
plans-heading = Planos: fila { $row } de { $rows }
plans-stack = { WORD("title", $item) }: { $count } en la fila abierta
backup-heading = Planes B
backup-stack = { WORD("title", $item) }: { $count } en los planes B
next-rows = Las próximas filas de planos
    .short = Después
    .none = Puntuar
residents = Petición vecinal
    .short = Vecinos
then-act = Y actuar
    .short = Y actuar
no-services = Aún sin servicios
built-space = { $space }: { WORD("kind", $building) }
empty-space =
    { $space }: casilla vacía { $ground ->
        [green-river] verde, junto al río
        [green-mountain] verde, junto a las montañas
        [grey-river] gris, junto al río
       *[grey-mountain] gris, junto a las montañas
    }
building-on = { WORD("title", $building) } en { $space }
ring-of = Salvavidas de la manzana { $block }
boat-of =
    { $spent ->
        [yes] Barco gastado de la manzana { $block }
       *[no] Barco de la manzana { $block }
    }
is-met =
    { $met ->
        [yes] { $name }: se cumple
       *[no] { $name }: no se cumple
    }

## The panels

panel-goals = Objetivos
panel-cards =
    { $you ->
        [yes] Tuyas
       *[no] Cartas
    }
panel-offers = Oferta
panel-scores = Puntos
goal-was-scored = Ronda { $round }: puntuado
goal-pays-now = Esta ronda: { points }
goal-pays = Ronda { $round }: { points }
on-its-way = En camino
service-pays = { points } por ronda
is-used = { $used ->
        [yes] Usado
       *[no] Listo
    }
no-cards = Aquí llegan los requisitos y los servicios, que puntúan en cada ronda.
extra-would-pay = Extra: { points }
service-would-pay =
    { $you ->
        [yes] Para ti: { points }
       *[no] Asiento 1: { points }
    }
services-on-offer = Servicios, a { price }
    .none = No hay servicios en la oferta.
requirements-on-offer = Para monumentos
    .none = No hay requisitos en la oferta.
name-and-points = { $name } { $points }
score-line =
    { $you ->
        [yes] Ganaste
       *[no] { $who } ganó
    } { $points } en la ronda { $round }: { JOIN(EACH($cards, "name-and-points"), ", ") }.

## Figures

figure-goals = para todos, en una sola ronda
    .title = Objetivos
figure-requirements = vienen con los monumentos
    .title = Requisitos
figure-services = se compran con barcos
    .title = Servicios
figure-build = un edificio de la fila abierta
    .title = 1. Construye
figure-act = si quieres, una ficha por acción
    .title = 2. Actúa
figure-buy = un servicio, si tienes los barcos
    .title = 3. Compra
figure-overhaul = Intercambia dos edificios.
    .title = Reforma
figure-backup = Cambia uno por un plan B.
    .title = Plan B
figure-relocate = Mueve uno a una casilla vacía.
    .title = Traslado
figure-demand = Mira más servicios.
    .title = { residents }

## The terminal. The letters are the same in every language.

text-key = S tienda, H casa, O oficina, C edificio público, I fábrica, L monumento; vacía: , verde  . gris
text-goal = Objetivo, ronda { $round }: { $card } ({ $rule })
text-service-on-offer = Servicio en la oferta: { $card } ({ $rule })
text-requirement-on-offer = Requisito en la oferta: { $card } ({ $rule })
text-open-row = Fila { $row } (abierta): { plans }
text-seat =
    { $who }: { points }, { $tokens ->
        [one] { $tokens } ficha
       *[other] { $tokens } fichas
    }, { $boats ->
        [one] { $boats } barco
       *[other] { $boats } barcos
    }
text-requirement = { $block }: { text-service }
text-service = { $card } ({ $rule }), ahora { $points }
text-ability = { $card } ({ $rule })

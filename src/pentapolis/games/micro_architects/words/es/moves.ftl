## Prompts

prompt-chance = Se prepara la mesa.
prompt-take = Toma un edificio de los planos.
    .others = { $who } debe tomar un edificio de los planos.
prompt-place = Coloca { WORD("the", $building) }.
    .others = { $who } debe colocar { WORD("the", $building) }.
prompt-relocate = Elige a qué casilla vacía moverlo.
    .others = { $who } elige a qué casilla vacía moverlo.
prompt-overhaul = Elige con qué edificio intercambiarlo.
    .others = { $who } elige con qué edificio intercambiarlo.
prompt-backup = Elige a qué edificio sustituye.
    .others = { $who } elige a qué edificio sustituye.
prompt-take-requirement = Elige un requisito para el monumento.
    .others = { $who } elige un requisito para el monumento.
prompt-move-requirement = Elige qué requisito se va con el monumento.
    .others = { $who } elige qué requisito se va con el monumento.
prompt-return-requirement = Elige qué requisito devuelves.
    .others = { $who } elige qué requisito devuelve.
prompt-act = Toca un edificio para moverlo o cambiarlo, o termina el turno.
    .others = { $who } puede hacer una acción o terminar el turno.
prompt-end = Puedes terminar el turno.
    .others = { $who } puede usar un servicio o terminar el turno.
may-use = O usar un servicio.
prompt-buy = Compra un servicio o termina el turno.
    .others = { $who } puede comprar un servicio o terminar el turno.
prompt-act-or-buy = Toca un edificio para moverlo o cambiarlo, compra un servicio o termina el turno.
    .others = { $who } puede hacer una acción, comprar un servicio o terminar el turno.
prompt-demand = Puedes comprar uno de los servicios a la vista.
    .others = { $who } puede comprar uno de los servicios a la vista.
prompt-must-buy = Compra uno de los servicios a la vista.
    .others = { $who } debe comprar uno de los servicios a la vista.
after-plan = Elige una casilla para { WORD("the", $building) }.
after-backup = Elige qué edificio cambias por { WORD("the", $building) }.
after-building = Toca otro edificio para intercambiarlos, o una casilla vacía.
space-after-token = Elige una casilla. Tu turno seguirá.
requirement-after-token = Elige un requisito. Tu turno seguirá.
unmarked =
    { $alike ->
        [yes] Las demás: { $change }.
       *[no] Las demás: { $change } como mucho.
    }

## Buttons. `.then-act` is the same move, for a player who wants to spend a token afterwards.
## `.next` ends the preview of a move after which one of the $cards must be chosen.

end-turn = Terminar turno
    .warning = Es tu último turno antes de puntuar, y «{ $card }» daría { points }.
buy-none = No comprar
demand = Pedir servicios
    .preview = Gasta una ficha para ver { $count } más. Después puedes comprar uno cualquiera.
    .free = Mira { $count } más sin gastar ficha. Luego puedes comprar uno.
move-place = Construir
    .then-act = Construir y actuar
move-relocate = Trasladar
move-overhaul = Reformar
move-backup = Usar el plan B
take-requirement = Tomarlo
    .then-act = Tomarlo y actuar
    .next = Luego elige su requisito: { OR($cards) }.
move-requirement = Moverlo
    .next = Luego elige qué requisito lo acompaña: { OR($cards) }.
return-requirement = Devolverlo
    .next = Luego elige qué requisito pierdes: { OR($cards) }.
buy = Comprar: { $card }
    .preview = { $rule }: de momento, { $points } por ronda. Cuesta { price }.
    .ability = { $rule }. Cuesta { price }.
use = Usar: { $card }

## Previews

costs-a-token = Cuesta una ficha.
is-free = Gratis gracias a un servicio.
points-for-card =
    { $round ->
        [0] { $points } por { $card }
       *[other] { $points } por { $card } (ronda { $round })
    }
a-requirement =
    { $points ->
        [0] { $card }, sin cumplir
       *[other] { $card }, que vale { $points }
    }
no-card-changes = De momento no cambian los puntos de ninguna carta.
would-bring = Trae «{ $card }»: { $rule }.
would-return = { $rule }. Vuelve a la oferta.
would-be-met = Ya se cumple.
lacks-buildings = Aún necesita { EACH($parts, "part") }.
lacks-colours =
    Necesita { $count ->
        [one] { $count } color
       *[other] { $count } colores
    } más.
has-forbidden = No se cumple por tener { EACH($parts, "part") }.

## Refusals

build-before-acting = Primero construye: las acciones van después
build-before-buying = Primero construye: se compra al final del turno
one-building-a-turn = Solo un edificio por turno
needs-boats = Necesitas { price }: tienes { $boats }
needs-token = No te quedan fichas de acción
cannot-use = { $used ->
        [yes] Ya lo has usado en esta ronda
       *[no] No puedes pagarlo, o ahora no haría nada
    }
no-service-left = No quedan servicios
changes-nothing = Son iguales, así que el cambio no haría nada
nothing-to-swap = Tu ciudad no tiene otra cosa por la que cambiarlo

## The end

verdict = Se ha puntuado la última ronda.
verdict-tokens = { $winners } empata a puntos, pero conserva más fichas.
verdict-boats = { $winners } empata a puntos y fichas, pero conserva más barcos.
verdict-shared = { $winners } empatan a puntos, fichas y barcos, y comparten la victoria.

prompt-chance = { $who } tira el dado.

## The Past

prompt-village = { $rules ->
        [1] Funda tu aldea. El número indica cuánto territorio da.
       *[other] Funda tu aldea. El número indica los recursos que tiene al lado.
    }
    .others = { $who } elige dónde fundar su aldea.
settle = Fundar aquí
    .preview =
        { cells } donde construir en el Futuro{ $shared ->
            [0] { "" }
           *[other] , { $shared } en común
        }, y { resources } al lado.{ $inland ->
            [yes] { "" }
           *[no] { " " }Cuidado: en el borde una ciudad tiene poco sitio y suele perder.
        }
resources =
    { $resources ->
        [one] { $resources } recurso
       *[other] { $resources } recursos
    }
no-village-near = Es adyacente a la aldea de { $rival }.
no-crowding = A { $rival } solo le quedaría el borde.
no-resource-near = Una aldea debe ser adyacente a un recurso.

## The Present

prompt-start = Elige de qué casilla de tu poblado sale tu caminante.
    .others = { $who } elige de dónde sale.
start = Empezar aquí
prompt-walk = Tienes { moves }. Párate en una ficha para extraerla.
    .others = { $who } camina y extrae.
prompt-wait = { $rival } extrae la última ficha, así que párate.
collect = Recoger { tokens }
extract-at = Extraer en { $place }
stop-walking = Parar aquí
    .warning =
        { $moves ->
            [one] Pierdes tu último movimiento.
           *[other] Pierdes tus { $moves } movimientos.
        }
walk = Ir a { $place }
    .cost = { steps }.
    .left = Aún tendrás { moves }.
    .last = Con eso termina el Presente.
    .owed = Quedas a deber { $moves }, a pagar con tus próximas tiradas. Hasta entonces no tendrás la ficha.
extract = Extraer { $card }
    .cost =
        { $moves ->
            [0] { steps }, y extraer es gratis.
           *[other] { steps }, y { moves } para extraer.
        }
no-settlement = No puedes entrar en el poblado de { $rival }.
no-walker = Ahí está { $rival }.
no-way = { $rival } corta el paso.
no-moves = Está a { steps }, y tienes { moves }.

## Building

prompt-build = Construye hasta { expansions } en tu territorio.
    .others = { $who } construye.
build-for-me = Construir { $count } por mí
build-and-fly = Luego cada dron ataca o se acerca
    .title = Construir { $count } y volar por mí
stop-building = Dejar de construir
    .warning = Renuncias a { builds-left } en este turno.
build = Construir
    .preview =
        { $safe ->
            [yes] Junto a tu ciudad, no puede quedar aislada.
           *[no] Cae si se corta su cadena hasta tu ciudad.
        }
    .drone = Un dron
other-tokens = En lugar de { pile }
    .title = Elegir otras fichas
    .step = Elige la casilla donde construir.
no-link = No toca tu ciudad ni tus ampliaciones.
no-ruin = En una ruina no se puede construir nunca.
no-time-stack = Ahí hay una pila temporal.
no-drone = Ahí hay un dron de { $rival }.
prompt-stack = Elige las fichas de tu ampliación en { $place }.
    .others = { $who } construye.
stack-for-me = Elegir por mí
stack = Construir: { pile }
prompt-launch = Has ganado un dron. Lánzalo desde una casilla de tu ciudad.
    .others = { $who } lanza un dron.
launch-at = Lanzar en { $place }
launch = Lanzar

## Drones

prompt-fly =
    Dron { $drone } de { $drones }, en { $place }: vuela hasta { cells }.{ $recharges ->
        [yes] { " " }Se recarga y no protege.
       *[no] { "" }
    }
    .others = { $who } pilota un dron.
prompt-fly-further = Dron { $drone } de { $drones }, en { $place }: vuela a la casilla más cercana donde pueda recargarse.
fly-the-rest =
    { $left ->
        [1] Pilotar por mí
       *[other]
            { $flown ->
                [0] Pilotar los { $left } por mí
               *[other] Pilotar el resto
            }
    }
fly-to = Volar a { $place }
stay = Quedarse
fly = Volar aquí
    .guards = Protege { expansions }, así que todos tus drones deberán recargarse el próximo turno.
    .guarded = Esta ampliación está protegida, así que no hay ataque.
    .idle = Desde aquí no ataca ni protege.
attack-at = Atacar { $place }
attack-again = Atacar otra vez
attack = Atacar: { $percent }% de acierto
land = Aterrizar y ganar
    .badge = Ganas
    .preview = Si aterrizas aquí, ganas la partida.
no-landing = { $rival } aún tiene { expansions }.
no-range = Está a { cells }, y este dron puede volar { $range }.
no-guarding = El turno pasado protegiste, así que tus drones deben acabar lejos de tus ampliaciones.
odds =
    { $steals ->
        [0] Con { odds.razing } te llevas todas las fichas.
       *[other]
            { $razes ->
                [0] Con { odds.stealing } te llevas una ficha.
               *[other] Con { odds.stealing } te llevas una ficha, y con { odds.razing }, todas.
            }
    }
    .stealing =
        { $steals ->
            [1] un { $steal }
            [2] un { $steal } o un { $steal_to }
           *[other] una tirada de { $steal } a { $steal_to }
        }
    .razing =
        { $razes ->
            [1] un { $raze }
            [2] un { $raze } o un { $most }
           *[other] una tirada de { $raze } a { $most }
        }
odds-last = Con un { $steal } o más te llevas su última ficha.
brings-down = Si cae, arrastra a { $count } más.
prompt-take = ¡Impacto! Elige qué ficha te llevas de { $place }.
    .others = { $who } elige qué ficha se lleva.
take = Tomar { $card }
    .then-fly = Tomar y pilotar el resto
    .held = Tienes { $tokens }

## Time travel

prompt-time-stack =
    { $stack ->
        [1] Coloca { time-stacks } para viajar, o termina tu turno.
       *[other] Coloca la pila temporal { $stack } de { $count }, junto a otra ya colocada.
    }
    .others = { $who } puede viajar en el tiempo.
time-stacks =
    { $count ->
        [one] { $count } pila temporal
       *[other] { $count } pilas temporales
    }
travel = Viajar en el tiempo
end-turn = Terminar turno
time-stack = { resource }
    .preview = Aparta { tokens } de { $card } hasta tu próximo turno.
no-touching = Las pilas temporales deben tocarse.
no-room = Aquí no caben { $count } pilas juntas.
prompt-change-past = Estás en el Pasado. Toca un recurso para quitarlo, o añade uno.
    .others = { $who } cambia el Pasado.
remove = Quitar { $card }
    .preview =
        { $tokens ->
            [0] { $rival } no tiene { $card } que perder.
           *[other] { $rival } pierde { tokens } de { $card }.
        }
add = Añadir { $card }
    .held = Tienes: { $before } → { $after }
    .barred = Ahora no
no-second-change = Ya has cambiado este recurso, y solo se puede una vez.
no-empty-square = En el Pasado no queda ninguna parcela vacía.

## Dangers. $places are the links, and $count expansions would fall, the links included.

danger-open-city =
    { $you ->
        [yes] No tienes ampliaciones: un dron que aterrice en tu ciudad gana.
       *[no] { $who } no tiene ampliaciones: un dron que aterrice en su ciudad gana.
    }
danger-last =
    { $you ->
        [yes] Sin { $places }, se puede aterrizar en tu ciudad.
       *[no] Sin { $places }, se puede aterrizar en la ciudad de { $who }.
    }
danger-links =
    { $all ->
        [yes]
            { $you ->
                [yes] Sin { $places }, caen tus { $count } ampliaciones.
               *[no] Sin { $places }, caen las { $count } ampliaciones de { $who }.
            }
       *[no]
            { $you ->
                [yes] Sin { $places }, pierdes { expansions }.
               *[no] Sin { $places }, { $who } pierde { expansions }.
            }
    }

## The end

verdict-landing = Un dron de { $who } ha aterrizado en la ciudad de { $rival }, que ya no tenía ampliaciones.
verdict-most = Nadie ha aterrizado en { rounds } de Futuro, así que gana quien tiene más fichas en ampliaciones.
verdict-stockpile = Nadie ha aterrizado en { rounds } de Futuro. Hay empate en ampliaciones, así que gana { $who } por su almacén, { $more } a { $fewer }.
verdict-shared = Nadie ha aterrizado en { rounds } de Futuro. Hay empate en ampliaciones y almacenes, así que la victoria se comparte.

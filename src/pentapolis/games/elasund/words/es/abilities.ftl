noun-gold = { $count } de oro
    .each = cada oro
    .many = oro
noun-influence = { $count ->
        [one] { $count } influencia
       *[other] { $count } influencias
    }
    .each = cada carta de influencia
    .many = influencia
noun-trade = { $count } de comercio
    .each = cada punto de comercio
    .many = comercio
noun-cube = { $count ->
        [one] { $count } cubo
       *[other] { $count } cubos
    }
    .each = cada cubo
    .many = cubos
noun-building = { $count ->
        [one] { $count } edificio
       *[other] { $count } edificios
    }
    .each = cada edificio
    .many = edificios
noun-named = { $count ->
        [one] { $count } edificio «{ $card }»
       *[other] { $count } edificios «{ $card }»
    }
    .each = cada edificio «{ $card }»
    .many = edificios «{ $card }»
noun-wall = { $count ->
        [one] { $count } muro
       *[other] { $count } muros
    }
    .each = cada muro
    .many = muros
noun-tower = { $count ->
        [one] { $count } torre
       *[other] { $count } torres
    }
    .each = cada torre
    .many = torres
noun-church = { $count ->
        [one] { $count } pieza de iglesia
       *[other] { $count } piezas de iglesia
    }
    .each = cada pieza de iglesia
    .many = piezas de iglesia
noun-permit = { $count ->
        [one] { $count } permiso colocado
       *[other] { $count } permisos colocados
    }
    .each = cada permiso colocado
    .many = permisos colocados
noun-windmill = { $count ->
        [one] { $count } molino
       *[other] { $count } molinos
    }
    .each = cada molino
    .many = molinos
noun-neighbour = { $count ->
        [one] { $count } edificio contiguo
       *[other] { $count } edificios contiguos
    }
    .each = cada edificio contiguo
    .many = edificios contiguos
noun-own-neighbour = { $count ->
        [one] { $count } edificio propio contiguo
       *[other] { $count } edificios propios contiguos
    }
    .each = cada edificio propio contiguo
    .many = edificios propios contiguos
noun-rival-neighbour = { $count ->
        [one] { $count } edificio rival contiguo
       *[other] { $count } edificios rivales contiguos
    }
    .each = cada edificio rival contiguo
    .many = edificios rivales contiguos

moment-build = { $whose ->
        [you] cuando construyas { what-is-built }
        [rival] cuando un rival construya { what-is-built }
       *[everyone] cuando alguien construya { what-is-built }
    }
what-is-built = { $what ->
        [anything] algo
        [building] un edificio
        [wall] un muro
        [tower] una torre
        [church] una pieza de iglesia
       *[named] un edificio «{ $card }»
    }{ $where ->
        [beside] {" "}junto a este edificio
        [windmill] {" "}sobre un molino
       *[anywhere] {""}
    }
moment-roll = { $whose ->
        [you] cuando saques { what-is-rolled }
        [rival] cuando un rival saque { what-is-rolled }
       *[everyone] cuando alguien saque { what-is-rolled }
    }
what-is-rolled = { $total ->
        [0] dobles
        [7] piratas
       *[other] un { $total }
    }
moment-pull-down = { $whose ->
        [you] cuando derribes un edificio
        [rival] cuando un rival derribe un edificio
       *[everyone] cuando alguien derribe un edificio
    }
moment-lose = { $whose ->
        [you] cuando pierdas un edificio
        [rival] cuando un rival pierda un edificio
       *[everyone] cuando alguien pierda un edificio
    }
moment-permit = { $whose ->
        [you] cuando coloques un permiso
        [rival] cuando un rival coloque un permiso
       *[everyone] cuando alguien coloque un permiso
    }
moment-take-gold = { $whose ->
        [you] cuando tomes oro
        [rival] cuando un rival tome oro
       *[everyone] cuando alguien tome oro
    }
moment-built = al construir este edificio
moment-pulled-down = cuando se derribe este edificio
moment-dock = { $here ->
        [yes] cuando el barco atraque en una de sus filas
       *[no] cuando el barco atraque
    }
moment-raid = { $here ->
        [yes] cuando los piratas asalten una de sus filas
       *[no] cuando asalten los piratas
    }
moment-turn-end = al final de tu turno
if-ship-is-here = el barco está en una de sus filas

effect-shelter = proteger de ellos { cards }
effect-build-again = construir una vez más en este turno
effect-place = colocar un permiso en cualquier casilla vacía
effect-change = mover o subir uno de tus permisos
uses = { $you ->
        [yes] Usas «{ $card }»
       *[no] { $who } usa «{ $card }»
    }
shelters = { $you ->
        [yes] { $card }: proteges { cards } de los piratas
       *[no] { $card }: { $who } protege { cards } de los piratas
    }
may-build-again = { $you ->
        [yes] { $card }: puedes construir una vez más
       *[no] { $card }: { $who } puede construir una vez más
    }
may-place = { $you ->
        [yes] { $card }: puedes colocar un permiso
       *[no] { $card }: { $who } puede colocar un permiso
    }
may-change = { $you ->
        [yes] { $card }: puedes mover o subir un permiso
       *[no] { $card }: { $who } puede mover o subir un permiso
    }

as-special-action = Acción especial: { $sentence }
use = Usar «{ $card }»
cannot-use = Ahora te falta lo que necesita.
decline = Renunciar
prompt-use = Usa un edificio o influencia, o termina tu turno.
prompt-forfeit = Un edificio te cuesta influencia: toca { cards } para descartar.
    .others = { $who } debe descartar { cards }.
source-abilities = Habilidades
lesson-abilities = Un edificio con un rayo trabaja para su dueño mientras siga en pie. Tócalo para leer lo que hace.
    .title = Edificios con habilidades
why-ability = Su habilidad merece la pena.
why-use = La habilidad de este edificio compensa ahora.
why-decline = Nada de lo que ofrece te ayudaría.

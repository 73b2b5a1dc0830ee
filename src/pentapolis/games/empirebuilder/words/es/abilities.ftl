noun-wood = { cube-count }
    .each = cada madera
    .many = maderas
noun-stone = { cube-count }
    .each = cada piedra
    .many = piedras
noun-gold = { cube-count }
    .each = cada oro
    .many = oros
noun-any = { any-cubes } a elegir
noun-cube = { any-cubes }
    .each = cada cubo
    .many = cubos
noun-coin = { $count ->
        [one] { $count } moneda
       *[other] { $count } monedas
    }
    .each = cada moneda
    .many = monedas
noun-underling = { $count ->
        [one] { $count } súbdito
       *[other] { $count } súbditos
    }
    .each = cada súbdito
    .many = súbditos
noun-hand = { $count ->
        [one] { $count } misión en mano
       *[other] { $count } misiones en mano
    }
    .each = cada misión en mano
    .many = misiones en mano
noun-scored = { $count ->
        [one] { $count } misión puntuada
       *[other] { $count } misiones puntuadas
    }
    .each = cada misión puntuada
    .many = misiones puntuadas
noun-settlement = { $count ->
        [one] { $count } aldea
       *[other] { $count } aldeas
    }{ on-terrain }
    .each = cada aldea{ on-terrain }
    .many = aldeas{ on-terrain }
noun-city = { $count ->
        [one] { $count } ciudad
       *[other] { $count } ciudades
    }{ on-terrain }
    .each = cada ciudad{ on-terrain }
    .many = ciudades{ on-terrain }
noun-building = { $count ->
        [one] { $count } edificio
       *[other] { $count } edificios
    }{ on-terrain }
    .each = cada edificio{ on-terrain }
    .many = edificios{ on-terrain }

what-is-built = { $building ->
        [settlement] una aldea
        [city] una ciudad
       *[building] un edificio
    }
moment-build = { $whose ->
       *[you] cuando construyes { what-is-built }{ on-terrain }
        [rival] cuando un rival construye { what-is-built }{ on-terrain }
        [everyone] cuando alguien construye { what-is-built }{ on-terrain }
    }
moment-upgrade = { $whose ->
       *[you] cuando mejoras una aldea{ on-terrain }
        [rival] cuando un rival mejora una aldea{ on-terrain }
        [everyone] cuando alguien mejora una aldea{ on-terrain }
    }
moment-move = { $whose ->
       *[you] cuando mueves una aldea a una casilla{ on-terrain }
        [rival] cuando un rival mueve una aldea a una casilla{ on-terrain }
        [everyone] cuando alguien mueve una aldea a una casilla{ on-terrain }
    }
moment-hire = { $whose ->
       *[you] cuando contratas a un súbdito
        [rival] cuando un rival contrata a un súbdito
        [everyone] cuando alguien contrata a un súbdito
    }
moment-pass = { $whose ->
       *[you] cuando pasas
        [rival] cuando un rival pasa
        [everyone] cuando alguien pasa
    }
moment-score = { $whose ->
       *[you] cuando puntúas una misión
        [rival] cuando un rival puntúa una misión
        [everyone] cuando alguien puntúa una misión
    }

sign-new = nuevo
sign-moving = mueve
sign-you = ti
sign-hire = contrata
sign-pass = pasa
sign-score = puntúa
sign-scored = puntuada
sign-coin = monedas

note-triggers = Un rayo señala un efecto automático. Sus efectos automáticos actúan mientras está en tu consejo, usado o no. «Al final de la partida» cuenta también desde la reserva.
cannot-yet = No se cumple su condición, o no daría nada.
why-transfer = Esta habilidad es la que más te ayuda ahora.

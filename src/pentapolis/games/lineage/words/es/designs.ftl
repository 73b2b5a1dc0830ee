noun-named = { NAME($item) } ×{ $count }
    .each = cada { NAME($item) }
    .many = { NAME($item) }
noun-token = { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }
    .each = cada ficha
    .many = fichas
noun-build = { $count ->
        [one] { $count } construcción
       *[other] { $count } construcciones
    }
noun-range = { $count } de alcance
noun-attack = { $count } de ataque
noun-defence = { $count } de defensa
noun-loot = { $count } de botín
noun-expansion = { $count ->
        [one] { $count } ampliación
       *[other] { $count } ampliaciones
    }
    .each = cada ampliación
    .many = ampliaciones
noun-adjacent-expansion = { $count ->
        [one] { $count } ampliación adyacente
       *[other] { $count } ampliaciones adyacentes
    }
    .each = cada ampliación adyacente
    .many = ampliaciones adyacentes
noun-guarded-expansion = { $count ->
        [one] { $count } ampliación protegida
       *[other] { $count } ampliaciones protegidas
    }
    .each = cada ampliación protegida
    .many = ampliaciones protegidas
noun-damaged-expansion = { $count ->
        [one] { $count } ampliación dañada
       *[other] { $count } ampliaciones dañadas
    }
    .each = cada ampliación dañada
    .many = ampliaciones dañadas
noun-drone = { $count ->
        [one] { $count } dron
       *[other] { $count } drones
    }
    .each = cada dron
    .many = drones
noun-adjacent-drone = { $count ->
        [one] { $count } dron adyacente
       *[other] { $count } drones adyacentes
    }
    .each = cada dron adyacente
    .many = drones adyacentes
noun-ruin = { $count ->
        [one] { $count } ruina
       *[other] { $count } ruinas
    }
    .each = cada ruina
    .many = ruinas
noun-trip = { $count ->
        [one] { $count } viaje
       *[other] { $count } viajes
    }
    .each = cada viaje
    .many = viajes
noun-resource = { $count ->
        [one] { $count } recurso vecino
       *[other] { $count } recursos vecinos
    }
    .each = cada recurso vecino
    .many = recursos vecinos

moment-who = { $whose ->
        [everyone] alguien
       *[rival] tu rival
    }
moment-place = { $named ->
        [yes] {" "}({ $card })
       *[no] {""}
    }{ $beside ->
        [yes] {" "}justo al lado
       *[no] {""}
    }
moment-build = { $whose ->
        [you] cuando construyas
       *[other] cuando { moment-who } construya
    }{ moment-place }
moment-launch = { $whose ->
        [you] cuando lances un dron
       *[other] cuando { moment-who } lance un dron
    }{ moment-place }
moment-fly = { $whose ->
        [you] cuando pilotes un dron
       *[other] cuando { moment-who } pilote un dron
    }{ moment-place }
moment-attack = { $whose ->
        [you] cuando ataques
       *[other] cuando { moment-who } ataque
    }{ moment-place }
moment-hit = { $whose ->
        [you] cuando aciertes
       *[other] cuando { moment-who } acierte
    }{ moment-place }
moment-miss = { $whose ->
        [you] cuando falles
       *[other] cuando { moment-who } falle
    }{ moment-place }
moment-attacked = { $whose ->
        [you] cuando sufras un ataque
       *[other] cuando { moment-who } sufra un ataque
    }{ moment-place }
moment-raided = { $whose ->
        [you] cuando recibas un impacto
       *[other] cuando { moment-who } reciba un impacto
    }{ moment-place }
moment-fall = { $whose ->
        [you] cuando pierdas una ampliación
       *[other] cuando { moment-who } pierda una ampliación
    }{ moment-place }
moment-travel = { $whose ->
        [you] cuando viajes en el tiempo
       *[other] cuando { moment-who } viaje en el tiempo
    }
moment-this-built = al construirse
moment-this-attacked = cuando la ataquen
moment-this-raided = cuando reciba un impacto
moment-this-falls = cuando caiga
moment-this-launched = al lanzarse
moment-this-flies = antes de cada vuelo suyo
moment-this-attacks = cuando ataque
moment-this-hits = cuando acierte
moment-this-misses = cuando falle
moment-turn-end = al final de tu turno

effect-repair = devolver { tokens } a tu ampliación dañada más baja, aquí o al lado
effect-damage = quitar { tokens } a la ampliación rival sin proteger más baja, aquí o al lado
effect-recharge = recargar tus drones al instante

fits = El diseño en { $place }: { $card }
saves = { $card } ahorra { pile }
strikes = { $card } golpea en { $place }
repairs = { $card } devuelve una ficha a { $place }
recharges = { $card } recarga los drones

panel-designs = Diseños
panel-designs-to-launch = Drones
design-expansion = Una ampliación.
design-drone = Un dron.
design-cost = Cuesta { pile }.
design-limit = Puedes tener como máximo { $count } a la vez.
design-step = { $card }: elige ahora su casilla.
no-tokens = Aún necesitas { pile }.
why-design = Este diseño da más que una pieza corriente.
lesson-designs = En lugar de una ampliación o un dron corriente, puedes pagar un diseño: toca su carta y luego una casilla. Actúa solo mientras siga en pie.
    .title = Diseños
lesson-boosts = Las construcciones, el alcance y el ataque se suman a tu próxima tirada de ese tipo. La defensa se resta del próximo ataque contra ti, y el botín se suma a las fichas que se lleve tu próximo ataque.
    .title = Bonificaciones

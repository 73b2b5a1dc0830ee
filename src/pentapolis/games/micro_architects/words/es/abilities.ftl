by-choice = Una vez por ronda, si quieres: { SAY($ability) }.

noun-token = { $count ->
        [one] { $count } ficha de acción
       *[other] { $count } fichas de acción
    }
    .each = cada ficha de acción
    .many = fichas de acción
noun-boat = { $count ->
        [one] { $count } barco
       *[other] { $count } barcos
    }
    .each = cada barco
    .many = barcos
noun-service = { $count ->
        [one] { $count } servicio
       *[other] { $count } servicios
    }
    .each = cada servicio
    .many = servicios

when-whose = { $whose ->
       *[you] cuando
        [rival] cuando un rival
        [everyone] cuando alguien
    }
moment-build = { when-whose } { $whose ->
        [you] construyes
       *[other] construye
    } { SAY($noun, "a") }
moment-fill = { when-whose } { $whose ->
        [you] completas
       *[other] completa
    } una manzana
moment-buy = { when-whose } { $whose ->
        [you] compras
       *[other] compra
    } otro servicio
moment-act = { when-whose } { $whose ->
        [you] haces
       *[other] hace
    } una acción
moment-overhaul = { when-whose } { $whose ->
        [you] haces
       *[other] hace
    } una Reforma
moment-relocate = { when-whose } { $whose ->
        [you] haces
       *[other] hace
    } un Traslado
moment-backup = { when-whose } { $whose ->
        [you] usas
       *[other] usa
    } un plan B
moment-demand = { when-whose } { $whose ->
        [you] haces
       *[other] hace
    } una Petición vecinal
moment-buy-this = al comprar este servicio

sign-buy-this = ya
sign-fill = llena
sign-backup = plan B
sign-demand = petición

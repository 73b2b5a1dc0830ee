intro-cover = Compites con otros arquitectos, cada uno con su tablero. Por turnos, elige edificios de unas filas de planos comunes y busca a cada uno su sitio.
    .title = Una miniciudad junto al río
intro-cards = Al final de cada ronda, las cartas premian los patrones de tu ciudad. Todos los objetivos se ven desde el principio, así que planifica. Gana quien tenga más puntos.
    .title = Las cartas dicen qué puntúa
intro-turn = Toma un edificio y colócalo. Luego puedes gastar fichas para reordenar tu ciudad, y barcos, que ganas al completar manzanas, en un servicio.
    .title = Tu turno

## Lessons

lesson-scoring = Los objetivos anteriores se van, pero tus edificios se quedan. Los servicios y los requisitos cumplidos vuelven a puntuar en cada ronda. El panel Puntos detalla lo que dio cada carta.
    .title = Una nueva ronda
lesson-goals = Toca un edificio y luego una casilla. Cada objetivo puntúa una vez, al acabar su ronda. Toca una carta para ver qué cuenta para ella.
    .title = Construye para los objetivos
lesson-badges = Al tocar un edificio, unos números muestran cuánto suma a tus cartas, incluidos los objetivos futuros.
    .title = Planifica
lesson-boats = Llena las cuatro casillas de una manzana para ganar un barco. Un servicio cuesta { price }.
    .title = Completa tus manzanas
lesson-landmarks = Un monumento (en negro) no cuenta como ningún color, pero trae un requisito del panel Oferta, que puntúa en cada ronda en que se cumple.
    .title = Monumentos
lesson-act = Colocar un edificio termina tu turno. Para gastar además una ficha, toca esta después del edificio y antes de su casilla. Tu último turno antes de puntuar siempre te espera.
    .title = Actúa tras construir
lesson-requirements-follow = Un monumento que deja su manzana se lleva uno de los requisitos de esa manzana.
    .title = Los requisitos siguen a los monumentos
lesson-demand = Compra uno de estos, o ninguno. Las cartas extra que queden se descartan.
    .title = { residents }
lesson-services = Por { price }, un servicio puntúa tu ciudad en esta ronda y en todas las siguientes. Comprar termina tu turno, así que haz antes tus acciones.
    .title = Puedes comprar un servicio
lesson-uses = Algunos servicios solo actúan cuando tú quieres. Después de construir, toca uno entre tus cartas para usarlo. En la ronda siguiente vuelve a estar listo.
    .title = Usa un servicio
lesson-actions =
    { $last ->
        [yes] Es tu último turno antes de puntuar.{ " " }
       *[no] { "" }
    }Una ficha intercambia dos de tus edificios, mueve uno o cambia uno por un plan B. Las fichas que no gastas se guardan.
    .title = { action-tokens }

## Notes on cards

card-scores = Da { $rule }.
goal-is-done = Puntuó en la ronda { $round } y no volverá a puntuar.
goal-so-far = Puntúa al acabar la ronda { $round }. De momento: { JOIN(EACH($seats, "seat-so-far"), ", ") }.
seat-so-far =
    { $you ->
        [yes] tú { $points }
       *[no] { $who } { $points }
    }
service-on-offer = Cuesta { price } y puntúa en cada ronda. { service-so-far }
    .ability = Cuesta { price } y actúa hasta el final de la partida.
service-owned = Puntúa para su dueño en cada ronda. { service-so-far }
    .ability = Actúa para su dueño hasta el final de la partida.
service-so-far =
    { $you ->
        [yes] De momento, ganarías { $points }.
       *[no] De momento, { $who } ganaría { $points }.
    }
requirement-on-offer = Viene con un monumento y puntúa en cada ronda en que se cumple.
requirement-owned =
    { $met ->
        [yes] Pertenece a la manzana { $block }, y se cumple.
       *[no] Pertenece a la manzana { $block } y no se cumple, lo cual no cuesta nada.
    }

## Other notes

later-row = { row-is }.
note-next-rows = Una fila se abre cuando se vacía la anterior. Tras la última, se puntúa la ronda.
    .title = Las próximas filas
note-plans = En tu turno, toma un edificio de esta fila.
    .title = Planos
note-backups = Tras construir, una ficha de acción cambia uno de tus edificios por uno de estos.
    .title = Planes B
note-tokens = Tras construir, cada una paga una acción: intercambiar dos de tus edificios, mover uno, cambiar uno por un plan B o llamar a los vecinos. Las que no gastas se guardan y sirven para desempatar.
    .title = { action-tokens }
note-act = Toca un edificio, luego esta ficha y luego una casilla: tu turno sigue, y puedes gastar fichas de acción.
    .title = Construir y actuar
note-residents =
    Tras construir, si tienes { price }, una ficha de acción revela { $count ->
        [one] { $count } servicio
       *[other] { $count } servicios
    } más. Entonces puedes comprar cualquiera de los que estén a la vista, además de la compra normal del turno.
    .title = { residents }
note-ring = Completa la manzana de al lado, y aquí amarrará un barco.
    .title = Salvavidas
note-boat = Se gana al completar una manzana. Un servicio cuesta { price }.
    .title = Barco
note-spent-boat = Se queda con la quilla al aire, porque cada manzana solo paga una vez.
    .title = Barco gastado
note-shop = El edificio amarillo. { scores-where-asked }
    .title = { title-shop }
note-house = El edificio verde. { scores-where-asked }
    .title = { title-house }
note-office = El edificio azul. { scores-where-asked }
    .title = { title-office }
note-civic = El edificio morado. { scores-where-asked }
    .title = { title-civic }
note-industry = El edificio rojo. { scores-where-asked }
    .title = { title-industry }
scores-where-asked = Solo puntúa donde lo pide una carta.
note-landmark = No tiene color. Trae un requisito, que puntúa en cada ronda en que se cumple y sigue al monumento si este se mueve.
    .title = { title-landmark }
note-green-river = Está junto al río, en una manzana verde. Admite cualquier edificio.
    .title = Casilla vacía
note-green-mountain = Está junto a las montañas, en una manzana verde. Admite cualquier edificio.
    .title = Casilla vacía
note-grey-river = Está junto al río, en una manzana gris. Admite cualquier edificio.
    .title = Casilla vacía
note-grey-mountain = Está junto a las montañas, en una manzana gris. Admite cualquier edificio.
    .title = Casilla vacía

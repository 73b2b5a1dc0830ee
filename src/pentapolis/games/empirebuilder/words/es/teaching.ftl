intro-cover = Extiende tus aldeas desde las ciudadelas rojas y conviértelas en ciudades, antes de que tus rivales ocupen las mejores tierras.
    .title = Levanta un imperio
intro-sets = Cada misión muestra un patrón de edificios, y puntúa tantas veces como lo hayas formado. La mesa cuenta por ti. Gana quien tenga más puntos tras la última ronda.
    .title = Dale forma según tus misiones
intro-council = En tu turno, usa la habilidad verde de un súbdito para reunir cubos o construir. O pasa: los que no has usado dan sus monedas amarillas, para contratar a alguien mejor.
    .title = Pon a trabajar a tu consejo

## Lessons

lesson-round-zero = Elige una cosa por turno, en cualquier orden: un Constructor, una loseta de cubos y tus primeras aldeas, cada una junto a una ciudadela distinta. Una estrella marca las casillas que ayudan a más misiones.
    .title = Ronda cero
lesson-missions = Toca una para ver qué pide y resaltar tus conjuntos, o el que tienes más cerca. Las dos misiones públicas puntúan para todos.
    .title = Tus misiones son secretas
lesson-turn = Toca a un súbdito para usar su habilidad verde, una vez por ronda. Pasar termina tu ronda, y los que no has usado dan sus monedas amarillas para una compra.
    .title = Trabajo o monedas
lesson-building = Construye junto a tus edificios o a cualquier ciudadela. Un +1 en una casilla indica que completa un conjunto. Una aldea vale 1, y una ciudad, 2.
    .title = Dónde construir
lesson-exchange = En vez de usar un súbdito, puedes dedicar tu turno a cambiar uno sin usar por otro de tu reserva.
    .title = El relevo
lesson-separated = Algunas misiones piden dos o tres. { meaning-of-separated }
    .title = Grupos separados
lesson-public = Tras las misiones privadas, todos la puntúan por cada conjunto que tengan.
    .title = Esta ronda puntúa una misión pública
lesson-buying = Contrata a un súbdito o compra un cubo. Las monedas no se guardan. La fila «Última ocasión» se va tras esta ronda.
    .title = Una sola compra
lesson-welcoming = Puedes usar la habilidad verde del súbdito que acabas de contratar, con su coste normal.
    .title = El recién llegado ya trabaja
lesson-council = Los de la reserva no trabajan en la próxima ronda. Para que entre uno, tócalo y luego toca a quien sustituye.
    .title = Elige tu consejo
lesson-moving = Una aldea puede ir a cualquier casilla donde podrías construir sin ella. Las ciudades nunca se mueven.
    .title = Mover
lesson-scoring = Puedes puntuar una misión por ronda. Da puntos por cada conjunto, y los conjuntos no comparten edificios. Cada misión puede puntuar dos veces por partida. Al principio, los conjuntos también dan cubos.
    .title = Puntuar una misión

## Notes

note-land = Cabe un edificio. El terreno importa para las misiones de Geografía y algunos Constructores.
note-lake = Aquí no construye nadie, pero algunas misiones piden edificios en su orilla.
note-citadel = No es de nadie y no une nada. Cualquiera puede construir a su lado: así se empieza un grupo separado.
note-settlement = Vale 1. Se puede mejorar a ciudad, o mover.
    .title = Aldea de { $who }
note-city = Vale 2 y nunca se mueve.
    .title = Ciudad de { $who }
note-cube = Sirve para pagar habilidades. Al pasar puedes comprar un cubo de estos por { coins }.
note-tile =
    { COUNT($cubes) ->
        [0] Empiezas sin nada.
       *[other] Empiezas con { cubes }.
    }
round-age = Al mercado llegan súbditos de la era { $age }.
round-scores-nothing = Tras esta ronda no se puntúa nada.
round-scores-private = Al acabar se puntúa una misión privada por jugador.
round-scores-public =
    { $private ->
        [yes] Al acabar se puntúa una misión privada por jugador, y luego la misión de { WORD("deck", $deck) }.
       *[no] Al acabar se puntúa la misión de { WORD("deck", $deck) }.
    }
round-pays =
    { COUNT($cubes) ->
        [0] Cada conjunto da { points }, sin cubos.
       *[other] Cada conjunto da { points } y { cubes }.
    }
your-sets = Tienes { sets }.
attempt = Para tu próximo conjunto necesitas { EACH($lacks, "lack") }.
lack =
    { $lack ->
        [city]
            { COUNT($places) ->
                [one] una ciudad en { $places }
               *[other] ciudades en { $places }
            }
        [any]
            { COUNT($places) ->
                [one] un edificio en { $places }
               *[other] edificios en { $places }
            }
       *[other]
            { COUNT($places) ->
                [one] un edificio
               *[other] { COUNT($places) } edificios
            } más en { WORD("terrain", $lack) } ({ $places })
    }
no-attempt = No hay ningún conjunto nuevo cerca.
rivals-sets = { $who } tiene { sets }.
rivals-public-sets = { $who } tiene { $sets }.

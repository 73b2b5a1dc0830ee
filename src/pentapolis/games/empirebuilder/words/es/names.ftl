## Amounts. $cubes is a count for each kind.

cubes = { JOIN(EACH($cubes, "cube-count"), " + ") }
cube-count =
    { $count ->
        [one] { $count } { WORD("cube", $item) }
       *[other] { $count } { WORD("cube", $item) }s
    }
any-cubes =
    { $count ->
        [one] { $count } cubo
       *[other] { $count } cubos
    }
coins =
    { $coins ->
        [one] { $coins } moneda
       *[other] { $coins } monedas
    }
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
sets =
    { $sets ->
        [one] { $sets } conjunto
       *[other] { $sets } conjuntos
    }
cube-wood = madera
    .title = Madera
cube-stone = piedra
    .title = Piedra
cube-gold = oro
    .title = Oro

## The map

terrain-plains = llanura
    .title = Llanura
terrain-forest = bosque
    .title = Bosque
terrain-mountain = montaña
    .title = Montaña
terrain-desert = desierto
    .title = Desierto
terrain-lake = lago
    .title = Lago
terrain-citadel = ciudadela
    .title = Ciudadela
some-terrain =
    { $item ->
        [rival] un rival
        [you] ti
        [plains] una llanura
        [mountain] una montaña
        [citadel] una ciudadela
       *[other] un { WORD("terrain", $item) }
    }
hex = { $place }, { WORD("terrain", $terrain) }
    .sentence = { hex }.
settlement-on = Aldea de { $who } en { $place }
city-on = Ciudad de { $who } en { $place }

## Panels

map = Mapa
council = Consejo
missions = Misiones
public = Públicas
overview = Resumen
market = Mercado
just-hired = Recién llegado
bench = Reserva
at-work = En acción
spent = { $card }, usado
mission-caption =
    { $face_up ->
        [yes] Puntuada · { how-near }
       *[no] Secreta · { how-near }
    }
how-near =
    { $steps ->
        [0] { sets }
        [one] falta { $steps }
       *[other] faltan { $steps }
    }
scored-twice = Puntuada 2 veces
no-missions = No tienes misiones privadas.
due =
    { COUNT($rounds) ->
        [0] Terminada
        [one] Ronda { $rounds }
       *[other] Rondas { $rounds }
    }
    .with-sets = { due } · { sets }
round = Ronda { $round }
age = Era { $age }
builders = Constructores
tiles = Losetas
no-tiles = No quedan losetas.
top-row = Novedades
bottom-row = Última ocasión
cubes-title = Cubos

## Standings

missions-in-hand = Misiones en mano
passed = Ha pasado
starts = Empieza
source-head-start = Ventaja inicial
source-private = Misiones privadas
source-public = Misiones públicas
source-underlings = Súbditos

## Figures, and print and play

figure-example = Ejemplo
figure-two-sets = Dos conjuntos: puntúa dos veces
figure-linked = Unidas por un edificio tuyo: no separadas
figure-separated = Un rival no une nada: parejas separadas
figure-up = Arriba: la habilidad verde
figure-down = Abajo: monedas al pasar

## The terminal. The letters of the legend are the same in every language.

terminal-legend = p llanura, f bosque, m montaña, d desierto, ~ lago, # ciudadela; s aldea, C ciudad
terminal-owners = Dueños: { JOIN($owners, ", ") }
terminal-tiles = Losetas: { JOIN(EACH($tiles, "terminal-tile"), ", ") }
terminal-tile = { $card } ({ cubes })
terminal-round = Ronda { $round }.
terminal-council = Consejo de { $who }: { JOIN($cards, ", ") }
terminal-top-row = Fila de arriba:
terminal-bottom-row = Fila de abajo:
terminal-unused = Sin usar:
terminal-used = Usados:
terminal-bench = Reserva:
terminal-public = Misiones públicas:
terminal-hand = En mano:
terminal-face-up = Boca arriba, { $who }:
terminal-due =
    { COUNT($rounds) ->
        [0] { "" }
        [one] Puntúa tras la ronda { $rounds }.
       *[other] Puntúa tras las rondas { $rounds }.
    }
terminal-sets = Tus conjuntos: { $sets }.

why-tile = Estos cubos van bien para tus primeros edificios.
why-builder = Este Constructor va bien con los terrenos que piden tus misiones.
why-pass = Ninguna habilidad que te quede rinde tanto como pasar.
why-keep-council = Este consejo va bien con tus cubos.
why-bench = Un súbdito de tu reserva rendiría más que este.
why-call = Es el que mejor combina con los demás.
why-hire = Es la mejor ayuda que pueden pagar tus monedas.
why-cube = Es el cubo que más necesitas.
why-decline = Nada de lo que hay vale su precio.
why-skip = Este paso no te ayudaría lo bastante.

## An ability, by its first effect

why-gain = Ahora lo mejor es reunir cubos.
why-gain-any = { why-gain }
why-gain-points = Estos puntos son seguros.
why-build = Ahora lo mejor que puedes hacer con tus cubos es construir.
why-upgrade = Ahora lo mejor que puedes hacer con tus cubos es una ciudad.
why-move = Ahora merece la pena probar a mover una aldea.
why-draw = Otra misión es otra forma de puntuar.

## A hex

why-set = Ahí completa un conjunto para una misión.
why-several-closer = Avanza varias misiones a la vez.
why-closer = Avanza una misión.
why-site = Ninguna otra casilla te aporta mucho más.
why-lift = Puedes prescindir de esta aldea aquí.

## Scoring

why-score = Rinde bien ahora, y te deja tus mejores bazas para otras rondas.
why-score-last = Rinde bien, y esta es la última puntuación privada.
why-wait = Tus misiones deberían rendir más en otras rondas.
why-no-set = Ninguna de tus misiones tiene aún un conjunto.

## alerts.js

your-turn = Te toca

## asides.js

news = Novedades

## autopilot.js

nothing-to-choose = Única opción: { $move }.
hint-is = Pista:

## composer.js

dial-was = antes { $count }
dial-less = { $title }: menos { $thing }
dial-more = { $title }: más { $thing }
reset = Reiniciar

## draft.js

no-higher-than = El máximo es { $count }.
that-much-is-drafted-already = Esa cantidad ya está en la oferta. Usa Anular para retirarla.
it-is-at-0-already = Ya está en 0.

## ending.js

name-wins = Gana { $name }
share-the-win =
    { $you ->
        [yes] { $names }: victoria compartida
       *[no] { $names } comparten la victoria
    }
you-resigned = Has abandonado
nobody-wins = No gana nadie
you-win = ¡Has ganado!
a-practice-game-a-move = Partida de práctica: se deshizo una jugada.
see-the-board = Ver el tablero
rematch = Revancha
points = Puntos
of-which = Desglose
total = Total

## frame.js

explain-something = Explicar algo
log = Registro
rules = Reglas
help-and-settings = Ayuda y ajustes
practice = Práctica

## log.js

log-has-more = Hay { $count } más en el registro.
entries = Entradas
since-your-last-move = Desde tu última jugada
nothing-has-happened-yet = Aún no ha pasado nada.

## player.js

skip = Saltar
stop = Parar
results = Resultados

## previews.js

gain = Ganas
lose = Pierdes

## stage.js

zoom-in = Acercar
zoom-out = Alejar
show-the-whole-board = Ver todo el tablero

## stakes.js

labels-that-end-a-turn = terminar turno|termina tu turno
ending =
    { $final ->
        [yes] { $ending } y no se puede deshacer.
       *[no] { $ending }.
    }
dashed = A trazos: { $stake }
ends-your-turn = Termina tu turno
may-end-your-turn = Puede terminar tu turno
ends-the-game = Termina la partida
may-end-the-game = Puede terminar la partida
no-undo = Definitivo
this-cannot-be-undone = No se puede deshacer.

## standings.js

badge-bot = bot
level-of-bot =
    { $bot ->
        [easy] fácil
        [normal] normal
        [hard] difícil
       *[other] { $bot }
    }
after-a-score =
    { $count ->
        [one] punto
       *[other] puntos
    }
played-by-bot =
    { $person ->
        [yes] Juega un bot en su lugar ({ $level })
       *[no] Un bot ({ $level })
    }
players-in-turn-order = Jugadores, por orden de turno
to-move = Le toca
points-in-all = Puntos en total

## teacher.js

explain-rules-as-they-come = Explicar las reglas sobre la marcha
show-rivals-moves-one-by = Mostrar las jugadas rivales una a una
sound = Sonido
move-with-one-tap = ¿Jugar con un solo toque?
a-move-that-undo-can = Una jugada que se puede deshacer no necesita confirmación. Para verla antes, mantén el dedo encima. Puedes cambiarlo en Ayuda.
yes = Sí
no = No
got-it = Entendido
how-to-play = Cómo se juega
back = Atrás
next = Siguiente
tap-what-glows-to-move = Toca lo que brilla para jugar. Toca cualquier otra cosa para saber qué es.
by-keyboard-tab-goes-to = Con teclado: Tab va a un panel, las flechas eligen en él, Intro selecciona y Esc vuelve atrás.
skip-confirm-for-moves-that = No confirmar las jugadas que se pueden deshacer
teach-me-again = Repetir las explicaciones

## turn.js

tap-anything-to-learn-what = Toca cualquier cosa para saber qué es.
hint = Pista
confirm = Confirmar
choose-one = Elige una opción
at-stake = En juego

## undoing.js

go-back-to-your-last = ¿Volver a tu última jugada?
every-roll-and-reply-since = También se deshacen las tiradas y respuestas posteriores. La partida pasa a ser de práctica y no puntúa.
go-back = Volver

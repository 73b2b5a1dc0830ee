list-and = { $most } y { $last }
list-or = { $most } o { $last }
who-won =
    { COUNT($winners) ->
        [one] Gana { $winners }.
       *[other] { $winners } comparten la victoria.
    }
another-move = Otra jugada

## The language itself

language-name = Español
model-translated = Este texto lo ha traducido un modelo de lenguaje. Para corregirlo, consulta docs/languages.md.

## Seats, and the choices of a switch

stock-red = Rojo
stock-blue = Azul
stock-green = Verde
stock-yellow = Amarillo
stock-yes = Sí
stock-no = No

## The terminal game. Moves and the commands hint, undo, save, quit and help are typed in English.

terminal-help = Escribe un número, una jugada o sus primeras palabras. Una línea vacía vuelve a mostrar todas las jugadas.
    .more = También: hint (pista), undo (deshacer), save [ARCHIVO], quit (que también guarda), help (ayuda).
terminal-you = { $name } (tú)
terminal-seat = Juegas como { $name }.
terminal-score = puntos { $score }
terminal-scores = Puntos: { JOIN($scores, ", ") }.
terminal-ways =
    { $count ->
        [one] { $count } forma
       *[other] { $count } formas
    }
terminal-hint = Prueba { $move }. { $reason }
terminal-no-move = Ahora no puedes jugar { $typed }. Escribe help para ver la ayuda.
terminal-near-move = Ahora no puedes jugar { $typed }. ¿Querías decir { $guess }?
terminal-exists = { $file } ya existe. Elige otro nombre.
terminal-saved = Partida guardada. Para seguir más tarde: { $command }
stock-no-undo = No se puede deshacer una jugada tras una tirada, una revelación o la jugada de un rival.

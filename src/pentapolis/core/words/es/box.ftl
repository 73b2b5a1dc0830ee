### The printed box.

print-title = { $title } para { $count } jugadores
print-part = { $name }, fila { $row } de { $rows }, columna { $column } de { $columns }
print-done =
    { $file } está listo: { $title }, { $count ->
        [one] { $count } página
       *[other] { $count } páginas
    }. Imprímelo al 100 %.
print-two-sided = Las páginas 1 a { $last } van a doble cara, y las demás a una cara.
print-tabletop-done = { $file } está listo: { $title }. Copia ese archivo a la carpeta Saves de Tabletop Simulator y deja los demás donde están.
print-making = Cómo montar el juego
print-pages = Páginas
print-both-sides = imprime a doble cara, girando por el borde largo. Si tu impresora no puede, imprime las impares, da la vuelta al montón e imprime las pares, o pega las hojas por el dorso.
print-single-sided = imprime a una cara. Para todo lo que vas a recortar es mejor un papel grueso.
print-scale = Imprime al 100 %, sin ajustar a la página. Esta línea mide entonces 5 cm:
print-cutting = Recorta por el anverso, siguiendo las líneas finas que señalan las marcas. El color que sobresale se desecha.
print-joining = Si un tablero viene en partes, conserva sus pestañas grises. Corta cada borde numerado por su línea y pégalo sobre la pestaña del mismo número.
print-glue = Pega aquí el borde { $number }
print-front = anverso
print-back = reverso
print-one-side = a una cara
print-parts = Los componentes
print-each = ({ $count } por jugador)
print-options = Las opciones de esta caja
print-variant = Lo que cambia esta variante
print-variant-note = Los valores normales están tachados. Estos cambios prevalecen sobre las reglas, donde las cifras de la variante están resaltadas.
print-reference = Guía de consulta
print-dice = Usad dados de verdad si tenéis los adecuados. Si no, cada dado es un juego de fichas con su nombre al dorso. Para tirarlo, mezclad sus fichas boca abajo, volved una y devolvedla después.
    .title = Los dados
print-die = Fichas para un D{ $sides }
print-die-numbered = { print-die } ({ $number })
print-die-short = D{ $sides }
print-score-track = Marcador de puntos
print-score-marker = Ficha de puntuación
print-on-paper = En papel
print-abilities =
    Una habilidad no hace nada si no se cumple la condición de su primer paso o no se puede pagar
    todo su precio. Un paso posterior que falle se omite. La que dice cuándo actúa es obligatoria,
    salvo que diga lo contrario. Nadie pierde más de lo que tiene, solo tomas lo que un rival ha
    perdido, y ningún precio baja de 0. Un empate no es ni «más» ni «menos», pero va en cabeza todo
    rival con la puntuación más alta de la mesa.
    .title = Las habilidades

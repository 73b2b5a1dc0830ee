### The printed box.

print-board = Tablero
print-ship = Barco
print-church = Iglesia, pieza { WORD("piece", $piece) }
print-permits = Permiso
print-walls = Muro
print-wall = { print-walls } { $wall }
print-cube = Cubo
print-marker = Ficha de comercio
print-church-pieces = Pieza de iglesia
print-ability-rules =
    La habilidad de un edificio está en su carta, y sirve a su dueño mientras siga en pie, una vez
    por ejemplar. Las de un mismo momento actúan en sentido horario desde el jugador activo, y
    desde el noroeste. Una obra las activa una vez pagada y resuelta. Un descuento nunca reduce lo
    que los rivales cobran por sus permisos. Quien pierde influencia la elige y la descarta boca
    arriba, y quien la toma roba del mazo. Los cubos y el comercio de una habilidad sobreviven al
    edificio: deja esos cubos junto al tablero. Un turno tiene como mucho tres obras adicionales.
print-owner = Marca de dueño, para un edificio sin cubo

### The printed box.

print-board = Tablero
print-powers = Poderes y amenazas
print-victory = Punto de victoria
print-leader = Líder
print-mat = Tablero de jugador
print-pledge = Ficha de pacto
print-dice-board = Tabla de dados
print-roll-marker = Marca de tirada
print-ability-rules =
    Las habilidades de una zona, y las de un tipo de ficha que haya en ella, sirven a quien esté
    allí: una vez, haya cuantas fichas haya, y también al gastarse la última. Solo puedes renunciar
    a un poder si todas sus opciones posibles tienen precio. Las de un mismo momento van en sentido
    horario desde la ficha de turno, y ninguna activa otra. En el campamento solo puedes ganar
    supervivientes y puntos. Una amenaza que llega tras la fase de amenaza espera a la ronda
    siguiente. Un bien nuevo cuenta como bien, pero no como recurso, y una amenaza nueva se paga
    junto con las demás.

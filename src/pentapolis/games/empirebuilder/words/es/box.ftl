### The printed box.

print-tracker = Marcador de rondas
reminder-use = Usar: sube un súbdito sin usar, por su habilidad verde.
reminder-pass = Pasar: baja los demás por sus monedas, compra un cubo o un súbdito, y elige tu próximo consejo.
reminder-exchange = Relevar: cambia un súbdito sin usar por uno de tu reserva.
print-mat = Tablero de consejo
print-building = Aldea, con una ciudad al dorso
print-start-marker = Ficha de jugador inicial
print-round-marker = Ficha de ronda
print-secret = Misión secreta
print-underlings = { $age ->
        [basic] Súbditos iniciales
        [builder] Constructores
       *[other] Súbditos de la era { $age }
    }
print-ability-rules =
    Una habilidad que dice cuándo actúa lo hace mientras su súbdito esté en tu consejo, usado o no,
    y nunca en la ronda cero. La de final de partida cuenta también desde la reserva. Las de un
    mismo momento van en sentido horario desde quien lo causó, o si no desde el jugador inicial.
    Una habilidad puede activar otra, pero la cadena se detiene tras tres, y no incluye dos veces
    la misma carta de un jugador.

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

### The printed box.

print-square = Parcela de { $card }
print-token = Ficha de { $card }
print-home = { $age ->
        [past] Aldea
        [present] Poblado
       *[future] Ciudad
    }
print-walker = Caminante
print-drone = Dron
print-base = Base de ampliación, con una ruina al dorso
print-time-stack = Tapa de pila temporal
print-marker = Marca
print-mat = Tablero de familia
print-stockpile = Almacén
print-extraction = Movimientos para extraer: { $moves }
print-changed = Cambiado en el Pasado
print-owed = Movimientos pendientes
print-recharge = Los drones se recargan

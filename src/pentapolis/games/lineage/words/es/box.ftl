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
print-ability-rules =
    Poned los diseños boca arriba. En lugar de una ampliación o un dron normal, puedes pagar uno y
    poner su insignia sobre la pieza. El coste de una ampliación es su pila, y el de un dron vuelve
    con las fichas sobrantes. Cada ejemplar actúa por sí solo mientras siga en pie: primero los de
    quien actuó, las ampliaciones antes que los drones. Una ficha sin tipo indicado se gana de tu
    tipo más escaso y se pierde del más abundante. Si se acaban las fichas, usad cualquier otra
    cosa. { lesson-boosts } Anotadlo hasta que se use.

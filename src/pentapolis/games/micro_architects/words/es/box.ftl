### The printed box.

print-board = Tablero de ciudad
print-architects = Tablero de arquitectos
print-buildings = Edificios
print-backup = Planes B
print-plans = Planos
print-ability-rules =
    Las habilidades de un servicio actúan desde su compra. Las de un mismo momento van en sentido
    horario desde quien actuó, o si no desde el jugador inicial, y ninguna activa otra. Las
    voluntarias se usan después de construir. Gira una carta de lado mientras su límite esté
    agotado. Deja los barcos que dé una carta junto a tu ciudad, y gástalos primero. Ninguna carta
    te hace pasar de { $most } fichas o barcos sin gastar. Las fichas gastadas vuelven con las
    apartadas.

good-gold = oro
good-red = roja
good-blue = azul
good-green = verde
good-influence = influencia
goods-red = rojas
goods-blue = azules
goods-green = verdes
goods-influence = influencias
coloured-cards =
    { $count ->
        [one] { $count } { WORD("good", $colour) }
       *[other] { $count } { WORD("goods", $colour) }
    }
coloured-influence =
    { $count ->
        [one] { $count } influencia { WORD("good", $colour) }
       *[other] { $count } influencias { WORD("goods", $colour) }
    }
card-title = { CAPITAL(WORD("good", $good)) }
card-gold = 1 de oro
card-red = una influencia roja
card-blue = una influencia azul
card-green = una influencia verde
piece-north-west = noroeste
piece-north = norte
piece-north-east = noreste
piece-west = oeste
piece-centre = central
piece-east = este
piece-south-west = suroeste
piece-south = sur
piece-south-east = sureste
side-north = norte
side-south = sur
side-east = este
end-north = norte
end-south = sur
end-east-from-north = este desde el norte
end-east-from-south = este desde el sur
cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
cubes =
    { $count ->
        [one] { $count } cubo
       *[other] { $count } cubos
    }
permits =
    { $count ->
        [one] { $count } permiso
       *[other] { $count } permisos
    }
goods =
    { $item ->
        [gold] { $count } de oro
       *[other]
            { $count ->
                [one] { $count } { WORD("good", $item) }
               *[other] { $count } { WORD("goods", $item) }
            }
    }
seat =
    { $you ->
        [yes] ti
       *[no] { $who }
    }
someones-building =
    { $you ->
        [yes] { NAME($card, form: "your") }
       *[no] { NAME($card, form: "the") } de { $who }
    }

## On the board

board = Elasund
row = Fila { $row }
square = Casilla { $square }
wall-space = Hueco de muro { WORD("side", $side) } { $place }
tile-on = { $card } de { $who } en { $square }
church-on = Iglesia de { $who } en { $square }
foundation-on = Los cimientos de la iglesia en { $square }
permit-on = Permiso { $value } de { $who } en { $square }
someones-wall = Muro de { $who }
someones-tower = Torre de { $who }
someones-trade = Comercio de { $who }: { $trade }
someones-trade-cube = Cubo de { $who } por { $trade } de comercio
ship-at-sea = El barco, en el mar
ship-at-row = El barco, en la fila { $row }
dice-show = Los dados marcan { $low } y { $high }

## Beside it

tray-build = Construir
tray-hand = Tu mano
tray-bank = Banca
in-supply =
    { $card }, { $left ->
        [one] queda
       *[other] quedan
    } { $left }
church = Iglesia
church-in-supply =
    Pieza de iglesia, { $left ->
        [one] queda
       *[other] quedan
    } { $left }
wall-number = Muro { $wall }
tower-number = Torre { $wall }
gold-held = { $count } de oro
influence-held = { coloured-influence }
permit-number = Permiso { $value }
    .caption = permiso
church-piece = La pieza { WORD("piece", $piece) }
    .caption = { WORD("piece", $piece) }
buried-piece = La pieza { WORD("piece", $piece) } está bajo la pila de la iglesia
    .caption = La última
in-deck =
    { $count ->
        [one] { $count } influencia
       *[other] { $count } influencias
    } en el mazo
discards = Descartes
plunder = Botín de los piratas
seen-to-take = Se vio a { $who } tomar
gold = Oro
influence = Influencia
trade = Comercio
walls-built = Muros construidos: { JOIN(EACH($builders, "walls-of"), ", ") }.
walls-of = { $count } por { seat }
source-buildings = Edificios
source-church = Iglesia
source-towers = Torres
source-trade = Comercio

## In figures and in the box

step-roll = 1 Tirar
step-build = 2 Construir
step-permit = 3 Permiso
step-influence = 4 Influencia
one-card-less = −1 carta

## In the terminal

terminal-legend = > barco   * molino   + cimientos   [2] permiso   MAYÚSCULAS esquina de un edificio
terminal-walls = Muros: { JOIN(EACH($walls, "terminal-wall-end"), ", ") }
terminal-wall-end = { WORD("end", $item) } { $count }
terminal-building = oro { $gold }  permisos { $permits }  cubos { $cubes }  quedan { $left }
terminal-wall =
    oro { $gold }  cubos { $cubes }  roba { $cards ->
        [one] { $cards } influencia
       *[other] { $cards } influencias
    }
    .name = muro { $wall }
terminal-church = oro { $gold }  cubos 1  quedan { $left }
    .name = iglesia
terminal-hand =
    Tienes { $gold } de oro, { JOIN(EACH($hand, "goods"), ", ") }; permisos: { COUNT($permits) ->
        [0] ninguno
       *[other] { JOIN($permits, " ") }
    }
terminal-peeked = Piezas de iglesia que viste en la pila: { JOIN(WORD("piece", $pieces), ", ") }

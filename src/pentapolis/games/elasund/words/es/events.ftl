## The roll

rolls =
    { $you ->
        [yes] Sacas un { $total }
       *[no] { $who } saca un { $total }
    }
rolls-pirates =
    { $you ->
        [yes] Sacas un { $total }: ¡piratas!
       *[no] { $who } saca un { $total }: ¡piratas!
    }
rolls-the-ships-row =
    { $you ->
        [yes] Sacas un { $total }: el barco ya está ahí
       *[no] { $who } saca un { $total }: el barco ya está ahí
    }
docks = El barco atraca en la fila { $row }
earns =
    { $you ->
        [yes] Recibes { $gold } de oro
       *[no] { $who } recibe { $gold } de oro
    }
draws =
    { $you ->
        [yes] Robas { WORD("card", $colour) }
       *[no] { $who } roba { WORD("card", $colour) }
    }
draws-unseen =
    { $you ->
        [yes] Robas una carta de influencia
       *[no] { $who } roba una carta de influencia
    }
deck-is-reshuffled = Se barajan los descartes para formar un nuevo mazo
deck-is-empty = No queda influencia que robar
gold-is-short = La banca no puede pagar el oro, así que todos devuelven la mitad
influence-is-short = Falta influencia, así que todos devuelven la mitad
returns-gold =
    { $you ->
        [yes] Devuelves { $gold } de oro
       *[no] { $who } devuelve { $gold } de oro
    }
returns-influence =
    { $you ->
        [yes] Devuelves { WORD("card", $good) }
       *[no] { $who } devuelve { WORD("card", $good) }
    }
raids =
    { $you ->
        [yes] Envías a los piratas a la fila { $row }
       *[no] { $who } envía a los piratas a la fila { $row }
    }
raids-in-vain =
    { $you ->
        [yes] Envías a los piratas a la fila { $row }, donde no encuentran nada
       *[no] { $who } envía a los piratas a la fila { $row }, donde no encuentran nada
    }
gives-up =
    { $you ->
        [yes] Entregas { WORD("card", $good) } a los piratas
       *[no] { $who } entrega { WORD("card", $good) } a los piratas
    }
loots =
    { $you ->
        [yes] Tu torre
       *[no] La torre de { $who }
    } arrebata { WORD("card", $good) } a los piratas

## Building

builds =
    { $you ->
        [yes] Construyes { NAME($card, form: "the") } en { $place } por { $gold } de oro
       *[no] { $who } construye { NAME($card, form: "the") } en { $place } por { $gold } de oro
    }
buys-out =
    { $gold ->
        [0]
            { $to_you ->
                [yes] { $who } usa tu permiso 0 en { $square }
               *[no]
                    { $you ->
                        [yes] Usas
                       *[no] { $who } usa
                    } el permiso 0 de { $rival } en { $square }
            }
       *[other]
            { $to_you ->
                [yes] { $who } te paga { $gold } de oro por tu permiso en { $square }
               *[no]
                    { $you ->
                        [yes] Pagas
                       *[no] { $who } paga
                    } { $gold } de oro a { $rival } por el permiso en { $square }
            }
    }
pulls-down =
    { $you ->
        [yes] { $rival } derriba { NAME($card, form: "your") } en { $place }
       *[no]
            { $to_you ->
                [yes] Derribas
               *[no] { $rival } derriba
            } { NAME($card, form: "the") } de { $who } en { $place }
    }
pulls-down-own =
    { $you ->
        [yes] Derribas { NAME($card, form: "your") } en { $place }
       *[no] { $rival } derriba su { $card } en { $place }
    }
rehouses =
    { $you ->
        [yes] Recolocas { NAME($card, form: "the") } en { $place }
       *[no] { $who } recoloca { NAME($card, form: "the") } en { $place }
    }
hut-leaves =
    { $you ->
        [yes] No hay sitio para { NAME($card, form: "your") }
       *[no] No hay sitio para { NAME($card, form: "the") } de { $who }
    }, que sale del juego
trade-rises =
    { $you ->
        [yes]
            Subes a { $trade } de comercio{ $points ->
                [0] { "" }
                [one] : 1 cubo más
               *[other] : { $points } cubos más
            }
       *[no]
            { $who } sube a { $trade } de comercio{ $points ->
                [0] { "" }
                [one] : 1 cubo más
               *[other] : { $points } cubos más
            }
    }
trade-falls =
    { $you ->
        [yes]
            Bajas a { $trade } de comercio{ $points ->
                [0] { "" }
                [-1] : un cubo menos
               *[other] : varios cubos menos
            }
       *[no]
            { $who } baja a { $trade } de comercio{ $points ->
                [0] { "" }
                [-1] : un cubo menos
               *[other] : varios cubos menos
            }
    }
builds-wall =
    { $you ->
        [yes] Construyes el muro { $wall } por { $gold } de oro
       *[no] { $who } construye el muro { $wall } por { $gold } de oro
    }
builds-tower =
    { $you ->
        [yes] Construyes el muro { $wall }, una torre, por { $gold } de oro
       *[no] { $who } construye el muro { $wall }, una torre, por { $gold } de oro
    }
gives-to-church =
    { $you ->
        [yes] Donas { $gold } de oro a la iglesia
       *[no] { $who } dona { $gold } de oro a la iglesia
    }
peeks =
    { $you ->
        [yes] Miras la pieza { WORD("piece", $piece) }
       *[no] { $who } mira la pieza { WORD("piece", $piece) }
    }
peeks-unseen =
    { $you ->
        [yes] Miras una pieza de iglesia
       *[no] { $who } mira una pieza de iglesia
    }
buries =
    { $you ->
        [yes] Pones la pieza { WORD("piece", $piece) } bajo la pila
       *[no] { $who } pone la pieza { WORD("piece", $piece) } bajo la pila
    }
buries-unseen =
    { $you ->
        [yes] Pones la otra pieza bajo la pila
       *[no] { $who } pone la otra pieza bajo la pila
    }
lays-piece =
    { $you ->
        [yes] Colocas la pieza { WORD("piece", $piece) } de la iglesia en { $place }
       *[no] { $who } coloca la pieza { WORD("piece", $piece) } de la iglesia en { $place }
    }
permit-goes-home =
    { $you ->
        [yes] Recuperas sin cobrar el permiso de { $square }
       *[no] { $who } recupera sin cobrar el permiso de { $square }
    }

## Permits and influence

takes-gold =
    { $you ->
        [yes] Tomas { $gold } de oro
       *[no] { $who } toma { $gold } de oro
    }
takes-last-gold =
    { $you ->
        [yes] Tomas { $gold } de oro: la banca no tiene más
       *[no] { $who } toma { $gold } de oro: la banca no tiene más
    }
places-permit =
    { $you ->
        [yes] Colocas el permiso { $value } en { $place }
       *[no] { $who } coloca el permiso { $value } en { $place }
    }
moves-permit =
    { $you ->
        [yes] Mueves el permiso { $value } a { $place }
       *[no] { $who } mueve el permiso { $value } a { $place }
    }
raises-permit =
    { $you ->
        [yes] Subes a { $value } el permiso de { $place }
       *[no] { $who } sube a { $value } el permiso de { $place }
    }
spends =
    { $you ->
        [yes] Gastas { coloured-influence }
       *[no] { $who } gasta { coloured-influence }
    }
spends-one-of-each =
    { $you ->
        [yes] Gastas una influencia de cada color
       *[no] { $who } gasta una influencia de cada color
    }

## The end

wins =
    { $you ->
        [yes] Has colocado todos tus cubos y ganas
       *[no] { $who } ha colocado todos sus cubos y gana
    }
last-round-is-over = Termina la última ronda

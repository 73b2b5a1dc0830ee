## Laying out the table

round-starts =
    Ronda { $round }: todos reciben { $tokens ->
        [one] { $tokens } ficha
       *[other] { $tokens } fichas
    } de acción, y { $you ->
        [yes] empiezas tú
       *[no] empieza { $who }
    }
cleanup = Los planes B vuelven a la bolsa, y se descartan los requisitos de la oferta
row-is = Fila { $row }: { plans }
backup-plans-are = Planes B: { plans }
row-opens =
    Se abre la fila { $row }, y { $you ->
        [yes] eliges tú
       *[no] elige { $who }
    } primero
goal-is-dealt = Objetivo de la ronda { $round }: { $card }
requirement-is-dealt = Nuevo requisito: { $card }
service-is-dealt = Nuevo servicio: { $card }
requirements-are-reshuffled = Se barajan los requisitos descartados para formar un nuevo mazo
services-are-reshuffled = Se barajan los servicios descartados para formar un nuevo mazo

## A turn

builds =
    { $you ->
        [yes] Construyes { WORD("a", $building) } en { $space }
       *[no] { $who } construye { WORD("a", $building) } en { $space }
    }
overhauls =
    Reforma: { $you ->
        [yes] intercambias
       *[no] { $who } intercambia
    } { WORD("the", $building) } de { $origin } y { WORD("the", $other) } de { $space }
uses-backup-plan =
    Plan B: { $you ->
        [yes] cambias
       *[no] { $who } cambia
    } { WORD("the", $given) } de { $space } por { WORD("a", $building) }
relocates =
    Traslado: { $you ->
        [yes] mueves
       *[no] { $who } mueve
    } { WORD("the", $building) } de { $origin } a { $space }
earns-boat =
    { $you ->
        [yes] Completas la manzana { $block } y ganas un barco
       *[no] { $who } completa la manzana { $block } y gana un barco
    }
takes-requirement =
    { $you ->
        [yes] Tomas «{ $card }» para la manzana { $block }
       *[no] { $who } toma «{ $card }» para la manzana { $block }
    }
moves-requirement =
    { $you ->
        [yes] Llevas «{ $card }» a la manzana { $block }
       *[no] { $who } lleva «{ $card }» a la manzana { $block }
    }
returns-requirement =
    { $you ->
        [yes] Devuelves a la oferta «{ $card }», de la manzana { $block }
       *[no] { $who } devuelve a la oferta «{ $card }», de la manzana { $block }
    }
demands =
    Petición vecinal: { $you ->
        [yes] pides
       *[no] { $who } pide
    } ver más servicios
declines =
    { $you ->
        [yes] No compras ninguno
       *[no] { $who } no compra ninguno
    }
buys =
    { $you ->
        [yes] Compras «{ $card }» por { price }
       *[no] { $who } compra «{ $card }» por { price }
    }
is-discarded = Se descarta «{ $card }»
uses = { $you ->
        [yes] Usas
       *[no] { $who } usa
    } { $card }
saves = { $card }: { $you ->
        [yes] pagas
       *[no] { $who } paga
    } { SAY($goods) } menos

## Scoring

scores =
    { $you ->
        [yes] Ganas { points } por «{ $card }»
       *[no] { $who } gana { points } por «{ $card }»
    }
has-not-met =
    { $you ->
        [yes] No cumples «{ $card }»
       *[no] { $who } no cumple «{ $card }»
    }

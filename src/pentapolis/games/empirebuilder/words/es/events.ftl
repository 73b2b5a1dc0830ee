## Set-up and Round Zero

mission-is-public = «{ $card }» es una misión pública
takes-builder =
    { $you ->
        [yes] Eliges { NAME($card, form: "at") }
       *[no] { $who } elige { NAME($card, form: "at") }
    }
takes-tile =
    { $you ->
        [yes] Tomas la loseta { $card }: { cubes }
       *[no] { $who } toma la loseta { $card }: { cubes }
    }

## A round

starts-round =
    { $you ->
        [yes] Abres la ronda { $round }
       *[no] { $who } abre la ronda { $round }
    }
comes-to-market = Llega al mercado { NAME($card, form: "the") }
uses =
    { $you ->
        [yes] Usas { NAME($card, form: "at") }
       *[no] { $who } usa { NAME($card, form: "at") }
    }
passes =
    { $you ->
        [yes] Pasas con { coins }
       *[no] { $who } pasa con { coins }
    }
buys =
    { $you ->
        [yes] Compras { cubes }
       *[no] { $who } compra { cubes }
    }
hires =
    { $you ->
        [yes] Contratas { NAME($card, form: "at") }
       *[no] { $who } contrata { NAME($card, form: "at") }
    }
benches =
    { $you ->
        [yes] Mandas { NAME($card, form: "at") } a la reserva
       *[no] { $who } manda { NAME($card, form: "at") } a la reserva
    }
calls =
    { $you ->
        [yes] Llamas { NAME($card, form: "at") } al consejo
       *[no] { $who } llama { NAME($card, form: "at") } al consejo
    }

## Effects

pays =
    { $you ->
        [yes] Pagas { cubes }
       *[no] { $who } paga { cubes }
    }
gains-cubes =
    { $you ->
        [yes] Ganas { cubes }
       *[no] { $who } gana { cubes }
    }
gains-points =
    { $you ->
        [yes] Ganas { points }
       *[no] { $who } gana { points }
    }
builds =
    { $you ->
        [yes]
            Construyes { $building ->
                [city] una ciudad
               *[settlement] una aldea
            } en { $place } ({ WORD("terrain", $terrain) })
       *[no]
            { $who } construye { $building ->
                [city] una ciudad
               *[settlement] una aldea
            } en { $place } ({ WORD("terrain", $terrain) })
    }
upgrades =
    { $you ->
        [yes] Conviertes en ciudad la aldea de { $place }
       *[no] { $who } convierte en ciudad la aldea de { $place }
    }
moves =
    { $you ->
        [yes] Mueves una aldea de { $origin } a { $place }
       *[no] { $who } mueve una aldea de { $origin } a { $place }
    }
draws =
    { $you ->
        [yes] Robas la misión «{ $card }»
       *[no] { $who } roba la misión «{ $card }»
    }
draws-unseen =
    { $you ->
        [yes] Robas una misión
       *[no] { $who } roba una misión
    }
finds-no-mission =
    { $you ->
        [yes] Encuentras vacío el mazo de misiones
       *[no] { $who } encuentra vacío el mazo de misiones
    }

## Scoring

scores =
    { $sets ->
        [0]
            { $you ->
                [yes] No tienes
               *[no] { $who } no tiene
            } ningún conjunto para «{ $card }»
        [1]
            { $you ->
                [yes] Puntúas
               *[no] { $who } puntúa
            } «{ $card }»: { reward }
       *[other]
            { $you ->
                [yes] Puntúas
               *[no] { $who } puntúa
            } «{ $card }» con { $sets } conjuntos: { reward }
    }
reward =
    { COUNT($cubes) ->
        [0] { points }
       *[other] { points } y { cubes }
    }
scores-nothing =
    { $you ->
        [yes] No puntúas ninguna misión
       *[no] { $who } no puntúa ninguna misión
    }

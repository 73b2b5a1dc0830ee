## Set-up and Round Zero

mission-is-public = « { $card } » est une mission publique
takes-builder =
    { $you ->
        [yes] Tu prends { NAME($card, form: "the") }
       *[no] { $who } prend { NAME($card, form: "the") }
    }
takes-tile =
    { $you ->
        [yes] Tu prends la tuile { $card } : { cubes }
       *[no] { $who } prend la tuile { $card } : { cubes }
    }

## A round

starts-round =
    { $you ->
        [yes] Tu ouvres la manche { $round }
       *[no] { $who } ouvre la manche { $round }
    }
comes-to-market = { CAPITAL(NAME($card, form: "the")) } arrive au marché
uses =
    { $you ->
        [yes] Tu utilises { NAME($card, form: "the") }
       *[no] { $who } utilise { NAME($card, form: "the") }
    }
passes =
    { $you ->
        [yes] Tu passes avec { coins }
       *[no] { $who } passe avec { coins }
    }
buys =
    { $you ->
        [yes] Tu achètes { cubes }
       *[no] { $who } achète { cubes }
    }
hires =
    { $you ->
        [yes] Tu recrutes { NAME($card, form: "the") }
       *[no] { $who } recrute { NAME($card, form: "the") }
    }
benches =
    { $you ->
        [yes] Tu mets { NAME($card, form: "the") } en réserve
       *[no] { $who } met { NAME($card, form: "the") } en réserve
    }
calls =
    { $you ->
        [yes] Tu appelles { NAME($card, form: "the") } au conseil
       *[no] { $who } appelle { NAME($card, form: "the") } au conseil
    }

## Effects

pays =
    { $you ->
        [yes] Tu paies { cubes }
       *[no] { $who } paie { cubes }
    }
gains-cubes =
    { $you ->
        [yes] Tu gagnes { cubes }
       *[no] { $who } gagne { cubes }
    }
gains-points =
    { $you ->
        [yes] Tu gagnes { points }
       *[no] { $who } gagne { points }
    }
builds =
    { $you ->
        [yes]
            Tu bâtis { $building ->
                [city] une ville
               *[settlement] un village
            } en { $place } ({ WORD("terrain", $terrain) })
       *[no]
            { $who } bâtit { $building ->
                [city] une ville
               *[settlement] un village
            } en { $place } ({ WORD("terrain", $terrain) })
    }
upgrades =
    { $you ->
        [yes] Tu agrandis le village en { $place }, qui devient une ville
       *[no] { $who } agrandit le village en { $place }, qui devient une ville
    }
moves =
    { $you ->
        [yes] Tu déplaces un village de { $origin } à { $place }
       *[no] { $who } déplace un village de { $origin } à { $place }
    }
draws =
    { $you ->
        [yes] Tu pioches la mission « { $card } »
       *[no] { $who } pioche la mission « { $card } »
    }
draws-unseen =
    { $you ->
        [yes] Tu pioches une mission
       *[no] { $who } pioche une mission
    }
finds-no-mission =
    { $you ->
        [yes] Tu trouves la pioche de missions vide
       *[no] { $who } trouve la pioche de missions vide
    }

## Scoring

scores =
    { $sets ->
        [0]
            { $you ->
                [yes] Tu n’as
               *[no] { $who } n’a
            } aucune série pour « { $card } »
        [1]
            { $you ->
                [yes] Tu décomptes
               *[no] { $who } décompte
            } « { $card } » : { reward }
       *[other]
            { $you ->
                [yes] Tu décomptes
               *[no] { $who } décompte
            } « { $card } » avec { $sets } séries : { reward }
    }
reward =
    { COUNT($cubes) ->
        [0] { points }
       *[other] { points } et { cubes }
    }
scores-nothing =
    { $you ->
        [yes] Tu ne décomptes aucune mission
       *[no] { $who } ne décompte aucune mission
    }

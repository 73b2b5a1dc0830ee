## The game and its options

stock-title = Rebuild: el alba de la civilización
stock-pitch = Rebusca en una ciudad en ruinas, negocia con tus rivales y reconstruye antes que nadie.
stock-credit = Un juego de Gaétan Lanthier

## exchanges.csv

stock-settlement = Colonia
stock-workshop = Taller
stock-community = Comunidad

## recipes.csv

stock-transform = Transformar
stock-recruit = Reclutar
stock-rediscover = Redescubrir
stock-construct = Construir

## zones.csv

stock-base-camp =
    { $form ->
        [the] el Campamento
        [of] del Campamento
        [at] al Campamento
       *[name] Campamento
    }
stock-ruined-marketplace =
    { $form ->
        [the] el Mercado en ruinas
        [of] del Mercado en ruinas
        [at] al Mercado en ruinas
       *[name] Mercado en ruinas
    }
stock-scavenge = Rebuscar
stock-abandoned-hospital =
    { $form ->
        [the] el Hospital abandonado
        [of] del Hospital abandonado
        [at] al Hospital abandonado
       *[name] Hospital abandonado
    }
stock-heal-and-guard = Curar y vigilar
stock-desolate-park =
    { $form ->
        [the] el Parque desolado
        [of] del Parque desolado
        [at] al Parque desolado
       *[name] Parque desolado
    }
stock-forage = Recolectar
stock-crumbling-residential-area =
    { $form ->
        [the] el Barrio derruido
        [of] del Barrio derruido
        [at] al Barrio derruido
       *[name] Barrio derruido
    }
stock-derelict-factory =
    { $form ->
        [the] la Fábrica desierta
        [of] de la Fábrica desierta
        [at] a la Fábrica desierta
       *[name] Fábrica desierta
    }
stock-collect = Acopiar
stock-water-tower =
    { $form ->
        [the] el Depósito de agua
        [of] del Depósito de agua
        [at] al Depósito de agua
       *[name] Depósito de agua
    }
stock-hydrate = Hidratar

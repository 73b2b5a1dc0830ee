## The game and its options

stock-title = Elasund
stock-pitch = Reserva tu solar en una ciudad portuaria y construye encima de tus rivales.
stock-credit = Un juego de Klaus Teuber
stock-option-edition = Reglas
stock-option-edition-help = Las reglas de 2005 cambian un poco los piratas, los muros y la Tienda.
stock-option-edition-review = Normales
stock-option-edition-rulebook = Reglas de 2005
stock-option-fair-start = Inicio equilibrado
stock-option-fair-start-help = Los últimos asientos empiezan con una carta más, pues los primeros suelen jugar un turno más.

## buildings.csv

stock-small-hut =
    { $form ->
        [the] la Cabaña baja
        [of] de la Cabaña baja
        [your] tu Cabaña baja
       *[name] Cabaña baja
    }
stock-tall-hut =
    { $form ->
        [the] la Cabaña alta
        [of] de la Cabaña alta
        [your] tu Cabaña alta
       *[name] Cabaña alta
    }
stock-shopkeeper =
    { $form ->
        [the] la Tienda
        [of] de la Tienda
        [your] tu Tienda
       *[name] Tienda
    }
stock-craftsman =
    { $form ->
        [the] el Taller
        [of] del Taller
        [your] tu Taller
       *[name] Taller
    }
stock-well =
    { $form ->
        [the] el Pozo
        [of] del Pozo
        [your] tu Pozo
       *[name] Pozo
    }
stock-market-stands =
    { $form ->
        [the] el Mercado
        [of] del Mercado
        [your] tu Mercado
       *[name] Mercado
    }
stock-tavern =
    { $form ->
        [the] la Taberna
        [of] de la Taberna
        [your] tu Taberna
       *[name] Taberna
    }
stock-merchant =
    { $form ->
        [the] el Almacén
        [of] del Almacén
        [your] tu Almacén
       *[name] Almacén
    }
stock-town-hall =
    { $form ->
        [the] el Ayuntamiento
        [of] del Ayuntamiento
        [your] tu Ayuntamiento
       *[name] Ayuntamiento
    }
stock-counts-estate =
    { $form ->
        [the] el Palacio condal
        [of] del Palacio condal
        [your] tu Palacio condal
       *[name] Palacio condal
    }
stock-trade-office =
    { $form ->
        [the] la Lonja
        [of] de la Lonja
        [your] tu Lonja
       *[name] Lonja
    }

## The game and its options

stock-title = EmpireBuilder
stock-pitch = Contrata súbditos, ocupa tierras y da forma a tu reino según tus misiones secretas.
stock-credit = Según las reglas, versión 0.3, publicadas en ToothyWiki

## missions.csv

stock-timber-and-ore = Madera y mineral
stock-harbour-towns = Villas portuarias
stock-spice-road = Ruta de las especias
stock-varied-realm = Reino variado
stock-hill-forts = Castros
stock-royal-court = Corte real
stock-border-watch = Guardia fronteriza
stock-kings-highway = Camino real
stock-two-fronts = Dos frentes
stock-show-of-force = Alarde de fuerza
stock-deep-woods = Espesura
stock-high-pass = Paso alto
stock-breadbasket = Granero del reino
stock-dune-kingdom = Reino de dunas
stock-grand-tour = Gran viaje
stock-lakeside-capital = Capital del lago
stock-beacon-chain = Almenaras
stock-hunting-lodges = Cotos de caza
stock-caravan-stops = Caravasares
stock-fishing-fleets = Flotas pesqueras
stock-summer-pastures = Pastos de verano
stock-eagles-nest = Nido de águilas
stock-high-street = Calle Mayor
stock-long-wall = Muralla
stock-stronghold = Baluarte
stock-great-square = Plaza Mayor
stock-crossroads = Encrucijada
stock-dog-leg = Recodo
stock-twin-hooks = Dos ganchos
stock-moon-and-sun = Luna y sol
stock-manor-and-mill = Casona y molino
stock-road-and-tower = Camino y torre
stock-keep-and-village = Torreón y villa
stock-sister-cities = Ciudades hermanas
stock-palace-guard = Guardia de palacio
stock-embassies = Embajadas
stock-frontier = Frontera
stock-alliance = Alianza
stock-court-faction = Camarilla
stock-standoff = Cara a cara
stock-spy-ring = Red de espías

## tiles.csv

stock-timber-yard = Aserradero
stock-stone-cart = Carro de piedra
stock-gold-purse = Bolsa de oro
stock-mixed-caravan = Caravana

## underlings.csv

stock-architect =
    { $form ->
        [the] el Arquitecto
        [of] del Arquitecto
        [at] al Arquitecto
       *[name] Arquitecto
    }
stock-woodsman =
    { $form ->
        [the] el Maderero
        [of] del Maderero
        [at] al Maderero
       *[name] Maderero
    }
stock-gatherer =
    { $form ->
        [the] el Recolector
        [of] del Recolector
        [at] al Recolector
       *[name] Recolector
    }
stock-artisan =
    { $form ->
        [the] el Artesano
        [of] del Artesano
        [at] al Artesano
       *[name] Artesano
    }
stock-plains-builder =
    { $form ->
        [the] el Constructor de llanura
        [of] del Constructor de llanura
        [at] al Constructor de llanura
       *[name] Constructor de llanura
    }
stock-forest-builder =
    { $form ->
        [the] el Constructor de bosque
        [of] del Constructor de bosque
        [at] al Constructor de bosque
       *[name] Constructor de bosque
    }
stock-mountain-builder =
    { $form ->
        [the] el Constructor de montaña
        [of] del Constructor de montaña
        [at] al Constructor de montaña
       *[name] Constructor de montaña
    }
stock-desert-builder =
    { $form ->
        [the] el Constructor de desierto
        [of] del Constructor de desierto
        [at] al Constructor de desierto
       *[name] Constructor de desierto
    }
stock-shore-builder =
    { $form ->
        [the] el Constructor de ribera
        [of] del Constructor de ribera
        [at] al Constructor de ribera
       *[name] Constructor de ribera
    }
stock-roving-builder =
    { $form ->
        [the] el Constructor errante
        [of] del Constructor errante
        [at] al Constructor errante
       *[name] Constructor errante
    }
stock-lumberjack =
    { $form ->
        [the] el Leñador
        [of] del Leñador
        [at] al Leñador
       *[name] Leñador
    }
stock-quarrier =
    { $form ->
        [the] el Picapedrero
        [of] del Picapedrero
        [at] al Picapedrero
       *[name] Picapedrero
    }
stock-prospector =
    { $form ->
        [the] el Buscador de oro
        [of] del Buscador de oro
        [at] al Buscador de oro
       *[name] Buscador de oro
    }
stock-forager =
    { $form ->
        [the] el Espigador
        [of] del Espigador
        [at] al Espigador
       *[name] Espigador
    }
stock-pedlar =
    { $form ->
        [the] el Buhonero
        [of] del Buhonero
        [at] al Buhonero
       *[name] Buhonero
    }
stock-carpenter =
    { $form ->
        [the] el Carpintero
        [of] del Carpintero
        [at] al Carpintero
       *[name] Carpintero
    }
stock-mason =
    { $form ->
        [the] el Albañil
        [of] del Albañil
        [at] al Albañil
       *[name] Albañil
    }
stock-thatcher =
    { $form ->
        [the] el Techador
        [of] del Techador
        [at] al Techador
       *[name] Techador
    }
stock-nomad =
    { $form ->
        [the] el Nómada
        [of] del Nómada
        [at] al Nómada
       *[name] Nómada
    }
stock-scout =
    { $form ->
        [the] el Explorador
        [of] del Explorador
        [at] al Explorador
       *[name] Explorador
    }
stock-tax-collector =
    { $form ->
        [the] el Recaudador
        [of] del Recaudador
        [at] al Recaudador
       *[name] Recaudador
    }
stock-scribe =
    { $form ->
        [the] el Escriba
        [of] del Escriba
        [at] al Escriba
       *[name] Escriba
    }
stock-reeve =
    { $form ->
        [the] el Alguacil
        [of] del Alguacil
        [at] al Alguacil
       *[name] Alguacil
    }
stock-ferryman =
    { $form ->
        [the] el Barquero
        [of] del Barquero
        [at] al Barquero
       *[name] Barquero
    }
stock-carter =
    { $form ->
        [the] el Carretero
        [of] del Carretero
        [at] al Carretero
       *[name] Carretero
    }
stock-herald =
    { $form ->
        [the] el Heraldo
        [of] del Heraldo
        [at] al Heraldo
       *[name] Heraldo
    }
stock-forester =
    { $form ->
        [the] el Guardabosques
        [of] del Guardabosques
        [at] al Guardabosques
       *[name] Guardabosques
    }
stock-miner =
    { $form ->
        [the] el Minero
        [of] del Minero
        [at] al Minero
       *[name] Minero
    }
stock-merchant =
    { $form ->
        [the] el Mercader
        [of] del Mercader
        [at] al Mercader
       *[name] Mercader
    }
stock-engineer =
    { $form ->
        [the] el Ingeniero
        [of] del Ingeniero
        [at] al Ingeniero
       *[name] Ingeniero
    }
stock-stonewright =
    { $form ->
        [the] el Cantero
        [of] del Cantero
        [at] al Cantero
       *[name] Cantero
    }
stock-pioneer =
    { $form ->
        [the] el Pionero
        [of] del Pionero
        [at] al Pionero
       *[name] Pionero
    }
stock-surveyor =
    { $form ->
        [the] el Agrimensor
        [of] del Agrimensor
        [at] al Agrimensor
       *[name] Agrimensor
    }
stock-diplomat =
    { $form ->
        [the] el Diplomático
        [of] del Diplomático
        [at] al Diplomático
       *[name] Diplomático
    }
stock-steward =
    { $form ->
        [the] el Senescal
        [of] del Senescal
        [at] al Senescal
       *[name] Senescal
    }
stock-mayor =
    { $form ->
        [the] el Alcalde
        [of] del Alcalde
        [at] al Alcalde
       *[name] Alcalde
    }
stock-foreman =
    { $form ->
        [the] el Capataz
        [of] del Capataz
        [at] al Capataz
       *[name] Capataz
    }
stock-banker =
    { $form ->
        [the] el Banquero
        [of] del Banquero
        [at] al Banquero
       *[name] Banquero
    }
stock-master-builder =
    { $form ->
        [the] el Maestro de obras
        [of] del Maestro de obras
        [at] al Maestro de obras
       *[name] Maestro de obras
    }
stock-governor =
    { $form ->
        [the] el Gobernador
        [of] del Gobernador
        [at] al Gobernador
       *[name] Gobernador
    }
stock-founder =
    { $form ->
        [the] el Fundador
        [of] del Fundador
        [at] al Fundador
       *[name] Fundador
    }
stock-marshal =
    { $form ->
        [the] el Mariscal
        [of] del Mariscal
        [at] al Mariscal
       *[name] Mariscal
    }
stock-bard =
    { $form ->
        [the] el Bardo
        [of] del Bardo
        [at] al Bardo
       *[name] Bardo
    }
stock-sculptor =
    { $form ->
        [the] el Escultor
        [of] del Escultor
        [at] al Escultor
       *[name] Escultor
    }
stock-goldsmith =
    { $form ->
        [the] el Orfebre
        [of] del Orfebre
        [at] al Orfebre
       *[name] Orfebre
    }
stock-shipwright =
    { $form ->
        [the] el Armador
        [of] del Armador
        [at] al Armador
       *[name] Armador
    }
stock-quartermaster =
    { $form ->
        [the] el Intendente
        [of] del Intendente
        [at] al Intendente
       *[name] Intendente
    }
stock-colonist =
    { $form ->
        [the] el Colono
        [of] del Colono
        [at] al Colono
       *[name] Colono
    }
stock-spymaster =
    { $form ->
        [the] el Jefe de espías
        [of] del Jefe de espías
        [at] al Jefe de espías
       *[name] Jefe de espías
    }
stock-chancellor =
    { $form ->
        [the] el Canciller
        [of] del Canciller
        [at] al Canciller
       *[name] Canciller
    }

stock-option-fair-start = Inicio equilibrado
stock-option-fair-start-help = Los asientos que eligen más tarde su loseta de recursos empiezan con uno o dos puntos.

## The game and its options

stock-title = EmpireBuilder
stock-pitch = Recrute des sujets, étends tes terres et façonne ton royaume selon tes missions secrètes.
stock-credit = D’après les règles, version 0.3, publiées sur ToothyWiki

## missions.csv

stock-timber-and-ore = Bois et minerai
stock-harbour-towns = Villes portuaires
stock-spice-road = Route des épices
stock-varied-realm = Royaume varié
stock-hill-forts = Forts perchés
stock-royal-court = Cour royale
stock-border-watch = Garde-frontière
stock-kings-highway = Route du roi
stock-two-fronts = Deux fronts
stock-show-of-force = Parade militaire
stock-deep-woods = Forêt profonde
stock-high-pass = Haut col
stock-breadbasket = Grenier à blé
stock-dune-kingdom = Pays des dunes
stock-grand-tour = Grand voyage
stock-lakeside-capital = Capitale du lac
stock-beacon-chain = Feux d’alarme
stock-hunting-lodges = Relais de chasse
stock-caravan-stops = Caravansérails
stock-fishing-fleets = Flottes de pêche
stock-summer-pastures = Alpages
stock-eagles-nest = Nid d’aigle
stock-high-street = Grand-rue
stock-long-wall = Muraille
stock-stronghold = Place forte
stock-great-square = Grand-place
stock-crossroads = Carrefour
stock-dog-leg = Virage
stock-twin-hooks = Deux crochets
stock-moon-and-sun = Lune et soleil
stock-manor-and-mill = Manoir et moulin
stock-road-and-tower = Route et tour
stock-keep-and-village = Donjon et bourg
stock-sister-cities = Villes jumelles
stock-palace-guard = Garde du palais
stock-embassies = Ambassades
stock-frontier = Frontière
stock-alliance = Alliance
stock-court-faction = Cabale
stock-standoff = Face-à-face
stock-spy-ring = Réseau d’espions

## tiles.csv

stock-timber-yard = Tas de bois
stock-stone-cart = Char de pierres
stock-gold-purse = Bourse d’or
stock-mixed-caravan = Caravane

## underlings.csv

stock-architect =
    { $form ->
        [the] l’Architecte
        [of] de l’Architecte
       *[name] Architecte
    }
stock-woodsman =
    { $form ->
        [the] l’Homme des bois
        [of] de l’Homme des bois
       *[name] Homme des bois
    }
stock-gatherer =
    { $form ->
        [the] le Cueilleur
        [of] du Cueilleur
       *[name] Cueilleur
    }
stock-artisan =
    { $form ->
        [the] l’Artisan
        [of] de l’Artisan
       *[name] Artisan
    }
stock-plains-builder =
    { $form ->
        [the] le Bâtisseur des plaines
        [of] du Bâtisseur des plaines
       *[name] Bâtisseur des plaines
    }
stock-forest-builder =
    { $form ->
        [the] le Bâtisseur des forêts
        [of] du Bâtisseur des forêts
       *[name] Bâtisseur des forêts
    }
stock-mountain-builder =
    { $form ->
        [the] le Bâtisseur des monts
        [of] du Bâtisseur des monts
       *[name] Bâtisseur des monts
    }
stock-desert-builder =
    { $form ->
        [the] le Bâtisseur du désert
        [of] du Bâtisseur du désert
       *[name] Bâtisseur du désert
    }
stock-shore-builder =
    { $form ->
        [the] le Bâtisseur des rives
        [of] du Bâtisseur des rives
       *[name] Bâtisseur des rives
    }
stock-roving-builder =
    { $form ->
        [the] le Bâtisseur errant
        [of] du Bâtisseur errant
       *[name] Bâtisseur errant
    }
stock-lumberjack =
    { $form ->
        [the] le Bûcheron
        [of] du Bûcheron
       *[name] Bûcheron
    }
stock-quarrier =
    { $form ->
        [the] le Carrier
        [of] du Carrier
       *[name] Carrier
    }
stock-prospector =
    { $form ->
        [the] l’Orpailleur
        [of] de l’Orpailleur
       *[name] Orpailleur
    }
stock-forager =
    { $form ->
        [the] le Glaneur
        [of] du Glaneur
       *[name] Glaneur
    }
stock-pedlar =
    { $form ->
        [the] le Colporteur
        [of] du Colporteur
       *[name] Colporteur
    }
stock-carpenter =
    { $form ->
        [the] le Charpentier
        [of] du Charpentier
       *[name] Charpentier
    }
stock-mason =
    { $form ->
        [the] le Maçon
        [of] du Maçon
       *[name] Maçon
    }
stock-thatcher =
    { $form ->
        [the] le Couvreur
        [of] du Couvreur
       *[name] Couvreur
    }
stock-nomad =
    { $form ->
        [the] le Nomade
        [of] du Nomade
       *[name] Nomade
    }
stock-scout =
    { $form ->
        [the] l’Éclaireur
        [of] de l’Éclaireur
       *[name] Éclaireur
    }
stock-tax-collector =
    { $form ->
        [the] le Percepteur
        [of] du Percepteur
       *[name] Percepteur
    }
stock-scribe =
    { $form ->
        [the] le Scribe
        [of] du Scribe
       *[name] Scribe
    }
stock-reeve =
    { $form ->
        [the] le Bailli
        [of] du Bailli
       *[name] Bailli
    }
stock-ferryman =
    { $form ->
        [the] le Passeur
        [of] du Passeur
       *[name] Passeur
    }
stock-carter =
    { $form ->
        [the] le Charretier
        [of] du Charretier
       *[name] Charretier
    }
stock-herald =
    { $form ->
        [the] le Héraut
        [of] du Héraut
       *[name] Héraut
    }
stock-forester =
    { $form ->
        [the] le Forestier
        [of] du Forestier
       *[name] Forestier
    }
stock-miner =
    { $form ->
        [the] le Mineur
        [of] du Mineur
       *[name] Mineur
    }
stock-merchant =
    { $form ->
        [the] le Marchand
        [of] du Marchand
       *[name] Marchand
    }
stock-engineer =
    { $form ->
        [the] l’Ingénieur
        [of] de l’Ingénieur
       *[name] Ingénieur
    }
stock-stonewright =
    { $form ->
        [the] le Tailleur de pierre
        [of] du Tailleur de pierre
       *[name] Tailleur de pierre
    }
stock-pioneer =
    { $form ->
        [the] le Pionnier
        [of] du Pionnier
       *[name] Pionnier
    }
stock-surveyor =
    { $form ->
        [the] l’Arpenteur
        [of] de l’Arpenteur
       *[name] Arpenteur
    }
stock-diplomat =
    { $form ->
        [the] le Diplomate
        [of] du Diplomate
       *[name] Diplomate
    }
stock-steward =
    { $form ->
        [the] l’Intendant
        [of] de l’Intendant
       *[name] Intendant
    }
stock-mayor =
    { $form ->
        [the] le Maire
        [of] du Maire
       *[name] Maire
    }
stock-foreman =
    { $form ->
        [the] le Contremaître
        [of] du Contremaître
       *[name] Contremaître
    }
stock-banker =
    { $form ->
        [the] le Banquier
        [of] du Banquier
       *[name] Banquier
    }
stock-master-builder =
    { $form ->
        [the] le Maître d’œuvre
        [of] du Maître d’œuvre
       *[name] Maître d’œuvre
    }
stock-governor =
    { $form ->
        [the] le Gouverneur
        [of] du Gouverneur
       *[name] Gouverneur
    }
stock-founder =
    { $form ->
        [the] le Fondateur
        [of] du Fondateur
       *[name] Fondateur
    }
stock-marshal =
    { $form ->
        [the] le Maréchal
        [of] du Maréchal
       *[name] Maréchal
    }
stock-bard =
    { $form ->
        [the] le Barde
        [of] du Barde
       *[name] Barde
    }
stock-sculptor =
    { $form ->
        [the] le Sculpteur
        [of] du Sculpteur
       *[name] Sculpteur
    }
stock-goldsmith =
    { $form ->
        [the] l’Orfèvre
        [of] de l’Orfèvre
       *[name] Orfèvre
    }
stock-shipwright =
    { $form ->
        [the] l’Armateur
        [of] de l’Armateur
       *[name] Armateur
    }
stock-quartermaster =
    { $form ->
        [the] le Fourrier
        [of] du Fourrier
       *[name] Fourrier
    }
stock-colonist =
    { $form ->
        [the] le Colon
        [of] du Colon
       *[name] Colon
    }
stock-spymaster =
    { $form ->
        [the] le Maître espion
        [of] du Maître espion
       *[name] Maître espion
    }
stock-chancellor =
    { $form ->
        [the] le Chancelier
        [of] du Chancelier
       *[name] Chancelier
    }

stock-option-fair-start = Départ équitable
stock-option-fair-start-help = Les places qui choisissent leur tuile de ressources plus tard commencent avec un ou deux points.

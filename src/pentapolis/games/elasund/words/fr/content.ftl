## The game and its options

stock-title = Elasund
stock-pitch = Réserve ton terrain dans une ville portuaire, puis bâtis par-dessus tes adversaires.
stock-credit = Un jeu de Klaus Teuber
stock-option-edition = Règles
stock-option-edition-help = Les règles de 2005 diffèrent un peu pour les pirates, les murs et l’Échoppe.
stock-option-edition-review = Standard
stock-option-edition-rulebook = Règles de 2005
stock-option-fair-start = Départ équitable
stock-option-fair-start-help = Les dernières places commencent avec une carte de plus, car les premières jouent souvent un tour de plus.

## buildings.csv

stock-small-hut =
    { $form ->
        [the] la Petite cabane
        [of] de la Petite cabane
        [your] ta Petite cabane
       *[name] Petite cabane
    }
stock-tall-hut =
    { $form ->
        [the] la Grande cabane
        [of] de la Grande cabane
        [your] ta Grande cabane
       *[name] Grande cabane
    }
stock-shopkeeper =
    { $form ->
        [the] l’Échoppe
        [of] de l’Échoppe
        [your] ton Échoppe
       *[name] Échoppe
    }
stock-craftsman =
    { $form ->
        [the] l’Atelier
        [of] de l’Atelier
        [your] ton Atelier
       *[name] Atelier
    }
stock-well =
    { $form ->
        [the] le Puits
        [of] du Puits
        [your] ton Puits
       *[name] Puits
    }
stock-market-stands =
    { $form ->
        [the] le Marché
        [of] du Marché
        [your] ton Marché
       *[name] Marché
    }
stock-tavern =
    { $form ->
        [the] la Taverne
        [of] de la Taverne
        [your] ta Taverne
       *[name] Taverne
    }
stock-merchant =
    { $form ->
        [the] le Négoce
        [of] du Négoce
        [your] ton Négoce
       *[name] Négoce
    }
stock-town-hall =
    { $form ->
        [the] la Mairie
        [of] de la Mairie
        [your] ta Mairie
       *[name] Mairie
    }
stock-counts-estate =
    { $form ->
        [the] le Manoir du comte
        [of] du Manoir du comte
        [your] ton Manoir du comte
       *[name] Manoir du comte
    }
stock-trade-office =
    { $form ->
        [the] le Comptoir
        [of] du Comptoir
        [your] ton Comptoir
       *[name] Comptoir
    }

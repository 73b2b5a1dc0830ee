noun-wood = { cube-count }
    .each = chaque bois
    .many = de bois
noun-stone = { cube-count }
    .each = chaque pierre
    .many = de pierres
noun-gold = { cube-count }
    .each = chaque or
    .many = d’or
noun-any = { any-cubes } au choix
noun-cube = { any-cubes }
    .each = chaque cube
    .many = de cubes
noun-coin = { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
    .each = chaque pièce
    .many = de pièces
noun-underling = { $count ->
        [one] { $count } sujet
       *[other] { $count } sujets
    }
    .each = chaque sujet
    .many = de sujets
noun-hand = { $count ->
        [one] { $count } mission en main
       *[other] { $count } missions en main
    }
    .each = chaque mission en main
    .many = de missions en main
noun-scored = { $count ->
        [one] { $count } mission décomptée
       *[other] { $count } missions décomptées
    }
    .each = chaque mission décomptée
    .many = de missions décomptées
noun-settlement = { $count ->
        [one] { $count } village
       *[other] { $count } villages
    }{ on-terrain }
    .each = chaque village{ on-terrain }
    .many = de villages{ on-terrain }
noun-city = { $count ->
        [one] { $count } ville
       *[other] { $count } villes
    }{ on-terrain }
    .each = chaque ville{ on-terrain }
    .many = de villes{ on-terrain }
noun-building = { $count ->
        [one] { $count } bâtiment
       *[other] { $count } bâtiments
    }{ on-terrain }
    .each = chaque bâtiment{ on-terrain }
    .many = de bâtiments{ on-terrain }

what-is-built = { $building ->
        [settlement] un village
        [city] une ville
       *[building] un bâtiment
    }
moment-build = { $whose ->
       *[you] quand tu construis { what-is-built }{ on-terrain }
        [rival] quand un adversaire construit { what-is-built }{ on-terrain }
        [everyone] quand quelqu’un construit { what-is-built }{ on-terrain }
    }
moment-upgrade = { $whose ->
       *[you] quand tu agrandis un village{ on-terrain }
        [rival] quand un adversaire agrandit un village{ on-terrain }
        [everyone] quand quelqu’un agrandit un village{ on-terrain }
    }
moment-move = { $whose ->
       *[you] quand tu déplaces un village vers une case{ on-terrain }
        [rival] quand un adversaire déplace un village vers une case{ on-terrain }
        [everyone] quand quelqu’un déplace un village vers une case{ on-terrain }
    }
moment-hire = { $whose ->
       *[you] quand tu recrutes un sujet
        [rival] quand un adversaire recrute un sujet
        [everyone] quand quelqu’un recrute un sujet
    }
moment-pass = { $whose ->
       *[you] quand tu passes
        [rival] quand un adversaire passe
        [everyone] quand quelqu’un passe
    }
moment-score = { $whose ->
       *[you] quand tu décomptes une mission
        [rival] quand un adversaire décompte une mission
        [everyone] quand quelqu’un décompte une mission
    }

sign-new = neuf
sign-moving = bouge
sign-you = toi
sign-hire = recrue
sign-pass = passe
sign-score = décompte
sign-scored = décomptée
sign-coin = pièces

note-triggers = Un éclair signale un déclencheur. Ses déclencheurs agissent tant qu’il siège à ton conseil, même utilisé. « En fin de partie » compte aussi depuis la réserve.
cannot-yet = Sa condition n’est pas remplie, ou cela ne rapporterait rien.
why-transfer = C’est cette capacité qui t’aide le plus maintenant.

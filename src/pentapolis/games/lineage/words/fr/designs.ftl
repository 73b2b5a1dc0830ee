noun-named = { NAME($item) } ×{ $count }
    .each = chaque { NAME($item) }
    .many = de « { NAME($item) } »
noun-token = { $count ->
        [one] { $count } jeton
       *[other] { $count } jetons
    }
    .each = chaque jeton
    .many = de jetons
noun-build = { $count ->
        [one] { $count } construction
       *[other] { $count } constructions
    }
noun-range = { $count } de portée
noun-attack = { $count } d’attaque
noun-defence = { $count } de défense
noun-loot = { $count } de butin
noun-expansion = { $count ->
        [one] { $count } extension
       *[other] { $count } extensions
    }
    .each = chaque extension
    .many = d’extensions
noun-adjacent-expansion = { $count ->
        [one] { $count } extension adjacente
       *[other] { $count } extensions adjacentes
    }
    .each = chaque extension adjacente
    .many = d’extensions adjacentes
noun-guarded-expansion = { $count ->
        [one] { $count } extension protégée
       *[other] { $count } extensions protégées
    }
    .each = chaque extension protégée
    .many = d’extensions protégées
noun-damaged-expansion = { $count ->
        [one] { $count } extension endommagée
       *[other] { $count } extensions endommagées
    }
    .each = chaque extension endommagée
    .many = d’extensions endommagées
noun-drone = { $count ->
        [one] { $count } drone
       *[other] { $count } drones
    }
    .each = chaque drone
    .many = de drones
noun-adjacent-drone = { $count ->
        [one] { $count } drone adjacent
       *[other] { $count } drones adjacents
    }
    .each = chaque drone adjacent
    .many = de drones adjacents
noun-ruin = { $count ->
        [one] { $count } ruine
       *[other] { $count } ruines
    }
    .each = chaque ruine
    .many = de ruines
noun-trip = { $count ->
        [one] { $count } voyage
       *[other] { $count } voyages
    }
    .each = chaque voyage
    .many = de voyages
noun-resource = { $count ->
        [one] { $count } ressource voisine
       *[other] { $count } ressources voisines
    }
    .each = chaque ressource voisine
    .many = de ressources voisines

moment-who = { $whose ->
        [everyone] un joueur
       *[rival] ton adversaire
    }
moment-place = { $named ->
        [yes] {" "}({ $card })
       *[no] {""}
    }{ $beside ->
        [yes] {" "}juste à côté
       *[no] {""}
    }
moment-build = { $whose ->
        [you] quand tu construis
       *[other] quand { moment-who } construit
    }{ moment-place }
moment-launch = { $whose ->
        [you] quand tu lances un drone
       *[other] quand { moment-who } lance un drone
    }{ moment-place }
moment-fly = { $whose ->
        [you] quand tu pilotes un drone
       *[other] quand { moment-who } pilote un drone
    }{ moment-place }
moment-attack = { $whose ->
        [you] quand tu attaques
       *[other] quand { moment-who } attaque
    }{ moment-place }
moment-hit = { $whose ->
        [you] quand tu touches
       *[other] quand { moment-who } touche
    }{ moment-place }
moment-miss = { $whose ->
        [you] quand tu rates
       *[other] quand { moment-who } rate
    }{ moment-place }
moment-attacked = { $whose ->
        [you] quand tu subis une attaque
       *[other] quand { moment-who } subit une attaque
    }{ moment-place }
moment-raided = { $whose ->
        [you] quand tu encaisses un coup
       *[other] quand { moment-who } encaisse un coup
    }{ moment-place }
moment-fall = { $whose ->
        [you] quand tu perds une extension
       *[other] quand { moment-who } perd une extension
    }{ moment-place }
moment-travel = { $whose ->
        [you] quand tu voyages dans le temps
       *[other] quand { moment-who } voyage dans le temps
    }
moment-this-built = à sa construction
moment-this-attacked = quand elle est attaquée
moment-this-raided = quand elle est touchée
moment-this-falls = quand elle tombe
moment-this-launched = à son lancement
moment-this-flies = avant chacun de ses vols
moment-this-attacks = quand il attaque
moment-this-hits = quand il touche
moment-this-misses = quand il rate
moment-turn-end = à la fin de ton tour

effect-repair = remettre { tokens } sur ta plus basse extension endommagée, ici ou à côté
effect-damage = prendre { tokens } à la plus basse extension adverse non protégée, ici ou à côté
effect-recharge = recharger aussitôt tes drones

fits = Le modèle en { $place } : { $card }
saves = { $card } économise { pile }
strikes = { $card } frappe en { $place }
repairs = { $card } remet un jeton en { $place }
recharges = { $card } recharge les drones

panel-designs = Modèles
panel-designs-to-launch = Drones
design-expansion = Une extension.
design-drone = Un drone.
design-cost = Coût : { pile }.
design-limit = Tu peux en avoir au plus { $count } à la fois.
design-step = { $card } : choisis maintenant sa case.
no-tokens = Il te manque { pile }.
why-design = Ce modèle rapporte plus qu’une pièce ordinaire.
lesson-designs = À la place d’une extension ou d’un drone ordinaire, tu peux payer un modèle : touche sa carte, puis une case. Il agit tout seul tant qu’il est en jeu.
    .title = Modèles
lesson-boosts = Constructions, portée et attaque s’ajoutent à ton prochain lancer de ce type. La défense se retranche de la prochaine attaque contre toi, et le butin s’ajoute aux jetons que prend ta prochaine attaque.
    .title = Bonus

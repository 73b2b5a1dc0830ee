intro-cover = Tu mènes quelques survivants dans une ville en ruine. À chaque manche, tu choisis une zone et utilises ce qui s’y trouve. Si tu pars, n’importe qui peut s’en emparer.
    .title = Après la chute
intro-formulas = Les recettes améliorent tes trouvailles, et les conversions en font des points.
    .title =
        Le premier à { $count ->
            [one] { $count } point
           *[other] { $count } points
        }
intro-round = Déplace-toi. Les dés sèment biens et menaces. Utilise le pouvoir de ta zone et affronte ses menaces. Troque pour obtenir ce qui te manque, puis construis et marque.
    .title = Une manche
lesson-move = Une zone n’accueille qu’un chef. Le médaillon dans son coin indique son pouvoir.
    .title = Choisis une zone
lesson-leave = Si tu te déplaces, seuls tes survivants te suivent. Tu utilises ce que contient la nouvelle zone.
    .title = Les biens restent sur place
lesson-reroll = { note-dice } Relancer un dé reprend son jeton.
    .title = Relance un dé
lesson-threat = { threat-price }
    .title = Les pillards
lesson-barter = Une fois par manche, tu peux proposer un marché à tes adversaires. Les cartes Recette montrent ce qui te manque.
    .title = Le troc
lesson-answer = Si tous les participants acceptent, les biens changent aussitôt de mains. Tu peux aussi faire une contre-offre.
    .title = Une offre
lesson-rebuild = Utilise les recettes que tu veux, dans l’ordre que tu veux, avec ce que contient ta zone. Les points viennent ensuite.
    .title = Reconstruis
lesson-score = Convertis des jetons en points de victoire, que personne ne pourra te reprendre.
    .title = Marque des points
lesson-camp = Tu ne joues plus cette manche, et tu repartiras à la suivante.
    .title = Au camp
lesson-pledge = { note-pledge }
    .title = { note-pledge.title }
lesson-scarcity = Dés et pouvoirs prennent maintenant ce bien dans la zone qui en a le plus, si elle en a au moins { $gap } de plus que celle qui doit le recevoir.
    .title = La réserve est épuisée

## $power is the name that the content gives it.

power-none = Cette zone n’a pas de pouvoir.
power-gain = { $power } : gagne { goods } à chaque manche.
power-reroll = { $power } : tu peux relancer l’un des dés.
power-search = { $power } : lance un dé et reçois ici son symbole.
power-roll = { $power } : lance un dé ({ JOIN(EACH($results, "power-result"), " ; ") }).
power-result =
    { $count ->
        [1] { $low } : { WORD("token", $token) }
       *[other] { $low }–{ $high } : { WORD("token", $token) }
    }

## Notes

threat-price =
    Chaque menace de ta zone coûte { $survivors ->
        [one] { $survivors } survivant
       *[other] { $survivors } survivants
    }, ou { $count ->
        [one] { $count } bien
       *[other] { $count } biens
    } parmi nourriture, eau, matériau et technologie. Paie pour toutes, ou replie-toi au camp et perds le reste de la manche.
note-token =
    { $token ->
        [structure] Elle reste dans sa zone et appartient à qui s’y trouve.
        [survivor] Les survivants suivent leur chef de zone en zone et ne se troquent pas.
        [threat] { threat-price }
       *[good] Ce bien appartient à qui se trouve dans sa zone, et peut se troquer.
    }{ COUNT($cards) ->
        [0] { "" }
       *[other] { " " }Sert pour : { $cards }.
    }
    .title = { WORD("title", $token) }
note-recipe = { $price } À utiliser en phase de Reconstruction, tant que tu peux payer.
note-exchange = { $price } À utiliser en phase de Résolution, tant que tu peux payer.
note-faces = Ses faces sur les dés : { goods }.
note-camp = Tout le monde part d’ici, et y revient en cas de repli. Au camp, tu n’as ni biens ni pouvoir, et tu ne participes à aucun marché.
note-leader = { CAPITAL(NAME($zone, form: "at")) }. Sur place : { goods }.
note-victory = Le premier à { $count } gagne aussitôt.
    .title = Points de victoire
note-dice = À chaque manche, on lance les dés, et chacun place son symbole dans la zone dont il montre le numéro.
    .title = Les dés
note-turn-token = Qui le détient commence chaque phase. Il change de main à chaque manche.
    .title = Jeton Premier joueur
note-phases = Chacun joue chaque phase à son tour, en commençant par le premier joueur. Une phase où tu n’as aucun choix se joue toute seule.
    .title = Les phases d’une manche
note-deal = Les biens changent aussitôt de mains si tous acceptent, et un seul refus annule le marché. Une contre-offre est un marché modifié, auquel les autres répondent à leur tour.
    .title = Les marchés
note-pledge = Un pacte d’alliance n’engage personne : à ton tour de troc, touche la zone de ton allié pour le rompre. Mais tout le monde voit qui a trahi sa parole, et les bots s’en souviennent.
    .title = Les alliances

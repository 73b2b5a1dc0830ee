intro-cover = Tes ancêtres fondent un village dans le Passé. Leurs héritiers en récoltent les richesses dans le Présent, et cette récolte bâtit ta cité du Futur.
    .title = Une terre, trois âges
intro-future = Les extensions défendent ta cité et te font gagner des drones. Pille celles de ton adversaire jusqu’à la dernière, puis pose un drone dans sa cité pour gagner.
    .title = Survis à ton adversaire
intro-present = Les dés se lancent tout seuls, et le plateau éclaire ce que tu peux faire. D’abord, tu marches et tu récoltes. Plus tard, tu construis, tu pilotes tes drones et tu peux remonter le temps.
    .title = Les dés roulent, tu choisis
lesson-village = { $rules ->
        [1] Installe-toi près des ressources, mais loin du bord : ta future cité ne pourra construire que sur les parcelles qui entourent ton village.
       *[other] Installe-toi au milieu des ressources : chaque voisine te donne un jeton au début du Présent, et ton marcheur a moins de chemin à faire.
    }
    .title = Fonde ton village
lesson-present = Chaque ressource a donné quatre jetons. Chacun de ceux que tu récoltes en vaudra { $multiplier } dans le Futur.
    .title = Le Présent
lesson-walk = Un pas coûte 1 mouvement. Extraire un jeton a un coût en plus : { EACH($costs, "cost-of-kind") }. Ce que tu ne peux pas payer est pris sur ton prochain lancer.
    .title = Marche et extrais
cost-of-kind = { $count } pour { NAME($item, form: "the") }
lesson-build = { note-stacks } Tu gagnes un drone toutes les { $expansions_per_drone } constructions.
    .title = Construis des extensions
lesson-chain = Une extension s’effondre dès qu’aucune chaîne ne la relie plus à ta cité. Une case qui perd son extension reste une ruine pour de bon.
    .title = Garde-les reliées
lesson-attack = Termine un vol sur une extension adverse pour l’attaquer. { $odds } Tu gardes ton butin.
    .title = Pille avec tes drones
lesson-guard = Une extension ne peut pas être attaquée si un drone de son camp est dessus ou à côté. Mais après un tour de protection, tous tes drones doivent en passer un à l’écart.
    .title = La protection
lesson-recharge = Un de tes drones protégeait au tour précédent : ce tour-ci, aucun ne peut finir sur tes extensions ni à côté. Ils peuvent toujours attaquer.
    .title = La recharge
lesson-landing = Ton adversaire n’a aucune extension. Atterris dans sa cité pour gagner.
    .title = La voie est libre
lesson-trip =
    Mets de côté { $first_trip_stacks ->
        [one] { $first_trip_stacks } pile
       *[other] { $first_trip_stacks } piles
    } de { $time_stack_tokens } jetons identiques ({ $later_trip_stacks ->
        [one] { $later_trip_stacks } pile
       *[other] { $later_trip_stacks } piles
    } aux voyages suivants) pour changer le Passé. Les piles te reviennent au tour suivant.
    .title = Le voyage dans le temps
lesson-change = Ajoute une ressource pour en gagner { $added_tokens }, ou retires-en une et ton adversaire en perd { $removed_tokens }. Tu peux modifier chaque type une fois par partie.
    .title = Change le Passé
note-age = Le Passé s’achève quand les deux villages sont fondés, le Présent quand tous les jetons sont récoltés, et le Futur quand un drone atterrit dans une cité sans extensions.
    .title = Les trois âges
note-land =
    { $age ->
        [past] Terre libre. Un village peut s’y installer si une ressource la touche, même en diagonale.
        [present] Chaque pas coûte un mouvement. On marche en ligne ou en colonne, jamais en diagonale.
       *[future] Personne ne peut construire ici, mais les drones volent partout.
    }
    .title = La terre
note-roll =
    { $roll ->
        [fly] Un drone franchit jusqu’à { cells } par point du dé, en ligne et en colonne, par-dessus tout.
        [build] Tu peux construire autant d’extensions que le dé l’indique.
       *[walk] Chaque point du dé est un mouvement, à dépenser en pas et en extraction.
    }
    .title = Le lancer
note-resource = Dans le Présent, chacune de ses parcelles porte 4 jetons. Un jeton demande { moves } d’extraction et en vaudra { $tokens } dans le Futur.
    .title = { resource }
note-home =
    { $age ->
        [past] Les parcelles teintées qui l’entourent sont le territoire où il construira dans le Futur.
        [present] Son marcheur part d’ici, et celui de l’adversaire ne peut pas entrer.
       *[future] Quand elle n’a plus d’extensions, un drone adverse qui y atterrit gagne la partie.
    }
    .title = { home }
note-walker =
    { $moves ->
        [0] { "" }
       *[other] Il doit encore { moves } pour ce jeton.{ " " }
    }Personne ne peut traverser sa case.
    .title = Marcheur de { $who }
attack-roll = Le dé d’attaque
note-ruin = Une extension se dressait ici. Plus personne ne peut y construire.
    .title = Une ruine
note-stacks =
    Une extension est une pile de { $expansion_tokens ->
        [one] { $expansion_tokens } jeton
       *[other] { $expansion_tokens } jetons
    }, d’au moins { $expansion_types ->
        [one] { $expansion_types } type
       *[other] { $expansion_types } types
    }.
    .title = Une pile
note-trips = { lesson-trip } { lesson-change }
    .title = Le voyage dans le temps
note-ground-shared = Il revient au premier qui y construit.
    .title = Territoire commun
note-next-drone = Un drone toutes les { $expansions_per_drone } extensions construites, encore debout ou non.
    .title = Le prochain drone
note-ground = Les extensions vont ici, à côté de la cité ou d’une autre extension.
    .title = Territoire de { $who }
note-drone =
    Il attaque l’extension adverse où il finit son vol, et protège celles de son camp sous lui et à côté.{ $recharges ->
        [yes] { " " }Il devra finir son prochain vol sans rien protéger.
       *[no] { "" }
    }
    .title = Drone de { $who }
note-time-stack = Contient { pile }. Elle ne peut pas être attaquée, et retourne au stock au prochain tour.
    .title = Pile temporelle de { $who }
note-expansion =
    Contient { pile }. { $guarded ->
        [yes] Un drone la protège.
       *[no] Elle est exposée aux attaques.
    }
    .title = Extension de { $who }

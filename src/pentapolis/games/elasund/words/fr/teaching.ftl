intro-cover = Elasund sort de terre au bord de la mer, et il n’y a pas de place pour tout le monde. Réserve des terrains avec tes permis, et plante tes grands bâtiments là où se dressent les petits de tes adversaires.
    .title = Bâtis la ville portuaire
intro-goal = Les cubes vont sur les bâtiments, l’église et les tours, et sur la piste de commerce quand tu bâtis sur des moulins. Si un bâtiment est démoli, son cube te revient.
    .title = Place { cubes } pour gagner
intro-turn = Les dés amènent le navire à une rangée, dont les bâtiments produisent. Tu peux construire sur les permis déjà posés. Pose ensuite un permis dans la rangée du navire, ou prends de l’or. Enfin, l’influence permet de contourner les règles.
    .title = À chaque tour
lesson-permits = On construit sur des permis. Touche une case éclairée face au navire pour en poser un, et construis dessus au prochain tour. Un permis coûte sa valeur en or.
    .title = Réserve un terrain
lesson-building =
    Touche un bâtiment éclairé, puis une case. Tu as droit à { $builds ->
        [one] { $builds } construction
       *[other] { $builds } constructions
    } par tour, avant ton permis. Un bâtiment démolit les plus petits qu’il recouvre.
    .title = Construis sur tes permis
lesson-majority = { note-permit }
    .title = Les permis adverses
lesson-huts = Une cabane recouverte est replacée gratuitement sur un terrain vide, sans moulin.
    .title = Les cabanes déménagent
note-building =
    { $hut ->
        [yes] Elle est à toi dès le départ. Si elle est recouverte, tu la replaces ailleurs gratuitement.
       *[no] Coûte { $gold } or et doit couvrir { permits }.
    }{ $cubes ->
        [0] { "" }
       *[other]
            { " " }Son bâtisseur y place { $cubes ->
                [one] { $cubes } cube
               *[other] { $cubes } cubes
            }.
    }{ $product ->
        [gold] { " " }Rapporte 1 or quand le navire accoste à l’une de ses rangées.
        [influence] { " " }Rapporte une carte Influence quand le navire accoste à l’une de ses rangées.
       *[none] { "" }
    }
    .title = { $card } ({ $width }×{ $height })
note-church = Une tuile coûte { $church_gold } or, se passe de permis et reçoit un cube pour de bon. La première va sur les fondations et fixe la place des huit autres. Chacune démolit ce qui occupe sa case.
    .title = L’église
note-row = Le navire accoste ici sur { $percent } % des lancers. Chaque bâtiment qui touche la rangée rapporte alors sa carte.
    .title = { row }
note-buried = Personne d’autre ne sait que cette tuile Église viendra en dernier.
    .title = Sous la pile
note-square =
    Un permis peut aller ici quand le navire est dans cette rangée, ou pour { $pair ->
        [one] { $pair } influence
       *[other] { $pair } influences
    } d’une même couleur. On construit sur des permis.
    .title = Terrain à bâtir
note-windmill = Chaque moulin sur lequel tu construis vaut un point de commerce. { trade-steps }
    .title = Moulin
note-trade = Chaque moulin sous tes bâtiments vaut un point, tant qu’ils sont debout. { trade-steps }
    .title = Commerce
trade-steps =
    { COUNT($steps) ->
        [0] { "" }
       *[other] À { $steps } points, tu places un cube.
    }
note-permit = Le poser coûte sa valeur en or. Pour construire, couvre assez de permis : le total des tiens doit dépasser celui de chaque adversaire. Tu leur rembourses les leurs.
    .title = Permis de construire
note-wall =
    Les murs partent des portes et se passent de permis. Ils coûtent { $side_gold } or au nord et au sud, { $east_waits ->
        [yes] puis { $east_gold } à l’est, une fois ces côtés achevés.
       *[no] et { $east_gold } à l’est.
    }{ COUNT($towers) ->
        [0] { "" }
       *[other] { " " }Ton mur { OR($towers) } est une tour, qui reçoit un cube.
    } Les autres rapportent de l’influence.
    .title = Le rempart
note-gate = Le rempart s’étend des deux côtés de chaque porte.
    .title = Porte de la ville
note-sea = Chaque lancer amène le navire à la rangée de ce numéro.
    .title = Le port
note-ship = Sa rangée produit des cartes et reçoit le permis du tour. Si les dés désignent sa rangée, il monte ou descend de deux. Un 7 amène les pirates.
    .title = Le navire
note-dice = Ils envoient le navire à une rangée. Un 7 amène les pirates.
    .title = Les dés
note-pirates =
    Qui fait un 7 envoie le navire dans une autre rangée. Chacun cède une carte par { $count_cubes ->
        [yes] cube à sa couleur dans cette rangée.
       *[no] bâtiment qui porte son cube et touche cette rangée.
    } Pour chacune de ses tours, le lanceur prend une de ces cartes au hasard.
    .title = Les pirates
note-gold = Il paie les permis, les bâtiments, les murs et l’église.
    .title = Or
note-influence = Tes adversaires ne voient pas tes couleurs. { $pair } identiques : pose ton permis dans la rangée de ton choix, ou déplace ou augmente un permis. { $to_replace } identiques : recouvre un bâtiment de même taille. Une de chaque : { $bonus } or ou un permis en plus.
    .title = Influence
note-bank = Si elle ne peut pas verser tout l’or, ou toute l’influence, d’un lancer, personne n’en reçoit et chacun en rend la moitié. Quand la pioche est vide, on remélange la défausse.
    .title = La banque

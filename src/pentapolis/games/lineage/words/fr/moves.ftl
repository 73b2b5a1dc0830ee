prompt-chance = { $who } lance le dé.

## The Past

prompt-village = { $rules ->
        [1] Fonde ton village. Le nombre indique la taille du territoire.
       *[other] Fonde ton village. Le nombre indique les ressources voisines.
    }
    .others = { $who } choisit où fonder son village.
settle = S’installer ici
    .preview =
        { cells } où construire dans le Futur{ $shared ->
            [0] { "" }
           *[other] , dont { $shared } en commun
        }, et { resources } à côté.{ $inland ->
            [yes] { "" }
           *[no] { " " }Attention : au bord, une cité manque de place et perd souvent.
        }
resources =
    { $resources ->
        [one] { $resources } ressource
       *[other] { $resources } ressources
    }
no-village-near = Cette parcelle touche le village de { $rival }.
no-crowding = { $rival } n’aurait plus que le bord.
no-resource-near = Un village doit toucher une ressource.

## The Present

prompt-start = Choisis la case de ton bourg d’où part ton marcheur.
    .others = { $who } choisit son point de départ.
start = Partir d’ici
prompt-walk = Tu as { moves }. Arrête-toi sur un jeton pour l’extraire.
    .others = { $who } marche et récolte.
prompt-wait = { $rival } extrait le dernier jeton : arrête-toi.
collect = Récolter { tokens }
extract-at = Extraire en { $place }
stop-walking = S’arrêter ici
    .warning =
        { $moves ->
            [one] Tu perds ton dernier mouvement.
           *[other] Tu perds tes { $moves } mouvements.
        }
walk = Aller en { $place }
    .cost = { steps }.
    .left = Il te restera { moves }.
    .last = Ce sera la fin du Présent.
    .owed = Tu en devras { $moves } sur tes prochains lancers, et n’auras le jeton qu’une fois la dette payée.
extract = Extraire { NAME($card, form: "some") }
    .cost =
        { $moves ->
            [0] { steps }, et l’extraction est gratuite.
           *[other] { steps }, et { moves } pour l’extraction.
        }
no-settlement = Tu ne peux pas entrer dans le bourg de { $rival }.
no-walker = { $rival } occupe cette case.
no-way = { $rival } bloque le passage.
no-moves = C’est à { steps }, et tu as { moves }.

## Building

prompt-build = Construis jusqu’à { expansions } sur ton territoire.
    .others = { $who } construit.
build-for-me = En bâtir { $count } pour moi
build-and-fly = Puis chaque drone attaque ou s’approche
    .title = Bâtir { $count } et voler pour moi
stop-building = Ne plus construire
    .warning = Tu renonces à { builds-left } ce tour-ci.
build = Construire
    .preview =
        { $safe ->
            [yes] Collée à ta cité, elle ne peut pas être isolée.
           *[no] Elle s’effondre si son lien avec ta cité est coupé.
        }
    .drone = Un drone
other-tokens = À la place de : { pile }
    .title = Changer de jetons
    .step = Choisis la case où construire.
no-link = Cette case ne touche ni ta cité ni tes extensions.
no-ruin = On ne construit jamais sur une ruine.
no-time-stack = Une pile temporelle s’y trouve.
no-drone = Un drone de { $rival } s’y trouve.
prompt-stack = Choisis les jetons de ton extension en { $place }.
    .others = { $who } construit.
stack-for-me = Choisir pour moi
stack = Construire : { pile }
prompt-launch = Tu as gagné un drone. Lance-le d’une case de ta cité.
    .others = { $who } lance un drone.
launch-at = Lancer en { $place }
launch = Lancer

## Drones

prompt-fly =
    Drone { $drone } sur { $drones }, en { $place } : vole de { cells } au plus.{ $recharges ->
        [yes] { " " }En recharge, il ne protège pas.
       *[no] { "" }
    }
    .others = { $who } pilote un drone.
prompt-fly-further = Drone { $drone } sur { $drones }, en { $place } : rejoins une case de recharge parmi les plus proches.
fly-the-rest =
    { $left ->
        [1] Piloter pour moi
       *[other]
            { $flown ->
                [0] Piloter les { $left } pour moi
               *[other] Piloter le reste
            }
    }
fly-to = Voler en { $place }
stay = Rester
fly = Voler ici
    .guards = Protège { expansions } : tous tes drones devront se recharger au prochain tour.
    .guarded = Cette extension est protégée : pas d’attaque.
    .idle = D’ici, il n’attaque ni ne protège.
attack-at = Attaquer { $place }
attack-again = Attaquer encore
attack = Attaquer : { $percent } % de réussite
land = Atterrir et gagner
    .badge = Gagner
    .preview = Atterris ici et tu gagnes la partie.
no-landing = { $rival } a encore { expansions }.
no-range = C’est à { cells }, et ce drone peut en franchir { $range }.
no-guarding = Tes drones protégeaient au tour précédent : ils doivent finir loin de tes extensions.
odds =
    { $steals ->
        [0] Sur { odds.razing }, tu prends tous les jetons.
       *[other]
            { $razes ->
                [0] Sur { odds.stealing }, tu prends un jeton.
               *[other] Sur { odds.stealing }, tu prends un jeton ; sur { odds.razing }, tu les prends tous.
            }
    }
    .stealing =
        { $steals ->
            [1] un { $steal }
            [2] un { $steal } ou un { $steal_to }
           *[other] un résultat de { $steal } à { $steal_to }
        }
    .razing =
        { $razes ->
            [1] un { $raze }
            [2] un { $raze } ou un { $most }
           *[other] un résultat de { $raze } à { $most }
        }
odds-last = Sur { $steal } ou plus, tu prends son dernier jeton.
brings-down = Sa chute en entraîne { $count } de plus.
prompt-take = Touché ! Choisis le jeton à prendre en { $place }.
    .others = { $who } choisit un jeton à prendre.
take = Prendre { NAME($card, form: "some") }
    .then-fly = Prendre, piloter le reste
    .held = Tu en as { $tokens }

## Time travel

prompt-time-stack =
    { $stack ->
        [1] Pose { time-stacks } pour voyager, ou finis ton tour.
       *[other] Pose la pile temporelle { $stack } sur { $count }, à côté d’une autre.
    }
    .others = { $who } peut voyager dans le temps.
time-stacks =
    { $count ->
        [one] { $count } pile temporelle
       *[other] { $count } piles temporelles
    }
travel = Remonter le temps
end-turn = Fin du tour
time-stack = { resource }
    .preview = Met de côté { tokens } { NAME($card, form: "bare-of") } jusqu’à ton prochain tour.
no-touching = Les piles temporelles doivent se toucher.
no-room = Il n’y a pas la place ici pour { $count } piles côte à côte.
prompt-change-past = Te voici dans le Passé. Touche une ressource à retirer, ou ajoutes-en une.
    .others = { $who } change le Passé.
remove = Retirer { NAME($card, form: "the") }
    .preview =
        { $tokens ->
            [0] { $rival } n’a pas { NAME($card, form: "bare-of") } à perdre.
           *[other] { $rival } perd { tokens } { NAME($card, form: "bare-of") }.
        }
add = Ajouter { NAME($card, form: "some") }
    .held = Stock : { $before } → { $after }
    .barred = Impossible
no-second-change = Tu as déjà modifié cette ressource, et ce n’est permis qu’une fois.
no-empty-square = Le Passé n’a aucune parcelle vide.

## Dangers. $places are the links, and $count expansions would fall, the links included.

danger-open-city =
    { $you ->
        [yes] Tu n’as aucune extension : un drone qui atterrit dans ta cité gagne.
       *[no] { $who } n’a aucune extension : un drone qui atterrit dans sa cité gagne.
    }
danger-last =
    { $you ->
        [yes] Sans { $places }, on peut atterrir dans ta cité.
       *[no] Sans { $places }, on peut atterrir dans la cité de { $who }.
    }
danger-links =
    { $all ->
        [yes]
            { $you ->
                [yes] Sans { $places }, tes { $count } extensions s’effondrent.
               *[no] Sans { $places }, les { $count } extensions de { $who } s’effondrent.
            }
       *[no]
            { $you ->
                [yes] Sans { $places }, tu perds { expansions }.
               *[no] Sans { $places }, { $who } perd { expansions }.
            }
    }

## The end

verdict-landing = { $who } a posé un drone dans la cité de { $rival }, qui n’avait plus d’extensions.
verdict-most = Aucun atterrissage en { rounds } de Futur : la victoire va à qui a le plus de jetons dans ses extensions.
verdict-stockpile = Aucun atterrissage en { rounds } de Futur. Les extensions se valent : { $who } l’emporte grâce à son stock, { $more } à { $fewer }.
verdict-shared = Aucun atterrissage en { rounds } de Futur. Extensions et stocks se valent : la victoire est partagée.

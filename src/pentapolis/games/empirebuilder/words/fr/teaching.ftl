intro-cover = Étends tes villages depuis les citadelles rouges et fais-en des villes, avant que tes adversaires ne prennent les meilleures terres.
    .title = Fonde un empire
intro-sets = Chaque mission montre un motif de bâtiments et rapporte autant de fois que tu l’as réalisé. La table compte pour toi. Le meilleur score après la dernière manche l’emporte.
    .title = Façonne-le selon tes missions
intro-council = À ton tour, utilise la capacité verte d’un sujet pour amasser des cubes ou bâtir. Ou bien passe : les sujets inutilisés donnent leurs pièces jaunes, pour en recruter un meilleur.
    .title = Mets ton conseil au travail

## Lessons

lesson-round-zero = Prends une chose par tour, dans l’ordre que tu veux : un Bâtisseur, une tuile de cubes et tes premiers villages, chacun à côté d’une citadelle différente. Une étoile signale les cases utiles au plus de missions.
    .title = Manche zéro
lesson-missions = Touches-en une pour voir ce qu’elle demande, et repérer tes séries ou celle qui est la plus proche. Les deux missions publiques comptent pour tout le monde.
    .title = Tes missions sont secrètes
lesson-turn = Touche un sujet pour utiliser sa capacité verte, une fois par manche. Passer met fin à ta manche : les sujets inutilisés donnent leurs pièces jaunes pour un achat.
    .title = Du travail ou des pièces
lesson-building = Bâtis à côté de tes bâtiments ou de n’importe quelle citadelle. Un +1 sur une case signifie qu’elle complète une série. Un village vaut 1, une ville 2.
    .title = Où bâtir
lesson-exchange = Au lieu d’utiliser un sujet, tu peux consacrer ton tour à échanger un sujet disponible contre un sujet de ta réserve.
    .title = L’échange
lesson-separated = Certaines missions en demandent deux ou trois. { meaning-of-separated }
    .title = Les groupes séparés
lesson-public = Après les missions privées, chacun la décompte pour toutes ses séries.
    .title = Une mission publique compte à cette manche
lesson-buying = Recrute un sujet ou achète un cube. Les pièces ne se gardent pas. La rangée « Dernière chance » s’en va après cette manche.
    .title = Un seul achat
lesson-welcoming = Tu peux utiliser la capacité verte du sujet que tu viens de recruter, à son coût habituel.
    .title = Une recrue agit aussitôt
lesson-council = Les sujets en réserve ne travaillent pas à la prochaine manche. Pour en faire entrer un, touche-le, puis touche celui qu’il remplace.
    .title = Choisis ton conseil
lesson-moving = Un village peut aller sur toute case où tu pourrais bâtir sans lui. Les villes ne bougent jamais.
    .title = Le déplacement
lesson-scoring = Tu peux décompter une mission par manche. Elle rapporte pour chaque série, et un bâtiment ne sert que dans une série. Chaque mission peut se décompter deux fois par partie. Au début, les séries donnent aussi des cubes.
    .title = Décompter une mission

## Notes

note-land = Cette case accueille un bâtiment. Le terrain compte pour les missions de Géographie et certains Bâtisseurs.
note-lake = Personne n’y bâtit, mais certaines missions demandent des bâtiments sur ses rives.
note-citadel = Elle n’est à personne et ne relie rien. Chacun peut bâtir à côté : c’est ainsi qu’on commence un groupe séparé.
note-settlement = Il vaut 1. On peut l’agrandir en ville ou le déplacer.
    .title = Village de { $who }
note-city = Elle vaut 2 et ne bouge jamais.
    .title = Ville de { $who }
note-cube = Ce cube paie des capacités. Quand tu passes, tu peux en acheter un pour { coins }.
note-tile =
    { COUNT($cubes) ->
        [0] Tu commences sans rien.
       *[other] Tu commences avec { cubes }.
    }
round-age = Le marché reçoit des sujets de l’âge { $age }.
round-scores-nothing = Aucun décompte après cette manche.
round-scores-private = Décompte en fin de manche : une mission privée chacun.
round-scores-public =
    { $private ->
        [yes] Décompte en fin de manche : une mission privée chacun, puis la mission de { WORD("deck", $deck) }.
       *[no] Décompte en fin de manche : la mission de { WORD("deck", $deck) }.
    }
round-pays =
    { COUNT($cubes) ->
        [0] Chaque série rapporte { points }, sans cubes.
       *[other] Chaque série rapporte { points } et { cubes }.
    }
your-sets =
    { $sets ->
        [0] Tu n’as aucune série.
       *[other] Tu as { sets }.
    }
attempt = Pour ta prochaine série, il manque { EACH($lacks, "lack") }.
lack =
    { $lack ->
        [city]
            { COUNT($places) ->
                [one] une ville en { $places }
               *[other] des villes en { $places }
            }
        [any]
            { COUNT($places) ->
                [one] un bâtiment en { $places }
               *[other] des bâtiments en { $places }
            }
       *[other]
            { COUNT($places) ->
                [one] une case
               *[other] { COUNT($places) } cases
            } de { WORD("terrain", $lack) } ({ $places })
    }
no-attempt = Aucune nouvelle série en vue.
rivals-sets =
    { $sets ->
        [0] { $who } n’a aucune série.
       *[other] { $who } a { sets }.
    }
rivals-public-sets =
    { $sets ->
        [0] { $who } n’a aucune série.
       *[other] { $who } a { sets }.
    }

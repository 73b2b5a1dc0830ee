## Each phase: what the acting player reads, and what the others do.

prompt-dealing = On distribue les missions.
prompt-stocking = On garnit le marché.
prompt-drawing = On pioche une mission.
prompt-round-zero =
    { $settled ->
        [yes] À toi : prends { OR(WORD("starting", $things)) }.
       *[no]
            { COUNT($things) ->
                [0] À toi : installe-toi à côté d’une citadelle.
               *[other] À toi : installe-toi à côté d’une citadelle, ou prends { OR(WORD("starting", $things)) }.
            }
    }
    .others =
        { $settled ->
            [yes] { $who } doit prendre { OR(WORD("starting", $things)) }.
           *[no]
                { COUNT($things) ->
                    [0] { $who } doit s’installer à côté d’une citadelle.
                   *[other] { $who } doit s’installer à côté d’une citadelle, ou prendre { OR(WORD("starting", $things)) }.
                }
        }
starting-builder = un Bâtisseur
starting-tile = une tuile
prompt-turn =
    { $usable ->
        [yes] À toi : utilise un sujet ou passe.
       *[no] À toi : échange un sujet ou passe.
    }
    .others =
        { $usable ->
            [yes] { $who } doit utiliser un sujet ou passer.
           *[no] { $who } doit échanger un sujet ou passer.
        }
prompt-buying = À toi : fais un achat avec { coins }.
    .others = { $who } fait un achat avec { coins }.
prompt-welcoming = À toi : utilise ta recrue, { NAME($card, form: "the") }, ou non.
    .others = { $who } peut utiliser sa recrue, { NAME($card, form: "the") }.
prompt-council = À toi : choisis ton prochain conseil.
    .others = { $who } choisit son prochain conseil.
prompt-calling = À toi : appelle un sujet de ta réserve.
    .others = { $who } appelle un sujet de sa réserve.
prompt-building = À toi : choisis où bâtir.
    .others = { $who } choisit où bâtir.
prompt-upgrading = À toi : choisis un village à agrandir.
    .others = { $who } choisit un village à agrandir.
prompt-lifting = À toi : choisis un village à déplacer.
    .others = { $who } choisit un village à déplacer.
prompt-moving = À toi : choisis où va le village.
    .others = { $who } choisit où va le village.
prompt-paying = À toi : tu peux { step }.
    .others = { $who } peut { step }.
prompt-choosing =
    À toi : choisis { $left ->
        [one] { $left } cube
       *[other] { $left } cubes
    }.
    .others =
        { $who } choisit { $left ->
            [one] { $left } cube
           *[other] { $left } cubes
        }.
prompt-scoring =
    { $choices ->
        [1] Aucune de tes missions n’a de série à décompter.
       *[other] À toi : tu peux décompter une mission privée.
    }
    .others = { $who } peut décompter une mission privée.
progress =
    { $round ->
        [0] Manche zéro
       *[other] Manche { $round } sur { $rounds }
    }
verdict = La manche { $round } était la dernière.
verdict-building-value = La valeur des bâtiments a départagé les joueurs : { $winner } à { $rival }.
verdict-cubes = Les bâtiments se valant aussi, les cubes ont tranché : { $winner } à { $rival }.
verdict-shared = Égalité de points, de bâtiments et de cubes : la victoire est partagée.

## Round Zero

take-builder = Prendre { NAME($card, form: "the") }
    .preview = Il rejoint ton conseil.
take-tile = Prendre : { $card }
has-builder = Tu as déjà un Bâtisseur.
has-tile = Tu as déjà pris une tuile.
has-this-citadel = Tu as déjà un village à côté de cette citadelle.
needs-a-citadel = Les premiers villages vont à côté d’une citadelle.

## Abilities

gain-cubes = Gagner { cubes }
take-cube = Prendre { cubes }
other-option = { $label } (autre)
skip = Renoncer
already-used = Déjà utilisé dans cette manche.
needs-cubes = Il te manque { cubes }.
cannot-build = Il n’a aucune case où bâtir.
cannot-upgrade = Tu n’as aucun village qu’il puisse agrandir.
cannot-move = Tu n’as aucun village qu’il puisse déplacer.

## Hexes. $cubes is the price, if it is still to be paid.

tap-a-hex =
    { $other ->
        [yes] Choisis une case, ou son autre option.
       *[no] Choisis une case.
    }
label-building =
    { $city ->
        [yes] Bâtir une ville{ for-cubes }
       *[no] Bâtir{ for-cubes }
    }
label-upgrading = Agrandir{ for-cubes }
label-lifting = Le déplacer{ for-cubes }
label-moving = Déplacer ici
for-cubes =
    { COUNT($cubes) ->
        [0] { "" }
       *[other] { " " }pour { cubes }
    }
sets-of = { sets } pour { $card }
keeps = Préserve tes séries pour { $cards }.
advances = Fait avancer : { $cards }.
advances-nothing = Ne fait avancer aucune mission.
needs-terrain = Il faut être{ on-terrain }.
needs-a-neighbour = Il faut être à côté d’un de tes bâtiments ou d’une citadelle.
is-a-city = C’est déjà une ville.
does-not-move = Seuls les villages se déplacent, une fois chacun, s’il y a de la place.

## Passing and buying

pass = Passer ({ coins })
    .preview =
        { $buys ->
            [yes] Tu fais un achat avec { coins }, et n’utilises plus personne dans cette manche.
           *[no] Tu ne peux rien acheter. Tu n’utilises plus personne dans cette manche.
        }
costs-coins =
    { $spare ->
        [0] Coûte { coins }.
        [one] Coûte { coins } ; celle qui reste est perdue.
       *[other] Coûte { coins } ; les { $spare } qui restent sont perdues.
    }
hire = Recruter { NAME($card, form: "the") }
    .works-at-once = Il agit aussitôt.
    .usable = Tu peux l’utiliser une fois tout de suite.
    .unusable = Tu ne peux pas l’utiliser maintenant.
    .after-on-buy = Au recrutement : { run }. Tu pourras ensuite l’utiliser une fois, si possible.
buy-cube = Acheter { cubes }
buy-nothing = Ne rien acheter
    .warning =
        { $coins ->
            [one] Tu perds { $coins } pièce.
           *[other] Tu perds tes { $coins } pièces.
        }
needs-coins =
    Il te manque { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    }.

## The council

exchange = Échanger
    .preview =
        { CAPITAL(NAME($card, form: "the")) } prend la place { NAME($leaving, form: "of") }. { $free ->
            [yes] C’est gratuit maintenant.
           *[no] Cela te prend ton tour.
        }
tap-whom-it-replaces = Touche le sujet qu’il remplace.
call = Appeler { NAME($card, form: "the") }
keep-council = Garder ce conseil
only-unused-leave = Seul un sujet disponible peut sortir.
just-came-in = Il vient tout juste d’entrer.
just-left = Il vient tout juste de quitter le conseil.
nobody-to-exchange = Tu n’as aucun sujet disponible à échanger contre lui.

## Scoring. $count is the cubes of a Geometry mission, whose kind does not matter in the $last round.

score = Décompter : { $card }
geometry-cubes =
    { $last ->
        [yes]
            { $count ->
                [one] { $count } cube
               *[other] { $count } cubes
            } en plus
       *[no] { any-cubes } au choix
    }
then-face-up = Elle reste ensuite face visible, pour un second décompte.
then-leaves = Elle quitte ensuite le jeu.
score-nothing = Ne rien décompter
    .warning = Tu pourrais décompter { OR($cards) }. Le décompte de cette manche ne reviendra pas.
needs-a-set = Tu n’as pas encore de série pour cette mission.

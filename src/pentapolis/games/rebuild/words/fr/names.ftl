token-food = nourriture
token-water = eau
token-material = matériau
token-technology = technologie
token-structure = structure
token-survivor = survivant
token-threat = menace
token-blank = rien
of-food = de nourriture
of-water = d’eau
of-material = de matériau
of-technology = de technologie
of-structure = de structure
of-survivor = de survivant
of-threat = de menace
the-food = la nourriture
the-water = l’eau
the-material = le matériau
the-technology = la technologie
the-structure = la structure
the-survivor = le survivant
the-threat = la menace
title-food = Nourriture
title-water = Eau
title-material = Matériau
title-technology = Technologie
title-structure = Structure
title-survivor = Survivant
title-threat = Menace
title-victory = Victoire
title-resources = Ressources
title-structures = Structures
title-survivors = Survivants
one-food = 1 nourriture
one-water = 1 eau
one-material = 1 matériau
one-technology = 1 technologie
one-structure = 1 structure
one-survivor = 1 survivant
one-threat = 1 menace
one-resource = 1 ressource au choix
one-blank = rien
tokens =
    { $count ->
        [0] 0 { WORD("token", $item) }
        [one] { WORD("one", $item) }
       *[other]
            { $item ->
                [food] { $count } nourritures
                [water] { $count } eaux
                [material] { $count } matériaux
                [technology] { $count } technologies
                [structure] { $count } structures
                [survivor] { $count } survivants
                [threat] { $count } menaces
                [resource] { $count } ressources au choix
                [good] { $count } biens au choix
               *[custom] { $count } { $item }
            }
    }
goods =
    { COUNT($goods) ->
        [0] rien
       *[other] { EACH($goods, "tokens") }
    }
victory-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    } de victoire
seat =
    { $you ->
        [yes] toi
       *[no] { $who }
    }
phase-set-up = mise en place
phase-movement = déplacement
    .title = Déplacement
phase-roll = lancer
    .title = Dés
phase-power = pouvoir
    .title = Pouvoir
phase-threat = menace
    .title = Menace
phase-barter = troc
    .title = Troc
phase-rebuild = reconstruction
    .title = Reconstruction
phase-resolution = résolution
    .title = Résolution

## On the board

board = La ville
board-dice = Dés
board-supply = Réserve
board-round = Manche { $round }
board-any-round = Une manche
zone-with = { $zone } : { goods }
in-supply = Jetons { WORD("title", $token) } en réserve : { $count }
die = Dé { $die }
die-shows = Dé { $die } : { WORD("one", $token) } pour { NAME($zone, form: "the") }
leader-at = { $who } { NAME($zone, form: "at") }
turn-token = Le jeton Premier joueur

## Beside it

first = 1er
tray-plans = Plans
recipes = Recettes
exchanges = Conversions
make = Produire
tray-reroll = Relancer
tray-threat =
    { $count ->
        [one] { $count } menace
       *[other] { $count } menaces
    } à repousser
    .title = Menace
tray-offer =
    { $counter ->
        [yes] Contre-offre
       *[no] Offre
    }
terms = Le marché proposé
tray-pledges = Pactes
broke-pledge =
    { $you ->
        [yes] { $rival } a rompu un pacte avec toi
       *[no] { $rival } a rompu un pacte avec { $who }
    }

## In figures and in the box

subtitle = L’aube de la civilisation
stage-move = Déplacement
stage-roll = Dés
stage-power = Pouvoir, menaces
stage-barter = Troc
stage-rebuild = Reconstruire
stage-score = Marquer

## In the terminal

terminal-round = Manche { $round }, { WORD("phase", $phase) }. Premier joueur : { $who }
terminal-leader =
    { $who } avec { $count ->
        [one] { $count } survivant
       *[other] { $count } survivants
    }{ COUNT($allies) ->
        [0] { "" }
       *[other] , en alliance avec { $allies }
    }
terminal-supply = Réserve : { goods }
terminal-offer = Offre
terminal-draft = Ébauche
terminal-leg = { WORD("terminal", $kind) } : { $who } donne { goods } à { $rival }
terminal-pledge = { WORD("terminal", $kind) } : une alliance avec { $allies }

## The kinds. `building` is one of any kind, and `civic` is short for a civic building.

kind-shop = commerce
kind-house = maison
kind-office = bureau
kind-civic = édifice public
kind-industry = usine
kind-landmark = monument
kind-building = bâtiment
a-shop = un commerce
a-house = une maison
a-office = un bureau
a-civic = un édifice public
a-industry = une usine
a-landmark = un monument
a-building = un bâtiment
the-shop = le commerce
the-house = la maison
the-office = le bureau
the-civic = l’édifice public
the-industry = l’usine
the-landmark = le monument
many-shop = commerces
many-house = maisons
many-office = bureaux
many-civic = édifices publics
many-industry = usines
many-landmark = monuments
many-building = bâtiments
title-shop = Commerce
    .short = Commerce
title-house = Maison
    .short = Maison
title-office = Bureau
    .short = Bureau
title-civic = Édifice public
    .short = Édifice
title-industry = Usine
    .short = Usine
title-landmark = Monument
    .short = Monument
some-buildings =
    { $count ->
        [one] { WORD("a", $item) }
       *[other] { $count } { WORD("many", $item) }
    }
plans =
    { COUNT($plans) ->
        [0] rien
       *[other] { EACH($plans, "some-buildings") }
    }

## Amounts

points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
price =
    { $price ->
        [one] { $price } bateau
       *[other] { $price } bateaux
    }

## A term of a pattern: $count buildings of $kind, or of the $other kind, on the $ground.

ground-none = { "" }
ground-river = { " " }côté rivière
ground-mountain = { " " }côté montagne
ground-green = { " " }sur case verte
ground-grey = { " " }sur case grise
or-other =
    { $other ->
        [none] { "" }
       *[kind] { " " }ou { WORD("kind", $other) }
    }
one-of-term = { WORD("kind", $kind) }{ or-other }{ WORD("ground", $ground) }
many-of-term =
    { $other ->
        [none] { WORD("many", $kind) }
       *[kind] { WORD("many", $kind) } ou { WORD("many", $other) }
    }{ WORD("ground", $ground) }
part =
    { $kind ->
        [colour]
            { $count ->
                [one] { $count } couleur
               *[other] { $count } couleurs
            }
       *[buildings]
            { $count ->
                [0]
                    { $kind ->
                        [house] aucune
                        [industry] aucune
                       *[other] aucun
                    } { one-of-term }
                [one]
                    { WORD("a", $kind) }{ $other ->
                        [none] { "" }
                       *[kind] { " " }ou { WORD("a", $other) }
                    }{ WORD("ground", $ground) }
               *[other] { $count } { many-of-term }
            }
    }

## A card's rule. It has the facts of its first term, and the $parts that it asks for.

rule-count = { $points } par { one-of-term }
near-part =
    { $count ->
        [0] sans { one-of-term } à côté
        [one] à côté d’{ part }
       *[other] à côté de { part }
    }
rule-neighbours = { $points } par { one-of-term } { EACH($parts, "near-part") }
    .meaning = « À côté » vaut par-delà une rue, mais ni par-delà la rivière ni en diagonale.
rule-largest = { $points } par { one-of-term } de ton plus grand groupe
    .meaning = Les bâtiments d’un groupe sont côte à côte. Une rue ne les sépare pas, la rivière si.
rule-groups =
    { $count ->
        [one]
            { $points } par groupe distinct { $kind ->
                [civic] d’
                [industry] d’
               *[other] de{ " " }
            }{ many-of-term }
       *[other] { $points } par groupe d’au moins { $count } { many-of-term }
    }
    .meaning = { rule-largest.meaning }
rule-sets = { $points } par lot réunissant { EACH($parts, "part") }
    .meaning = Ils peuvent être n’importe où, et chaque bâtiment ne compte que dans un lot.
rule-areas =
    { $points } par { $area ->
        [row] rangée
        [column] colonne
        [green-block] quartier vert
        [grey-block] quartier gris
       *[block] quartier
    } avec { EACH($parts, "part") }
rule-around =
    { $points } si { $area ->
        [opposite-block] le quartier d’en face compte
        [surroundings] les cases bordant son quartier comptent
        [these-columns] les deux colonnes de son quartier comptent
        [this-bank] sa rive compte
       *[this-block] son quartier compte
    } { EACH($parts, "part") }
meaning-of-column = Une colonne traverse la rivière.
meaning-of-colours = Un monument n’a pas de couleur.

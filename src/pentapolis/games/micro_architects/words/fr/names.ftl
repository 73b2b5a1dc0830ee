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
ground-edge = {" "}en bordure
ground-corner = {" "}dans un coin
ground-centre = {" "}au centre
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
                [one] { a-term }
               *[other] { $count } { many-of-term }
            }
    }

## A card's rule

near-part =
    { $count ->
        [0] sans { one-of-term } à côté
        [one] à côté d’{ part }
       *[other] à côté de { part }
    }
rule-each = { $points } par { SAY($noun, "one") }
rule-rivals = { rule-each } dans les villes adverses
rule-once = { $points }
rule-if = { $rule } si { SAY($condition) }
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
meaning-of-edge = La bordure est le pourtour de 20 cases, et le centre les 12 autres.
meaning-of-more = Une égalité ne vaut ni plus ni moins.

noun-pattern = { SAY($head) } { SAY($tail) }
    .each = { SAY($head, "each") } { SAY($tail) }
    .many = { SAY($head, "many") } { SAY($tail) }
    .a = { SAY($head, "a") } { SAY($tail) }
    .one = { SAY($head, "one") } { SAY($tail) }
noun-term = { $count ->
        [one] { $count } { one-of-term }
       *[other] { $count } { many-of-term }
    }
    .each = chaque { one-of-term }
    .many = { of-many }
    .one = { one-of-term }
    .a = { a-term }
a-term = { WORD("a", $kind) }{ $other ->
        [none] { "" }
       *[kind] { " " }ou { WORD("a", $other) }
    }{ WORD("ground", $ground) }
of-many = { $kind ->
        [civic] d’
        [industry] d’
       *[other] de{ " " }
    }{ many-of-term }
noun-row = { $count ->
        [one] { $count } rangée
       *[other] { $count } rangées
    }
    .each = chaque rangée
    .many = de rangées
    .one = rangée
noun-column = { $count ->
        [one] { $count } colonne
       *[other] { $count } colonnes
    }
    .each = chaque colonne
    .many = de colonnes
    .one = colonne
noun-block = { $count ->
        [one] { $count } quartier
       *[other] { $count } quartiers
    }
    .each = chaque quartier
    .many = de quartiers
    .one = quartier
noun-green-block = { $count ->
        [one] { $count } quartier vert
       *[other] { $count } quartiers verts
    }
    .each = chaque quartier vert
    .many = de quartiers verts
    .one = quartier vert
noun-grey-block = { $count ->
        [one] { $count } quartier gris
       *[other] { $count } quartiers gris
    }
    .each = chaque quartier gris
    .many = de quartiers gris
    .one = quartier gris
noun-group = { $count ->
        [one] { $count } groupe
       *[other] { $count } groupes
    }
    .each = chaque groupe
    .many = de groupes
    .one = groupe
noun-separate-group = { $count ->
        [one] { $count } groupe distinct
       *[other] { $count } groupes distincts
    }
    .each = chaque groupe distinct
    .many = de groupes distincts
    .one = groupe distinct
noun-set = { $count ->
        [one] { $count } lot
       *[other] { $count } lots
    }
    .each = chaque lot
    .many = de lots
    .one = lot
tail-neighbours = { EACH($parts, "near-part") }
    .meaning = « À côté » vaut par-delà une rue, mais ni par-delà la rivière ni en diagonale.
tail-distance = { EACH($parts, "far-part") } à { $reach } pas ou moins
    .meaning = Un pas suit une rangée ou une colonne, et peut franchir la rivière.
tail-largest = du plus grand groupe
    .meaning = Les bâtiments d’un groupe sont côte à côte. Une rue ne les sépare pas, la rivière si.
tail-groups = { $count ->
        [one] { of-many }
       *[other] d’au moins { $count } { many-of-term }
    }
    .meaning = { tail-largest.meaning }
tail-sets = réunissant { EACH($parts, "part") }
    .meaning = Ils peuvent être n’importe où, et chaque bâtiment ne compte que dans un lot.
tail-areas = avec { EACH($parts, "part") }
far-part = { $count ->
        [0] sans { one-of-term }
       *[other] avec { part }
    }

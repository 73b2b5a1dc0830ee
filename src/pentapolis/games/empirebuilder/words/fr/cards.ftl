## Underlings. An option has $steps, and a step has a $cost and the facts of its $effect.

underling =
    Haut : { CAPITAL(JOIN(EACH($options, "run"), " ; ou ")) }. Bas : { coins }.{ COUNT($steps) ->
        [0] { "" }
       *[other] { " " }Au recrutement : { run }.
    }
underling-price = Prix : { coins }.
run = { JOIN(EACH($steps, "step"), ", puis ") }
    .sentence = { CAPITAL(run) }.
step =
    { COUNT($cost) ->
        [0] { effect }
       *[other] payer { JOIN(EACH($cost, "cube-count"), " + ") } pour { effect }
    }
    .label = { CAPITAL(step) }
effect =
    { $effect ->
        [said] { SAY($said) }
        [nothing] rien
        [gain-any] gagner { any-cubes } au choix
        [gain-points]
            gagner { $count ->
                [one] { $count } point
               *[other] { $count } points
            }
        [draw]
            piocher { $count ->
                [one] { $count } mission
               *[other] { $count } missions
            }
        [move]
            { $count ->
                [one] déplacer un village
               *[other] déplacer jusqu’à { $count } villages
            }
        [upgrade] agrandir un village{ on-terrain }
        [build]
            { $city ->
                [yes] bâtir une ville
               *[no] bâtir un village
            }{ $anywhere ->
                [yes] { " " }n’importe où
               *[no] { "" }
            }{ on-terrain }
       *[gain] gagner { cubes }
    }
    .label = { CAPITAL(effect) }
on-terrain =
    { COUNT($on) ->
        [0] { "" }
       *[other] { " " }{ OR(EACH($on, "in-terrain")) }
    }{ COUNT($beside) ->
        [0] { "" }
       *[other] { " " }à côté { OR(EACH($beside, "some-terrain")) }
    }

## The words among an underling's icons. There is room for very few letters.

sign-hired = recr. :
sign-move = dépl. { $count }
sign-far = loin
sign-by = près

## Missions. A part is $copies groupings of one $shape, of $size buildings, with some $clauses.

mission =
    { COUNT($parts) ->
        [3] { CAPITAL(JOIN(EACH($parts, "part"), " ; ")) } : le tout séparé.
       *[other] { CAPITAL(JOIN(EACH($parts, "part"), " et, séparément, ")) }.
    }
part =
    { COUNT($clauses) ->
        [0] { sized-shape }
       *[other]
            { $size ->
                [1] { sized-shape } { JOIN(EACH($clauses, "need"), " ") }
               *[other]
                    { $copies ->
                        [1] { sized-shape } { JOIN(EACH($clauses, "clause"), ", ") }
                       *[other]
                            { GENDER("shapes", $shape) ->
                                [f] { sized-shape }, { JOIN(EACH($clauses, "clause", case: "f"), ", ") }
                               *[m] { sized-shape }, { JOIN(EACH($clauses, "clause"), ", ") }
                            }
                    }
            }
    }
sized-shape =
    { $extent ->
        [most] { copies-of-shape } de { $size } au plus
        [exact] { copies-of-shape } de { $size }
       *[implied] { copies-of-shape }
    }
copies-of-shape =
    { $copies ->
        [2] deux { WORD("shapes", $shape) } { separated }
        [3] trois { WORD("shapes", $shape) } { separated }
       *[1] { WORD("shape", $shape) }
    }
separated =
    { GENDER("shapes", $shape) ->
        [f] séparées
       *[m] séparés
    }
clause =
    { $clause ->
        [value] { each }valant { $count }+
        [linking] { each }reliant { $count } citadelles
        [all] entièrement { need }
        [including] { each }comprenant { EACH($members, "members") }
       *[with] { each }avec { EACH($members, "members") }
    }
each =
    { $each ->
        [yes]
            { $case ->
                [f] chacune
               *[m] chacun
            }{ " " }
       *[no] { "" }
    }
members =
    { $need ->
        [city]
            { $count ->
                [one] une ville
               *[other] { few } villes
            }
       *[other]
            { $count ->
                [one] un bâtiment
               *[other] { few } bâtiments
            } { need }
    }
few =
    { $count ->
        [1] un
        [2] deux
        [3] trois
        [4] quatre
       *[other] { $count }
    }
need =
    { $need ->
        [beside] à côté { OR(EACH($terrains, "some-terrain")) }
        [city] qui soit une ville
        [rival] à côté d’un adversaire
        [rival-city] à côté d’une ville adverse
       *[on] { OR(EACH($terrains, "in-terrain")) }
    }
shape-building = un bâtiment
shapes-building = bâtiments
shape-city = une ville
shapes-city = villes
    .gender = f
shape-pair = une paire
    .meaning = Une paire, ce sont deux bâtiments voisins.
shapes-pair = paires
    .gender = f
shape-grouping = un groupe
    .meaning = Un groupe est relié par ses propres bâtiments.
shapes-grouping = groupes
shape-line = une ligne
    .title = Ligne
    .meaning = Une ligne est droite et sans trou.
shapes-line = lignes
    .gender = f
shape-triangle = un triangle
    .title = Triangle
    .meaning = Un triangle, ce sont trois bâtiments qui se touchent tous.
shapes-triangle = triangles
shape-bend = un coude
    .title = Coude
    .meaning = Un coude, ce sont trois bâtiments en angle ouvert, dont les bouts ne se touchent pas.
shapes-bend = coudes
shape-diamond = un losange
    .title = Losange
    .meaning = Un losange, ce sont deux triangles qui ont un côté commun.
shapes-diamond = losanges
shape-arc = un arc
    .title = Arc
    .meaning = Un arc, ce sont quatre bâtiments à la suite autour d’une case.
shapes-arc = arcs
shape-star = une étoile
    .title = Étoile
    .meaning = Une étoile, c’est un bâtiment et trois voisins qui ne se touchent pas entre eux.
shapes-star = étoiles
    .gender = f
meaning-of-value = Un village vaut 1, une ville 2.
meaning-of-separated = « Séparés » signifie qu’aucune chaîne de tes bâtiments ne les relie.
geometry-bonus = Chaque série rapporte { points } et { any-cubes } en plus.
deck-0 = Géographie (publique)
deck-1 = Politique (publique)
deck-2 = Géographie reliée
deck-3 = Géographie séparée
deck-4 = Géométrie reliée
deck-5 = Géométrie séparée
deck-6 = Politique

## Amounts. $cubes is a count for each kind.

cubes = { JOIN(EACH($cubes, "cube-count"), " + ") }
cube-count =
    { $item ->
        [stone]
            { $count ->
                [one] { $count } pierre
               *[other] { $count } pierres
            }
       *[other] { $count } { WORD("cube", $item) }
    }
any-cubes =
    { $count ->
        [one] { $count } cube
       *[other] { $count } cubes
    }
coins =
    { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    }
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
sets =
    { $sets ->
        [one] { $sets } série
       *[other] { $sets } séries
    }
cube-wood = bois
    .title = Bois
cube-stone = pierre
    .title = Pierre
cube-gold = or
    .title = Or

## The map

terrain-plains = plaine
    .title = Plaine
terrain-forest = forêt
    .title = Forêt
terrain-mountain = montagne
    .title = Montagne
terrain-desert = désert
    .title = Désert
terrain-lake = lac
    .title = Lac
terrain-citadel = citadelle
    .title = Citadelle
some-terrain =
    { $item ->
        [rival] d’un adversaire
        [you] de toi
        [lake] d’un lac
        [desert] d’un désert
       *[other] d’une { WORD("terrain", $item) }
    }
in-terrain =
    { $item ->
        [desert] dans le désert
       *[other] en { WORD("terrain", $item) }
    }
hex = { $place }, { WORD("terrain", $terrain) }
    .sentence = { hex }.
settlement-on = Village de { $who } en { $place }
city-on = Ville de { $who } en { $place }

## Panels

map = Carte
council = Conseil
missions = Missions
public = Publiques
overview = Aperçu
market = Marché
just-hired = Recrue
bench = Réserve
at-work = À l’œuvre
spent = { $card }, utilisé
mission-caption =
    { $face_up ->
        [yes] Décomptée · { how-near }
       *[no] Secrète · { how-near }
    }
how-near =
    { $steps ->
        [0] { sets }
       *[other] encore { $steps }
    }
scored-twice = Décomptée 2 fois
no-missions = Tu n’as aucune mission privée.
due =
    { COUNT($rounds) ->
        [0] Terminée
        [one] Manche { $rounds }
       *[other] Manches { $rounds }
    }
    .with-sets = { due } · { sets }
round = Manche { $round }
age = Âge { $age }
builders = Bâtisseurs
tiles = Tuiles
no-tiles = Toutes les tuiles sont prises.
top-row = Nouveaux venus
bottom-row = Dernière chance
cubes-title = Cubes

## Standings

missions-in-hand = Missions en main
passed = A passé
starts = Commence
source-head-start = Avance
source-private = Missions privées
source-public = Missions publiques
source-underlings = Sujets

## Figures, and print and play

figure-example = Exemple
figure-two-sets = Deux séries : double gain
figure-linked = Reliées par ton bâtiment : pas séparées
figure-separated = Un adversaire ne relie rien : paires séparées
figure-up = Haut : la capacité verte
figure-down = Bas : les pièces, si tu passes

## The terminal. The letters of the legend are the same in every language.

terminal-legend = p plaine, f forêt, m montagne, d désert, ~ lac, # citadelle ; s village, C ville
terminal-owners = Propriétaires : { JOIN($owners, ", ") }
terminal-tiles = Tuiles : { JOIN(EACH($tiles, "terminal-tile"), ", ") }
terminal-tile = { $card } ({ cubes })
terminal-round = Manche { $round }.
terminal-council = Conseil de { $who } : { JOIN($cards, ", ") }
terminal-top-row = Rangée du haut :
terminal-bottom-row = Rangée du bas :
terminal-unused = Disponibles :
terminal-used = Utilisés :
terminal-bench = Réserve :
terminal-public = Missions publiques :
terminal-hand = En main :
terminal-face-up = Face visible, { $who } :
terminal-due =
    { COUNT($rounds) ->
        [0] { "" }
        [one] Décomptée après la manche { $rounds }.
       *[other] Décomptée après les manches { $rounds }.
    }
terminal-sets = Tes séries : { $sets }.

age-past = Le Passé
age-present = Le Présent
age-future = Le Futur
pile = { EACH($pile, "pile-kind") }
pile-kind =
    { $count ->
        [one] { $count } { NAME($item) }
       *[other] { $count } { NAME($item, form: "many") }
    }
tokens =
    { $tokens ->
        [one] { $tokens } jeton
       *[other] { $tokens } jetons
    }
moves =
    { $moves ->
        [one] { $moves } mouvement
       *[other] { $moves } mouvements
    }
steps = { $steps } pas
cells =
    { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }
rounds =
    { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }
expansions =
    { $count ->
        [one] { $count } extension
       *[other] { $count } extensions
    }
builds-left =
    { $count ->
        [one] { $count } construction
       *[other] { $count } constructions
    }
resource = { CAPITAL($card) }

## The board, as a screen reader names it

home =
    { $age ->
        [past] Village de { $who }
        [present] Bourg de { $who }
       *[future] Cité de { $who }
    }
square = Parcelle { $place }
square-with = Parcelle { $place }, { $card }
cell-home = { $place }, { home }
cell-token = { $place }, { $card }
cell-ruin = { $place }, une ruine
cell-expansion = { $place }, extension de { $who } : { pile }
cell-guarded-expansion = { $place }, extension protégée de { $who } : { pile }
cell-time-stack = { $place }, pile temporelle de { $who }
token-on = { $card } en { $place }
walker-on = Marcheur de { $who } en { $place }
drone-on = Drone { $drone } de { $who } en { $place }

## The dice. A .title is what a screen reader says.

dice = Dés
no-roll-die = Aucun lancer
no-attack-die = Aucune attaque
die-moves = { $count } mouv.
    .title =
        Résultat { $pips } : encore { $count ->
            [one] { $count } mouvement
           *[other] { $count } mouvements
        }
die-builds = { $count } à bâtir
    .title = Résultat { $pips } : encore { builds-left }
die-cells =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
    .title = Résultat { $pips } : encore { die-cells }
die-attack =
    { $result ->
        [razed] { $place } rasée
        [hit] { $place } touchée
       *[missed] { $place } ratée
    }
    .title = Attaque, résultat { $pips } : { die-attack }

## Panels and standings

panel-resources = Ressources
panel-cities = Cités
panel-building = Construire
panel-stacks = Piles
panel-loot = Butin
panel-additions = Ajouter
extraction = Coût d’extraction
past-map = Le Passé, tel que les voyages l’ont laissé
next-drone = Drone dans { $count }
    .title = Un drone dans { builds-left }
no-next-drone = Au complet
    .title = Plus de drone à gagner
trips-left =
    { $count ->
        [one] { $count } voyage
       *[other] { $count } voyages
    }
    .title = Voyages restants
drones = drones
in-expansions = { resource } des extensions
tag-owes = Doit { $moves }
tag-recharging = En recharge
tag-guarding = Protège
progress-past = Âge 1 sur 3
progress-present =
    { $late ->
        [yes] Encore { tokens }, manche { $round } sur { $rounds }
       *[no] Encore { tokens }
    }
progress-future =
    { $late ->
        [yes] Extensions : { $first } à { $second }, manche { $round } sur { $rounds }
       *[no] Extensions : { $first } à { $second }
    }
progress-over = Partie terminée

## The terminal

legend-past = Une parcelle se nomme colonne-rangée, par exemple 3-2.
legend-present = RR bourg  r marcheur
legend-future = RR cité  R3 extension et ses jetons  + protégée  Rt pile temporelle  x ruine  r drone  , territoire
terminal-village = { $letter } village
terminal-family =
    { COUNT($places) ->
        [0] { $letter } désigne { $who }
       *[other] { $letter } désigne { $who }, avec des drones en { JOIN($places, " ") }
    }
terminal-drone = Le drone à piloter est en { $place }
terminal-loot = L’extension contient { pile }

## Figures

figure-safe = En sûreté
figure-falling = Ces deux-là tombent avec le lien
figure-guarded = Protégée
figure-exposed = Exposée

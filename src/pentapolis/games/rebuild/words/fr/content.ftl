## The game and its options

stock-title = Rebuild : l’aube de la civilisation
stock-pitch = Fouille une ville en ruine, troque avec tes adversaires et reconstruis avant eux.
stock-credit = Un jeu de Gaétan Lanthier

## exchanges.csv

stock-settlement = Colonie
stock-workshop = Atelier
stock-community = Communauté

## recipes.csv

stock-transform = Transformer
stock-recruit = Recruter
stock-rediscover = Redécouvrir
stock-construct = Construire

## zones.csv

stock-base-camp =
    { $form ->
        [the] le Camp de base
        [of] du Camp de base
        [at] au Camp de base
       *[name] Camp de base
    }
stock-ruined-marketplace =
    { $form ->
        [the] les Halles en ruine
        [of] des Halles en ruine
        [at] aux Halles en ruine
       *[name] Halles en ruine
    }
stock-scavenge = Fouille
stock-abandoned-hospital =
    { $form ->
        [the] l’Hôpital abandonné
        [of] de l’Hôpital abandonné
        [at] à l’Hôpital abandonné
       *[name] Hôpital abandonné
    }
stock-heal-and-guard = Soins et garde
stock-desolate-park =
    { $form ->
        [the] le Parc en friche
        [of] du Parc en friche
        [at] au Parc en friche
       *[name] Parc en friche
    }
stock-forage = Cueillette
stock-crumbling-residential-area =
    { $form ->
        [the] le Quartier délabré
        [of] du Quartier délabré
        [at] au Quartier délabré
       *[name] Quartier délabré
    }
stock-derelict-factory =
    { $form ->
        [the] l’Usine désaffectée
        [of] de l’Usine désaffectée
        [at] à l’Usine désaffectée
       *[name] Usine désaffectée
    }
stock-collect = Collecte
stock-water-tower =
    { $form ->
        [the] le Château d’eau
        [of] du Château d’eau
        [at] au Château d’eau
       *[name] Château d’eau
    }
stock-hydrate = Puisage

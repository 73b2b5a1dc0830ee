## The game and its options

stock-title = Preserve Your Lineage
stock-pitch = Colonise le Passé, récolte le Présent et dispute le Futur à coups de drones.
stock-credit = Publié sur le wiki Take Turns

## resources.csv

stock-trees =
    { $form ->
        [the] le bois
        [some] du bois
        [bare-of] de bois
       *[name] bois
    }
stock-wheat =
    { $form ->
        [the] le blé
        [some] du blé
        [bare-of] de blé
        [many] blés
       *[name] blé
    }
stock-water =
    { $form ->
        [the] l’eau
        [some] de l’eau
        [bare-of] d’eau
        [many] eaux
       *[name] eau
    }
stock-minerals =
    { $form ->
        [the] le minerai
        [some] du minerai
        [bare-of] de minerai
        [many] minerais
       *[name] minerai
    }

## The game and its options

stock-title = Preserve Your Lineage
stock-pitch = Puebla el Pasado, cosecha el Presente y lucha por el Futuro con drones.
stock-credit = Publicado en la wiki Take Turns

## resources.csv

stock-trees =
    { $form ->
        [the] la madera
       *[name] madera
    }
stock-wheat =
    { $form ->
        [the] el trigo
       *[name] trigo
    }
stock-water =
    { $form ->
        [the] el agua
       *[name] agua
    }
stock-minerals =
    { $form ->
        [the] el mineral
       *[name] mineral
    }

### The printed box.

print-square = Parcelle { NAME($card, form: "bare-of") }
print-token = Jeton { NAME($card, form: "bare-of") }
print-home = { $age ->
        [past] Village
        [present] Bourg
       *[future] Cité
    }
print-walker = Marcheur
print-drone = Drone
print-base = Socle d’extension, avec une ruine au dos
print-time-stack = Couvercle de pile temporelle
print-marker = Marqueur
print-mat = Plateau de famille
print-stockpile = Stock
print-extraction = Mouvements pour extraire : { $moves }
print-changed = Modifié dans le Passé
print-owed = Mouvements encore dus
print-recharge = Les drones se rechargent
print-ability-rules =
    Posez les modèles face visible. À la place d’une extension ou d’un drone ordinaire, tu peux en
    payer un et poser son insigne sur la pièce. Le coût d’une extension forme sa pile, et celui
    d’un drone rejoint les jetons restants. Chaque exemplaire agit de lui-même tant qu’il est en
    jeu : d’abord ceux de qui a joué, les extensions avant les drones. Un jeton sans type précisé
    se gagne dans ton type le plus rare, et se perd dans le plus abondant. S’il manque des jetons,
    prenez n’importe quoi d’autre. { lesson-boosts } Notez-les jusqu’à leur emploi.

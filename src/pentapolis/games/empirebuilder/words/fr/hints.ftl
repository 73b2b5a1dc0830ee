why-tile = Ces cubes conviennent à tes premiers bâtiments.
why-builder = Ce Bâtisseur convient aux terrains que demandent tes missions.
why-pass = Aucune des capacités qui te restent ne vaut mieux que passer.
why-keep-council = Ce conseil est adapté à tes cubes.
why-bench = Un sujet de ta réserve serait plus utile que celui-ci.
why-call = C’est lui qui s’accorde le mieux avec les autres.
why-hire = C’est la meilleure recrue que tes pièces puissent t’offrir.
why-cube = C’est le cube dont tu as le plus besoin.
why-decline = Rien ici ne vaut son prix.
why-skip = Cette étape ne t’aiderait pas assez.

## An ability, by its first effect

why-gain = Le mieux, pour l’instant, est d’amasser des cubes.
why-gain-any = { why-gain }
why-gain-points = Ces points sont assurés.
why-build = Bâtir est le meilleur usage de tes cubes pour l’instant.
why-upgrade = Une ville est le meilleur usage de tes cubes pour l’instant.
why-move = Déplacer un village vaut la peine d’être tenté.
why-draw = Une mission de plus, c’est une façon de plus de marquer.

## A hex

why-set = Là, tu complètes une série pour une mission.
why-several-closer = Tu avances plusieurs missions à la fois.
why-closer = Tu avances une mission.
why-site = Aucune autre case ne t’apporte beaucoup plus.
why-lift = Tu peux te passer de ce village ici.

## Scoring

why-score = Elle rapporte bien maintenant, et te laisse tes meilleures chances pour la suite.
why-score-last = Elle rapporte bien, et c’est le dernier décompte privé.
why-wait = Tes missions devraient rapporter plus aux prochaines manches.
why-no-set = Aucune de tes missions n’a encore de série.

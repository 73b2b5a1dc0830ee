### The printed box.

print-board = Plateau de ville
print-architects = Plateau des architectes
print-buildings = Bâtiments
print-backup = Plans B
print-plans = Plans
print-ability-rules =
    Les capacités d’un service agissent dès son achat. Celles d’un même moment agissent dans le
    sens horaire depuis celui qui a joué, sinon depuis le Premier joueur, et aucune n’en déclenche
    une autre. Celles qui sont au choix s’utilisent après avoir construit. Incline une carte tant
    que sa limite est atteinte. Garde les bateaux donnés par une carte à côté de ta ville, et
    dépense-les d’abord. Aucune carte ne te fait dépasser { $most } jetons ou bateaux disponibles.
    Les jetons dépensés rejoignent ceux mis de côté.

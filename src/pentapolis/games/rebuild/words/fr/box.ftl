### The printed box.

print-board = Plateau
print-powers = Pouvoirs et menaces
print-victory = Point de victoire
print-leader = Chef
print-mat = Plateau individuel
print-pledge = Jeton de pacte
print-dice-board = Tableau des dés
print-roll-marker = Marqueur de lancer
print-ability-rules =
    Les capacités d’une zone, et d’une sorte de jeton qui s’y trouve, servent celui qui s’y tient :
    une fois, quel que soit le nombre de ces jetons, et aussi quand le dernier est dépensé. Tu ne
    peux renoncer à un pouvoir que si chacune de ses options possibles a un prix. Celles d’un même
    moment agissent dans le sens horaire depuis le jeton Premier joueur, et aucune n’en déclenche
    une autre. Au camp, tu ne peux gagner que des survivants et des points. Une menace arrivée
    après la phase de menace attend la manche suivante. Un nouveau bien compte comme un bien, mais
    pas comme une ressource, et une nouvelle menace se paie avec les autres.

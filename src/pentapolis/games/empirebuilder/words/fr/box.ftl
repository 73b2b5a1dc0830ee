### The printed box.

print-tracker = Piste des manches
reminder-use = Utiliser : monte un sujet disponible, pour sa capacité verte.
reminder-pass = Passer : descends les autres pour leurs pièces, achète un cube ou un sujet, et choisis ton prochain conseil.
reminder-exchange = Échanger : remplace un sujet disponible par un sujet de ta réserve.
print-mat = Plateau de conseil
print-building = Village, avec une ville au dos
print-start-marker = Marqueur de premier joueur
print-round-marker = Marqueur de manche
print-secret = Mission secrète
print-underlings = { $age ->
        [basic] Sujets de départ
        [builder] Bâtisseurs
       *[other] Sujets de l’âge { $age }
    }
print-ability-rules =
    Une capacité qui dit quand elle agit le fait tant que son sujet est dans ton conseil, utilisé
    ou non, et jamais à la manche zéro. Celle de fin de partie compte aussi depuis la réserve.
    Celles d’un même moment agissent dans le sens horaire depuis celui qui l’a causé, sinon depuis
    le premier joueur. Une capacité peut en déclencher une autre, mais une telle chaîne s’arrête à
    trois, et ne contient jamais deux fois la même carte d’un joueur.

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

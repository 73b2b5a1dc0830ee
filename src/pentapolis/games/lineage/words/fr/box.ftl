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

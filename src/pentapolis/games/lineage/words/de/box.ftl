### The printed box.

print-square = Gebiet mit { $card }
print-token = Marker: { $card }
print-home = { $age ->
        [past] Dorf
        [present] Siedlung
       *[future] Stadt
    }
print-walker = Sammler
print-drone = Drohne
print-base = Anbausockel, auf der Rückseite Ruine
print-time-stack = Deckel für Zeitstapel
print-marker = Merkstein
print-mat = Familientableau
print-stockpile = Vorrat
print-extraction = Aktionen zum Fördern: { $moves }
print-changed = In der Vergangenheit geändert
print-owed = Noch offene Aktionen
print-recharge = Drohnen müssen aufladen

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
print-ability-rules =
    Legt die Baupläne offen aus. Statt eines einfachen Anbaus oder einer einfachen Drohne darfst du
    einen davon bezahlen und sein Abzeichen auf das Teil legen. Die Kosten eines Anbaus sind sein
    Stapel, die einer Drohne kommen zu den übrigen Markern. Jedes Exemplar wirkt von selbst,
    solange es steht: zuerst die dessen, der gehandelt hat, Anbauten vor Drohnen. Einen Marker ohne
    genannte Sorte erhältst du von deiner knappsten Sorte und verlierst ihn von deiner häufigsten.
    Gehen Marker aus, nehmt irgendetwas als Ersatz. { lesson-boosts } Notiert das, bis es
    verbraucht ist.

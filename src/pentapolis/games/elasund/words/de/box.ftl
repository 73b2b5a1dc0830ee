### The printed box.

print-board = Spielplan
print-ship = Schiff
print-church = Kirche, { WORD("piece", $piece) }
print-permits = Baurecht
print-walls = Mauer
print-wall = { print-walls } { $wall }
print-cube = Siegstein
print-marker = Handelsmarker
print-church-pieces = Kirchenteil
print-ability-rules =
    Die Fähigkeit eines Gebäudes steht auf seiner Karte und wirkt für seinen Besitzer, solange es
    steht, einmal pro Exemplar. Gleichzeitige wirken im Uhrzeigersinn ab dem aktiven Spieler und
    von Nordwesten her. Ein Bau löst sie aus, sobald er bezahlt und abgewickelt ist. Ein Rabatt
    senkt nie, was Gegner für ihre Baurechte bekommen. Wer Einfluss verliert, wählt ihn und wirft
    ihn offen ab, und wer ihn nimmt, zieht vom Stapel. Siegsteine und Handel aus einer Fähigkeit
    überdauern das Gebäude: Leg solche Steine neben den Plan. Ein Zug hat höchstens drei
    zusätzliche Bauten.
print-owner = Besitzmarker, für Gebäude ohne Siegstein

### The printed box.

print-board = Spielplan
print-powers = Fähigkeiten und Gefahren
print-victory = Siegpunkt
print-leader = Anführer
print-mat = Spielertableau
print-pledge = Bündnismarker
print-dice-board = Würfeltafel
print-roll-marker = Wurfmarker
print-ability-rules =
    Die Fähigkeiten einer Zone und einer Markersorte, die dort liegt, wirken für den, der dort
    steht: einmal, egal wie viele solche Marker es sind, und auch, wenn der letzte ausgegeben wird.
    Auf die Fähigkeit einer Zone darfst du nur verzichten, wenn jede ihrer offenen Möglichkeiten
    etwas kostet. Gleichzeitige wirken im Uhrzeigersinn ab dem Startmarker, und keine löst eine
    andere aus. Im Lager erhältst du nur Überlebende und Punkte. Eine Gefahr, die nach der
    Gefahrenphase kommt, wartet bis zur nächsten Runde. Eine neue Ware zählt als Ware, aber nicht
    als Rohstoff, und eine neue Gefahr wird zusammen mit den anderen bezahlt.

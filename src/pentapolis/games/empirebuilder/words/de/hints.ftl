### Warum ein Zug empfohlen wird.

why-tile = Diese Rohstoffe passen zu deinen ersten Gebäuden.
why-builder = Dieser Baumeister passt zum Land, das deine Aufträge verlangen.
why-pass = Keine deiner übrigen Fähigkeiten bringt so viel wie das Passen.
why-keep-council = Dieser Rat passt zu deinen Rohstoffen.
why-bench = Ein Helfer von deiner Bank bringt mehr als dieser.
why-call = Er ergänzt die anderen am besten.
why-hire = Bessere Hilfe bekommst du für deine Münzen nicht.
why-cube = Diesen Rohstoff brauchst du am dringendsten.
why-decline = Nichts im Angebot ist seinen Preis wert.
why-skip = Dieser Schritt bringt zu wenig.
why-gain = Rohstoffe zu sammeln bringt dir jetzt am meisten.
why-gain-any = { why-gain }
why-gain-points = Diese Punkte sind dir sicher.
why-build = Beim Bauen sind deine Rohstoffe jetzt am besten angelegt.
why-upgrade = In einer Stadt sind deine Rohstoffe jetzt am besten angelegt.
why-move = Eine Siedlung zu versetzen ist jetzt einen Versuch wert.
why-draw = Ein weiterer Auftrag ist ein weiterer Weg zu Punkten.
why-set = Dort entsteht ein Set für einen Auftrag.
why-several-closer = Das bringt gleich mehrere Aufträge voran.
why-closer = Das bringt einen Auftrag voran.
why-site = Kein anderes Feld bringt dir viel mehr.
why-lift = Diese Siedlung kannst du dort entbehren.
why-score = Das lohnt sich jetzt und lässt dir die besten Chancen für später.
why-score-last = Das lohnt sich, und es ist die letzte Wertung eigener Aufträge.
why-wait = Deine Aufträge dürften später mehr bringen.
why-no-set = Du hast noch für keinen deiner Aufträge ein Set.

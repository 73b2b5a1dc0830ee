### The printed box.

print-title = { $title } für { $count } Personen
print-part = { $name }, Reihe { $row } von { $rows }, Spalte { $column } von { $columns }
print-done = { $file } ist fertig: { $title }, { $count ->
        [one] { $count } Seite
       *[other] { $count } Seiten
    }. Drucke die Datei mit 100 %.
print-two-sided = Die Seiten 1 bis { $last } werden beidseitig gedruckt, die übrigen einseitig.
print-tabletop-done = { $file } ist fertig: { $title }. Kopiere diese Datei in den Ordner Saves von Tabletop Simulator und lass die übrigen, wo sie sind.
print-making = Das Spiel basteln
print-pages = Seiten
print-both-sides = beidseitig drucken, über die lange Kante gewendet. Kann dein Drucker das nicht, drucke die ungeraden Seiten, wende den Stapel und drucke die geraden, oder klebe die Blätter Rücken an Rücken.
print-single-sided = einseitig drucken. Für alles, was du ausschneidest, eignet sich festes Papier am besten.
print-scale = Drucke mit 100 %, nicht „an Seite anpassen“. Diese Linie ist dann 5 cm lang:
print-cutting = Schneide von der Vorderseite, entlang der dünnen Linien, auf die die Marken zeigen. Die Farbe dahinter ist Verschnitt.
print-joining = Besteht ein Plan aus Teilen, lass die grauen Laschen dran. Schneide jede nummerierte Kante an ihrer Linie ab und klebe sie auf die Lasche mit derselben Nummer.
print-glue = Kante { $number } hier aufkleben
print-front = Vorderseite
print-back = Rückseite
print-one-side = nur einseitig
print-parts = Das Material
print-each = ({ $count } pro Person)
print-options = Die Optionen dieses Spiels
print-variant = Was diese Variante ändert
print-variant-note = Die Standardwerte sind durchgestrichen. Diese Änderungen haben Vorrang vor den Regeln, in denen die Werte der Variante markiert sind.
print-reference = Zum Nachschlagen
print-dice = Nehmt echte Würfel, wenn ihr die passenden habt. Sonst ist jeder Würfel ein Satz Lose mit seinem Namen auf der Rückseite. Zum Würfeln mischt ihr seine Lose verdeckt, deckt eines auf und legt es danach zurück.
    .title = Würfel
print-die = Lose für einen W{ $sides }
print-die-numbered = { print-die } ({ $number })
print-die-short = W{ $sides }
print-score-track = Punkteleiste
print-score-marker = Punktemarker
print-on-paper = Auf Papier
print-abilities =
    Eine Fähigkeit wirkt nur, wenn die Bedingung ihres ersten Schritts gilt und ihr Preis ganz
    bezahlt werden kann. Ein späterer Schritt, der nicht geht, entfällt. Eine, die sagt, wann sie
    wirkt, ist Pflicht, sofern nichts anderes dasteht. Niemand verliert mehr, als er hat, du nimmst
    nur, was ein Gegner verloren hat, und kein Preis sinkt unter 0. Ein Gleichstand ist weder „die
    meisten“ noch „die wenigsten“, doch in Führung liegt jeder Gegner mit der höchsten Punktzahl am
    Tisch.
    .title = Fähigkeiten

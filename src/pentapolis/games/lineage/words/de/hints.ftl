### Warum ein Zug empfohlen wird.

why-start = Von hier aus erreichst du die Marker gut.
why-token = Diesen Marker zuerst zu holen zahlt sich in den nächsten Würfen aus.
why-heading = Das führt zu Markern, die den Weg wert sind.
why-stop-walking = Weiterzugehen bringt dir nichts.
why-village = Hier liegen gute Rohstoffe nebenan, und es bleibt Platz zum Bauen.
why-trip = Eine Zeitreise kostet nichts, denn die Stapel kommen im nächsten Zug zurück.
why-add = Mit mehr von dieser Sorte kannst du weiterbauen.
why-remove = Über die Vergangenheit schneidest du deinem Gegner den Nachschub ab.
why-close-in = Hier steht die Drohne gut für einen späteren Angriff.
why-blockade = Wo deine Drohne wartet, kann dein Gegner nicht bauen.
why-guard-some = Das bewacht einen Teil der Anbauten, die deine Stadt tragen.
why-guard-most = Das bewacht die Anbauten, die deine Stadt tragen.
why-raid = Der Anbau ist unbewacht, und mit der Beute baust du selbst.
why-win = Landest du hier, gewinnst du.
why-finish = Ein Treffer genügt, und der Anbau grenzt an die gegnerische Stadt.
why-damaged = Der Anbau ist schon beschädigt und grenzt an die gegnerische Stadt.
why-raid-ring = Der Anbau grenzt an die gegnerische Stadt: Sind diese alle weg, stürzt der Rest ein.
why-build = Jeder Anbau zählt für die nächste Drohne und bringt Punkte.
why-build-ring = Direkt an der Stadt bleibt er stehen, was auch sonst einstürzt.
why-build-shared = Dieses Bauland teilt ihr euch, also komm deinem Gegner zuvor.
why-build-in-rivals-ring = Das besetzt ein Feld, das dein Gegner neben seiner Stadt braucht.
why-stop-building = So sparst du deine Marker für später.
why-stack = Das verbraucht, wovon du am meisten hast, und hält deinen Vorrat gemischt.
why-loot = Von dieser Sorte kannst du mehr gebrauchen.
why-launch = Von hier kann die Drohne die gegnerische Stadt ansteuern.

### Einführung, Lektionen und was die Dinge beim Antippen sagen.

intro-cover = Am Meer entsteht Elasund, und der Platz reicht nicht für alle. Sichere dir Land mit Baurechten und setze große Gebäude dorthin, wo die kleinen deiner Gegner stehen.
    .title = Bau die Hafenstadt
intro-goal = Siegsteine kommen auf Gebäude, Kirchenteile und Türme, und auf die Handelsleiste, wenn du Windmühlen überbaust. Wird ein Gebäude abgerissen, geht sein Siegstein zurück.
    .title = Setze { cubes } und gewinne
intro-turn = Die Würfel bringen das Schiff zu einer Reihe, deren Gebäude Ertrag abwerfen. Du darfst auf schon liegenden Baurechten bauen. Dann legst du ein Baurecht in die Reihe des Schiffs oder nimmst Gold. Zum Schluss kannst du mit Einfluss nachhelfen.
    .title = Jeder Zug

lesson-permits = Gebaut wird auf Baurechten. Leg jetzt eines auf ein leuchtendes Feld beim Schiff und bau im nächsten Zug darauf. Es kostet seine Zahl in Gold.
    .title = Baurechte sichern Land
lesson-building = Tippe auf ein leuchtendes Gebäude, dann auf ein Feld. Pro Zug darfst du { $builds }-mal bauen, bevor du dein Baurecht legst. Kleinere Gebäude darunter werden abgerissen.
    .title = Bau auf deinen Baurechten
lesson-majority = { note-permit }
    .title = Fremde Baurechte
lesson-huts = Eine überbaute Hütte kommt kostenlos auf freies Land ohne Windmühle.
    .title = Hütten ziehen um

note-building = { $hut ->
        [yes] Die Hütte gehört dir von Anfang an. Wird sie überbaut, stellst du sie kostenlos woanders auf.
       *[no] Kostet { $gold } Gold und muss { permits } abdecken.
    }{ $cubes ->
        [0] {""}
        [one] {" "}Wer das Gebäude baut, setzt 1 Siegstein darauf.
       *[other] {" "}Wer das Gebäude baut, setzt { $cubes } Siegsteine darauf.
    }{ $product ->
        [gold] {" "}Das Gebäude bringt 1 Gold, wenn das Schiff in einer seiner Reihen anlegt.
        [influence] {" "}Das Gebäude bringt eine Einflusskarte, wenn das Schiff in einer seiner Reihen anlegt.
       *[none] {""}
    }
    .title = { $card } ({ $width }×{ $height })
note-church = Ein Teil kostet { $church_gold } Gold, braucht kein Baurecht und bringt für immer einen Siegstein. Das erste kommt aufs Fundament und legt fest, wohin die anderen acht gehören. Was auf ihren Feldern steht, wird abgerissen.
    .title = Die Kirche
note-row = Bei { $percent } % der Würfe legt das Schiff hier an. Dann bringt jedes Gebäude in dieser Reihe seine Karte ein.
    .title = { row }
note-buried = Nur du weißt, dass dieses Kirchenteil zuletzt kommt.
    .title = Unter dem Stapel
note-square = Hierher darf ein Baurecht, wenn das Schiff in dieser Reihe liegt, oder für { $pair } Einfluss einer Farbe. Gebaut wird auf Baurechten.
    .title = Bauland
note-windmill = Jede Windmühle, die du überbaust, ist ein Handelspunkt.
    { trade-steps }
    .title = Windmühle
note-trade = Jede Windmühle unter deinen Gebäuden zählt einen Punkt, solange diese stehen.
    { trade-steps }
    .title = Handel
trade-steps = { COUNT($steps) ->
        [0] {""}
       *[other] Bei { $steps } Punkten setzt du einen Siegstein.
    }
note-permit = Es zu legen kostet seine Zahl in Gold. Zum Bauen musst du genug Baurechte abdecken, und deine müssen zusammen mehr wert sein als die jedes Gegners. Für fremde zahlst du den Besitzern ihren Wert.
    .title = Baurecht
note-wall = Mauern wachsen von den Toren aus und brauchen kein Baurecht. Im Norden und Süden kosten sie { $side_gold } Gold, im Osten { $east_gold }{ $east_waits ->
        [yes] , sobald die anderen Seiten voll sind.
       *[no] .
    }{ COUNT($towers) ->
        [0] {""}
       *[other] {" "}Deine Mauer { OR($towers) } ist ein Turm und bringt einen Siegstein.
    } Die übrigen bringen Einfluss.
    .title = Die Stadtmauer
note-gate = Die Mauer wächst zu beiden Seiten jedes Tors.
    .title = Stadttor
note-sea = Jeder Wurf bringt das Schiff zur Reihe mit dieser Zahl.
    .title = Der Hafen
note-ship = Seine Reihe bringt Karten ein, und dorthin kommt das Baurecht dieses Zugs. Fällt die Zahl seiner Reihe, fährt es zwei Reihen auf- oder abwärts. Bei einer 7 kommen Piraten.
    .title = Das Schiff
note-dice = Sie schicken das Schiff zu einer Reihe. Bei einer 7 kommen Piraten.
    .title = Die Würfel
note-pirates = Wer eine 7 würfelt, schickt das Schiff in eine andere Reihe. Alle geben eine Karte ab für { $count_cubes ->
        [yes] jeden eigenen Siegstein in dieser Reihe.
       *[no] jedes Gebäude mit eigenem Siegstein in dieser Reihe.
    } Wer gewürfelt hat, zieht je eigenem Turm blind eine dieser Karten.
    .title = Piraten
note-gold = Damit bezahlst du Baurechte, Gebäude, Mauern und die Kirche.
    .title = Gold
note-influence = Deine Farben sieht niemand sonst. { $pair } gleiche: ein Baurecht in beliebiger Reihe legen, versetzen oder erhöhen. { $to_replace } gleiche: ein gleich großes Gebäude überbauen. 1 je Farbe: { $bonus } Gold oder ein Extra-Baurecht.
    .title = Einfluss
note-bank = Reicht ihr Gold oder Einfluss für einen Wurf nicht, bekommt niemand etwas davon, und alle geben die Hälfte zurück. Ist der Stapel leer, wird die Ablage gemischt.
    .title = Die Bank

### Einführung, Lektionen und was die Dinge beim Antippen sagen.

intro-cover = Du führst ein paar Überlebende durch eine zerstörte Stadt. Jede Runde wählst du eine Zone und nutzt, was dort liegt. Ziehst du weiter, kann es jeder haben.
    .title = Nach dem Untergang
intro-formulas = Rezepte machen aus deinen Funden etwas Besseres, und Projekte machen daraus Punkte.
    .title = { $count ->
            [one] { $count } Punkt
           *[other] { $count } Punkte
        } zum Sieg
intro-round = Zieh in eine Zone. Die Würfel verteilen Waren und Gefahren. Nutze die Fähigkeit deiner Zone und wehre ihre Gefahren ab. Ertausche, was dir fehlt, dann baue und punkte.
    .title = Eine Runde

lesson-move = In eine Zone passt ein Anführer. Das Zeichen in der Ecke zeigt ihre Fähigkeit.
    .title = Wähle eine Zone
lesson-leave = Ziehst du weiter, kommen nur deine Überlebenden mit. Du nutzt, was in der neuen Zone liegt.
    .title = Waren bleiben liegen
lesson-reroll = { note-dice } Wirfst du einen neu, geht sein Marker zurück.
    .title = Neu werfen
lesson-threat = { threat-price }
    .title = Plünderer
lesson-barter = Einmal pro Runde darfst du einen Handel anbieten. Die Rezeptkarten zeigen, was dir fehlt.
    .title = Tausch
lesson-answer = Nehmen alle an, wechseln die Waren sofort den Besitzer. Mit „Ändern“ machst du ein Gegenangebot.
    .title = Ein Angebot
lesson-rebuild = Nutze Rezepte in beliebiger Reihenfolge mit dem, was in deiner Zone liegt. Danach wird gewertet.
    .title = Aufbau
lesson-score = Tausche Marker gegen Siegpunkte. Die kann dir niemand nehmen.
    .title = Punkten
lesson-camp = Du setzt den Rest dieser Runde aus und ziehst in der nächsten wieder los.
    .title = Im Lager
lesson-pledge = { note-pledge }
    .title = { note-pledge.title }
lesson-scarcity = Würfel und Fähigkeiten nehmen diese Ware jetzt aus der Zone, die am meisten davon hat, wenn dort mindestens { $gap } mehr liegen als in der Zielzone.
    .title = Der Vorrat ist leer

power-none = Hier gibt es keine Fähigkeit.
power-gain = { $power }: Du erhältst jede Runde { goods }.
power-reroll = { $power }: Du darfst einen Würfel neu werfen.
power-search = { $power }: Wirf einen Würfel, sein Symbol kommt hierher.
power-roll = { $power }: Wirf einen Würfel ({ JOIN(EACH($results, "power-result"), "; ") }).
power-result = { $count ->
        [1] { $low }
       *[other] { $low }–{ $high }
    }: { WORD("token", $token) }

threat-price = Jede Gefahr in deiner Zone kostet { $survivors ->
        [one] { $survivors } Überlebenden
       *[other] { $survivors } Überlebende
    } oder { $count } beliebige Waren (Nahrung, Wasser, Material, Technik). Zahle für alle oder zieh dich für den Rest der Runde ins Lager zurück.
note-token = { $token ->
        [structure] Es bleibt in seiner Zone und gehört dem, der dort steht.
        [survivor] Überlebende folgen ihrem Anführer von Zone zu Zone und sind nicht tauschbar.
        [threat] { threat-price }
       *[good] Diese Ware gehört dem, der in ihrer Zone steht, und ist tauschbar.
    }{ COUNT($cards) ->
        [0] {""}
       *[other] {" "}Gebraucht für: { $cards }.
    }
    .title = { WORD("title", $token) }
note-recipe = { $price } Das geht im Aufbau, sooft du zahlen kannst.
note-exchange = { $price } Das geht in der Wertung, sooft du zahlen kannst.
note-faces = Ihre Seiten auf den Würfeln: { goods }.
note-camp = Hier beginnen alle, und hier endet jeder Rückzug. Im Lager hast du keine Waren und keine Fähigkeit und nimmst an keinem Handel teil.
note-leader = Steht { at-zone } und hat { goods }.
note-victory = Wer zuerst { $count } hat, gewinnt sofort.
    .title = Siegpunkte
note-dice = Jede Runde wird gewürfelt. Jeder Würfel bringt sein Symbol in die Zone, deren Zahl er zeigt.
    .title = Würfel
note-turn-token = Wer ihn hat, beginnt jede Phase. Er wandert jede Runde weiter.
    .title = Startmarker
note-phases = Jede Phase wird reihum gespielt, und wer den Startmarker hat, beginnt. Hast du keine Wahl, läuft die Phase von selbst.
    .title = Die Phasen einer Runde
note-deal = Nehmen alle Beteiligten an, wechseln die Waren sofort den Besitzer. Ein einziges Nein lässt den Handel platzen. Ein Gegenangebot ist ein geänderter Handel, auf den dann die anderen antworten.
    .title = Handel
note-pledge = Ein Bündnis bindet niemanden: Tippe in deinem Tauschzug auf die Zone des Verbündeten, um es zu brechen. Aber alle sehen den Wortbruch, und Bots merken ihn sich.
    .title = Bündnisse

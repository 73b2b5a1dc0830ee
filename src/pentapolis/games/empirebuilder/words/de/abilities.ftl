noun-wood = { cube-count }
    .each = jedes Holz
    .many = Holz
noun-stone = { cube-count }
    .each = jeden Stein
    .many = Stein
noun-gold = { cube-count }
    .each = jedes Gold
    .many = Gold
noun-any = { any-cubes } nach Wahl
noun-cube = { any-cubes }
    .each = jeden Rohstoff
    .many = Rohstoffe
noun-coin = { $count ->
        [one] { $count } Münze
       *[other] { $count } Münzen
    }
    .each = jede Münze
    .many = Münzen
noun-underling = { $count ->
        [one] { $count } Helfer
       *[other] { $count } Helfer
    }
    .each = jeden Helfer
    .many = Helfer
noun-hand = { $count ->
        [one] { $count } Auftrag auf der Hand
       *[other] { $count } Aufträge auf der Hand
    }
    .each = jeden Auftrag auf der Hand
    .many = Aufträge auf der Hand
noun-scored = { $count ->
        [one] { $count } gewerteten Auftrag
       *[other] { $count } gewertete Aufträge
    }
    .each = jeden gewerteten Auftrag
    .many = gewertete Aufträge
noun-settlement = { $count ->
        [one] { $count } Siedlung
       *[other] { $count } Siedlungen
    }{ on-terrain }
    .each = jede Siedlung{ on-terrain }
    .many = Siedlungen{ on-terrain }
noun-city = { $count ->
        [one] { $count } Stadt
       *[other] { $count } Städte
    }{ on-terrain }
    .each = jede Stadt{ on-terrain }
    .many = Städte{ on-terrain }
noun-building = { $count ->
        [one] { $count } Gebäude
       *[other] { $count } Gebäude
    }{ on-terrain }
    .each = jedes Gebäude{ on-terrain }
    .many = Gebäude{ on-terrain }

what-is-built = { $building ->
        [settlement] eine Siedlung
        [city] eine Stadt
       *[building] ein Gebäude
    }
moment-build = { $whose ->
       *[you] wenn du { what-is-built }{ on-terrain } baust
        [rival] wenn ein Gegner { what-is-built }{ on-terrain } baut
        [everyone] wenn jemand { what-is-built }{ on-terrain } baut
    }
moment-upgrade = { $whose ->
       *[you] wenn du eine Siedlung{ on-terrain } ausbaust
        [rival] wenn ein Gegner eine Siedlung{ on-terrain } ausbaut
        [everyone] wenn jemand eine Siedlung{ on-terrain } ausbaut
    }
moment-move = { $whose ->
       *[you] wenn du eine Siedlung auf ein Feld{ on-terrain } versetzt
        [rival] wenn ein Gegner eine Siedlung auf ein Feld{ on-terrain } versetzt
        [everyone] wenn jemand eine Siedlung auf ein Feld{ on-terrain } versetzt
    }
moment-hire = { $whose ->
       *[you] wenn du einen Helfer anwirbst
        [rival] wenn ein Gegner einen Helfer anwirbt
        [everyone] wenn jemand einen Helfer anwirbt
    }
moment-pass = { $whose ->
       *[you] wenn du passt
        [rival] wenn ein Gegner passt
        [everyone] wenn jemand passt
    }
moment-score = { $whose ->
       *[you] wenn du einen Auftrag wertest
        [rival] wenn ein Gegner einen Auftrag wertet
        [everyone] wenn jemand einen Auftrag wertet
    }

sign-new = neu
sign-moving = zieht
sign-you = dir
sign-hire = Kauf
sign-pass = passt
sign-score = wertet
sign-scored = gewertet
sign-coin = Münzen

note-triggers = Ein Blitz kennzeichnet einen Auslöser. Die Auslöser wirken, solange der Helfer in deinem Rat sitzt, auch wenn er benutzt ist. „Am Spielende“ zählt auch von der Bank.
cannot-yet = Die Bedingung ist nicht erfüllt, oder es brächte nichts.
why-transfer = Diese Fähigkeit nützt dir jetzt am meisten.

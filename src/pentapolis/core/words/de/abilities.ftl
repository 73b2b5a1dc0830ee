ability = { CAPITAL(SAY($ability)) }.
ability-when = { SAY($moment) }{ $once ->
        [round] , einmal pro Runde
        [turn] , einmal pro Zug
        [game] , einmal pro Partie
       *[always] {""}
    }: { SAY($effect) }
ability-options = { JOIN(EACH($options, "ability-steps"), "; oder ") }
ability-steps = { JOIN(SAY($steps), ", dann ") }
ability-if = falls { SAY($condition) }: { SAY($effect) }
ability-priced = { ability-goods } zahlen und { SAY($effect) }
ability-scaled = { $per ->
        [1] für { SAY($noun, "each") }
       *[other] für je { SAY($noun) }
    }{ $of_rivals ->
        [yes] {" "}deiner Gegner
       *[no] {""}
    } { SAY($effect) }{ $most ->
        [0] {""}
        [1] , höchstens einmal
       *[other] , bis zu { $most }-mal
    }
ability-goods = { JOIN(SAY($goods), " + ") }
ability-whom = { $whom ->
       *[rivals] jeder Gegner
        [rival] ein Gegner
        [that-rival] dieser Gegner
        [leader] jeder führende Gegner
        [everyone] jeder
    }
    .dative = { $whom ->
       *[rivals] jedem Gegner
        [that-rival] diesem Gegner
        [leader] jedem führenden Gegner
    }

ability-gain = { $whom ->
        [you] { ability-goods } nehmen
       *[other] { ability-whom } erhält { ability-goods }
    }
ability-lose = { $whom ->
        [you] { ability-goods } verlieren
       *[other] { ability-whom } verliert { ability-goods }
    }
ability-take = { ability-whom.dative } { ability-goods } wegnehmen
ability-give = { ability-whom.dative } { ability-goods } geben
ability-discount = { ability-goods } weniger zahlen

if-having = { $bound ->
       *[least] du mindestens { SAY($noun) } hast
        [most] du höchstens { SAY($noun) } hast
        [exactly] du genau { SAY($noun) } hast
        [none] du { SAY($noun) } hast
    }
if-outdoing = { $more ->
        [yes] du mehr { SAY($noun, "many") } hast als { ability-whom }
       *[no] { ability-whom } mehr { SAY($noun, "many") } hat als du
    }

moment-game-end = am Spielende
moment-round-start = zu Beginn jeder Runde
moment-round-end = am Ende jeder Runde
moment-turn-start = zu Beginn deines Zuges

noun-point = { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
    .each = jeden Punkt
    .many = Punkte

ability-gains = { $card }: { $you ->
        [yes] Du erhältst
       *[no] { $who } erhält
    } { SAY($goods) }
ability-loses = { $card }: { $you ->
        [yes] Du verlierst
       *[no] { $who } verliert
    } { SAY($goods) }
ability-pays = { $card }: { $you ->
        [yes] Du zahlst
       *[no] { $who } zahlt
    } { SAY($goods) }

sign-if = falls
sign-or = oder
sign-then = dann
sign-save = spare
sign-up-to = max. { $count }×
sign-rivals = Gegner
sign-rival = Gegner
sign-that-rival = Gegner
sign-leader = Erster
sign-everyone = alle
sign-game-end = Ende
sign-round-start = Runde
sign-round-end = Rundenende
sign-turn-start = Zug

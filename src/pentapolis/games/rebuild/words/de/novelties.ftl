token-custom = { $item }
title-custom = { $item }
one-custom = 1 { $item }
no-custom = kein Marker { $item }
one-good = 1 beliebige Ware
name-of-token = { WORD("token", $item) }

noun-token = { EACH($goods, "tokens") }
    .each = { $item ->
            [food] jede Nahrung
            [water] jedes Wasser
            [material] jedes Material
            [technology] jede Technik
            [structure] jedes Bauwerk
            [survivor] jeden Überlebenden
            [threat] jede Gefahr
           *[custom] jeden Marker { $item }
        }
    .many = { $item ->
            [food] Nahrung
            [water] Wasser
            [material] Material
            [technology] Technik
            [structure] Bauwerke
            [survivor] Überlebende
            [threat] Gefahren
           *[custom] { $item }
        }
noun-good = { $count ->
        [one] { $count } Ware
       *[other] { $count } Waren
    }
    .each = jede Ware
    .many = Waren
noun-resource = { $count ->
        [one] { $count } Rohstoff
       *[other] { $count } Rohstoffe
    }
    .each = jeden Rohstoff
    .many = Rohstoffe
noun-threat = { $count ->
        [one] { $count } Gefahr
       *[other] { $count } Gefahren
    }
    .each = jede Gefahr
    .many = Gefahren
noun-ally = { $count ->
        [one] { $count } Verbündeten
       *[other] { $count } Verbündete
    }
    .each = jeden Verbündeten
    .many = Verbündete
noun-choice = { $count ->
        [one] { $count } Rohstoff deiner Wahl
       *[other] { $count } gleiche Rohstoffe deiner Wahl
    }
    .each = jeden Rohstoff
    .many = Rohstoffe

actor = { $whose ->
        [rival] ein Gegner
       *[everyone] jemand
    }
moment-move = { $whose ->
        [you] wenn du in eine Zone ziehst
       *[other] wenn { actor } in eine Zone zieht
    }
moment-stay = { $whose ->
        [you] wenn du in einer Zone bleibst
       *[other] wenn { actor } in einer Zone bleibt
    }
moment-find = { $whose ->
        [you] wenn du durch einen Würfel { EACH($goods, "tokens") } findest
       *[other] wenn { actor } durch einen Würfel { EACH($goods, "tokens") } findet
    }
moment-drive-off = { $whose ->
        [you] wenn du { EACH($goods, "tokens") } abwehrst
       *[other] wenn { actor } { EACH($goods, "tokens") } abwehrt
    }
moment-retreat = { $whose ->
        [you] wenn du dich zurückziehst
       *[other] wenn { actor } den Rückzug antritt
    }
moment-trade = { $whose ->
        [you] wenn du tauschst
       *[other] wenn { actor } tauscht
    }
moment-make = { $whose ->
        [you] wenn du { EACH($goods, "tokens") } herstellst
       *[other] wenn { actor } { EACH($goods, "tokens") } herstellt
    }
moment-use = { $whose ->
        [you] wenn du { $card } nutzt
       *[other] wenn { actor } { $card } nutzt
    }
moment-recipe = { $whose ->
        [you] wenn du ein Rezept nutzt
       *[other] wenn { actor } ein Rezept nutzt
    }
moment-score = { $whose ->
        [you] wenn du ein Projekt wertest
       *[other] wenn { actor } ein Projekt wertet
    }

sign-move = Zug
sign-stay = bleibt
sign-find = Fund
sign-drive-off = Abwehr
sign-retreat = Rückzug
sign-trade = Tausch
sign-make = baut
sign-use = nutzt
sign-recipe = Rezept
sign-score = Wertung
sign-good = Waren
sign-ally = Verbündete

effect-reroll = nach Wunsch einen Würfel neu werfen
effect-search = einen Würfel werfen und sein Symbol hierher nehmen
effect-roll = einen Würfel werfen ({ JOIN(EACH($results, "power-result"), "; ") })
if-turn-token = du den Startmarker hast

power-abilities = { $power }: { $text }
prompt-choosing = Wähle, wie du die Fähigkeit deiner Zone nutzt.
    .others = { $who } darf eine Fähigkeit nutzen.
why-power = So bringt dir die Fähigkeit am meisten.
why-no-power = Die Fähigkeit würde mehr kosten, als sie dir bringt.
pay-for = Zahle { EACH($cost, "tokens") } gegen { goods }
    .caption = gegen { goods }
prompt-new-threat = Gefahr! Zahle, um sie abzuwehren, oder zieh dich zurück.
    .others = { prompt-threat.others }
defends-against = { $you ->
        [yes] Du gibst { EACH($cost, "tokens") } her und wehrst
       *[no] { $who } gibt { EACH($cost, "tokens") } her und wehrt
    } { $card } ab
spoils = { CAPITAL(at-zone) } vernichtet { $card } { goods }
note-new-threat = Eine Gefahr. Um die Zone zu halten, zahle für jede: { OR(EACH($prices, "threats-price")) }.
threats-price = { JOIN(EACH($cost, "tokens"), " + ") }
note-spoils = Am Ende der Runde vernichtet jede { goods } in ihrer Zone.
note-while-held = Für alle, die bei diesem Marker stehen: { $text }
print-reference = Übersicht: { $item }
stock-abilities = Fähigkeiten

token-custom = { $item }
title-custom = { $item }
one-custom = 1 { $item }
of-custom = de jeton { $item }
the-custom = le jeton { $item }
one-good = 1 bien au choix
name-of-token = { WORD("token", $item) }

noun-token = { EACH($goods, "tokens") }
    .each = chaque { WORD("token", $item) }
    .many = { $item ->
            [food] de nourriture
            [water] d’eau
            [material] de matériaux
            [technology] de technologies
            [structure] de structures
            [survivor] de survivants
            [threat] de menaces
           *[custom] de jetons { $item }
        }
noun-good = { $count ->
        [one] { $count } bien
       *[other] { $count } biens
    }
    .each = chaque bien
    .many = de biens
noun-resource = { $count ->
        [one] { $count } ressource
       *[other] { $count } ressources
    }
    .each = chaque ressource
    .many = de ressources
noun-threat = { $count ->
        [one] { $count } menace
       *[other] { $count } menaces
    }
    .each = chaque menace
    .many = de menaces
noun-ally = { $count ->
        [one] { $count } allié
       *[other] { $count } alliés
    }
    .each = chaque allié
    .many = d’alliés
noun-choice = { $count ->
        [one] { $count } ressource au choix
       *[other] { $count } ressources identiques au choix
    }
    .each = chaque ressource
    .many = de ressources

actor = { $whose ->
        [rival] un adversaire
       *[everyone] quelqu’un
    }
moment-move = { $whose ->
        [you] quand tu vas dans une zone
       *[other] quand { actor } va dans une zone
    }
moment-stay = { $whose ->
        [you] quand tu restes dans une zone
       *[other] quand { actor } reste dans une zone
    }
moment-find = { $whose ->
        [you] quand tu trouves { EACH($goods, "tokens") } grâce à un dé
       *[other] quand { actor } trouve { EACH($goods, "tokens") } grâce à un dé
    }
moment-drive-off = { $whose ->
        [you] quand tu repousses { EACH($goods, "tokens") }
       *[other] quand { actor } repousse { EACH($goods, "tokens") }
    }
moment-retreat = { $whose ->
        [you] quand tu te replies
       *[other] quand { actor } se replie
    }
moment-trade = { $whose ->
        [you] quand tu fais du troc
       *[other] quand { actor } fait du troc
    }
moment-make = { $whose ->
        [you] quand tu fabriques { EACH($goods, "tokens") }
       *[other] quand { actor } fabrique { EACH($goods, "tokens") }
    }
moment-use = { $whose ->
        [you] quand tu utilises { $card }
       *[other] quand { actor } utilise { $card }
    }
moment-recipe = { $whose ->
        [you] quand tu utilises une recette
       *[other] quand { actor } utilise une recette
    }
moment-score = { $whose ->
        [you] quand tu fais une conversion
       *[other] quand { actor } fait une conversion
    }

sign-move = arrive
sign-stay = reste
sign-find = trouve
sign-drive-off = repousse
sign-retreat = repli
sign-trade = troc
sign-make = crée
sign-use = utilise
sign-recipe = recette
sign-score = marque
sign-good = biens
sign-ally = alliés

effect-reroll = relancer l’un des dés si tu le souhaites
effect-search = lancer un dé et recevoir ici son symbole
effect-roll = lancer un dé ({ JOIN(EACH($results, "power-result"), " ; ") })
if-turn-token = tu as le jeton Premier joueur

power-abilities = { $power } : { $text }
prompt-choosing = Choisis comment utiliser le pouvoir de ta zone.
    .others = { $who } peut utiliser un pouvoir.
why-power = C’est ainsi que le pouvoir te rapporte le plus.
why-no-power = Le pouvoir te coûterait plus qu’il ne rapporte.
pay-for = Payer { EACH($cost, "tokens") } contre { goods }
    .caption = contre { goods }
prompt-new-threat = Une menace ! Paie pour la repousser, ou replie-toi.
    .others = { prompt-threat.others }
defends-against = { $you ->
        [yes] Tu repousses
       *[no] { $who } repousse
    } { $card } avec { EACH($cost, "tokens") }
spoils = { $card } : perte de { goods } { NAME($zone, form: "at") }
note-new-threat = Une menace. Pour tenir la zone, paie pour chacune : { OR(EACH($prices, "threats-price")) }.
threats-price = { JOIN(EACH($cost, "tokens"), " + ") }
note-spoils = À la fin de la manche, chacune détruit { goods } dans sa zone.
note-while-held = Pour qui se trouve dans sa zone : { $text }
print-reference = Aide de jeu : { $item }
stock-abilities = Capacités

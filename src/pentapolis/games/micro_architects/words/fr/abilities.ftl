by-choice = Une fois par manche, si tu veux : { SAY($ability) }.

noun-token = { $count ->
        [one] { $count } jeton d’action
       *[other] { $count } jetons d’action
    }
    .each = chaque jeton d’action
    .many = de jetons d’action
noun-boat = { $count ->
        [one] { $count } bateau
       *[other] { $count } bateaux
    }
    .each = chaque bateau
    .many = de bateaux
noun-service = { $count ->
        [one] { $count } service
       *[other] { $count } services
    }
    .each = chaque service
    .many = de services

when-whose = { $whose ->
       *[you] quand tu
        [rival] quand un adversaire
        [everyone] quand quelqu’un
    }
moment-build = { when-whose } { $whose ->
        [you] construis
       *[other] construit
    } { SAY($noun, "a") }
moment-fill = { when-whose } { $whose ->
        [you] complètes
       *[other] complète
    } un quartier
moment-buy = { when-whose } { $whose ->
        [you] achètes
       *[other] achète
    } un autre service
moment-act = { when-whose } { $whose ->
        [you] fais
       *[other] fait
    } une action
moment-overhaul = { when-whose } { $whose ->
        [you] fais
       *[other] fait
    } une Permutation
moment-relocate = { when-whose } { $whose ->
        [you] fais
       *[other] fait
    } un Déménagement
moment-backup = { when-whose } { $whose ->
        [you] utilises
       *[other] utilise
    } un plan B
moment-demand = { when-whose } { $whose ->
        [you] lances
       *[other] lance
    } une Pétition
moment-buy-this = à l’achat de ce service

sign-buy-this = achat
sign-fill = plein
sign-backup = plan B
sign-demand = pétition

prompt-dice = Les dés roulent.
prompt-movement = Choisis la zone à fouiller.
    .others = { $who } choisit une zone.
prompt-power = Tu peux relancer un dé.
    .others = { $who } peut relancer un dé.
prompt-threat = Des pillards ! Paie pour les repousser, ou replie-toi.
    .others = { $who } affronte une menace.
prompt-paying = Paie pour repousser la menace suivante.
    .others = { prompt-threat.others }
prompt-barter = Propose un marché, ou passe.
    .others = { $who } peut proposer un marché.
prompt-no-partner = Tes adversaires sont au camp. Passe, ou touche le camp pour rompre une alliance.
    .others = { $who } peut rompre une alliance.
prompt-last-answer = Accepte ou refuse l’offre de { $rival } : plus de contre-offre possible.
prompt-drafting = Termine ton offre, ou renonce.
    .others = { $who } prépare une offre.
prompt-answering =
    { $counter ->
        [yes] Réponds à la contre-offre de { $rival }.
       *[no] Réponds à l’offre de { $rival }.
    }
    .others =
        { $yours ->
            [yes]
                { $counter ->
                    [yes] { $who } doit répondre à ta contre-offre.
                   *[no] { $who } doit répondre à ton offre.
                }
           *[no]
                { $counter ->
                    [yes] { $who } doit répondre à la contre-offre de { $rival }.
                   *[no] { $who } doit répondre à l’offre de { $rival }.
                }
        }
prompt-rebuild = Utilise les recettes que tu veux.
    .others = { $who } reconstruit.
prompt-resolution = Convertis des jetons en points de victoire.
    .others = { $who } peut marquer.
could-win = { $who } peut gagner dès cette manche { OR(NAME($zones, form: "at")) }.
progress = Manche { $round } · but : { $points }
progress-late = Manche { $round } sur { $rounds }
verdict-first = { $who } a atteint { victory-points } avant les autres, à la manche { $round }.
verdict-round-limit =
    Personne n’a atteint { victory-points } en { $round ->
        [one] { $round } manche
       *[other] { $round } manches
    }. { $shared ->
        [yes] Le meilleur score l’emporte, et les ex æquo se partagent la victoire.
       *[no] Le meilleur score l’emporte.
    }

## Movement

stay-here = Rester ici
stay-at = Rester { NAME($zone, form: "at") }
go-to = Aller { NAME($zone, form: "at") }
zone-has = Sur place : { goods }.
could-not-hold = En l’état, tu ne pourrais pas tenir cette zone.
left-behind = Tu laisses { goods } derrière toi.
camp-is-idle = Il ne se passe rien au camp : tu ne jouerais pas cette manche.
no-way-back = Seul un repli ramène au camp.
occupied = { $who } s’y trouve, et une zone n’accueille qu’un chef.

## Power

keep-dice = Garder les dés
reroll = Le dé est relancé et place son nouveau jeton.
    .title = Relancer le dé { $die } ({ WORD("token", $token) })
reroll-takes = Retire { WORD("one", $token) } { NAME($zone, form: "of") }.
reroll-odds =
    Tu as { $count ->
        [one] { $count } chance
       *[other] { $count } chances
    } sur { $faces } de recevoir { WORD("one", $token) }.

## Threat

retreat = Tu rentres au camp avec tes survivants, jusqu’à la fin de cette manche.
    .title = Se replier
    .caption = repli
pay = Payer { EACH($cost, "tokens") }
    .caption = payer pour { $count }
drives-off =
    Repousse { $count ->
        [one] { $count } menace
       *[other] { $count } menaces
    }. Reste : { goods }.{ $more ->
        [0] { "" }
       *[other] { " " }Il en restera { $more } à payer.
    }

## Barter

pass = Passer
propose = Proposer un marché
finish-deal = Terminer l’offre
accept = Accepter
decline = Refuser
counter = Négocier
deal-could-win = Avec ce marché, { OR($rivals) } pourrait gagner dès cette manche.
renounce = Tu pourras encore proposer un marché.
    .warning = Tout le monde verra que tu as trahi ta parole.
    .title = Rompre avec { $rival }
    .badge = Allié
leg =
    { $side ->
        [giver] Tu donnes à { $rival }
        [taker] { $who } te donne
       *[neither] { $who } donne à { $rival }
    }
tokens-changed = { tokens } (avant : { $was })
pledge-terms =
    { COUNT($seats) ->
        [0] Plus d’alliance
       *[other] Une alliance entre { EACH($seats, "seat") }
    }
answer-accept = { $who } accepte le marché.
answer-decline = { $who } refuse : le marché tombe à l’eau.
answer-counter = { $who } fait une contre-offre.

## The composer of a deal

send-offer = Proposer
    .title = Ton offre
send-counter = Proposer
    .title = Ta contre-offre
others = Autres
no-goods = Aucun bien à donner.
holds =
    { $you ->
        [yes] Tes biens : { goods }.
       *[no] Biens de { $who } : { goods }.
    }
pledge-to =
    { $allied ->
        [yes] Tu as déjà une alliance avec { $rival }.
       *[no] Tu t’allies avec { $rival }.
    }{ $others ->
        [yes] { " " }Les autres participants du marché se joignent à vous.
       *[no] { "" }
    } Cela n’engage personne.
    .title = Pacte avec { $rival }
    .dial = alliance
has-only =
    { $you ->
        [yes] Tu as seulement { tokens }.
       *[no] { $who } a seulement { tokens }.
    }
deal-is-full =
    Un marché porte sur { $count ->
        [one] { $count } bien
       *[other] { $count } biens
    } au plus.
deal-is-empty = Ajoute des biens ou un pacte.
deal-is-unchanged = Change quelque chose, ou reviens en arrière pour accepter.

## Rebuild and Resolution

price =
    { $points ->
        [0] Paie { EACH($cost, "tokens") } pour obtenir { EACH($product, "tokens") }.
       *[other] Paie { EACH($cost, "tokens") } pour obtenir { victory-points }.
    }
shortcut = { JOIN($cards, ", puis ") }
finishes-rebuilding = Ta reconstruction sera finie pour cette manche.
use = Utiliser « { $card } »
step-make = Choisis la ressource à produire.
finish-rebuilding = Finir de reconstruire
score =
    Marquer { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
do-not-score = Tu renonces à un point pour cette manche, et ce qui reste dans ta zone peut se perdre.
    .title = Ne pas marquer
exchanges-come-next = Les conversions viennent ensuite, à la phase de Résolution.
rebuild-is-over = La phase de Reconstruction de cette manche est finie.
ready = Prêt
needs-briefly = Il manque les jetons pâles
not-now = Pas maintenant
needs = Il manque { JOIN(EACH($goods, "needed"), ", ") }
needed =
    { $item ->
        [resource]
            { $count ->
                [one] { $count } ressource
               *[other] { $count } ressources
            }
       *[token] { tokens }
    }
out-of-stock =
    { COUNT($tokens) ->
        [0] Plus de ressource en réserve
       *[other] Plus { JOIN(WORD("of", $tokens), " ni ") } en réserve
    }

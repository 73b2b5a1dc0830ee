## Laying out the table

round-starts =
    Manche { $round } : chacun reçoit { $tokens ->
        [one] { $tokens } jeton
       *[other] { $tokens } jetons
    } d’action, et { $you ->
        [yes] tu commences
       *[no] { $who } commence
    }
cleanup = Les plans B retournent dans le sac, et les exigences de l’offre sont défaussées
row-is = Rangée { $row } : { plans }
backup-plans-are = Plans B : { plans }
row-opens =
    La rangée { $row } s’ouvre, et { $you ->
        [yes] tu choisis
       *[no] { $who } choisit
    } en premier
goal-is-dealt = Objectif de la manche { $round } : { $card }
requirement-is-dealt = Nouvelle exigence : { $card }
service-is-dealt = Nouveau service : { $card }
requirements-are-reshuffled = Les exigences défaussées sont mélangées en une nouvelle pioche
services-are-reshuffled = Les services défaussés sont mélangés en une nouvelle pioche

## A turn

builds =
    { $you ->
        [yes] Tu construis { WORD("a", $building) } en { $space }
       *[no] { $who } construit { WORD("a", $building) } en { $space }
    }
overhauls =
    Permutation : { $you ->
        [yes] tu échanges
       *[no] { $who } échange
    } { WORD("the", $building) } en { $origin } et { WORD("the", $other) } en { $space }
uses-backup-plan =
    Plan B : { $you ->
        [yes] tu remplaces
       *[no] { $who } remplace
    } { WORD("the", $given) } en { $space } par { WORD("a", $building) }
relocates =
    Déménagement : { $you ->
        [yes] tu déplaces
       *[no] { $who } déplace
    } { WORD("the", $building) } de { $origin } à { $space }
earns-boat =
    { $you ->
        [yes] Tu complètes le quartier { $block } et gagnes un bateau
       *[no] { $who } complète le quartier { $block } et gagne un bateau
    }
takes-requirement =
    { $you ->
        [yes] Tu prends « { $card } » pour le quartier { $block }
       *[no] { $who } prend « { $card } » pour le quartier { $block }
    }
moves-requirement =
    { $you ->
        [yes] Tu transfères « { $card } » au quartier { $block }
       *[no] { $who } transfère « { $card } » au quartier { $block }
    }
returns-requirement =
    { $you ->
        [yes] Tu remets dans l’offre « { $card } », du quartier { $block }
       *[no] { $who } remet dans l’offre « { $card } », du quartier { $block }
    }
demands =
    Pétition : { $you ->
        [yes] tu demandes
       *[no] { $who } demande
    } à voir d’autres services
declines =
    { $you ->
        [yes] Tu n’en achètes aucun
       *[no] { $who } n’en achète aucun
    }
buys =
    { $you ->
        [yes] Tu achètes « { $card } » pour { price }
       *[no] { $who } achète « { $card } » pour { price }
    }
is-discarded = La carte « { $card } » est défaussée
uses = { $you ->
        [yes] Tu utilises
       *[no] { $who } utilise
    } { $card }
saves = { $card } : { $you ->
        [yes] tu paies
       *[no] { $who } paie
    } { SAY($goods) } de moins

## Scoring

scores =
    { $you ->
        [yes]
            Tu marques { $points ->
                [one] { $points } point
               *[other] { $points } points
            } avec « { $card } »
       *[no]
            { $who } marque { $points ->
                [one] { $points } point
               *[other] { $points } points
            } avec « { $card } »
    }
has-not-met =
    { $you ->
        [yes] Tu ne remplis pas l’exigence « { $card } »
       *[no] { $who } ne remplit pas l’exigence « { $card } »
    }

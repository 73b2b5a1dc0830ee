## The roll

rolls =
    { $you ->
        [yes] Tu fais { $total }
       *[no] { $who } fait { $total }
    }
rolls-pirates =
    { $you ->
        [yes] Tu fais { $total } : les pirates !
       *[no] { $who } fait { $total } : les pirates !
    }
rolls-the-ships-row =
    { $you ->
        [yes] Tu fais { $total } : le navire y est déjà
       *[no] { $who } fait { $total } : le navire y est déjà
    }
docks = Le navire accoste à la rangée { $row }
earns =
    { $you ->
        [yes] Tu reçois { $gold } or
       *[no] { $who } reçoit { $gold } or
    }
draws =
    { $you ->
        [yes] Tu pioches { WORD("card", $colour) }
       *[no] { $who } pioche { WORD("card", $colour) }
    }
draws-unseen =
    { $you ->
        [yes] Tu pioches une carte Influence
       *[no] { $who } pioche une carte Influence
    }
deck-is-reshuffled = La défausse est mélangée pour former une nouvelle pioche
deck-is-empty = Il n’y a plus d’influence à piocher
gold-is-short = La banque manque d’or : chacun rend la moitié du sien
influence-is-short = L’influence manque : chacun rend la moitié de la sienne
returns-gold =
    { $you ->
        [yes] Tu rends { $gold } or
       *[no] { $who } rend { $gold } or
    }
returns-influence =
    { $you ->
        [yes] Tu rends { WORD("card", $good) }
       *[no] { $who } rend { WORD("card", $good) }
    }
raids =
    { $you ->
        [yes] Tu envoies les pirates à la rangée { $row }
       *[no] { $who } envoie les pirates à la rangée { $row }
    }
raids-in-vain =
    { $you ->
        [yes] Tu envoies les pirates à la rangée { $row }, où ils ne trouvent rien
       *[no] { $who } envoie les pirates à la rangée { $row }, où ils ne trouvent rien
    }
gives-up =
    { $you ->
        [yes] Tu cèdes { WORD("card", $good) } aux pirates
       *[no] { $who } cède { WORD("card", $good) } aux pirates
    }
loots =
    { $you ->
        [yes] Tu reprends { WORD("card", $good) } aux pirates grâce à une tour
       *[no] { $who } reprend { WORD("card", $good) } aux pirates grâce à une tour
    }

## Building

builds =
    { $you ->
        [yes] Tu construis { NAME($card, form: "the") } en { $place } pour { $gold } or
       *[no] { $who } construit { NAME($card, form: "the") } en { $place } pour { $gold } or
    }
buys-out =
    { $gold ->
        [0]
            { $to_you ->
                [yes] { $who } utilise ton permis 0 en { $square }
               *[no]
                    { $you ->
                        [yes] Tu utilises
                       *[no] { $who } utilise
                    } le permis 0 de { $rival } en { $square }
            }
       *[other]
            { $to_you ->
                [yes] { $who } te verse { $gold } or pour ton permis en { $square }
               *[no]
                    { $you ->
                        [yes] Tu verses
                       *[no] { $who } verse
                    } { $gold } or à { $rival } pour le permis en { $square }
            }
    }
pulls-down =
    { $you ->
        [yes] { $rival } démolit { NAME($card, form: "your") } en { $place }
       *[no]
            { $to_you ->
                [yes] Tu démolis
               *[no] { $rival } démolit
            } { NAME($card, form: "the") } de { $who } en { $place }
    }
pulls-down-own =
    { $you ->
        [yes] Tu démolis { NAME($card, form: "your") } en { $place }
       *[no] { $rival } démolit son propre bâtiment en { $place } ({ $card })
    }
rehouses =
    { $you ->
        [yes] Tu replaces { NAME($card, form: "the") } en { $place }
       *[no] { $who } replace { NAME($card, form: "the") } en { $place }
    }
hut-leaves =
    { $you ->
        [yes] Faute de place, { NAME($card, form: "your") } quitte le jeu
       *[no] Faute de place, { NAME($card, form: "the") } de { $who } quitte le jeu
    }
trade-rises =
    { $you ->
        [yes]
            Tu montes à { $trade } en commerce{ $points ->
                [0] { "" }
                [one] , soit 1 cube de plus
               *[other] , soit { $points } cubes de plus
            }
       *[no]
            { $who } monte à { $trade } en commerce{ $points ->
                [0] { "" }
                [one] , soit 1 cube de plus
               *[other] , soit { $points } cubes de plus
            }
    }
trade-falls =
    { $you ->
        [yes]
            Tu redescends à { $trade } en commerce{ $points ->
                [0] { "" }
                [-1] , soit un cube de moins
               *[other] , soit plusieurs cubes de moins
            }
       *[no]
            { $who } redescend à { $trade } en commerce{ $points ->
                [0] { "" }
                [-1] , soit un cube de moins
               *[other] , soit plusieurs cubes de moins
            }
    }
builds-wall =
    { $you ->
        [yes] Tu construis le mur { $wall } pour { $gold } or
       *[no] { $who } construit le mur { $wall } pour { $gold } or
    }
builds-tower =
    { $you ->
        [yes] Tu construis le mur { $wall }, une tour, pour { $gold } or
       *[no] { $who } construit le mur { $wall }, une tour, pour { $gold } or
    }
gives-to-church =
    { $you ->
        [yes] Tu donnes { $gold } or à l’église
       *[no] { $who } donne { $gold } or à l’église
    }
peeks =
    { $you ->
        [yes] Tu regardes la tuile { WORD("piece", $piece) }
       *[no] { $who } regarde la tuile { WORD("piece", $piece) }
    }
peeks-unseen =
    { $you ->
        [yes] Tu regardes une tuile Église
       *[no] { $who } regarde une tuile Église
    }
buries =
    { $you ->
        [yes] Tu remets la tuile { WORD("piece", $piece) } sous la pile
       *[no] { $who } remet la tuile { WORD("piece", $piece) } sous la pile
    }
buries-unseen =
    { $you ->
        [yes] Tu remets l’autre tuile sous la pile
       *[no] { $who } remet l’autre tuile sous la pile
    }
lays-piece =
    { $you ->
        [yes] Tu poses la tuile { WORD("piece", $piece) } de l’église en { $place }
       *[no] { $who } pose la tuile { WORD("piece", $piece) } de l’église en { $place }
    }
permit-goes-home =
    { $you ->
        [yes] Tu reprends sans indemnité le permis en { $square }
       *[no] { $who } reprend sans indemnité le permis en { $square }
    }

## Permits and influence

takes-gold =
    { $you ->
        [yes] Tu prends { $gold } or
       *[no] { $who } prend { $gold } or
    }
takes-last-gold =
    { $you ->
        [yes] Tu prends { $gold } or : la banque n’en a pas plus
       *[no] { $who } prend { $gold } or : la banque n’en a pas plus
    }
places-permit =
    { $you ->
        [yes] Tu poses le permis { $value } en { $place }
       *[no] { $who } pose le permis { $value } en { $place }
    }
moves-permit =
    { $you ->
        [yes] Tu déplaces le permis { $value } vers { $place }
       *[no] { $who } déplace le permis { $value } vers { $place }
    }
raises-permit =
    { $you ->
        [yes] Tu portes à { $value } le permis en { $place }
       *[no] { $who } porte à { $value } le permis en { $place }
    }
spends =
    { $you ->
        [yes] Tu dépenses { coloured-influence }
       *[no] { $who } dépense { coloured-influence }
    }
spends-one-of-each =
    { $you ->
        [yes] Tu dépenses une influence de chaque couleur
       *[no] { $who } dépense une influence de chaque couleur
    }

## The end

wins =
    { $you ->
        [yes] Tu as placé tous tes cubes et tu gagnes
       *[no] { $who } a placé tous ses cubes et gagne
    }
last-round-is-over = La dernière manche est terminée

## Each phase: what the acting player reads, and what the others do.

prompt-roll = { $who } lance les dés.
prompt-chance = On retourne une carte.
prompt-steer = Le navire se déplace de deux rangées : choisis où il accoste.
    .others = { $who } dirige le navire.
prompt-raid = Les pirates ! Touche la rangée à piller.
    .others = { $who } choisit la rangée à piller.
prompt-tribute = Les pirates ! Touche { cards } à céder.
    .others = { $who } doit céder { cards } aux pirates.
prompt-shortage = L’influence manque : touche { cards } à rendre.
    .others = { $who } doit rendre { cards }.
prompt-build =
    À toi : { $builds ->
        [yes] construis si tu veux, puis { permit-step }.
       *[no] { permit-step }.
    }
    .others = { $who } construit ou pose un permis.
permit-step =
    { $permit ->
        [ship] pose un permis (rangée { OR($rows) }) ou prends de l’or
        [beside] pose un permis rangée { OR($rows) } ou prends de l’or
        [paid] paie pour poser un permis où tu veux, ou prends de l’or
       *[none] prends de l’or
    }
prompt-replace = Recouvre un bâtiment de même taille.
    .others = { $who } remplace un bâtiment.
prompt-rehouse = Ta cabane a été recouverte : touche sa nouvelle place.
    .others = { $who } déplace une cabane.
prompt-found = Choisis la tuile Église à poser sur les fondations.
    .others = { $who } fonde l’église.
prompt-any-row = Touche une case vide pour ton permis.
    .others = { $who } pose un permis.
prompt-special =
    { $choices ->
        [1] Aucune combinaison d’influence à jouer : finis ton tour.
       *[other] Dépense de l’influence ou finis ton tour.
    }
    .others = { $who } peut faire une action spéciale.
prompt-bonus = Touche une case vide pour un permis, ou prends de l’or.
    .others = { $who } prend un bonus.
prompt-change = Touche un de tes permis pour le déplacer ou l’augmenter.
    .others = { $who } modifie un permis.
progress =
    { $leader ->
        [0] Objectif : { cubes }
       *[other] En tête : { $leader } sur { $count }
    }
could-win = { $who } peut gagner au prochain tour.
verdict-last-cube = { $winners } a placé ses { cubes } avant les autres.
verdict-most = { nobody-finished } : la victoire va à qui en a le plus.
verdict-tie = { nobody-finished }. À égalité de cubes, { $winners } l’emporte au commerce, puis à l’or.
verdict-shared = { nobody-finished }. À égalité de cubes, de commerce et d’or, { $winners } se partagent la victoire.
nobody-finished =
    Personne n’a placé tous ses cubes en { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }
costs = Coûte { $gold } or.
needs-gold = Il te manque { $gold } or.

## The ship

sail = Accoster rangée { $row }
raid = Piller la rangée { $row }
ship-must-leave = Le navire doit quitter cette rangée.
permit-then =
    { COUNT($rows) ->
        [0] Aucune place pour un permis dans cette rangée ni à côté.
       *[other]
            { $full ->
                [yes] La rangée est pleine : ton permis ira rangée { OR($rows) }.
               *[no] Ton permis ira dans cette rangée.
            }
    }
nobody-loses = Personne ne perd de carte.
pirates-take = Les pirates prennent { EACH($losses, "cards-from") }.
cards-from = { cards } à { seat }
towers-win = Tes tours en reprennent { $count }.
produces-nothing = Elle ne produit rien.
gold-would-run-short = La banque manque d’or pour payer : chacun rend la moitié du sien.
influence-would-run-short = La banque manque d’influence pour payer : chacun rend la moitié de la sienne.
row-pays = Elle rapporte { JOIN(EACH($shares, "share"), " ; ") }.
share = { EACH($goods, "goods") } pour { seat }
give-up = Céder { WORD("card", $good) }
give-up-gold = Céder { $gold } or
only-influence = On ne rend que de l’influence.

## Buildings

build = Construire { NAME($card, form: "the") }
pay-and-build = Payer { coloured-cards } et construire
costs-with-fees = Coûte { $gold } or, dont { EACH($fees, "fee") } pour les permis.
fee = { $gold } à { $who }
would-pull-down = Démolit { EACH($tiles, "someones-building") }.
would-lose-cubes = { $who } perd { cubes }.
cube-change =
    { $count ->
        [one] { $change } cube
       *[other] { $change } cubes
    }
trade-change = { $change } commerce
would-earn = Rapporte de l’{ WORD("good", $product) } sur un { OR($rows) }.
would-win = C’est la victoire !
tap-for-building =
    { $size ->
        [1] Touche une case éclairée pour { NAME($card, form: "the") }.
       *[other] Touche une case éclairée pour le coin supérieur gauche { NAME($card, form: "of") }.
    }
none-left = Il n’en reste plus à construire.
all-built = Tu as fait toutes tes constructions du tour.
needs-a-permit = Pose d’abord un permis : on construit sur des permis.
paid-to-replace = Tu as payé pour recouvrir un bâtiment de même taille.
needs-to-replace =
    Recouvrir un bâtiment de même taille coûte { $cards ->
        [one] { $cards } influence
       *[other] { $cards } influences
    } d’une même couleur.
needs-majority = Le total de tes permis doit y dépasser celui de chaque adversaire.
needs-permits = Il faut couvrir { permits }.
covers-larger = On ne recouvre ni un bâtiment plus grand, ni l’église, ni ses fondations.
put-hut = Poser { NAME($card, form: "the") } ici
hut-is-free = C’est gratuit.
hut-on-windmill = Une cabane ne va pas sur un moulin.
hut-does-not-fit = La cabane ne tient pas avec son coin supérieur gauche ici.

## Walls and the church

build-wall = Construire le mur { $wall }
    .preview =
        { costs }{ $tower ->
            [yes] { " " }C’est une tour : +1 cube.
           *[no] { "" }
        }{ $cards ->
            [0] { "" }
           *[other]
                { " " }Tu pioches { $cards ->
                    [one] { $cards } influence
                   *[other] { $cards } influences
                }.
        }
tap-for-wall = Touche un emplacement éclairé au bout du rempart.
wall-is-complete = Le rempart est achevé.
buy-piece = Acheter une tuile Église
    .first = { costs } +1 cube. Tu regardes deux tuiles et choisis de quel côté l’église s’étendra.
    .later =
        { costs } +1 cube. La tuile du dessus est révélée et rejoint sa place.{ COUNT($tiles) ->
            [0] { "" }
           *[other] { " " }Elle peut démolir { EACH($tiles, "someones-building") }.
        }
church-is-complete = L’église est achevée.
lay-piece = Poser la tuile { WORD("piece", $piece) }
    .preview =
        En s’étendant, l’église { COUNT($tiles) ->
            [0] ne couvrira aucun bâtiment.
           *[other] couvrira { EACH($tiles, "someones-building") }.
        }

## Permits and influence

take-gold = Prendre { $gold } or
    .preview = Au lieu d’un permis. Si tu veux construire, fais-le avant.
permit-costs =
    { $gold ->
        [0] Gratuit.
       *[other] { costs }
    }
makes-room =
    { COUNT($cards) ->
        [0] On ne peut encore rien y construire.
       *[other] Permet de construire : { OR($cards) }.
    }
ends-building = Tu ne construiras plus ce tour-ci.
tap-for-permit = Touche une case éclairée pour le permis { $value }.
goes-by-the-ship =
    { COUNT($rows) ->
        [0] Aucune place pour un permis près du navire.
       *[other]
            { $full ->
                [yes] La rangée du navire est pleine : le permis du tour va rangée { OR($rows) }.
               *[no] Le permis du tour va face au navire, rangée { OR($rows) }.
            }
    }
square-this-turn = On construit sur des permis. { goes-by-the-ship } { or-in-any-row }
windmill-this-turn = { note-windmill } { goes-by-the-ship } { or-in-any-row }
or-in-any-row =
    Pour { $pair ->
        [one] { $pair } influence
       *[other] { $pair } influences
    } d’une même couleur, la rangée est au choix.
end-turn = Fin du tour
of-one-colour = { $count } d’une couleur
needs-a-set =
    Il faut { $count ->
        [one] { $count } influence
       *[other] { $count } influences
    } d’une même couleur.
pay-set = Payer { coloured-cards }
any-row = Rangée au choix
    .preview = Le permis du tour peut alors aller sur toute case vide. Tu ne construiras plus ce tour-ci.
change = Modifier un permis
    .preview = Déplace un de tes permis sur une case vide, ou augmente sa valeur en payant la différence.
nothing-to-change = Tu n’as aucun permis à déplacer ou à augmenter.
one-of-each = Une de chaque couleur
costs-one-of-each = Coûte une influence rouge, une bleue et une verte.
needs-one-of-each = Il faut une influence rouge, une bleue et une verte.
extra-permit = Permis en plus
pay-one-of-each = Payer une de chaque
    .preview = { costs-one-of-each } Pose ensuite un permis sur une case vide et paie sa valeur.
no-extra-permit = Tu n’as aucun permis que tu puisses poser et payer.
move-permit = Le déplacer ici
    .preview = Cela ne coûte pas d’or.
raise-permit = L’augmenter à { $value }
tap-for-change = Touche une case vide pour le déplacer, ou un permis plus fort de ta main.

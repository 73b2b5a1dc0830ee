rolls-for-token =
    { $you ->
        [yes] Tu fais { $pips } pour savoir qui commence
       *[no] { $who } fait { $pips } pour savoir qui commence
    }
round-begins =
    Manche { $round } : { $you ->
        [yes] tu commences
       *[no] { $who } commence
    }
goes =
    { $you ->
        [yes] Tu vas { NAME($card, form: "at") }
       *[no] { $who } va { NAME($card, form: "at") }
    }
stays =
    { $you ->
        [yes] Tu restes { NAME($card, form: "at") }
       *[no] { $who } reste { NAME($card, form: "at") }
    }

## Dice and powers

rolls-the-dice =
    { $you ->
        [yes] Tu lances les dés
       *[no] { $who } lance les dés
    }
token-turns-up = { WORD("one", $token) } apparaît { NAME($zone, form: "at") }
token-moves = La réserve n’a plus { WORD("of", $token) } : 1 jeton passe { NAME($hoard, form: "of") } { NAME($zone, form: "at") }
token-goes-back = { CAPITAL(WORD("the", $token)) } { NAME($zone, form: "of") } retourne dans la réserve
none-is-left = Il ne reste plus { WORD("of", $token) } pour { NAME($zone, form: "the") }
finds =
    { $you ->
        [yes] Tu trouves { WORD("one", $token) } { NAME($zone, form: "at") }
       *[no] { $who } trouve { WORD("one", $token) } { NAME($zone, form: "at") }
    }
survivor-joins =
    { $you ->
        [yes] Un survivant te rejoint
       *[no] Un survivant rejoint { $who }
    }
keeps-the-dice =
    { $you ->
        [yes] Tu gardes les dés tels quels
       *[no] { $who } garde les dés tels quels
    }
rerolls =
    { $you ->
        [yes]
            Tu relances le dé { $die }{ $blank ->
                [yes] , qui ne donne rien
               *[no] { "" }
            }
       *[no]
            { $who } relance le dé { $die }{ $blank ->
                [yes] , qui ne donne rien
               *[no] { "" }
            }
    }
rolls-for-power =
    { $blank ->
        [yes]
            { $you ->
                [yes] Tu fais { $pips } { NAME($zone, form: "at") } et ne trouves rien
               *[no] { $who } fait { $pips } { NAME($zone, form: "at") } et ne trouve rien
            }
       *[no]
            { $you ->
                [yes] Tu fais
               *[no] { $who } fait
            } { $pips } { NAME($zone, form: "at") }
    }

## Threats

defends =
    { $you ->
        [yes] Tu repousses une menace avec { EACH($cost, "tokens") }
       *[no] { $who } repousse une menace avec { EACH($cost, "tokens") }
    }
cannot-hold-zone =
    { $you ->
        [yes] Tu ne peux pas tenir { NAME($zone, form: "the") } et te replies au camp
       *[no] { $who } ne peut pas tenir { NAME($zone, form: "the") } et se replie au camp
    }
gives-up-zone =
    { $you ->
        [yes] Tu abandonnes { NAME($zone, form: "the") } et te replies au camp
       *[no] { $who } abandonne { NAME($zone, form: "the") } et se replie au camp
    }

## Barter

proposes =
    { $you ->
        [yes] Tu proposes un marché
       *[no] { $who } propose un marché
    }
counters =
    { $you ->
        [yes] Tu fais une contre-offre
       *[no] { $who } fait une contre-offre
    }
would-give =
    { $to_you ->
        [yes] { $who } te donnerait { goods }
       *[no]
            { $you ->
                [yes] Tu donnerais
               *[no] { $who } donnerait
            } { goods } à { $rival }
    }
would-pledge = Les participants concluraient un pacte d’alliance
accepts =
    { $you ->
        [yes] Tu acceptes
       *[no] { $who } accepte
    }
declines =
    { $you ->
        [yes] Tu refuses : le marché tombe à l’eau
       *[no] { $who } refuse : le marché tombe à l’eau
    }
deal-is-done = Marché conclu
gives =
    { $to_you ->
        [yes] { $who } te donne { goods }
       *[no]
            { $you ->
                [yes] Tu donnes
               *[no] { $who } donne
            } { goods } à { $rival }
    }
are-allies =
    { $to_you ->
        [yes] { $who } s’allie avec toi
       *[no]
            { $you ->
                [yes] Tu t’allies
               *[no] { $who } s’allie
            } avec { $rival }
    }
renounces =
    { $to_you ->
        [yes] { $who } rompt son alliance avec toi
       *[no]
            { $you ->
                [yes] Tu romps ton
               *[no] { $who } rompt son
            } alliance avec { $rival }
    }

## Rebuild and Resolution

builds =
    { $you ->
        [yes] Tu transformes { EACH($cost, "tokens") } en { EACH($product, "tokens") }
       *[no] { $who } transforme { EACH($cost, "tokens") } en { EACH($product, "tokens") }
    }
scores =
    { $you ->
        [yes] Tu convertis { EACH($cost, "tokens") } en { victory-points }
       *[no] { $who } convertit { EACH($cost, "tokens") } en { victory-points }
    }

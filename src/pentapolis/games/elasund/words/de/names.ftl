### Wie die Dinge heißen.

good-gold = Gold
good-red = Rot
good-blue = Blau
good-green = Grün
good-influence = Einfluss

# Im Akkusativ, vor „Einfluss“.
of-colour-red = roten
of-colour-blue = blauen
of-colour-green = grünen

card-title = { WORD("good", $good) }
card-gold = 1 Gold
card-red = 1 roten Einfluss
card-blue = 1 blauen Einfluss
card-green = 1 grünen Einfluss

piece-north-west = Nordwest
piece-north = Nord
piece-north-east = Nordost
piece-west = West
piece-centre = Mitte
piece-east = Ost
piece-south-west = Südwest
piece-south = Süd
piece-south-east = Südost
side-north = Nord
side-south = Süd
side-east = Ost
end-north = Nord
end-south = Süd
end-east-from-north = Ost von Norden
end-east-from-south = Ost von Süden

cards = { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
cubes = { $count ->
        [one] { $count } Siegstein
       *[other] { $count } Siegsteine
    }
permits = { $count ->
        [one] { $count } Baurecht
       *[other] { $count } Baurechte
    }
goods = { $count } { WORD("good", $item) }
# Im Dativ.
seat = { $you ->
        [yes] dir
       *[no] { $who }
    }
# Beide im Akkusativ.
the-card = { GENDER($card) ->
        [m] den { $card }
        [f] die { $card }
        [n] das { $card }
       *[none] „{ $card }“
    }
someones-building = { $you ->
        [yes] { GENDER($card) ->
            [m] deinen { $card }
            [f] deine { $card }
            [n] dein { $card }
           *[none] dein Gebäude „{ $card }“
        }
       *[no] { the-card } von { $who }
    }

## Auf dem Spielplan

board = Elasund
row = Reihe { $row }
square = Feld { $square }
wall-space = Mauerfeld { WORD("side", $side) } { $place }
tile-on = { $card } von { $who } auf { $square }
church-on = Kirchenteil von { $who } auf { $square }
foundation-on = Das Fundament der Kirche auf { $square }
permit-on = Baurecht { $value } von { $who } auf { $square }
someones-wall = Mauer von { $who }
someones-tower = Turm von { $who }
someones-trade = Handel von { $who }: { $trade }
someones-trade-cube = Siegstein von { $who } für { $trade } Handel
ship-at-sea = Das Schiff, auf See
ship-at-row = Das Schiff, in Reihe { $row }
dice-show = Die Würfel zeigen { $low } und { $high }

## Daneben

tray-build = Bauen
tray-hand = Deine Hand
tray-bank = Bank
in-supply = { $card }, noch { $left }
church = Kirche
church-in-supply = Kirchenteil, noch { $left }
wall-number = Mauer { $wall }
tower-number = Turm { $wall }
gold-held = { $count } Gold
influence-held = { $count } Einfluss in { WORD("good", $colour) }
permit-number = Baurecht { $value }
    .caption = Baurecht
church-piece = Das Teil „{ WORD("piece", $piece) }“
    .caption = { WORD("piece", $piece) }
buried-piece = Das Teil „{ WORD("piece", $piece) }“ liegt unter dem Kirchenstapel
    .caption = Zuletzt
in-deck = { $count } Einfluss im Stapel
discards = Ablage
plunder = Beute der Piraten
seen-to-take = { $who } nahm offen
gold = Gold
influence = Einfluss
trade = Handel
walls-built = Bisher gebaute Mauern: { JOIN(EACH($builders, "walls-of"), ", ") }.
walls-of = { $count } von { seat }
source-buildings = Gebäude
source-church = Kirche
source-towers = Türme
source-trade = Handel

## Abbildungen und Druck

step-roll = 1 Würfeln
step-build = 2 Bauen
step-permit = 3 Baurecht
step-influence = 4 Einfluss
one-card-less = −1 Karte

## Im Terminal

terminal-legend = > Schiff   * Windmühle   + Fundament   [2] Baurecht   GROSS Ecke eines Gebäudes
terminal-walls = Mauern: { JOIN(EACH($walls, "terminal-wall-end"), ", ") }
terminal-wall-end = { WORD("end", $item) } { $count }
terminal-building = Gold { $gold }  Baurechte { $permits }  Steine { $cubes }  übrig { $left }
terminal-wall = Gold { $gold }  Steine { $cubes }  bringt { $cards } Einfluss
    .name = Mauer { $wall }
terminal-church = Gold { $gold }  Steine 1  übrig { $left }
    .name = Kirche
terminal-hand = Du hast { $gold } Gold, { JOIN(EACH($hand, "goods"), ", ") }; Baurechte: { COUNT($permits) ->
        [0] keine
       *[other] { JOIN($permits, " ") }
    }
terminal-peeked = Kirchenteile, die du im Stapel gesehen hast: { JOIN(WORD("piece", $pieces), ", ") }

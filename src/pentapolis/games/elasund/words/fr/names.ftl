good-gold = or
good-red = rouge
good-blue = bleue
good-green = verte
good-influence = influence
goods-gold = or
goods-red = rouges
goods-blue = bleues
goods-green = vertes
goods-influence = influences
coloured-cards =
    { $count ->
        [one] { $count } { WORD("good", $colour) }
       *[other] { $count } { WORD("goods", $colour) }
    }
coloured-influence =
    { $count ->
        [one] { $count } influence { WORD("good", $colour) }
       *[other] { $count } influences { WORD("goods", $colour) }
    }
card-title = { CAPITAL(WORD("good", $good)) }
card-gold = 1 or
card-red = une influence rouge
card-blue = une influence bleue
card-green = une influence verte
piece-north-west = nord-ouest
piece-north = nord
piece-north-east = nord-est
piece-west = ouest
piece-centre = centrale
piece-east = est
piece-south-west = sud-ouest
piece-south = sud
piece-south-east = sud-est
side-north = nord
side-south = sud
side-east = est
end-north = nord
end-south = sud
end-east-from-north = est par le nord
end-east-from-south = est par le sud
cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
cubes =
    { $count ->
        [one] { $count } cube
       *[other] { $count } cubes
    }
permits = { $count } permis
goods =
    { $count ->
        [one] { $count } { WORD("good", $item) }
       *[other] { $count } { WORD("goods", $item) }
    }
seat =
    { $you ->
        [yes] toi
       *[no] { $who }
    }
someones-building =
    { $you ->
        [yes] { NAME($card, form: "your") }
       *[no] { NAME($card, form: "the") } de { $who }
    }

## On the board

board = Elasund
row = Rangée { $row }
square = Case { $square }
wall-space = Emplacement de mur { WORD("side", $side) } { $place }
tile-on = { $card } de { $who } en { $square }
church-on = Église de { $who } en { $square }
foundation-on = Les fondations de l’église en { $square }
permit-on = Permis { $value } de { $who } en { $square }
someones-wall = Mur de { $who }
someones-tower = Tour de { $who }
someones-trade = Commerce de { $who } : { $trade }
someones-trade-cube = Cube de { $who } pour { $trade } en commerce
ship-at-sea = Le navire, en mer
ship-at-row = Le navire, rangée { $row }
dice-show = Les dés indiquent { $low } et { $high }

## Beside it

tray-build = Construire
tray-hand = Ta main
tray-bank = Banque
in-supply = { $card }, encore { $left }
church = Église
church-in-supply = Tuile Église, encore { $left }
wall-number = Mur { $wall }
tower-number = Tour { $wall }
gold-held = { $count } or
influence-held = { coloured-influence }
permit-number = Permis { $value }
    .caption = permis
church-piece = La tuile { WORD("piece", $piece) }
    .caption = { WORD("piece", $piece) }
buried-piece = La tuile { WORD("piece", $piece) } est sous la pile de l’église
    .caption = En dernier
in-deck =
    { $count ->
        [one] { $count } influence
       *[other] { $count } influences
    } dans la pioche
discards = Défausse
plunder = Butin des pirates
seen-to-take = On a vu { $who } prendre
gold = Or
influence = Influence
trade = Commerce
walls-built = Murs construits : { JOIN(EACH($builders, "walls-of"), ", ") }.
walls-of = { $count } pour { seat }
source-buildings = Bâtiments
source-church = Église
source-towers = Tours
source-trade = Commerce

## In figures and in the box

step-roll = 1 Lancer
step-build = 2 Construire
step-permit = 3 Permis
step-influence = 4 Influence
one-card-less = −1 carte

## In the terminal

terminal-legend = > navire   * moulin   + fondations   [2] permis   MAJUSCULES coin d’un bâtiment
terminal-walls = Murs : { JOIN(EACH($walls, "terminal-wall-end"), ", ") }
terminal-wall-end = { WORD("end", $item) } { $count }
terminal-building = or { $gold }  permis { $permits }  cubes { $cubes }  reste { $left }
terminal-wall =
    or { $gold }  cubes { $cubes }  pioche { $cards ->
        [one] { $cards } influence
       *[other] { $cards } influences
    }
    .name = mur { $wall }
terminal-church = or { $gold }  cubes 1  reste { $left }
    .name = église
terminal-hand =
    Tu as { $gold } or, { JOIN(EACH($hand, "goods"), ", ") } ; permis : { COUNT($permits) ->
        [0] aucun
       *[other] { JOIN($permits, " ") }
    }
terminal-peeked = Tuiles Église que tu as vues dans la pile : { JOIN(WORD("piece", $pieces), ", ") }

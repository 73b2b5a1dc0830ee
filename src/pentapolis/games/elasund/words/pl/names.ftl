good-gold = złoto
good-red = czerwona
good-blue = niebieska
good-green = zielona
good-influence = wpływ
card-title = { CAPITAL(WORD("good", $good)) }
card-gold = 1 złoto
card-red = czerwoną kartę
card-blue = niebieską kartę
card-green = zieloną kartę
piece-north-west = { $case ->
        [acc] lewą górną
       *[nom] lewa górna
    }
piece-north = { $case ->
        [acc] górną
       *[nom] górna
    }
piece-north-east = { $case ->
        [acc] prawą górną
       *[nom] prawa górna
    }
piece-west = { $case ->
        [acc] lewą
       *[nom] lewa
    }
piece-centre = { $case ->
        [acc] środkową
       *[nom] środkowa
    }
piece-east = { $case ->
        [acc] prawą
       *[nom] prawa
    }
piece-south-west = { $case ->
        [acc] lewą dolną
       *[nom] lewa dolna
    }
piece-south = { $case ->
        [acc] dolną
       *[nom] dolna
    }
piece-south-east = { $case ->
        [acc] prawą dolną
       *[nom] prawa dolna
    }
side-north = północ
side-south = południe
side-east = wschód
end-north = północ
end-south = południe
end-east-from-north = wschód od północy
end-east-from-south = wschód od południa
cards = { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[other] { $count } kart
    }
cubes = { $count ->
        [one] { $count } kostkę
        [few] { $count } kostki
       *[other] { $count } kostek
    }
permits = { $count ->
        [one] { $count } pozwolenie
        [few] { $count } pozwolenia
       *[other] { $count } pozwoleń
    }
goods = { $item ->
        [gold] { $count ->
            [one] { $count } złoto
           *[other] { $count } złota
        }
        [influence] { $count ->
            [one] { $count } karta
            [few] { $count } karty
           *[other] { $count } kart
        } wpływu
        [red] { $count ->
            [one] { $count } czerwona
            [few] { $count } czerwone
           *[other] { $count } czerwonych
        }
        [blue] { $count ->
            [one] { $count } niebieska
            [few] { $count } niebieskie
           *[other] { $count } niebieskich
        }
       *[green] { $count ->
            [one] { $count } zielona
            [few] { $count } zielone
           *[other] { $count } zielonych
        }
    }
seat = { $you ->
        [yes] ty
       *[no] { $who }
    }
someones-building = { $you ->
        [yes] { GENDER($card) ->
            [f] twoją
            [pl] twoje
           *[m] twój
        } { NAME($card, case: "acc") }
       *[no] { NAME($card, case: "acc") } gracza { $who }
    }
gold-amount = { $gold ->
        [one] { $gold } złoto
       *[other] { $gold } złota
    }
pair-of-cards = { $pair ->
        [one] { $pair } kartę
        [few] { $pair } karty
       *[other] { $pair } kart
    } wpływu
colour-cards = { $colour ->
        [red] { $count ->
            [one] { $count } czerwoną kartę
            [few] { $count } czerwone karty
           *[other] { $count } czerwonych kart
        }
        [blue] { $count ->
            [one] { $count } niebieską kartę
            [few] { $count } niebieskie karty
           *[other] { $count } niebieskich kart
        }
       *[green] { $count ->
            [one] { $count } zieloną kartę
            [few] { $count } zielone karty
           *[other] { $count } zielonych kart
        }
    }

## On the board

board = Elasund
row = Rząd { $row }
square = Pole { $square }
wall-space = Miejsce na mur: { WORD("side", $side) } { $place }
tile-on = { $card } gracza { $who } na { $square }
church-on = Część kościoła gracza { $who } na { $square }
foundation-on = Fundament kościoła na { $square }
permit-on = Pozwolenie { $value } gracza { $who } na { $square }
someones-wall = Mur gracza { $who }
someones-tower = Wieża gracza { $who }
someones-trade = Handel gracza { $who }: { $trade }
someones-trade-cube = Kostka gracza { $who } za { $trade } pkt handlu
ship-at-sea = Statek na morzu
ship-at-row = Statek przy rzędzie { $row }
dice-show = Na kościach: { $low } i { $high }

## Beside it

tray-build = Budowa
tray-hand = Twoja ręka
tray-bank = Bank
in-supply = { $card }, zostało: { $left }
church = Kościół
church-in-supply = Część kościoła, zostało: { $left }
wall-number = Mur { $wall }
tower-number = Wieża { $wall }
gold-held = { $count ->
        [one] { $count } złoto
       *[other] { $count } złota
    }
influence-held = Karta wpływu, { WORD("good", $colour) }: { $count }
permit-number = Pozwolenie { $value }
    .caption = pozwol.
church-piece = Część { WORD("piece", $piece) }
    .caption = { WORD("piece", $piece) }
buried-piece = Część { WORD("piece", $piece) } leży na spodzie stosu
    .caption = Ostatnia
in-deck = Karty wpływu w talii: { $count }
discards = Odrzucone
plunder = Łup piratów
seen-to-take = { $who }: jawnie wzięte
gold = Złoto
influence = Wpływ
trade = Handel
walls-built = Zbudowane mury: { JOIN(EACH($builders, "walls-of"), ", ") }.
walls-of = { seat } { $count }
source-buildings = Budynki
source-church = Kościół
source-towers = Wieże
source-trade = Handel

## In figures and in the box

step-roll = 1 Rzut
step-build = 2 Budowa
step-permit = 3 Pozwolenie
step-influence = 4 Wpływ
one-card-less = −1 karta

## In the terminal

terminal-legend = > statek   * wiatrak   + fundament kościoła   [2] pozwolenie   WIELKIE LITERY róg budynku
terminal-walls = Mury: { JOIN(EACH($walls, "terminal-wall-end"), ", ") }
terminal-wall-end = { WORD("end", $item) } { $count }
terminal-building = złoto { $gold }  pozwolenia { $permits }  kostki { $cubes }  zostało { $left }
terminal-wall = złoto { $gold }  kostki { $cubes }  karty wpływu { $cards }
    .name = mur { $wall }
terminal-church = złoto { $gold }  kostki 1  zostało { $left }
    .name = kościół
terminal-hand = Masz { gold-amount }; karty: { JOIN(EACH($hand, "goods"), ", ") }; pozwolenia: { COUNT($permits) ->
        [0] brak
       *[other] { JOIN($permits, " ") }
    }
terminal-peeked = Znane ci części kościoła w stosie: { JOIN(WORD("piece", $pieces), ", ") }

## The roll

rolls = { $you ->
        [yes] Wyrzucasz { $total }
       *[no] { $who } wyrzuca { $total }
    }
rolls-pirates = { $you ->
        [yes] Wyrzucasz { $total }: piraci!
       *[no] { $who } wyrzuca { $total }: piraci!
    }
rolls-the-ships-row = { $you ->
        [yes] Wyrzucasz { $total }: statek już tam stoi
       *[no] { $who } wyrzuca { $total }: statek już tam stoi
    }
docks = Statek cumuje przy rzędzie { $row }
earns = { $you ->
        [yes] Zarabiasz { gold-amount }
       *[no] { $who } zarabia { gold-amount }
    }
draws = { $you ->
        [yes] Dobierasz { WORD("card", $colour) }
       *[no] { $who } dobiera { WORD("card", $colour) }
    }
draws-unseen = { $you ->
        [yes] Dobierasz kartę wpływu
       *[no] { $who } dobiera kartę wpływu
    }
deck-is-reshuffled = Odrzucone karty zostają przetasowane w nową talię wpływu
deck-is-empty = Nie ma już kart wpływu do dobrania
gold-is-short = W banku brakuje złota, więc każdy oddaje połowę swojego
influence-is-short = Brakuje kart wpływu, więc każdy oddaje połowę swoich
returns-gold = { $you ->
        [yes] Zwracasz { gold-amount }
       *[no] { $who } zwraca { gold-amount }
    }
returns-influence = { $you ->
        [yes] Zwracasz { WORD("card", $good) }
       *[no] { $who } zwraca { WORD("card", $good) }
    }
raids = { $you ->
        [yes] Wysyłasz piratów do rzędu { $row }
       *[no] { $who } wysyła piratów do rzędu { $row }
    }
raids-in-vain = { $you ->
        [yes] Wysyłasz piratów do rzędu { $row }, gdzie nic nie znajdują
       *[no] { $who } wysyła piratów do rzędu { $row }, gdzie nic nie znajdują
    }
gives-up = { $you ->
        [yes] Oddajesz piratom { WORD("card", $good) }
       *[no] { $who } oddaje piratom { WORD("card", $good) }
    }
loots = { $you ->
        [yes] Odbierasz piratom { WORD("card", $good) } dzięki wieży
       *[no] { $who } odbiera piratom { WORD("card", $good) } dzięki wieży
    }

## Building

builds = { $you ->
        [yes] Budujesz { NAME($card, case: "acc") } na { $place } za { gold-amount }
       *[no] { $who } buduje { NAME($card, case: "acc") } na { $place } za { gold-amount }
    }
buys-out = { $you ->
        [yes] { $gold ->
            [0] Korzystasz z { $to_you ->
                [yes] twojego pozwolenia 0
               *[no] pozwolenia 0 gracza { $rival }
            } na { $square }
           *[other] Płacisz { $to_you ->
                [yes] ci
               *[no] graczowi { $rival }
            } { gold-amount } za pozwolenie na { $square }
        }
       *[no] { $gold ->
            [0] { $who } korzysta z { $to_you ->
                [yes] twojego pozwolenia 0
               *[no] pozwolenia 0 gracza { $rival }
            } na { $square }
           *[other] { $who } płaci { $to_you ->
                [yes] ci
               *[no] graczowi { $rival }
            } { gold-amount } za pozwolenie na { $square }
        }
    }
pulls-down = { $to_you ->
        [yes] Burzysz
       *[no] { $rival } burzy
    } { someones-building } na { $place }
pulls-down-own = { $you ->
        [yes] Burzysz
       *[no] { $rival } burzy
    } u siebie { NAME($card, case: "acc") } na { $place }
rehouses = { $you ->
        [yes] Stawiasz { NAME($card, case: "acc") } ponownie na { $place }
       *[no] { $who } stawia { NAME($card, case: "acc") } ponownie na { $place }
    }
hut-leaves = { $you ->
        [yes] Brak miejsca, więc tracisz { NAME($card, case: "acc") } na dobre
       *[no] Brak miejsca, więc { $who } traci { NAME($card, case: "acc") } na dobre
    }
trade-rises = { $you ->
        [yes] Zwiększasz handel do { $trade }{ $points ->
            [0] {""}
            [one] {" "}i kładziesz { $points } kostkę
            [few] {" "}i kładziesz { $points } kostki
           *[other] {" "}i kładziesz { $points } kostek
        }
       *[no] { $who } zwiększa handel do { $trade }{ $points ->
            [0] {""}
            [one] {" "}i kładzie { $points } kostkę
            [few] {" "}i kładzie { $points } kostki
           *[other] {" "}i kładzie { $points } kostek
        }
    }
trade-falls = { $you ->
        [yes] Twój handel
       *[no] Handel gracza { $who }
    } spada do { $trade }{ $points ->
        [0] {""}
        [-1] , a kostka schodzi z toru
       *[other] , a kostki schodzą z toru
    }
builds-wall = { $you ->
        [yes] Budujesz mur { $wall } za { gold-amount }
       *[no] { $who } buduje mur { $wall } za { gold-amount }
    }
builds-tower = { $you ->
        [yes] Budujesz mur { $wall }, czyli wieżę, za { gold-amount }
       *[no] { $who } buduje mur { $wall }, czyli wieżę, za { gold-amount }
    }
gives-to-church = { $you ->
        [yes] Dajesz { gold-amount } na kościół
       *[no] { $who } daje { gold-amount } na kościół
    }
peeks = { $you ->
        [yes] Oglądasz { WORD("piece", $piece, case: "acc") } część kościoła
       *[no] { $who } ogląda { WORD("piece", $piece, case: "acc") } część kościoła
    }
peeks-unseen = { $you ->
        [yes] Oglądasz część kościoła
       *[no] { $who } ogląda część kościoła
    }
buries = { $you ->
        [yes] Odkładasz { WORD("piece", $piece, case: "acc") } część na spód stosu
       *[no] { $who } odkłada { WORD("piece", $piece, case: "acc") } część na spód stosu
    }
buries-unseen = { $you ->
        [yes] Odkładasz drugą część na spód stosu
       *[no] { $who } odkłada drugą część na spód stosu
    }
lays-piece = { $you ->
        [yes] Kładziesz { WORD("piece", $piece, case: "acc") } część kościoła na { $place }
       *[no] { $who } kładzie { WORD("piece", $piece, case: "acc") } część kościoła na { $place }
    }
permit-goes-home = { $you ->
        [yes] Zabierasz pozwolenie z { $square } bez zapłaty
       *[no] { $who } zabiera pozwolenie z { $square } bez zapłaty
    }

## Permits and influence

takes-gold = { $you ->
        [yes] Bierzesz { gold-amount }
       *[no] { $who } bierze { gold-amount }
    }
takes-last-gold = { $you ->
        [yes] Bierzesz { gold-amount }: bank nie ma więcej
       *[no] { $who } bierze { gold-amount }: bank nie ma więcej
    }
places-permit = { $you ->
        [yes] Kładziesz pozwolenie { $value } na { $place }
       *[no] { $who } kładzie pozwolenie { $value } na { $place }
    }
moves-permit = { $you ->
        [yes] Przenosisz pozwolenie { $value } na { $place }
       *[no] { $who } przenosi pozwolenie { $value } na { $place }
    }
raises-permit = { $you ->
        [yes] Podwyższasz pozwolenie na { $place } do { $value }
       *[no] { $who } podwyższa pozwolenie na { $place } do { $value }
    }
spends = { $you ->
        [yes] Wydajesz { colour-cards }
       *[no] { $who } wydaje { colour-cards }
    }
spends-one-of-each = { $you ->
        [yes] Wydajesz po karcie wpływu każdego koloru
       *[no] { $who } wydaje po karcie wpływu każdego koloru
    }

## The end

wins = { $you ->
        [yes] Kładziesz ostatnią kostkę i wygrywasz
       *[no] { $who } kładzie ostatnią kostkę i wygrywa
    }
last-round-is-over = Koniec ostatniej rundy

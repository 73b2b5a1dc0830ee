noun-gold = { $count ->
        [one] { $count } złoto
        [few] { $count } złota
       *[other] { $count } złota
    }
    .each = każde złoto
    .many = złota
noun-influence = { $count ->
        [one] { $count } kartę wpływu
        [few] { $count } karty wpływu
       *[other] { $count } kart wpływu
    }
    .each = każdą kartę wpływu
    .many = kart wpływu
noun-trade = { $count ->
        [one] { $count } punkt handlu
        [few] { $count } punkty handlu
       *[other] { $count } punktów handlu
    }
    .each = każdy punkt handlu
    .many = punktów handlu
noun-cube = { $count ->
        [one] { $count } kostkę
        [few] { $count } kostki
       *[other] { $count } kostek
    }
    .each = każdą kostkę
    .many = kostek
noun-building = { $count ->
        [one] { $count } budynek
        [few] { $count } budynki
       *[other] { $count } budynków
    }
    .each = każdy budynek
    .many = budynków
noun-named = { $count ->
        [one] { $count } budynek „{ $card }”
        [few] { $count } budynki „{ $card }”
       *[other] { $count } budynków „{ $card }”
    }
    .each = każdy budynek „{ $card }”
    .many = budynków „{ $card }”
noun-wall = { $count ->
        [one] { $count } mur
        [few] { $count } mury
       *[other] { $count } murów
    }
    .each = każdy mur
    .many = murów
noun-tower = { $count ->
        [one] { $count } wieżę
        [few] { $count } wieże
       *[other] { $count } wież
    }
    .each = każdą wieżę
    .many = wież
noun-church = { $count ->
        [one] { $count } część kościoła
        [few] { $count } części kościoła
       *[other] { $count } części kościoła
    }
    .each = każdą część kościoła
    .many = części kościoła
noun-permit = { $count ->
        [one] { $count } wyłożone pozwolenie
        [few] { $count } wyłożone pozwolenia
       *[other] { $count } wyłożonych pozwoleń
    }
    .each = każde wyłożone pozwolenie
    .many = wyłożonych pozwoleń
noun-windmill = { $count ->
        [one] { $count } wiatrak
        [few] { $count } wiatraki
       *[other] { $count } wiatraków
    }
    .each = każdy wiatrak
    .many = wiatraków
noun-neighbour = { $count ->
        [one] { $count } sąsiedni budynek
        [few] { $count } sąsiednie budynki
       *[other] { $count } sąsiednich budynków
    }
    .each = każdy sąsiedni budynek
    .many = sąsiednich budynków
noun-own-neighbour = { $count ->
        [one] { $count } własny sąsiedni budynek
        [few] { $count } własne sąsiednie budynki
       *[other] { $count } własnych sąsiednich budynków
    }
    .each = każdy własny sąsiedni budynek
    .many = własnych sąsiednich budynków
noun-rival-neighbour = { $count ->
        [one] { $count } sąsiedni budynek rywala
        [few] { $count } sąsiednie budynki rywali
       *[other] { $count } sąsiednich budynków rywali
    }
    .each = każdy sąsiedni budynek rywala
    .many = sąsiednich budynków rywali

moment-build = { $whose ->
        [you] gdy budujesz { what-is-built }
        [rival] gdy rywal buduje { what-is-built }
       *[everyone] gdy ktokolwiek buduje { what-is-built }
    }
what-is-built = { $what ->
        [anything] cokolwiek
        [building] budynek
        [wall] mur
        [tower] wieżę
        [church] część kościoła
       *[named] budynek „{ $card }”
    }{ $where ->
        [beside] {" "}obok tego budynku
        [windmill] {" "}na wiatraku
       *[anywhere] {""}
    }
moment-roll = { $whose ->
        [you] gdy wyrzucisz { what-is-rolled }
        [rival] gdy rywal wyrzuci { what-is-rolled }
       *[everyone] gdy ktokolwiek wyrzuci { what-is-rolled }
    }
what-is-rolled = { $total ->
        [0] dublet
        [7] piratów
       *[other] { $total }
    }
moment-pull-down = { $whose ->
        [you] gdy burzysz budynek
        [rival] gdy rywal burzy budynek
       *[everyone] gdy ktokolwiek burzy budynek
    }
moment-lose = { $whose ->
        [you] gdy tracisz budynek
        [rival] gdy rywal traci budynek
       *[everyone] gdy ktokolwiek traci budynek
    }
moment-permit = { $whose ->
        [you] gdy kładziesz pozwolenie
        [rival] gdy rywal kładzie pozwolenie
       *[everyone] gdy ktokolwiek kładzie pozwolenie
    }
moment-take-gold = { $whose ->
        [you] gdy bierzesz złoto
        [rival] gdy rywal bierze złoto
       *[everyone] gdy ktokolwiek bierze złoto
    }
moment-built = gdy budujesz ten budynek
moment-pulled-down = gdy ten budynek zostanie zburzony
moment-dock = { $here ->
        [yes] gdy statek cumuje przy jednym z jego rzędów
       *[no] gdy statek cumuje
    }
moment-raid = { $here ->
        [yes] gdy piraci napadają na jeden z jego rzędów
       *[no] gdy piraci napadają
    }
moment-turn-end = na koniec twojej tury
if-ship-is-here = statek stoi przy jednym z jego rzędów

effect-shelter = ochroń przed nimi { cards }
effect-build-again = buduj w tej turze o raz więcej
effect-place = połóż pozwolenie na dowolnym pustym polu
effect-change = przenieś lub podwyższ swoje pozwolenie
uses = { $you ->
        [yes] Używasz budynku „{ $card }”
       *[no] { $who } używa budynku „{ $card }”
    }
shelters = { $you ->
        [yes] { $card }: chronisz { cards } przed piratami
       *[no] { $card }: { $who } chroni { cards } przed piratami
    }
may-build-again = { $you ->
        [yes] { $card }: możesz budować o raz więcej
       *[no] { $card }: { $who } może budować o raz więcej
    }
may-place = { $you ->
        [yes] { $card }: możesz położyć pozwolenie
       *[no] { $card }: { $who } może położyć pozwolenie
    }
may-change = { $you ->
        [yes] { $card }: możesz przenieść lub podwyższyć pozwolenie
       *[no] { $card }: { $who } może przenieść lub podwyższyć pozwolenie
    }

as-special-action = Akcja specjalna: { $sentence }
use = Użyj: { $card }
cannot-use = Brakuje ci teraz tego, co potrzebne.
decline = Zrezygnuj
prompt-use = Użyj budynku lub kart wpływu albo zakończ turę.
prompt-forfeit = Budynek kosztuje cię wpływy: wskaż { cards } do odrzucenia.
    .others = { $who } musi odrzucić { cards }.
source-abilities = Zdolności
lesson-abilities = Budynek z błyskawicą działa dla właściciela, dopóki stoi. Dotknij go, by przeczytać, co robi.
    .title = Budynki ze zdolnościami
why-ability = Jego zdolność się przyda.
why-use = Zdolność tego budynku teraz się opłaca.
why-decline = Nic z tego by ci nie pomogło.

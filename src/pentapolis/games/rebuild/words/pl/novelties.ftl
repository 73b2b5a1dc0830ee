token-custom = { $item }
title-custom = { $item }
one-custom = 1 { $item }
one-good = 1 dowolny towar
name-of-token = { WORD("token", $item) }

noun-token = { EACH($goods, "tokens", case: "acc") }
    .each = { $item ->
            [food] każdą żywność
            [water] każdą wodę
            [material] każdy materiał
            [technology] każdą technologię
            [structure] każdą budowlę
            [survivor] każdego ocalałego
            [threat] każde zagrożenie
           *[custom] każdy żeton { $item }
        }
    .many = { $item ->
            [food] żywności
            [water] wody
            [material] materiałów
            [technology] technologii
            [structure] budowli
            [survivor] ocalałych
            [threat] zagrożeń
           *[custom] żetonów { $item }
        }
noun-good = { $count ->
        [one] { $count } towar
        [few] { $count } towary
       *[other] { $count } towarów
    }
    .each = każdy towar
    .many = towarów
noun-resource = { $count ->
        [one] { $count } surowiec
        [few] { $count } surowce
       *[other] { $count } surowców
    }
    .each = każdy surowiec
    .many = surowców
noun-threat = { $count ->
        [one] { $count } zagrożenie
        [few] { $count } zagrożenia
       *[other] { $count } zagrożeń
    }
    .each = każde zagrożenie
    .many = zagrożeń
noun-ally = { $count ->
        [one] { $count } sojusznika
        [few] { $count } sojuszników
       *[other] { $count } sojuszników
    }
    .each = każdego sojusznika
    .many = sojuszników
noun-choice = { $count ->
        [one] { $count } wybrany surowiec
        [few] { $count } sztuki wybranego surowca
       *[other] { $count } sztuk wybranego surowca
    }
    .each = każdy surowiec
    .many = surowców

actor = { $whose ->
        [rival] rywal
       *[everyone] ktokolwiek
    }
moment-move = { $whose ->
        [you] gdy wchodzisz do strefy
       *[other] gdy { actor } wchodzi do strefy
    }
moment-stay = { $whose ->
        [you] gdy zostajesz w strefie
       *[other] gdy { actor } zostaje w strefie
    }
moment-find = { $whose ->
        [you] gdy dzięki kości znajdujesz { EACH($goods, "tokens", case: "acc") }
       *[other] gdy { actor } dzięki kości znajduje { EACH($goods, "tokens", case: "acc") }
    }
moment-drive-off = { $whose ->
        [you] gdy odpierasz { EACH($goods, "tokens", case: "acc") }
       *[other] gdy { actor } odpiera { EACH($goods, "tokens", case: "acc") }
    }
moment-retreat = { $whose ->
        [you] gdy się wycofujesz
       *[other] gdy { actor } się wycofuje
    }
moment-trade = { $whose ->
        [you] gdy handlujesz
       *[other] gdy { actor } handluje
    }
moment-make = { $whose ->
        [you] gdy wytwarzasz { EACH($goods, "tokens", case: "acc") }
       *[other] gdy { actor } wytwarza { EACH($goods, "tokens", case: "acc") }
    }
moment-use = { $whose ->
        [you] gdy używasz karty { $card }
       *[other] gdy { actor } używa karty { $card }
    }
moment-recipe = { $whose ->
        [you] gdy używasz receptury
       *[other] gdy { actor } używa receptury
    }
moment-score = { $whose ->
        [you] gdy dokonujesz wymiany
       *[other] gdy { actor } dokonuje wymiany
    }

sign-move = ruch
sign-stay = postój
sign-find = znajdź
sign-drive-off = odeprzyj
sign-retreat = odwrót
sign-trade = handel
sign-make = zrób
sign-use = użyj
sign-recipe = receptura
sign-score = wymiana
sign-good = towary
sign-ally = sojusze

effect-reroll = możesz przerzucić jedną z kości
effect-search = rzuć kością i weź tu jej symbol
effect-roll = rzuć kością ({ JOIN(EACH($results, "power-result"), "; ") })
if-turn-token = masz znacznik tury

power-abilities = { $power }: { $text }
prompt-choosing = Wybierz, jak użyć zdolności swojej strefy.
    .others = { $who } może użyć zdolności.
why-power = Tak użyta zdolność daje ci najwięcej.
why-no-power = Zdolność kosztowałaby więcej, niż ci daje.
pay-for = Zapłać { EACH($cost, "tokens", case: "acc") } za { goods-acc }
    .caption = za { goods-acc }
prompt-new-threat = Zagrożenie! Zapłać, by je odeprzeć, albo się wycofaj.
    .others = { prompt-threat.others }
defends-against = { $you ->
        [yes] Odpierasz
       *[no] { $who } odpiera
    } zagrożenie { $card }, oddając { EACH($cost, "tokens", case: "acc") }
spoils = { $card }: niszczy { goods-acc } w { NAME($zone, case: "loc") }
note-new-threat = Zagrożenie. Aby utrzymać strefę, zapłać za każde: { OR(EACH($prices, "threats-price")) }.
threats-price = { JOIN(EACH($cost, "tokens", case: "acc"), " + ") }
note-spoils = Na koniec rundy każde niszczy { goods-acc } w swojej strefie.
note-while-held = Dla tego, kto stoi w jego strefie: { $text }
print-reference = Ściąga: { $item }
stock-abilities = Zdolności

prompt-dice = Kości się toczą.
prompt-movement = Wybierz strefę na tę rundę.
    .others = { $who } wybiera strefę.
prompt-power = Możesz przerzucić jedną kość.
    .others = { $who } może przerzucić jedną kość.
prompt-threat = Bandyci! Zapłać, by ich odeprzeć, albo się wycofaj.
    .others = { $who } mierzy się z zagrożeniem.
prompt-paying = Zapłać za kolejne zagrożenie.
    .others = { prompt-threat.others }
prompt-barter = Zaproponuj umowę lub spasuj.
    .others = { $who } może zaproponować umowę.
prompt-no-partner = Rywale są w obozie. Spasuj lub dotknij obozu, by zerwać sojusz.
    .others = { $who } może zerwać sojusz.
prompt-last-answer = Przyjmij lub odrzuć warunki gracza { $rival }: koniec kontrofert.
prompt-drafting = Dokończ umowę lub z niej zrezygnuj.
    .others = { $who } układa umowę.
prompt-answering = Odpowiedz na { $counter ->
        [yes] kontrofertę
       *[no] ofertę
    } gracza { $rival }.
    .others = { $who } odpowiada na { $yours ->
            [yes] twoją { $counter ->
                [yes] kontrofertę
               *[no] ofertę
            }
           *[no] { $counter ->
                [yes] kontrofertę
               *[no] ofertę
            } gracza { $rival }
        }.
prompt-rebuild = Użyj dowolnych receptur.
    .others = { $who } odbudowuje.
prompt-resolution = Wymień żetony na punkty zwycięstwa.
    .others = { $who } może punktować.
could-win = { $who } może wygrać w tej rundzie w { OR(NAME($zones, case: "loc")) }.
progress = Runda { $round } · do { $points } pkt
progress-late = Runda { $round } z { $rounds }
verdict-first = { $who } zdobywa { victory-points } przed rywalami, w rundzie { $round }.
verdict-round-limit = Przez { $round ->
        [one] { $round } rundę
        [few] { $round } rundy
       *[other] { $round } rund
    } nikt nie zdobył { $points ->
        [one] { $points } punktu
       *[other] { $points } punktów
    } zwycięstwa. Wygrywa najwyższy wynik{ $shared ->
        [yes] , a remis oznacza wspólną wygraną
       *[no] {""}
    }.

## Movement

stay-here = Zostań tu
stay-at = Zostań w { NAME($zone, case: "loc") }
go-to = Idź do { NAME($zone, case: "gen") }
zone-has = Na miejscu: { goods }.
could-not-hold = W tej chwili nie zdołasz jej utrzymać.
left-behind = { COUNT($goods) ->
        [0] Niczego nie zostawiasz.
       *[other] Zostawiasz { goods-acc }.
    }
camp-is-idle = W obozie nic się nie dzieje: przeczekasz tę rundę.
no-way-back = Do obozu wraca się tylko przez odwrót.
occupied = Jest tam { $who }, a strefa mieści jednego przywódcę.

## Power

keep-dice = Zostaw kości
reroll = Liczy się nowy wynik.
    .title = Przerzuć kość { $die } ({ WORD("token", $token) })
reroll-takes = Zabiera { WORD("one", $token, case: "acc") } z { NAME($zone, case: "gen") }.
reroll-odds = Masz szansę { $count } na { $faces }, że dostaniesz { WORD("one", $token, case: "acc") }.

## Threat

retreat = Wracasz z ocalałymi do obozu i czekasz do końca rundy.
    .title = Odwrót
    .caption = odwrót
pay = Oddaj { EACH($cost, "tokens", case: "acc") }
    .caption = zapłać za { $count }
drives-off = Odpierasz { $count ->
        [one] { $count } zagrożenie
        [few] { $count } zagrożenia
       *[other] { $count } zagrożeń
    }. Zostaje ci: { goods }.{ $more ->
        [0] {""}
       *[other] {" "}Potem musisz zapłacić jeszcze za { $more }.
    }

## Barter

pass = Pas
propose = Złóż ofertę
finish-deal = Dokończ umowę
accept = Przyjmij
decline = Odrzuć
counter = Kontroferta
deal-could-win = Dzięki tej umowie { OR($rivals) } może wygrać w tej rundzie.
renounce = Nadal możesz potem złożyć ofertę.
    .warning = Wszyscy zobaczą, że łamiesz słowo.
    .title = Zerwij sojusz z graczem { $rival }
    .badge = Sojusz
leg = { $side ->
        [giver] Dajesz graczowi { $rival }
        [taker] { $who } daje ci
       *[neither] { $who } daje graczowi { $rival }
    }
tokens-changed = { tokens } (było { $was })
pledge-terms = { COUNT($seats) ->
        [0] Już bez sojuszu
       *[other] Sojusz: { EACH($seats, "seat") }
    }
answer-accept = { $who } przyjmuje umowę.
answer-decline = { $who } odmawia i umowa upada.
answer-counter = { $who } składa kontrofertę.

## The composer of a deal

send-offer = Wyślij ofertę
    .title = Twoja oferta
send-counter = Wyślij
    .title = Twoja kontroferta
others = Inni
no-goods = Brak towarów do oddania.
holds = { COUNT($goods) ->
        [0] { $you ->
            [yes] Nic nie masz.
           *[no] { $who } nic nie ma.
        }
       *[other] { $you ->
            [yes] Masz
           *[no] { $who } ma
        } { goods-acc }.
    }
pledge-to = { $allied ->
        [yes] Ty i { $rival } macie już sojusz.
       *[no] Ty i { $rival } zawieracie sojusz.
    }{ $others ->
        [yes] {" "}Dołączają do was pozostałe strony umowy.
       *[no] {""}
    } Nikogo on nie wiąże.
    .title = Sojusz z graczem { $rival }
    .dial = sojusz
has-only = { $you ->
        [yes] Masz
       *[no] { $who } ma
    } tylko { $count ->
        [1] { WORD("one", $item, case: "acc") }
       *[other] { tokens }
    }.
deal-is-full = Umowa obejmuje najwyżej { $count ->
        [one] { $count } towar
        [few] { $count } towary
       *[other] { $count } towarów
    }.
deal-is-empty = Dodaj towary lub sojusz.
deal-is-unchanged = Zmień coś albo wróć i przyjmij ofertę.

## Rebuild and Resolution

price = Oddaj { EACH($cost, "tokens", case: "acc") } za { $points ->
        [0] { EACH($product, "tokens", case: "acc") }
       *[other] { victory-points }
    }.
shortcut = { JOIN($cards, ", potem ") }
finishes-rebuilding = To kończy twoją odbudowę w tej rundzie.
use = Użyj: { $card }
step-make = Teraz wybierz surowiec do wytworzenia.
finish-rebuilding = Zakończ odbudowę
score = Zdobądź { $points } pkt
do-not-score = Rezygnujesz z punktu w tej rundzie, a to, co zostaje w strefie, możesz stracić.
    .title = Nie punktuj
exchanges-come-next = Wymiany będą zaraz, w fazie punktacji.
rebuild-is-over = Faza odbudowy w tej rundzie już minęła.
ready = Gotowe
needs-briefly = Brak bladych żetonów
not-now = Nie teraz
needs = Brak { JOIN(EACH($goods, "needed"), ", ") }
needed = { $item ->
        [resource] { $count ->
            [one] { $count } surowca
           *[other] { $count } surowców
        }
        [survivor] { $count ->
            [one] ocalałego
           *[other] { $count } ocalałych
        }
        [material] { $count ->
            [one] materiału
           *[other] { $count } materiałów
        }
       *[token] { $count ->
            [one] { WORD("token", $item, case: "gen") }
           *[other] { $count } { WORD("token", $item, case: "gen") }
        }
    }
out-of-stock = { COUNT($tokens) ->
        [0] W puli brak surowców
       *[other] W puli brak { OR(WORD("token", $tokens, case: "gen")) }
    }

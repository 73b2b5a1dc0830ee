## Standings

action-tokens = Żetony akcji
boats = Łódki
first-player = Pierwszy gracz
    .short = Start
source-goals = Cele
source-landmarks = Atrakcje
source-services = Usługi
source-head-start = Punkty na start
progress = Runda { $round } z { $rounds }
progress-with-builds = Runda { $round }/{ $rounds } · { $builds ->
        [one] { $builds } budowa
        [few] { $builds } budowy
       *[other] { $builds } budów
    }

## The boards

your-city = Twoje miasto
plans-heading = Plany: rząd { $row } z { $rows }
plans-stack = { WORD("title", $item) }: { $count } w otwartym rzędzie
backup-heading = Zapasowe
backup-stack = { WORD("title", $item) }: { $count } w planach zapasowych
next-rows = Następne rzędy planów
    .short = Dalej
    .none = Punktacja
residents = Żądania mieszkańców
    .short = Żądania
then-act = Potem akcja
    .short = I akcja
no-services = Jeszcze bez usług
built-space = { $space }: { WORD("kind", $building) }
empty-space = { $space }: puste { $ground ->
        [green-river] zielone pole nad rzeką
        [green-mountain] zielone pole pod górami
        [grey-river] szare pole nad rzeką
       *[grey-mountain] szare pole pod górami
    }
building-on = { WORD("title", $building) } na { $space }
ring-of = Koło ratunkowe kwartału { $block }
boat-of = { $spent ->
        [yes] Wydana łódka
       *[no] Łódka
    } kwartału { $block }
is-met = { $name }: { $met ->
        [yes] spełniony
       *[no] niespełniony
    }

## The panels

panel-goals = Cele
panel-cards = { $you ->
        [yes] Twoje
       *[no] Karty
    }
panel-offers = Oferta
panel-scores = Wyniki
goal-was-scored = Runda { $round }: podliczony
goal-pays-now = Ta runda: { $points } pkt
goal-pays = Runda { $round }: { $points } pkt
on-its-way = W drodze
service-pays = { $points } pkt na rundę
is-used = { $used ->
        [yes] Użyta
       *[no] Gotowa
    }
no-cards = Tu trafiają wymogi i usługi, które punktują w każdej rundzie.
extra-would-pay = Dodatkowa: { $points } pkt
service-would-pay = { $you ->
        [yes] Dla ciebie
       *[no] Gracz 1
    }: { $points } pkt
services-on-offer = Usługi, każda za { price }
    .none = Brak usług w ofercie.
requirements-on-offer = Dla atrakcji
    .none = Brak wymogów w ofercie.
name-and-points = { $name } { $points }
score-line = { $you ->
        [yes] Zdobywasz { $points } pkt w rundzie { $round }: { JOIN(EACH($cards, "name-and-points"), ", ") }.
       *[no] { $who } zdobywa { $points } pkt w rundzie { $round }: { JOIN(EACH($cards, "name-and-points"), ", ") }.
    }

## Figures

figure-goals = punktują u wszystkich, w jednej rundzie
    .title = Cele
figure-requirements = przychodzą z atrakcjami
    .title = Wymogi
figure-services = kupuje się za łódki
    .title = Usługi
figure-build = jeden budynek z otwartego rzędu
    .title = 1. Buduj
figure-act = jeśli chcesz, żeton za akcję
    .title = 2. Działaj
figure-buy = usługę, jeśli masz łódki
    .title = 3. Kup
figure-overhaul = Zamień dwa swoje budynki.
    .title = Przebudowa
figure-backup = Wymień jeden na zapasowy.
    .title = Plan zapasowy
figure-relocate = Przenieś jeden na puste pole.
    .title = Przenosiny
figure-demand = Odkryj więcej usług.
    .title = { residents }

## The terminal

text-key = S sklep, H dom, O biuro, C urząd, I fabryka, L atrakcja; puste: , zielone  . szare
text-goal = Cel, runda { $round }: { $card } ({ $rule })
text-service-on-offer = Usługa w ofercie: { $card } ({ $rule })
text-requirement-on-offer = Wymóg w ofercie: { $card } ({ $rule })
text-open-row = Rząd { $row } (otwarty): { plans }
text-seat = { $who }: { points }, { $tokens ->
        [one] { $tokens } żeton
        [few] { $tokens } żetony
       *[other] { $tokens } żetonów
    }, { $boats ->
        [one] { $boats } łódka
        [few] { $boats } łódki
       *[other] { $boats } łódek
    }
text-requirement = { $block }: { text-service }
text-service = { $card } ({ $rule }), teraz { $points }
text-ability = { $card } ({ $rule })

intro-cover = Jesteście rywalizującymi architektami, każdy z własną planszą. Na zmianę wybieracie budynki ze wspólnych rzędów planów i szukacie dla nich miejsca.
    .title = Miasteczko nad rzeką
intro-cards = Na koniec każdej rundy karty płacą za układy w twoim mieście. Wszystkie cele widać od początku, więc planuj z wyprzedzeniem. Wygrywa najwyższy wynik.
    .title = Karty mówią, co punktuje
intro-turn = Weź budynek i go postaw. Potem możesz wydać żetony na zmiany w mieście, a łódki, zdobywane za pełne kwartały, na usługę.
    .title = Twoja tura

## Lessons

lesson-scoring = Stare cele już się nie liczą, ale budynki zostają. Usługi i spełnione wymogi punktują w każdej rundzie. Zakładka Wyniki pokazuje, ile dała każda karta.
    .title = Nowa runda
lesson-goals = Dotknij budynku, potem pola. Każdy cel punktuje raz, na koniec swojej rundy. Dotknij karty, by zobaczyć, co się do niej liczy.
    .title = Buduj pod cele
lesson-badges = Gdy dotkniesz budynku, liczby pokażą, ile doda do twoich kart, także późniejszych celów.
    .title = Planuj naprzód
lesson-boats = Zapełnij cztery pola kwartału, by dostać łódkę. Usługa kosztuje { price }.
    .title = Zapełniaj kwartały
lesson-landmarks = Czarna atrakcja nie ma koloru, ale daje wymóg z zakładki Oferta. Punktuje on w każdej rundzie, w której jest spełniony.
    .title = Atrakcje
lesson-act = Postawienie budynku kończy turę. By wydać też żeton, dotknij budynku, potem tego żetonu, a na końcu pola. Ostatnia tura przed punktacją zawsze na ciebie czeka.
    .title = Akcja po budowie
lesson-requirements-follow = Atrakcja, która opuszcza kwartał, zabiera jeden z jego wymogów.
    .title = Wymogi idą za atrakcjami
lesson-demand = Kup jedną z nich albo żadnej. Pozostałe dodatkowe karty zostaną odrzucone.
    .title = { residents }
lesson-services = Usługa kosztuje { price } i punktuje w tej oraz każdej następnej rundzie. Zakup kończy turę, więc najpierw wykonaj akcje.
    .title = Możesz kupić usługę
lesson-uses = Niektóre usługi działają tylko wtedy, gdy chcesz. Po budowie dotknij takiej wśród swoich kart. W następnej rundzie znów będzie gotowa.
    .title = Użyj usługi
lesson-actions = { $last ->
        [yes] To twoja ostatnia tura przed punktacją.{" "}
       *[no] {""}
    }Za żeton zamienisz dwa budynki, przeniesiesz jeden lub wymienisz go na plan zapasowy. Niewydane żetony zostają.
    .title = { action-tokens }

## Notes on cards

card-scores = { $rule }.
goal-is-done = Ten cel podliczono w rundzie { $round } i już nie punktuje.
goal-so-far = Punktuje na koniec rundy { $round }. Na razie: { JOIN(EACH($seats, "seat-so-far"), ", ") }.
seat-so-far = { $you ->
        [yes] ty
       *[no] { $who }
    } { $points }
service-on-offer = Kosztuje { price } i punktuje co rundę. { service-so-far }
    .ability = Kosztuje { price } i działa do końca gry.
service-owned = Punktuje dla właściciela w każdej rundzie. { service-so-far }
    .ability = Działa dla właściciela do końca gry.
service-so-far = Na razie to { $points } pkt dla { $you ->
        [yes] ciebie
       *[no] gracza { $who }
    }.
requirement-on-offer = Ten wymóg dostajesz z atrakcją. Punktuje w każdej rundzie, w której jest spełniony.
requirement-owned = Ten wymóg należy do kwartału { $block } i { $met ->
        [yes] jest spełniony
       *[no] nie jest spełniony, co nic nie kosztuje
    }.

## Other notes

later-row = { row-is }.
note-next-rows = Rząd otwiera się, gdy poprzedni jest pusty. Po ostatnim następuje punktacja.
    .title = Następne rzędy
note-plans = W swojej turze weź jeden budynek z tego rzędu.
    .title = Plany budynków
note-backups = Po budowie za żeton akcji wymienisz swój budynek na jeden z tych.
    .title = Plany zapasowe
note-tokens = Po budowie każdy żeton daje jedną akcję: zamień dwa budynki, przenieś jeden, wymień go na plan zapasowy lub wysłuchaj żądań mieszkańców. Niewydane zostają i rozstrzygają remis.
    .title = { action-tokens }
note-act = Dotknij budynku, potem tego żetonu, potem pola, a tura potrwa dalej i wydasz żetony akcji.
    .title = Buduj i działaj
note-residents = Jeśli po budowie masz { price }, za żeton akcji odkryjesz jeszcze { $count ->
        [one] { $count } usługę
        [few] { $count } usługi
       *[other] { $count } usług
    }. Możesz wtedy kupić dowolną odkrytą, niezależnie od zwykłego zakupu w turze.
    .title = { residents }
note-ring = Zapełnij kwartał obok, a zacumuje tu łódka.
    .title = Koło ratunkowe
note-boat = Nagroda za pełny kwartał. Usługa kosztuje { price }.
    .title = Łódka
note-spent-boat = Leży do góry dnem, bo każdy kwartał płaci tylko raz.
    .title = Wydana łódka
note-shop = Żółty budynek. { scores-where-asked }
    .title = { title-shop }
note-house = Zielony budynek. { scores-where-asked }
    .title = { title-house }
note-office = Niebieski budynek. { scores-where-asked }
    .title = { title-office }
note-civic = Fioletowy budynek. { scores-where-asked }
    .title = { title-civic }
note-industry = Czerwony budynek. { scores-where-asked }
    .title = { title-industry }
scores-where-asked = Punktuje tylko tam, gdzie wskazuje jakaś karta.
note-landmark = Nie ma koloru. Daje wymóg, który punktuje w każdej rundzie, w której jest spełniony, i przenosi się razem z nią.
    .title = { title-landmark }
note-green-river = Nad rzeką, w zielonym kwartale. Może tu stanąć każdy budynek.
    .title = Puste pole
note-green-mountain = Pod górami, w zielonym kwartale. Może tu stanąć każdy budynek.
    .title = Puste pole
note-grey-river = Nad rzeką, w szarym kwartale. Może tu stanąć każdy budynek.
    .title = Puste pole
note-grey-mountain = Pod górami, w szarym kwartale. Może tu stanąć każdy budynek.
    .title = Puste pole

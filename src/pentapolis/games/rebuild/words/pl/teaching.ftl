intro-cover = Prowadzisz garstkę ocalałych przez ruiny miasta. Co rundę wybierasz strefę i korzystasz z tego, co w niej leży. Gdy odejdziesz, może to wziąć każdy.
    .title = Po zagładzie
intro-formulas = Receptury zmieniają znaleziska w coś lepszego, a wymiany dają za to punkty.
    .title = Wyścig do { $count ->
            [one] { $count } punktu
           *[other] { $count } punktów
        }
intro-round = Wykonaj ruch. Kości rozrzucą towary i zagrożenia. Użyj zdolności strefy i odeprzyj zagrożenia. Wyhandluj, czego ci brak, a potem buduj i punktuj.
    .title = Runda
lesson-move = Strefa mieści jednego przywódcę. Symbol w rogu to jej zdolność.
    .title = Wybierz strefę
lesson-leave = Gdy odchodzisz, idą z tobą tylko ocalali. Korzystasz z tego, co leży w nowej strefie.
    .title = Towary zostają
lesson-reroll = { note-dice } Przerzut cofa żeton tej kości.
    .title = Przerzuć kość
lesson-threat = { threat-price }
    .title = Bandyci
lesson-barter = Raz na rundę możesz zaproponować rywalom umowę. Karty receptur pokazują, czego ci brak.
    .title = Handel
lesson-answer = Jeśli wszystkie strony się zgodzą, towary od razu zmienią właścicieli. Możesz też złożyć kontrofertę.
    .title = Oferta
lesson-rebuild = Używaj receptur w dowolnej kolejności, płacąc tym, co masz w strefie. Potem punktacja.
    .title = Odbudowa
lesson-score = Wymieniaj żetony na punkty zwycięstwa, których nikt ci nie odbierze.
    .title = Punktacja
lesson-camp = Czekasz do końca tej rundy i wyruszasz w następnej.
    .title = W obozie
lesson-pledge = { note-pledge }
    .title = { note-pledge.title }
lesson-scarcity = Kości i zdolności biorą teraz ten towar ze strefy, która ma go najwięcej, o ile ma co najmniej o { $gap } więcej niż strefa, której się należy.
    .title = Pula jest pusta

## $power is the name that the content gives it.

power-none = Nie ma zdolności.
power-gain = { $power }: co rundę zyskujesz { goods-acc }.
power-reroll = { $power }: możesz przerzucić jedną z kości.
power-search = { $power }: rzuć kością i weź tu jej symbol.
power-roll = { $power }: rzuć kością ({ JOIN(EACH($results, "power-result"), "; ") }).
power-result = { $count ->
        [1] { $low }
       *[other] { $low }–{ $high }
    }: { WORD("token", $token) }

## Notes

threat-price = Każde zagrożenie w twojej strefie kosztuje { $survivors ->
        [one] { $survivors } ocalałego
       *[other] { $survivors } ocalałych
    } albo { $count ->
        [one] { $count } dowolny towar
        [few] { $count } dowolne towary
       *[other] { $count } dowolnych towarów
    } (żywność, woda, materiał, technologia). Zapłać za wszystkie albo wycofaj się do obozu, tracąc resztę rundy.
note-token = { $token ->
        [structure] Zostaje w strefie i należy do tego, kto w niej stoi.
        [survivor] Ocalali idą za przywódcą ze strefy do strefy. Nie można nimi handlować.
        [threat] { threat-price }
       *[good] Należy do tego, kto stoi w strefie. Tym towarem można handlować.
    }{ COUNT($cards) ->
        [0] {""}
       *[other] {" "}Zastosowanie: { $cards }.
    }
    .title = { WORD("title", $token) }
note-recipe = { $price } W fazie odbudowy możesz to zrobić tyle razy, na ile cię stać.
note-exchange = { $price } W fazie punktacji możesz to zrobić tyle razy, na ile cię stać.
note-faces = Jej ścianki na kościach: { goods }.
note-camp = Tu wszyscy zaczynają i tu kończy się odwrót. W obozie nie masz towarów ani zdolności i nie handlujesz.
note-leader = Jest w { NAME($zone, case: "loc") } i { COUNT($goods) ->
        [0] nic nie ma
       *[other] ma { goods-acc }
    }.
note-victory = Kto pierwszy zdobędzie { $count }, od razu wygrywa.
    .title = Punkty zwycięstwa
note-dice = Co rundę rzuca się kośćmi, a każda kładzie swój symbol w strefie o wskazanym numerze.
    .title = Kości
note-turn-token = Kto go ma, zaczyna każdą fazę. Co rundę znacznik przechodzi dalej.
    .title = Znacznik tury
note-phases = Każdą fazę rozgrywacie po kolei, od gracza ze znacznikiem tury. Faza, w której nie masz wyboru, rozgrywa się sama.
    .title = Fazy rundy
note-deal = Gdy wszystkie strony się zgodzą, towary od razu zmieniają właścicieli; jedna odmowa zrywa umowę. Kontroferta to zmieniona umowa, na którą odpowiadają pozostali.
    .title = Umowy
note-pledge = Sojusz nikogo nie wiąże: by go zerwać, dotknij strefy sojusznika w swojej turze handlu. Wszyscy jednak widzą, kto złamał słowo, a boty pamiętają.
    .title = Sojusze

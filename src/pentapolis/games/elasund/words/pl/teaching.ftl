intro-cover = Nad morzem rośnie Elasund, ale miejsca nie starczy dla wszystkich. Zajmuj ziemię pozwoleniami i stawiaj duże budynki tam, gdzie stoją małe domy rywali.
    .title = Zbuduj portowe miasto
intro-goal = Kostki trafiają na budynki, części kościoła i wieże, a gdy zabudujesz wiatraki – na tor handlu. Kostka ze zburzonego budynku wraca do ciebie.
    .title = Połóż { cubes }, by wygrać
intro-turn = Kości kierują statek do rzędu, którego budynki dają dochód. Możesz budować na leżących już pozwoleniach. Potem połóż pozwolenie w rzędzie statku lub weź złoto. Na koniec karty wpływu pozwalają nagiąć zasady.
    .title = W każdej turze
lesson-permits = Buduje się na pozwoleniach. Dotknij podświetlonego pola przy statku, by położyć jedno teraz, a budować w następnej turze. Kosztuje tyle złota, ile wskazuje.
    .title = Zajmij ziemię pozwoleniem
lesson-building = Dotknij podświetlonego budynku, potem pola. Budujesz { $builds ->
        [one] raz
       *[other] do { $builds } razy
    } na turę, przed położeniem pozwolenia. Budynek burzy mniejsze pod sobą.
    .title = Buduj na pozwoleniach
lesson-majority = { note-permit }
    .title = Pozwolenia rywali
lesson-huts = Zabudowaną chatę stawiasz za darmo na pustym terenie bez wiatraka.
    .title = Przeprowadzka
note-building = { $hut ->
        [yes] Masz ją od początku. Gdy ktoś ją zabuduje, stawiasz ją za darmo gdzie indziej.
       *[no] Koszt: { gold-amount }. Budynek musi zakryć { permits }.
    }{ $cubes ->
        [0] {""}
        [one] {" "}Właściciel kładzie tu { $cubes } kostkę.
        [few] {" "}Właściciel kładzie tu { $cubes } kostki.
       *[other] {" "}Właściciel kładzie tu { $cubes } kostek.
    }{ $product ->
        [gold] {" "}Daje 1 złoto, gdy statek cumuje przy rzędzie tego budynku.
        [influence] {" "}Daje kartę wpływu, gdy statek cumuje przy rzędzie tego budynku.
       *[none] {""}
    }
    .title = { $card } ({ $width }×{ $height })
note-church = Część kosztuje { $church_gold ->
        [one] { $church_gold } złoto
       *[other] { $church_gold } złota
    }, nie wymaga pozwolenia, a twoja kostka zostaje na niej na zawsze. Pierwsza trafia na fundament i wyznacza miejsca pozostałych ośmiu. Każda burzy to, co stoi na jej polu.
    .title = Kościół
note-row = Statek cumuje tu w { $percent }% rzutów. Każdy budynek sięgający tego rzędu daje wtedy swoją kartę.
    .title = { row }
note-buried = Tylko ty wiesz, że ta część kościoła będzie ostatnia.
    .title = Na spodzie stosu
note-square = Pozwolenie położysz tu, gdy statek stoi przy tym rzędzie, albo za { pair-of-cards } w jednym kolorze. Buduje się na pozwoleniach.
    .title = Teren pod budowę
note-windmill = Każdy zabudowany przez ciebie wiatrak to punkt handlu. { trade-steps }
    .title = Wiatrak
note-trade = Każdy wiatrak pod twoim budynkiem to punkt handlu, dopóki budynek stoi. { trade-steps }
    .title = Handel
trade-steps = { COUNT($steps) ->
        [0] {""}
       *[other] Przy { $steps } pkt kładziesz kostkę.
    }
note-permit = Położenie go kosztuje tyle złota, ile wskazuje. Budynek musi zakryć dość pozwoleń, a suma twoich musi być wyższa niż u każdego z rywali. Rywalom płacisz za ich pozwolenia.
    .title = Pozwolenie na budowę
note-wall = Mury rosną od bram i nie wymagają pozwoleń. Na północy i południu kosztują { $side_gold ->
        [one] { $side_gold } złoto
       *[other] { $side_gold } złota
    }, a na wschodzie { $east_gold }{ $east_waits ->
        [yes] , gdy tamte są już pełne
       *[no] {""}
    }.{ COUNT($towers) ->
        [0] {""}
       *[other] {" "}Twój mur { OR($towers) } to wieża, na którą trafia kostka.
    } Pozostałe dają karty wpływu.
    .title = Mur miejski
note-gate = Mur rośnie po obu stronach każdej bramy.
    .title = Brama miejska
note-sea = Każdy rzut kieruje statek do rzędu o tym numerze.
    .title = Port
note-ship = Jego rząd daje dochód i tam kładzie się w tej turze pozwolenie. Gdy wypadnie rząd, przy którym już stoi, statek płynie o dwa rzędy w górę lub w dół. 7 oznacza piratów.
    .title = Statek
note-dice = Kierują statek do rzędu. 7 oznacza piratów.
    .title = Kości
note-pirates = Kto wyrzuci 7, wysyła statek do dowolnego innego rzędu. Każdy oddaje kartę za { $count_cubes ->
        [yes] każdą swoją kostkę w tym rzędzie
       *[no] każdy budynek ze swoją kostką sięgający tego rzędu
    }. Za każdą swoją wieżę rzucający losuje jedną z tych kart.
    .title = Piraci
note-gold = Płacisz nim za pozwolenia, budynki, mury i kościół.
    .title = Złoto
note-influence = Rywale nie widzą twoich kolorów. { $pair } w jednym kolorze: połóż pozwolenie w dowolnym rzędzie, przenieś je lub podwyższ. { $to_replace } w jednym kolorze: zabuduj budynek tej samej wielkości. Trzy kolory: { $bonus ->
        [one] { $bonus } złoto
       *[other] { $bonus } złota
    } lub drugie pozwolenie.
    .title = Karty wpływu
note-bank = Jeśli nie może wypłacić całego złota lub wszystkich kart wpływu za rzut, nikt ich nie dostaje, a każdy oddaje połowę swoich. Gdy talia się skończy, tasuje się odrzucone karty.
    .title = Bank

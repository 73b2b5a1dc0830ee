intro-cover = Twoi przodkowie zakładają wioskę w Przeszłości. Ich potomkowie zbierają jej bogactwa w Teraźniejszości, a z tych zbiorów powstaje twoje miasto Przyszłości.
    .title = Jedna kraina, trzy epoki
intro-future = Dzielnice bronią miasta i dają ci drony. Atakuj dzielnice rywala, aż nie zostanie żadna, a potem wyląduj dronem w jego mieście, by wygrać.
    .title = Pokonaj rywala
intro-present = Kości toczą się same, a plansza podświetla, co możesz zrobić. Najpierw wędrujesz i zbierasz. Później budujesz, latasz dronami i możesz cofać się w czasie.
    .title = Rzut, potem ruch
lesson-village = { $rules ->
        [1] Osiedl się przy zasobach, ale z dala od skraju: przyszłe miasto zbudujesz tylko na obszarach wokół wioski.
       *[other] Osiedl się wśród zasobów: każdy sąsiedni da ci żeton na początku Teraźniejszości, a twój wędrowiec będzie miał bliżej.
    }
    .title = Załóż wioskę
lesson-present = Każdy zasób rozrósł się w cztery żetony. Za każdy zebrany dostaniesz { $multiplier } w Przyszłości.
    .title = Teraźniejszość
lesson-walk = Krok kosztuje 1 ruch. Za wydobycie dopłacasz: { EACH($costs, "cost-of-kind") }. Brakujące ruchy spłacisz z następnego rzutu.
    .title = Idź i wydobywaj
cost-of-kind = { NAME($item) } { $count }
lesson-build = { note-stacks } Co { drone-price } dostajesz drona.
    .title = Buduj dzielnice
drone-price = { $expansions_per_drone ->
        [one] { $expansions_per_drone } zbudowaną dzielnicę
        [few] { $expansions_per_drone } zbudowane dzielnice
       *[other] { $expansions_per_drone } zbudowanych dzielnic
    }
lesson-chain = Dzielnica od razu upada, jeśli łańcuch innych nie łączy jej z miastem. Jej pole na zawsze staje się ruiną.
    .title = Dbaj o połączenia
lesson-attack = Zakończ lot na dzielnicy rywala, by ją zaatakować. { $odds } Łup jest twój.
    .title = Atakuj dronami
lesson-guard = Nie można atakować dzielnicy, na której lub obok której jest dron właściciela. Ale po turze ochrony wszystkie twoje drony muszą na turę odlecieć.
    .title = Ochrona
lesson-recharge = W poprzedniej turze twój dron chronił dzielnicę, więc teraz żaden nie może skończyć lotu na twoich dzielnicach ani obok nich. Nadal mogą atakować.
    .title = Ładowanie
lesson-landing = Rywal nie ma dzielnic. Wyląduj w jego mieście, by wygrać.
    .title = Droga wolna
lesson-trip = Aby zmienić Przeszłość, odłóż { $first_trip_stacks ->
        [one] { $first_trip_stacks } stos
        [few] { $first_trip_stacks } stosy
       *[other] { $first_trip_stacks } stosów
    } (w kolejnych podróżach { $later_trip_stacks }) po { $time_stack_tokens ->
        [one] { $time_stack_tokens } żetonie
        [few] { $time_stack_tokens } żetony
       *[other] { $time_stack_tokens } żetonów
    } jednego rodzaju. Stosy wrócą w następnej turze.
    .title = Podróż w czasie
lesson-change = Dodaj zasób, a zyskasz { $added_tokens ->
        [one] { $added_tokens } żeton
        [few] { $added_tokens } żetony
       *[other] { $added_tokens } żetonów
    }, albo usuń, a rywal straci { $removed_tokens }. Każdy rodzaj zmienisz raz na grę.
    .title = Zmień Przeszłość
note-age = Przeszłość kończy się, gdy stoją obie wioski, Teraźniejszość – gdy zebrano wszystkie żetony, a Przyszłość – gdy dron wyląduje w mieście bez dzielnic.
    .title = Trzy epoki
note-land = { $age ->
        [past] Wolna ziemia. Może tu stanąć wioska, jeśli obok jest zasób, także po skosie.
        [present] Każdy krok to jeden ruch. Chodzisz w pionie i poziomie, nigdy po skosie.
       *[future] Tu nie można budować, ale drony latają wszędzie.
    }
    .title = Kraina
note-roll = { $roll ->
        [fly] Dron leci najwyżej { cells } za każde oczko, w pionie i poziomie, nad wszystkim.
        [build] Możesz zbudować tyle dzielnic, ile wypadło oczek.
       *[walk] Każde oczko to ruch, do wydania na kroki i wydobycie.
    }
    .title = Rzut
note-resource = W Teraźniejszości każdy taki obszar ma 4 żetony. Wydobycie żetonu kosztuje { moves }, a w Przyszłości dostajesz za niego { $tokens }.
    .title = { resource }
note-home = { $age ->
        [past] Zabarwione obszary wokół to teren pod budowę w Przyszłości.
        [present] Stąd rusza jej wędrowiec, a wędrowiec rywala nie ma tu wstępu.
       *[future] Gdy straci wszystkie dzielnice, lądujący tu dron rywala wygrywa grę.
    }
    .title = { home }
note-walker = { $moves ->
        [0] {""}
       *[other] Musi jeszcze spłacić { moves } za ten żeton.{" "}
    }Nikt nie przejdzie przez jego pole.
    .title = Wędrowiec gracza { $who }
attack-roll = Rzut ataku
note-ruin = Stała tu dzielnica. Nie można tu już budować.
    .title = Ruina
note-stacks = Dzielnica to stos { $expansion_tokens ->
        [one] { $expansion_tokens } żetonu
       *[other] { $expansion_tokens } żetonów
    } co najmniej { $expansion_types ->
        [one] { $expansion_types } rodzaju
       *[other] { $expansion_types } rodzajów
    }.
    .title = Stos
note-trips = { lesson-trip } { lesson-change }
    .title = Podróż w czasie
note-ground-shared = Przypada temu, kto pierwszy tu zbuduje.
    .title = Wspólny teren
note-next-drone = Co { drone-price } dostajesz drona. Liczą się też te, które upadły.
    .title = Następny dron
note-ground = Tu powstają dzielnice, przy mieście lub jedna przy drugiej.
    .title = Teren gracza { $who }
note-drone = Atakuje dzielnicę rywala, na której kończy lot, a chroni własne dzielnice na swoim polu i obok.{ $recharges ->
        [yes] {" "}Po następnym locie nie może niczego chronić.
       *[no] {""}
    }
    .title = Dron gracza { $who }
note-time-stack = Zawiera { pile-acc }. Nie można go atakować, a w następnej turze wraca do zapasu.
    .title = Stos czasu gracza { $who }
note-expansion = Zawiera { pile-acc }. { $guarded ->
        [yes] Chroni ją dron.
       *[no] Można ją zaatakować.
    }
    .title = Dzielnica gracza { $who }

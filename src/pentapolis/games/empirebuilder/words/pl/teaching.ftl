intro-cover = Stawiaj osady coraz dalej od czerwonych cytadel i rozbudowuj je w miasta, zanim rywale zajmą najlepsze ziemie.
    .title = Zbuduj imperium
intro-sets = Każda misja pokazuje układ budynków i płaci za każdy taki zestaw. Stół liczy za ciebie. Wygrywa najwyższy wynik po ostatniej rundzie.
    .title = Buduj pod swoje misje
intro-council = W swojej turze użyj zielonej zdolności jednego poddanego, by zbierać kostki lub budować. Albo spasuj: niewykorzystani dadzą żółte monety na kogoś lepszego.
    .title = Zagoń radę do pracy

## Lessons

lesson-round-zero = W każdej turze bierzesz jedno, w dowolnej kolejności: budowniczego, kafel z kostkami i pierwsze osady, każdą przy innej cytadeli. Gwiazdka oznacza pola przydatne do największej liczby misji.
    .title = Runda zerowa
lesson-missions = Dotknij misji, by zobaczyć jej warunki oraz swoje zestawy lub ten, do którego ci najbliżej. Dwie misje z zakładki Jawne punktują dla wszystkich.
    .title = Twoje misje są tajne
lesson-turn = Dotknij poddanego, by raz na rundę użyć jego zielonej zdolności. Pas kończy twoją rundę, a niewykorzystani dają żółte monety na jeden zakup.
    .title = Praca albo monety
lesson-building = Buduj obok swoich budynków lub dowolnej cytadeli. +1 na polu oznacza, że dopełni ono zestaw. Osada ma wartość 1, a miasto 2.
    .title = Gdzie można budować
lesson-exchange = Zamiast używać poddanego, możesz poświęcić turę na wymianę niewykorzystanego na innego z rezerwy.
    .title = Wymiana
lesson-separated = Niektóre misje wymagają dwóch lub trzech grup. { meaning-of-separated }
    .title = Rozdzielone grupy
lesson-public = Po misjach własnych każdy punktuje ją za każdy swój zestaw.
    .title = W tej rundzie punktuje misja jawna
lesson-buying = Najmij poddanego lub kup kostkę. Reszta monet przepada. Rząd ostatniej szansy znika po tej rundzie.
    .title = Jeden zakup
lesson-welcoming = Możesz użyć zielonej zdolności nowo najętego poddanego za zwykły koszt.
    .title = Nowy działa od razu
lesson-council = Rezerwa nie pracuje w następnej rundzie. By kogoś powołać, dotknij go w rezerwie, a potem tego, kogo zastąpi.
    .title = Wybierz radę
lesson-moving = Osada może trafić na każde pole, na którym bez niej wolno ci budować. Miast się nie przenosi.
    .title = Przenoszenie
lesson-scoring = Co rundę możesz zapunktować jedną misję. Płaci za każdy zestaw, a zestawy nie dzielą budynków. Każdą misję zapunktujesz dwa razy w grze. Wczesne zestawy dają też kostki.
    .title = Punktowanie misji

## Notes

note-land = Pole mieści jeden budynek. Teren liczy się dla misji geografii i niektórych budowniczych.
note-lake = Nikt tu nie buduje, ale niektóre misje wymagają budynków obok.
note-citadel = Jest niczyja i niczego nie łączy. Każdy może budować obok niej i tak zacząć oddzielną grupę.
note-settlement = Ma wartość 1. Można ją rozbudować w miasto lub przenieść.
    .title = Osada gracza { $who }
note-city = Ma wartość 2 i nie można go przenieść.
    .title = Miasto gracza { $who }
note-cube = Płacisz tym za zdolności. Pasując, możesz kupić jedną kostkę za { $coins ->
        [one] { $coins } monetę
        [few] { $coins } monety
       *[other] { $coins } monet
    }.
note-tile = { COUNT($cubes) ->
        [0] Zaczynasz z niczym.
       *[other] Na start: { cubes }.
    }
round-age = Na rynek trafiają karty epoki { $age }.
round-scores-nothing = Po tej rundzie nie ma punktacji.
round-scores-private = Po niej każdy punktuje jedną własną misję.
round-scores-public = Po niej każdy punktuje { $private ->
        [yes] jedną własną misję, a potem{" "}
       *[no] {""}
    }misję „{ WORD("deck", $deck) }”.
round-pays = Każdy zestaw daje { points }{ COUNT($cubes) ->
        [0] , bez kostek
       *[other] {" "}i { cubes }
    }.
your-sets = Masz { sets }.
attempt = Do najbliższego nowego zestawu brakuje: { EACH($lacks, "lack") }.
lack = { $lack ->
        [city] { COUNT($places) ->
            [one] miasta na { $places }
           *[other] miast na { $places }
        }
        [any] { COUNT($places) ->
            [one] budynku na { $places }
           *[other] budynków na { $places }
        }
       *[other] { COUNT($places) ->
            [one] jednego budynku
           *[other] { COUNT($places) } budynków
        } { WORD("terrain", $lack, case: "loc") } ({ $places })
    }
no-attempt = Do nowego zestawu daleko.
rivals-sets = { $who } ma { sets }.
rivals-public-sets = { $who }: { $sets }.

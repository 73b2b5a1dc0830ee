## Each phase: what the acting player reads, and what the others do.

prompt-dealing = Trwa rozdawanie misji.
prompt-stocking = Trwa uzupełnianie rynku.
prompt-drawing = Trwa dobieranie misji.
prompt-round-zero = { $settled ->
        [yes] Weź { OR(WORD("starting", $things)) }.
       *[no] Postaw osadę przy cytadeli{ COUNT($things) ->
            [0] {""}
           *[other] {" "}albo weź { OR(WORD("starting", $things)) }
        }.
    }
    .others = { $who } { $settled ->
            [yes] bierze { OR(WORD("starting", $things)) }
           *[no] stawia osadę przy cytadeli{ COUNT($things) ->
                [0] {""}
               *[other] {" "}albo bierze { OR(WORD("starting", $things)) }
            }
        }.
starting-builder = budowniczego
starting-tile = kafel
prompt-turn = Twoja tura: { $usable ->
        [yes] użyj
       *[no] wymień
    } poddanego lub spasuj.
    .others = { $who } { $usable ->
            [yes] używa
           *[no] wymienia
        } poddanego lub pasuje.
prompt-buying = Kup jedną rzecz. Do wydania: { coins }.
    .others = { $who } kupuje jedną rzecz. Do wydania: { coins }.
prompt-welcoming = Użyj od razu { NAME($card, case: "gen") } lub pomiń.
    .others = { $who } może od razu użyć { NAME($card, case: "gen") }.
prompt-council = Wybierz radę na następną rundę.
    .others = { $who } wybiera radę na następną rundę.
prompt-calling = Powołaj poddanego z rezerwy.
    .others = { $who } powołuje poddanego z rezerwy.
prompt-building = Wybierz miejsce budowy.
    .others = { $who } wybiera miejsce budowy.
prompt-upgrading = Wybierz osadę do rozbudowy.
    .others = { $who } wybiera osadę do rozbudowy.
prompt-lifting = Wybierz osadę do przeniesienia.
    .others = { $who } wybiera osadę do przeniesienia.
prompt-moving = Wybierz, dokąd przenieść osadę.
    .others = { $who } wybiera, dokąd przenieść osadę.
prompt-paying = Twoja tura: { step } albo pomiń.
    .others = { $who } rozważa krok „{ step }”.
prompt-choosing = Wybierz { $left ->
        [one] { $left } kostkę
        [few] { $left } kostki
       *[other] { $left } kostek
    }.
    .others = { $who } wybiera { $left ->
            [one] { $left } kostkę
            [few] { $left } kostki
           *[other] { $left } kostek
        }.
prompt-scoring = { $choices ->
        [1] Żadna z twoich misji nie ma zestawu.
       *[other] Możesz zapunktować jedną własną misję.
    }
    .others = { $who } może zapunktować jedną własną misję.
progress = { $round ->
        [0] Runda zerowa
       *[other] Runda { $round } z { $rounds }
    }
verdict = Runda { $round } była ostatnia.
verdict-building-value = Remis rozstrzygnęła wartość budynków: { $winner } do { $rival }.
verdict-cubes = Wartość budynków też była równa, więc zdecydowały kostki: { $winner } do { $rival }.
verdict-shared = Punkty, wartość budynków i kostki są równe, więc wygrana jest wspólna.

## Round Zero

take-builder = Weź { NAME($card, case: "acc") }
    .preview = Dołącza do twojej rady.
take-tile = Weź: { $card }
has-builder = Masz już budowniczego.
has-tile = Masz już kafel.
has-this-citadel = Masz już osadę przy tej cytadeli.
needs-a-citadel = Pierwsze osady stawia się przy cytadeli.

## Abilities

gain-cubes = Weź { cubes }
take-cube = Weź { cubes }
other-option = { $label } (inaczej)
skip = Pomiń
already-used = Już użyty w tej rundzie.
needs-cubes = Brakuje: { cubes }.
cannot-build = Nie ma pola, na którym mógłby budować.
cannot-upgrade = Nie masz osady, którą mógłby rozbudować.
cannot-move = Nie masz osady, którą mógłby przenieść.

## Hexes

tap-a-hex = Teraz wybierz pole{ $other ->
        [yes] {" "}lub drugą opcję
       *[no] {""}
    }.
label-building = { $city ->
        [yes] Zbuduj miasto
       *[no] Buduj
    }{ for-cubes }
label-upgrading = Rozbuduj{ for-cubes }
label-lifting = Przenieś{ for-cubes }
label-moving = Przenieś tu
for-cubes = { COUNT($cubes) ->
        [0] {""}
       *[other] {" "}za { cubes }
    }
sets-of = { sets }: { $card }
keeps = Zachowuje zestawy: { $cards }.
advances = Przybliża: { $cards }.
advances-nothing = Nie przybliża żadnej misji.
needs-terrain = Musi stać{ on-terrain }.
needs-a-neighbour = Musi stać obok twojego budynku lub cytadeli.
is-a-city = To już jest miasto.
does-not-move = Przenosi się tylko osady, każdą raz, jeśli jest dokąd.

## Passing and buying

pass = Pas: { coins }
    .preview = { $buys ->
            [yes] Robisz jeden zakup (do wydania: { coins }) i w tej rundzie nikogo już nie używasz.
           *[no] Nie stać cię na nic. W tej rundzie nikogo już nie używasz.
        }
costs-coins = Koszt: { coins }{ $spare ->
        [0] {""}
       *[other] ; reszta ({ $spare }) przepada
    }.
hire = Najmij { NAME($card, case: "acc") }
    .works-at-once = Działa od razu.
    .usable = Możesz go od razu raz użyć.
    .unusable = Teraz nie możesz go użyć.
    .after-on-buy = Przy najęciu: { run }. Potem możesz go raz użyć, jeśli zdołasz.
buy-cube = Kup { cubes }
buy-nothing = Nic nie kupuj
    .warning = Tracisz { $coins ->
            [one] { $coins } monetę
            [few] { $coins } monety
           *[other] { $coins } monet
        }.
needs-coins = Brakuje { $coins ->
        [one] { $coins } monety
       *[other] { $coins } monet
    }.

## The council

exchange = Wymień
    .preview = { $card } zastępuje { NAME($leaving, case: "acc") }. { $free ->
            [yes] Teraz to nic nie kosztuje.
           *[no] To zajmuje twoją turę.
        }
tap-whom-it-replaces = Teraz wskaż poddanego, którego zastąpi.
call = Powołaj { NAME($card, case: "acc") }
keep-council = Zostaw tę radę
only-unused-leave = Odejść może tylko niewykorzystany poddany.
just-came-in = Dopiero co wszedł do rady.
just-left = Dopiero co opuścił radę.
nobody-to-exchange = Nie masz niewykorzystanego poddanego na wymianę.

## Scoring

score = Punktuj: { $card }
geometry-cubes = { $last ->
        [yes] { $count ->
            [one] { $count } dodatkowa kostka
            [few] { $count } dodatkowe kostki
           *[other] { $count } dodatkowych kostek
        }
       *[no] { $count ->
            [one] { $count } dowolna kostka
            [few] { $count } dowolne kostki
           *[other] { $count } dowolnych kostek
        }
    }
then-face-up = Potem leży odkryta i można ją zapunktować jeszcze raz.
then-leaves = Potem wypada z gry.
score-nothing = Nie punktuj
    .warning = Możesz zapunktować: { OR($cards) }. Punktacja z tej rundy przepadnie.
needs-a-set = Nie masz jeszcze zestawu do tej misji.

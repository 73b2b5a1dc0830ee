## Prompts

prompt-chance = Trwa przygotowanie stołu.
prompt-take = Weź budynek z planów.
    .others = { $who } bierze budynek z planów.
prompt-place = Postaw { WORD("the", $building) }.
    .others = { $who } stawia { WORD("the", $building) }.
prompt-relocate = Wybierz puste pole, na które go przeniesiesz.
    .others = { $who } wybiera puste pole do przenosin.
prompt-overhaul = Wybierz budynek do zamiany.
    .others = { $who } wybiera budynek do zamiany.
prompt-backup = Wybierz budynek do zastąpienia.
    .others = { $who } wybiera budynek do zastąpienia.
prompt-take-requirement = Wybierz wymóg dla atrakcji.
    .others = { $who } wybiera wymóg dla atrakcji.
prompt-move-requirement = Wybierz wymóg, który pójdzie za atrakcją.
    .others = { $who } wybiera wymóg, który pójdzie za atrakcją.
prompt-return-requirement = Wybierz wymóg do oddania.
    .others = { $who } wybiera wymóg do oddania.
prompt-act = Dotknij budynku, by go przenieść lub zamienić, albo zakończ turę.
    .others = { $who } może wykonać akcję lub zakończyć turę.
prompt-end = Możesz zakończyć turę.
    .others = { $who } może użyć usługi lub zakończyć turę.
may-use = Albo użyć usługi.
prompt-buy = Kup usługę lub zakończ turę.
    .others = { $who } może kupić usługę lub zakończyć turę.
prompt-act-or-buy = Przenieś lub zamień budynek, kup usługę albo zakończ turę.
    .others = { $who } może wykonać akcję, kupić usługę lub zakończyć turę.
prompt-demand = Możesz kupić jedną z odkrytych usług.
    .others = { $who } może kupić jedną z odkrytych usług.
prompt-must-buy = Musisz kupić jedną z odkrytych usług.
    .others = { $who } musi kupić jedną z odkrytych usług.
after-plan = Teraz wybierz pole pod { WORD("the", $building) }.
after-backup = Teraz wybierz budynek do wymiany na { WORD("the", $building) }.
after-building = Teraz wskaż budynek do zamiany lub puste pole.
space-after-token = Teraz wybierz pole. Twoja tura trwa dalej.
requirement-after-token = Teraz wybierz wymóg. Twoja tura trwa dalej.
unmarked = Nieoznaczone: { $alike ->
        [yes] {""}
       *[no] najwyżej{" "}
    }{ $change }.

## Buttons

end-turn = Zakończ turę
    .warning = To twoja ostatnia tura przed punktacją, a karta { $card } dałaby { points }.
buy-none = Nie kupuj
demand = Zażądaj usług
    .preview = Wydaj żeton, by odkryć jeszcze { $count }. Potem możesz kupić dowolną.
    .free = Odkryj jeszcze { $count } bez żetonu. Potem możesz kupić jedną.
move-place = Buduj
    .then-act = Buduj i działaj
move-relocate = Przenieś
move-overhaul = Zamień
move-backup = Użyj zapasowego
take-requirement = Weź
    .then-act = Weź i działaj
    .next = Potem wybierz wymóg: { OR($cards) }.
move-requirement = Przenieś
    .next = Potem wybierz wymóg do przeniesienia: { OR($cards) }.
return-requirement = Oddaj
    .next = Potem wybierz wymóg, który tracisz: { OR($cards) }.
buy = Kup: { $card }
    .preview = { $rule }: na razie { $points } pkt na rundę. Kosztuje { price }.
    .ability = { $rule }. Kosztuje { price }.
use = Użyj: { $card }

## Previews

costs-a-token = Kosztuje żeton.
is-free = Za darmo dzięki usłudze.
points-for-card = { $points } pkt: { $card }{ $round ->
        [0] {""}
       *[other] {" "}(runda { $round })
    }
a-requirement = Wymóg { $card }, { $points ->
        [0] niespełniony
       *[other] za { $points } pkt
    }
no-card-changes = Punkty z kart na razie bez zmian.
would-bring = Daje wymóg { $card }: { $rule }.
would-return = { $rule }. Wraca do oferty.
would-be-met = Jest już spełniony.
lacks-buildings = Do dobudowania: { EACH($parts, "part") }.
lacks-colours = Brakuje jeszcze { $count ->
        [one] { $count } koloru
       *[other] { $count } kolorów
    }.
has-forbidden = Przeszkadza: { EACH($parts, "part") }.

## Refusals

build-before-acting = Najpierw buduj, akcje są potem
build-before-buying = Najpierw buduj: kupujesz na końcu tury
one-building-a-turn = Bierzesz jeden budynek na turę
needs-boats = Kosztuje { price }, a masz { $boats }
needs-token = Nie masz już żetonów akcji
cannot-use = { $used ->
        [yes] Użyto jej już w tej rundzie
       *[no] Nie stać cię na nią albo nic by teraz nie dała
    }
no-service-left = Nie ma już usług
changes-nothing = Są takie same, więc zamiana nic nie zmieni
nothing-to-swap = W twoim mieście nie ma nic innego na wymianę

## The end

verdict = Ostatnia runda została podliczona.
verdict-tokens = { $winners } remisuje w punktach, ale ma więcej niewydanych żetonów.
verdict-boats = { $winners } remisuje w punktach i żetonach, ale ma więcej niewydanych łódek.
verdict-shared = { $winners } remisują w punktach, żetonach i łódkach, więc dzielą zwycięstwo.

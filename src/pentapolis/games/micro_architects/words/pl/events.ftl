## Laying out the table

round-starts = Runda { $round }: każdy dostaje { $tokens ->
        [one] { $tokens } żeton
        [few] { $tokens } żetony
       *[other] { $tokens } żetonów
    } akcji, a { $you ->
        [yes] ty zaczynasz
       *[no] zaczyna { $who }
    }
cleanup = Plany zapasowe wracają do woreczka, a wymogi z oferty zostają odrzucone
row-is = Rząd { $row }: { plans }
backup-plans-are = Plany zapasowe: { plans }
row-opens = Otwiera się rząd { $row }: { $you ->
        [yes] ty zaczynasz
       *[no] zaczyna { $who }
    }
goal-is-dealt = Cel na rundę { $round }: { $card }
requirement-is-dealt = Odkryto wymóg { $card }
service-is-dealt = Odkryto usługę { $card }
requirements-are-reshuffled = Odrzucone wymogi zostają przetasowane w nową talię
services-are-reshuffled = Odrzucone usługi zostają przetasowane w nową talię

## A turn

builds = { $you ->
        [yes] Budujesz { WORD("a", $building) } na { $space }
       *[no] { $who } buduje { WORD("a", $building) } na { $space }
    }
overhauls = { $you ->
        [yes] Przebudowa: zamieniasz miejscami { WORD("the", $building) } ({ $origin }) i { WORD("the", $other) } ({ $space })
       *[no] Przebudowa: { $who } zamienia miejscami { WORD("the", $building) } ({ $origin }) i { WORD("the", $other) } ({ $space })
    }
uses-backup-plan = { $you ->
        [yes] Plan zapasowy: wymieniasz { WORD("the", $given) } ({ $space }) na { WORD("a", $building) }
       *[no] Plan zapasowy: { $who } wymienia { WORD("the", $given) } ({ $space }) na { WORD("a", $building) }
    }
relocates = { $you ->
        [yes] Przenosiny: przenosisz { WORD("the", $building) } z { $origin } na { $space }
       *[no] Przenosiny: { $who } przenosi { WORD("the", $building) } z { $origin } na { $space }
    }
earns-boat = { $you ->
        [yes] Zapełniasz kwartał { $block } i dostajesz łódkę
       *[no] { $who } zapełnia kwartał { $block } i dostaje łódkę
    }
takes-requirement = { $you ->
        [yes] Bierzesz wymóg { $card } do kwartału { $block }
       *[no] { $who } bierze wymóg { $card } do kwartału { $block }
    }
moves-requirement = { $you ->
        [yes] Przenosisz wymóg { $card } do kwartału { $block }
       *[no] { $who } przenosi wymóg { $card } do kwartału { $block }
    }
returns-requirement = { $you ->
        [yes] Zwracasz wymóg { $card } z kwartału { $block } do oferty
       *[no] { $who } zwraca wymóg { $card } z kwartału { $block } do oferty
    }
demands = { $you ->
        [yes] Żądania mieszkańców: odkrywasz więcej usług
       *[no] Żądania mieszkańców: { $who } odkrywa więcej usług
    }
declines = { $you ->
        [yes] Rezygnujesz z zakupu
       *[no] { $who } rezygnuje z zakupu
    }
buys = { $you ->
        [yes] Kupujesz usługę { $card } za { price }
       *[no] { $who } kupuje usługę { $card } za { price }
    }
is-discarded = Odrzucono kartę { $card }
uses = { $you ->
        [yes] Używasz
       *[no] { $who } używa
    } usługi { $card }
saves = { $card }: { $you ->
        [yes] płacisz
       *[no] { $who } płaci
    } o { SAY($goods) } mniej

## Scoring

scores = { $you ->
        [yes] Zdobywasz { $points } pkt za kartę { $card }
       *[no] { $who } zdobywa { $points } pkt za kartę { $card }
    }
has-not-met = { $you ->
        [yes] Nie spełniasz
       *[no] { $who } nie spełnia
    } wymogu { $card }

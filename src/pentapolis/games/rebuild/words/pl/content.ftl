## The game and its options

stock-title = Rebuild: Świt cywilizacji
stock-pitch = Przeszukuj ruiny miasta, handluj z rywalami i odbuduj je przed nimi.
stock-credit = Autor: Gaétan Lanthier

## exchanges.csv

stock-settlement = Osada
stock-workshop = Warsztat
stock-community = Wspólnota

## recipes.csv

stock-transform = Przeróbka
stock-recruit = Werbunek
stock-rediscover = Odkrycie
stock-construct = Budowa

## zones.csv

stock-base-camp = { $case ->
        [gen] Obozu
        [loc] Obozie
       *[nom] Obóz
    }
stock-ruined-marketplace = { $case ->
        [gen] Ruin bazaru
        [loc] Ruinach bazaru
       *[nom] Ruiny bazaru
    }
stock-scavenge = Szaber
stock-abandoned-hospital = { $case ->
        [gen] Pustego szpitala
        [loc] Pustym szpitalu
       *[nom] Pusty szpital
    }
stock-heal-and-guard = Leczenie i straż
stock-desolate-park = { $case ->
        [gen] Dzikiego parku
        [loc] Dzikim parku
       *[nom] Dziki park
    }
stock-forage = Zbieractwo
stock-crumbling-residential-area = { $case ->
        [gen] Ruin osiedla
        [loc] Ruinach osiedla
       *[nom] Ruiny osiedla
    }
stock-derelict-factory = { $case ->
        [gen] Dawnej fabryki
        [loc] Dawnej fabryce
       *[nom] Dawna fabryka
    }
stock-collect = Odzysk
stock-water-tower = { $case ->
        [gen] Wieży ciśnień
        [loc] Wieży ciśnień
       *[nom] Wieża ciśnień
    }
stock-hydrate = Czerpanie

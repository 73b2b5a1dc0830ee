## The game and its options

stock-title = EmpireBuilder
stock-pitch = Najmuj poddanych, zajmuj ziemie i kształtuj królestwo pod tajne misje.
stock-credit = Według zasad w wersji 0.3 opublikowanych na ToothyWiki

## missions.csv

stock-timber-and-ore = Drewno i ruda
stock-harbour-towns = Miasta portowe
stock-spice-road = Szlak korzenny
stock-varied-realm = Barwna kraina
stock-hill-forts = Górskie forty
stock-royal-court = Dwór króla
stock-border-watch = Straż granic
stock-kings-highway = Trakt królewski
stock-two-fronts = Dwa fronty
stock-show-of-force = Pokaz siły
stock-deep-woods = Głęboki bór
stock-high-pass = Przełęcz
stock-breadbasket = Spichlerz
stock-dune-kingdom = Kraina wydm
stock-grand-tour = Wielki objazd
stock-lakeside-capital = Gród nad wodą
stock-beacon-chain = Wici
stock-hunting-lodges = Chaty łowców
stock-caravan-stops = Postoje karawan
stock-fishing-fleets = Floty rybackie
stock-summer-pastures = Letnie hale
stock-eagles-nest = Orle gniazdo
stock-high-street = Główna ulica
stock-long-wall = Długi mur
stock-stronghold = Twierdza
stock-great-square = Wielki plac
stock-crossroads = Rozstaje
stock-dog-leg = Zakole
stock-twin-hooks = Dwa haki
stock-moon-and-sun = Księżyc i słońce
stock-manor-and-mill = Dwór i młyn
stock-road-and-tower = Droga i wieża
stock-keep-and-village = Zamek i wieś
stock-sister-cities = Bratnie miasta
stock-palace-guard = Straż pałacu
stock-embassies = Poselstwa
stock-frontier = Pogranicze
stock-alliance = Przymierze
stock-court-faction = Koteria
stock-standoff = Impas
stock-spy-ring = Siatka szpiegów

## tiles.csv

stock-timber-yard = Skład drewna
stock-stone-cart = Wóz kamieni
stock-gold-purse = Trzos złota
stock-mixed-caravan = Karawana

## underlings.csv

stock-architect = { $case ->
        [acc] Architekta
        [gen] Architekta
       *[nom] Architekt
    }
stock-woodsman = { $case ->
        [acc] Gajowego
        [gen] Gajowego
       *[nom] Gajowy
    }
stock-gatherer = { $case ->
        [acc] Zbieracza
        [gen] Zbieracza
       *[nom] Zbieracz
    }
stock-artisan = { $case ->
        [acc] Rękodzielnika
        [gen] Rękodzielnika
       *[nom] Rękodzielnik
    }
stock-plains-builder = { $case ->
        [acc] Budowniczego z równin
        [gen] Budowniczego z równin
       *[nom] Budowniczy z równin
    }
stock-forest-builder = { $case ->
        [acc] Budowniczego z lasu
        [gen] Budowniczego z lasu
       *[nom] Budowniczy z lasu
    }
stock-mountain-builder = { $case ->
        [acc] Budowniczego z gór
        [gen] Budowniczego z gór
       *[nom] Budowniczy z gór
    }
stock-desert-builder = { $case ->
        [acc] Budowniczego z pustyni
        [gen] Budowniczego z pustyni
       *[nom] Budowniczy z pustyni
    }
stock-shore-builder = { $case ->
        [acc] Budowniczego znad wody
        [gen] Budowniczego znad wody
       *[nom] Budowniczy znad wody
    }
stock-roving-builder = { $case ->
        [acc] Wędrownego budowniczego
        [gen] Wędrownego budowniczego
       *[nom] Wędrowny budowniczy
    }
stock-lumberjack = { $case ->
        [acc] Drwala
        [gen] Drwala
       *[nom] Drwal
    }
stock-quarrier = { $case ->
        [acc] Skalnika
        [gen] Skalnika
       *[nom] Skalnik
    }
stock-prospector = { $case ->
        [acc] Poszukiwacza
        [gen] Poszukiwacza
       *[nom] Poszukiwacz
    }
stock-forager = { $case ->
        [acc] Zielarza
        [gen] Zielarza
       *[nom] Zielarz
    }
stock-pedlar = { $case ->
        [acc] Kramarza
        [gen] Kramarza
       *[nom] Kramarz
    }
stock-carpenter = { $case ->
        [acc] Cieślę
        [gen] Cieśli
       *[nom] Cieśla
    }
stock-mason = { $case ->
        [acc] Murarza
        [gen] Murarza
       *[nom] Murarz
    }
stock-thatcher = { $case ->
        [acc] Strzecharza
        [gen] Strzecharza
       *[nom] Strzecharz
    }
stock-nomad = { $case ->
        [acc] Koczownika
        [gen] Koczownika
       *[nom] Koczownik
    }
stock-scout = { $case ->
        [acc] Zwiadowcę
        [gen] Zwiadowcy
       *[nom] Zwiadowca
    }
stock-tax-collector = { $case ->
        [acc] Poborcę
        [gen] Poborcy
       *[nom] Poborca
    }
stock-scribe = { $case ->
        [acc] Skrybę
        [gen] Skryby
       *[nom] Skryba
    }
stock-reeve = { $case ->
        [acc] Sołtysa
        [gen] Sołtysa
       *[nom] Sołtys
    }
stock-ferryman = { $case ->
        [acc] Przewoźnika
        [gen] Przewoźnika
       *[nom] Przewoźnik
    }
stock-carter = { $case ->
        [acc] Woźnicę
        [gen] Woźnicy
       *[nom] Woźnica
    }
stock-herald = { $case ->
        [acc] Herolda
        [gen] Herolda
       *[nom] Herold
    }
stock-forester = { $case ->
        [acc] Leśniczego
        [gen] Leśniczego
       *[nom] Leśniczy
    }
stock-miner = { $case ->
        [acc] Górnika
        [gen] Górnika
       *[nom] Górnik
    }
stock-merchant = { $case ->
        [acc] Kupca
        [gen] Kupca
       *[nom] Kupiec
    }
stock-engineer = { $case ->
        [acc] Inżyniera
        [gen] Inżyniera
       *[nom] Inżynier
    }
stock-stonewright = { $case ->
        [acc] Kamieniarza
        [gen] Kamieniarza
       *[nom] Kamieniarz
    }
stock-pioneer = { $case ->
        [acc] Pioniera
        [gen] Pioniera
       *[nom] Pionier
    }
stock-surveyor = { $case ->
        [acc] Mierniczego
        [gen] Mierniczego
       *[nom] Mierniczy
    }
stock-diplomat = { $case ->
        [acc] Dyplomatę
        [gen] Dyplomaty
       *[nom] Dyplomata
    }
stock-steward = { $case ->
        [acc] Zarządcę
        [gen] Zarządcy
       *[nom] Zarządca
    }
stock-mayor = { $case ->
        [acc] Burmistrza
        [gen] Burmistrza
       *[nom] Burmistrz
    }
stock-foreman = { $case ->
        [acc] Majstra
        [gen] Majstra
       *[nom] Majster
    }
stock-banker = { $case ->
        [acc] Bankiera
        [gen] Bankiera
       *[nom] Bankier
    }
stock-master-builder = { $case ->
        [acc] Mistrza budowy
        [gen] Mistrza budowy
       *[nom] Mistrz budowy
    }
stock-governor = { $case ->
        [acc] Namiestnika
        [gen] Namiestnika
       *[nom] Namiestnik
    }
stock-founder = { $case ->
        [acc] Założyciela
        [gen] Założyciela
       *[nom] Założyciel
    }
stock-marshal = { $case ->
        [acc] Marszałka
        [gen] Marszałka
       *[nom] Marszałek
    }
stock-bard = { $case ->
        [acc] Barda
        [gen] Barda
       *[nom] Bard
    }
stock-sculptor = { $case ->
        [acc] Rzeźbiarza
        [gen] Rzeźbiarza
       *[nom] Rzeźbiarz
    }
stock-goldsmith = { $case ->
        [acc] Złotnika
        [gen] Złotnika
       *[nom] Złotnik
    }
stock-shipwright = { $case ->
        [acc] Szkutnika
        [gen] Szkutnika
       *[nom] Szkutnik
    }
stock-quartermaster = { $case ->
        [acc] Kwatermistrza
        [gen] Kwatermistrza
       *[nom] Kwatermistrz
    }
stock-colonist = { $case ->
        [acc] Osadnika
        [gen] Osadnika
       *[nom] Osadnik
    }
stock-spymaster = { $case ->
        [acc] Arcyszpiega
        [gen] Arcyszpiega
       *[nom] Arcyszpieg
    }
stock-chancellor = { $case ->
        [acc] Kanclerza
        [gen] Kanclerza
       *[nom] Kanclerz
    }

stock-option-fair-start = Równy start
stock-option-fair-start-help = Miejsca, które później wybierają kafel zasobów, zaczynają z punktem lub dwoma.

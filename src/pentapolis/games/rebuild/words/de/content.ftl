### Anzeigenamen. Eine Zone hat Formen für „wo“ (at), „wohin“ (to), „woher“ (from) und den Akkusativ.

stock-title = Rebuild: The Dawn of Civilization
stock-pitch = Durchsuche eine zerstörte Stadt, tausche mit der Konkurrenz und schaffe zuerst den Neuanfang.
stock-credit = Ein Spiel von Gaétan Lanthier

stock-settlement = Siedlung
stock-workshop = Werkstatt
stock-community = Gemeinde
stock-transform = Umwandeln
stock-recruit = Anwerben
stock-rediscover = Erforschen
stock-construct = Errichten

stock-base-camp = { $case ->
        [at] im Basislager
        [to] ins Basislager
        [from] aus dem Basislager
        [acc] das Basislager
       *[nom] Basislager
    }
    .gender = n
stock-ruined-marketplace = { $case ->
        [at] auf dem Marktplatz
        [to] zum Marktplatz
        [from] vom Marktplatz
        [acc] den Marktplatz
       *[nom] Zerstörter Marktplatz
    }
    .gender = m
stock-abandoned-hospital = { $case ->
        [at] in der Klinik
        [to] zur Klinik
        [from] aus der Klinik
        [acc] die Klinik
       *[nom] Verlassene Klinik
    }
    .gender = f
stock-desolate-park = { $case ->
        [at] im Park
        [to] in den Park
        [from] aus dem Park
        [acc] den Park
       *[nom] Öder Park
    }
    .gender = m
stock-crumbling-residential-area = { $case ->
        [at] im Wohnviertel
        [to] ins Wohnviertel
        [from] aus dem Wohnviertel
        [acc] das Wohnviertel
       *[nom] Marodes Wohnviertel
    }
    .gender = n
stock-derelict-factory = { $case ->
        [at] in der Fabrik
        [to] zur Fabrik
        [from] aus der Fabrik
        [acc] die Fabrik
       *[nom] Alte Fabrik
    }
    .gender = f
stock-water-tower = { $case ->
        [at] am Wasserturm
        [to] zum Wasserturm
        [from] vom Wasserturm
        [acc] den Wasserturm
       *[nom] Wasserturm
    }
    .gender = m
stock-scavenge = Stöbern
stock-heal-and-guard = Heilen und Wachen
stock-forage = Sammeln
stock-collect = Bergen
stock-hydrate = Schöpfen

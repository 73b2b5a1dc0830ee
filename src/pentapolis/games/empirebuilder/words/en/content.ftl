### Display names. Each is found by its English, which must read as the game or its content has it.

## The game and its options

stock-title = EmpireBuilder
stock-pitch = Hire underlings, claim land, and shape your realm to fit secret missions.
stock-credit = From the rules, version 0.3, published on ToothyWiki

## missions.csv

stock-timber-and-ore = Timber and Ore
stock-harbour-towns = Harbour Towns
stock-spice-road = Spice Road
stock-varied-realm = Varied Realm
stock-hill-forts = Hill Forts
stock-royal-court = Royal Court
stock-border-watch = Border Watch
stock-kings-highway = King's Highway
stock-two-fronts = Two Fronts
stock-show-of-force = Show of Force
stock-deep-woods = Deep Woods
stock-high-pass = High Pass
stock-breadbasket = Breadbasket
stock-dune-kingdom = Dune Kingdom
stock-grand-tour = Grand Tour
stock-lakeside-capital = Lakeside Capital
stock-beacon-chain = Beacon Chain
stock-hunting-lodges = Hunting Lodges
stock-caravan-stops = Caravan Stops
stock-fishing-fleets = Fishing Fleets
stock-summer-pastures = Summer Pastures
stock-eagles-nest = Eagle's Nest
stock-high-street = High Street
stock-long-wall = Long Wall
stock-stronghold = Stronghold
stock-great-square = Great Square
stock-crossroads = Crossroads
stock-dog-leg = Dog Leg
stock-twin-hooks = Twin Hooks
stock-moon-and-sun = Moon and Sun
stock-manor-and-mill = Manor and Mill
stock-road-and-tower = Road and Tower
stock-keep-and-village = Keep and Village
stock-sister-cities = Sister Cities
stock-palace-guard = Palace Guard
stock-embassies = Embassies
stock-frontier = Frontier
stock-alliance = Alliance
stock-court-faction = Court Faction
stock-standoff = Standoff
stock-spy-ring = Spy Ring

## tiles.csv

stock-timber-yard = Timber Yard
stock-stone-cart = Stone Cart
stock-gold-purse = Gold Purse
stock-mixed-caravan = Mixed Caravan

## underlings.csv

stock-architect = Architect
stock-woodsman = Woodsman
stock-gatherer = Gatherer
stock-artisan = Artisan
stock-plains-builder = Plains Builder
stock-forest-builder = Forest Builder
stock-mountain-builder = Mountain Builder
stock-desert-builder = Desert Builder
stock-shore-builder = Shore Builder
stock-roving-builder = Roving Builder
stock-lumberjack = Lumberjack
stock-quarrier = Quarrier
stock-prospector = Prospector
stock-forager = Forager
stock-pedlar = Pedlar
stock-carpenter = Carpenter
stock-mason = Mason
stock-thatcher = Thatcher
stock-nomad = Nomad
stock-scout = Scout
stock-tax-collector = Tax Collector
stock-scribe = Scribe
stock-reeve = Reeve
stock-ferryman = Ferryman
stock-carter = Carter
stock-herald = Herald
stock-forester = Forester
stock-miner = Miner
stock-merchant = Merchant
stock-engineer = Engineer
stock-stonewright = Stonewright
stock-pioneer = Pioneer
stock-surveyor = Surveyor
stock-diplomat = Diplomat
stock-steward = Steward
stock-mayor = Mayor
stock-foreman = Foreman
stock-banker = Banker
stock-master-builder = Master Builder
stock-governor = Governor
stock-founder = Founder
stock-marshal = Marshal
stock-bard = Bard
stock-sculptor = Sculptor
stock-goldsmith = Goldsmith
stock-shipwright = Shipwright
stock-quartermaster = Quartermaster
stock-colonist = Colonist
stock-spymaster = Spymaster
stock-chancellor = Chancellor

stock-option-fair-start = Fair start
stock-option-fair-start-help = Seats that choose their resource tile later start with a point or two.

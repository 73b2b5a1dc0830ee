### Display names. Each is found by its English, which must read as the game or its content has it.

## The game and its options

stock-title = Rebuild: The Dawn of Civilization
stock-pitch = Scavenge a ruined city, barter with your rivals and be the first to rebuild.
stock-credit = Designed by Gaétan Lanthier

## exchanges.csv

stock-settlement = Settlement
stock-workshop = Workshop
stock-community = Community

## recipes.csv

stock-transform = Transform
stock-recruit = Recruit
stock-rediscover = Rediscover
stock-construct = Construct

## zones.csv

stock-base-camp = Base Camp
stock-ruined-marketplace = Ruined Marketplace
stock-scavenge = Scavenge
stock-abandoned-hospital = Abandoned Hospital
stock-heal-and-guard = Heal and Guard
stock-desolate-park = Desolate Park
stock-forage = Forage
stock-crumbling-residential-area = Crumbling Residential Area
stock-derelict-factory = Derelict Factory
stock-collect = Collect
stock-water-tower = Water Tower
stock-hydrate = Hydrate

### Display names. Each is found by its English, which must read as the game or its content has it.

## The game and its options

stock-title = Elasund
stock-pitch = Stake your claim in a harbour town, then build right over your rivals.
stock-credit = Designed by Klaus Teuber
stock-option-edition = Rules
stock-option-edition-help = The 2005 rules differ a little on pirates, walls and the shopkeeper.
stock-option-edition-review = Standard
stock-option-edition-rulebook = 2005 rules
stock-option-fair-start = Fair start
stock-option-fair-start-help = Later seats begin with one more card, since earlier ones often get a turn more.

## buildings.csv

stock-small-hut = Small hut
stock-tall-hut = Tall hut
stock-shopkeeper = Shopkeeper
stock-craftsman = Craftsman
stock-well = Well
stock-market-stands = Market stands
stock-tavern = Tavern
stock-merchant = Merchant
stock-town-hall = Town hall
stock-counts-estate = Count's estate
stock-trade-office = Trade office

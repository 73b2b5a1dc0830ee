### Display names. Each is found by its English, which must read as the game or its content has it.

## The game and its options

stock-title = Preserve Your Lineage
stock-pitch = Settle the Past, harvest the Present, and fight for the Future with drones.
stock-credit = Published on the Take Turns wiki

## resources.csv

stock-trees = trees
stock-wheat = wheat
stock-water = water
stock-minerals = minerals

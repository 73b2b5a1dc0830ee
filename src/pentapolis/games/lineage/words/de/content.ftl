### Anzeigenamen. Die Rohstoffe sind Stoffnamen und brauchen keinen Artikel.

stock-title = Preserve Your Lineage
stock-pitch = Siedle in der Vergangenheit, ernte in der Gegenwart und kämpfe mit Drohnen um die Zukunft.
stock-credit = Erschienen im Wiki „Take Turns“

stock-trees = Holz
stock-wheat = Weizen
stock-water = Wasser
stock-minerals = Erz

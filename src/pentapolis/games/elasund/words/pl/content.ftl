## The game and its options

stock-title = Elasund
stock-pitch = Zajmij działki w portowym mieście, a potem buduj na domach rywali.
stock-credit = Autor: Klaus Teuber
stock-option-edition = Zasady
stock-option-edition-help = Zasady z 2005 r. nieco inaczej traktują piratów, mury i kram.
stock-option-edition-review = Standardowe
stock-option-edition-rulebook = Z 2005 r.
stock-option-fair-start = Równy start
stock-option-fair-start-help = Dalsze miejsca zaczynają z jedną kartą więcej, bo wcześniejsze często mają o turę więcej.

## buildings.csv

stock-small-hut = { $case ->
        [acc] Małą chatę
       *[nom] Mała chata
    }
    .gender = f
stock-tall-hut = { $case ->
        [acc] Dużą chatę
       *[nom] Duża chata
    }
    .gender = f
stock-shopkeeper = Kram
stock-craftsman = Warsztat
stock-well = { $case ->
        [acc] Studnię
       *[nom] Studnia
    }
    .gender = f
stock-market-stands = Stragany
    .gender = pl
stock-tavern = { $case ->
        [acc] Karczmę
       *[nom] Karczma
    }
    .gender = f
stock-merchant = Dom kupca
stock-town-hall = Ratusz
stock-counts-estate = Dwór hrabiego
stock-trade-office = Kantor

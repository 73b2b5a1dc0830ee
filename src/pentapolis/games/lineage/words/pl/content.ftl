## The game and its options

stock-title = Ocal swój ród
stock-pitch = Zasiedl Przeszłość, zbierz plony Teraźniejszości i walcz dronami o Przyszłość.
stock-credit = Opublikowano na wiki Take Turns

## resources.csv

stock-trees = drewno
stock-wheat = zboże
stock-water = { $case ->
        [acc] wodę
       *[nom] woda
    }
stock-minerals = minerały

### The printed box.

print-tracker = Round tracker
reminder-use = Use: move one unused underling up, for its green ability.
reminder-pass = Pass: move the rest down for coins, buy one cube or underling, and choose your next council.
reminder-exchange = Exchange: swap an unused underling for one from your bench.
print-mat = Council mat
print-building = Settlement, with a city on its back
print-start-marker = Start marker
print-round-marker = Round marker
print-secret = Secret mission
print-underlings = { $age ->
        [basic] Starting underlings
        [builder] Builders
       *[other] Underlings of Age { $age }
    }
print-ability-rules =
    An ability that says when it works does so while its underling is on your council, used or not,
    and never in Round Zero. One for the end of the game counts from the bench too. Those of one
    moment go clockwise from whoever caused it, or else from the start marker. One ability may set
    off another, but such a chain stops after three, and has no player's card twice.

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

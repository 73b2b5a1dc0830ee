### What every game may say. A game's own catalogue can use these messages, and replace them.

list-and = { $most } and { $last }
list-or = { $most } or { $last }

who-won =
    { COUNT($winners) ->
        [one] { $winners } wins.
       *[other] { $winners } share the win.
    }

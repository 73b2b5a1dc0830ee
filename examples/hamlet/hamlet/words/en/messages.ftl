board = The hamlet
buildings = Buildings
build = Build the { $card }
deal = A building is being drawn.
chooses = { $you ->
        [yes] Tap a plot for your building.
       *[no] { $who } is choosing a plot.
    }
plots-left = { $count ->
        [one] 1 plot left
       *[other] { $count } plots left
    }
full = The hamlet is full.
draws = { $who } draws a { $card }
draws-unseen = { $who } draws
builds = { $who } builds a { $card } on { $place } for { $points }
scores = Scores { $points }, and { $bonus } more for each { $card } beside it.

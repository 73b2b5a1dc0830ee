### Why the advisor suggests a move. Each must be true in any round, and above any preview.

why-tile = These cubes suit your first buildings.
why-builder = This Builder suits the land that your missions want.
why-pass = No ability that you have left would do as much good as passing.
why-keep-council = This council suits your cubes.
why-bench = An underling on your bench would do more than this one.
why-call = It works best with the others.
why-hire = It is the best help that your coins can hire.
why-cube = It is the cube that you need most.
why-decline = Nothing on offer is worth its price.
why-skip = This step would not help enough.

## An ability, by its first effect

why-gain = Gathering cubes does you most good now.
why-gain-any = { why-gain }
why-gain-points = These points are certain.
why-build = Building is the best use of your cubes now.
why-upgrade = A city is the best use of your cubes now.
why-move = Moving a settlement is worth trying now.
why-draw = Another mission is another way to score.

## A hex

why-set = There it makes a set for a mission.
why-several-closer = It brings several missions closer at once.
why-closer = It brings a mission closer.
why-site = No other hex does much more for you.
why-lift = This is a settlement that you can spare.

## Scoring

why-score = It pays well now, and leaves your best chances for later rounds.
why-score-last = It pays well, and this is the last private scoring.
why-wait = Your missions should pay more in later rounds.
why-no-set = None of your missions has a set yet.

### Why the advisor suggests a move.

why-tile = These cubes suit your first buildings.
why-builder = This Builder suits the land that your missions want.
why-pass = Your other underlings do more good as coins.
why-keep-council = This council suits your cubes.
why-bench = An underling on your bench would do more than this one.
why-call = It works best with the others.
why-hire = It is the best help that your coins can hire.
why-cube = It is the cube that you need most.
why-decline = Nothing on offer is worth its price.
why-skip = This step would not help enough.

## An ability, by its first effect

why-gain = These cubes will pay for buildings.
why-gain-any = { why-gain }
why-gain-points = These points are certain.
why-build = A new building helps your missions.
why-upgrade = A city helps your missions.
why-move = One of your settlements would do more elsewhere.
why-draw = Another mission is another way to score.

## A hex

why-completes = It completes a set for a mission.
why-several-closer = It brings several missions closer at once.
why-closer = It brings a mission closer.
why-room = It leaves you room to grow.
why-lift = This settlement would do more for you elsewhere.

## Scoring

why-score = It pays well now, and leaves your best chances for later rounds.
why-wait = Your missions will pay more in later rounds.
why-no-set = None of your missions has a set yet.

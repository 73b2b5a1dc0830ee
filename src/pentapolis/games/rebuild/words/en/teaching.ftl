### The introduction, the lessons, and what things say when they are tapped.

intro-cover =
    You lead a few survivors through a ruined city. Each round you pick a zone, and use whatever
    lies there. Walk away, and it is anybody’s.
    .title = After the fall
intro-formulas = Recipes turn what you find into better things, and exchanges turn those into points.
    .title = { $count ->
        [one] First to 1 point
       *[other] First to { $count } points
    }
intro-round =
    Move. The dice drop goods and threats. Use your zone’s power and face its threats. Barter for
    what you lack, then build and score.
    .title = A round

lesson-move = A zone holds one leader. The badge in its corner shows its power.
    .title = Pick a zone
lesson-leave = If you move, only your survivors come along. You use what the new zone has.
    .title = Goods stay behind
lesson-reroll = { note-dice } Rerolling one takes its token back.
    .title = Reroll a die
lesson-threat = { threat-price }
    .title = Raiders
lesson-barter = Once a round you may offer rivals a deal. The recipe cards say what you lack.
    .title = Barter
lesson-answer = If every party accepts, the goods move at once. You may also counter.
    .title = An offer
lesson-rebuild = Use any recipes, in any order, with what is in your zone. Scoring comes next.
    .title = Rebuild
lesson-score = Exchange tokens for victory points, which nobody can take away.
    .title = Score
lesson-camp = You sit out the rest of this round, and move again in the next.
    .title = In the camp
lesson-pledge = { note-pledge }
    .title = { note-pledge.title }
lesson-scarcity =
    Dice and powers now take that good from the zone with most of it, if it has at least { $gap }
    more than the zone that is due one.
    .title = The supply has run out

## $power is the name that the content gives it.

power-none = It has no power.
power-gain = { $power }: gain { goods } each round.
power-reroll = { $power }: you may reroll one of the dice.
power-search = { $power }: roll a die and get its symbol here.
power-roll = { $power }: roll a die ({ JOIN(EACH($results, "power-result"), "; ") }).
power-result = { $count ->
        [1] { $low }: { WORD("token", $token) }
       *[other] { $low }–{ $high }: { WORD("token", $token) }
    }

## Notes

threat-price =
    Each threat in your zone costs { $survivors ->
        [one] 1 survivor
       *[other] { $survivors } survivors
    }, or any { $count } of food, water, material and technology. Pay for all of them, or retreat
    to the camp and lose the rest of the round.
note-token =
    { $token ->
        [structure] It stays in its zone, and belongs to whoever stands there.
        [survivor] Survivors follow their leader from zone to zone, and cannot be bartered.
        [threat] { threat-price }
       *[good] It belongs to whoever stands in its zone, and can be bartered.
    }
    { COUNT($cards) ->
        [0] {""}
       *[other] Used for { $cards }.
    }
    .title = { WORD("title", $token) }
note-recipe = { $price } Use it in the Rebuild phase, as often as you can pay.
note-exchange = { $price } Use it in the Resolution phase, as often as you can pay.
note-faces = Its faces on the dice: { goods }.
note-camp =
    Everybody starts here, and a retreat ends here. In the camp you have no goods, no power and no
    part in deals.
note-leader = At the { $zone }, with { goods }.
note-victory = The first to { $count } wins at once.
    .title = Victory points
note-dice = Each round the dice are rolled, and each puts its symbol in the zone whose number it shows.
    .title = Dice
note-turn-token = Its holder goes first in every phase. It passes on each round.
    .title = Turn token
note-phases =
    Everybody takes each phase in turn, starting with the holder of the turn token. A phase in which
    you have no choice plays itself.
    .title = The phases of a round
note-deal =
    The goods move at once if every party accepts, and one refusal calls the deal off. A counter is
    a changed deal, which the others then answer.
    .title = Deals
note-pledge =
    A pledge of alliance binds nobody: on your barter turn, tap your ally’s zone to renounce it. But
    everybody sees who broke their word, and bots remember.
    .title = Alliances

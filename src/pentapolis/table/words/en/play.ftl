### The game's own screen, by script.
### These messages may have only text, facts and choices by a fact: no functions or references.

## alerts.js

your-turn = Your turn

## asides.js

news = News

## autopilot.js

nothing-to-choose = Nothing to choose: { $move }.
hint-is = Hint:

## composer.js

dial-was = was { $count }
dial-less = { $title }: less { $thing }
dial-more = { $title }: more { $thing }
reset = Reset

## draft.js

no-higher-than = It goes no higher than { $count }.
that-much-is-drafted-already = That much is drafted already. Undo takes it back.
it-is-at-0-already = It is at 0 already.

## ending.js

name-wins = { $name } wins
# If $you, the first of the names is the message `you`.
share-the-win = { $you ->
        [yes] { $names } share the win
       *[no] { $names } share the win
    }
you-resigned = You resigned
nobody-wins = Nobody wins
you-win = You win!
a-practice-game-a-move = A practice game: a move was taken back.
see-the-board = See the board
rematch = Rematch
points = Points
of-which = Of which
total = Total

## frame.js

explain-something = Explain something
log = Log
rules = Rules
help-and-settings = Help and settings
practice = Practice

## log.js

log-has-more = The log has { $count } more.
entries = Entries
since-your-last-move = Since your last move
nothing-has-happened-yet = Nothing has happened yet.

## player.js

skip = Skip
stop = Stop
results = Results

## previews.js

gain = Gain
lose = Lose

## stage.js

zoom-in = Zoom in
zoom-out = Zoom out
show-the-whole-board = Show the whole board

## stakes.js

# The games' own labels for ending a turn, in lower case: such a button needs no warning.
labels-that-end-a-turn = end turn|end your turn
# $ending is ends-your-turn or one of its like.
ending = { $final ->
        [yes] { $ending }, and cannot be undone.
       *[no] { $ending }.
    }
dashed = Dashed: { $stake }
ends-your-turn = Ends your turn
may-end-your-turn = May end your turn
ends-the-game = Ends the game
may-end-the-game = May end the game
no-undo = No undo
this-cannot-be-undone = This cannot be undone.

## standings.js

badge-bot = bot
level-of-bot = { $bot ->
        [easy] easy
        [normal] normal
        [hard] hard
       *[other] { $bot }
    }
# Read aloud after the number.
after-a-score = { $count ->
       *[other] points
    }
played-by-bot = { $person ->
        [yes] Played by a bot ({ $level })
       *[no] A bot ({ $level })
    }
players-in-turn-order = Players, in turn order
to-move = To move
points-in-all = Points in all

## teacher.js

explain-rules-as-they-come = Explain rules as they come up
show-rivals-moves-one-by = Show rivals' moves one by one
sound = Sound
move-with-one-tap = Move with one tap?
a-move-that-undo-can = A move that Undo can take back need not wait for Confirm. To look at one first, hold your finger on it. You can change this under Help.
yes = Yes
no = No
got-it = Got it
how-to-play = How to play
back = Back
next = Next
tap-what-glows-to-move = Tap what glows to move. Tap anything else to learn what it is.
by-keyboard-tab-goes-to = By keyboard: Tab goes to a panel, the arrows choose in it, Enter taps and Escape goes back.
skip-confirm-for-moves-that = Skip Confirm for moves that I can undo
teach-me-again = Teach me again

## turn.js

tap-anything-to-learn-what = Tap anything to learn what it is.
hint = Hint
confirm = Confirm
choose-one = Choose one
at-stake = At stake

## undoing.js

go-back-to-your-last = Go back to your last move?
every-roll-and-reply-since = Every roll and reply since then is taken back too. The game then counts as practice, and is not rated.
go-back = Go back

### The pages around the game, by script.
### These messages may have only text, facts and choices by a fact: no functions or references.

## access.js

export = Export
remove = Remove
it-closes-for-everyone-you = It closes for everyone. You can restore it from the home page.
remove-this-table = Remove this table?

## api.js

the-server-cannot-be-reached = The server cannot be reached. Try again in a moment.

## chat.js

name-says = { $name } says
whisper-to = Whisper to { $name }
chat-unread = Chat, { $unread } unread
# Follows the speaker's name.
whispers-to = { $you ->
        [yes] whispers to you
       *[no] whispers to { $name }
    }
chat = Chat
messages = Messages
nobody-has-said-anything-yet = Nobody has said anything yet.
who-is-speaking = Who is speaking
send-to = Send to
message = Message
send = Send
remove-this-message = Remove this message?
remove-this-message-question = Remove this message
to-everyone = To everyone

## clocks.js

days-a-turn = { $count ->
        [one] 1 day a turn
       *[other] { $count } days a turn
    }
days-and-hours = { $days } d { $hours } h
clock-seconds = { $count } s
clock-minutes = { $count } min
hours-and-minutes = { $hours } h { $minutes } m
remove-name = Remove { $name }?
none = None

## closed.js

restore-the-table = Restore the table

## club.js

last-here = { $standing }, here { $date }
remove-table-of = Remove this table of { $title }?
you = You
member = Member
guest = Guest
their-profile-is-deleted-and = Their profile is deleted, and they lose their seats. To keep them from coming back, change the key too.
no-name-yet = No name yet
remove-this-player = Remove this player?
it-closes-for-everyone-and = It closes for everyone, and its host cannot restore it.
change-the-clubs-key = Change the club’s key?
the-old-link-lets-nobody = The old link lets nobody else in. Those who are members stay.
change-it = Change it

## line.js

connection-lost-reconnecting = Connection lost. Reconnecting…

## devices.js

device-link = Open this on your other device, and it plays as you. It works once, for { $count } minutes.
are-you = Are you { $name }?
only-your-own-code = { $has_profile ->
        [yes] Go on only if the code is your own. Your present games here move to that profile, unless another device or a recovery code keeps them.
       *[no] Go on only if the code is your own.
    }
add-a-device = Add a device
i-have-saved-it = I have saved it
your-recovery-code = Your recovery code
write-it-down-and-keep = Write it down, and keep it private. It brings your games and ratings back on any device, and is shown only now.
your-code = Your code
is-this-your-profile = Is this your profile?
that-is-me = That is me

## dom.js

bot-name = { $bot ->
        [easy] Easy bot
        [normal] Normal bot
        [hard] Hard bot
       *[other] { $name } bot
    }
bot-level = { $bot ->
        [easy] Easy
        [normal] Normal
        [hard] Hard
       *[other] { $name }
    }
that-did-not-work = That did not work
close = Close
cancel = Cancel

## fields.js

seat-by-lot = Seat by lot
draw-the-order-of-play = Draw the order of play at the start.
allow-hints = Allow hints
taking-one-makes-the-game = Taking one makes the game unrated.
when-your-time-runs-out = When your time runs out, a bot plays until you return.
clock = Clock
list-in-the-lobby = List in the lobby
anyone-in-the-club-can = Anyone in the club can find it, to join or watch.

## footnote.js

what-name-sees = This is what { $name } sees.
you-are-watching-you-have = You are watching. You have no seat in this game.
put-away = Put away
you-resigned-a-bot-is = You resigned. A bot is finishing your game.
a-bot-is-playing-your = A bot is playing your seat.
take-it-back = Take it back

## hand_over.js

pass-the-device-to = Pass the device to { $name }
i-am = I am { $name }
pass-the-device = Pass the device
everyone-else-look-away = Everyone else, look away.
look-at-the-board-first = Look at the board first

## history.js

rated-games = { $count ->
        [one] 1 rated game
       *[other] { $count } rated games
    }{ $provisional ->
        [yes] , provisional
       *[no] { "" }
    }
rating-course = Your rating went from { $first } to { $last }.
replay-title = Replay { $title }
scored-against = { $date }: scored { $score } against { $rivals }
place = { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
replay = Replay

## home.js

join = Join
watch = Watch
restore = Restore

## languages.js

language = Language
model-translated = These pages are model-translated. To correct them, see docs/languages.md in Pentapolis.

## lobby.js

seat-is-yours = you
seat-is-here = here
seat-is-away = away
clock-is = Clock: { $clock }.
waiting-for-more = Waiting for { $count } more. The game starts when the last of them sits down.
no-seat-is-open = { $host ->
        [yes] No seat is open. Start, or add one.
       *[no] No seat is open. The host can start, or add one.
    }
seat-number = Seat { $number }
remove-seat = Remove seat { $number }
unseat = Unseat { $name }
start-with = Start with { $count }
options = Options
take-a-seat = Take a seat
your-name = Your name
scan-to-join = Scan to join
read-the-rules = Read the rules
seats-are-drawn-by-lot = Seats are drawn by lot.
open-seat = Open seat
start-with-bots = Start with bots
add-a-seat = Add a seat

## membership.js

enter-the-club = Enter
that-link-did-not-work = That link did not work
link-or-key = Link or key
this-club-has-a-key = This club has a key
to-start-a-game-scan = To start a game, scan the club’s QR code or paste its link here. Whoever runs the club has both.

## menu.js

seat-has-resigned = resigned
new-link-for = Make a new link for { $name }?
seat-of = { $name }’s seat
resign-as = Resign as { $name }?
seat-has-stand-in = { $where }, a bot is playing
table-menu = Table menu
this-table = This table
this-game-is-rated = This game is rated.
a-loss-still-counts = If you lose, that still counts against you.
take-back = Take back
stop-the-bot = Stop the bot
let-a-bot-play = Let a bot play
the-seat-leaves-this-device = The seat leaves this device, and everyone is told.
their-old-link-stops-working = Their old link stops working, and everyone is told.
make-a-link = Make a link
whoever-opens-this-link-has = Whoever opens this link has the seat.
new-link = New link
open-this-on-your-other = Open this on your other device. Keep it private: it plays as you.
open-this-on-a-big = Open this on a big screen. It shows only what everyone may see.
anyone-with-this-link-can = Anyone with this link can watch, but sees no secrets.
your-private-link = Your private link
move-to-another-device = Move to another device
take-off-the-lobby = Take off the lobby
invite-spectators = Invite spectators
watch-this-game = Watch this game
show-on-a-television = Show on a television
the-table-screen = The table screen
you-cannot-come-back-if = You cannot come back. If others can play on, a bot finishes your game.
resign = Resign
export-the-game-so-far = Export the game so far?
the-file-shows-everything-that = The file shows everything that is hidden, so the players are told.
the-game-will-be-unrated = The game will be unrated.
replay-and-review = Replay and review
download-the-record = Download the record
export-the-game-so-far-question = Export the game so far
remove-the-table = Remove the table

## notify.js

cannot-be-reached-closed = This browser cannot be reached once it is closed. { $cause }
stop-notifying-me = Stop notifying me
notify-me-of-my-turn = Notify me of my turn
this-browser-blocks-notifications-from = This browser blocks notifications from the table.
only-while-the-page-is = Only while the page is open
your-move = Your move

## profile.js

last-used = Last used { $date }
sign-out-device = Sign out { $device }?
rating-is = Rating { $rating }
make-a-new-recovery-code = Make a new recovery code?
the-old-one-stops-working = The old one stops working.
make-a-code = Make a code
new-recovery-code = New recovery code
get-a-recovery-code = Get a recovery code
it-can-no-longer-see = It can no longer see or play your games.
you-have-no-other-device = You have no other device and no recovery code, so your games and ratings will be lost.
this-device = This device
a-browser = A browser
sign-out = Sign out
delete-your-profile = Delete your profile?
your-ratings-results-and-devices = Your ratings, results and devices go for good, and you resign every game in play. Games with other people stay theirs.
delete = Delete

## rated.js

unrated = { $reason ->
        [imported] Unrated: it came from a record.
        [variant] Unrated: it has custom content.
        [shared] Unrated: one device began with several seats.
        [bot] Unrated: one of its bots has no rating.
        [hint] Unrated: a hint was taken.
        [undo] Unrated: a move was undone against people.
        [practice] Unrated: it was practice.
        [stand-in] Unrated: a bot was asked to play for someone.
        [export] Unrated: the host exported it, with its secrets.
        [unknown] Unrated: not every player had a profile of their own.
        [merged] Unrated: it was played under another profile.
       *[earlier] Unrated: it began before there were ratings.
    }
# $verb is a button's label: undo, take-a-hint or let-a-bot-play.
question = { $verb }?
the-game-will-no-longer = The game will be unrated, but if you lose, that still counts against you. The others are told.

## replay.js

this-is-a-replay = This is a replay.
move = Move
play = Play
pause = Pause
going-through-the-game = Going through the game…
winning-chances = Winning chances
play-it = Play it
a-spectator = A spectator
see-the-game-as = See the game as
back-to-the-table = Back to the table
this-replay = This replay
all-games = All games
review = Review
replay-menu = Replay menu
previous-move = Previous move
next-move = Next move

## review.js

chose-better = { $name } chose “{ $played }”: { $percent }% better for winning than “{ $alternative }”.
chose-worse = { $name } chose “{ $played }”: { $percent }% worse for winning than “{ $alternative }”.
chose-alike = { $name } chose “{ $played }”: about as good as “{ $alternative }”.
the-moves-that-mattered-most = The moves that mattered most
these-are-a-bots-estimates = These are a bot’s estimates. Tap the chart to go to that point.
start = Start
end = End
each-players-winning-chances-from = Each player’s winning chances from the start of the game to its end

## seat_actions.js

give-seat-back = Give { $name }’s seat back?
you-opened-its-link-you = You opened its link. You will no longer see or play it, and whoever else has it keeps it.
give-it-back = Give it back
rename = Rename
not-me = Not me
leave = Leave
new-name = New name
save = Save
your-name-at-this-table = Your name at this table

## setup.js

player-number = Player { $number }
name-of-player = Name of player { $number }
player-count = { $count } players
player = Player
invite-a-friend = Invite a friend
on-this-device = On this device
open-the-table = Open the table
against-bots = Against bots
with-friends = With friends
one-device = One device
company = Company
players = Players

## share.js

local-link-use-address = Only this computer can open this link. For other devices, open this page by the computer’s network address, and share it from there.
local-link-use-option = Only this computer can open this link. For other devices, start the server with { $option }. The table will still be here.
qr-code-of-the-link = QR code of the link
link = Link
copy = Copy
copied = Copied
selected = Selected

## table.js

then-reload = { $cause } Then reload this page.
notices = Notices
undo = Undo
take-a-hint = Take a hint
your-seat-could-not-be = Your seat could not be taken up
you-have-no-seat-here = You have no seat here now
the-seat-has-a-new = The seat has a new link, or was freed, or this device was signed out. You can still watch.
a-rematch-has-begun = A rematch has begun.

## table_cards.js

name-to-move = { $name } to move
names-won = { $count ->
        [one] { $names } won
       *[other] { $names } won
    }
open-seats = { $count ->
        [one] 1 open seat
       *[other] { $count } open seats
    }
a-table = A table
damaged = Damaged
resigned = Resigned
about-to-start = About to start

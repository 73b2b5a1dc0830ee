### The server's sentences. It raises and stores them in English, and a page gets them retold, so
### each `stock-` message here must read exactly as the code has it. $count is a number.

who-resigned = { $names } resigned.

## Refusals. $cause, $what and $limit are English: a translation may leave them out.

stock-the-game-is-over = The game is over.
stock-the-game-has-not-begun = The game has not begun.
stock-the-game-has-already-begun = The game has already begun.
stock-the-game-is-not-in = The game is not in play.
stock-this-game-is-not-over = This game is not over yet.
stock-the-game-is-not-over = The game is not over yet, and its record would give secrets away.
stock-there-is-no-such-table = There is no such table. Its link may be incomplete, or it was removed.
stock-the-server-is-busy-try = The server is busy. Try again.
stock-the-server-is-busy-tables = The server is busy: { $count } tables are in play.
stock-the-server-is-busy-pages = The server is busy: { $count } pages are connected.
stock-the-server-met-a-fault = The server met a fault of its own. Its log has the details.
stock-this-address-has-pages-open = This address has { $count } pages open already.
stock-this-table-is-full-pages = This table is full: { $count } pages are watching.
stock-this-table-cannot-be-drawn = This table cannot be drawn. Its host can export or remove it.
stock-this-table-cannot-be-opened = This table cannot be opened. Its saved game is damaged. Its host can export or remove it.
stock-this-table-cannot-be-opened-its = This table cannot be opened. { $cause } Its host can export or remove it.
stock-this-game-failed-the-servers = This game failed. The server's log says how.
stock-the-bots-are-waiting = The bots are waiting. { $cause }
stock-the-bots-cannot-go-on = The bots cannot go on. The host can export or remove the table.
stock-too-many-the-limit-is = Too many { $what }: the limit is { $limit }. Wait a moment.
stock-whispers-begin-when-the-game = Whispers begin when the game does.
stock-a-whisper-goes-to-another = A whisper goes to another person at the table.
stock-only-a-player-at-this = Only a player at this table can do that.
stock-only-the-tables-host-can = Only the table's host can do that.
stock-only-the-clubs-owner-can = Only the club's owner can do that. `pentapolis club` prints their link.
stock-only-a-persons-seat-has = Only a person's seat has a link.
stock-that-step-is-stale-the = That step is stale: the game has moved on since.
stock-it-is-not-your-move = It is not your move: a bot is playing your seat.
stock-it-is-not-your-move-is = It is not your move: { $name } is to act.
stock-every-seat-is-taken-you = Every seat is taken. You can still watch.
stock-the-game-has-begun-you = The game has begun. You can resign, or let a bot play.
stock-the-lobby-has-just-changed = The lobby has just changed. Look again.
stock-nobody-can-sit-in-two = Nobody can sit in two seats.
stock-has-resigned = { $name } has resigned.
stock-that-is-a-bot = That is a bot.
stock-this-device-has-no-profile = This device has no profile. It may have been signed out.
stock-this-devices-seats-may-have = This device's seats may have changed. Connect again.
stock-this-needs-a-cookie-allow = This needs a cookie. Allow cookies for this site, and reload the page.
stock-this-table-does-not-know = This table does not know that token. Its host can issue a new link.
stock-that-is-not-this-clubs = That is not this club's key. It may have been changed.
stock-hints-are-off-at-this = Hints are off at this table.
stock-no-hint-could-be-worked = No hint could be worked out.
stock-no-review-could-be-worked = No review could be worked out.
stock-your-profile-has-no-such = Your profile has no such device.
stock-not-found = Not Found.
stock-the-table-has-just-changed = The table has just changed. Look again.
stock-that-seat-is-your-own = That seat is your own. You can resign it.
stock-that-code-opens-no-profile = That code opens no profile. It is mistyped, used up or out of date.
stock-this-server-is-full-tables = This server is full: it keeps { $count } tables.
stock-this-server-is-full-profiles = This server is full: it keeps { $count } profiles.
stock-the-request-never-arrived = The request never arrived in full.
stock-not-a-known-push-service = { $what } is not at the push service of a known browser.
stock-the-database-went-away = The database went away while saving. Look whether it was saved.
stock-the-database-cannot-be-reached = { $what }: its database cannot be reached. Try again in a moment.
stock-the-database-is-damaged = { $what }: its database is damaged { $cause }
stock-the-disk-is-full = { $what }: the disk is full.
stock-the-disk-is-failing = { $what }: the disk is full or failing.
stock-the-data-was-replaced = Nothing was changed, as the server cannot save: its data was deleted or replaced while it ran. Its log says what was rescued.
stock-making-a-table-here-needs = Making a table here needs the club's key. Open the link that the server printed, or send the key as Authorization: Bearer KEY.

## Announcements in the chat

stock-is-now-called = { $name } is now called { $new }.
stock-a-bot-now-plays-for = A bot now plays for { $name }.
stock-is-back = { $name } is back.
stock-resigned = { $name } resigned.
stock-has-left-the-club = { $name } has left the club.
stock-has-a-new-link = { $name } has a new link.
stock-the-host-made-a-new = The host made a new link for { $name }.
stock-took-a-hint-so-this = { $name } took a hint, so this game is unrated.
stock-undid-a-move-so-this = { $name } undid a move, so this game is unrated.
stock-ran-out-of-time-a = { $name } ran out of time. A bot plays until they take the seat back.
stock-the-bot-playing-keeps-failing = The bot playing { $name } keeps failing, so a simpler one takes over.
stock-the-bot-playing-failed-so = The bot playing { $name } failed, so a simpler one made this move. The server's log has the details.
stock-the-host-exported-the-game = The host exported the game so far, with all that is hidden in it.

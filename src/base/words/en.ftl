### English, from which the other languages are translated.

## Every interface
## An id begins with its topic, and ends with its purpose.

# The language itself

language-name = English
language-direction = { "ltr" }
list-and = { $first } and { $second }
list-comma = { $first }, { $second }
list-or = { $first } or { $second }
full-stop = { "." }

# Names

name-empty = a name needs at least one visible character; type a name
name-too-long = a name can have at most { $most } characters; type a shorter one
name-unsafe = a name can't hold control characters; type it again without them
name-default = Player
name-numbered = Player { $number }

# The games, and mistakes in choosing their rules

game-ludo = Ludo
game-hog = Double Hog
group-starting = Starting
group-board = On the board
group-rolls = Extra rolls
group-winning = Winning
rules-on-or-off = on or off
rules-range = a number from { $min } to { $max }
rules-own-mix = Your own mix of house rules.
rules-no-game = there is no game { $name }; choose ludo or hog
rules-no-preset = there is no preset { $name }; the presets are { $known }
rules-no-rule = there is no rule { $name }; the rules are { $known }
rules-syntax = { $typed } is not a rule and its value; write NAME=VALUE
rules-bad-value = the rule { $name } can't be { $value }; give { $allowed }
rules-needs = the rule { $name } needs { $other }; set { $other }=on too
rules-excludes = the rules { $name } and { $other } don't go together; set one of them off
rules-team-seats = teams need 4 or 6 players, not { $seats }; add players or bots, or set teams=off
rules-form = the rules are not written in their one valid form

# The title of a set of rules

title-goal = first to { $goal }
title-head-start = head start
title-enter-on-one = a one enters too
title-three-tries = three tries to enter
title-safe-squares = safe squares
title-stacking = stacks
title-blockades = blockades
title-capture-bonus = capture bonus
title-finish-bonus = home bonus
title-play-on = play on for places
title-teams = teams
title-must-capture = capture before home
title-six-must-move = a six must move
title-bounce = bounce off home
title-walls = walls
title-tokens =
    { $count ->
        [one] { $count } token
       *[other] { $count } tokens
    }
title-home-to-win = { $count } home to win
title-no-head-start = no head start
title-no-enter-on-one = only a six enters
title-no-safe-squares = no safe squares
title-no-stacking = no stacks
title-no-capture-bonus = no capture bonus
title-no-finish-bonus = no home bonus
title-with-players = { $title }, { $count } players

# The house rules

rule-tokens = Tokens each
rule-tokens-about = How many tokens each player has.
rule-head-start = Head start
rule-head-start-about = One token of each player begins on its start square.
rule-enter-on-one = A one enters too
rule-enter-on-one-about = A one enters a token too, but earns no extra roll.
rule-three-tries = Three tries to enter
rule-three-tries-about = With no token in play, you get three rolls to enter one.
rule-safe-squares = Safe squares
rule-safe-squares-about = Nothing is captured on the start squares and the stars.
rule-stacking = Stacks
rule-stacking-about = Your tokens may share a square, and are captured together.
rule-blockades = Blockades
rule-blockades-about = No opponent can pass or land on two tokens of one side.
rule-capture-bonus = Capture bonus
rule-capture-bonus-about = A capture earns another roll.
rule-finish-bonus = Home bonus
rule-finish-bonus-about = Bringing a token home earns another roll.
rule-play-on = Play on for places
rule-play-on-about = Play goes on for the places after the winner.
rule-teams = Teams
rule-teams-about = Two or three pairs play, and partners sit opposite each other.
rule-must-capture = Capture before home
rule-must-capture-about = Your column is shut until you have captured.
rule-home-to-win = Tokens home to win
rule-home-to-win-about = How many of your tokens must come home.
rule-six-must-move = A six must move
rule-six-must-move-about = A six that moves nothing ends the turn.
rule-bounce = Bounce off home
rule-bounce-about = A token that would overshoot home goes back by what is left.
rule-walls = Walls
rule-walls-about = Your own side can land on your blockade, but can't pass it.
rule-goal = Points to win
rule-goal-about = The score that wins.
rule-variant = Game
rule-variant-about = Which of the three games is played.

# The presets, and saved sets

preset-classic = classic
preset-ludo-classic-about = The plain game: no square is safe.
preset-star = star
preset-ludo-star-about = As phone apps play it: safe squares, stacks and bonus rolls.
preset-quick = quick
preset-ludo-quick-about = Star with two tokens and an easy start, for a short game.
preset-teams = teams
preset-ludo-teams-about = Star for two or three pairs.
preset-hog-classic-about = Two dice. Points count at once, and a single 1 costs the sum.
preset-big-pig = big-pig
preset-hog-big-pig-about = Two dice. Hold to bank your points, or lose them to a single 1.
preset-pig = pig
preset-hog-pig-about = One die. Hold to bank your points, or lose them to a 1.
featured-quick-ludo = Quick Ludo
featured-quick-ludo-about = Two tokens each, for a short game.
featured-big-pig = Big pig
featured-big-pig-about = Roll again, or bank your points?
featured-long-game = Ludo for { $count } is a long game. Quick Ludo has two tokens each, and is much shorter.
sets-is-preset = { $name } is a preset; choose another name
sets-too-many = this game has { $most } saved sets already; save over one, or forget one with `fairroll rules GAME --forget NAME`
sets-unknown = this game has no saved set called { $name }; `fairroll rules GAME` lists them
sets-unplayable = this version can't play the saved set { $name }; update Fairroll, or save the set again
sets-saved = Saved as { $name }: { $title }.
sets-forgotten = The set { $name } is forgotten.

# The rules of Ludo

ludo-team-goal = The first team with { $goal } tokens home wins.
ludo-first-home = The first home wins.
ludo-goal =
    The first with { $goal ->
        [one] one token
       *[other] { $goal } tokens
    } home wins.
ludo-six = A six enters a token from the yard, or moves one by six. It earns another roll.
ludo-six-unplayed = A six enters a token from the yard, or moves one by six. It earns another roll, even if it can't be played.
ludo-third-six = A third six in a row is not played and ends the turn. The first two moves stand.
ludo-must-move = One token moves by the whole die. If you can move, you must.
ludo-capture = Landing on an opponent sends it back to its yard, also when entering.
ludo-exact = A token reaches home only by the exact number.
ludo-no-stacks = You may not land on your own token, except at home.
ludo-nothing-safe = No square on the ring is safe.
ludo-safe-blockade = Tokens on a safe square block nobody.
ludo-after-finishing = Once you have finished, your other tokens go back to the yard and stay there.
ludo-partners = Partners never capture each other, and may always share a square.
ludo-helping = Once all your tokens are home, you move your partner's.
ludo-team-forfeit = If a player leaves the game for good, their team loses.
ludo-round-again = Until then your tokens pass its mouth and go round again.
ludo-both-columns = A capture by either partner opens both columns.
ludo-race =
    Race your { $tokens ->
        [1] token
        [2] two tokens
        [3] three tokens
       *[4] four tokens
    } round the board, clockwise, and up your column.

# The rules of Double Hog

hog-scoring = Two dice score their sum, a double twice its sum, and two 1s score 25.
hog-at-once = Points go on your score as you roll them.
hog-deducts = A single 1 deducts the sum of both dice and ends your turn. A score may be negative.
hog-holding = Holding never helps here, since a turn's points are not at risk. It does in big-pig and pig.
hog-banking = The turn's points go on your score only when you hold.
hog-single-one = A single 1 loses the turn's points and ends your turn.
hog-one-die = One die scores its face.
hog-one = A 1 loses the turn's points and ends your turn.
hog-goal = The first to reach { $goal } points wins at once.
hog-turn = On your turn roll at least once, then roll again or hold.

# Setting up a table

level-random = random
level-easy = easy
level-normal = normal
level-expert = expert
level-random-about = Picks any legal choice.
level-easy-about = Often misses its chances. A child can beat it.
level-normal-about = A sensible player.
level-expert-about = Weighs the odds of every choice.
colour-red = Red
colour-green = Green
colour-yellow = Yellow
colour-blue = Blue
colour-purple = Purple
colour-cyan = Cyan
policy-stand-in = If someone drops out, a bot plays for them until they are back.
policy-forfeit = Whoever drops out loses the game, so nobody gains by dropping out to dodge a roll.
policy-clock = Each choice has { $seconds } seconds, and then a bot makes it.
reach-nearby = anyone nearby
reach-private = private
reach-internet = internet
reach-nearby-about = Anyone on this network can join or watch.
reach-private-about = Only those on this network whom you tell the table's words.
reach-internet-about = Asks your router to let far friends in. They need the invite and the words.
tui-setup-by-relay = friends anywhere

# Joining a table, and its lobby

doing-starting = Starting
doing-looking = Looking for the table
doing-waiting = Waiting for the other players
join-interrupted = the connection broke while it was being set up; try again
join-wrong-code = those are not the table's code words; check them with its players and try again
join-too-many-guesses = that table has had too many wrong codes; wait a minute and try again
join-not-private = that table doesn't know any code words; check that it is the right table, or join without them
lobby-seats = a table has { $least } to { $most } seats, and at least one is yours; change the players or the bots
lobby-opener-changes = only the opener can change the game
lobby-too-few-seats = the table has too few seats for that; take a bot out, or choose other rules
lobby-other-bots = this table's bots are from another version of Fairroll; update the older program, or open a table without bots
lobby-players = At the table: { $players }.
lobby-no-answer = The table does not answer. Trying again
lobby-full = that table is full; watch it with `fairroll watch`, or open your own
lobby-too-many = { $free ->
    [one] only one seat is free at that table; join with one player
   *[other] only { $free } seats are free at that table; join with fewer players
}
lobby-started = that table is full and its game has started; watch it with `fairroll watch`, or go back to your seat with `fairroll resume`
lobby-turned-away = the opener turned you away; join another table, or open your own
lobby-closed = the table has closed; join another, or open your own

# The story of a game

story-order = The order of play is drawn: { $order }.
story-then = { $first }, then { $second }
story-resigned = { $who } resigned.
story-left = { $who } left the game.
story-cheated = { $who } broke the rules and must go. The proof is in the game's record.
story-teams = { $a } and { $b } play against { $c } and { $d }.
story-three-teams = The teams are { $first }; { $second }; { $third }.
story-stranded = { $name } is out too, and the other teams play on.
story-rolls-two = { $name } rolls { $first } and { $second }.
story-rolls = { $name } rolls a { $face }.
story-turn = It is { $name }'s turn.
story-third-six = { $name } rolls a third six in a row, and loses the turn.
story-again = Another roll.
story-plays-for = { $name } plays for { $owner }.
story-column-opens = That opens { $name }'s column.
story-columns-open = That opens the columns of { $one } and { $other }.
story-six-earns = The six earns another roll.
story-bonus = That earns a bonus roll.
story-finishes = { $name } has finished, and the others play on.
story-helps = From now on { $name } moves { $partner }'s tokens.
story-scores = That is { $points } points.
story-double = A double: { $points } points!
story-two-ones = Two 1s! Congratulations, { $points } points!
story-deducted = A single 1: { $points } points are deducted.
story-no-points = No points.
story-single-one = A single 1: no points.
story-lost = The turn's { $lost } points are lost.
story-single-one-lost = A single 1: the turn's { $lost } points are lost.
story-holds = { $name } holds.
story-taken-back = { $name } takes that back.
story-banks = { $name } holds and banks { $banked } points.
story-wins = { $name } wins!
story-wins-with = { $name } wins with { $points } points!
story-team-wins = { $one } and { $other } win!
story-second = { $name } is second.
story-third = { $name } is third.
story-fourth = { $name } is fourth.
story-fifth = { $name } is fifth.
story-sixth = { $name } is sixth.
story-out-of-rolls = The game has run out of rolls, and ends with no winner.
story-nobody-left = Every side has lost a player, so nobody wins.
story-away = A bot plays for { $who } for now.
story-all-away = The game waits for { $who }.
story-stood-in = The table goes on, and a bot plays for { $who }.
story-redrawn = The roll that was waiting is thrown afresh.
story-back = Welcome back, { $who }.
story-by-stand-in = (Stand-in)
story-silence = The table goes on without { $who }.
story-no-move = No move.
story-needs-one-or-six = No move: needs a 1 or a 6 to enter.
story-needs-six = No move: needs a 6 to enter.
story-needs-exactly = No move: needs exactly { $exactly }.
story-own-token = No move: their own token is there.
story-blocked = No move: { $name }'s blockade is in the way.
story-wall = No move: their own side's blockade is in the way.
story-enters-capturing = { $name } enters token { $token } and captures { $whom }!
story-captures-several = { $name } captures { $tokens } of { $whom }'s tokens at once!
story-captures = { $name } captures { $whom }!
story-home = { $name } brings token { $token } home!
story-enters = { $name } enters token { $token }.
story-bounces = { $name }'s token { $token } bounces back, { $left } from home.
story-goes-round = { $name }'s token { $token } passes the shut column and goes round again.
story-column = { $name }'s token { $token } reaches the home column.
story-safety = { $name }'s token { $token } reaches safety.
story-blockade = { $name } builds a blockade.
story-ahead =
    { $name }'s token { $token } is { $by ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
       *[6] six
    } ahead of { $rival }.
story-behind =
    { $name }'s token { $token } is { $by ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
       *[6] six
    } behind { $rival }.
story-escapes = { $name }'s token { $token } gets away from { $rival }.
story-leaves-safety = { $name }'s token { $token } leaves safety, { $left } from home.
story-chases = { $name }'s token { $token } chases { $rival }, who is { $by } ahead.
story-hunts = { $name }'s token { $token } looks for a capture.
story-advances = { $name }'s token { $token } is { $left } from home.
cheer-wins = { $who } wins!
cheer-team-wins = { $who } win!
cheer-second = { $who } is second!
cheer-third = { $who } is third!

# A player's turn

prompt-roll = { $name }, roll when you are ready.
prompt-roll-or-hold = { $name }, roll or hold?
prompt-partners-token = { $name }, which of { $owner }'s tokens moves?
prompt-token = { $name }, which token moves?
choice-roll = Roll
choice-hold = Hold
choice-move = Move token { $token }
offer-enter-capturing = Enter token { $token }, capturing { $whom }
offer-move-capturing = Move token { $token } by { $die }, capturing { $whom }
offer-enter = Enter token { $token }
offer-home = Bring token { $token } home
offer-bounce = Bounce token { $token } off home
offer-round = Take token { $token } round again
offer-column = Move token { $token } into the home column
offer-move = Move token { $token } by { $die }
offer-bank = Hold and bank { $banked }
stuck-needs-one-or-six = needs a 1 or a 6 to enter
stuck-needs-six = needs a 6 to enter
stuck-needs-exactly = needs exactly { $exactly }
stuck-partners-token = another of { $name }'s tokens is there
stuck-own-token = your own token is there
stuck-blocked = { $name }'s blockade is in the way
stuck-wall = your own side's blockade is in the way
hurry-clock = { $name }, a bot chooses for you in { $seconds } s.
hurry-nudge = { $name }, it is your turn, and the others are waiting.

# Hints

aim-team = for your team to win
aim-win = to win
aim-second = for second place
aim-third = for third place
reason-only = is the only choice
reason-opens-column = captures { $whom } and opens the column
reason-captures = captures { $whom }
reason-wins = wins the game
reason-home = brings a token home
reason-column = reaches the safe home column
reason-blockade = builds a blockade
reason-escapes = gets out of { $name }'s reach
reason-enters = brings a new token into play
reason-safe = lands on a safe square
reason-not-round = keeps token { $token } from going round again
reason-no-bounce = keeps token { $token } from bouncing back
reason-out-of-reach = keeps token { $token } out of { $name }'s reach
reason-stays-safe = leaves token { $token } on its safe square
reason-threatens = threatens { $name }
reason-stands-best = leaves token { $token } where it stands best
reason-not-safe-yet = moves a token that is not safe yet
reason-front = takes the front token nearer home
reason-behind = brings up a token from behind
reason-nearer = takes a token nearer home
reason-average = gains 6 points on average, and holding protects nothing
reason-keeps-lead = banks { $at_risk } and keeps the lead
reason-takes-lead = banks { $at_risk } and takes the lead
reason-too-much = banks { $at_risk }, which is too much to risk
reason-goes-for-win = goes for the win, only { $left } away
reason-small-risk = risks only { $at_risk } for the chance of more
reason-presses-on = presses on, because { $name } is close to winning
reason-catch-up = takes a chance to catch up with { $name }
reason-worth-it = stands to gain more than the { $at_risk } it risks

# The state of a table

status-away = You are away, and a bot plays for you.
status-away-unplayed = You are away.
status-watching-lobby = You are watching. The game has not started yet.
status-unseated = You have no seat, so you are watching. Your host can give you one.
status-host-decides = The game starts when the table is ready.
status-accept-rules = Do you accept these rules?
status-empty-seats =
    Waiting for { $count ->
        [one] { $count } more player
       *[other] { $count } more players
    }.
status-agreement = Waiting for the others to agree.
status-watching = You are watching. This device checks every roll.
status-host-dropped = The others went on without your host's computer.
status-another-game = Another game, or exit?
status-rematch-wanted = { $names } would like another game.
status-rematch = Waiting for the others to say yes to another game.
status-host-rematches = Your host can start another game.
status-not-in-next = You have no seat in the next game.
status-players-rematch = The players can start another game.
status-resigning = Your resignation takes effect once the game can go on.
status-out = You are out of this game. Stay for the result and the next one.
table-stalled = The game is paused: { $why }. It goes on by itself once it can be saved.
table-open = { $name } is open. A friend joins with: { $command }
table-went-home = { $who } went home.
table-paused = { $who } paused the game.
table-computer = the table's computer
trust-shared = { $names } play through one computer, and trust it.
trust-alone = One computer holds every secret of this game, so its record proves legal play and not luck.
watching-crowded = that table has as many spectators as it can take; try again later
watching-gone = The players have gone home.
watching-away = The players are away. Watching goes on when one is back.
rematch-gone = The others are no longer here, so there is no rematch.
rematch-not-with = There is no rematch with { $who }. Another game needs a new table.
rematch-returner = { $who } came back, and will play in the next game.
rematch-reserved = The others are in another game. You can watch it, and have a seat in the next.
rematch-no-clock = The next game has no clock.
rematch-hints-on = The next game allows hints.
rematch-hints-off = The next game has no hints.
rematch-partners = { $names } are partners, against the other two.
rematch-pair = { $names } are partners.
rematch-partners-drawn = Partners are drawn afresh, unless you choose colours.

# Waiting for others

waiting-paused = { $who } paused the game. It goes on when they resume
waiting-absent = Waiting for { $who } to come back
waiting-board = Waiting for the computer that shows { $table }
waiting-gateway = Waiting for the computer of { $who }, which connects you to the table
waiting-relay = Waiting for the relay, which connects you to the table
waiting-all-away = Every player is away. The game goes on when one is back
waiting-choice = Waiting for { $name } to choose
waiting-agreement = Waiting for the others to agree to go on without { $late }
waiting-agreed-so-far = Waiting for the others to agree to go on without { $late }. Agreed so far: { $others }
waiting-no-answer = No answer from { $late } for a while
waiting-ready = No answer from { $late } for a while. Ready to go on: { $others }
waiting-fetching = Finding out what happened while you were away
waiting-held = The others went on without you, so their game may differ from what you last saw. Your seat is waiting
waiting-knocking = You have been cut off several times. Waiting for a player to let you back in
waiting-sitting = Taking your seat again
waiting-let-back = { $who } would like to come back, after being cut off several times. Each cut can throw a roll afresh.
waiting-warned = Ready to go on without you: { $who }. Play now to stay in the game.
waiting-aside = { $who } began a side game while waiting. They are asked to come back as soon as this game can go on.
waiting-game-finished = The others have finished the game that counts. Go back to it to see the result
waiting-game-goes-on = The game that counts can go on now, and your seat is waiting
waiting-side-game-late = No word from { $who } about the side game. You can wait, or play it without them
waiting-side-game-agreement = Waiting for { $who } to agree to the side game
waiting-side-game-ready = Too few are here to go on. { $who } would finish in a side game, which counts for nobody
waiting-too-few = Too few are here to go on without { $late }
alone-dropped = { $who } went on without you. Their game shows here while they are in reach.
alone-offline = You are offline. Connect to the network to reach the other players.
relay-silent = The relay does not answer, so friends in other homes can't be reached. Fairroll keeps trying.
relay-full = The relay is full. Try again in a few minutes.
relay-too-much = The relay takes no more from your network just now. Try again in a few minutes.
relay-idle = Nobody came for an hour, so the relay has let this table go. Open it again, or leave and resume.
relay-other-version = The relay runs another version of Fairroll. One of the two must be updated.
relay-wrong-key = Another relay now has that address. Ask whoever runs it for its new word.
net-relay-nobody = Nobody answers at that table. Ask whoever invited you to have Fairroll open on their screen, or to send a new link.
net-relay-silent = The table's relay does not answer, and the table is not nearby. Check that you are online, and try again in a few minutes.
relay-bad-link = That is not a relay's whole link. Ask for it again.
relay-named = You can now play with friends anywhere, through the relay at { $address }. A game that you resume now goes through it too.
alone-they-are-newer = Another player has a newer Fairroll. Update it on this device, and resume.
alone-they-are-older = The computer of { $who } has an older Fairroll. It can come back once it is updated.
alone-board-is-older = The table's computer has an older Fairroll. It can come back once it is updated.
alone-unreachable = No other player can be reached.
alone-not-begun = The game has not begun, because some players have not answered. You can wait, or leave.
alone-may-have-finished = They may have finished without you.
alone-resume-here = If they can't find you, they can type `fairroll resume { $here }`.
alone-phones-here = Phones come back by themselves, or by scanning this table's code. Computers can type `fairroll resume { $here }`.
alone-doctor = If they have resumed, run `fairroll doctor`.
alone-wait-or-leave = You can wait, or leave and resume later.
alone-other-game = { $names } resumed another of your games: { $game } at { $table }. To go there, type `fairroll resume { $handle }`.

# Notices

notice-chat = { $from }: { $text }
notice-only-move = There is only one move.
notice-saved = The game is saved. Go back to it with Resume, or: fairroll resume
notice-conceded = The game is saved, but the others may finish it without you, and that result counts. Go back to it with Resume, or: fairroll resume
notice-others-may-finish = The others may finish the game without you, and that result counts.
notice-left = You have left the game for good.
notice-stopped = Fairroll has stopped. An unfinished game is saved for later.
notice-stale-address = This address does not open the game, or no longer does. Scan the code again, or use the address that Fairroll printed.
notice-guest-left = You have left. Scan the code again to come back.
notice-guest-removed = Your host has taken you off the guest list.
notice-guest-moved = Your host has moved you to another phone.
notice-no-new-guests = Your host no longer takes guests.
notice-cannot-send = The page can't be sent this: { $cause }. Try another { "--data-dir" }.

# What a player can do

action-away = Be right back
action-back = I'm back
action-nudge = Nudge
action-let-in = Let them back in
action-sit = Take a seat
action-change-game = Change the game
action-colour = Choose a colour
action-accept = Accept the rules
action-start-now = Start now
action-wait = Wait for more
action-add-player = Add a player
action-turn-away = Turn away
action-hint = Hint
action-take-back = Take back
action-go-on = Go on without them
action-rematch = Rematch
action-review = Review
action-replay = Replay
action-chat = Chat
action-exit = Leave
action-resign = Resign
action-take-seat = Back to the game
action-side-game = Play a side game

# Why something can't be done

refusal-has-no-seat = You have no seat in this game.
refusal-not-your-seat = That seat is played at another screen.
refusal-out-of-play = That seat has no more turns in this game.
refusal-no-seat-on-offer = No seat is on offer.
refusal-has-seat = You have a seat already.
refusal-colour-taken = Another player has that colour. Choose another.
refusal-clock-too-long = A choice can have at most an hour. Give a shorter time.
refusal-nobody-here = Somebody must play on this device. Add a person.
refusal-too-few-players = This game needs { $least } players. Add a person or a bot.
refusal-no-free-seat = No seat is free, and a game has at most { $max_seats }.
refusal-already-done = You have done that already.
refusal-not-ready = The table is not ready yet.
refusal-not-started = The game has not started.
refusal-already-started = The game has started already.
refusal-only-watching = You are watching, so you can't do that.
refusal-opener-only = Only whoever opened the table can do that.
refusal-nobody-has-joined = Nobody has joined yet.
refusal-too-few-to-start = This game needs { $least } players. Wait for more to join.
refusal-not-your-turn = It is not your turn.
refusal-roll-first = You must roll first.
refusal-not-a-choice = That is not one of the choices.
refusal-stuck = Token { $token } can't move: { $why }.
refusal-too-late = There is no move that can still be taken back.
refusal-hints-off = Hints are off at this table.
refusal-nobody-is-late = Nobody has kept the table waiting.
refusal-not-over = The game is not over yet.
refusal-game-over = The game is over.
refusal-no-rematch = There can't be another game at this table.
refusal-nobody-to-chat-with = Everyone in this game is at this screen.
refusal-no-seat-to-chat = Only players with a seat can chat at this table.
refusal-chat-too-long = That is too long to send: a line holds { $most } Latin letters, and fewer of other scripts. Shorten it.
refusal-chat-too-fast = That is a lot of chat. Wait a moment, and send it again.
refusal-owner-only = Only your host's screen can do that.
refusal-nonsense = That made no sense. Reload the page.
refusal-no-game = No game is on. Start one.
refusal-game-is-on = A game is on. Pause or leave it first.
refusal-no-such-game = There is no such game. Choose one of the saved games.
refusal-guest-has-left = That guest has left. Choose someone else.
refusal-guest-name-taken = A guest is called { $name } already. If that is you, your host's screen now offers to move you to this phone. If not, choose another name.
refusal-new-address = This phone has a new address. Your host's screen now offers to move you to it.
refusal-move-declined = Your host has kept that guest's seat. Choose another name.
refusal-too-many-guests = There are { $most } guests already. Ask your host to make room.
intent-chat-players = only players at the table can chat
intent-chat-too-fast = that is a lot of chat; wait a moment
intent-hints-off = hints are off at this table; the opener can allow them at the next
intent-no-seat = the table has no free seat; wait for the next game
intent-opener-only = only the opener can turn someone away
intent-nobody-late = nobody has kept the table waiting; play on
intent-no-rematch = a rematch needs a finished game and its players; start a new game
intent-too-soon = nobody has thought for long; wait a little
intent-colour = a colour is chosen in the lobby, by its own player
intent-seated = you have a seat already
intent-between-games = seats are taken between games; wait for this one to end
intent-no-seat-for-watcher = the table has no free seat; ask its opener to take a bot out
intent-lobby-only = only a player in the lobby can do that
intent-players-only = only a player can do that
intent-not-started = the game has not started; wait for it
intent-illegal = { $why }; choose { $legal }
illegal-not-asked = it is not your turn
illegal-over = the game is over
illegal-choice = `{ $choice }` is not a legal choice now
illegal-dice =
    this game is played with { $dice ->
        [one] one die
       *[other] two dice
    }

# Going on without someone, leaving, resigning and stepping away

go-on-side-game-about = A side game goes on from here with bots in the empty seats, and counts for nobody. The real game waits.
go-on-stand-in-about = If you go on, a bot plays for them until they are back.
go-on-forfeit-about = If you go on, they lose their seat. This can't be undone.
leave-title = Leave this game?
leave-bot = Let a bot play for me
leave-bot-about = The table plays on, and may finish without you. Take your seat again with Resume.
leave-wait = Ask the table to wait
leave-pause = Pause
leave-pause-about = Your seat is kept. Come back to it with Resume.
leave-pause-concedes = Come back with Resume. The others may choose to finish without you, and that result counts.
leave-resign-one = Someone here resigns
leave-resign-one-about = You choose who. The game stays on this screen.
leave-for-good = Leave for good
leave-for-good-about = Every seat on this device loses, and you go without seeing the result.
leave-board = Close the board
leave-board-about = Computers play on. Phones that came through this one reach nobody until you resume.
resign-title = Resign?
resign-about = You lose this game, and stay at the table for the result and the next one.
resign-team-about = Your partner loses with you. You stay at the table for the next game.
resign-again = Resign and play again
resign-again-about = You lose this game, and ask for another at once.
resign-who = Who resigns?
resign-one = { $name } resigns
resign-one-about = Only { $name } is out of this game.
resign-one-of-team = The team of { $name } loses this game.
resign-all = Everyone here resigns
resign-all-about = You all lose this game, and stay at the table.
away-who = Who steps away?
away-who-or-back = Who is back, or steps away?
away-one = { $name } steps away
away-one-about = A bot plays for { $name } meanwhile.
away-all = Everyone here steps away
away-all-about = Any key or tap brings you all back.
away-back = { $name } is back
away-back-about = The bot hands the seat back to { $name }.

# The check of a roll, and of the dice

check-sealed-alone = This device sealed a secret number for every roll before the game began.
check-matches-alone = This roll's number matches its seal, so no move has changed it.
check-trusting = No other device took part, so you are trusting this one.
check-sealed = { $names } each sealed a secret number for this roll before the game began.
check-opened = They opened them only once the roll was called for, and each matches its seal.
check-mixed = The dice are all the numbers mixed, so nobody could choose or foresee them.
dice-no-wait = There was never a wait for a six.
dice-longest-wait =
    The longest wait for a six was { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }. At a table like this, fair dice make somebody wait that long { $often }.
dice-tally =
    { $throws } in { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }, against { $expected } on average.
dice-sixes =
    { $count ->
        [one] { $count } six
       *[other] { $count } sixes
    }
dice-ones =
    { $count ->
        [one] { $count } one
       *[other] { $count } ones
    }
dice-single-ones =
    { $count ->
        [one] { $count } single 1
       *[other] { $count } single 1s
    }
dice-doubles =
    { $count ->
        [one] { $count } double
       *[other] { $count } doubles
    }
odds-nearly-always = in nearly every game
odds-in-ten = in about { $games } games in 10
odds-one-in = in about 1 game in { $games }
odds-hardly-ever = in fewer than 1 game in a million

# The result and the review

place-left = left the game
place-out-with-partner = out with their partner
place-resigned = resigned
place-dropped-out = dropped out
place-cheated = broke the rules
place-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
place-home = { $home } home
place-to-go =
    { $home } home, { $left ->
        [one] { $left } square
       *[other] { $left } squares
    } to go
highlight-comeback-squares = { $us } came back from { $size } squares behind { $them }.
highlight-comeback-points = { $us } came back from { $size } points behind { $them }.
highlight-capture = { $name } captured a token of { $victim }'s that was { $left } squares from home.
highlight-most-captures = { $name } captured the most tokens: { $count }.
highlight-best-turn = { $name } had the best turn: { $points } points.
highlight-bust = { $name } lost { $points } points to one roll.
review-rolled = After roll { $roll }, { $name } rolled again.
review-held = After roll { $roll }, { $name } held.
review-moved = After roll { $roll }, { $name } moved token { $token }.
review-better-roll = Rolling again was better: it { $why }.
review-better-hold = Holding was better: it { $why }.
review-better-move = Moving token { $token } was better: it { $why }.
review-never-rolled = { $name } never rolled.
review-no-choice = { $name } had no real choice to make.
review-played-well =
    { $name } played well: no mistake to speak of in { $choices ->
        [one] { $choices } choice
       *[other] { $choices } choices
    }.
review-mistake =
    { $name } made 1 mistake in { $choices ->
        [one] { $choices } choice
       *[other] { $choices } choices
    }. It cost { $lost } percentage points.
review-mistakes =
    { $name } made { $count } mistakes in { $choices ->
        [one] { $choices } choice
       *[other] { $choices } choices
    }. They cost { $lost } percentage points in all.
review-many-mistakes =
    { $name } made { $count } mistakes in { $choices ->
        [one] { $choices } choice
       *[other] { $choices } choices
    }. They cost { $lost } percentage points in all, and the worst { $shown } are listed.
review-too-few = That is too few rolls to judge the dice by.
review-even = The faces are as even as fair dice usually are.
review-uneven = The faces are more uneven than usual, as fair dice leave them { $often }.
review-lucky =
    { $name } was lucky: all the rolls together raised their chance of winning by { $by ->
        [one] { $by } percentage point
       *[other] { $by } percentage points
    }.
review-a-little-lucky =
    { $name } had average luck: all the rolls together raised their chance of winning by { $by ->
        [one] { $by } percentage point
       *[other] { $by } percentage points
    }.
review-a-little-unlucky =
    { $name } had average luck: all the rolls together lowered their chance of winning by { $by ->
        [one] { $by } percentage point
       *[other] { $by } percentage points
    }.
review-unlucky =
    { $name } was unlucky: all the rolls together lowered their chance of winning by { $by ->
        [one] { $by } percentage point
       *[other] { $by } percentage points
    }.
review-fell = The chance of winning fell from { $had }% to { $got }%.
coach-missed = You missed this before. You are { $colour }.
coach-found = A new position. You are { $colour }.
coach-own = From one of your games. You are { $colour }.
coach-roll = { $name }, after roll { $roll }.
coach-costs = That costs { $cost } percentage points.
coach-as-good = That is nearly as good as the best.
coach-best = That is the best choice!
coach-why = It { $why }.
coach-better = Better: { $choice }.
coach-played = Played: { $choice }.
coach-choice = { $offer } ({ $chance }% { $aim })
hint-rank = { $rank ->
    [2] 2nd
    [3] 3rd
   *[other] { $rank }th
}
hint-same = same as token { $token }
hint-best = best
review-turning-point = The biggest swing before the end was roll { $roll }, which took { $who } from { $from }% to { $to }%: { $what }
review-shares = Luck was worth { $luck } percentage points, and everyone's choices { $skill }.
review-despite = Luck more than made up for the mistakes.
review-by-choices = Better choices did most to decide this game for { $who }.
review-by-dice = The dice did most to decide this game for { $who }.
review-by-default = The game went to { $who } because the others left it.
review-undecided = Nobody has won this game yet.

# Saved games

saved-side-game = side game, { $result }
saved-does-not-count = not counted, { $result }
saved-elsewhere = { $result } (another computer's seat)
saved-no-winner = no winner
saved-won = { $who } won
saved-and-left = { $result }, { $who } left
saved-unfinished = unfinished
saved-left = you left
saved-dropped = the others went on without you
saved-watched = you watched
saved-bot = { $name } (bot)
saved-you = { $name } (you)
saved-bots =
    { $count ->
        [one] { $count } { $level } bot
       *[other] { $count } { $level } bots
    }
saved-line = { $title }, with { $company }: { $result }, { $when }
saved-line-with-length =
    { $title }, with { $company }: { $result }, { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }, { $when }
ago-now = just now
ago-minutes =
    { $count ->
        [one] { $count } minute ago
       *[other] { $count } minutes ago
    }
ago-hours =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
ago-days =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }
progress-listing = Reading the saved games…
progress-counting = Counting the games…
progress-checking = Checking the record…
progress-weighing = Weighing every roll…
games-several = several saved games begin so; give more of the id, as `fairroll games` shows it
games-unknown-id = no saved game has that id; `fairroll games` lists them
games-none-unfinished = there is no unfinished game; start one with `fairroll`
games-none-at-table = that table plays none of the games that fit; `fairroll games` lists them
games-left = you left that game for good; start another with `fairroll`
games-key-lost = the key to your seat in { $title }, with { $company }, is not in the data folder; put its .key file back, or pick another game from `fairroll games`
games-which-seat = this data folder holds several seats of that game; pick yours: { $choices }
games-played-elsewhere = the latest game was played on another computer; pick yours: { $choices }
games-choice = `fairroll resume { $handle }` for { $who } at { $game }
games-the-board = the board
games-newer-bots = that game's bots are from a newer Fairroll; update Fairroll to go on with it
games-short-id = no saved game has that id; give at least four digits of one that `fairroll games` shows
games-unfinished = that game is unfinished, and your seat would be lost for good; finish it with `fairroll resume`, or add --force

# The standings

standings-bots = { $level } bots
standings-unfinished-key = Nobody can tell who stopped a game, so it is unfinished for everyone who was still in it. Behind means that someone else had the better chance.
standings-namesakes = Where players shared a name, it stands here for the one on this device, and the others are numbered.
standings-left-out-unfinished =
    Left out: { $games ->
        [one] { $games } unfinished game
       *[other] { $games } unfinished games
    }.
standings-left-out-side-games =
    Left out: { $games ->
        [one] { $games } side game
       *[other] { $games } side games
    }, played on by too few to count.
standings-left-out-older =
    Left out: { $games ->
        [one] { $games } game
       *[other] { $games } games
    } that too few finished, under an older Fairroll.
standings-left-out-watched =
    Left out: { $games ->
        [one] { $games } game
       *[other] { $games } games
    } that you only watched.
standings-left-out-copies =
    Left out: { $games ->
        [one] { $games } game
       *[other] { $games } games
    } copied here without the key to a seat.
standings-left-out-unreadable =
    Left out: { $games ->
        [one] { $games } game
       *[other] { $games } games
    } whose record can't be read.

# The check of a record

verdict-unfinished = Valid: every signature, roll and move checks out. The game is unfinished.
verdict-no-winner = Valid: every signature, roll and move checks out. The game is finished, with no winner.
verdict-won = Valid: every signature, roll and move checks out. The game is finished, and { $winners } won.
verdict-counts = The result counts.
verdict-side-game = It is a side game, which counts for nobody.
verdict-does-not-count = The result does not count: too few players finished it, under an older Fairroll.
verdict-id = The game's id is { $id }.
verdict-head = Its head, which is the same in every player's copy, is { $head }.
verdict-file = Its file is { $path }
verdict-how-to-check = The file holds no secret. Anyone can check it with: { "fairroll verify" } FILE
report-cut-short = The file stops in the middle of an entry, so bytes are missing at its end. Only what comes before was checked. Another player's copy may be whole.
report-not-begun = that game has not begun, so there is nothing to show; resume it
report-resigned =
    { $who } resigned after { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }.
report-left =
    { $who } left after { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }.
report-silence =
    The others went on without { $who }, for silence, after { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }.
report-cheated-after =
    { $who } cheated after { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }. The proof is in the record, and it holds.
report-goodbye =
    { $who } said goodbye after { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }.
report-redrawn =
    The others went on without { $who }, for silence, after { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }. The roll that was waiting was thrown afresh.
report-redraws = Rolls that were thrown afresh when someone was dropped: { $redraws }.
report-back =
    { $who } came back after { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }.
report-stand-in = A stand-in chose for { $name } at these rolls: { $rolls }.
report-key = { $who } (key { $key })
report-dealt = Rolls { $first } to { $last } were dealt by { $dealers }.
report-dealt-one = Roll { $first } was dealt by { $dealers }.
report-cheated = { $who } cheated. The proof is in the record, and it holds.
report-unsigned = The end was not signed by { $absent }.
report-left-here = { $who } left here, so this copy ends early.
report-other-bots = Any bots are of another version, so their choices were only checked to be legal.
report-meanwhile-one = Roll { $number } was thrown while you were away, by { $dealers }. This device has checked it.
report-meanwhile = Rolls { $first } to { $last } were thrown while you were away, by { $dealers }. This device has checked them.

# What is wrong with a record

record-fault = { $cause }; { $advice }
record-not-one = this is not a Fairroll record
record-newer = it was written by a newer Fairroll (format { $format })
record-too-large = it is larger than any record can be ({ $megabytes } MB)
record-bad-entry = entry { $entry } ({ $what }) is bad: { $why }
record-see-saved = `fairroll games` lists the saved ones
record-update = update Fairroll to open it
record-ask-for-copy = ask another player for their copy of the record
record-terms = the terms
record-missing = its bytes are damaged or missing
record-other-version = they are of another version than the file
record-at-byte = at byte { $at }
record-damaged = its bytes are damaged
record-after-rolls =
    { $name }, after { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }
entry-start = the start
entry-act = a player's choice
entry-change = a change of who deals
entry-seal = the seal of a change
entry-bot = a bot's choice
entry-roll = a roll
entry-drop = a drop
entry-end = the end
entry-rewind = an undoing of moves
entry-promise = a promise to go on
entry-leave = a leave notice
entry-undo = an undoing of a round
entry-heard = another member's word
fault-malformed = it is malformed
fault-not-canonical = it is not in its one valid encoding
fault-out-of-place = it can't come at this point of the game
fault-count = it does not have exactly one share from each member who must sign it
fault-signature = the signature of member { $member } does not match
fault-link = the number that member { $member } revealed is not the one it committed to
fault-bot = the bot would have chosen `{ $choice }`
fault-promises = the promises to go on do not lead to this point
fault-cause = it has no valid cause for dropping those it drops
fault-unsound = too few members signed it to speak for the table
terms-protocol = it is of protocol version { $theirs }, and this program speaks version { $protocol }
terms-seats = a table has { $min_seats } to { $max_seats } seats, and teams need 4 or 6
terms-rolls = a game has 1 to { $max_rolls } rolls
terms-owners = each member holds a seat, and each seat is a member's or a bot's
terms-key = a member's key is not valid
terms-repeat = two members have the same key or the same commitment
terms-policy = its clock, its grace time or its colours are not valid
terms-origin = the game that it starts from breaks the rules
damage-stuck = The damaged record can be mended once another player is in reach.
damage-goes-on = A copy is kept beside it, and the game goes on from the last good entry.
damage-fetched = A copy is kept beside it, and the game is fetched again from the other players.
damage-kept = It is kept as it is.
damage-found = { $path } is damaged: { $damage }. { $remedy }
damage-lost-memory = this device's record lacks part of what it has played, so it can't safely play on; the others can go on without you
damage-old-copy = this is an old copy of the game, and your seat has played on since; nothing was changed, so resume it where you played last

# The data folder and the settings

store-free-space = free some space on the disk
store-check-path = check the path
store-check-permissions = check the permissions, or choose another folder with --data-dir
store-no-folder = this system has no data folder; name one with --data-dir
store-newer = { $path } was written by a newer Fairroll (format { $version }); update Fairroll to open it
store-settings = { $path } is not valid: { $why }; correct it, or delete it to start afresh
store-key = the key in { $path } is damaged, so this seat can't be played; the others can go on without it
store-no-key = this data folder holds no seat in that game; `fairroll replay` can show it
store-locked = this game is open in another Fairroll; close that one first
store-record = { $path }: { $why }
store-cannot-read = can't read { $path }: { $why }; { $advice }
store-cannot-write = can't write { $path }: { $why }; { $advice }
store-cannot-lock = can't lock { $path }: { $why }; { $advice }
store-cannot-use = can't use { $path }: { $why }; { $advice }
store-cannot-create-folder = can't create the data folder { $path }: { $why }; { $advice }
store-cannot-write-to = can't write to { $path }: { $why }; { $advice }
store-cannot-lock-in = can't lock files in { $path }: { $why }; { $advice }
store-cannot-open = can't open { $path }: { $why }; { $advice }
store-cannot-delete = can't delete { $path }: { $why }; { $advice }
settings-encoding = it is not saved as UTF-8
settings-version = its version is not a whole number
settings-quotes = it has curly or single quotes where it needs straight double ones ({ $why })
settings-comment = it has a comment, and JSON allows none ({ $why })
settings-brace = it must begin with { $brace }
settings-bad-value = { $key } can't be { $written } ({ $why })

# What only the static site says

site-other-tab = that game is open in another tab of this browser; play it there, or close that tab
site-no-storage = this browser lets the site save nothing; allow it to keep data, and open the page again
site-storage-lost = this browser can't save the game; free some space, or let the others go on while a bot plays for you
site-cannot-host = this site has no relay, so it can't open a table; open one on a computer, and scan its code
site-bad-link = that is not a table's whole link; scan its code, or paste all of the link
site-invite-for-computers = that invite works only on a computer; ask for the link for phones
site-table-newer = that table runs a newer Fairroll than this page; close the page and open it again, and if that does not help, ask whoever keeps the site to update it
site-table-older = that table runs an older Fairroll than this page; ask its players to update Fairroll
site-scan-again = You are in again as soon as it is back. If it is on, check the Wi-Fi, or scan its code again.
site-table-full = that table has no free seat; you can watch it, and take a seat when one comes free
site-turned-away = the opener turned you away
site-next-table = The table has closed. Waiting for the next
site-other-table = That computer has opened another table. Scan its code to join, or wait for it to resume this game.
site-saved = The game is saved. Go back to it with Resume.
site-pick-a-record = pick a file whose name ends in .fairroll
site-game-gone = you have no seat in that game any more; start another
site-needs-code = that table is private; ask its players for the code words
site-crowded = that table has no room for another onlooker; try again later

## The full screen
## Each id begins with `tui-`.

# The window

tui-window-too-small = Make the window larger: at least { $columns } by { $rows }.
tui-window-too-low = The board for five or six needs { $rows } lines, and this window has { $has }. Make it taller, or its letters smaller.
tui-window-latin-keys = Switch your keyboard to Latin letters for that key.
tui-window-more-rows = more
tui-window-cannot-draw = the terminal can't be drawn on ({ $why }); try again with { "--plain" }
# The name of this language in Latin letters, for a screen that can't draw its script.
tui-window-language-in-latin = English
tui-window-in-english = The full screen can't draw { $language } well, so it uses English. For { $language }, run { "`fairroll --plain`" } or { "`fairroll web`" }.

# Dialogs

tui-dialog-failure-title = That didn't work
tui-dialog-ok = OK
tui-dialog-name-title = What is your name?
tui-dialog-name-about = It is what the others at a table see.
tui-dialog-empty-field = type or paste it first, or press { "Esc" } to go back

# The menu

tui-menu-welcome = Welcome to { "Fairroll" }!
tui-menu-tagline = No server, and dice that nobody can cheat.
tui-menu-games-about = Race four tokens home in Ludo, or roll your way to 100 in Double Hog.
tui-menu-play-about = Against bots, on one keyboard, or with friends on your network.
tui-menu-nearby-about = Join or watch a game that someone has opened.
tui-menu-resume-about = Go on with a saved game, or look back on a finished one.
tui-menu-rules-about = How Ludo and Double Hog are played.
tui-menu-exit-about = See you soon.
tui-menu-continue = Press { "c" } to continue { $title } with { $players }
tui-menu-repeat-last = Press { "a" } for the same as last time: { $title }

# The quick ways to play

tui-play-ludo-bots-about = It starts at once.
tui-play-ludo-shared = Ludo on one keyboard
tui-play-shared-about = Two to six people take turns here.
tui-play-hog-bot = Double Hog against a bot
tui-play-hog-bot-about = Two dice, and a race to 100.
tui-play-hog-shared = Double Hog on one keyboard
tui-play-setup = Set up a game
tui-play-setup-about = Choose the players, bots and rules.
tui-play-host = Open a table
tui-play-host-about = Friends join from their computers.
tui-play-preset-classic = Ludo is played the classic way, with no safe squares
tui-play-preset-star = Ludo is played as in phone apps, with safe squares
tui-play-own-name = You play as { $name }
tui-play-change-key = ({ $key } to change)

# The players at one keyboard

tui-players-ask-count = How many are playing? ({ $least } to { $most })
tui-players-ask-names = What are the { $count } players' names?
tui-players-next = Next
tui-players-start = Draw the order, and start

# Setting up

tui-setup-game = Game
tui-setup-game-about = Ludo is a race round a board. Double Hog is dice alone.
tui-setup-preset-changed = { $preset }, changed
tui-setup-friends = Friends
tui-setup-friends-about = Seats for people on other computers. You can start with fewer.
tui-setup-bots = Bots
tui-setup-bots-about = Seats for computer players. A table has two to six seats.
tui-setup-keep-rules = Keep these rules
tui-setup-people = People here
tui-setup-people-about = How many take turns on this keyboard.
tui-setup-people-or-board-about = How many take turns on this keyboard. With 0, it only shows the board.
tui-setup-name-about = Type the name that the others see.
tui-setup-bot-level = Bot level
tui-setup-clock = Clock
tui-setup-clock-about = The time for each choice. Then a bot makes it.
tui-setup-clock-seconds = { $seconds } s
tui-setup-absent = If one drops
tui-setup-seats = Each seat
tui-setup-seats-about = A colour for each player, and a level for each bot.
tui-setup-seats-shown = shown
tui-setup-seats-hidden = hidden
tui-setup-hints = Hints
tui-setup-hints-about = Whether players may ask for the expert's advice.
tui-setup-table-name = Table name
tui-setup-table-name-about = What friends see in their list. If empty, it is named after you.
tui-setup-reach = Who can join
tui-setup-address = Address
tui-setup-address-about = Leave it empty, unless you forward a port yourself: then type HOST:PORT.
tui-setup-offer = Offer this game
tui-setup-open = Open the table
tui-setup-start = Start the game

# Saved sets of rules

tui-sets-save-title = Save these rules as
tui-sets-save-about = They are then listed with the other rules, under this name.
tui-sets-title = Saved rules
tui-sets-keep = Keep it
tui-sets-replace = Replace it
tui-sets-forget = Forget it

# Nearby tables

tui-nearby-searching = Looking for tables…
tui-nearby-empty = A table appears here by itself when someone on this network opens one. If it doesn't, ask for its invite, or run: { "fairroll doctor" }
tui-nearby-by-invite = Use an invite or an address
tui-nearby-invite-title = Go to a table
tui-nearby-invite-about = Paste its invite, or type its name or ADDRESS:PORT.
tui-nearby-unjoinable = can't be joined
tui-nearby-started = playing
tui-nearby-seats = { $taken } of { $seats } seats

# The words of a private table

tui-code-title = This table is private
tui-code-about = Type the words that the table's opener sees on their screen.
tui-code-wrong = Those were not the words. Ask for them again, and type them.

# The lobby

tui-lobby-empty-seat = an empty seat
tui-lobby-bot = { $level } bot
tui-lobby-own-seat = { $name } (you)
tui-lobby-reading = reading rules
tui-lobby-ready = ready
tui-lobby-would-start = would start
tui-lobby-join-command = Friends choose Nearby tables, or run:
tui-lobby-code = The table is private. Its words:
tui-lobby-phone-code = The code for phones
tui-lobby-hints-off = There are no hints.
tui-lobby-rules = All the rules
tui-lobby-add-title = Add a player
tui-lobby-add-about = Who else plays on this keyboard?
tui-lobby-close-title = Close the table?
tui-lobby-close-about = Those who have joined will have to leave too.
tui-lobby-close-cancel = Keep it open
tui-lobby-close-confirm = Close it
tui-lobby-turn-away-title = Turn someone away
tui-lobby-turn-away-about = All who play on their computer go with them.
tui-lobby-turn-away-cancel = Nobody
tui-lobby-colour-title = Whose colour?

# Inviting a friend

tui-invite-title = Invite a friend
tui-invite-nearby = On this network they choose Nearby tables, or run:
tui-invite-anywhere = A friend anywhere pastes this into Nearby tables, or runs it:
tui-invite-distant = If the table doesn't show up for them, or they are far away, send this invite. They paste it into Nearby tables, or after: { "fairroll join" }
tui-invite-code = The table is private, so they need its words too:
tui-invite-phones-scan = A phone scans the code.
tui-invite-phones-no-room = A phone opens this link. A larger window can show it as a code to scan.
tui-invite-copied = Copied, if this terminal allows it. If not, select it with the mouse.

# The game

tui-game-story = The story so far
tui-game-first = 1st
tui-game-second = 2nd
tui-game-third = 3rd
tui-game-fourth = 4th
tui-game-fifth = 5th
tui-game-sixth = 6th
tui-game-note-own-seat = you
tui-game-note-away = away
tui-game-note-stand-in = away, bot
tui-game-note-waited = for { $seconds } s
tui-game-hint-token = Hint: token { $token }, { $chance } { $aim }. It { $reason }.
tui-game-hint-roll = Hint: roll, { $chance } { $aim }. It { $reason }.
tui-game-hint-hold = Hint: hold, { $chance } { $aim }. It { $reason }.
tui-game-come-back = Press any key to come back.
tui-game-someone-back = Someone is back
tui-game-wait-or-go-on = Wait as long as you like, or:
tui-game-rematch = Another game
tui-game-replay = Replay
tui-game-bell-on = The bell is on.
tui-game-bell-off = The bell is off.

# Going on without someone

tui-go-on-title = Go on without them?
tui-go-on-about = Nobody is dropped unless all who stay agree.
tui-go-on-too-few = Too few of you are here for the game itself to go on.
tui-go-on-wait = Wait
tui-go-on-wait-about = They can still come back to their seat.

# Chat

tui-chat-title = Talk
tui-chat-about = What you say stays out of the game's record.

# The check of a roll

tui-fairness-title = Was that rigged?
tui-fairness-roll = Roll { $number } came up { $faces }, and it checks out.
tui-fairness-own-dealer = { $name } (here)
tui-fairness-share = put in a number that begins { $share }
tui-fairness-no-rolls = Nobody has rolled yet. Every roll will be checked.
tui-fairness-tally = The dice so far
tui-fairness-face-column = { $face }s
tui-fairness-expected = expected

# Saved games

tui-saved-title = Saved games
tui-saved-search-title = Saved games with: { $words }
tui-saved-empty = No game yet. Every game is saved as it is played, and appears here.
tui-saved-delete-title = Delete this game?
tui-saved-delete-finished = It leaves the standings too. This can't be undone.
tui-saved-delete-cancel = Keep it
tui-saved-proof-title = The whole game
tui-saved-standings-title = Standings

# The replay

tui-replay-title = Replay: roll { $so_far } of { $all }
tui-replay-pause = Pause
tui-replay-play = Play
tui-replay-digit-keys = to that tenth of the game

# The review

tui-review-title = Luck or skill?
tui-replay-chances = Chance of winning
tui-course-more = Another round
tui-review-chart =
    each player's chance of winning, over { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }

# The keys and the rules

tui-help-keys-title = Keys
tui-help-interrupt-key = exit at once; a game is saved
tui-help-presets-title = Other ways to play

# Settings

tui-settings-title = Settings
tui-settings-name = Name
tui-settings-name-about = What the others at a table see.
tui-settings-pace = Pace
tui-settings-pace-about = How fast dice roll, tokens walk and bots play.
tui-settings-pace-changed = Pace: { $pace }
tui-settings-pace-slow = slow
tui-settings-pace-normal = normal
tui-settings-pace-fast = fast
tui-settings-pace-instant = instant
tui-settings-bell = Bell
tui-settings-bell-about = The terminal rings when your turn comes.
tui-settings-ascii = { "ASCII" } only
tui-settings-ascii-about = For a font that draws the board badly.
tui-settings-auto-roll = Roll for me
tui-settings-take-back-time = { $seconds ->
    [0] a moment
   *[other] { $seconds } s
}
tui-settings-take-back-about = How long Backspace can undo your move or hold. The others wait meanwhile.
tui-settings-language = Language
tui-settings-language-about = The translations were made by a model.
tui-settings-on = on
tui-settings-off = off

# What a key does, in the hints at the foot of the screen. Keep these short.

tui-key-repeat-last = the same as last time
tui-key-by-invite = use an invite
tui-key-host = open a table
tui-key-player-count = that many
tui-key-step-ten = by ten
tui-key-step-hundred = by a hundred
tui-key-next-highlight = next capture or hold
tui-key-review-from-replay = luck or skill?
tui-key-review-from-saved = luck?
tui-key-replay-unfinished = replay so far
tui-key-open-table = open the table
tui-key-come-back = I'm back
tui-key-rematch = another game
tui-key-check-finished = check the game
tui-key-fairness = rigged?
tui-key-bell = bell on or off
tui-key-wait = wait for more
tui-key-add-player = add a player on this keyboard
tui-key-copy-invite = copy the invite
tui-key-move-token = move that token
tui-key-chat = talk
tui-key-first-last = first, last
tui-key-keys = keys
tui-key-choose = choose
tui-key-back = back
tui-key-open = open
tui-key-continue = continue
tui-key-standings = standings
tui-key-settings = settings
tui-key-page = page
tui-key-join = join
tui-key-watch = watch
tui-key-play = play
tui-key-change-rules = change rules
tui-key-change-name = change name
tui-key-next = next
tui-key-start = start
tui-key-name = name
tui-key-rules = rules
tui-key-scroll = scroll
tui-key-close = close
tui-key-game = game
tui-key-step = step
tui-key-pause = pause
tui-key-play-replay = play
tui-key-pace = pace
tui-key-player = player
tui-key-resume = resume
tui-key-replay = replay
tui-key-search = search
tui-key-delete = delete
tui-key-check = check
tui-key-change = change
tui-key-next-value = next value
tui-key-done = done
tui-key-save-rules = save rules
tui-key-forget-rules = forget rules
tui-key-cancel = cancel
tui-key-send = send
tui-key-go-on = go on
tui-key-nudge = nudge
tui-key-let-in = let them in
tui-key-review = review
tui-key-skip = skip
tui-key-take-back = take back
tui-key-mistakes = see the mistakes
tui-key-other-move = the other move
tui-key-next-lesson = next
tui-key-practise = practise
tui-key-away = away
tui-key-resign = resign
tui-key-take-seat = back to the game
tui-key-story = story
tui-key-accept = accept
tui-key-start-now = start now
tui-key-invite = invite
tui-key-leave = leave
tui-key-roll = roll
tui-key-hold = hold
tui-key-move = move
tui-key-hint = hint
tui-key-turn-away = turn away
tui-key-sit = take a seat
tui-key-change-game = change game
tui-key-colour = colour

## Plain lines
## Each id begins with `plain-`.

# Any question

plain-ask-choice = Type 1 to { $last }, or a word. ({ "Enter" } for { $usual })
plain-ask-choice-unknown = That is not on the list.
plain-ask-choice-ambiguous = That fits { $words }; type more of it.
plain-ask-choice-about = { $label }. { $about }
plain-ask-number = { $question } ({ $least } to { $most }; { "Enter" } for { $default })
plain-ask-number-again = Type a number from { $least } to { $most }.
plain-ask-default-yes = { $question } (yes or no; { "Enter" } for yes)
plain-ask-default-no = { $question } (yes or no; { "Enter" } for no)
plain-ask-yes-or-no-again = Type yes or no.
plain-ask-name = What is your name? ({ "Enter" } for { $name })
plain-ask-back = Back

# The menu

plain-menu-welcome = Welcome to { "Fairroll" }: games with friends, with dice that nobody can cheat.
plain-menu-games-about = In Ludo you race four tokens round the board. In Double Hog you roll two dice to reach 100.
plain-menu-resumable = You can resume { $game }.
plain-menu-ask = What would you like to do?
plain-menu-play-or-exit = Play a game, or exit?

# The rules

plain-rules-ask-game = The rules of which game?
plain-rules-title = The rules of { $title }:
plain-rules-presets = Other ways to play it, under "Your own game":
plain-rules-back = Back to the menu

# Setting up

plain-setup-custom = Your own game: people at this keyboard, bots and house rules
plain-setup-host = Open a table for friends nearby
plain-setup-repeat-last = The same as last time: { $title }
plain-setup-welcome = Welcome to { $game }! { $about }
plain-setup-rules-or-exit = Type rules to see the rules, or exit to exit.
plain-setup-ask-game = Ludo or Double Hog?
plain-setup-ask-count = How many play? ({ $least } to { $most }; { "Enter" } for { $usual })
plain-setup-count-again = Type a number from { $least } to { $most }. Bots count too.
plain-setup-ask-player = What is the name of player { $number }? ({ "Enter" } for { $name })
plain-setup-ask-player-bot = What is the name of player { $number }? ({ "Enter" } for a bot)
plain-setup-ask-player-or-bot = What is the name of player { $number }? ({ "Enter" } for { $name }, or type bot)
plain-setup-ask-seats = How many seats, counting you and any bots?
plain-setup-ask-bots = How many bots?
plain-setup-ask-level = How well do the bots play?
plain-setup-ask-reach = Who can join?
plain-setup-ask-address = If you forward a port yourself, type HOST:PORT. ({ "Enter" } if you don't)
plain-setup-ask-preset = Which rules?
plain-setup-ask-keep-rules = Keep the house rules of last time: { $title }?
plain-setup-ask-change-rules = Change any house rules?
plain-setup-ask-quick = Play Quick Ludo?
plain-setup-ask-rule = Type a rule and its new value, as above. ({ "Enter" } when done)
plain-setup-rules-changed = Now: { $title }.

# The clock, the colours and other details

plain-details-offer = Type more for the clock, the colours and other details.
plain-details-ask-hints = May players ask for hints?
plain-details-ask = What would you like to change?
plain-details-clock = Clock: a time for each choice
plain-details-colours = Colours, and so partners
plain-details-levels = Levels: one for each bot
plain-details-absent = Absent: what if someone drops out
plain-details-board = Only the board: a friend gets your seat
plain-details-save-rules = Save these rules under a name
plain-details-done = Done
plain-details-ask-clock = How many seconds for each choice? 0 is no clock.
plain-details-ask-absent = What if someone drops out?
plain-details-ask-colour = Which colour for { $name }?
plain-details-ask-level = How well does { $bot } play?
plain-details-ask-set-name = What are these rules called? ({ "Enter" } to give up)
plain-details-board-chosen = Nobody plays on this computer. It shows the board.

# Nearby tables

plain-nearby-searching = Looking for tables. They appear here as they open.
plain-nearby-empty = No tables now.
plain-nearby-title = Tables:
plain-nearby-table = { $name }: { $game }, { $taken } of { $seats } seats taken
plain-nearby-started = under way
plain-nearby-ask = Type a table's number, watch and a number, an invite, or back.
plain-nearby-unknown = There is no such table on the list.
plain-nearby-ask-code = What is the table's code? Ask whoever opened it. ({ "Enter" } to give up)

# The lobby

plain-lobby-title = You are at the table "{ $name }".
plain-lobby-seats = { $taken } of { $seats } seats are taken: { $players }.
plain-lobby-bot = { $name } ({ $level } bot)
plain-lobby-reading = { $name } (reading the rules)
plain-lobby-would-start = { $name } (would start now)
plain-lobby-hints-off = Hints are off.
plain-lobby-unknown-name = Nobody of that name has joined.

# Inviting a friend

plain-invite-nearby = A friend on this network types: { $command }
plain-invite-anywhere = A friend anywhere types: { $command }
plain-invite-distant = If that does not find it: { "fairroll join" } { $invite }
plain-invite-code = The table is private. Its code: { $code }
plain-invite-phone = A phone opens this link: { $link }

# The game

plain-game-help-offer = Type help at any time, to see what you can do.
plain-game-story = The game so far:
plain-game-turn = It is { $name }'s turn.
plain-game-clock =
    You have { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }.
plain-game-offer-lands = { $offer }. It lands { $place }.
plain-game-roll-or-hold = { "r" } or { "h" }
plain-game-choice-needed = There is more than one choice.
plain-game-hint = Hint: { $best }. It { $reason }.
plain-game-hint-chance = { $offer }: { $chance } { $aim } ({ $standing }).
plain-game-waiting = Waiting.
plain-game-refused = { $refusal } Type help to see what you can do.
plain-game-unknown-name = Nobody of that name plays in this game.
plain-game-side-game-about = This is a side game, which counts for nobody. The real game is saved, and waits for its players.
plain-game-place = Place { $rank }: { $name }, { $text }.
plain-game-wins = Games won: { $wins }.
plain-game-ask-leave = Leave for good? You lose the game, and can't come back to it.
plain-game-resign-instead = To see the result and play again, type resign instead.

# What to type next at a table

plain-prompt-accept = (yes or no; { "Enter" } for yes)
plain-prompt-start = Type start to begin with fewer, or help.
plain-prompt-sit = Type sit to take a seat.
plain-prompt-come-back = Press { "Enter" } to come back.
plain-prompt-back-name = Type back when they return.
plain-prompt-take-seat = Type back to return to the game.
plain-prompt-let-in = Type let in to let them back.
plain-prompt-take-back = Until the game goes on, you can type undo to take that back.
plain-prompt-nudge = { $name } is taking a while. You can type nudge.
plain-prompt-go-on-stand-in = You can keep waiting, or type go on to let a bot play for them.
plain-prompt-go-on-forfeit = You can keep waiting, or type go on to play without them for good.
plain-prompt-go-on-side-game = You can keep waiting, or type go on for a side game, which counts for nobody.
plain-prompt-rematch = (again, exit, review, replay or menu)
plain-prompt-rematch-waiting = Type exit to stop waiting.
plain-prompt-over = (exit, review, replay or menu)

# Where everyone stands

plain-board-yard = in the yard
plain-board-home = home
plain-board-column = in the home column, { $left } from home
plain-board-safe-square = on safe square { $square }, { $left } from home
plain-board-square = on square { $square }, { $left } from home
plain-board-token = token { $token } { $place }
plain-board-tokens = tokens { $tokens } { $place }
plain-board-all-tokens = all { $place }
plain-board-seat = { $name } ({ $colour }): { $state }.
plain-board-seat-with-partner = { $name } ({ $colour }, with { $partner }): { $state }.
plain-board-scores = Scores: { $scores }.
plain-board-scores-at-risk =
    Scores: { $scores }. At risk: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
plain-board-score-out = { $name } { $score } (out)

# The check of a roll

plain-fairness-roll = Was that rigged? Roll { $number } showed { $dice }.
plain-fairness-share = The number from { $name } began { $share }.
plain-fairness-no-rolls = No dice have been rolled yet.
plain-fairness-tally = The dice so far:
plain-fairness-faces =
    { $ones ->
        [one] { $ones } one
       *[other] { $ones } ones
    }, { $twos ->
        [one] { $twos } two
       *[other] { $twos } twos
    }, { $threes ->
        [one] { $threes } three
       *[other] { $threes } threes
    }, { $fours ->
        [one] { $fours } four
       *[other] { $fours } fours
    }, { $fives ->
        [one] { $fives } five
       *[other] { $fives } fives
    } and { $sixes ->
        [one] { $sixes } six
       *[other] { $sixes } sixes
    }, where fair dice give about { $expected } of each

# The answers that `help` lists

plain-help-accept = yes: accept the rules
plain-help-start = start: begin with those present
plain-help-wait = wait: wait for more after all
plain-help-add = add NAME: another player on this keyboard
plain-help-turn-away = turn away NAME: send someone away
plain-help-sit = sit: take a free seat
plain-help-change = change: change the rules, the bots or the clock
plain-help-colour = colour: choose a colour
plain-help-choose = roll, hold or a token's number: make your choice
plain-help-hint = hint: the best choice, and why
plain-help-take-back = undo: take back your move or hold
plain-help-board = board: where everyone stands
plain-help-fairness = rigged: was that rigged? How the last roll was checked
plain-help-who = who: who is at the table
plain-help-rules = rules: the rules in force
plain-help-invite = invite: how a friend gets here
plain-help-chat = say TEXT: chat with the table
plain-help-nudge = nudge: ask the player on turn to get on
plain-help-let-in = let in: let them back to their seat
plain-help-go-on = go on: play on without those who are absent
plain-help-side-game = go on: play a side game, which counts for nobody
plain-help-take-seat = back: return to the game that counts
plain-help-away = away: a bot plays for you until you press { "Enter" }
plain-help-away-name = away NAME: a bot plays for one of you; with no name, for all
plain-help-back-name = back NAME: that player has the seat again
plain-help-resign = resign: lose this game, and stay for the result and the next one
plain-help-resign-name = resign NAME: that player gives up this game
plain-help-rematch = again: another game
plain-help-review = review: luck and mistakes
plain-help-replay = replay: the game, step by step
plain-help-goodbye = goodbye: go, and let a bot play until you resume
plain-help-pause = pause: stop for now, with the game saved
plain-help-leave = leave: give up your seat for good

# Saved games

plain-saved-empty = No games are saved yet.
plain-saved-ask = Which game?
plain-saved-ask-latest = Which game? These are the latest; search for an older one.
plain-saved-no-match = No saved game has all of those words.
plain-saved-standings = Standings: who wins most
plain-saved-finished = That game is over.
plain-saved-review = Review: luck and mistakes
plain-saved-replay = Replay, step by step
plain-saved-check = Check every roll and move
plain-saved-ask-delete = Delete it for good? It leaves the standings too.
plain-saved-deleted = Deleted.

# The replay

plain-replay-roll = Roll { $number }: { $story }
plain-replay-ask = { "Enter" } for the next roll; back, a roll from 1 to { $last }, all, or done.
plain-replay-unfinished = The record ends here. The game is unfinished.

# The review

plain-review-title = Review of { $title }.
plain-replay-chances = Chances of winning: { $chances }.
plain-coach-refused = That is not one of the choices. Type done to stop.
plain-coach-next = Press Enter for the next mistake with its position, or type done.
plain-review-faces = Rolled { $faces }.
plain-review-chart = The chance of winning through the game ({ $key }):
plain-review-chart-row = Roll { $roll }: { $chances }

# The ways to type each answer, between ASCII commas. The English ones work in every language.
# A message that tells the player what to type must use one of them.

plain-typed-say = say, chat
plain-typed-add = add
plain-typed-turn-away = turn away
plain-typed-roll = roll, r, ro, rol, roll again, throw
plain-typed-hold = hold, h, ho, hol, bank
plain-typed-hint = hint, advice
plain-typed-take-back = undo, take back, take it back, oops
plain-typed-board = board, b, position, score, scores, look, who
plain-typed-rigged = rigged, was that rigged, was it rigged, fair, dice
plain-typed-rules = rules
plain-typed-invite = invite
plain-typed-start = start, start now
plain-typed-go-on = go on, goon, go
plain-typed-wait = wait
plain-typed-away = away, brb, be right back
plain-typed-nudge = nudge
plain-typed-let-in = let in, let them in
plain-typed-sit = sit, sit down, take a seat
plain-typed-change = change, change the game
plain-typed-colours = colours, colour, colors, color
plain-typed-goodbye = goodbye, bye
plain-typed-pause = pause, save
plain-typed-leave = leave
plain-typed-back = back, menu
plain-typed-come-back = back, I'm back
plain-typed-menu = menu
plain-typed-resign = resign, give up, I resign
plain-typed-again = again, a, another, another game, play, play again, rematch
plain-typed-review = review
plain-typed-practise = practise, practice
plain-typed-replay = replay
plain-typed-help = help, ?
plain-typed-quit = exit, e, x, q, quit
plain-typed-yes = yes, y, ok, on, accept, ready
plain-typed-no = no, n, off
plain-typed-none = none
plain-typed-one = one
plain-typed-two = two
plain-typed-three = three
plain-typed-four = four
plain-typed-move-token = move token, enter token, move, enter, token, m, t
plain-typed-more = more
plain-typed-clock = clock, timer
plain-typed-levels = levels, level
plain-typed-absent = absent
plain-typed-only-the-board = only the board, board
plain-typed-save-rules = save, save the rules
plain-typed-done = done, d, menu
plain-typed-play = play
plain-typed-nearby-tables = nearby tables, tables, join
plain-typed-resume = resume, saved games
plain-typed-rules-see = rules, see the rules, help, ?
plain-typed-exit = exit
plain-typed-play-yes = play, yes
plain-typed-exit-no = exit, no
plain-typed-ludo = ludo
plain-typed-double-hog = double hog, hog
plain-typed-quick-ludo = quick ludo, quick
plain-typed-big-pig = big pig, big-pig, pig
plain-typed-watch = watch
plain-typed-join = join
plain-typed-next = next, n
plain-typed-previous = previous, p, back, b
plain-typed-all = all, a
plain-typed-end = end
plain-typed-search = search, find
plain-typed-standings = standings, stats
plain-typed-check = check, verify
plain-typed-delete = delete
plain-typed-your-own-game = your own game, own, custom
plain-typed-open-a-table = open a table, table, host
plain-typed-same = same, again, last
plain-typed-rules-short = rules, r
plain-typed-bot = bot
plain-typed-anyone-nearby = anyone nearby, nearby, no, n
plain-typed-private = private, yes, y
plain-typed-internet = internet
plain-typed-pause-word = pause
plain-typed-stay = stay, back

## The commands
## Each id begins with `cli-`.

# Options that several commands take

cli-too-many-levels = there are more { "--levels" } than bots; change { "--levels" } or { "--bots" }
cli-too-many-colours = there are more { "--colours" } than people here and bots; a friend chooses in the lobby
cli-same-colour = two players have the same colour; change { "--colours" }
cli-ambiguous-id = several saved games begin with { $id }; give more of the id
cli-bad-language = lang in settings.json can't be { $written } ({ $why })

# play, host, join and list

cli-play-bad-count = a game has { $least } to { $most } players, counting you and the bots, and this one would have { $seats }; change { "--players" } or { "--bots" }
cli-host-too-few-seats = the players here and the bots need { $taken } seats, and the table has { $seats }; change { "--seats" }, { "--bots" } or { "--players" }
cli-join-too-many-players = at most { $most } can join a table; name fewer { "--players" }
cli-list-empty = No tables are nearby. Open one with { "`fairroll host ludo`" }.
cli-list-advice = If a friend's table should be here, { "`fairroll doctor`" } finds out why it is not.

# games and stats

cli-games-empty = No games are saved yet. Start one with { "`fairroll`" }.
cli-games-no-match = No saved game has all those words. { "`fairroll games`" } lists every one.
cli-games-deleted = Deleted { $game }

# verify

cli-verify-took-part = This computer took part in the game.
cli-verify-outsider = This computer took no part. Anyone can make a record with any names, so compare its id and head with a player's.
cli-verify-players = Players:
cli-verify-rolls = Rolls:
cli-verify-id = Id:
cli-verify-head = Head:

# rules

cli-rules-presets = Presets, for { "--preset" } NAME:
cli-rules-house-rules = House rules as they stand, for { "--rule" } NAME=VALUE:
cli-rules-range = From { $min } to { $max }.
cli-rules-needs = Needs { $other }.
cli-rules-excludes = Not with { $other }.
cli-rules-sets = Your saved sets, for --preset NAME:
cli-rules-restore-set = To get the earlier set back, run: { $command }

# referee

cli-referee-no-ludo-state = { "--from" } is not a state; write JSON such as '{ $example }', each progress from -1 to 56
cli-referee-no-state = { "--from" } is not a state; write JSON such as '{ $example }'
cli-referee-bad-state = can't start from that state: { $why }
cli-referee-start-another = start another to go on
cli-referee-write = write { $choices }
cli-referee-refusal = { $why }; { $next_step }
cli-referee-needs-faces = "{ $line }" needs a face from 1 to 6 for each die
cli-referee-not-playing = seat { $seat } is not playing
cli-referee-unknown = "{ $line }" is not a roll, a move or a hold
cli-referee-moves = { $name } moves token { $token } from { $from } to { $to }
cli-referee-moves-partners = { $name } moves { $owner }'s token { $token } from { $from } to { $to }
cli-referee-captures = { $moves }, and captures { $victims }.
cli-referee-yard = yard
cli-referee-home = home
cli-referee-shut = { $tokens }, column shut
cli-referee-at-risk = { $score }, and { $points } at risk

# simulate

cli-simulate-bad-count = a game has { $least } to { $most } bots; give that many levels, as in { "--bots expert,normal" }
cli-simulate-title =
    { $title }: { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, seats rotated, seed { $seed }
cli-simulate-bot = Bot
cli-simulate-wins = Wins
cli-simulate-rate = Rate
cli-simulate-interval = 95% interval
cli-simulate-percent-range = { $low }% to { $high }%
cli-simulate-length = { $rolls } rolls a game.
cli-simulate-speed = { $seconds } s, { $rate } games a second.
node-program-cannot-start = can't start `{ $command }`: { $why }; check that it runs in a terminal
node-program-illegal = chose `{ $choice }`, which is not legal
node-program-no-choice = answered "{ $line }", which is not a choice; print anything else to standard error
node-program-bad-line = answered, but { $why }
node-program-late = did not answer within { $seconds } s; make it read each line and flush each answer, or raise { "--timeout" }
node-program-exited = exited ({ $status }) without answering
node-program-closed = closed its input or output without answering
node-program-failed = `{ $command }` { $what }
cli-auto-with-program = { "--auto" } would play for the program too; leave it out, or use `fairroll simulate`
node-program-no-seat = { $name } has no seat in this game.
node-program-not-resumed = A program played in this game, and you now have its seat. To give it back, stop and run `fairroll resume --bots exec:COMMAND`.
node-program-replaced = A bot takes its seat.
node-program-complaint = Its last words were "{ $line }".
cli-simulate-program-asked = { $failure }. It was asked { $ask }

# doctor

cli-doctor-own-address = This machine is { $address } on { $interface }.
cli-doctor-run-there = On the other machine, run this now:
cli-doctor-waiting = Waiting up to { $seconds } seconds...
cli-doctor-probing = Trying the other machine. This takes up to 20 seconds...
cli-doctor-failed = something is in the way; the findings say what to do

# web

cli-web-own-url = Your page, for you alone: { $url }
cli-web-guest-url = For your guests: { $url }
cli-web-how-to-stop = Press { "Ctrl-C" } to stop. An unfinished game is saved.
cli-relay-open = The relay is open at { $addresses }. Its firewall must let UDP port { $port } in. Ctrl-C stops it.
cli-relay-not-public = That address is not public, so other homes can't reach it. If a public one leads here, name it with --address HOST:PORT.
cli-relay-word = Whoever opens tables runs this once:
cli-relay-link = On a phone, they open this link once:
cli-relay-counts = Rooms: { $rooms }. Connections: { $connections }. Since the start, envelopes: { $envelopes }, bytes: { $bytes }, refusals: { $refusals }.

## Shared in a terminal
## More than one of the full screen, plain lines and the commands say these. Each id begins with `term-`.

# Input and output

term-error = error: { $message }
term-cannot-write = can't write the output: { $why }; send it somewhere else
term-line-too-long = that line is longer than { $bytes } bytes; send a shorter one
term-line-not-text = that line is not { "UTF-8" } text; send it again as { "UTF-8" }
term-full-stop = { $words }.
term-or = or

# The menus

term-menu-play = Play
term-menu-nearby = Nearby tables
term-menu-resume = Resume
term-menu-rules = Rules
term-menu-exit = Exit
term-menu-practise = Practise
term-course-loading = Looking for positions…
term-course-again = Once more
term-menu-exit-key = exit
term-menu-play-game = Play { $game }
term-menu-ludo-bots = Ludo against three bots

# Setting up

term-setup-any-colour = Any colour
term-setup-colour-draw = Whoever chooses no colour gets one in the draw.
term-setup-absent-stand-in = a bot plays
term-setup-absent-forfeit = they lose
term-setup-bot-number = Bot { $number }
term-setup-player-number = Player { $number }
term-setup-name-with-colour = { $name } ({ $colour })
term-setup-next-game = Next: { $title }, with { $players }.
term-setup-ask-replace-set = A set with other rules is called { $name }. Replace it?

# At a table

term-table-private = private
term-table-hints-on = Hints are allowed.
term-table-seat-out = out
term-table-seconds-left = { $seconds } s left
term-table-stay = Keep playing

# Saved games

term-saved-search = Search
term-saved-search-about = Type names, rules or a result, such as: ludo ann won
term-saved-delete = Delete it

# The standings

term-standings-empty = No finished game counts yet. Start one with { "`fairroll`" }.
term-standings-count =
    From { $games ->
        [one] { $games } game
       *[other] { $games } games
    }.
term-standings-key =
    Luck is how far the dice moved the chance of winning. Mistakes are how much
    of it the player's own choices gave away. Both are percentage points a game.
term-standings-played = Played
term-standings-won = Won
term-standings-lost = Lost
term-standings-share = Share
term-standings-streak = Streak
term-standings-best-streak = Best
term-standings-luck = Luck
term-standings-mistakes = Mistakes
term-standings-places = Places
term-standings-place = #{ $place }
term-standings-unfinished = Unfinished
term-standings-behind = While behind
term-standings-rivals = Head to head
term-standings-rival = { $name } against { $rival }
term-standings-history = Over time, oldest first
term-standings-history-won = { $name }: won
term-standings-history-luck = luck
term-standings-history-mistakes = mistakes

## A computer's network
## A browser says none of these.

# Starting a table

node-no-start = can't start ({ $why }); close other programs
node-relay-no-address = this machine has no address that others could reach; name one with --address HOST:PORT
node-relay-bad-key = the relay's key in { $path } can't be read; put back a copy, or delete the file to get a new key and a new word
node-no-mapping = Distant friends may not get in: { $why }
node-asking-router = Asking the router for a port

# Finding a table, and connecting

net-no-address = no address of that table is known; ask for a new invite.
net-no-answer = nobody answered at { $addresses }; check that the table is still open.
net-check-permission = Check that the program that you started fairroll from is switched on in System Settings, under Privacy & Security, Local Network.
net-unreachable-advice = On the same network, a firewall on the other machine may keep you out: open the table on this one, or run `fairroll doctor` on both. Across the internet, one of you must be reachable: open the table with --internet, or forward a UDP port and name it with --address
net-unknown-interface = there is no network interface called { $name }; give --interface one of: { $known }
net-port-in-use = UDP port { $port } is in use; choose another with --port, or leave --port out
net-socket = can't open a network socket ({ $why }); try another --port, or run `fairroll doctor`
net-discovery = can't look for nearby tables ({ $why }); join by invite, or run `fairroll doctor`
net-discovery-port-held = can't look for nearby tables, because another program holds UDP port 5353; join by invite, or close that program
net-wrong-key = another table now answers at that address; ask for a new invite
net-newer = that table speaks protocol version { $theirs } and this program version { $protocol }; update fairroll on this machine
net-older = that table speaks protocol version { $theirs } and this program version { $protocol }; ask its players to update fairroll
net-needs-code = that table is private; ask its players for the code words, and give them with --code
net-bad-code = a code is a few words of letters or digits; type them as the table shows them
net-crowded = that table already has { $max_spectators } onlookers; try again later
net-bad-invite = that invite is damaged or cut short; copy the whole of it again
net-several-invites = that text holds the invites of several tables; paste only the one that you mean
net-page = that link is for a browser; open it in one, or ask for the table's invite to join from here
net-bad-address = { $typed } is not an address; write HOST:PORT, such as 192.168.1.20:4000
net-unknown-host = can't find the host { $host }; check its spelling, or give its IP address
net-lookup-confined = looking up { $host } could send packets by another interface; give its IP address, or leave --interface out
net-no-such-table = no table called { $name } is nearby; see `fairroll list`, ask for an invite, or run `fairroll doctor`
net-no-table = no open table is nearby; open one with `fairroll host`, ask for an invite, or run `fairroll doctor`
net-unseen = the table was not found. { $obstacle }
net-ambiguous = several tables fit; give the invite of the one you mean:{ $tables }
net-no-seat = { $name } is full or has started; you can still watch it with `fairroll watch`
net-no-router = this machine has no route to a router; connect it to the internet, name its public address with --address, or let a friend open the table
net-router-refused = the router gave no port; switch on UPnP or NAT-PMP in the router, forward a UDP port and name it with --port and --address, or let a friend open the table
net-router-behind = the router is itself behind another, perhaps your provider's; forward a UDP port in both and name it with --port and --address, or let a friend open the table

# What the doctor finds

doctor-finding-no-network = This machine is on no network.
doctor-finding-unlisted = The system does not let fairroll list its network adapters, so tables can't be found by themselves.
doctor-finding-only-vpn = This machine's only network is the VPN on { $vpn }, and most VPNs carry no list of tables.
doctor-finding-port-held = Another program holds UDP port 5353, which the list of tables needs.
doctor-finding-sends-refused = This machine does not let fairroll send to the local network.
doctor-finding-firewall = This machine's firewall keeps out the packets by which tables are found.
doctor-finding-silence = No other machine has been heard on this network yet. If a friend is looking, a firewall or the Wi-Fi may be keeping you apart.
doctor-finding-clear = This machine sees { $who } and can connect to it.
doctor-finding-version = { $who } speaks protocol version { $theirs }, and this machine { $protocol }.
doctor-finding-through-vpn = { $who } answers through the VPN on { $vpn }, which carries no announcements.
doctor-finding-multicast = { $who } answers, but its announcements don't get here: multicast is blocked, as on much guest Wi-Fi.
doctor-finding-afar = { $who } answers from another subnet, and announcements don't cross routers.
doctor-finding-blocked-here = This machine can connect to { $who }, but its firewall lets nothing in, so nobody can join a table here.
doctor-finding-blocked-there = { $who } can connect to this machine, but its firewall lets nothing in, so nobody can join a table there.
doctor-finding-lost-in-vpn = Packets for { $who } go into the VPN on { $vpn }, and no table answers there.
doctor-finding-not-listening = { $who } is there, but that table or doctor is not running on it.
doctor-finding-silent-afar = { $who } is in another subnet, and nothing gets through to it.
doctor-finding-silent-vpn = { $who } doesn't answer. The VPN on { $vpn } may be blocking the local network.
doctor-finding-no-answer = There is no sign of { $who } at all.
doctor-finding-udp-blocked = { $who } is there, but a firewall blocks the UDP packets that games use.
doctor-finding-no-discovery = This machine can't look for nearby tables ({ $why }).
doctor-finding-nobody = No table and no other doctor appeared.
doctor-finding-vpn-on = A VPN is on ({ $vpn }); it may be why.

# What the doctor advises

doctor-advice-by-invite = You can play all the same: join with the invite that the table shows.
doctor-advice-vpn-off = Switch the VPN off while you play, or allow local network traffic in its settings.
doctor-advice-open-elsewhere = Or let the other machine open the table, and join with its invite.
doctor-advice-send-invite = Send them the invite.
doctor-advice-allow-mdns = To see tables in the list, allow mDNS (UDP port 5353).
doctor-advice-let-in-windows = Allow fairroll in Windows Security, under Firewall & network protection, "Allow an app through firewall". That needs an administrator.
doctor-advice-let-in-mac = Allow fairroll in System Settings, under Network, Firewall, Options.
doctor-advice-let-in = In this machine's firewall, allow UDP port 5353 and one more, which you give with --port.
doctor-advice-let-out-mac = Switch on the program that you started fairroll from in System Settings, under Privacy & Security, Local Network. Then start it again.
doctor-advice-let-out = Allow local network traffic in this machine's firewall, and in its VPN if it has one.
doctor-advice-connect = Connect to Wi-Fi or plug in a cable. Two copies on this machine can play without one.
doctor-advice-hotspot = Send them the invite. If that fails too, try a phone's hotspot.
doctor-advice-clear = Open a table on one with `fairroll host ludo`; run `fairroll join` on the other.
doctor-advice-update-here = Update fairroll on this machine.
doctor-advice-update-there = Update fairroll on { $who }.
doctor-advice-blocked-there = Open the table on this machine, and let the other join with its invite. Or allow fairroll in the other's firewall: its doctor says how.
doctor-advice-not-listening = Start `fairroll doctor` on it and try again at once, or ask for a new invite.
doctor-advice-same-network = Put both machines on the same Wi-Fi or switch. For a distant friend, open the table with --internet or --address.
doctor-advice-no-answer = Check the address and that the machine is awake. If so, its firewall may drop everything: run this the other way round. Or this Wi-Fi keeps guests apart: try a phone's hotspot.
doctor-advice-udp-blocked = Open the table on this machine, and let the other join with its invite. If that fails too, allow fairroll in the firewall of both, or allow one UDP port and give it with --port.
doctor-advice-run-there = Run this again, and at the same time run `{ $command }` on the other machine.

# Serving the page

http-no-network = This computer is on no network that guests could use. Join their Wi-Fi, and try again.
http-unlisted = The system does not let fairroll list its network adapters, so it has no address to give guests.
http-cannot-serve-guests = Can't serve guests at { $address }: { $cause }. Try { "--port" }.
http-cannot-serve = can't serve the page on TCP port { $port }: { $cause }; choose another with { "--port" }
http-system-refused = the system refused what the server needs: { $cause }; close some programs and try again
http-no-randomness = The system gave no random numbers ({ $cause }). Try again.

## The page
## A browser fetches these to fill them in itself. Each id begins with `page-`.

# Every screen

page-loading = Fairroll is loading. If it stays like this, reload the page.
page-no-script = Turn JavaScript on first.
page-comma = { ", " }
page-language = Language
page-title-your-turn = Your turn · Fairroll
page-back = Back
page-dismiss = Dismiss
page-close = Close
page-leave = Leave
page-copy = Copy: { $what }
page-copied = Copied.
page-selected = It is selected. Copy it from there.
page-your-name = Your name
page-player = Player
page-players = Players

# The frame round a screen

page-frame-ended = Goodbye
page-frame-busy = One moment
page-frame-watch-title = To watch this table
page-frame-guests = Guests
page-frame-guests-counted = Guests ({ $count })
page-frame-connecting = Connecting…
page-frame-connecting-advice = The page has loaded, but it can’t reach the game. On an iPhone or a Mac, turn off iCloud Private Relay for this Wi-Fi. Elsewhere, turn off any VPN or proxy.
page-frame-connection-lost = The connection is lost. Trying again…

# The first screen

page-home-title = Let’s roll.
page-home-tagline = No server, no account, and dice that nobody can cheat.
page-home-play = Play { $game }
page-home-game-about = { $game ->
    [ludo] Race your tokens home, and send the others back.
   *[hog] Roll for points, and stop before your luck does.
}
page-home-unfinished = Pick up where you left off
page-home-repeat-last = The same as last time
page-home-repeat = Play again
page-home-phones = Invite phones
page-home-phones-about = Guests scan a code and play. Nothing to install.
page-home-host = Open a table
page-home-host-about = For friends who run Fairroll too.
page-home-nearby-about = Join or watch, here or by invite.
page-home-saved-about = Resume, replay and review.
page-home-practise-about = Find the best move, and learn from your own games
page-home-standings-about = Who wins most, and is it luck?
page-home-rules-about = How each game is played.

# Setting up

page-setup-title = New game
page-setup-change-title = Change the game
page-setup-player-name = Name of player { $number }
page-setup-remove-player = Remove player { $number }
page-setup-person = Person
page-setup-bot = Bot
page-setup-open-seat = Open seat
page-setup-open-seat-about = For a friend on another computer
page-setup-guest-seat = On their phone
page-setup-level = Bots’ level
page-setup-level-name = { $level ->
    [random] Random
    [easy] Easy
    [normal] Normal
   *[expert] Expert
}
page-setup-game = Game
page-setup-preset = Preset
page-setup-house-rules = House rules
page-setup-house-rules-changed = House rules ({ $count } changed)
page-setup-read-rules = Read these rules
page-setup-hints = Hints
page-setup-hints-about = Players may ask the expert what it would do.
page-setup-clock = Time for each choice
page-setup-clock-seconds = { $seconds ->
    [0] No limit
   *[other] { $seconds } s
}
page-setup-absent = If someone drops out
page-setup-absent-name = { $absent ->
    [stand_in] A bot plays
   *[forfeit] They lose
}
page-setup-each-seat = Colours and levels
page-setup-each-level = A level for each bot
page-setup-numbered-bot = Bot in seat { $number }
page-setup-level-of = Level: { $name }
page-setup-colour-of = Colour: { $name }
page-setup-any-colour = Any colour
page-setup-colour = { $colour ->
    [red] Red
    [green] Green
    [yellow] Yellow
    [blue] Blue
    [purple] Purple
   *[cyan] Cyan
}
page-setup-partners = Of four, red plays with yellow and green with blue. Of six, red plays with blue, green with purple, and yellow with cyan.
page-setup-table = The table
page-setup-table-name = Table name
page-setup-table-name-default = Named after you
page-setup-reach = Who can join
page-setup-by-relay = Friends anywhere join through your relay, with the invite and the words. --relay off ends that.
page-setup-address = Your own address
page-setup-address-example = HOST:PORT
page-setup-address-about = Only for a forwarded port, a VPN or a rented machine.
page-setup-open = Open the table
page-setup-start = Start the game
page-setup-offer = Play this next

# Saved sets of rules

page-sets-name = A name for these rules
page-sets-save = Save these rules
page-sets-forget = Forget { $name }
page-sets-ask-replace = Replace the set { $name }?
page-sets-ask-forget = Forget the set { $name }?
page-sets-keep = Keep it
page-sets-replace-confirm = Replace it
page-sets-forget-confirm = Forget it

# Nearby tables

page-nearby-title = Nearby tables
page-nearby-list = On this network
page-nearby-searching = Looking for tables. One appears here as soon as a friend opens it.
page-nearby-started = playing
page-nearby-private = private
page-nearby-join = Join
page-nearby-watch = Watch
page-nearby-only-watch = Only watch
page-nearby-code-title = This table is private
page-nearby-code = Code words
page-nearby-code-ask = Ask whoever opened the table.
page-nearby-code-about = Only for a private table.
page-nearby-code-confirm = Go in
page-nearby-invite-title = By invite
page-nearby-invite-field = Invite, table name or address
page-nearby-invite-confirm = Join by invite

# The lobby, and the next game

page-lobby-seats = { $taken } of { $seats } seats taken
page-lobby-consent = { $consent ->
    [looking] Reading the rules
    [accepted] Ready
   *[start_now] Ready to start now
}
page-lobby-add-name = Another player here
page-lobby-add = Add
page-lobby-empty-seat = Waiting for a player
page-lobby-remove = Remove { $name }
page-lobby-invite-title = Bring a friend
page-lobby-command = On this network, a friend types
page-lobby-command-distant = On any computer, a friend types
page-lobby-code = The code words
page-lobby-invite = The invite, for wherever the table isn’t listed
page-lobby-scan = Point a phone’s camera at the code. Each phone takes an open seat at your table, and checks the dice for itself.
page-lobby-scan-link = Someone beside you can scan this.
page-lobby-share = Send the link
page-lobby-share-text = Come and play with me!
page-lobby-share-words = Come and play with me! The words are { $code }
page-lobby-link = The link, for a phone or a computer anywhere
page-lobby-hints-on = Hints are on.
page-lobby-hints-off = Hints are off.
page-lobby-next-game = Next: { $game }
page-lobby-ready = Ready: { $names }

# The game

page-game-turn = { $name }’s turn
page-game-token = Token { $token }
page-game-chance = { $percent } { $aim } · { $standing }
page-game-stuck = Token { $tokens }: { $why }.
page-game-hint-reason = { $choice }: it { $reason }.
page-game-exit = Home
page-game-too-late = There is no move that can still be taken back.
page-game-phone-away = { $name }’s phone is away. It gets its seat back when it wakes.
page-game-play-for = Play for { $name } here
page-game-give-seat = Give { $name } their seat
page-game-scan = A phone that has lost the table gets its seat back with this code.
page-game-check-roll = Check it
page-game-captured = Captured!
page-game-dice = { $dice ->
    [1] Dice: { $first }
   *[other] Dice: { $first } and { $second }
}
page-game-no-roll = No roll yet
page-game-story = The story so far
page-game-controls = The turn
page-game-place = { $rank ->
    [1] 1st
    [2] 2nd
    [3] 3rd
    [4] 4th
    [5] 5th
   *[6] 6th
}
page-game-partner = with { $name }
page-game-out = out
page-game-away = away
page-game-guest = guest
page-game-you = you
page-game-this-screen = this screen
page-game-bot = { $level ->
    [random] random bot
    [easy] easy bot
    [normal] normal bot
   *[expert] expert bot
}
page-game-wins = { $count } won
page-game-at-risk = { $points } at risk
page-game-goal = First to { $goal }
page-game-tokens-home = home
page-game-side-game = Side game: it does not count
page-game-wait-or-go-on = You can wait as long as you like. { $about }
page-game-seconds-left = Seconds left: { $seconds }
page-game-seconds-waited = Seconds waited: { $seconds }

# The board, for a screen reader

page-board-title = The board.
page-board-pieces = { $colour ->
    [red] Red circles
    [green] Green squares
    [yellow] Yellow diamonds
    [blue] Blue triangles
    [purple] Purple hearts
   *[cyan] Cyan crosses
}
page-board-tokens = { $name }, { $pieces }: { $tokens }.
page-board-yard = token { $token } in the yard
page-board-home = token { $token } home
page-board-column = token { $token } in the home column, { $left } from home
page-board-ring = token { $token } { $left } from home
page-board-column-shut = The column is shut until a capture.

# Chat

page-chat-title = Chat
page-chat-prompt = Say something
page-chat-field = Chat message
page-chat-send = Send
page-chat-offline = The connection is lost. Send it when it is back.
page-chat-reactions = Reactions
page-chat-reaction = { $name ->
    [nice] Nice
    [ha] Ha
    [wow] Wow
    [ouch] Ouch
   *[hooray] Hooray
}

# The check of a roll

page-fairness-title = Was that rigged?
page-fairness-roll = { $dice ->
    [1] Roll { $number }, a { $first }, checks out.
   *[other] Roll { $number }, a { $first } and a { $second }, checks out.
}
page-fairness-own-dealer = This device
page-fairness-dealers = Whose numbers made it
page-fairness-closed = The game has closed.
page-fairness-no-rolls = Nobody has rolled yet.
page-fairness-tally = The dice so far
page-fairness-tally-key = The dashed line is what fair dice average.
page-fairness-face-count = { $count } of face { $face }
page-fairness-face-counts = { $counts }. Fair dice average { $average } of each.

# The check of a whole game

page-proof-title = The whole game
page-proof-busy = Checking every signature, roll and move…
page-proof-download = Download the record

# Leaving

page-leave-guest-title = Leave?
page-leave-guest-about = Your seat passes to your host’s screen.
page-leave-table-title = Leave the table?
page-leave-table-confirm = Leave the table
page-leave-close-about = The table closes for everyone.

# The host's list of guests

page-guests-title = Play on phones
page-guests-scan = Point a phone’s camera at the code. Guests play through this computer, and so trust it.
page-guests-qr = QR code of the guests' address
page-guests-send-address = Or send the address
page-guests-network = Network
page-guests-network-about = If the phone can’t connect, try another.
page-guests-empty = Nobody has come yet.
page-guests-move-about = Another phone says that it is { $name }.
page-guests-move = Move { $name } to it
page-guests-move-cancel = Keep the old phone
page-guests-watches = Watches
page-guests-plays = Plays { $name }
page-guests-seat = { $name }’s seat
page-guests-connected = Connected
page-guests-away = Away
page-guests-remove-title = Remove { $name }?
page-guests-remove-about = Their phone loses its seat, and must scan the code to come back.
page-guests-remove-cancel = Let them stay
page-guests-remove-confirm = Remove the guest
page-guests-closed = No new guest can come in.
page-guests-stop = Stop inviting
page-guests-reopen = Invite again
page-guests-done = Done

# A guest's own screen

page-guest-title = { $host } invites you to play
page-guest-title-unnamed = You are invited to play
page-guest-sit = Take a seat
page-guest-trust = You play through { $host }’s computer. It checks the dice and passes on your moves, so you are trusting it.
page-guest-trust-unnamed = You play through your host’s computer. It checks the dice and passes on your moves, so you are trusting it.
page-guest-admitted = You’re in, { $name }
page-guest-paused = Your host has paused the game. It comes back here when they resume it.
page-guest-waiting = The game appears here when your host starts it.

# Saved games

page-saved-title = Saved games
page-saved-search = Search
page-saved-search-example = Search: ludo ann won
page-saved-no-match = No game has all of those words.
page-saved-busy = Reading the saved games…
page-saved-empty = Nothing yet. Every game that you play is kept here.
page-saved-rolls = { $count } rolls
page-saved-resume = Resume
page-saved-check = Check the game
page-saved-more = Show more
page-saved-delete = Delete
page-saved-delete-title = Delete this game?
page-saved-delete-unfinished = It is unfinished, and your seat is lost for good.
page-saved-delete-finished = It leaves the standings too. This can’t be undone.
page-saved-delete-cancel = Keep it
page-saved-delete-confirm = Delete it

# The replay

page-replay-title = Replay
page-replay-heading = Replay of { $game }
page-replay-busy = Checking the record…
page-replay-step = Step
page-replay-step-of = Step { $step } of { $last }
page-replay-first = To the start
page-replay-previous = Step back
page-replay-play = Play
page-replay-pause = Pause
page-replay-next = Step on
page-replay-last = To the end

# The review

page-review-title = Review
page-review-heading = Review of { $game }
page-review-busy = Weighing every roll…
page-review-chart = The chance of winning, roll by roll
page-review-chances = The chance of winning: { $ranges }.
page-review-chance-between = { $name } between { $least } and { $most }
page-review-chart-start = Start
page-review-chart-roll = Roll { $roll }
page-review-luck = luck, in points of chance
page-review-mistakes = by mistakes
page-review-worst = Costliest choices
page-review-show = Show
page-review-show-roll = Show roll { $roll }
page-review-mistakes-of = See { $name }’s mistakes
page-review-decided = What decided it
page-course-previous = Previous
page-course-next = Next
page-replay-chances = Chance of winning
page-course-more = Another round
page-course-title = Practise
page-course-loading = Looking for positions…
page-course-missed = Those that you missed will come back on another day.
page-course-score = You got { $right } of { $all } right the first time.
page-course-again = Once more
page-course-position = Position { $number } of { $all }
page-course-mistake = Mistake { $number } of { $all }

# The standings

page-standings-title = Standings
page-standings-busy = Counting the games…
page-standings-empty = Finish a game, and it counts here.
page-standings-key = Luck is how far the dice moved the chance of winning. Mistakes are how much of it the player’s own choices gave away. Both are percentage points a game.
page-standings-more = More about { $name }
page-standings-best-streak = Most wins in a row: { $count }.
page-standings-place = Place
page-standings-times = Times
page-standings-unfinished = Unfinished
page-standings-behind = While behind
page-standings-won-of = { $won } of { $played }
page-standings-rival = Against
page-standings-played = Played
page-standings-won = Won
page-standings-lost = Lost
page-standings-until = Up to
page-standings-streak = Streak
page-standings-luck = Luck
page-standings-mistakes = Mistakes

# The rules

page-rules-title = Rules

# Settings

page-settings-title = Settings
page-settings-pace = Pace
page-settings-pace-name = { $pace ->
    [slow] Slow
    [normal] Normal
    [fast] Fast
   *[instant] Instant
}
page-settings-auto-roll = Roll for me
page-settings-auto-roll-about = In Ludo, you act only when there is a choice.
page-settings-take-back = Time to take back a move
page-settings-take-back-time = { $seconds ->
    [0] A moment
   *[other] { $seconds } s
}
page-settings-theme = Theme
page-settings-theme-name = { $theme ->
    [system] System
    [light] Light
   *[dark] Dark
}
page-settings-sounds = Sounds
page-settings-sounds-about = The dice, the steps and the win.
page-settings-chime = Chime
page-settings-chime-about = A sound and a buzz when your turn comes.
page-settings-keys-about = Press ? at any time for the keys.

# The keys

page-keys-title = Keys
page-keys-game = In a game
page-keys-replay = In a replay
page-keys-name-tokens = 1 to 4
page-keys-name-enter = Enter
page-keys-name-space = Space
page-keys-roll = Roll
page-keys-hold = Hold
page-keys-move = Move that token
page-keys-press = Press the button in focus
page-keys-hint = Hint
page-keys-skip = Skip ahead
page-keys-take-back = Take back your move or hold
page-keys-away = Let a bot play until I am back
page-keys-resign = Resign
page-keys-take-seat = Back to the game, when it offers your seat
page-keys-check = Check a finished game
page-keys-mute = Sounds on or off
page-keys-pause = Play or pause
page-keys-list = This list

# What only the static site shows

page-site-join = Join a table
page-site-friends = Play with friends
page-site-friends-about = Send one link, to any home.
page-site-open-seat-about = For a friend with your link
page-site-who-can-join = Only those who have your link can join or watch.
page-site-relay-named = Your tables go through a relay that a link named.
page-site-relay-forget = Forget it
page-site-join-about = With a friend’s link or code.
page-site-link = The table’s link
page-site-link-about = Paste it here, or point your camera at the code on your friend’s screen.
page-site-open-record = Check a game’s file
page-site-open-record-about = Pick one, or drop it here, to check it and replay it.
page-site-leave-first = Leave the table first, and then open the file.
page-site-unreadable-file = That could not be read. Pick the game’s own file, and not a folder.
page-site-trust = This page checks every roll itself. It trusts { $site }, where it came from, and no computer at the table.
page-site-no-webrtc = This browser can’t connect straight to a table: it lacks WebRTC, or has it turned off. Use another browser.
page-site-no-local-network = This site is not allowed to reach your local network, where the table is. Allow that in the site’s settings, beside the address bar.
page-site-no-storage = This browser lets the site save nothing, and a game is saved before each move. Allow the site to keep data, and open the page again.
page-site-no-answer = No table answers yet. The computer must have a table open, on the same Wi-Fi as you. If your browser asks about the local network, allow it. If it shows a new code, scan that.
page-site-no-answer-distant = Nobody answers yet. Whoever sent the link must have Fairroll open on their screen, and you get in as soon as they do. If they closed the table, ask for a new link.
page-site-as-guest = Play as a guest instead
page-site-as-guest-about = A guest plays on the computer’s own page, and trusts that computer with the dice.
page-site-no-guest-page = You could also play as a guest. Ask for the code that `fairroll web --guests` shows on the computer.
page-site-needs-network = This page has not downloaded that yet. Connect to the internet and try again, or reload the page.
page-site-cannot-start = Fairroll could not start. Connect to the internet, and reload the page.
page-site-other-tab-joined = You joined a table in another tab, so this tab has left.
page-site-may-delete = This browser may delete your games when it needs space, or after a long time away. Download the records that you want to keep.
page-site-own-storage = Safari and the Fairroll on your home screen each keep their own games.
page-site-licences = Licences
page-site-worker-stopped = Something went wrong in this page. Your games are saved, and you can resume them.

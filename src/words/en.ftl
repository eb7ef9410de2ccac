### English, from which the other languages are translated.

## Core

language-name = English
language-direction = { "ltr" }
list-and = { $first } and { $second }
list-comma = { $first }, { $second }
full-stop = { "." }

name-empty = a name needs at least one visible character; type a name
name-too-long = a name can have at most { $most } characters; type a shorter one
name-unsafe = a name can't hold control characters; type it again without them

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
rules-team-seats = teams need { $needed } players, not { $seats }; add players or bots, or set teams=off
rules-form = the rules are not written in their one valid form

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
rule-play-on-about = Play goes on for second and third place.
rule-teams = Teams
rule-teams-about = Two play against two, and partners sit opposite each other.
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

preset-classic = classic
preset-ludo-classic-about = The plain game: no square is safe.
preset-star = star
preset-ludo-star-about = As phone apps play it: safe squares, stacks and bonus rolls.
preset-quick = quick
preset-ludo-quick-about = Star with two tokens and an easy start, for a short game.
preset-teams = teams
preset-ludo-teams-about = Star for two against two.
preset-hog-classic-about = Two dice. Points count at once, and a single 1 costs the sum.
preset-big-pig = big-pig
preset-hog-big-pig-about = Two dice. Hold to bank your points, or lose them to a single 1.
preset-pig = pig
preset-hog-pig-about = One die. Hold to bank your points, or lose them to a 1.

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

choice-roll = Roll
choice-hold = Hold
choice-move = Move token { $token }

level-random = random
level-easy = easy
level-normal = normal
level-expert = expert
level-random-about = Picks any legal choice.
level-easy-about = Often misses its chances. A child can beat it.
level-normal-about = A sensible player.
level-expert-about = Weighs the odds of every choice.

saved-own-copy = your own copy, with no winner
saved-no-winner = no winner
saved-claim = { $who } won, as a claim
saved-won = { $who } won
saved-unfinished = unfinished
saved-left = you left
saved-dropped = the others went on without you
saved-watched = you watched
saved-bot = { $name } (bot)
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

doing-starting = Starting
doing-looking = Looking for the table
doing-router = Asking the router for a port

colour-red = Red
colour-green = Green
colour-yellow = Yellow
colour-blue = Blue

story-order = The order of play is drawn: { $order }.
story-then = { $first }, then { $second }
story-left = { $who } left the game.
story-cheated = { $who } broke the rules and must go. The proof is in the game's record.
story-teams = { $a } and { $b } play against { $c } and { $d }.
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
story-banks = { $name } holds and banks { $banked } points.
story-wins = { $name } wins!
story-wins-with = { $name } wins with { $points } points!
story-team-wins = { $one } and { $other } win!
story-second = { $name } is second.
story-third = { $name } is third.
story-fourth = { $name } is fourth.
story-out-of-rolls = The game has run out of rolls, and ends with no winner.
story-nobody-left = Every side has lost a player, so nobody wins.
story-away = A bot plays for { $who } for now.
story-stood-in = The table goes on, and a bot plays for { $who }.
story-redrawn = The roll that was waiting is thrown afresh.
story-back = Welcome back, { $who }.
story-by-stand-in = (Stand-in)
customs-stand-in = If someone drops out, a bot plays for them until they are back.
customs-forfeit = Whoever drops out loses the game, so nobody gains by dropping out to dodge a roll.
customs-clock = Each choice has { $seconds } seconds, and then a bot makes it.
refusal-has-no-seat = You have no seat in this game.
refusal-has-seat = You have a seat already.
refusal-first-version = A table of the first version can't do that.
refusal-colour-taken = Another player has that colour. Choose another.
refusal-clock-too-long = A choice can have at most an hour. Give a shorter time.
status-away = You are away, and a bot plays for you.
action-away = Be right back
action-back = I'm back
action-nudge = Nudge
action-let-in = Let them back in
action-sit = Take a seat
action-change-game = Change the game
action-colour = Choose a colour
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

prompt-roll = { $name }, roll when you are ready.
prompt-roll-or-hold = { $name }, roll or hold?
prompt-partners-token = { $name }, which of { $owner }'s tokens moves?
prompt-token = { $name }, which token moves?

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

odds-nearly-always = in nearly every game
odds-in-ten = in about { $games } games in 10
odds-one-in = in about 1 game in { $games }
odds-hardly-ever = in fewer than 1 game in a million

check-sealed-alone = This computer sealed a secret number for every roll before the game began.
check-matches-alone = This roll's number matches its seal, so no move has changed it.
check-trusting = No other computer took part, so you are trusting this one.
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

highlight-comeback-squares = { $us } came back from { $size } squares behind { $them }.
highlight-comeback-points = { $us } came back from { $size } points behind { $them }.
highlight-capture = { $name } captured a token of { $victim }'s that was { $left } squares from home.
highlight-most-captures = { $name } captured the most tokens: { $count }.
highlight-best-turn = { $name } had the best turn: { $points } points.
highlight-bust = { $name } lost { $points } points to one roll.

place-left = left the game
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

standings-bots = { $level } bots

refusal-nobody-here = Somebody must play on this computer. Add a person.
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
refusal-move-declined = Your host has kept that guest's seat. Choose another name.
refusal-too-many-guests = There are { $most } guests already. Ask your host to make room.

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
status-watching = You are watching. This computer checks every roll.
status-host-dropped = The others went on without your host's computer.
status-another-game = Another game, or exit?
status-rematch-wanted = { $names } would like another game.
status-rematch = Waiting for the others to say yes to another game.
status-host-rematches = Your host can start another game.

notice-chat = { $from }: { $text }
notice-only-move = There is only one move.
notice-saved = The game is saved. Go back to it with Resume, or: fairroll resume
notice-left = You have left the game for good.
notice-stopped = Fairroll has stopped. An unfinished game is saved for later.
notice-stale-address = This address does not open the game, or no longer does. Scan the code again, or use the address that Fairroll printed.
notice-guest-left = You have left. Scan the code again to come back.
notice-guest-removed = Your host has taken you off the guest list.
notice-guest-moved = Your host has moved you to another phone.
notice-no-new-guests = Your host no longer takes guests.

action-accept = Accept the rules
action-start-now = Start now
action-wait = Wait for more
action-add-player = Add a player
action-turn-away = Turn away
action-hint = Hint
action-go-on = Go on without them
action-rematch = Rematch
action-review = Review
action-replay = Replay
action-chat = Chat
action-exit = Leave
action-own-copy = Finish my own copy

reach-nearby = anyone nearby
reach-private = private
reach-internet = internet
reach-nearby-about = Anyone on this network can join or watch.
reach-private-about = Only those on this network whom you tell the table's words.
reach-internet-about = Asks your router to let far friends in. They need the invite and the words.

cheer-wins = { $who } wins!
cheer-team-wins = { $who } win!
cheer-second = { $who } is second!
cheer-third = { $who } is third!

advice-by-invite = You can play all the same: join with the invite that the table shows.
advice-vpn-off = Switch the VPN off while you play, or allow local network traffic in its settings.
advice-open-elsewhere = Or let the other machine open the table, and join with its invite.
advice-send-invite = Send them the invite.
advice-allow-mdns = To see tables in the list, allow mDNS (UDP port 5353).
advice-let-in-windows = Allow fairroll in Windows Security, under Firewall & network protection, "Allow an app through firewall". That needs an administrator.
advice-let-in-mac = Allow fairroll in System Settings, under Network, Firewall, Options.
advice-let-in = In this machine's firewall, allow UDP port 5353 and one more, which you give with --port.
advice-let-out-mac = Switch on the program that you started fairroll from in System Settings, under Privacy & Security, Local Network. Then start it again.
advice-let-out = Allow local network traffic in this machine's firewall, and in its VPN if it has one.
advice-connect = Connect to Wi-Fi or plug in a cable. Two copies on this machine can play without one.
advice-hotspot = Send them the invite. If that fails too, try a phone's hotspot.
advice-clear = Open a table on one with `fairroll host ludo`; run `fairroll join` on the other.
advice-update-here = Update fairroll on this machine.
advice-update-there = Update fairroll on { $who }.
advice-blocked-there = Open the table on this machine, and let the other join with its invite. Or allow fairroll in the other's firewall: its doctor says how.
advice-not-listening = Start `fairroll doctor` on it and try again at once, or ask for a new invite.
advice-same-network = Put both machines on the same Wi-Fi or switch. For a distant friend, open the table with --internet or --address.
advice-no-answer = Check the address and that the machine is awake. If so, its firewall may drop everything: run this the other way round. Or this Wi-Fi keeps guests apart: try a phone's hotspot.
advice-udp-blocked = Open the table on this machine, and let the other join with its invite. If that fails too, allow fairroll in the firewall of both, or allow one UDP port and give it with --port.
advice-run-there = Run this again, and at the same time run `{ $command }` on the other machine.

net-no-address = no address of that table is known; ask for a new invite.
net-no-answer = nobody answered at { $addresses }; check that the table is still open.
net-check-permission = Check that the program that you started fairroll from is switched on in System Settings, under Privacy & Security, Local Network.
net-unreachable-advice = On the same network, a firewall on the other machine may keep you out: open the table on this one, or run `fairroll doctor` on both. Across the internet, one of you must be reachable: open the table with --internet, or forward a UDP port and name it with --address
net-unknown-interface = there is no network interface called { $name }; give --interface one of: { $known }
net-port-in-use = UDP port { $port } is in use; choose another with --port, or leave --port out
net-socket = can't open a network socket ({ $why }); try another --port, or run `fairroll doctor`
net-discovery = can't look for nearby tables ({ $why }); join by invite, or run `fairroll doctor`
net-discovery-port-held = can't look for nearby tables, because another program holds UDP port 5353; join by invite, or close that program
net-interrupted = the connection broke while it was being set up; try again
net-wrong-key = another table now answers at that address; ask for a new invite
net-newer = that table speaks protocol version { $theirs } and this program version { $protocol }; update fairroll on this machine
net-older = that table speaks protocol version { $theirs } and this program version { $protocol }; ask its players to update fairroll
net-needs-code = that table is private; ask its players for the code words, and give them with --code
net-wrong-code = those are not the table's code words; check them with its players and try again
net-too-many-guesses = that table has had too many wrong codes; wait a minute and try again
net-not-private = that table doesn't know any code words; check that it is the right table, or join without them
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

finding-no-network = This machine is on no network.
finding-only-vpn = This machine's only network is the VPN on { $vpn }, and most VPNs carry no list of tables.
finding-port-held = Another program holds UDP port 5353, which the list of tables needs.
finding-sends-refused = This machine does not let fairroll send to the local network.
finding-firewall = This machine's firewall keeps out the packets by which tables are found.
finding-silence = No other machine has been heard on this network yet. If a friend is looking, a firewall or the Wi-Fi may be keeping you apart.
finding-clear = This machine sees { $who } and can connect to it.
finding-version = { $who } speaks protocol version { $theirs }, and this machine { $protocol }.
finding-through-vpn = { $who } answers through the VPN on { $vpn }, which carries no announcements.
finding-multicast = { $who } answers, but its announcements don't get here: multicast is blocked, as on much guest Wi-Fi.
finding-afar = { $who } answers from another subnet, and announcements don't cross routers.
finding-blocked-here = This machine can connect to { $who }, but its firewall lets nothing in, so nobody can join a table here.
finding-blocked-there = { $who } can connect to this machine, but its firewall lets nothing in, so nobody can join a table there.
finding-lost-in-vpn = Packets for { $who } go into the VPN on { $vpn }, and no table answers there.
finding-not-listening = { $who } is there, but that table or doctor is not running on it.
finding-silent-afar = { $who } is in another subnet, and nothing gets through to it.
finding-silent-vpn = { $who } doesn't answer. The VPN on { $vpn } may be blocking the local network.
finding-no-answer = There is no sign of { $who } at all.
finding-udp-blocked = { $who } is there, but a firewall blocks the UDP packets that games use.
finding-no-discovery = This machine can't look for nearby tables ({ $why }).
finding-nobody = No table and no other doctor appeared.
finding-vpn-on = A VPN is on ({ $vpn }); it may be why.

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

pace-slow = slow
pace-normal = normal
pace-fast = fast
pace-instant = instant

settings-encoding = it is not saved as UTF-8
settings-version = its version is not a whole number
settings-quotes = it has curly or single quotes where it needs straight double ones ({ $why })
settings-comment = it has a comment, and JSON allows none ({ $why })
settings-brace = it must begin with { $brace }
settings-bad-value = { $key } can't be { $written } ({ $why })

games-several = several saved games begin so; give more of the id, as `fairroll games` shows it
games-unknown-id = no saved game has that id; `fairroll games` lists them
games-none-unfinished = there is no unfinished game; start one with `fairroll`
games-none-at-table = that table plays none of the games that fit; `fairroll games` lists them
games-left = you left that game for good; start another with `fairroll`
games-newer-bots = that game's bots are from a newer Fairroll; update Fairroll to go on with it
games-short-id = no saved game has that id; give at least four digits of one that `fairroll games` shows
games-unfinished = that game is unfinished, and your seat would be lost for good; finish it with `fairroll resume`, or add --force

node-no-start = can't start ({ $why }); close other programs
node-no-mapping = Distant friends may not get in: { $why }


## Terminal

# The full screen, plain lines and the commands. Each id begins with `term-`.


## Page

# The browser's page. Each id begins with `page-`.

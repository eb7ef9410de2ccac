### English, from which the other languages are translated.

## Core

language-name = English
language-direction = { "ltr" }
list-and = { $first } and { $second }
list-comma = { $first }, { $second }
list-or = { $first } or { $second }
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

doing-starting = Starting
doing-looking = Looking for the table
doing-router = Asking the router for a port
doing-waiting = Waiting for the other players

colour-red = Red
colour-green = Green
colour-yellow = Yellow
colour-blue = Blue

story-order = The order of play is drawn: { $order }.
story-then = { $first }, then { $second }
story-resigned = { $who } resigned.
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
policy-stand-in = If someone drops out, a bot plays for them until they are back.
policy-forfeit = Whoever drops out loses the game, so nobody gains by dropping out to dodge a roll.
policy-clock = Each choice has { $seconds } seconds, and then a bot makes it.
refusal-has-no-seat = You have no seat in this game.
refusal-not-your-seat = That seat is played at another screen.
refusal-out-of-play = That seat has no more turns in this game.
refusal-no-seat-on-offer = No seat is on offer.
refusal-has-seat = You have a seat already.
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

standings-bots = { $level } bots
standings-places = Places
standings-place = #{ $place }
standings-unfinished = Unfinished
standings-behind = While behind
standings-unfinished-key = Nobody can tell who stopped a game, so it is unfinished for everyone who was still in it. Behind means that someone else had the better chance.
standings-namesakes = Where players shared a name, it stands here for the one on this computer, and the others are numbered.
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
status-players-rematch = The players can start another game.
status-resigning = Your resignation takes effect once the game can go on.
status-out = You are out of this game. Stay for the result and the next one.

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
action-resign = Resign
action-take-seat = Back to the game
action-side-game = Play a side game
side-game-label = Side game: it does not count
side-game-about = This is a side game, which counts for nobody. The real game is saved, and waits for its players.
go-on-too-few = Too few of you are here for the game itself to go on.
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
leave-for-good-about = Every seat on this computer loses, and you go without seeing the result.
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
away-who-is-back = Someone is back
away-one = { $name } steps away
away-one-about = A bot plays for { $name } meanwhile.
away-all = Everyone here steps away
away-all-about = Any key or tap brings you all back.
away-back = { $name } is back
away-back-about = The bot hands the seat back to { $name }.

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

site-other-tab = that game is open in another tab of this browser; play it there, or close that tab
site-no-storage = this browser lets the site save nothing; allow it to keep data, and open the page again
site-storage-lost = this browser can't save the game; free some space, or let the others go on while a bot plays for you
site-cannot-host = a browser can't open a table; open it on a computer, and scan its code
site-bad-link = that is not a table's whole link; scan the code on the computer's screen, or paste all of its link
site-table-newer = that table runs a newer Fairroll than this page; close the page and open it again, and if that does not help, ask whoever keeps the site to update it
site-table-older = that table runs an older Fairroll than this page; ask its players to update Fairroll
site-scan-again = If the computer is back, check the Wi-Fi, or scan its code again.
site-table-full = that table has no free seat; you can watch it, and take a seat when one comes free
site-saved = The game is saved. Go back to it with Resume.
site-pick-a-record = pick a file whose name ends in .fairroll
site-game-gone = you have no seat in that game any more; start another
site-crowded = that table has no room for another onlooker; try again later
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

settings-encoding = it is not saved as UTF-8
settings-version = its version is not a whole number
settings-quotes = it has curly or single quotes where it needs straight double ones ({ $why })
settings-comment = it has a comment, and JSON allows none ({ $why })
settings-brace = it must begin with { $brace }
settings-bad-value = { $key } can't be { $written } ({ $why })
settings-bad-language = lang in settings.json can't be { $written } ({ $why })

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

node-no-start = can't start ({ $why }); close other programs
node-no-mapping = Distant friends may not get in: { $why }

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

dropped-by = { $who } went on without you. Their game shows here while they are in reach.

lobby-seats = a table has { $least } to { $most } seats, and at least one is yours; change the players or the bots
lobby-opener-changes = only the opener can change the game
lobby-too-few-seats = the table has too few seats for that; take a bot out, or choose other rules
lobby-other-bots = this table's bots are from another version of Fairroll; update the older program, or open a table without bots
lobby-players = At the table: { $players }.
lobby-no-answer = The table does not answer. Trying again
lobby-full = that table is full; watch it with `fairroll watch`, or open your own
lobby-started = that table is full and its game has started; watch it with `fairroll watch`, or go back to your seat with `fairroll resume`
lobby-turned-away = the opener turned you away; join another table, or open your own
lobby-closed = the table has closed; join another, or open your own

damage-stuck = The damaged record can be mended once another player is in reach.
damage-goes-on = A copy is kept beside it, and the game goes on from the last good entry.
damage-fetched = A copy is kept beside it, and the game is fetched again from the other players.
damage-kept = It is kept as it is.
damage-found = { $path } is damaged: { $damage }. { $remedy }
damage-lost-memory = this computer's record lacks part of what it has played, so it can't safely play on; the others can go on without you
damage-old-copy = this is an old copy of the game, and your seat has played on since; nothing was changed, so resume it where you played last

table-stalled = The game is paused: { $why }. It goes on by itself once it can be saved.
table-open = { $name } is open. A friend joins with: { $command }
table-went-home = { $who } went home.
table-paused = { $who } paused the game.
table-computer = the table's computer

alone-offline = You are offline. Connect to the network to reach the other players.
alone-they-are-newer = Another player has a newer Fairroll. Update it on this computer, and resume.
alone-they-are-older = The computer of { $who } has an older Fairroll. It can come back once it is updated.
alone-board-is-older = The table's computer has an older Fairroll. It can come back once it is updated.
alone-unreachable = No other player can be reached.
alone-not-begun = The game has not begun, because some players have not answered. You can wait, or leave and open a new table.
alone-may-have-finished = They may have finished without you.
alone-resume-here = If they can't find you, they can type `fairroll resume { $here }`.
alone-doctor = If they have resumed, run `fairroll doctor`.
alone-other-game = { $names } resumed another of your games: { $game } at { $table }. To go there, type `fairroll resume { $handle }`.

waiting-paused = { $who } paused the game. It goes on when they resume
waiting-absent = Waiting for { $who } to come back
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

trust-shared = { $names } play through one computer, and trust it.
trust-alone = One computer holds every secret of this game, so its record proves legal play and not luck.

rematch-gone = The others are no longer here, so there is no rematch.
rematch-not-with = There is no rematch with { $who }. Open a new table to play again.
rematch-returner = { $who } came back, and will play in the next game.
rematch-reserved = The others are in another game. You can watch it, and have a seat in the next.

report-cut-short = The file stops in the middle of an entry, so bytes are missing at its end. Only what comes before was checked. Another player's copy may be whole.
report-not-begun = that game has not begun, so there is nothing to show; resume it
report-resigned = { $who } resigned after { $rolls } rolls.
report-left = { $who } left after { $rolls } rolls.
report-silence = The others went on without { $who }, for silence, after { $rolls } rolls.
report-cheated-after = { $who } cheated after { $rolls } rolls. The proof is in the record, and it holds.
report-goodbye = { $who } said goodbye after { $rolls } rolls.
report-redrawn = The others went on without { $who }, for silence, after { $rolls } rolls. The roll that was waiting was thrown afresh.
report-redraws = Rolls that were thrown afresh when someone was dropped: { $redraws }.
report-back = { $who } came back after { $rolls } rolls.
report-stand-in = A stand-in chose for { $name } at these rolls: { $rolls }.
report-key = { $who } (key { $key })
report-dealt = Rolls { $first } to { $last } were dealt by { $dealers }.
report-cheated = { $who } cheated. The proof is in the record, and it holds.
report-unsigned = The end was not signed by { $absent }.
report-left-here = { $who } left here, so this copy ends early.
report-other-bots = Any bots are of another version, so their choices were only checked to be legal.
report-meanwhile-one = Roll { $number } was thrown while you were away, by { $dealers }. This computer has checked it.
report-meanwhile = Rolls { $first } to { $last } were thrown while you were away, by { $dealers }. This computer has checked them.

hurry-clock = { $name }, a bot chooses for you in { $seconds } s.
hurry-nudge = { $name }, it is your turn, and the others are waiting.

watching-crowded = that table has as many spectators as it can take; try again later
watching-gone = The players have gone home.
watching-away = The players are away. Watching goes on when one is back.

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
terms-seats = a table has { $min_seats } to { $max_seats } seats, and teams need { $max_seats }
terms-rolls = a game has 1 to { $max_rolls } rolls
terms-owners = each member holds a seat, and each seat is a member's or a bot's
terms-key = a member's key is not valid
terms-repeat = two members have the same key or the same commitment
terms-policy = its clock, its grace time or its colours are not valid
terms-origin = the game that it starts from breaks the rules

illegal-not-asked = it is not your turn
illegal-over = the game is over
illegal-choice = `{ $choice }` is not a legal choice now
illegal-dice =
    this game is played with { $dice ->
        [one] one die
       *[other] two dice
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
record-after-rolls = { $name }, after { $rolls } rolls

sets-is-preset = { $name } is a preset; choose another name
sets-too-many = this game has { $most } saved sets already; save over one, or forget one with `fairroll rules GAME --forget NAME`
sets-unknown = this game has no saved set called { $name }; `fairroll rules GAME` lists them
sets-unplayable = this version can't play the saved set { $name }; update Fairroll, or save the set again
sets-heading = Your saved sets, for --preset NAME:
sets-saved = Saved as { $name }: { $title }.
sets-forgotten = The set { $name } is forgotten.
sets-way-back = To get the earlier set back, run: { $command }
sets-title = Saved rules
sets-ask-replace = A set with other rules is called { $name }. Replace it?
sets-ask-forget = Forget the set { $name }?
sets-keep = Keep it
sets-replace = Replace it
sets-forget = Forget it


## Terminal

# The full screen, plain lines and the commands. Each id begins with `term-`.

# The full screen.

term-make-the-window-larger = Make the window larger: at least { $columns } by { $rows }.
term-more = more
term-cannot-draw = the terminal can't be drawn on ({ $why }); try again with { "--plain" }
term-that-didnt-work = That didn't work
term-ok = OK
term-what-is-your-name = What is your name?
term-it-is-what-the-others = It is what the others at a table see.
term-type-or-paste-it = type or paste it first, or press { "Esc" } to go back
term-against-bots-on-one = Against bots, on one keyboard, or with friends on your network.
term-join-or-watch-a-game = Join or watch a game that someone has opened.
term-go-on-with-a-saved = Go on with a saved game, or look back on a finished one.
term-how-ludo-and-double = How Ludo and Double Hog are played.
term-see-you-soon = See you soon.
term-press-c-to-continue = Press { "c" } to continue { $title } with { $players }
term-press-a-for-the-same = Press { "a" } for the same as last time: { $title }
term-race-four-tokens-home = Race four tokens home in Ludo, or roll your way to 100 in Double Hog.
term-welcome-to-fairroll = Welcome to { "Fairroll" }!
term-no-server-and-dice = No server, and dice that nobody can cheat.
term-go-to-a-table = Go to a table
term-paste-its-invite-or-type = Paste its invite, or type its name or ADDRESS:PORT.
term-use-an-invite-or-an-address = Use an invite or an address
term-open-a-table = Open a table
term-looking-for-tables = Looking for tables…
term-a-table-appears-here = A table appears here by itself when someone on this network opens one. If it doesn't, ask for its invite, or run: { "fairroll doctor" }
term-cant-be-joined = can't be joined
term-playing = playing
term-taken-of-seats-seats = { $taken } of { $seats } seats
term-it-starts-at-once = It starts at once.
term-ludo-on-one-keyboard = Ludo on one keyboard
term-two-to-four-people = Two to four people take turns here.
term-double-hog-against-a-bot = Double Hog against a bot
term-two-dice-and-a-race = Two dice, and a race to 100.
term-double-hog-on-one = Double Hog on one keyboard
term-set-up-a-game = Set up a game
term-choose-the-players-bots = Choose the players, bots and rules.
term-friends-join-from-their = Friends join from their computers.
term-ludo-is-played-the-classic = Ludo is played the classic way, with no safe squares
term-ludo-is-played-as = Ludo is played as in phone apps, with safe squares
term-you-play-as-name = You play as { $name }
term-key-to-change = ({ $key } to change)
term-how-many-are-playing = How many are playing? ({ $least } to { $most })
term-what-are-the-count = What are the { $count } players' names?
term-count-players = { $count } players
term-next = Next
term-draw-the-order-and-start = Draw the order, and start
term-exit-at-once-a-game = exit at once; a game is saved
term-keys = Keys
term-other-ways-to-play-title = Other ways to play
term-replay-roll-so-far = Replay: roll { $so_far } of { $all }
term-replay-pause = Pause
term-replay-play = Play
term-to-that-tenth-of-the-game = to that tenth of the game
term-luck-or-skill = Luck or skill?
term-each-players-chance-of-winning =
    each player's chance of winning, over { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }
term-it-is-unfinished-and-your = It is unfinished, and your seat is lost for good.
term-it-leaves-the-standings = It leaves the standings too. This can't be undone.
term-delete-this-game = Delete this game?
term-keep-it = Keep it
term-no-game-yet-every = No game yet. Every game is saved as it is played, and appears here.
term-saved-games = Saved games
term-saved-games-with-words = Saved games with: { $words }
term-no-game-has-all = No game has all of those words.
term-pace-pace = Pace: { $pace }
term-pace-slow = slow
term-pace-normal = normal
term-pace-fast = fast
term-pace-instant = instant
term-on = on
term-off = off
term-name = Name
term-what-the-others-at = What the others at a table see.
term-pace = Pace
term-how-fast-dice-roll = How fast dice roll, tokens walk and bots play.
term-bell = Bell
term-the-terminal-rings-when = The terminal rings when your turn comes.
term-ascii-only = { "ASCII" } only
term-for-a-font-that-draws = For a font that draws the board badly.
term-roll-for-me = Roll for me
term-in-ludo-you-act = In Ludo, you act only when there is a choice.
term-language = Language
term-the-translations-were-made = The translations were made by a model.
term-settings = Settings
term-seconds = { $seconds } s
term-chairs-shown = shown
term-chairs-hidden = hidden
term-preset-changed = { $preset }, changed
term-game = Game
term-ludo-is-a-race = Ludo is a race round a board. Double Hog is dice alone.
term-friends = Friends
term-seats-for-people-on-other = Seats for people on other computers. You can start with fewer.
term-bots = Bots
term-seats-for-computer-players = Seats for computer players. A table has two to four seats.
term-people-here = People here
term-people-or-board = How many take turns on this keyboard. With 0, it only shows the board.
term-how-many-take-turns = How many take turns on this keyboard.
term-type-the-name-that-the-others = Type the name that the others see.
term-bot-level = Bot level
term-row-clock = Clock
term-row-clock-about = The time for each choice. Then a bot makes it.
term-row-absent = If one drops
term-row-chairs = Each seat
term-row-chairs-about = A colour for each player, and a level for each bot.
term-hints = Hints
term-whether-players-may-ask = Whether players may ask for the expert's advice.
term-table-name = Table name
term-what-friends-see-in-their = What friends see in their list. If empty, it is named after you.
term-who-can-join = Who can join
term-address = Address
term-leave-it-empty-unless = Leave it empty, unless you forward a port yourself: then type HOST:PORT.
term-save-rules-as = Save these rules as
term-save-rules-about = They are then listed with the other rules, under this name.
term-offer-this-game = Offer this game
term-open-the-table = Open the table
term-start-the-game = Start the game
term-standings = Standings
term-checking-the-games-record = Checking the game's record…
term-checking-every-signature-roll = Checking every signature, roll and move…
term-counting-the-games-the-first = Counting the games. The first time takes a while…
term-weighing-every-roll-and-move = Weighing every roll and move…
term-the-whole-game = The whole game
# The name of this language in Latin letters, for a screen that can't draw its script.
term-language-in-latin = English
term-screen-in-english = The full screen can't draw { $language } well, so it uses English. For { $language }, run { "`fairroll --plain`" } or { "`fairroll web`" }.
term-the-story-so-far = The story so far
term-first = 1st
term-second = 2nd
term-third = 3rd
term-fourth = 4th
term-note-stand-in = away, bot
term-seconds-left = { $seconds } s left
term-note-waited = for { $seconds } s
term-away = away
term-you = you
term-what-you-say-stays = What you say stays out of the game's record.
term-talk = Talk
term-press-any-key = Press any key to come back.
term-hint-token = Hint: token { $token }, { $chance } { $aim }. It { $reason }.
term-hint-roll = Hint: roll, { $chance } { $aim }. It { $reason }.
term-hint-hold = Hint: hold, { $chance } { $aim }. It { $reason }.
term-wait-as-long-as = Wait as long as you like, or:
term-another-game = Another game
term-replay = Replay
term-roll-number-came-up = Roll { $number } came up { $faces }, and it checks out.
term-name-here = { $name } (here)
term-put-in-a-number = put in a number that begins { $share }
term-nobody-has-rolled-yet = Nobody has rolled yet. Every roll will be checked.
term-face-column = { $face }s
term-the-dice-so-far = The dice so far
term-expected = expected
term-was-that-rigged = Was that rigged?
term-the-bell-is-on = The bell is on.
term-the-bell-is-off = The bell is off.
term-keep-playing = Keep playing
term-go-on-without-them = Go on without them?
term-nobody-is-dropped-unless = Nobody is dropped unless all who stay agree.
term-wait = Wait
term-they-can-still-come = They can still come back to their seat.
term-close-the-table = Close the table?
term-those-who-have-joined = Those who have joined will have to leave too.
term-keep-it-open = Keep it open
term-close-it = Close it
term-add-a-player = Add a player
term-who-else-plays-on-this = Who else plays on this keyboard?
term-an-empty-seat = an empty seat
term-friends-choose-nearby-tables = Friends choose Nearby tables, or run:
term-the-table-is-private-its = The table is private. Its words:
term-there-are-no-hints = There are no hints.
term-all-the-rules = All the rules
term-level-bot = { $level } bot
term-reading-rules = reading rules
term-ready = ready
term-would-start = would start
term-name-you = { $name } (you)
term-copied-if-this-terminal = Copied, if this terminal allows it. If not, select it with the mouse.
term-a-phone-opens = A phone opens this link: { $link }
term-phones-scan = A phone on this Wi-Fi scans the code.
term-phones-no-room = A phone opens this link. A larger window can show it as a code to scan.
term-code-for-phones = The code for phones
term-invite-a-friend = Invite a friend
term-if-the-table-doesnt = If the table doesn't show up for them, or they are far away, send this invite. They paste it into Nearby tables, or after: { "fairroll join" }
term-on-this-network-they = On this network they choose Nearby tables, or run:
term-the-table-is-private-so = The table is private, so they need its words too:
term-those-were-not-the-words = Those were not the words. Ask for them again, and type them.
term-type-the-words-that-the-tables = Type the words that the table's opener sees on their screen.
term-this-table-is-private = This table is private
term-turn-someone-away = Turn someone away
term-nobody = Nobody
term-all-who-play-on-their = All who play on their computer go with them.
term-whose-colour = Whose colour?

# What a key does, in the hints at the foot of the screen. Keep these short.

term-key-first-last = first, last
term-key-keys = keys
term-key-choose = choose
term-key-back = back
term-key-open = open
term-key-continue = continue
term-key-the-same-as-last = the same as last time
term-key-standings = standings
term-key-settings = settings
term-key-page = page
term-key-join = join
term-key-watch = watch
term-key-use-an-invite = use an invite
term-key-open-a-table = open a table
term-key-play = play
term-key-change-rules = change rules
term-key-change-name = change name
term-key-next = next
term-key-start = start
term-key-name = name
term-key-that-many = that many
term-key-rules = rules
term-key-scroll = scroll
term-key-close = close
term-key-game = game
term-key-step = step
term-key-by-ten = by ten
term-key-pause = pause
term-key-play-replay = play
term-key-by-a-hundred = by a hundred
term-key-next-capture-or-hold = next capture or hold
term-key-luck-or-skill = luck or skill?
term-key-pace = pace
term-key-player = player
term-key-resume = resume
term-key-replay = replay
term-key-luck = luck?
term-key-search = search
term-key-delete = delete
term-key-check = check
term-key-replay-so-far = replay so far
term-key-change = change
term-key-next-value = next value
term-key-done = done
term-key-open-the-table = open the table
term-key-save-rules = save rules
term-key-forget-rules = forget rules
term-key-cancel = cancel
term-key-send = send
term-key-back-again = I'm back
term-key-go-on = go on
term-key-nudge = nudge
term-key-let-in = let them in
term-key-another-game = another game
term-key-review = review
term-key-check-the-game = check the game
term-key-skip = skip
term-key-rigged = rigged?
term-key-away = away
term-key-resign = resign
term-key-take-seat = back to the game
term-key-story = story
term-key-bell-on-or-off = bell on or off
term-key-accept = accept
term-key-wait-for-more = wait for more
term-key-start-now = start now
term-key-add-a-player-on-this = add a player on this keyboard
term-key-copy-the-invite = copy the invite
term-key-talk = talk
term-key-invite = invite
term-key-leave = leave
term-key-move-that-token = move that token
term-key-roll = roll
term-key-hold = hold
term-key-move = move
term-key-hint = hint
term-key-turn-away = turn away
term-key-sit = take a seat
term-key-change-game = change game
term-key-colour = colour

# Plain lines.

term-that-is-not-on-the-list = That is not on the list.
term-that-fits-words-type = That fits { $words }; type more of it.
term-type-number-or-word = Type 1 to { $last }, or a word. ({ "Enter" } for { $usual })
term-ask-number = { $question } ({ $least } to { $most }; { "Enter" } for { $default })
term-type-number = Type a number from { $least } to { $most }.
term-ask-yes = { $question } (yes or no; { "Enter" } for yes)
term-ask-no = { $question } (yes or no; { "Enter" } for no)
term-type-yes-or-no = Type yes or no.
term-type-more = Type more for the clock, the colours and other details.
term-may-players-ask-for-hints = May players ask for hints?
term-menu-clock = Clock: a time for each choice
term-menu-colours = Colours, and so partners
term-menu-levels = Levels: one for each bot
term-menu-absent = Absent: what if someone drops out
term-menu-board = Only the board: a friend gets your seat
term-menu-save-rules = Save these rules under a name
term-menu-done = Done
term-what-to-change = What would you like to change?
term-ask-clock = How many seconds for each choice? 0 is no clock.
term-ask-absent = What if someone drops out?
term-ask-colour = Which colour for { $name }?
term-ask-level = How well does { $bot } play?
term-ask-set-name = What are these rules called? ({ "Enter" } to give up)
term-only-the-board = Nobody plays on this computer. It shows the board.
term-in-the-yard = in the yard
term-home = home
term-in-the-home-column = in the home column, { $left } from home
term-on-safe-square-square = on safe square { $square }, { $left } from home
term-on-square-square-left = on square { $square }, { $left } from home
term-token-at = token { $token } { $place }
term-all-at = all { $place }
term-tokens-at = tokens { $tokens } { $place }
term-out = out
term-seat-with-partner = { $name } ({ $colour }, with { $partner }): { $state }.
term-seat = { $name } ({ $colour }): { $state }.
term-the-column-is-shut = The column is shut until a capture.
term-score-out = { $name } { $score } (out)
term-scores-at-risk =
    Scores: { $scores }. At risk: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
term-scores-scores = Scores: { $scores }.
term-full-stop = { $words }.
term-offer-lands = { $offer }. It lands { $place }.
term-token-token-cant-move = Token { $token } can't move: { $why }.
term-r-or-h = { "r" } or { "h" }
term-or = or
term-hint-best-it-reason = Hint: { $best }. It { $reason }.
term-hint-chance = { $offer }: { $chance } { $aim }.
term-faces =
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
term-no-dice-have-been = No dice have been rolled yet.
term-rigged-roll = Was that rigged? Roll { $number } showed { $dice }.
term-the-number-from-name = The number from { $name } began { $share }.
term-dice-heading = The dice so far:
term-place-rank-name-text = Place { $rank }: { $name }, { $text }.
term-a-friend-on-this = A friend on this network types: { $command }
term-the-table-is-private = The table is private. Its code: { $code }
term-if-that-does-not = If that does not find it: { "fairroll join" } { $invite }
term-plain-welcome = Welcome to { "Fairroll" }: games with friends, with dice that nobody can cheat.
term-in-ludo-you-race = In Ludo you race four tokens round the board. In Double Hog you roll two dice to reach 100.
term-you-can-resume-game = You can resume { $game }.
term-menu-play = Play
term-nearby-tables = Nearby tables
term-resume = Resume
term-rules = Rules
term-exit = Exit
term-what-would-you-like = What would you like to do?
term-the-rules-of-which = The rules of which game?
term-other-ways-to-play = Other ways to play it, under "Your own game":
term-play-game = Play { $game }
term-back-to-the-menu = Back to the menu
term-play-a-game-or-exit = Play a game, or exit?
term-the-rules-of-title = The rules of { $title }:
term-back = Back
term-ask-name = What is your name? ({ "Enter" } for { $name })
term-what-is-the-tables = What is the table's code? Ask whoever opened it. ({ "Enter" } to give up)
term-type-a-tables-number = Type a table's number, watch and a number, an invite, or back.
term-looking-for-tables-they = Looking for tables. They appear here as they open.
term-no-tables-now = No tables now.
term-tables = Tables:
term-there-is-no-such = There is no such table on the list.
term-replay-roll = Roll { $number }: { $story }
term-the-record-ends-here = The record ends here. The game is unfinished.
term-enter-for-the-next = { "Enter" } for the next roll; back, a roll from 1 to { $last }, all, or done.
term-review-of-title = Review of { $title }.
term-rolled-faces = Rolled { $faces }.
term-chart-row = Roll { $roll }: { $chances }
term-the-chance-of-winning = The chance of winning through the game ({ $key }):
term-no-games-are-saved-yet = No games are saved yet.
term-which-game = Which game?
term-which-game-these-are = Which game? These are the latest; search for an older one.
term-search = Search
term-standings-who-wins-most = Standings: who wins most
term-type-names-rules-or-a-result = Type names, rules or a result, such as: ludo ann won
term-no-saved-game-has-all = No saved game has all of those words.
term-counting-the-finished-games = Counting the finished games. The first time takes a while.
term-review-luck-and-mistakes = Review: luck and mistakes
term-replay-step-by-step = Replay, step by step
term-check-every-roll-and-move = Check every roll and move
term-delete-it = Delete it
term-that-game-is-over = That game is over.
term-delete-it-for-good = Delete it for good? It leaves the standings too.
term-deleted = Deleted.
term-your-own-game-people = Your own game: people at this keyboard, bots and house rules
term-ludo-against-three-bots = Ludo against three bots
term-open-a-table-for-friends = Open a table for friends nearby
term-the-same-as-last = The same as last time: { $title }
term-welcome-to-game = Welcome to { $game }! { $about }
term-type-rules-to-see = Type rules to see the rules, or exit to exit.
term-how-many-play-least = How many play? ({ $least } to { $most }; { "Enter" } for { $usual })
term-type-a-number-from = Type a number from { $least } to { $most }. Bots count too.
term-ask-player-bot = What is the name of player { $number }? ({ "Enter" } for a bot)
term-ask-player = What is the name of player { $number }? ({ "Enter" } for { $name })
term-ask-player-or-bot = What is the name of player { $number }? ({ "Enter" } for { $name }, or type bot)
term-how-many-seats-counting = How many seats, counting you and any bots?
term-how-many-bots = How many bots?
term-ludo-or-double-hog = Ludo or Double Hog?
term-ask-who-can-join = Who can join?
term-if-you-forward-a-port = If you forward a port yourself, type HOST:PORT. ({ "Enter" } if you don't)
term-how-well-do-the-bots = How well do the bots play?
term-which-rules = Which rules?
term-keep-rules = Keep the house rules of last time: { $title }?
term-change-any-house-rules = Change any house rules?
term-type-a-rule-and-its = Type a rule and its new value, as above. ({ "Enter" } when done)
term-now-title = Now: { $title }.
term-leave-for-good-you = Leave for good? You lose the game, and can't come back to it.
term-waiting = Waiting.
term-there-is-more-than = There is more than one choice.
term-type-help = { $refusal } Type help to see what you can do.
term-press-enter = Press { "Enter" } to come back.
term-type-sit = Type sit to take a seat.
term-status-accept = (yes or no; { "Enter" } for yes)
term-type-start-to-begin = Type start to begin with fewer, or help.
term-status-again = (again, exit, review, replay or menu)
term-type-exit-to-stop = Type exit to stop waiting.
term-status-over = (exit, review, replay or menu)
term-yes-accept-the-rules = yes: accept the rules
term-start-begin-with-those = start: begin with those present
term-wait-wait-for-more = wait: wait for more after all
term-add-name-another-player = add NAME: another player on this keyboard
term-turn-away-name-send = turn away NAME: send someone away
term-hint-the-best-choice = hint: the best choice, and why
term-go-on-play-on-without = go on: play on without those who are absent
term-again-another-game = again: another game
term-review-luck-and-mistakes-word = review: luck and mistakes
term-replay-the-game-step = replay: the game, step by step
term-say-text-chat-with-the-table = say TEXT: chat with the table
term-help-away = away: a bot plays for you until you press { "Enter" }
term-help-away-name = away NAME: a bot plays for one of you; with no name, for all
term-help-back-name = back NAME: that player has the seat again
term-help-resign = resign: lose this game, and stay for the result and the next one
term-help-resign-name = resign NAME: that player gives up this game
term-help-take-seat = back: return to the game that counts
term-help-side-game = go on: play a side game, which counts for nobody
term-go-on-side-game = You can keep waiting, or type go on for a side game, which counts for nobody.
term-type-back-for-seat = Type back to return to the game.
term-type-back-name = Type back when they return.
term-resign-instead = To see the result and play again, type resign instead.
term-no-such-player = Nobody of that name plays in this game.
term-option-about = { $label }. { $about }
term-help-nudge = nudge: ask the player on turn to get on
term-help-let-in = let in: let them back to their seat
term-help-sit = sit: take a free seat
term-help-change = change: change the rules, the bots or the clock
term-help-colour = colour: choose a colour
term-roll-hold-or-a-tokens = roll, hold or a token's number: make your choice
term-board-where-everyone-stands = board: where everyone stands
term-rigged-was-that-rigged = rigged: was that rigged? How the last roll was checked
term-who-who-is-at = who: who is at the table
term-rules-the-rules-in-force = rules: the rules in force
term-invite-how-a-friend = invite: how a friend gets here
term-help-goodbye = goodbye: go, and let a bot play until you resume
term-pause-stop-for-now = pause: stop for now, with the game saved
term-leave-give-up-your = leave: give up your seat for good
term-help-exit = exit
term-lobby-bot = { $name } ({ $level } bot)
term-name-reading-the-rules = { $name } (reading the rules)
term-name-would-start-now = { $name } (would start now)
term-seats-taken = { $taken } of { $seats } seats are taken: { $players }.
term-you-are-at-the-table = You are at the table "{ $name }".
term-hints-are-allowed = Hints are allowed.
term-hints-are-off = Hints are off.
term-nobody-of-that-name = Nobody of that name has joined.
term-type-help-at-any = Type help at any time, to see what you can do.
term-the-game-so-far = The game so far:
term-type-let-in = Type let in to let them back.
term-type-nudge = { $name } is taking a while. You can type nudge.
term-go-on-with-a-bot = You can keep waiting, or type go on to let a bot play for them.
term-you-can-keep-waiting = You can keep waiting, or type go on to play without them for good.
term-it-is-name-s = It is { $name }'s turn.
term-you-have-seconds =
    You have { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }.
term-games-won-wins = Games won: { $wins }.
term-nearby-table = { $name }: { $game }, { $taken } of { $seats } seats taken
term-private = private
term-under-way = under way

# The commands, the standings and the check of a record.

term-any-colour = Any colour
term-colours-are-partners = Red and yellow are partners, and so are green and blue.
term-colours-are-drawn = Whoever chooses no colour gets one in the draw.
term-absent-stand-in = a bot plays
term-absent-forfeit = they lose
term-bot-number = Bot { $number }
term-player-number = Player { $number }
term-name-with-colour = { $name } ({ $colour })
term-next-game = Next: { $title }, with { $players }.
term-line-too-long = that line is longer than { $bytes } bytes; send a shorter one
term-line-not-text = that line is not { "UTF-8" } text; send it again as { "UTF-8" }
term-unnamed = Player
term-cannot-write = can't write the output: { $why }; send it somewhere else
term-error = error: { $message }
term-valid-unfinished = Valid: every signature, roll and move checks out. The game is unfinished.
term-valid-no-winner = Valid: every signature, roll and move checks out. The game is finished, with no winner.
term-valid-won = Valid: every signature, roll and move checks out. The game is finished, and { $winners } won.
verdict-counts = The result counts.
verdict-side-game = It is a side game, which counts for nobody.
verdict-does-not-count = The result does not count: too few players finished it, under an older Fairroll.
term-the-games-id-is-id = The game's id is { $id }.
term-its-file-is-path = Its file is { $path }
term-the-file-holds-no = The file holds no secret. Anyone can check it with: { "fairroll verify" } FILE
term-no-finished-game-counts = No finished game counts yet. Start one with { "`fairroll`" }.
term-from-games =
    From { $games ->
        [one] { $games } game
       *[other] { $games } games
    }.
term-standings-key =
    Luck is how far the dice moved the chance of winning. Mistakes are how much
    of it the player's own choices gave away. Both are percentage points a game.
term-played = Played
term-won = Won
term-share = Share
term-streak = Streak
term-best = Best
term-luck = Luck
term-mistakes = Mistakes
term-head-to-head = Head to head
term-lost = Lost
term-against = { $name } against { $rival }
term-over-time-oldest-first = Over time, oldest first
term-name-won = { $name }: won
term-luck-word = luck
term-mistakes-word = mistakes
term-something-is-in-the-way = something is in the way; the findings say what to do
term-this-machine-is-address = This machine is { $address } on { $interface }.
term-on-the-other-machine = On the other machine, run this now:
term-waiting-up-to-seconds = Waiting up to { $seconds } seconds...
term-trying-the-other-machine = Trying the other machine. This takes up to 20 seconds...
term-no-games-are-saved = No games are saved yet. Start one with { "`fairroll`" }.
term-no-saved-game-has = No saved game has all those words. { "`fairroll games`" } lists every one.
term-deleted-game = Deleted { $game }
term-the-players-here-and-the-bots = the players here and the bots need { $taken } seats, and the table has { $seats }; change { "--seats" }, { "--bots" } or { "--players" }
term-at-most-most-can = at most { $most } can join a table; name fewer { "--players" }
term-no-tables-are-nearby = No tables are nearby. Open one with { "`fairroll host ludo`" }.
term-if-a-friends-table = If a friend's table should be here, { "`fairroll doctor`" } finds out why it is not.
term-too-many-levels = there are more { "--levels" } than bots; change { "--levels" } or { "--bots" }
term-too-many-colours = there are more { "--colours" } than people here and bots; a friend chooses in the lobby
term-same-colour = two players have the same colour; change { "--colours" }
term-several-games = several saved games begin with { $id }; give more of the id
term-a-game-has-min = a game has { $least } to { $most } players, counting you and the bots, and this one would have { $seats }; change { "--players" } or { "--bots" }
term-referee-no-ludo-state = { "--from" } is not a state; write JSON such as '{ $example }', each progress from -1 to 56
term-referee-no-state = { "--from" } is not a state; write JSON such as '{ $example }'
term-referee-bad-state = can't start from that state: { $why }
term-referee-start-another = start another to go on
term-referee-write = write { $choices }
term-referee-refusal = { $why }; { $next_step }
term-referee-needs-faces = "{ $line }" needs a face from 1 to 6 for each die
term-referee-not-playing = seat { $seat } is not playing
term-referee-unknown = "{ $line }" is not a roll, a move or a hold
term-referee-moves = { $name } moves token { $token } from { $from } to { $to }
term-referee-moves-partners = { $name } moves { $owner }'s token { $token } from { $from } to { $to }
term-referee-captures = { $moves }, and captures { $victims }.
term-referee-yard = yard
term-referee-home = home
term-referee-shut = { $tokens }, column shut
term-referee-at-risk = { $score }, and { $points } at risk
term-presets-for-preset-name = Presets, for { "--preset" } NAME:
term-house-rules-as-they = House rules as they stand, for { "--rule" } NAME=VALUE:
term-rule-range = From { $min } to { $max }.
term-needs-other = Needs { $other }.
term-not-with-other = Not with { $other }.
term-a-game-has-min-seats = a game has { $least } to { $most } bots; give that many levels, as in { "--bots expert,normal" }
term-simulated =
    { $title }: { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, seats rotated, seed { $seed }
term-bot = Bot
term-wins = Wins
term-rate = Rate
term-interval = 95% interval
term-percent-range = { $low }% to { $high }%
term-rolls-rolls-a-game = { $rolls } rolls a game.
term-games-a-second = { $seconds } s, { $rate } games a second.
term-program-cannot-start = can't start `{ $command }`: { $why }; check that it runs in a terminal
term-program-illegal = chose `{ $choice }`, which is not legal; answer with one of the `choices`
term-program-no-choice = answered "{ $line }", which is not a choice; print one of the `choices` alone on a line, and anything else to standard error
term-program-bad-line = answered, but { $why }
term-program-late = did not answer within { $seconds } s; make it read each line and flush each answer, or raise { "--timeout" }
term-program-exited = exited ({ $status }) without answering; make it answer every line until its input ends
term-program-closed = closed its input or output without answering; make it answer every line until its input ends
term-program-failed = `{ $command }` { $what }. It was asked { $ask }
term-reviewing-all-games-the-next = Reviewing { $all } games. The next time will be quick.
term-verify-took-part = This computer took part in the game.
term-verify-outsider = This computer took no part. Anyone can make a record with any names, so compare its id and head with a player's.
term-verify-players = Players:
term-verify-rolls = Rolls:
term-verify-id = Id:
term-verify-head = Head:
term-web-port = can't serve the page on TCP port { $port }: { $cause }; choose another with { "--port" }
term-web-system = the system refused what the server needs: { $cause }; close some programs and try again
term-your-page-for-you = Your page, for you alone: { $url }
term-for-your-guests-url = For your guests: { $url }
term-press-ctrl-c-to-stop = Press { "Ctrl-C" } to stop. An unfinished game is saved.

# The ways to type each answer, between ASCII commas. The English ones work in every language.
# A message that tells the player what to type must use one of them.

term-typed-say = say, chat
term-typed-add = add
term-typed-turn-away = turn away
term-typed-roll = roll, r, ro, rol, roll again, throw
term-typed-hold = hold, h, ho, hol, bank
term-typed-hint = hint, advice
term-typed-board = board, b, position, score, scores, look, who
term-typed-rigged = rigged, was that rigged, was it rigged, fair, dice
term-typed-rules = rules
term-typed-invite = invite
term-typed-start = start, start now
term-typed-go-on = go on, goon, go
term-typed-wait = wait
term-typed-away = away, brb, be right back
term-typed-nudge = nudge
term-typed-let-in = let in, let them in
term-typed-sit = sit, sit down, take a seat
term-typed-change = change, change the game
term-typed-colours = colours, colour, colors, color
term-typed-goodbye = goodbye, bye
term-typed-pause = pause, save
term-typed-leave = leave
term-typed-back = back, menu
term-typed-come-back = back, I'm back
term-typed-menu = menu
term-typed-resign = resign, give up, I resign
term-typed-again = again, a, another, another game, play, play again, rematch
term-typed-review = review
term-typed-replay = replay
term-typed-help = help, ?
term-typed-quit = exit, e, x, q, quit
term-typed-yes = yes, y, ok, on, accept, ready
term-typed-no = no, n, off
term-typed-none = none
term-typed-one = one
term-typed-two = two
term-typed-three = three
term-typed-four = four
term-typed-move-token = move token, enter token, move, enter, token, m, t
term-typed-more = more
term-typed-clock = clock, timer
term-typed-levels = levels, level
term-typed-absent = absent
term-typed-only-the-board = only the board, board
term-typed-save-rules = save, save the rules
term-typed-done = done, d, menu
term-typed-play = play
term-typed-nearby-tables = nearby tables, tables, join
term-typed-resume = resume, saved games
term-typed-rules-see = rules, see the rules, help, ?
term-typed-exit = exit
term-typed-play-yes = play, yes
term-typed-exit-no = exit, no
term-typed-ludo = ludo
term-typed-double-hog = double hog, hog
term-typed-watch = watch
term-typed-join = join
term-typed-next = next, n
term-typed-previous = previous, p, back, b
term-typed-all = all, a
term-typed-end = end
term-typed-search = search, find
term-typed-standings = standings, stats
term-typed-check = check, verify
term-typed-delete = delete
term-typed-your-own-game = your own game, own, custom
term-typed-open-a-table = open a table, table, host
term-typed-same = same, again, last
term-typed-rules-short = rules, r
term-typed-bot = bot
term-typed-anyone-nearby = anyone nearby, nearby, no, n
term-typed-private = private, yes, y
term-typed-internet = internet
term-typed-pause-word = pause
term-typed-stay = stay, back


## Page

# The browser's page. Each id begins with `page-`.

page-loading = Fairroll is loading. If it stays like this, reload the page.
page-no-script = Turn JavaScript on first.
page-comma = { ", " }
page-language = Language
page-title-your-turn = Your turn · Fairroll
page-goodbye = Goodbye
page-one-moment = One moment
page-settings = Settings
page-to-watch-this-table = To watch this table
page-was-that-rigged = Was that rigged?
page-rules = Rules
page-guests = Guests
page-guests-counted = Guests ({ $count })
page-leave = Leave
page-connecting = Connecting…
page-connecting-advice = The page has loaded, but it can’t reach the game. On an iPhone or a Mac, turn off iCloud Private Relay for this Wi-Fi. Elsewhere, turn off any VPN or proxy.
page-back = Back
page-dismiss = Dismiss
page-close = Close
page-connection-lost = The connection is lost. Trying again…
page-copy = Copy: { $what }
page-copied = Copied.
page-selected = It is selected. Copy it from there.

# Keys

page-keys = Keys
page-in-a-game = In a game
page-in-a-replay = In a replay
page-key-roll = { "R" }, Space
page-key-tokens = 1 to 4
page-key-enter = Enter
page-key-space = Space
page-roll = Roll
page-hold = Hold
page-move-that-token = Move that token
page-key-press = Press the button in focus
page-hint = Hint
page-skip-ahead = Skip ahead
page-key-check = Check a finished game
page-key-mute = Sounds on or off
page-play-or-pause = Play or pause
page-this-list = This list

# The dice and the record

page-roll-checks-out = { $dice ->
    [1] Roll { $number }, a { $first }, checks out.
   *[other] Roll { $number }, a { $first } and a { $second }, checks out.
}
page-this-computer = This computer
page-contributors = Whose numbers made it
page-game-closed = The game has closed.
page-no-rolls = Nobody has rolled yet.
page-dice-so-far = The dice so far
page-dashed-line = The dashed line is what fair dice average.
page-face-count = { $count } of face { $face }
page-face-counts = { $counts }. Fair dice average { $average } of each.
page-whole-game = The whole game
page-proving = Checking every signature, roll and move…
page-download = Download the record

# Guests

page-play-on-phones = Play on phones
page-phone-claims = Another phone says that it is { $name }.
page-move-guest = Move { $name } to it
page-keep-phone = Keep the old phone
page-watches = Watches
page-plays-seat = Plays { $name }
page-seat-of = { $name }’s seat
page-connected = Connected
page-away = Away
page-remove-name = Remove { $name }
page-ask-remove-guest = Remove { $name }?
page-remove-guest-about = Their phone loses its seat, and must scan the code to come back.
page-keep-guest = Let them stay
page-remove-guest = Remove the guest
page-not-inviting = No new guest can come in.
page-scan-members = Point a phone’s camera at the code. Each phone takes an open seat at your table, and checks the dice for itself.
page-join-a-table = Join a table
page-join-about = With the code or the link that a friend’s computer shows.
page-table-link = The table’s link
page-table-link-about = Paste it here, or point your camera at the code on the computer’s screen.
page-open-record = Check a game’s file
page-open-record-about = Pick one, or drop it here, to check it and replay it.
page-leave-first = Leave the table first, and then open the file.
page-unreadable-file = That could not be read. Pick the game’s own file, and not a folder.
page-trust-site = This page checks every roll itself. It trusts { $site }, where it came from, and no computer at the table.
page-no-webtransport = This browser is too old to connect straight to a table: it lacks WebTransport. Update it, or use another.
page-no-local-network = This site is not allowed to reach your local network, where the table is. Allow that in the site’s settings, beside the address bar.
page-no-storage = This browser lets the site save nothing, and a game is saved before each move. Allow the site to keep data, and open the page again.
page-no-answer = No table answers yet. The computer must have a table open, on the same Wi-Fi as you. If your browser asks about the local network, allow it.
page-firefox-refuses = Firefox may keep this site from the local network without asking. If so, open the link in another browser.
page-play-as-guest = Play as a guest instead
page-play-as-guest-about = A guest plays on the computer’s own page, and trusts that computer with the dice.
page-no-guest-page = You could also play as a guest. Ask for the code that `fairroll web --guests` shows on the computer.
page-needs-network = That needs the internet, the first time only. Connect, and try again.
page-worker-stopped = Something went wrong in this page. Your games are saved, and you can resume them.
page-scan = Point a phone’s camera at the code. Guests play through this computer, and so trust it.
page-qr = QR code of the guests' address
page-send-address = Or send the address
page-network = Network
page-network-about = If the phone can’t connect, try another.
page-no-guests = Nobody has come yet.
page-stop-inviting = Stop inviting
page-invite-again = Invite again
page-done = Done
page-host-invites = { $host } invites you to play
page-invited = You are invited to play
page-take-a-seat = Take a seat
page-trust-host = You play through { $host }’s computer. It checks the dice and passes on your moves, so you are trusting it.
page-trust-unnamed = You play through your host’s computer. It checks the dice and passes on your moves, so you are trusting it.
page-you-are-in = You’re in, { $name }
page-host-paused = Your host has paused the game. It comes back here when they resume it.
page-host-to-start = The game appears here when your host starts it.

# Leaving

page-ask-leave = Leave?
page-leave-guest-about = Your seat passes to your host’s screen.
page-ask-leave-table = Leave the table?
page-leave-the-table = Leave the table
page-close-about = The table closes for everyone.

# Settings

page-your-name = Your name
page-pace = Pace
page-pace-name = { $pace ->
    [slow] Slow
    [normal] Normal
    [fast] Fast
   *[instant] Instant
}
page-roll-for-me = Roll for me
page-roll-for-me-about = In Ludo, you act only when there is a choice.
page-theme = Theme
page-theme-name = { $theme ->
    [system] System
    [light] Light
   *[dark] Dark
}
page-sounds = Sounds
page-sounds-about = The dice, the steps and the win.
page-chime = Chime
page-chime-about = A sound and a buzz when your turn comes.
page-keys-about = Press ? at any time for the keys.

# Chat

page-chat = Chat
page-say-something = Say something
page-chat-message = Chat message
page-send = Send
page-chat-offline = The connection is lost. Send it when it is back.
page-reactions = Reactions
page-reaction = { $name ->
    [nice] Nice
    [ha] Ha
    [wow] Wow
    [ouch] Ouch
   *[hooray] Hooray
}

# The game

page-token = Token { $token }
page-chance = { $percent } { $aim }
page-stuck = Token { $tokens }: { $why }.
page-hint-reason = { $choice }: it { $reason }.
page-home = Home
page-phone-away = { $name }’s phone is away. It gets its seat back when it wakes.
page-play-for = Play for { $name } here
page-give-seat = Give { $name } their seat
page-turn-of = { $name }’s turn
page-check-it = Check it
page-captured = Captured!
page-dice = { $dice ->
    [1] Dice: { $first }
   *[other] Dice: { $first } and { $second }
}
page-no-roll-yet = No roll yet
page-story = The story so far
page-the-turn = The turn
page-place = { $rank ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[4] 4th
}
page-with-partner = with { $name }
page-out = out
page-seat-away = away
page-guest = guest
page-you = you
page-this-screen = this screen
page-bot-of-level = { $level ->
    [random] random bot
    [easy] easy bot
    [normal] normal bot
   *[expert] expert bot
}
page-games-won = { $count } won
page-at-risk = { $points } at risk
page-first-to = First to { $goal }
page-tokens-home = home

# The board, for a screen reader

page-the-board = The board.
page-pieces = { $colour ->
    [red] Red circles
    [green] Green squares
    [yellow] Yellow diamonds
   *[blue] Blue triangles
}
page-tokens-of = { $name }, { $pieces }: { $tokens }.
page-token-in-yard = token { $token } in the yard
page-token-home = token { $token } home
page-token-in-column = token { $token } in the home column, { $left } from home
page-token-on-ring = token { $token } { $left } from home
page-column-shut = The column is shut until a capture.

# The first screen

page-hero = Let’s roll.
page-hero-about = No server, no account, and dice that nobody can cheat.
page-play-game = Play { $game }
page-game-about = { $game ->
    [ludo] Race your tokens home, and send the others back.
   *[hog] Roll for points, and stop before your luck does.
}
page-unfinished = Pick up where you left off
page-same-again = The same as last time
page-play-again = Play again
page-invite-phones = Invite phones
page-invite-about = Guests scan a code and play. Nothing to install.
page-open-a-table = Open a table
page-open-about = For friends who run Fairroll too.
page-nearby-tables = Nearby tables
page-nearby-about = Join or watch, here or by invite.
page-saved-games = Saved games
page-saved-about = Resume, replay and review.
page-standings = Standings
page-standings-about = Who wins most, and is it luck?
page-rules-about = How each game is played.

# The lobby

page-seats-taken = { $taken } of { $seats } seats taken
page-consent = { $consent ->
    [looking] Reading the rules
    [accepted] Ready
   *[start_now] Ready to start now
}
page-another-player = Another player here
page-add = Add
page-empty-seat = Waiting for a player
page-bring-a-friend = Bring a friend
page-friend-types = On this network, a friend types
page-the-code-words = The code words
page-the-invite = The invite, for wherever the table isn’t listed
page-hints-on = Hints are on.
page-hints-off = Hints are off.

# Nearby tables

page-player = Player
page-on-this-network = On this network
page-looking = Looking for tables. One appears here as soon as a friend opens it.
page-playing = playing
page-private = private
page-join = Join
page-watch = Watch
page-table-private = This table is private
page-code-words = Code words
page-code-ask = Ask whoever opened the table.
page-code-about = Only for a private table.
page-go-in = Go in
page-by-invite = By invite
page-invite-field = Invite, table name or address
page-join-by-invite = Join by invite
page-only-watch = Only watch

# Replay and review

page-replay = Replay
page-review = Review
page-replay-of = Replay of { $game }
page-review-of = Review of { $game }
page-checking = Checking the record…
page-weighing = Weighing every roll…
page-step = Step
page-step-of = Step { $step } of { $last }
page-to-the-start = To the start
page-step-back = Step back
page-play-replay = Play
page-pause-replay = Pause
page-step-on = Step on
page-to-the-end = To the end
page-chart = The chance of winning, roll by roll
page-chances = The chance of winning: { $ranges }.
page-chance-between = { $name } between { $least } and { $most }
page-start = Start
page-roll-number = Roll { $roll }
page-review-luck = luck, in points of chance
page-review-mistakes = by mistakes
page-costliest-choices = Costliest choices
page-show = Show
page-show-roll = Show roll { $roll }

# Saved games

page-search = Search
page-search-example = Search: ludo ann won
page-none-found = No game has all of those words.
page-none-saved = Nothing yet. Every game that you play is kept here.
page-roll-count = { $count } rolls
page-resume = Resume
page-check-the-game = Check the game
page-delete = Delete
page-show-more = Show more
page-ask-delete = Delete this game?
page-delete-unfinished = It is unfinished, and your seat is lost for good.
page-delete-finished = It leaves the standings too. This can’t be undone.
page-keep-it = Keep it
page-delete-it = Delete it

# Setting up

page-new-game = New game
page-players = Players
page-name-of-player = Name of player { $number }
page-remove-player = Remove player { $number }
page-person = Person
page-bot = Bot
page-open-seat = Open seat
page-on-their-phone = On their phone
page-open-seat-about = For a friend on another computer
page-bots-level = Bots’ level
page-level-name = { $level ->
    [random] Random
    [easy] Easy
    [normal] Normal
   *[expert] Expert
}
page-game = Game
page-preset = Preset
page-house-rules = House rules
page-house-rules-changed = House rules ({ $count } changed)
page-hints = Hints
page-hints-about = Players may ask the expert what it would do.
page-read-these-rules = Read these rules
page-the-table = The table
page-table-name = Table name
page-named-after-you = Named after you
page-who-can-join = Who can join
page-own-address = Your own address
page-host-port = HOST:PORT
page-own-address-about = Only for a forwarded port, a VPN or a rented machine.
page-open-the-table = Open the table
page-start-the-game = Start the game

# Standings

page-counting = Counting the games. The first time takes a while.
page-no-standings = Finish a game, and it counts here.
page-standings-key = Luck is how far the dice moved the chance of winning. Mistakes are how much of it the player’s own choices gave away. Both are percentage points a game.
page-more-about = More about { $name }
page-best-streak = Most wins in a row: { $count }.
page-standings-place = Place
page-standings-times = Times
page-standings-unfinished = Unfinished
page-standings-behind = While behind
page-won-of = { $won } of { $played }
page-against = Against
page-played = Played
page-won = Won
page-lost = Lost
page-up-to = Up to
page-streak = Streak
page-luck = Luck
page-mistakes = Mistakes

# What the server says

page-no-network = This computer is on no network that guests could use. Join their Wi-Fi, and try again.
page-cannot-serve-guests = Can't serve guests at { $address }: { $cause }. Try { "--port" }.
page-cannot-send = The page can't be sent this: { $cause }. Try another { "--data-dir" }.
page-cannot-serve = can't serve the page on TCP port { $port }: { $cause }; choose another with { "--port" }
page-system-refused = the system refused what the server needs: { $cause }; close some programs and try again
page-no-randomness = The system gave no random numbers ({ $cause }). Try again.
page-numbered-player = Player { $number }

# Stepping away, and the clock

page-key-away = Let a bot play until I am back
page-key-resign = Resign
page-key-take-seat = Back to the game, when it offers your seat
page-side-game = Side game: it does not count
page-wait-or-go-on = You can wait as long as you like. { $about }
page-seconds-left = Seconds left: { $seconds }
page-seconds-waited = Seconds waited: { $seconds }
page-clock = Time for each choice
page-clock-seconds = { $seconds ->
    [0] No limit
   *[other] { $seconds } s
}
page-absent = If someone drops out
page-absent-name = { $absent ->
    [stand_in] A bot plays
   *[forfeit] They lose
}

# Colours, and the next game

page-each-seat = Colours and levels
page-each-level = A level for each bot
page-numbered-bot = Bot in seat { $number }
page-level-of = Level: { $name }
page-colour-of = Colour: { $name }
page-any-colour = Any colour
page-colour = { $colour ->
    [red] Red
    [green] Green
    [yellow] Yellow
   *[blue] Blue
}
page-partners = Red and Yellow are partners, and so are Green and Blue.
page-next-game = Next: { $game }
page-ready = Ready: { $names }
page-change-game = Change the game
page-offer-game = Play this next
page-set-name = A name for these rules
page-save-rules = Save these rules
page-forget-rules = Forget { $name }
page-ask-replace-set = Replace the set { $name }?
page-ask-forget-set = Forget the set { $name }?
page-keep-set = Keep it
page-replace-set = Replace it
page-forget-set = Forget it

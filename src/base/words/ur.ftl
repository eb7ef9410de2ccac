### Urdu, model-translated from en.ftl.

## Core

language-name = اردو
language-direction = { "rtl" }
list-and = { $first } اور { $second }
list-comma = { $first }، { $second }
list-or = { $first } یا { $second }
full-stop = { "۔" }

name-empty = نام میں کم از کم ایک نظر آنے والا حرف چاہیے؛ کوئی نام لکھیں
name-too-long = نام میں زیادہ سے زیادہ { $most } حروف ہو سکتے ہیں؛ چھوٹا نام لکھیں
name-unsafe = نام میں کنٹرول حروف نہیں ہو سکتے؛ ان کے بغیر دوبارہ لکھیں

game-ludo = لوڈو
game-hog = ڈبل ہاگ

group-starting = آغاز
group-board = بورڈ پر
group-rolls = اضافی داؤ
group-winning = جیت

rules-on-or-off = on یا off
rules-range = { $min } سے { $max } تک کا عدد
rules-own-mix = آپ کے اپنے چنے ہوئے اصول۔
rules-no-game = { $name } نام کا کوئی کھیل نہیں؛ ludo یا hog چنیں
rules-no-preset = { $name } نام کا اصولوں کا کوئی سیٹ نہیں؛ سیٹ یہ ہیں: { $known }
rules-no-rule = { $name } نام کا کوئی اصول نہیں؛ اصول یہ ہیں: { $known }
rules-syntax = { $typed } کوئی اصول اور اس کی قدر نہیں؛ نام=قدر لکھیں
rules-bad-value = اصول { $name } کی قدر { $value } نہیں ہو سکتی؛ { $allowed } دیں
rules-needs = اصول { $name } کے لیے { $other } چاہیے؛ { $other } کو بھی on کریں
rules-excludes = اصول { $name } اور { $other } ساتھ نہیں چلتے؛ ایک کو بند کریں
rules-team-seats = ٹیموں کے لیے { $seats } نہیں، { $needed } کھلاڑی چاہییں؛ کھلاڑی یا بوٹ شامل کریں، یا teams=off کریں
rules-form = اصول اپنی واحد درست شکل میں نہیں لکھے گئے

title-goal = { $goal } پوائنٹ تک
title-tokens =
    { $count ->
        [one] { $count } گوٹی
       *[other] { $count } گوٹیاں
    }
title-home-to-win = { $count } گھر پہنچنے پر جیت
title-no-head-start = کوئی گوٹی پہلے سے باہر نہیں
title-no-enter-on-one = گوٹی صرف چھکے پر نکلے
title-no-safe-squares = کوئی محفوظ خانہ نہیں
title-no-stacking = ڈھیری نہیں
title-no-capture-bonus = مارنے کا انعام نہیں
title-no-finish-bonus = گھر کا انعام نہیں
title-with-players = { $title }، { $count } کھلاڑی
title-head-start = ایک گوٹی پہلے سے باہر
title-enter-on-one = ایک پر بھی گوٹی نکلے
title-three-tries = نکلنے کے تین موقعے
title-safe-squares = محفوظ خانے
title-stacking = ڈھیری
title-blockades = ناکے
title-capture-bonus = مارنے کا انعام
title-finish-bonus = گھر کا انعام
title-play-on = نمبروں کے لیے کھیل
title-teams = ٹیمیں
title-must-capture = گھر سے پہلے مارنا
title-six-must-move = چھکے پر چال ضروری
title-bounce = گھر سے ٹکرا کر واپسی
title-walls = دیواریں

rule-tokens = ہر ایک کی گوٹیاں
rule-tokens-about = ہر کھلاڑی کے پاس کتنی گوٹیاں ہیں۔
rule-head-start-about = ہر کھلاڑی کی ایک گوٹی پہلے سے ابتدائی خانے پر ہوتی ہے۔
rule-enter-on-one-about = ایک آنے پر بھی گوٹی نکلتی ہے، مگر دوسرا داؤ نہیں ملتا۔
rule-three-tries-about = کوئی گوٹی باہر نہ ہو تو نکالنے کے لیے تین داؤ ملتے ہیں۔
rule-safe-squares-about = ابتدائی خانوں اور ستاروں پر کوئی گوٹی نہیں مرتی۔
rule-stacking-about = آپ کی گوٹیاں ایک خانے میں رہ سکتی ہیں، اور ساتھ مرتی ہیں۔
rule-blockades-about = ایک فریق کی دو گوٹیوں کو حریف نہ پار کر سکتا ہے، نہ ان پر آ سکتا ہے۔
rule-capture-bonus-about = گوٹی مارنے پر ایک اور داؤ ملتا ہے۔
rule-finish-bonus-about = گوٹی گھر پہنچانے پر ایک اور داؤ ملتا ہے۔
rule-play-on-about = دوسرے اور تیسرے نمبر کے لیے کھیل جاری رہتا ہے۔
rule-teams-about = دو کے مقابلے میں دو کھیلتے ہیں، اور ساتھی آمنے سامنے بیٹھتے ہیں۔
rule-must-capture-about = جب تک آپ کوئی گوٹی نہ ماریں، آپ کی گلی بند رہتی ہے۔
rule-home-to-win = جیت کے لیے گوٹیاں
rule-home-to-win-about = آپ کی کتنی گوٹیوں کو گھر پہنچنا ہے۔
rule-six-must-move-about = چھکے سے کوئی گوٹی نہ چلے تو باری ختم۔
rule-bounce-about = جو گوٹی گھر سے آگے نکلتی، وہ بچے ہوئے خانے پیچھے لوٹتی ہے۔
rule-walls-about = آپ کا فریق آپ کے ناکے پر آ سکتا ہے، مگر اسے پار نہیں کر سکتا۔
rule-goal = جیت کے پوائنٹ
rule-goal-about = کتنے پوائنٹ پر جیت ہوتی ہے۔
rule-variant = کھیل
rule-variant-about = تین میں سے کون سا کھیل کھیلا جائے۔
rule-head-start = ایک گوٹی پہلے سے باہر
rule-enter-on-one = ایک پر بھی گوٹی نکلے
rule-three-tries = نکلنے کے تین موقعے
rule-safe-squares = محفوظ خانے
rule-stacking = ڈھیری
rule-blockades = ناکے
rule-capture-bonus = مارنے کا انعام
rule-finish-bonus = گھر کا انعام
rule-play-on = نمبروں کے لیے کھیل
rule-teams = ٹیمیں
rule-must-capture = گھر سے پہلے مارنا
rule-six-must-move = چھکے پر چال ضروری
rule-bounce = گھر سے ٹکرا کر واپسی
rule-walls = دیواریں

preset-classic = کلاسک
preset-ludo-classic-about = سادہ کھیل: کوئی خانہ محفوظ نہیں۔
preset-star = اسٹار
preset-ludo-star-about = جیسے فون پر کھیلتے ہیں: محفوظ خانے، ڈھیری اور انعامی داؤ۔
preset-quick = جھٹ پٹ
preset-ludo-quick-about = مختصر کھیل کے لیے: دو گوٹیوں اور آسان آغاز والا اسٹار۔
preset-teams = ٹیمیں
preset-ludo-teams-about = اسٹار، دو کے مقابلے میں دو۔
preset-hog-classic-about = دو پانسے۔ پوائنٹ فوراً جڑتے ہیں، اور اکیلا 1 آنے پر مجموعہ کٹتا ہے۔
preset-big-pig = بگ پگ
preset-hog-big-pig-about = دو پانسے۔ رک کر پوائنٹ جمع کریں، ورنہ اکیلا 1 انہیں لے جائے گا۔
preset-pig = پگ
preset-hog-pig-about = ایک پانسہ۔ رک کر پوائنٹ جمع کریں، ورنہ 1 انہیں لے جائے گا۔

ludo-team-goal = جس ٹیم کی { $goal } گوٹیاں پہلے گھر پہنچیں، وہ جیتتی ہے۔
ludo-first-home = جو پہلے گھر پہنچے، جیت اس کی۔
ludo-goal =
    جس کی { $goal ->
        [one] { $goal } گوٹی پہلے گھر پہنچے
       *[other] { $goal } گوٹیاں پہلے گھر پہنچیں
    }، جیت اس کی۔
ludo-six = چھکے سے گوٹی باڑے سے نکلتی ہے، یا چھ خانے چلتی ہے۔ ایک اور داؤ بھی ملتا ہے۔
ludo-six-unplayed = چھکے سے گوٹی باڑے سے نکلتی ہے، یا چھ خانے چلتی ہے۔ چال نہ بنے تب بھی ایک اور داؤ ملتا ہے۔
ludo-third-six = لگاتار تیسرا چھکا نہیں چلا جاتا اور باری ختم ہو جاتی ہے۔ پہلی دو چالیں قائم رہتی ہیں۔
ludo-must-move = پانسے کی پوری چال ایک ہی گوٹی چلتی ہے۔ چال بنے تو چلنا ضروری ہے۔
ludo-capture = حریف کی گوٹی پر آنے سے وہ باڑے میں لوٹ جاتی ہے، گوٹی نکالتے وقت بھی۔
ludo-exact = گوٹی پورا عدد آنے پر ہی گھر پہنچتی ہے۔
ludo-no-stacks = گھر کے سوا، آپ اپنی ہی گوٹی پر نہیں آ سکتے۔
ludo-nothing-safe = گھیرے کا کوئی خانہ محفوظ نہیں۔
ludo-safe-blockade = محفوظ خانے کی گوٹیاں کسی کو نہیں روکتیں۔
ludo-after-finishing = آپ کا کھیل پورا ہونے پر باقی گوٹیاں باڑے میں لوٹ کر وہیں رہتی ہیں۔
ludo-partners = ساتھی ایک دوسرے کو کبھی نہیں مارتے، اور ہمیشہ ایک خانے میں رہ سکتے ہیں۔
ludo-helping = آپ کی سب گوٹیاں گھر پہنچ جائیں تو آپ ساتھی کی گوٹیاں چلتے ہیں۔
ludo-team-forfeit = کوئی کھیل ہمیشہ کے لیے چھوڑ دے تو اس کی ٹیم ہار جاتی ہے۔
ludo-round-again = تب تک آپ کی گوٹیاں گلی کے آگے سے نکل کر پھر چکر لگاتی ہیں۔
ludo-both-columns = کوئی بھی ساتھی گوٹی مارے تو دونوں گلیاں کھل جاتی ہیں۔
ludo-race =
    اپنی { $tokens ->
        [one] گوٹی
       *[other] { $tokens } گوٹیوں
    } کو گھڑی کے رخ بورڈ کا چکر لگوا کر اپنی گلی میں لے جائیں۔

hog-scoring = دو پانسوں پر ان کا مجموعہ ملتا ہے، جوڑی پر اس کا دگنا، اور دو 1 پر 25۔
hog-at-once = پوائنٹ آتے ہی آپ کے کھاتے میں جڑ جاتے ہیں۔
hog-deducts = اکیلا 1 آنے پر دونوں پانسوں کا مجموعہ کٹتا ہے اور باری ختم ہوتی ہے۔ اسکور منفی بھی ہو سکتا ہے۔
hog-holding = یہاں رکنے کا کوئی فائدہ نہیں، کیونکہ باری کے پوائنٹ خطرے میں نہیں ہوتے۔ بگ پگ اور پگ میں فائدہ ہوتا ہے۔
hog-banking = باری کے پوائنٹ رکنے پر ہی کھاتے میں جڑتے ہیں۔
hog-single-one = اکیلا 1 آنے پر باری کے پوائنٹ چلے جاتے ہیں اور باری ختم ہوتی ہے۔
hog-one-die = پانسے پر جتنا آئے، اتنے پوائنٹ ملتے ہیں۔
hog-one = 1 آنے پر باری کے پوائنٹ چلے جاتے ہیں اور باری ختم ہوتی ہے۔
hog-goal = جو پہلے { $goal } پوائنٹ پر پہنچے، جیت فوراً اس کی۔
hog-turn = اپنی باری میں کم از کم ایک بار پانسہ پھینکیں، پھر دوبارہ پھینکیں یا رکیں۔

choice-roll = پانسہ پھینکیں
choice-hold = رکیں
choice-move = گوٹی { $token } چلیں

level-random = من موجی
level-easy = آسان
level-normal = عام
level-expert = ماہر
level-random-about = کوئی بھی جائز چال چن لیتا ہے۔
level-easy-about = اکثر موقعے گنواتا ہے۔ بچہ بھی اسے ہرا سکتا ہے۔
level-normal-about = ایک سمجھدار کھلاڑی۔
level-expert-about = ہر چال کا امکان تولتا ہے۔

saved-side-game = الگ کھیل، { $result }
saved-does-not-count = گنتی میں نہیں، { $result }
saved-elsewhere = { $result } (دوسرے کمپیوٹر کی نشست)
saved-no-winner = کوئی فاتح نہیں
saved-won = { $who } کی جیت
saved-and-left = { $result }، { $who } نے کھیل چھوڑا
saved-unfinished = ادھورا
saved-left = آپ نے چھوڑ دیا
saved-dropped = باقی آپ کے بغیر کھیلتے رہے
saved-watched = آپ نے دیکھا
saved-bot = { $name } (بوٹ)
saved-you = { $name } (آپ)
saved-bots = { $count } { $level } بوٹ
saved-line = { $title }، { $company } کے ساتھ: { $result }، { $when }
saved-line-with-length = { $title }، { $company } کے ساتھ: { $result }، { $rolls } داؤ، { $when }

ago-now = ابھی ابھی
ago-minutes = { $count } منٹ پہلے
ago-hours =
    { $count ->
        [one] { $count } گھنٹہ
       *[other] { $count } گھنٹے
    } پہلے
ago-days = { $count } دن پہلے

doing-starting = شروع ہو رہا ہے
doing-looking = میز ڈھونڈی جا رہی ہے
doing-router = راؤٹر سے پورٹ مانگا جا رہا ہے
doing-waiting = دوسرے کھلاڑیوں کا انتظار ہے

colour-red = لال
colour-green = سبز
colour-yellow = پیلا
colour-blue = نیلا

story-order = کھیلنے کی ترتیب نکلی: { $order }۔
story-then = { $first }، پھر { $second }
story-resigned = { $who } نے ہار مان لی۔
story-left = { $who } نے کھیل چھوڑ دیا۔
story-cheated = { $who } نے اصول توڑے، اس لیے انہیں جانا ہوگا۔ ثبوت کھیل کے ریکارڈ میں ہے۔
story-teams = { $a } اور { $b } کا مقابلہ { $c } اور { $d } سے ہے۔
story-rolls-two = { $name } کے { $first } اور { $second } آئے۔
story-rolls = { $name } کا { $face } آیا۔
story-turn = { $name } کی باری ہے۔
story-third-six = { $name } کا لگاتار تیسرا چھکا آیا، اور باری گئی۔
story-again = ایک اور داؤ۔
story-plays-for = { $name } نے { $owner } کے لیے چال چلی۔
story-column-opens = اس سے { $name } کی گلی کھل گئی۔
story-columns-open = اس سے { $one } اور { $other } کی گلیاں کھل گئیں۔
story-six-earns = چھکے پر ایک اور داؤ ملا۔
story-bonus = اس پر انعامی داؤ ملا۔
story-finishes = { $name } کا کھیل پورا ہوا، باقی کھیلتے رہیں گے۔
story-helps = اب سے { $partner } کی گوٹیاں { $name } کو چلنی ہیں۔
story-scores = { $points } پوائنٹ ملے۔
story-double = جوڑی: { $points } پوائنٹ!
story-two-ones = دو 1! مبارک ہو، { $points } پوائنٹ!
story-deducted = اکیلا 1: { $points } پوائنٹ کٹے۔
story-no-points = کوئی پوائنٹ نہیں۔
story-single-one = اکیلا 1: کوئی پوائنٹ نہیں۔
story-lost = باری کے { $lost } پوائنٹ چلے گئے۔
story-single-one-lost = اکیلا 1: باری کے { $lost } پوائنٹ چلے گئے۔
story-holds = { $name } نے رکنا چنا۔
story-banks = { $name } نے رک کر { $banked } پوائنٹ جمع کیے۔
story-wins = { $name } کی جیت!
story-wins-with = { $points } پوائنٹ کے ساتھ { $name } کی جیت!
story-team-wins = { $one } اور { $other } کی جیت!
story-second = { $name } کا دوسرا نمبر رہا۔
story-third = { $name } کا تیسرا نمبر رہا۔
story-fourth = { $name } کا چوتھا نمبر رہا۔
story-out-of-rolls = کھیل کے داؤ ختم ہو گئے، اور کوئی نہیں جیتا۔
story-nobody-left = ہر فریق کا ایک کھلاڑی جا چکا ہے، اس لیے کوئی نہیں جیتا۔
story-away = فی الحال { $who } کی جگہ بوٹ کھیل رہا ہے۔
story-stood-in = کھیل جاری ہے، اور { $who } کی جگہ بوٹ کھیل رہا ہے۔
story-redrawn = رکا ہوا داؤ نئے سرے سے پھینکا جاتا ہے۔
story-back = دوبارہ خوش آمدید، { $who }۔
story-by-stand-in = (بوٹ کی چال)
policy-stand-in = کوئی کٹ جائے تو اس کے لوٹنے تک بوٹ اس کی جگہ کھیلتا ہے۔
policy-forfeit = جو کٹ جائے وہ کھیل ہار جاتا ہے، اس لیے داؤ سے بچنے کے لیے ہٹنے میں کوئی فائدہ نہیں۔
policy-clock = ہر فیصلے کے لیے { $seconds } سیکنڈ ہیں، پھر بوٹ چن لیتا ہے۔
refusal-has-no-seat = اس کھیل میں آپ کی نشست نہیں ہے۔
refusal-not-your-seat = وہ نشست کسی اور اسکرین سے کھیلی جا رہی ہے۔
refusal-out-of-play = اس کھیل میں اس نشست کی اب کوئی باری نہیں ہے۔
refusal-no-seat-on-offer = ابھی کوئی نشست پیش نہیں کی جا رہی۔
refusal-has-seat = آپ کے پاس پہلے سے نشست ہے۔
refusal-colour-taken = وہ رنگ کسی اور کے پاس ہے۔ دوسرا چنیں۔
refusal-clock-too-long = ایک فیصلے کے لیے زیادہ سے زیادہ ایک گھنٹہ ہو سکتا ہے۔ کم وقت دیں۔
status-away = آپ دور ہیں، اور آپ کی جگہ بوٹ کھیل رہا ہے۔
action-away = تھوڑی دیر کا وقفہ
action-back = میں حاضر ہوں
action-nudge = یاد دلائیں
action-let-in = واپس آنے دیں
action-sit = نشست لیں
action-change-game = کھیل بدلیں
action-colour = رنگ چنیں
story-silence = کھیل { $who } کے بغیر آگے بڑھتا ہے۔
story-no-move = کوئی چال نہیں۔
story-needs-one-or-six = کوئی چال نہیں: نکلنے کے لیے 1 یا 6 چاہیے۔
story-needs-six = کوئی چال نہیں: نکلنے کے لیے 6 چاہیے۔
story-needs-exactly = کوئی چال نہیں: ٹھیک { $exactly } چاہیے۔
story-own-token = کوئی چال نہیں: وہاں اپنی ہی گوٹی ہے۔
story-blocked = کوئی چال نہیں: راستے میں { $name } کا ناکہ ہے۔
story-wall = کوئی چال نہیں: راستے میں اپنے ہی فریق کا ناکہ ہے۔
story-enters-capturing = { $name } نے گوٹی { $token } نکالی اور { $whom } کی گوٹی مار دی!
story-captures-several = { $name } نے { $whom } کی { $tokens } گوٹیاں ایک ساتھ مار دیں!
story-captures = { $name } نے { $whom } کی گوٹی مار دی!
story-home = { $name } کی گوٹی { $token } گھر پہنچی!
story-enters = { $name } نے گوٹی { $token } نکالی۔
story-bounces = { $name } کی گوٹی { $token } ٹکرا کر لوٹی، گھر سے { $left } دور۔
story-goes-round = { $name } کی گوٹی { $token } بند گلی سے آگے نکل کر پھر چکر پر ہے۔
story-column = { $name } کی گوٹی { $token } گھر کی گلی میں پہنچی۔
story-safety = { $name } کی گوٹی { $token } محفوظ خانے پر پہنچی۔
story-blockade = { $name } نے ناکہ لگایا۔
story-ahead = { $name } کی گوٹی { $token } اب { $rival } سے { $by } آگے ہے۔
story-behind = { $name } کی گوٹی { $token } اب { $rival } سے { $by } پیچھے ہے۔
story-escapes = { $name } کی گوٹی { $token } اب { $rival } سے بچ نکلی۔
story-leaves-safety = { $name } کی گوٹی { $token } نے محفوظ خانہ چھوڑا، گھر سے { $left } دور۔
story-chases = { $name } کی گوٹی { $token } اب { $rival } کے پیچھے لگی ہے، جو { $by } آگے ہے۔
story-hunts = { $name } کی گوٹی { $token } شکار ڈھونڈ رہی ہے۔
story-advances = { $name } کی گوٹی { $token } گھر سے { $left } دور ہے۔

offer-enter-capturing = گوٹی { $token } نکال کر { $whom } کی گوٹی ماریں
offer-move-capturing = گوٹی { $token } کو { $die } چل کر { $whom } کی گوٹی ماریں
offer-enter = گوٹی { $token } نکالیں
offer-home = گوٹی { $token } گھر پہنچائیں
offer-bounce = گوٹی { $token } گھر سے ٹکرا کر لوٹائیں
offer-round = گوٹی { $token } کو پھر چکر لگوائیں
offer-column = گوٹی { $token } گھر کی گلی میں لے جائیں
offer-move = گوٹی { $token } کو { $die } چلیں
offer-bank = رک کر { $banked } جمع کریں

stuck-needs-one-or-six = نکلنے کے لیے 1 یا 6 چاہیے
stuck-needs-six = نکلنے کے لیے 6 چاہیے
stuck-needs-exactly = ٹھیک { $exactly } چاہیے
stuck-partners-token = وہاں { $name } کی دوسری گوٹی ہے
stuck-own-token = وہاں آپ کی اپنی گوٹی ہے
stuck-blocked = راستے میں { $name } کا ناکہ ہے
stuck-wall = راستے میں آپ کے ہی فریق کا ناکہ ہے

prompt-roll = { $name }، تیار ہوں تو پانسہ پھینکیں۔
prompt-roll-or-hold = { $name }، پھینکنا ہے یا رکنا؟
prompt-partners-token = { $name }، { $owner } کی کون سی گوٹی چلے گی؟
prompt-token = { $name }، کون سی گوٹی چلے گی؟

aim-team = آپ کی ٹیم کے جیتنے کا امکان
aim-win = جیتنے کا امکان
aim-second = دوسرے نمبر کا امکان
aim-third = تیسرے نمبر کا امکان

reason-only = یہی ایک چال ہے
reason-opens-column = { $whom } کی گوٹی مرتی ہے اور گلی کھلتی ہے
reason-captures = { $whom } کی گوٹی مرتی ہے
reason-wins = کھیل میں جیت ملتی ہے
reason-home = ایک گوٹی گھر پہنچتی ہے
reason-column = گوٹی گھر کی محفوظ گلی میں پہنچتی ہے
reason-blockade = ناکہ لگتا ہے
reason-escapes = گوٹی { $name } کی پہنچ سے نکل جاتی ہے
reason-enters = نئی گوٹی کھیل میں آتی ہے
reason-safe = گوٹی محفوظ خانے پر آتی ہے
reason-not-round = گوٹی { $token } دوبارہ چکر سے بچتی ہے
reason-no-bounce = گوٹی { $token } ٹکرا کر لوٹنے سے بچتی ہے
reason-out-of-reach = { $name } کی پہنچ سے گوٹی { $token } باہر رہتی ہے
reason-stays-safe = گوٹی { $token } محفوظ خانے پر ہی رہتی ہے
reason-threatens = { $name } پر خطرہ بنتا ہے
reason-stands-best = گوٹی { $token } اپنی بہترین جگہ پر رہتی ہے
reason-not-safe-yet = وہ گوٹی چلتی ہے جو ابھی محفوظ نہیں
reason-front = سب سے آگے کی گوٹی گھر کے قریب آتی ہے
reason-behind = پیچھے کی گوٹی آگے آتی ہے
reason-nearer = ایک گوٹی گھر کے قریب آتی ہے
reason-average = اوسطاً 6 پوائنٹ ملتے ہیں، اور رکنے سے کچھ نہیں بچتا
reason-keeps-lead = { $at_risk } جمع ہوتے ہیں اور برتری قائم رہتی ہے
reason-takes-lead = { $at_risk } جمع ہوتے ہیں اور برتری ملتی ہے
reason-too-much = { $at_risk } جمع ہوتے ہیں، جو خطرے میں ڈالنے کے لیے بہت ہیں
reason-goes-for-win = جیت صرف { $left } دور ہے
reason-small-risk = مزید پانے کے لیے صرف { $at_risk } کا خطرہ ہے
reason-presses-on = بڑھتے رہنا ہوگا، کیونکہ { $name } کی جیت قریب ہے
reason-catch-up = { $name } کی برابری کا موقع ملتا ہے
reason-worth-it = { $at_risk } کے خطرے سے زیادہ ملنے کی امید ہے

odds-nearly-always = تقریباً ہر کھیل میں
odds-in-ten = 10 میں سے تقریباً { $games } کھیلوں میں
odds-one-in = تقریباً { $games } میں سے 1 کھیل میں
odds-hardly-ever = دس لاکھ میں 1 سے بھی کم کھیل میں

check-sealed-alone = اس کمپیوٹر نے کھیل شروع ہونے سے پہلے ہر داؤ کے لیے ایک خفیہ عدد پر مہر لگائی تھی۔
check-matches-alone = اس داؤ کا عدد اپنی مہر سے ملتا ہے، یعنی کسی چال نے اسے نہیں بدلا۔
check-trusting = کوئی اور کمپیوٹر شامل نہیں تھا، اس لیے آپ کا بھروسا اسی پر ہے۔
check-sealed = { $names } نے کھیل شروع ہونے سے پہلے اس داؤ کے لیے اپنے اپنے خفیہ عدد پر مہر لگائی تھی۔
check-opened = یہ عدد داؤ مانگے جانے پر ہی کھولے گئے، اور ہر ایک اپنی مہر سے ملتا ہے۔
check-mixed = پانسے سب اعداد کو ملا کر بنتے ہیں، اس لیے کوئی انہیں نہ چن سکتا تھا، نہ پہلے سے جان سکتا تھا۔

dice-no-wait = چھکے کے لیے کبھی انتظار نہیں کرنا پڑا۔
dice-longest-wait = چھکے کا سب سے لمبا انتظار { $rolls } داؤ کا رہا۔ ایسی میز پر کھرے پانسوں سے { $often } کسی کو اتنا انتظار کرنا پڑتا ہے۔
dice-tally = { $rolls } داؤ میں { $throws }، جبکہ اوسط { $expected } ہے۔
dice-sixes =
    { $count ->
        [one] { $count } چھکا
       *[other] { $count } چھکے
    }
dice-ones = { $count } بار 1
dice-single-ones = { $count } بار اکیلا 1
dice-doubles =
    { $count ->
        [one] { $count } جوڑی
       *[other] { $count } جوڑیاں
    }

review-rolled = داؤ { $roll } کے بعد { $name } نے پھر پانسہ پھینکا۔
review-held = داؤ { $roll } کے بعد { $name } نے رکنا چنا۔
review-moved = داؤ { $roll } کے بعد { $name } نے گوٹی { $token } چلی۔
review-better-roll = پھر پھینکنا بہتر تھا: { $why }۔
review-better-hold = رکنا بہتر تھا: { $why }۔
review-better-move = گوٹی { $token } چلنا بہتر تھا: { $why }۔
review-never-rolled = { $name } نے کبھی پانسہ نہیں پھینکا۔
review-no-choice = { $name } کے سامنے کوئی اصل فیصلہ نہیں آیا۔
review-played-well =
    { $name } نے اچھا کھیلا: { $choices ->
        [one] { $choices } فیصلے
       *[other] { $choices } فیصلوں
    } میں کوئی خاص غلطی نہیں۔
review-mistake =
    { $name } نے { $choices ->
        [one] { $choices } فیصلے
       *[other] { $choices } فیصلوں
    } میں 1 غلطی کی۔ اس سے { $lost } فیصد پوائنٹ کا نقصان ہوا۔
review-mistakes = { $name } نے { $choices } فیصلوں میں { $count } غلطیاں کیں۔ ان سے کل { $lost } فیصد پوائنٹ کا نقصان ہوا۔
review-many-mistakes = { $name } نے { $choices } فیصلوں میں { $count } غلطیاں کیں۔ ان سے کل { $lost } فیصد پوائنٹ کا نقصان ہوا، اور سب سے بڑی { $shown } یہاں درج ہیں۔
review-too-few = پانسوں کو پرکھنے کے لیے اتنے داؤ بہت کم ہیں۔
review-even = عدد اتنے ہی برابر آئے جتنے کھرے پانسوں میں عموماً آتے ہیں۔
review-uneven = عدد معمول سے زیادہ ناہموار آئے، جیسا کھرے پانسوں سے { $often } ہوتا ہے۔
review-fell = جیتنے کا امکان { $had } فیصد سے گھٹ کر { $got } فیصد رہ گیا۔
review-lucky = { $name } کی قسمت اچھی رہی: سب داؤ نے مل کر جیت کا امکان { $by } فیصد پوائنٹ بڑھایا۔
review-a-little-lucky = { $name } کی قسمت اوسط رہی: سب داؤ نے مل کر جیت کا امکان { $by } فیصد پوائنٹ بڑھایا۔
review-a-little-unlucky = { $name } کی قسمت اوسط رہی: سب داؤ نے مل کر جیت کا امکان { $by } فیصد پوائنٹ گھٹایا۔
review-unlucky = { $name } کی قسمت خراب رہی: سب داؤ نے مل کر جیت کا امکان { $by } فیصد پوائنٹ گھٹایا۔

highlight-comeback-squares = { $us } نے { $them } سے { $size } خانے پیچھے رہ کر واپسی کی۔
highlight-comeback-points = { $us } نے { $them } سے { $size } پوائنٹ پیچھے رہ کر واپسی کی۔
highlight-capture = { $name } نے { $victim } کی وہ گوٹی ماری جو گھر سے { $left } خانے دور تھی۔
highlight-most-captures = { $name } نے سب سے زیادہ گوٹیاں ماریں: { $count }۔
highlight-best-turn = بہترین باری { $name } کی رہی: { $points } پوائنٹ۔
highlight-bust = { $name } نے ایک داؤ میں { $points } پوائنٹ گنوائے۔

place-left = کھیل چھوڑ دیا
place-resigned = ہار مان لی
place-dropped-out = رابطہ ٹوٹ گیا
place-cheated = اصول توڑے
place-points = { $points } پوائنٹ
place-home = { $home } گھر میں
place-to-go =
    { $home } گھر میں، { $left ->
        [one] { $left } خانہ
       *[other] { $left } خانے
    } باقی

standings-bots = { $level } بوٹ
standings-places = درجے
standings-place = #{ $place }
standings-unfinished = ادھورے
standings-behind = پیچھے رہتے ہوئے
standings-unfinished-key = کوئی نہیں بتا سکتا کہ کھیل کس نے روکا، اس لیے وہ اس میں باقی ہر کھلاڑی کے لیے ادھورا ہے۔ پیچھے کا مطلب ہے کہ کسی اور کے جیتنے کا امکان زیادہ تھا۔
standings-namesakes = جہاں کئی کھلاڑیوں کا ایک ہی نام تھا، یہاں وہ اس کمپیوٹر والے کھلاڑی کا ہے، اور باقی کے ساتھ نمبر لگا ہے۔
standings-left-out-unfinished = گنتی سے باہر: { $games } کھیل، جن کا اختتام نہیں ہوا۔
standings-left-out-side-games = گنتی سے باہر: { $games } الگ کھیل، جہاں کھلاڑی بہت کم تھے۔
standings-left-out-older = گنتی سے باہر: { $games } کھیل، جنہیں پرانے Fairroll میں بہت کم کھلاڑیوں نے پورا کیا۔
standings-left-out-watched = گنتی سے باہر: { $games } کھیل، جو آپ نے صرف دیکھے۔
standings-left-out-copies = گنتی سے باہر: { $games } کھیل، جو نشست کی کلید کے بغیر یہاں نقل ہوئے۔
standings-left-out-unreadable = گنتی سے باہر: { $games } کھیل، کیونکہ ریکارڈ پڑھا نہیں جا سکتا۔

refusal-nobody-here = اس کمپیوٹر پر کسی کا کھیلنا ضروری ہے۔ ایک فرد شامل کریں۔
refusal-too-few-players = اس کھیل میں { $least } کھلاڑی چاہییں۔ کوئی فرد یا بوٹ شامل کریں۔
refusal-no-free-seat = کوئی نشست خالی نہیں، اور کھیل میں زیادہ سے زیادہ { $max_seats } ہوتی ہیں۔
refusal-already-done = یہ آپ پہلے ہی کر چکے ہیں۔
refusal-not-ready = میز ابھی تیار نہیں۔
refusal-not-started = کھیل شروع نہیں ہوا۔
refusal-already-started = کھیل شروع ہو چکا ہے۔
refusal-only-watching = آپ دیکھ رہے ہیں، اس لیے یہ نہیں کر سکتے۔
refusal-opener-only = یہ صرف میز کھولنے والا کر سکتا ہے۔
refusal-nobody-has-joined = ابھی کوئی شامل نہیں ہوا۔
refusal-too-few-to-start = اس کھیل میں { $least } کھلاڑی چاہییں۔ اوروں کے آنے کا انتظار کریں۔
refusal-not-your-turn = ابھی آپ کی باری نہیں۔
refusal-roll-first = پہلے پانسہ پھینکیں۔
refusal-not-a-choice = یہ دی گئی چالوں میں نہیں۔
refusal-stuck = گوٹی { $token } نہیں چل سکتی: { $why }۔
refusal-hints-off = اس میز پر اشارے بند ہیں۔
refusal-nobody-is-late = کسی نے میز کو انتظار نہیں کرایا۔
refusal-not-over = کھیل ابھی ختم نہیں ہوا۔
refusal-game-over = کھیل ختم ہو گیا۔
refusal-no-rematch = اس میز پر ایک اور کھیل نہیں ہو سکتا۔
refusal-nobody-to-chat-with = اس کھیل کے سب لوگ اسی اسکرین پر ہیں۔
refusal-no-seat-to-chat = اس میز پر صرف نشست والے کھلاڑی چیٹ کر سکتے ہیں۔
refusal-chat-too-long = یہ بہت لمبا ہے: ایک سطر میں { $most } رومن حروف آتے ہیں، اور دوسرے رسم الخط کے اس سے کم۔ اسے مختصر کریں۔
refusal-chat-too-fast = بہت زیادہ پیغام ہو گئے۔ ذرا رک کر دوبارہ بھیجیں۔
refusal-owner-only = یہ صرف میزبان کی اسکرین سے ہو سکتا ہے۔
refusal-nonsense = یہ سمجھ نہیں آیا۔ صفحہ دوبارہ لوڈ کریں۔
refusal-no-game = کوئی کھیل نہیں چل رہا۔ ایک شروع کریں۔
refusal-game-is-on = ایک کھیل چل رہا ہے۔ پہلے اسے روکیں یا چھوڑیں۔
refusal-no-such-game = ایسا کوئی کھیل نہیں۔ محفوظ کھیلوں میں سے چنیں۔
refusal-guest-has-left = وہ مہمان جا چکے ہیں۔ کسی اور کو چنیں۔
refusal-guest-name-taken = { $name } نام کے ایک مہمان پہلے سے ہیں۔ اگر وہ آپ ہیں تو میزبان کی اسکرین اب آپ کو اس فون پر لانے کا پوچھ رہی ہے۔ ورنہ دوسرا نام چنیں۔
refusal-move-declined = میزبان نے اس مہمان کی نشست رہنے دی ہے۔ دوسرا نام چنیں۔
refusal-too-many-guests = پہلے سے { $most } مہمان ہیں۔ میزبان سے جگہ بنانے کو کہیں۔

status-watching-lobby = آپ دیکھ رہے ہیں۔ کھیل ابھی شروع نہیں ہوا۔
status-unseated = آپ کے پاس نشست نہیں، اس لیے آپ دیکھ رہے ہیں۔ میزبان آپ کو نشست دے سکتے ہیں۔
status-host-decides = میز تیار ہوتے ہی کھیل شروع ہوگا۔
status-accept-rules = کیا آپ کو یہ اصول منظور ہیں؟
status-empty-seats =
    مزید { $count ->
        [one] { $count } کھلاڑی
       *[other] { $count } کھلاڑیوں
    } کا انتظار ہے۔
status-agreement = باقی لوگوں کی رضامندی کا انتظار ہے۔
status-watching = آپ دیکھ رہے ہیں۔ یہ کمپیوٹر ہر داؤ جانچتا ہے۔
status-host-dropped = باقی لوگ میزبان کے کمپیوٹر کے بغیر آگے بڑھ گئے۔
status-another-game = ایک اور کھیل، یا باہر؟
status-rematch-wanted = { $names } کو ایک اور کھیل کھیلنا ہے۔
status-rematch = ایک اور کھیل کے لیے باقی لوگوں کی ہاں کا انتظار ہے۔
status-host-rematches = میزبان ایک اور کھیل شروع کر سکتے ہیں۔
status-players-rematch = کھلاڑی ایک اور کھیل شروع کر سکتے ہیں۔
status-resigning = کھیل آگے بڑھتے ہی آپ کا ہار ماننا لاگو ہوگا۔
status-out = آپ اس کھیل سے باہر ہیں۔ نتیجے اور اگلے کھیل کے لیے رکیں۔

notice-chat = { $from }: { $text }
notice-only-move = صرف ایک ہی چال ہے۔
notice-saved = کھیل محفوظ ہے۔ "جاری رکھیں" سے واپس آئیں، یا لکھیں: fairroll resume
notice-conceded = کھیل محفوظ ہے، لیکن باقی اسے آپ کے بغیر مکمل کر سکتے ہیں، اور وہ نتیجہ گنا جائے گا۔ "جاری رکھیں" سے واپس آئیں، یا لکھیں: fairroll resume
notice-others-may-finish = باقی آپ کے بغیر کھیل مکمل کر سکتے ہیں، اور وہ نتیجہ گنا جائے گا۔
notice-left = آپ نے کھیل ہمیشہ کے لیے چھوڑ دیا ہے۔
notice-stopped = Fairroll بند ہو گیا ہے۔ ادھورا کھیل بعد کے لیے محفوظ رہتا ہے۔
notice-stale-address = اس پتے سے کھیل نہیں کھلتا، یا اب نہیں کھلتا۔ کوڈ دوبارہ اسکین کریں، یا Fairroll کا دکھایا ہوا پتا استعمال کریں۔
notice-guest-left = آپ نکل چکے ہیں۔ واپسی کے لیے کوڈ دوبارہ اسکین کریں۔
notice-guest-removed = میزبان نے آپ کو مہمانوں کی فہرست سے ہٹا دیا ہے۔
notice-guest-moved = میزبان نے آپ کو دوسرے فون پر منتقل کر دیا ہے۔
notice-no-new-guests = میزبان اب نئے مہمان نہیں لے رہے۔

action-accept = اصول منظور ہیں
action-start-now = ابھی شروع کریں
action-wait = اوروں کا انتظار
action-add-player = کھلاڑی شامل کریں
action-turn-away = منع کریں
action-hint = اشارہ
action-go-on = ان کے بغیر کھیلیں
action-rematch = ایک اور کھیل
action-review = جائزہ
action-replay = ری پلے
action-chat = چیٹ
action-exit = چھوڑیں
action-resign = ہار مانیں
action-take-seat = کھیل میں لوٹیں
action-side-game = الگ کھیل کھیلیں
side-game-label = الگ کھیل: یہ گنا نہیں جائے گا
side-game-about = یہ الگ کھیل ہے، جو کسی کے لیے نہیں گنا جائے گا۔ اصل کھیل محفوظ ہے اور اپنے کھلاڑیوں کا انتظار کر رہا ہے۔
go-on-too-few = اصل کھیل آگے بڑھانے کے لیے یہاں بہت کم کھلاڑی ہیں۔
go-on-side-game-about = الگ کھیل یہیں سے چلے گا، خالی نشستوں پر بوٹ ہوں گے، اور وہ کسی کے لیے نہیں گنا جائے گا۔ اصل کھیل انتظار کرے گا۔
go-on-stand-in-about = آگے بڑھنے پر ان کے لوٹنے تک بوٹ ان کی جگہ کھیلے گا۔
go-on-forfeit-about = آگے بڑھنے پر ان کی نشست چلی جائے گی۔ اسے پلٹا نہیں جا سکتا۔
leave-title = یہ کھیل چھوڑیں؟
leave-bot = میری جگہ بوٹ کھیلے
leave-bot-about = کھیل چلتا رہے گا، اور آپ کے بغیر مکمل ہو سکتا ہے۔ "جاری رکھیں" سے اپنی نشست واپس لیں۔
leave-wait = میز سے انتظار کرنے کو کہیں
leave-pause = وقفہ لیں
leave-pause-about = آپ کی نشست باقی رہے گی۔ "جاری رکھیں" سے لوٹیں۔
leave-pause-concedes = "جاری رکھیں" سے لوٹیں۔ باقی چاہیں تو آپ کے بغیر کھیل مکمل کر سکتے ہیں، اور وہ نتیجہ گنا جائے گا۔
leave-resign-one = یہاں کوئی ہار مانے
leave-resign-one-about = کون، یہ آپ چنیں گے۔ کھیل اسی اسکرین پر رہے گا۔
leave-for-good = ہمیشہ کے لیے چھوڑیں
leave-for-good-about = اس کمپیوٹر کی ہر نشست ہار جائے گی، اور آپ نتیجہ دیکھے بغیر چلے جائیں گے۔
leave-board = بورڈ بند کریں
leave-board-about = کمپیوٹر کھیلتے رہیں گے۔ اس کے ذریعے آئے فون آپ کے لوٹنے تک کسی سے نہیں جڑ سکیں گے۔
resign-title = ہار مانیں؟
resign-about = آپ یہ کھیل ہار جائیں گے، اور نتیجے اور اگلے کھیل کے لیے میز پر رہیں گے۔
resign-team-about = آپ کے ساتھ آپ کا ساتھی بھی ہارے گا۔ آپ اگلے کھیل کے لیے میز پر رہیں گے۔
resign-again = ہار مان کر دوبارہ کھیلیں
resign-again-about = آپ یہ کھیل ہار جائیں گے، اور فوراً اگلا کھیل مانگیں گے۔
resign-who = کون ہار مان رہا ہے؟
resign-one = { $name } ہار مانیں
resign-one-about = صرف { $name } اس کھیل سے باہر ہوں گے۔
resign-one-of-team = { $name } کی ٹیم یہ کھیل ہار جائے گی۔
resign-all = یہاں کے سب ہار مانیں
resign-all-about = آپ سب یہ کھیل ہار جائیں گے، اور میز پر رہیں گے۔
away-who = کون وقفہ لے رہا ہے؟
away-who-or-back = کون لوٹا، یا کون وقفہ لے رہا ہے؟
away-who-is-back = کوئی لوٹ آیا
away-one = { $name } وقفہ لیں
away-one-about = اس دوران { $name } کی جگہ بوٹ کھیلے گا۔
away-all = یہاں کے سب وقفہ لیں
away-all-about = کوئی بھی کلید یا ٹیپ آپ سب کو واپس لے آئے گا۔
away-back = { $name } لوٹ آئے
away-back-about = بوٹ { $name } کو نشست لوٹا دے گا۔

reach-nearby = آس پاس کوئی بھی
reach-private = نجی
reach-internet = انٹرنیٹ
reach-nearby-about = اس نیٹ ورک پر کوئی بھی شامل ہو سکتا ہے یا دیکھ سکتا ہے۔
reach-private-about = اس نیٹ ورک پر صرف وہ، جنہیں آپ میز کے الفاظ بتائیں۔
reach-internet-about = راؤٹر سے دور کے دوستوں کو آنے دینے کا کہتا ہے۔ انہیں دعوت نامہ اور الفاظ چاہییں۔

cheer-wins = { $who } کی جیت!
cheer-team-wins = { $who } کی جیت!
cheer-second = { $who } کا دوسرا نمبر!
cheer-third = { $who } کا تیسرا نمبر!

advice-by-invite = آپ پھر بھی کھیل سکتے ہیں: میز پر دکھائے گئے دعوت نامے سے شامل ہوں۔
advice-vpn-off = کھیلتے وقت VPN بند رکھیں، یا اس کی ترتیبات میں مقامی نیٹ ورک کی اجازت دیں۔
advice-open-elsewhere = یا دوسری مشین پر میز کھلوائیں، اور اس کے دعوت نامے سے شامل ہوں۔
advice-send-invite = انہیں دعوت نامہ بھیجیں۔
advice-allow-mdns = فہرست میں میزیں دیکھنے کے لیے mDNS (یعنی UDP پورٹ 5353) کی اجازت دیں۔
advice-let-in-windows = Windows Security میں Firewall & network protection کے "Allow an app through firewall" میں fairroll کو اجازت دیں۔ اس کے لیے ایڈمن چاہیے۔
advice-let-in-mac = System Settings میں Network, Firewall, Options میں fairroll کو اجازت دیں۔
advice-let-in = اس مشین کے فائر وال میں UDP پورٹ 5353 اور ایک اور پورٹ کھولیں، جو آپ --port سے بتائیں۔
advice-let-out-mac = جس پروگرام سے fairroll چلایا ہے، اسے System Settings میں Privacy & Security, Local Network میں آن کریں۔ پھر دوبارہ چلائیں۔
advice-let-out = اس مشین کے فائر وال میں، اور VPN ہو تو اس میں بھی، مقامی نیٹ ورک کی اجازت دیں۔
advice-connect = وائی فائی سے جڑیں یا کیبل لگائیں۔ اسی مشین پر دو نقلیں نیٹ ورک کے بغیر کھیل سکتی ہیں۔
advice-hotspot = انہیں دعوت نامہ بھیجیں۔ وہ بھی نہ چلے تو فون کا ہاٹ اسپاٹ آزمائیں۔
advice-clear = ایک پر `fairroll host ludo` سے میز کھولیں؛ دوسری پر `fairroll join` چلائیں۔
advice-update-here = اس مشین پر fairroll اپ ڈیٹ کریں۔
advice-update-there = { $who } پر fairroll اپ ڈیٹ کریں۔
advice-blocked-there = میز اس مشین پر کھولیں، اور دوسری کو دعوت نامے سے شامل ہونے دیں۔ یا دوسری کے فائر وال میں fairroll کو اجازت دیں: طریقہ اس کا doctor بتاتا ہے۔
advice-not-listening = اس پر `fairroll doctor` چلا کر فوراً دوبارہ کوشش کریں، یا نیا دعوت نامہ مانگیں۔
advice-same-network = دونوں مشینوں کو ایک ہی وائی فائی یا سوئچ پر رکھیں۔ دور کے دوست کے لیے میز --internet یا --address سے کھولیں۔
advice-no-answer = پتا جانچیں، اور یہ بھی کہ مشین چالو ہے۔ اگر ہے تو شاید اس کا فائر وال سب روکتا ہے: یہی جانچ ادھر سے چلائیں۔ یا یہ وائی فائی مہمانوں کو الگ رکھتا ہے: فون کا ہاٹ اسپاٹ آزمائیں۔
advice-udp-blocked = میز اس مشین پر کھولیں، اور دوسری کو دعوت نامے سے شامل ہونے دیں۔ وہ بھی نہ چلے تو دونوں کے فائر وال میں fairroll کو اجازت دیں، یا ایک UDP پورٹ کھول کر --port سے بتائیں۔
advice-run-there = اسے دوبارہ چلائیں، اور اسی وقت دوسری مشین پر `{ $command }` چلائیں۔

site-other-tab = وہ کھیل اس براؤزر کے دوسرے ٹیب میں کھلا ہے؛ وہیں کھیلیں، یا وہ ٹیب بند کریں
site-no-storage = یہ براؤزر سائٹ کو کچھ بھی محفوظ نہیں کرنے دیتا؛ اسے ڈیٹا رکھنے دیں، اور صفحہ دوبارہ کھولیں
site-storage-lost = یہ براؤزر کھیل محفوظ نہیں کر پا رہا؛ کچھ جگہ خالی کریں، یا باقی لوگوں کو آگے کھیلنے دیں اور آپ کی جگہ بوٹ کھیلے
site-cannot-host = براؤزر میز نہیں کھول سکتا؛ اسے کمپیوٹر پر کھولیں، اور اس کا کوڈ اسکین کریں
site-bad-link = یہ کسی میز کا پورا لنک نہیں ہے؛ کمپیوٹر کی اسکرین کا کوڈ اسکین کریں، یا پورا لنک چسپاں کریں
site-table-newer = اس میز کا Fairroll اس صفحے سے نیا ہے؛ صفحہ بند کر کے دوبارہ کھولیں، اور اس سے کام نہ بنے تو سائٹ چلانے والے سے اسے اپ ڈیٹ کرنے کو کہیں
site-table-older = اس میز کا Fairroll اس صفحے سے پرانا ہے؛ اس کے کھلاڑیوں سے Fairroll اپ ڈیٹ کرنے کو کہیں
site-scan-again = کمپیوٹر واپس آ گیا ہو تو وائی فائی جانچیں، یا اس کا کوڈ دوبارہ اسکین کریں۔
site-table-full = اس میز پر کوئی نشست خالی نہیں ہے؛ آپ دیکھ سکتے ہیں، اور نشست خالی ہونے پر بیٹھ سکتے ہیں
site-saved = کھیل محفوظ ہے۔ اسے پہلی اسکرین سے جاری رکھیں۔
site-pick-a-record = ایسی فائل چنیں جس کا نام .fairroll پر ختم ہو
site-game-gone = اس کھیل میں اب آپ کی نشست نہیں ہے؛ دوسرا شروع کریں
site-crowded = اس میز پر ایک اور تماشائی کی جگہ نہیں ہے؛ بعد میں دوبارہ کوشش کریں
net-no-address = اس میز کا کوئی پتا معلوم نہیں؛ نیا دعوت نامہ مانگیں۔
net-no-answer = { $addresses } پر کسی نے جواب نہیں دیا؛ دیکھیں کہ میز اب بھی کھلی ہے۔
net-check-permission = دیکھیں کہ جس پروگرام سے fairroll چلایا ہے، وہ System Settings میں Privacy & Security, Local Network میں آن ہے۔
net-unreachable-advice = ایک ہی نیٹ ورک پر دوسری مشین کا فائر وال آپ کو روک سکتا ہے: میز اس مشین پر کھولیں، یا دونوں پر `fairroll doctor` چلائیں۔ انٹرنیٹ پر کسی ایک تک رسائی ہونی چاہیے: میز --internet سے کھولیں، یا ایک UDP پورٹ فارورڈ کر کے --address سے بتائیں
net-unknown-interface = { $name } نام کا کوئی نیٹ ورک انٹرفیس نہیں؛ --interface کو ان میں سے ایک دیں: { $known }
net-port-in-use = UDP پورٹ { $port } استعمال میں ہے؛ --port سے دوسرا چنیں، یا --port ہٹا دیں
net-socket = نیٹ ورک ساکٹ نہیں کھل سکا ({ $why })؛ دوسرا --port آزمائیں، یا `fairroll doctor` چلائیں
net-discovery = آس پاس کی میزیں نہیں ڈھونڈی جا سکتیں ({ $why })؛ دعوت نامے سے شامل ہوں، یا `fairroll doctor` چلائیں
net-discovery-port-held = آس پاس کی میزیں نہیں ڈھونڈی جا سکتیں، کیونکہ UDP پورٹ 5353 دوسرے پروگرام کے پاس ہے؛ دعوت نامے سے شامل ہوں، یا وہ پروگرام بند کریں
net-interrupted = رابطہ بنتے بنتے ٹوٹ گیا؛ دوبارہ کوشش کریں
net-wrong-key = اس پتے پر اب دوسری میز ہے؛ نیا دعوت نامہ مانگیں
net-newer = اس میز کا پروٹوکول ورژن { $theirs } ہے اور اس پروگرام کا { $protocol }؛ اس مشین پر fairroll اپ ڈیٹ کریں
net-older = اس میز کا پروٹوکول ورژن { $theirs } ہے اور اس پروگرام کا { $protocol }؛ اس کے کھلاڑیوں سے fairroll اپ ڈیٹ کرنے کو کہیں
net-needs-code = وہ میز نجی ہے؛ اس کے کھلاڑیوں سے الفاظ پوچھیں، اور --code سے دیں
net-wrong-code = یہ میز کے الفاظ نہیں؛ کھلاڑیوں سے پوچھ کر دوبارہ کوشش کریں
net-too-many-guesses = اس میز پر بہت بار غلط الفاظ دیے گئے ہیں؛ ایک منٹ رک کر دوبارہ کوشش کریں
net-not-private = اس میز کے کوئی الفاظ نہیں؛ دیکھیں کہ میز صحیح ہے، یا ان کے بغیر شامل ہوں
net-bad-code = کوڈ میں حروف یا ہندسوں کے چند الفاظ ہوتے ہیں؛ جیسے میز دکھاتی ہے ویسے ہی لکھیں
net-crowded = اس میز پر پہلے سے { $max_spectators } تماشائی ہیں؛ بعد میں کوشش کریں
net-bad-invite = وہ دعوت نامہ خراب یا ادھورا ہے؛ پورا دوبارہ کاپی کریں
net-several-invites = اس میں کئی میزوں کے دعوت نامے ہیں؛ صرف وہی پیسٹ کریں جو چاہیے
net-page = وہ لنک براؤزر کے لیے ہے؛ اسے براؤزر میں کھولیں، یا یہاں سے شامل ہونے کے لیے میز کا دعوت نامہ مانگیں
net-bad-address = { $typed } کوئی پتا نہیں؛ HOST:PORT لکھیں، جیسے 192.168.1.20:4000
net-unknown-host = ہوسٹ { $host } نہیں ملا؛ ہجے جانچیں، یا اس کا IP پتا دیں
net-lookup-confined = { $host } ڈھونڈنے سے پیکٹ دوسرے انٹرفیس سے جا سکتے ہیں؛ اس کا IP پتا دیں، یا --interface ہٹا دیں
net-no-such-table = آس پاس { $name } نام کی کوئی میز نہیں؛ `fairroll list` دیکھیں، دعوت نامہ مانگیں، یا `fairroll doctor` چلائیں
net-no-table = آس پاس کوئی کھلی میز نہیں؛ `fairroll host` سے کھولیں، دعوت نامہ مانگیں، یا `fairroll doctor` چلائیں
net-unseen = میز نہیں ملی۔ { $obstacle }
net-ambiguous = کئی میزیں ملتی ہیں؛ جو چاہیے اس کا دعوت نامہ دیں:{ $tables }
net-no-seat = { $name } بھر چکی ہے یا شروع ہو گئی ہے؛ آپ اسے `fairroll watch` سے دیکھ سکتے ہیں
net-no-router = اس مشین سے کسی راؤٹر تک راستہ نہیں؛ اسے انٹرنیٹ سے جوڑیں، --address سے اس کا عوامی پتا دیں، یا کسی دوست سے میز کھلوائیں
net-router-refused = راؤٹر نے پورٹ نہیں دیا؛ اس میں UPnP یا NAT-PMP آن کریں، ایک UDP پورٹ فارورڈ کر کے --port اور --address سے بتائیں، یا کسی دوست سے میز کھلوائیں
net-router-behind = راؤٹر خود دوسرے راؤٹر کے پیچھے ہے، شاید آپ کی انٹرنیٹ کمپنی کے؛ دونوں میں ایک UDP پورٹ فارورڈ کر کے --port اور --address سے بتائیں، یا کسی دوست سے میز کھلوائیں

finding-no-network = یہ مشین کسی نیٹ ورک پر نہیں۔
finding-only-vpn = اس مشین کا واحد نیٹ ورک { $vpn } کا VPN ہے، اور زیادہ تر VPN میزوں کی فہرست نہیں پہنچاتے۔
finding-port-held = UDP پورٹ 5353، جو میزوں کی فہرست کو چاہیے، دوسرے پروگرام کے پاس ہے۔
finding-sends-refused = یہ مشین fairroll کو مقامی نیٹ ورک پر کچھ بھیجنے نہیں دیتی۔
finding-firewall = اس مشین کا فائر وال وہ پیکٹ روکتا ہے جن سے میزیں ملتی ہیں۔
finding-silence = اس نیٹ ورک پر ابھی کوئی اور مشین سنائی نہیں دی۔ کوئی دوست ڈھونڈ رہا ہو تو شاید فائر وال یا وائی فائی آپ کو الگ رکھ رہا ہے۔
finding-clear = یہ مشین { $who } کو دیکھتی ہے اور اس سے جڑ سکتی ہے۔
finding-version = { $who } کا پروٹوکول ورژن { $theirs } ہے، اور اس مشین کا { $protocol }۔
finding-through-vpn = { $who } کا جواب { $vpn } کے VPN سے آتا ہے، جو اعلانات نہیں پہنچاتا۔
finding-multicast = { $who } کا جواب آتا ہے، مگر اعلانات نہیں: ملٹی کاسٹ بند ہے، جیسا اکثر گیسٹ وائی فائی پر ہوتا ہے۔
finding-afar = { $who } کا جواب دوسرے سب نیٹ سے آتا ہے، اور اعلانات راؤٹر پار نہیں کرتے۔
finding-blocked-here = یہ مشین { $who } سے جڑ سکتی ہے، مگر اس کا اپنا فائر وال کچھ اندر نہیں آنے دیتا، اس لیے یہاں کی میز پر کوئی شامل نہیں ہو سکتا۔
finding-blocked-there = { $who } اس مشین سے جڑ سکتی ہے، مگر وہاں کا فائر وال کچھ اندر نہیں آنے دیتا، اس لیے وہاں کی میز پر کوئی شامل نہیں ہو سکتا۔
finding-lost-in-vpn = { $who } کے پیکٹ { $vpn } کے VPN میں جاتے ہیں، اور وہاں کوئی میز جواب نہیں دیتی۔
finding-not-listening = { $who } موجود ہے، مگر اس پر وہ میز یا doctor نہیں چل رہا۔
finding-silent-afar = { $who } دوسرے سب نیٹ میں ہے، اور اس تک کچھ نہیں پہنچتا۔
finding-silent-vpn = { $who } کا جواب نہیں آتا۔ شاید { $vpn } کا VPN مقامی نیٹ ورک روک رہا ہے۔
finding-no-answer = { $who } کا کوئی نشان نہیں۔
finding-udp-blocked = { $who } موجود ہے، مگر کوئی فائر وال کھیل کے UDP پیکٹ روکتا ہے۔
finding-no-discovery = یہ مشین آس پاس کی میزیں نہیں ڈھونڈ سکتی ({ $why })۔
finding-nobody = نہ کوئی میز نظر آئی، نہ کوئی اور doctor۔
finding-vpn-on = ایک VPN آن ہے ({ $vpn })؛ وجہ یہ ہو سکتی ہے۔

store-free-space = ڈسک پر کچھ جگہ خالی کریں
store-check-path = پاتھ جانچیں
store-check-permissions = اجازتیں جانچیں، یا --data-dir سے دوسرا فولڈر چنیں
store-no-folder = اس سسٹم میں ڈیٹا فولڈر نہیں؛ --data-dir سے ایک بتائیں
store-newer = { $path } نئے Fairroll نے لکھی ہے (فارمیٹ { $version })؛ کھولنے کے لیے Fairroll اپ ڈیٹ کریں
store-settings = { $path } درست نہیں: { $why }؛ اسے ٹھیک کریں، یا نئے آغاز کے لیے مٹا دیں
store-key = { $path } کی کنجی خراب ہے، اس لیے یہ نشست نہیں کھیلی جا سکتی؛ باقی اس کے بغیر کھیل سکتے ہیں
store-no-key = اس ڈیٹا فولڈر میں اس کھیل کی کوئی نشست نہیں؛ `fairroll replay` اسے دکھا سکتا ہے
store-locked = یہ کھیل دوسرے Fairroll میں کھلا ہے؛ پہلے اسے بند کریں
store-record = { $path }: { $why }
store-cannot-read = { $path } کو پڑھا نہیں جا سکا: { $why }؛ { $advice }
store-cannot-write = { $path } کو لکھا نہیں جا سکا: { $why }؛ { $advice }
store-cannot-lock = { $path } کو لاک نہیں کیا جا سکا: { $why }؛ { $advice }
store-cannot-use = { $path } کو استعمال نہیں کیا جا سکا: { $why }؛ { $advice }
store-cannot-create-folder = ڈیٹا فولڈر { $path } بنایا نہیں جا سکا: { $why }؛ { $advice }
store-cannot-write-to = { $path } میں لکھا نہیں جا سکا: { $why }؛ { $advice }
store-cannot-lock-in = { $path } میں فائلوں کو لاک نہیں کیا جا سکا: { $why }؛ { $advice }
store-cannot-open = { $path } کو کھولا نہیں جا سکا: { $why }؛ { $advice }
store-cannot-delete = { $path } کو مٹایا نہیں جا سکا: { $why }؛ { $advice }

settings-encoding = یہ UTF-8 میں محفوظ نہیں کی گئی
settings-version = اس کا ورژن پورا عدد نہیں
settings-quotes = جہاں سیدھے دوہرے واوین چاہییں، وہاں خم دار یا اکہرے ہیں ({ $why })
settings-comment = اس میں تبصرہ ہے، جو JSON میں نہیں چلتا ({ $why })
settings-brace = اسے { $brace } سے شروع ہونا چاہیے
settings-bad-value = { $key } کی قدر { $written } نہیں ہو سکتی ({ $why })
settings-bad-language = settings.json میں lang { $written } نہیں ہو سکتا ({ $why })

games-several = کئی محفوظ کھیل ایسے شروع ہوتے ہیں؛ آئی ڈی کے مزید حروف دیں، جیسے `fairroll games` دکھاتا ہے
games-unknown-id = اس آئی ڈی کا کوئی محفوظ کھیل نہیں؛ فہرست `fairroll games` میں ہے
games-none-unfinished = کوئی ادھورا کھیل نہیں؛ `fairroll` سے نیا شروع کریں
games-none-at-table = اس میز پر ان میں سے کوئی کھیل نہیں چل رہا؛ فہرست `fairroll games` میں ہے
games-left = وہ کھیل آپ نے ہمیشہ کے لیے چھوڑ دیا تھا؛ `fairroll` سے نیا شروع کریں
games-key-lost = { $company } کے ساتھ { $title } میں آپ کی نشست کی کلید ڈیٹا فولڈر میں نہیں؛ اس کی .key فائل واپس رکھیں، یا `fairroll games` سے دوسرا کھیل چنیں
games-which-seat = اس ڈیٹا فولڈر میں اس کھیل کی کئی نشستیں ہیں؛ اپنی چنیں: { $choices }
games-played-elsewhere = سب سے نیا کھیل دوسرے کمپیوٹر پر کھیلا گیا تھا؛ اپنا چنیں: { $choices }
games-choice = { $game } میں { $who } کے لیے `fairroll resume { $handle }`
games-the-board = بورڈ
games-newer-bots = اس کھیل کے بوٹ نئے Fairroll کے ہیں؛ جاری رکھنے کے لیے Fairroll اپ ڈیٹ کریں
games-short-id = اس آئی ڈی کا کوئی محفوظ کھیل نہیں؛ `fairroll games` کی کسی آئی ڈی کے کم از کم چار حروف دیں
games-unfinished = وہ کھیل ادھورا ہے، اور آپ کی نشست ہمیشہ کے لیے چلی جائے گی؛ اسے `fairroll resume` سے پورا کریں، یا --force لگائیں

node-no-start = شروع نہیں ہو سکا ({ $why })؛ دوسرے پروگرام بند کریں
node-no-mapping = ہو سکتا ہے دور کے دوست نہ آ سکیں: { $why }

intent-chat-players = صرف میز کے کھلاڑی چیٹ کر سکتے ہیں
intent-chat-too-fast = بہت زیادہ پیغام ہو گئے؛ ذرا رکیں
intent-hints-off = اس میز پر اشارے بند ہیں؛ کھولنے والا اگلی پر اجازت دے سکتا ہے
intent-no-seat = میز پر کوئی نشست خالی نہیں؛ اگلے کھیل کا انتظار کریں
intent-opener-only = صرف میز کھولنے والا کسی کو منع کر سکتا ہے
intent-nobody-late = کسی نے میز کو انتظار نہیں کرایا؛ کھیلتے رہیں
intent-no-rematch = ایک اور کھیل کے لیے مکمل کھیل اور اس کے کھلاڑی چاہییں؛ نیا کھیل شروع کریں
intent-too-soon = کسی نے زیادہ دیر نہیں سوچا؛ تھوڑا رکیں
intent-colour = ہر کھلاڑی اپنا رنگ کھیل سے پہلے خود چنتا ہے
intent-seated = آپ کے پاس پہلے سے نشست ہے
intent-between-games = نشستیں دو کھیلوں کے درمیان ملتی ہیں؛ اس کے ختم ہونے کا انتظار کریں
intent-no-seat-for-watcher = میز پر کوئی نشست خالی نہیں؛ کھولنے والے سے ایک بوٹ ہٹانے کو کہیں
intent-lobby-only = یہ صرف کھلاڑی کر سکتا ہے، کھیل شروع ہونے سے پہلے
intent-players-only = یہ صرف کھلاڑی کر سکتا ہے
intent-not-started = کھیل شروع نہیں ہوا؛ انتظار کریں
intent-illegal = { $why }؛ { $legal } چنیں

dropped-by = { $who } آپ کے بغیر آگے بڑھ گئے۔ پہنچ میں رہنے تک ان کا کھیل یہاں دکھے گا۔

lobby-seats = میز پر { $least } سے { $most } نشستیں ہوتی ہیں، اور کم از کم ایک آپ کی؛ کھلاڑی یا بوٹ بدلیں
lobby-opener-changes = کھیل صرف میز کھولنے والا بدل سکتا ہے
lobby-too-few-seats = اس کے لیے میز پر نشستیں کم ہیں؛ ایک بوٹ ہٹائیں، یا دوسرے اصول چنیں
lobby-other-bots = اس میز کے بوٹ Fairroll کے دوسرے ورژن کے ہیں؛ پرانا پروگرام اپ ڈیٹ کریں، یا بوٹ کے بغیر میز کھولیں
lobby-players = میز پر: { $players }۔
lobby-no-answer = میز جواب نہیں دے رہی۔ دوبارہ کوشش جاری ہے
lobby-full = وہ میز بھری ہے؛ اسے `fairroll watch` سے دیکھیں، یا اپنی کھولیں
lobby-started = وہ میز بھری ہے اور کھیل شروع ہو چکا ہے؛ اسے `fairroll watch` سے دیکھیں، یا `fairroll resume` سے اپنی نشست پر لوٹیں
lobby-turned-away = میز کھولنے والے نے آپ کو منع کر دیا؛ دوسری میز پر جائیں، یا اپنی کھولیں
lobby-closed = میز بند ہو گئی ہے؛ دوسری پر جائیں، یا اپنی کھولیں

damage-stuck = کوئی اور کھلاڑی پہنچ میں آتے ہی خراب ریکارڈ ٹھیک ہو سکے گا۔
damage-goes-on = اس کے ساتھ ایک نقل رکھ لی گئی ہے، اور کھیل آخری درست اندراج سے آگے چلے گا۔
damage-fetched = اس کے ساتھ ایک نقل رکھ لی گئی ہے، اور کھیل دوسرے کھلاڑیوں سے دوبارہ لیا جائے گا۔
damage-kept = اسے جوں کا توں رکھا گیا ہے۔
damage-found = { $path } خراب ہے: { $damage }۔ { $remedy }
damage-lost-memory = اس کمپیوٹر کے ریکارڈ میں اس کے کھیلے ہوئے کا کچھ حصہ نہیں، اس لیے آگے کھیلنا محفوظ نہیں؛ باقی لوگ آپ کے بغیر آگے بڑھ سکتے ہیں
damage-old-copy = یہ کھیل کی پرانی نقل ہے، اور آپ کی نشست اس کے بعد بھی کھیل چکی ہے؛ کچھ نہیں بدلا گیا، اسے وہیں جاری رکھیں جہاں آپ آخری بار کھیلے تھے

table-stalled = کھیل رکا ہے: { $why }۔ محفوظ کرنا ممکن ہوتے ہی یہ خود آگے بڑھے گا۔
table-open = { $name } کھلی ہے۔ دوست ایسے شامل ہوں: { $command }
table-went-home = { $who } نے رخصت لی۔
table-paused = { $who } نے کھیل روک دیا۔
table-computer = میز کا کمپیوٹر

alone-offline = آپ آف لائن ہیں۔ دوسرے کھلاڑیوں تک پہنچنے کے لیے نیٹ ورک سے جڑیں۔
alone-they-are-newer = دوسرے کھلاڑی کا Fairroll نیا ہے۔ اس کمپیوٹر پر اسے اپ ڈیٹ کریں، اور کھیل دوبارہ جاری کریں۔
alone-they-are-older = { $who } کے کمپیوٹر کا Fairroll پرانا ہے۔ اپ ڈیٹ ہونے پر وہ کھیل میں لوٹ سکے گا۔
alone-board-is-older = میز کے کمپیوٹر کا Fairroll پرانا ہے۔ اپ ڈیٹ ہونے پر وہ لوٹ سکے گا۔
alone-unreachable = کسی اور کھلاڑی سے رابطہ نہیں ہو رہا۔
alone-not-begun = کھیل شروع نہیں ہوا، کیونکہ کچھ کھلاڑیوں کا جواب نہیں آیا۔ آپ انتظار کر سکتے ہیں، یا چھوڑ کر نئی میز کھول سکتے ہیں۔
alone-may-have-finished = ہو سکتا ہے انہوں نے آپ کے بغیر کھیل پورا کر لیا ہو۔
alone-resume-here = آپ انہیں نہ ملیں تو وہ `fairroll resume { $here }` لکھ سکتے ہیں۔
alone-doctor = اگر وہ لوٹ چکے ہیں تو `fairroll doctor` چلائیں۔
alone-other-game = { $names } نے آپ کا ایک دوسرا کھیل پھر شروع کیا ہے: { $table } پر { $game }۔ وہاں جانے کے لیے `fairroll resume { $handle }` لکھیں۔

waiting-paused = { $who } نے کھیل روکا ہے۔ ان کے لوٹنے پر آگے چلے گا
waiting-absent = { $who } کے لوٹنے کا انتظار ہے
waiting-all-away = سب کھلاڑی دور ہیں۔ کسی کے لوٹنے پر کھیل آگے چلے گا
waiting-choice = { $name } کی چال کا انتظار ہے
waiting-agreement = { $late } کے بغیر کھیلنے پر باقی لوگوں کی رضامندی کا انتظار ہے
waiting-agreed-so-far = { $late } کے بغیر کھیلنے پر باقی لوگوں کی رضامندی کا انتظار ہے۔ اب تک راضی: { $others }
waiting-no-answer = کچھ دیر سے { $late } کا جواب نہیں آیا
waiting-ready = کچھ دیر سے { $late } کا جواب نہیں آیا۔ آگے بڑھنے کو تیار: { $others }
waiting-fetching = معلوم کیا جا رہا ہے کہ آپ کے پیچھے کیا ہوا
waiting-held = باقی لوگ آپ کے بغیر آگے بڑھ گئے، اس لیے ان کا کھیل آپ کے آخری دیکھے سے مختلف ہو سکتا ہے۔ آپ کی نشست تیار ہے
waiting-knocking = آپ کا رابطہ کئی بار ٹوٹا ہے۔ انتظار ہے کہ کوئی کھلاڑی آپ کو واپس آنے دے
waiting-sitting = آپ کی نشست دوبارہ لی جا رہی ہے
waiting-let-back = کئی بار رابطہ ٹوٹنے کے بعد { $who } کو واپس آنا ہے۔ ہر بار ٹوٹنے پر ایک داؤ نئے سرے سے پھینکا جا سکتا ہے۔
waiting-warned = آپ کے بغیر آگے بڑھنے کو تیار: { $who }۔ کھیل میں رہنے کے لیے ابھی کھیلیں۔
waiting-aside = انتظار میں { $who } نے ایک الگ کھیل شروع کیا ہے۔ یہ کھیل چل سکتے ہی ان سے لوٹنے کو کہا جاتا ہے۔
waiting-game-finished = باقی لوگوں نے گنا جانے والا کھیل پورا کر لیا ہے۔ نتیجہ دیکھنے کے لیے اس پر لوٹیں
waiting-game-goes-on = گنا جانے والا کھیل اب آگے چل سکتا ہے، اور آپ کی نشست تیار ہے
waiting-side-game-late = الگ کھیل پر { $who } کا جواب نہیں آیا۔ آپ انتظار کر سکتے ہیں، یا ان کے بغیر کھیل سکتے ہیں
waiting-side-game-agreement = الگ کھیل کے لیے { $who } کی ہامی کا انتظار ہے
waiting-side-game-ready = آگے بڑھنے کے لیے لوگ کم ہیں۔ ایک الگ کھیل کے لیے تیار، جو کسی کے لیے نہیں گنا جاتا: { $who }
waiting-too-few = { $late } کے بغیر آگے بڑھنے کے لیے کھلاڑی کم ہیں

trust-shared = { $names } ایک ہی کمپیوٹر سے کھیلتے ہیں، اور اس پر بھروسا کرتے ہیں۔
trust-alone = اس کھیل کے سارے راز ایک ہی کمپیوٹر کے پاس ہیں، اس لیے ریکارڈ اصول سے کھیلنا ثابت کرتا ہے، قسمت نہیں۔

rematch-gone = باقی لوگ جا چکے ہیں، اس لیے ایک اور کھیل نہیں ہوگا۔
rematch-not-with = { $who } کے ساتھ ایک اور کھیل نہیں ہوگا۔ پھر کھیلنے کے لیے نئی میز کھولیں۔
rematch-returner = { $who } کی واپسی ہوئی ہے، اور اگلے کھیل میں ان کی نشست ہے۔
rematch-reserved = باقی لوگ دوسرے کھیل میں ہیں۔ آپ اسے دیکھ سکتے ہیں، اور اگلے میں آپ کی نشست ہے۔

report-cut-short = فائل ایک اندراج کے بیچ میں رک جاتی ہے، یعنی آخر کے بائٹ غائب ہیں۔ صرف اس سے پہلے کا حصہ جانچا گیا۔ کسی اور کھلاڑی کی نقل پوری ہو سکتی ہے۔
report-not-begun = وہ کھیل شروع نہیں ہوا، اس لیے دکھانے کو کچھ نہیں؛ اسے جاری رکھیں
report-resigned = { $who } نے { $rolls } داؤ کے بعد ہار مان لی۔
report-left = { $who } نے { $rolls } داؤ کے بعد کھیل چھوڑا۔
report-silence = { $rolls } داؤ کے بعد، جواب نہ ملنے پر باقی لوگ { $who } کے بغیر آگے بڑھے۔
report-cheated-after = { $who } نے { $rolls } داؤ کے بعد بے ایمانی کی۔ ثبوت ریکارڈ میں ہے، اور پکا ہے۔
report-goodbye = { $who } نے { $rolls } داؤ کے بعد رخصت لی۔
report-redrawn = { $rolls } داؤ کے بعد، جواب نہ ملنے پر باقی لوگ { $who } کے بغیر آگے بڑھے۔ رکا ہوا داؤ نئے سرے سے پھینکا گیا۔
report-redraws = کسی کے باہر ہونے پر نئے سرے سے پھینکے گئے داؤ: { $redraws }۔
report-back = { $rolls } داؤ کے بعد { $who } کی واپسی ہوئی۔
report-stand-in = ان داؤ پر { $name } کی جگہ بوٹ نے چال چنی: { $rolls }۔
report-key = { $who } (کنجی { $key })
report-dealt = داؤ { $first } سے { $last } تک { $dealers } نے بنائے۔
report-cheated = { $who } نے بے ایمانی کی۔ ثبوت ریکارڈ میں ہے، اور پکا ہے۔
report-unsigned = اختتام پر { $absent } کے دستخط نہیں۔
report-left-here = { $who } نے یہاں کھیل چھوڑا، اس لیے یہ نقل پہلے ختم ہوتی ہے۔
report-other-bots = بوٹ ہوں تو وہ دوسرے ورژن کے ہیں، اس لیے صرف یہ جانچا گیا کہ ان کی چالیں جائز تھیں۔
report-meanwhile-one = داؤ { $number } آپ کے پیچھے { $dealers } نے پھینکا۔ اس کمپیوٹر نے اسے جانچ لیا ہے۔
report-meanwhile = داؤ { $first } سے { $last } تک آپ کے پیچھے { $dealers } نے پھینکے۔ اس کمپیوٹر نے انہیں جانچ لیا ہے۔

hurry-clock = { $name }، { $seconds } سیکنڈ میں بوٹ آپ کی چال چن لے گا۔
hurry-nudge = { $name }، آپ کی باری ہے، اور سب انتظار کر رہے ہیں۔

watching-crowded = اس میز پر مزید تماشائیوں کی جگہ نہیں؛ بعد میں کوشش کریں
watching-gone = کھلاڑی جا چکے ہیں۔
watching-away = کھلاڑی دور ہیں۔ کسی کے لوٹنے پر کھیل پھر نظر آئے گا۔

fault-malformed = اس کی ساخت غلط ہے
fault-not-canonical = یہ اپنی واحد درست انکوڈنگ میں نہیں
fault-out-of-place = یہ کھیل کے اس موڑ پر نہیں آ سکتا
fault-count = اس میں ہر ضروری رکن کا ٹھیک ایک حصہ نہیں
fault-signature = رکن { $member } کے دستخط نہیں ملتے
fault-link = رکن { $member } نے جو عدد کھولا، وہ مہر والا نہیں
fault-bot = بوٹ `{ $choice }` چنتا
fault-promises = آگے بڑھنے کے وعدے اس موڑ تک نہیں پہنچتے
fault-cause = جنہیں یہ ہٹاتا ہے، انہیں ہٹانے کی کوئی جائز وجہ نہیں
fault-unsound = میز کی طرف سے بولنے کے لیے اس پر بہت کم ارکان کے دستخط ہیں

terms-protocol = یہ پروٹوکول ورژن { $theirs } کا ہے، اور اس پروگرام کا ورژن { $protocol } ہے
terms-seats = میز پر { $min_seats } سے { $max_seats } نشستیں ہوتی ہیں، اور ٹیموں کو { $max_seats } چاہییں
terms-rolls = کھیل میں 1 سے { $max_rolls } داؤ ہوتے ہیں
terms-owners = ہر رکن کی ایک نشست ہوتی ہے، اور ہر نشست کسی رکن یا بوٹ کی
terms-key = ایک رکن کی کنجی درست نہیں
terms-repeat = دو ارکان کی کنجی یا مہر ایک ہی ہے
terms-policy = اس کی گھڑی، مہلت یا رنگ درست نہیں
terms-origin = جس کھیل سے یہ شروع ہوتا ہے وہ قاعدے توڑتا ہے

illegal-not-asked = ابھی آپ کی باری نہیں
illegal-over = کھیل ختم ہو گیا ہے
illegal-choice = `{ $choice }` ابھی جائز چال نہیں
illegal-dice =
    یہ کھیل { $dice ->
        [one] ایک پانسے
       *[other] دو پانسوں
    } سے کھیلا جاتا ہے

entry-start = آغاز
entry-act = کھلاڑی کی چال
entry-change = داؤ بنانے والوں میں تبدیلی
entry-seal = تبدیلی کی مہر
entry-bot = بوٹ کی چال
entry-roll = ایک داؤ
entry-drop = کسی کو ہٹانا
entry-end = اختتام
entry-rewind = چالوں کی واپسی
entry-promise = آگے بڑھنے کا وعدہ
entry-leave = چھوڑنے کی اطلاع
entry-undo = ایک دور کی واپسی
entry-heard = دوسرے رکن کی بات

record-fault = { $cause }؛ { $advice }
record-not-one = یہ Fairroll کا ریکارڈ نہیں
record-newer = اسے نئے Fairroll نے لکھا ہے (فارمیٹ { $format })
record-too-large = یہ کسی بھی ریکارڈ سے بڑا ہے ({ $megabytes } MB)
record-bad-entry = اندراج { $entry } ({ $what }) غلط ہے: { $why }
record-see-saved = محفوظ ریکارڈ `fairroll games` میں ہیں
record-update = کھولنے کے لیے Fairroll اپ ڈیٹ کریں
record-ask-for-copy = کسی اور کھلاڑی سے ریکارڈ کی نقل مانگیں
record-terms = شرائط
record-missing = اس کے بائٹ خراب یا غائب ہیں
record-other-version = ان کا ورژن فائل سے مختلف ہے
record-at-byte = بائٹ { $at } پر
record-damaged = اس کے بائٹ خراب ہیں
record-after-rolls = { $name }، { $rolls } داؤ کے بعد

sets-is-preset = { $name } پہلے سے بنا ہوا سیٹ ہے؛ دوسرا نام چنیں
sets-too-many = اس کھیل کے { $most } سیٹ پہلے سے محفوظ ہیں؛ کسی ایک کے نام سے محفوظ کریں، یا `fairroll rules GAME --forget NAME` سے ایک ہٹائیں
sets-unknown = اس کھیل میں { $name } نام کا کوئی محفوظ سیٹ نہیں؛ فہرست `fairroll rules GAME` میں ہے
sets-unplayable = یہ ورژن محفوظ سیٹ { $name } نہیں کھیل سکتا؛ Fairroll اپ ڈیٹ کریں، یا سیٹ دوبارہ محفوظ کریں
sets-heading = آپ کے محفوظ سیٹ، --preset NAME کے لیے:
sets-saved = { $name } کے نام سے محفوظ ہو گیا: { $title }۔
sets-forgotten = سیٹ { $name } ہٹا دیا گیا۔
sets-way-back = پچھلا سیٹ واپس پانے کے لیے چلائیں: { $command }
sets-title = محفوظ اصول
sets-ask-replace = دوسرے اصولوں والے ایک سیٹ کا نام { $name } ہے۔ اسے بدل دیں؟
sets-ask-forget = سیٹ { $name } ہٹائیں؟
sets-keep = رہنے دیں
sets-replace = بدل دیں
sets-forget = ہٹا دیں


## Terminal

# The full screen, plain lines and the commands. Each id begins with `term-`.

term-make-the-window-larger = ونڈو بڑی کریں: کم از کم { $columns } ضرب { $rows }۔
term-more = مزید
term-cannot-draw = ٹرمینل پر تصویر نہیں بن سکی ({ $why })؛ --plain کے ساتھ دوبارہ کوشش کریں
term-that-didnt-work = یہ نہیں ہو سکا
term-ok = ٹھیک ہے
term-what-is-your-name = آپ کا نام کیا ہے؟
term-it-is-what-the-others = میز پر دوسروں کو یہی نظر آتا ہے۔
term-type-or-paste-it = پہلے لکھیں یا چسپاں کریں، یا واپسی کے لیے Esc دبائیں
term-against-bots-on-one = بوٹس سے، ایک کی بورڈ پر، یا اپنے نیٹ ورک کے دوستوں کے ساتھ۔
term-join-or-watch-a-game = کسی کے کھولے کھیل میں شامل ہوں یا اسے دیکھیں۔
term-go-on-with-a-saved = محفوظ کھیل جاری رکھیں، یا مکمل کھیل دوبارہ دیکھیں۔
term-how-ludo-and-double = لوڈو اور ڈبل ہاگ کیسے کھیلتے ہیں۔
term-see-you-soon = پھر ملیں گے۔
term-press-c-to-continue = { $players } کے ساتھ { $title } جاری رکھنے کو c دبائیں
term-press-a-for-the-same = پچھلی بار جیسے کھیل کے لیے a دبائیں: { $title }
term-race-four-tokens-home = لوڈو میں چار گوٹیاں گھر پہنچائیں، یا ڈبل ہاگ میں 100 تک پہنچیں۔
term-welcome-to-fairroll = Fairroll میں خوش آمدید!
term-no-server-and-dice = کوئی سرور نہیں، اور پانسوں میں کوئی بے ایمانی نہیں۔
term-go-to-a-table = میز پر جائیں
term-paste-its-invite-or-type = اس کا دعوت نامہ چسپاں کریں، یا اس کا نام یا ADDRESS:PORT لکھیں۔
term-use-an-invite-or-an-address = دعوت نامے یا پتے سے جائیں
term-open-a-table = میز کھولیں
term-looking-for-tables = میزیں ڈھونڈی جا رہی ہیں…
term-a-table-appears-here = اس نیٹ ورک پر کوئی میز کھولے تو وہ خود یہاں نظر آتی ہے۔ نہ آئے تو دعوت نامہ مانگیں، یا چلائیں: fairroll doctor
term-cant-be-joined = شامل نہیں ہو سکتے
term-playing = کھیل جاری
term-taken-of-seats-seats = { $seats } میں سے { $taken } نشستیں
term-it-starts-at-once = فوراً شروع ہوتا ہے۔
term-ludo-on-one-keyboard = ایک کی بورڈ پر لوڈو
term-two-to-four-people = دو سے چار لوگ یہیں باری لیتے ہیں۔
term-double-hog-against-a-bot = بوٹ سے ڈبل ہاگ
term-two-dice-and-a-race = دو پانسے، اور 100 تک کی دوڑ۔
term-double-hog-on-one = ایک کی بورڈ پر ڈبل ہاگ
term-set-up-a-game = کھیل تیار کریں
term-choose-the-players-bots = کھلاڑی، بوٹ اور اصول چنیں۔
term-friends-join-from-their = دوست اپنے کمپیوٹر سے شامل ہوتے ہیں۔
term-ludo-is-played-the-classic = لوڈو روایتی انداز میں، محفوظ خانوں کے بغیر
term-ludo-is-played-as = لوڈو فون ایپ کی طرح، محفوظ خانوں کے ساتھ
term-you-play-as-name = کھیل میں آپ کا نام { $name } ہے
term-key-to-change = ({ $key } سے بدلیں)
term-how-many-are-playing = کتنے کھیل رہے ہیں؟ ({ $least } سے { $most })
term-what-are-the-count = { $count } کھلاڑیوں کے نام کیا ہیں؟
term-count-players = { $count } کھلاڑی
term-next = آگے
term-draw-the-order-and-start = ترتیب کا قرعہ نکالیں، اور شروع کریں
term-exit-at-once-a-game = فوراً باہر؛ کھیل محفوظ رہتا ہے
term-keys = کلیدیں
term-other-ways-to-play-title = کھیلنے کے اور طریقے
term-replay-roll-so-far = ری پلے: { $all } میں سے داؤ { $so_far }
term-replay-pause = وقفہ
term-replay-play = چلائیں
term-to-that-tenth-of-the-game = کھیل کے اس دسویں حصے پر
term-luck-or-skill = قسمت یا ہنر؟
term-each-players-chance-of-winning = { $rolls } داؤ میں ہر کھلاڑی کی جیت کا امکان
term-it-is-unfinished-and-your = یہ ادھورا ہے، اور آپ کی نشست ہمیشہ کے لیے چلی جائے گی۔
term-it-leaves-the-standings = یہ درجہ بندی سے بھی نکلے گا۔ اسے پلٹا نہیں جا سکتا۔
term-delete-this-game = یہ کھیل مٹائیں؟
term-keep-it = رہنے دیں
term-no-game-yet-every = ابھی کوئی کھیل نہیں۔ ہر کھیل ساتھ ساتھ محفوظ ہوتا ہے اور یہاں نظر آتا ہے۔
term-saved-games = محفوظ کھیل
term-saved-games-with-words = ان الفاظ والے محفوظ کھیل: { $words }
term-no-game-has-all = کسی کھیل میں یہ سب الفاظ نہیں۔
term-pace-pace = رفتار: { $pace }
term-pace-slow = آہستہ
term-pace-normal = عام
term-pace-fast = تیز
term-pace-instant = فوری
term-on = چالو
term-off = بند
term-name = نام
term-what-the-others-at = جو میز پر دوسروں کو نظر آتا ہے۔
term-pace = رفتار
term-how-fast-dice-roll = پانسے، گوٹیاں اور بوٹ کتنا تیز چلیں۔
term-bell = گھنٹی
term-the-terminal-rings-when = آپ کی باری آنے پر ٹرمینل گھنٹی بجاتا ہے۔
term-ascii-only = صرف ASCII
term-for-a-font-that-draws = ایسے فونٹ کے لیے جو بورڈ ٹھیک نہیں بناتا۔
term-roll-for-me = پانسہ خود بخود
term-in-ludo-you-act = لوڈو میں آپ سے تبھی پوچھا جاتا ہے جب چننا ہو۔
term-language = زبان
term-the-translations-were-made = ترجمے ایک AI ماڈل نے کیے ہیں۔
term-settings = ترتیبات
term-seconds = { $seconds } سیکنڈ
term-chairs-shown = کھلا
term-chairs-hidden = چھپا
term-preset-changed = { $preset }، تبدیلی سمیت
term-game = کھیل
term-ludo-is-a-race = لوڈو بورڈ پر دوڑ ہے۔ ڈبل ہاگ صرف پانسوں کا کھیل ہے۔
term-friends = دوست
term-seats-for-people-on-other = دوسرے کمپیوٹروں کے لوگوں کی نشستیں۔ کم لوگوں سے بھی شروع کر سکتے ہیں۔
term-bots = بوٹ
term-seats-for-computer-players = کمپیوٹر کھلاڑیوں کی نشستیں۔ میز پر دو سے چار نشستیں ہوتی ہیں۔
term-people-here = یہاں کے لوگ
term-people-or-board = اس کی بورڈ پر کتنے لوگ باری لیں گے۔ 0 ہو تو یہ صرف بورڈ دکھاتا ہے۔
term-how-many-take-turns = اس کی بورڈ پر کتنے لوگ باری لیں گے۔
term-type-the-name-that-the-others = وہ نام لکھیں جو دوسروں کو نظر آئے۔
term-bot-level = بوٹ کا درجہ
term-row-clock = گھڑی
term-row-clock-about = ہر چال کا وقت۔ اس کے بعد بوٹ چلتا ہے۔
term-row-absent = کوئی کٹے تو
term-row-chairs = ہر نشست
term-row-chairs-about = ہر کھلاڑی کا رنگ، اور ہر بوٹ کا درجہ۔
term-hints = اشارے
term-whether-players-may-ask = کیا کھلاڑی ماہر کا مشورہ مانگ سکتے ہیں۔
term-table-name = میز کا نام
term-what-friends-see-in-their = جو دوستوں کو فہرست میں نظر آتا ہے۔ خالی ہو تو آپ کے نام پر ہوگا۔
term-who-can-join = کون شامل ہو
term-address = پتہ
term-leave-it-empty-unless = خالی چھوڑیں۔ اگر خود پورٹ فارورڈ کرتے ہیں تو HOST:PORT لکھیں۔
term-save-rules-as = یہ اصول اس نام سے محفوظ کریں
term-save-rules-about = پھر یہ باقی اصولوں کے ساتھ اسی نام سے نظر آئیں گے۔
term-offer-this-game = یہ کھیل پیش کریں
term-open-the-table = میز کھولیں
term-start-the-game = کھیل شروع کریں
term-standings = درجہ بندی
term-checking-the-games-record = کھیل کا ریکارڈ جانچا جا رہا ہے…
term-checking-every-signature-roll = ہر دستخط، داؤ اور چال کی جانچ جاری ہے…
term-counting-the-games-the-first = کھیل گنے جا رہے ہیں۔ پہلی بار وقت لگتا ہے…
term-weighing-every-roll-and-move = ہر داؤ اور چال کو تولا جا رہا ہے…
term-the-whole-game = پورا کھیل
term-language-in-latin = Urdu
term-screen-in-english = پوری اسکرین { $language } ٹھیک سے نہیں دکھا پاتی، اس لیے وہ انگریزی میں ہے۔ { $language } کے لیے `fairroll --plain` یا `fairroll web` چلائیں۔
term-the-story-so-far = اب تک کی کہانی
term-first = پہلا
term-second = دوسرا
term-third = تیسرا
term-fourth = چوتھا
term-note-stand-in = دور، بوٹ
term-seconds-left = { $seconds } سیکنڈ باقی
term-note-waited = { $seconds } سیکنڈ سے
term-away = غیر حاضر
term-you = آپ
term-what-you-say-stays = آپ کی باتیں کھیل کے ریکارڈ میں نہیں جاتیں۔
term-talk = بات چیت
term-press-any-key = لوٹنے کے لیے کوئی بھی کلید دبائیں۔
term-hint-token = اشارہ: گوٹی { $token }، { $chance } { $aim }۔ وجہ: { $reason }۔
term-hint-roll = اشارہ: پھینکیں، { $chance } { $aim }۔ وجہ: { $reason }۔
term-hint-hold = اشارہ: رکیں، { $chance } { $aim }۔ وجہ: { $reason }۔
term-wait-as-long-as = جتنا چاہیں انتظار کریں، یا:
term-another-game = ایک اور کھیل
term-replay = ری پلے
term-roll-number-came-up = داؤ { $number } میں { $faces } آیا، اور جانچ میں درست ہے۔
term-name-here = { $name } (یہاں)
term-put-in-a-number = نے { $share } سے شروع ہونے والا عدد دیا
term-nobody-has-rolled-yet = ابھی کسی نے پانسہ نہیں پھینکا۔ ہر داؤ جانچا جائے گا۔
term-face-column = { $face }
term-the-dice-so-far = اب تک کے پانسے
term-expected = متوقع
term-was-that-rigged = کیا دھوکا ہوا؟
term-the-bell-is-on = گھنٹی چالو ہے۔
term-the-bell-is-off = گھنٹی بند ہے۔
term-keep-playing = کھیلتے رہیں
term-go-on-without-them = ان کے بغیر آگے بڑھیں؟
term-nobody-is-dropped-unless = باقی سب نہ مانیں تو کسی کو نکالا نہیں جاتا۔
term-wait = انتظار کریں
term-they-can-still-come = وہ اب بھی اپنی نشست پر لوٹ سکتے ہیں۔
term-close-the-table = میز بند کریں؟
term-those-who-have-joined = جو شامل ہو چکے ہیں انہیں بھی جانا ہوگا۔
term-keep-it-open = کھلی رکھیں
term-close-it = بند کریں
term-add-a-player = کھلاڑی ملائیں
term-who-else-plays-on-this = اس کی بورڈ پر اور کون کھیلے گا؟
term-an-empty-seat = خالی نشست
term-friends-choose-nearby-tables = دوست "قریبی میزیں" چنیں، یا چلائیں:
term-the-table-is-private-its = میز نجی ہے۔ اس کے الفاظ:
term-there-are-no-hints = اشارے نہیں ملیں گے۔
term-all-the-rules = سارے اصول
term-level-bot = { $level } بوٹ
term-reading-rules = اصول پڑھ رہے ہیں
term-ready = تیار
term-would-start = شروع کرنے کو تیار
term-name-you = { $name } (آپ)
term-copied-if-this-terminal = کاپی ہو گیا، اگر یہ ٹرمینل کرنے دے۔ ورنہ ماؤس سے منتخب کریں۔
term-a-phone-opens = فون پر یہ لنک کھولیں: { $link }
term-phones-scan = اس وائی فائی پر فون یہ کوڈ اسکین کرے۔
term-phones-no-room = فون پر یہ لنک کھولیں۔ بڑی ونڈو میں یہ اسکین کرنے والے کوڈ کی شکل میں دکھتا ہے۔
term-code-for-phones = فون کے لیے کوڈ
term-invite-a-friend = دوست کو بلائیں
term-if-the-table-doesnt = اگر انہیں میز نظر نہ آئے، یا وہ دور ہوں، تو یہ دعوت نامہ بھیجیں۔ وہ اسے "قریبی میزیں" میں چسپاں کریں، یا اس کے بعد: fairroll join
term-on-this-network-they = اس نیٹ ورک پر وہ "قریبی میزیں" چنیں، یا چلائیں:
term-the-table-is-private-so = میز نجی ہے، اس لیے انہیں اس کے الفاظ بھی چاہییں:
term-those-were-not-the-words = الفاظ یہ نہیں تھے۔ دوبارہ پوچھیں اور لکھیں۔
term-type-the-words-that-the-tables = وہ الفاظ لکھیں جو میز کھولنے والے کی اسکرین پر ہیں۔
term-this-table-is-private = یہ میز نجی ہے
term-turn-someone-away = کسی کو ہٹائیں
term-nobody = کسی کو نہیں
term-all-who-play-on-their = ان کے کمپیوٹر پر کھیلنے والے سب ساتھ جائیں گے۔
term-whose-colour = کس کا رنگ؟

term-key-first-last = پہلا، آخری
term-key-keys = کلیدیں
term-key-choose = چنیں
term-key-back = واپس
term-key-open = کھولیں
term-key-continue = جاری رکھیں
term-key-the-same-as-last = پچھلی بار جیسا
term-key-standings = درجہ بندی
term-key-settings = ترتیبات
term-key-page = صفحہ
term-key-join = شامل ہوں
term-key-watch = دیکھیں
term-key-use-an-invite = دعوت نامے سے جائیں
term-key-open-a-table = میز کھولیں
term-key-play = کھیلیں
term-key-change-rules = اصول بدلیں
term-key-change-name = نام بدلیں
term-key-next = آگے
term-key-start = شروع
term-key-name = نام
term-key-that-many = اتنے
term-key-rules = اصول
term-key-scroll = سرکائیں
term-key-close = بند کریں
term-key-game = کھیل
term-key-step = قدم
term-key-by-ten = دس دس
term-key-pause = وقفہ
term-key-play-replay = چلائیں
term-key-by-a-hundred = سو سو
term-key-next-capture-or-hold = اگلی مری گوٹی یا رکنا
term-key-luck-or-skill = قسمت یا ہنر؟
term-key-pace = رفتار
term-key-player = کھلاڑی
term-key-resume = جاری رکھیں
term-key-replay = ری پلے
term-key-luck = قسمت؟
term-key-search = تلاش
term-key-delete = مٹائیں
term-key-check = جانچیں
term-key-replay-so-far = اب تک کا ری پلے
term-key-change = بدلیں
term-key-next-value = اگلی قدر
term-key-done = ہو گیا
term-key-open-the-table = میز کھولیں
term-key-save-rules = اصول محفوظ کریں
term-key-forget-rules = اصول بھولیں
term-key-cancel = منسوخ
term-key-send = بھیجیں
term-key-back-again = میں واپس
term-key-go-on = آگے بڑھیں
term-key-nudge = ٹوکیں
term-key-let-in = آنے دیں
term-key-another-game = ایک اور کھیل
term-key-review = جائزہ
term-key-check-the-game = کھیل جانچیں
term-key-skip = چھوڑ کر آگے
term-key-rigged = دھوکا؟
term-key-away = ابھی آیا
term-key-resign = ہار مانیں
term-key-take-seat = کھیل میں لوٹیں
term-key-story = کہانی
term-key-bell-on-or-off = گھنٹی چالو یا بند
term-key-accept = مانیں
term-key-wait-for-more = مزید کا انتظار
term-key-start-now = ابھی شروع کریں
term-key-add-a-player-on-this = اس کی بورڈ پر کھلاڑی ملائیں
term-key-copy-the-invite = دعوت نامہ کاپی کریں
term-key-talk = بات کریں
term-key-invite = دعوت
term-key-leave = چھوڑیں
term-key-move-that-token = وہ گوٹی چلیں
term-key-roll = پھینکیں
term-key-hold = رکیں
term-key-move = چلیں
term-key-hint = اشارہ
term-key-turn-away = ہٹائیں
term-key-sit = نشست لیں
term-key-change-game = کھیل بدلیں
term-key-colour = رنگ

term-that-is-not-on-the-list = یہ فہرست میں نہیں۔
term-that-fits-words-type = یہ { $words } سے ملتا ہے؛ تھوڑا اور لکھیں۔
term-type-number-or-word = 1 سے { $last } تک کا عدد یا کوئی لفظ لکھیں۔ (Enter سے { $usual })
term-ask-number = { $question } ({ $least } سے { $most }؛ Enter سے { $default })
term-type-number = { $least } سے { $most } تک کا عدد لکھیں۔
term-ask-yes = { $question } (ہاں یا نہیں؛ Enter سے ہاں)
term-ask-no = { $question } (ہاں یا نہیں؛ Enter سے نہیں)
term-type-yes-or-no = ہاں یا نہیں لکھیں۔
term-type-more = گھڑی، رنگ اور باقی باتوں کے لیے مزید لکھیں۔
term-may-players-ask-for-hints = کیا کھلاڑی اشارے مانگ سکتے ہیں؟
term-menu-clock = گھڑی: ہر چال کے لیے وقت
term-menu-colours = رنگ، اور ان سے ساتھی
term-menu-levels = درجے: ہر بوٹ کا الگ
term-menu-absent = غیر حاضر: کوئی کٹ جائے تو کیا ہو
term-menu-board = صرف بورڈ: آپ کی نشست دوست کو ملے
term-menu-save-rules = محفوظ: ان اصولوں کو نام دیں
term-menu-done = بس
term-what-to-change = آپ کیا بدلنا چاہیں گے؟
term-ask-clock = ہر چال کے لیے کتنے سیکنڈ؟ 0 یعنی کوئی گھڑی نہیں۔
term-ask-absent = کوئی کٹ جائے تو کیا ہو؟
term-ask-colour = { $name } کا رنگ کون سا ہو؟
term-ask-level = { $bot } کتنا اچھا کھیلے؟
term-ask-set-name = ان اصولوں کا نام کیا ہو؟ (رہنے دینے کے لیے Enter)
term-only-the-board = اس کمپیوٹر پر کوئی نہیں کھیلتا۔ یہ بورڈ دکھاتا ہے۔
term-in-the-yard = باڑے میں
term-home = گھر میں
term-in-the-home-column = گھر کی گلی میں، گھر سے { $left } دور
term-on-safe-square-square = محفوظ خانے { $square } پر، گھر سے { $left } دور
term-on-square-square-left = خانے { $square } پر، گھر سے { $left } دور
term-token-at = گوٹی { $token } { $place }
term-all-at = سب { $place }
term-tokens-at = گوٹیاں { $tokens } { $place }
term-out = باہر
term-seat-with-partner = { $name } ({ $colour }، { $partner } کے ساتھ): { $state }۔
term-seat = { $name } ({ $colour }): { $state }۔
term-the-column-is-shut = کوئی گوٹی مارنے تک گلی بند ہے۔
term-score-out = { $name } { $score } (باہر)
term-scores-at-risk = پوائنٹ: { $scores }۔ خطرے میں: { $points } پوائنٹ۔
term-scores-scores = پوائنٹ: { $scores }۔
term-full-stop = { $words }۔
term-offer-lands = { $offer }۔ نئی جگہ: { $place }۔
term-token-token-cant-move = گوٹی { $token } نہیں چل سکتی: { $why }۔
term-r-or-h = پھینکو یا رکو
term-or = یا
term-hint-best-it-reason = اشارہ: { $best }۔ وجہ: { $reason }۔
term-hint-chance = { $offer }: { $chance } { $aim }۔
term-faces = ایک { $ones } بار، دو { $twos } بار، تین { $threes } بار، چار { $fours } بار، پانچ { $fives } بار اور چھ { $sixes } بار، جبکہ درست پانسے میں ہر عدد تقریباً { $expected } بار آتا ہے
term-no-dice-have-been = ابھی کوئی پانسہ نہیں پھینکا گیا۔
term-rigged-roll = کیا دھوکا ہوا؟ داؤ { $number } میں { $dice } آیا۔
term-the-number-from-name = { $name } کا عدد { $share } سے شروع ہوا۔
term-dice-heading = اب تک کے پانسے:
term-place-rank-name-text = درجہ { $rank }: { $name }، { $text }۔
term-a-friend-on-this = اسی نیٹ ورک پر دوست یہ لکھے: { $command }
term-the-table-is-private = میز نجی ہے۔ اس کے الفاظ: { $code }
term-if-that-does-not = اگر ایسے نہ ملے: fairroll join { $invite }
term-plain-welcome = Fairroll میں خوش آمدید: دوستوں کے ساتھ کھیل، ایسے پانسوں سے جن میں کوئی بے ایمانی نہیں کر سکتا۔
term-in-ludo-you-race = لوڈو میں آپ چار گوٹیاں بورڈ پر دوڑاتے ہیں۔ ڈبل ہاگ میں دو پانسے پھینک کر 100 تک پہنچتے ہیں۔
term-you-can-resume-game = آپ یہ کھیل جاری رکھ سکتے ہیں: { $game }۔
term-menu-play = کھیلیں
term-nearby-tables = قریبی میزیں
term-resume = جاری رکھیں
term-rules = اصول
term-exit = باہر
term-what-would-you-like = آپ کیا کرنا چاہیں گے؟
term-the-rules-of-which = کس کھیل کے اصول؟
term-other-ways-to-play = کھیلنے کے اور طریقے، "اپنا کھیل" میں:
term-play-game = { $game } کھیلیں
term-back-to-the-menu = واپس مینو پر
term-play-a-game-or-exit = کھیلیں، یا باہر جائیں؟
term-the-rules-of-title = { $title } کے اصول:
term-back = واپس
term-ask-name = آپ کا نام کیا ہے؟ (Enter سے { $name })
term-what-is-the-tables = میز کے الفاظ کیا ہیں؟ کھولنے والے سے پوچھیں۔ (رہنے دینے کے لیے Enter)
term-type-a-tables-number = میز کا نمبر، دیکھو اور نمبر، کوئی دعوت نامہ، یا واپس لکھیں۔
term-looking-for-tables-they = میزیں ڈھونڈی جا رہی ہیں۔ کھلتے ہی یہاں نظر آئیں گی۔
term-no-tables-now = ابھی کوئی میز نہیں۔
term-tables = میزیں:
term-there-is-no-such = فہرست میں ایسی کوئی میز نہیں۔
term-replay-roll = داؤ { $number }: { $story }
term-the-record-ends-here = ریکارڈ یہیں تک ہے۔ کھیل ادھورا ہے۔
term-enter-for-the-next = اگلے داؤ کے لیے Enter؛ یا واپس، 1 سے { $last } تک کوئی داؤ، سب، یا بس لکھیں۔
term-review-of-title = { $title } کا جائزہ۔
term-rolled-faces = پانسے میں آیا: { $faces }۔
term-chart-row = داؤ { $roll }: { $chances }
term-the-chance-of-winning = کھیل کے دوران جیت کا امکان ({ $key }):
term-no-games-are-saved-yet = ابھی کوئی کھیل محفوظ نہیں۔
term-which-game = کون سا کھیل؟
term-which-game-these-are = کون سا کھیل؟ یہ سب سے نئے ہیں؛ پرانے کے لیے تلاش کریں۔
term-search = تلاش
term-standings-who-wins-most = درجہ بندی: سب سے زیادہ کون جیتتا ہے
term-type-names-rules-or-a-result = نام، اصول یا نتیجہ لکھیں، جیسے: ludo علی
term-no-saved-game-has-all = کسی محفوظ کھیل میں یہ سب الفاظ نہیں۔
term-counting-the-finished-games = مکمل کھیل گنے جا رہے ہیں۔ پہلی بار وقت لگتا ہے۔
term-review-luck-and-mistakes = جائزہ: قسمت اور غلطیاں
term-replay-step-by-step = ری پلے، ایک ایک قدم
term-check-every-roll-and-move = ہر داؤ اور چال جانچیں
term-delete-it = مٹائیں
term-that-game-is-over = وہ کھیل ختم ہو چکا ہے۔
term-delete-it-for-good = ہمیشہ کے لیے مٹائیں؟ یہ درجہ بندی سے بھی نکل جائے گا۔
term-deleted = مٹا دیا۔
term-your-own-game-people = اپنا کھیل: اس کی بورڈ پر لوگ، بوٹ اور گھریلو اصول
term-ludo-against-three-bots = تین بوٹس سے لوڈو
term-open-a-table-for-friends = قریبی دوستوں کے لیے میز کھولیں
term-the-same-as-last = پچھلی بار جیسا: { $title }
term-welcome-to-game = { $game } میں خوش آمدید! { $about }
term-type-rules-to-see = اصول دیکھنے کے لیے اصول لکھیں، یا جانے کے لیے باہر۔
term-how-many-play-least = کتنے کھیلیں گے؟ ({ $least } سے { $most }؛ Enter سے { $usual })
term-type-a-number-from = { $least } سے { $most } تک کا عدد لکھیں۔ بوٹ بھی گنے جاتے ہیں۔
term-ask-player-bot = کھلاڑی { $number } کا نام کیا ہے؟ (Enter سے بوٹ)
term-ask-player = کھلاڑی { $number } کا نام کیا ہے؟ (Enter سے { $name })
term-ask-player-or-bot = کھلاڑی { $number } کا نام کیا ہے؟ (Enter سے { $name }، یا بوٹ لکھیں)
term-how-many-seats-counting = آپ اور بوٹس سمیت کتنی نشستیں؟
term-how-many-bots = کتنے بوٹ؟
term-ludo-or-double-hog = لوڈو یا ڈبل ہاگ؟
term-ask-who-can-join = کون شامل ہو سکتا ہے؟
term-if-you-forward-a-port = اگر آپ خود پورٹ فارورڈ کرتے ہیں تو HOST:PORT لکھیں۔ (ورنہ Enter)
term-how-well-do-the-bots = بوٹ کتنا اچھا کھیلیں؟
term-which-rules = کون سے اصول؟
term-keep-rules = پچھلی بار کے گھریلو اصول رکھیں: { $title }؟
term-change-any-house-rules = کوئی گھریلو اصول بدلیں؟
term-type-a-rule-and-its = اوپر کی طرح اصول اور اس کی نئی قدر لکھیں۔ (ہو جائے تو Enter)
term-now-title = اب: { $title }۔
term-leave-for-good-you = ہمیشہ کے لیے چھوڑیں؟ آپ کھیل ہار جائیں گے اور لوٹ نہیں سکیں گے۔
term-waiting = انتظار جاری ہے۔
term-there-is-more-than = ایک سے زیادہ راستے ہیں۔
term-type-help = { $refusal } آپ کیا کر سکتے ہیں، یہ دیکھنے کے لیے مدد لکھیں۔
term-press-enter = لوٹنے کے لیے Enter دبائیں۔
term-type-sit = نشست لینے کے لیے بیٹھو لکھیں۔
term-status-accept = (ہاں یا نہیں؛ Enter سے ہاں)
term-type-start-to-begin = کم لوگوں سے کھیلنے کے لیے شروع لکھیں، یا مدد۔
term-status-again = (دوبارہ، باہر، جائزہ، ری پلے یا مینو)
term-type-exit-to-stop = انتظار ختم کرنے کے لیے باہر لکھیں۔
term-status-over = (باہر، جائزہ، ری پلے یا مینو)
term-yes-accept-the-rules = ہاں: اصول مانیں
term-start-begin-with-those = شروع: جو موجود ہیں انہی سے کھیلیں
term-wait-wait-for-more = انتظار: مزید لوگوں کے لیے رکیں
term-add-name-another-player = ملاؤ نام: اس کی بورڈ پر ایک اور کھلاڑی
term-turn-away-name-send = ہٹاؤ نام: کسی کو واپس بھیج دیں
term-hint-the-best-choice = اشارہ: بہترین چال، اور اس کی وجہ
term-go-on-play-on-without = آگے بڑھو: غیر حاضر لوگوں کے بغیر کھیلیں
term-again-another-game = دوبارہ: ایک اور کھیل
term-review-luck-and-mistakes-word = جائزہ: قسمت اور غلطیاں
term-replay-the-game-step = ری پلے: کھیل، ایک ایک قدم
term-say-text-chat-with-the-table = کہو پیغام: میز پر بات کریں
term-help-away = دور: Enter دبانے تک بوٹ آپ کی جگہ کھیلے گا
term-help-away-name = دور نام: آپ میں سے ایک کی جگہ بوٹ کھیلے گا؛ نام کے بغیر، سب کی جگہ
term-help-back-name = واپس نام: اس کھلاڑی کو نشست واپس ملے گی
term-help-resign = ہار مانو: یہ کھیل ہاریں، اور نتیجے اور اگلے کھیل کے لیے رکیں
term-help-resign-name = ہار مانو نام: وہ کھلاڑی یہ کھیل چھوڑ دے گا
term-help-take-seat = واپس: گنے جانے والے کھیل میں لوٹیں
term-help-side-game = آگے بڑھو: الگ کھیل کھیلیں، جو کسی کے لیے نہیں گنا جائے گا
term-go-on-side-game = آپ مزید انتظار کر سکتے ہیں، یا الگ کھیل کے لیے آگے بڑھو لکھیں، جو کسی کے لیے نہیں گنا جائے گا۔
term-type-back-for-seat = کھیل میں لوٹنے کے لیے واپس لکھیں۔
term-type-back-name = ان کے لوٹنے پر واپس لکھیں۔
term-resign-instead = نتیجہ دیکھنے اور دوبارہ کھیلنے کے لیے اس کے بجائے ہار مانو لکھیں۔
term-no-such-player = اس کھیل میں اس نام کا کوئی نہیں ہے۔
term-option-about = { $label }۔ { $about }
term-help-nudge = ٹوکو: جس کی باری ہے اسے یاد دلائیں
term-help-let-in = آنے دو: انہیں نشست پر لوٹنے دیں
term-help-sit = بیٹھو: خالی نشست لیں
term-help-change = بدلو: اصول، بوٹ یا گھڑی بدلیں
term-help-colour = رنگ: رنگ چنیں
term-roll-hold-or-a-tokens = پھینکو، رکو یا گوٹی کا نمبر: اپنی چال چنیں
term-board-where-everyone-stands = بورڈ: کون کہاں ہے
term-rigged-was-that-rigged = دھوکا: کیا دھوکا ہوا؟ پچھلا داؤ کیسے جانچا گیا
term-who-who-is-at = کون: میز پر کون ہے
term-rules-the-rules-in-force = اصول: نافذ اصول
term-invite-how-a-friend = دعوت: دوست یہاں کیسے آئے
term-help-goodbye = الوداع: جائیں، اور لوٹنے تک بوٹ کو کھیلنے دیں
term-pause-stop-for-now = وقفہ: کھیل محفوظ کر کے ابھی رکیں
term-leave-give-up-your = چھوڑو: اپنی نشست ہمیشہ کے لیے چھوڑیں
term-help-exit = باہر
term-lobby-bot = { $name } ({ $level } بوٹ)
term-name-reading-the-rules = { $name } (اصول پڑھ رہے ہیں)
term-name-would-start-now = { $name } (ابھی شروع کرنے کو تیار)
term-seats-taken = { $seats } میں سے { $taken } نشستیں بھری ہیں: { $players }۔
term-you-are-at-the-table = آپ "{ $name }" میز پر ہیں۔
term-hints-are-allowed = اشارے مل سکتے ہیں۔
term-hints-are-off = اشارے بند ہیں۔
term-nobody-of-that-name = اس نام کا کوئی شامل نہیں ہوا۔
term-type-help-at-any = آپ کیا کر سکتے ہیں، یہ دیکھنے کے لیے کبھی بھی مدد لکھیں۔
term-the-game-so-far = اب تک کا کھیل:
term-type-let-in = انہیں لوٹنے دینے کے لیے آنے دو لکھیں۔
term-type-nudge = { $name } کو دیر لگ رہی ہے۔ آپ ٹوکو لکھ سکتے ہیں۔
term-go-on-with-a-bot = آپ مزید انتظار کر سکتے ہیں، یا ان کی جگہ بوٹ کو کھلانے کے لیے آگے بڑھو لکھیں۔
term-you-can-keep-waiting = آپ مزید انتظار کر سکتے ہیں، یا ہمیشہ کے لیے ان کے بغیر کھیلنے کو آگے بڑھو لکھیں۔
term-it-is-name-s = { $name } کی باری ہے۔
term-you-have-seconds = آپ کے پاس { $seconds } سیکنڈ ہیں۔
term-games-won-wins = جیتے کھیل: { $wins }۔
term-nearby-table = { $name }: { $game }، { $seats } میں سے { $taken } نشستیں بھری
term-private = نجی
term-under-way = کھیل جاری

term-any-colour = کوئی بھی رنگ
term-colours-are-partners = لال اور پیلا ساتھی ہیں، اور ہرا اور نیلا بھی۔
term-colours-are-drawn = جو رنگ نہیں چنتا، اسے قرعے سے ملتا ہے۔
term-absent-stand-in = بوٹ کھیلے
term-absent-forfeit = ہار جائے
term-bot-number = بوٹ { $number }
term-player-number = کھلاڑی { $number }
term-name-with-colour = { $name } ({ $colour })
term-next-game = اگلا کھیل: { $title }، { $players } کے ساتھ۔
term-line-too-long = وہ سطر { $bytes } بائٹ سے لمبی ہے؛ چھوٹی بھیجیں
term-line-not-text = وہ سطر UTF-8 میں نہیں؛ UTF-8 میں دوبارہ بھیجیں
term-unnamed = کھلاڑی
term-cannot-write = آؤٹ پٹ لکھا نہیں جا سکا: { $why }؛ اسے کہیں اور بھیجیں
term-error = خرابی: { $message }
term-valid-unfinished = درست: ہر دستخط، داؤ اور چال ٹھیک ہے۔ کھیل ادھورا ہے۔
term-valid-no-winner = درست: ہر دستخط، داؤ اور چال ٹھیک ہے۔ کھیل بغیر فاتح کے ختم ہوا۔
term-valid-won = درست: ہر دستخط، داؤ اور چال ٹھیک ہے۔ کھیل ختم ہوا، اور { $winners } نے جیتا۔
verdict-counts = نتیجہ گنا جاتا ہے۔
verdict-side-game = یہ الگ کھیل ہے، جو کسی کے لیے نہیں گنا جاتا۔
verdict-does-not-count = نتیجہ نہیں گنا جاتا: پرانے Fairroll میں اسے بہت کم کھلاڑیوں نے پورا کیا۔
term-the-games-id-is-id = کھیل کی شناخت { $id } ہے۔
term-its-file-is-path = اس کی فائل: { $path }
term-the-file-holds-no = فائل میں کوئی راز نہیں۔ کوئی بھی اسے یوں جانچ سکتا ہے: fairroll verify FILE
term-no-finished-game-counts = ابھی گننے کے قابل کوئی مکمل کھیل نہیں۔ `fairroll` سے شروع کریں۔
term-from-games =
    { $games ->
        [one] { $games } کھیل
       *[other] { $games } کھیلوں
    } سے۔
term-standings-key =
    قسمت یہ ہے کہ پانسوں نے جیت کا امکان کتنا بدلا۔ غلطیاں یہ کہ کھلاڑی نے
    اپنی چالوں سے کتنا گنوایا۔ دونوں فی کھیل فیصد پوائنٹ ہیں۔
term-played = کھیلے
term-won = جیتے
term-share = حصہ
term-streak = مسلسل
term-best = بہترین
term-luck = قسمت
term-mistakes = غلطیاں
term-head-to-head = آمنے سامنے
term-lost = ہارے
term-against = { $name } بمقابلہ { $rival }
term-over-time-oldest-first = وقت کے ساتھ، پرانے پہلے
term-name-won = { $name }: جیتے
term-luck-word = قسمت
term-mistakes-word = غلطیاں
term-something-is-in-the-way = کوئی رکاوٹ ہے؛ نتائج میں لکھا ہے کہ کیا کریں
term-this-machine-is-address = { $interface } پر اس مشین کا پتہ { $address } ہے۔
term-on-the-other-machine = دوسری مشین پر ابھی یہ چلائیں:
term-waiting-up-to-seconds = { $seconds } سیکنڈ تک انتظار...
term-trying-the-other-machine = دوسری مشین کو آزمایا جا رہا ہے۔ 20 سیکنڈ تک لگ سکتے ہیں...
term-no-games-are-saved = ابھی کوئی کھیل محفوظ نہیں۔ `fairroll` سے شروع کریں۔
term-no-saved-game-has = کسی محفوظ کھیل میں یہ سب الفاظ نہیں۔ `fairroll games` سارے کھیل دکھاتا ہے۔
term-deleted-game = مٹا دیا: { $game }
term-the-players-here-and-the-bots = یہاں کے کھلاڑیوں اور بوٹس کو { $taken } نشستیں چاہییں، اور میز پر { $seats } ہیں؛ --seats، --bots یا --players بدلیں
term-at-most-most-can = میز پر زیادہ سے زیادہ { $most } لوگ شامل ہو سکتے ہیں؛ --players میں کم نام دیں
term-no-tables-are-nearby = آس پاس کوئی میز نہیں۔ `fairroll host ludo` سے کھولیں۔
term-if-a-friends-table = اگر دوست کی میز یہاں ہونی چاہیے تو `fairroll doctor` وجہ معلوم کرتا ہے۔
term-too-many-levels = --levels بوٹس سے زیادہ ہیں؛ --levels یا --bots بدلیں
term-too-many-colours = --colours یہاں کے لوگوں اور بوٹس سے زیادہ ہیں؛ دوست میز پر آ کر چنتا ہے
term-same-colour = دو کھلاڑیوں کا رنگ ایک ہی ہے؛ --colours بدلیں
term-several-games = کئی محفوظ کھیل { $id } سے شروع ہوتے ہیں؛ شناخت تھوڑی اور لکھیں
term-a-game-has-min = آپ اور بوٹس سمیت کھیل میں { $least } سے { $most } کھلاڑی ہوتے ہیں، اور اس میں { $seats } ہوتے؛ --players یا --bots بدلیں
term-referee-no-ludo-state = --from کوئی حالت نہیں؛ '{ $example }' جیسا JSON لکھیں، ہر پیش رفت -1 سے 56 تک
term-referee-no-state = --from کوئی حالت نہیں؛ '{ $example }' جیسا JSON لکھیں
term-referee-bad-state = اس حالت سے شروع نہیں ہو سکتا: { $why }
term-referee-start-another = آگے کے لیے نیا کھیل شروع کریں
term-referee-write = { $choices } لکھیں
term-referee-refusal = { $why }؛ { $next_step }
term-referee-needs-faces = "{ $line }" میں ہر پانسے کے لیے 1 سے 6 کا عدد چاہیے
term-referee-not-playing = نشست { $seat } کھیل میں نہیں
term-referee-unknown = "{ $line }" نہ داؤ ہے، نہ چال، نہ رکنا
term-referee-moves = { $name } نے گوٹی { $token } کو { $from } سے { $to } پر چلا
term-referee-moves-partners = { $name } نے { $owner } کی گوٹی { $token } کو { $from } سے { $to } پر چلا
term-referee-captures = { $moves }، اور مارا: { $victims }۔
term-referee-yard = باڑا
term-referee-home = گھر
term-referee-shut = { $tokens }، گلی بند
term-referee-at-risk = { $score }، اور { $points } خطرے میں
term-presets-for-preset-name = تیار اصول، --preset NAME کے لیے:
term-house-rules-as-they = موجودہ گھریلو اصول، --rule NAME=VALUE کے لیے:
term-rule-range = { $min } سے { $max } تک۔
term-needs-other = { $other } ضروری ہے۔
term-not-with-other = { $other } کے ساتھ نہیں۔
term-a-game-has-min-seats = کھیل میں { $least } سے { $most } بوٹ ہوتے ہیں؛ اتنے درجے دیں، جیسے --bots expert,normal
term-simulated = { $title }: { $games } کھیل، نشستیں باری باری، سیڈ { $seed }
term-bot = بوٹ
term-wins = جیت
term-rate = شرح
term-interval = 95% وقفہ
term-percent-range = { $low }% سے { $high }%
term-rolls-rolls-a-game = ہر کھیل میں { $rolls } داؤ۔
term-games-a-second = { $seconds } سیکنڈ، ہر سیکنڈ { $rate } کھیل۔
term-program-cannot-start = `{ $command }` شروع نہیں ہوا: { $why }؛ دیکھیں کہ وہ ٹرمینل میں چلتا ہے
term-program-illegal = نے `{ $choice }` چنا، جو جائز نہیں؛ `choices` میں سے ایک جواب دیں
term-program-no-choice = نے "{ $line }" جواب دیا، جو کوئی انتخاب نہیں؛ `choices` میں سے ایک کو اکیلی سطر میں چھاپیں، اور باقی سب standard error پر
term-program-bad-line = نے جواب دیا، مگر { $why }
term-program-late = نے { $seconds } سیکنڈ میں جواب نہیں دیا؛ وہ ہر سطر پڑھے اور ہر جواب flush کرے، یا --timeout بڑھائیں
term-program-exited = جواب دیے بغیر بند ہو گیا ({ $status })؛ وہ ان پٹ ختم ہونے تک ہر سطر کا جواب دے
term-program-closed = نے جواب دیے بغیر ان پٹ یا آؤٹ پٹ بند کر دیا؛ وہ ان پٹ ختم ہونے تک ہر سطر کا جواب دے
term-program-failed = `{ $command }` { $what }۔ اس سے پوچھا گیا تھا: { $ask }
term-reviewing-all-games-the-next = { $all } کھیلوں کا جائزہ لیا جا رہا ہے۔ اگلی بار جلدی ہوگا۔
term-verify-took-part = یہ کمپیوٹر اس کھیل میں شامل تھا۔
term-verify-outsider = یہ کمپیوٹر اس میں شامل نہیں تھا۔ کوئی بھی کسی بھی نام سے ریکارڈ بنا سکتا ہے، اس لیے اس کی آئی ڈی اور آخری ہیش کسی کھلاڑی سے ملا لیں۔
term-verify-players = کھلاڑی:
term-verify-rolls = داؤ:
term-verify-id = شناخت:
term-verify-head = آخری ہیش:
term-web-port = TCP پورٹ { $port } پر صفحہ نہیں چل سکا: { $cause }؛ --port سے دوسرا چنیں
term-web-system = سسٹم نے سرور کی ضرورت پوری نہیں کی: { $cause }؛ کچھ پروگرام بند کر کے دوبارہ کوشش کریں
term-your-page-for-you = آپ کا صفحہ، صرف آپ کے لیے: { $url }
term-for-your-guests-url = آپ کے مہمانوں کے لیے: { $url }
term-press-ctrl-c-to-stop = روکنے کے لیے Ctrl-C دبائیں۔ ادھورا کھیل محفوظ رہتا ہے۔

term-typed-say = کہو, بولو
term-typed-add = ملاؤ
term-typed-turn-away = ہٹاؤ
term-typed-roll = پھینکو, پھینکیں, پھینک, پانسہ پھینکو
term-typed-hold = رکو, رکیں, رک
term-typed-hint = اشارہ, مشورہ
term-typed-board = بورڈ, پوائنٹ, کون
term-typed-rigged = دھوکا, دھوکہ, پانسے
term-typed-rules = اصول
term-typed-invite = دعوت, دعوت نامہ
term-typed-start = شروع, شروع کرو
term-typed-go-on = آگے بڑھو, آگے
term-typed-wait = انتظار
term-typed-away = دور, ابھی آیا, ابھی آئی
term-typed-nudge = ٹوکو
term-typed-let-in = آنے دو
term-typed-sit = بیٹھو
term-typed-change = بدلو
term-typed-colours = رنگ
term-typed-goodbye = الوداع, خدا حافظ
term-typed-pause = وقفہ, محفوظ
term-typed-leave = چھوڑو, چھوڑیں
term-typed-back = واپس, مینو
term-typed-come-back = واپس
term-typed-menu = مینو
term-typed-resign = ہار مانو, ہار مانیں
term-typed-again = دوبارہ, پھر, ایک اور کھیل
term-typed-review = جائزہ
term-typed-replay = ری پلے
term-typed-help = مدد
term-typed-quit = باہر, بند کرو
term-typed-yes = ہاں, جی, جی ہاں, ٹھیک, چالو, haan
term-typed-no = نہیں, نہ, نا, بند, nahi
term-typed-none = کوئی نہیں, صفر
term-typed-one = ایک
term-typed-two = دو
term-typed-three = تین
term-typed-four = چار
term-typed-move-token = گوٹی, چلو, نکالو
term-typed-more = مزید
term-typed-clock = گھڑی
term-typed-levels = درجے, درجہ
term-typed-absent = غیر حاضر
term-typed-only-the-board = صرف بورڈ, بورڈ
term-typed-save-rules = محفوظ
term-typed-done = بس, مینو
term-typed-play = کھیلیں, کھیلو
term-typed-nearby-tables = قریبی میزیں, میزیں, شامل
term-typed-resume = جاری رکھیں, محفوظ کھیل
term-typed-rules-see = اصول, مدد
term-typed-exit = باہر
term-typed-play-yes = کھیلیں, کھیلو, ہاں
term-typed-exit-no = باہر, نہیں
term-typed-ludo = لوڈو
term-typed-double-hog = ڈبل ہاگ, ہاگ
term-typed-watch = دیکھو, دیکھیں
term-typed-join = شامل
term-typed-next = اگلا, آگے
term-typed-previous = پچھلا, واپس
term-typed-all = سب
term-typed-end = آخر
term-typed-search = تلاش
term-typed-standings = درجہ بندی
term-typed-check = جانچ, جانچیں
term-typed-delete = مٹائیں, مٹاؤ
term-typed-your-own-game = اپنا کھیل
term-typed-open-a-table = میز کھولیں
term-typed-same = پچھلی بار جیسا, دوبارہ
term-typed-rules-short = اصول
term-typed-bot = بوٹ
term-typed-anyone-nearby = آس پاس کوئی بھی, کوئی بھی, نہیں
term-typed-private = نجی, ہاں
term-typed-internet = انٹرنیٹ
term-typed-pause-word = وقفہ
term-typed-stay = یہیں رہیں, واپس


## Page

# The browser's page. Each id begins with `page-`.

page-loading = Fairroll کھل رہا ہے۔ ایسا ہی رہے تو صفحہ دوبارہ لوڈ کریں۔
page-no-script = پہلے JavaScript چالو کریں۔
page-comma = { "، " }
page-language = زبان
page-title-your-turn = آپ کی باری · Fairroll
page-goodbye = خدا حافظ
page-one-moment = ایک لمحہ
page-settings = ترتیبات
page-to-watch-this-table = یہ میز دیکھنے کے لیے
page-was-that-rigged = کوئی دھاندلی ہوئی؟
page-rules = اصول
page-guests = مہمان
page-guests-counted = مہمان ({ $count })
page-leave = چھوڑیں
page-connecting = رابطہ ہو رہا ہے…
page-connecting-advice = صفحہ کھل گیا، مگر کھیل تک نہیں پہنچ رہا۔ iPhone یا Mac پر اس وائی فائی کے لیے iCloud Private Relay بند کریں۔ باقی جگہ VPN یا پراکسی بند کریں۔
page-back = واپس
page-dismiss = ہٹائیں
page-close = بند کریں
page-connection-lost = رابطہ ٹوٹ گیا۔ دوبارہ کوشش ہو رہی ہے…
page-copy = کاپی کریں: { $what }
page-copied = کاپی ہو گیا۔
page-selected = یہ منتخب ہے۔ وہیں سے کاپی کریں۔

# Keys

page-keys = کلیدیں
page-in-a-game = کھیل میں
page-in-a-replay = ری پلے میں
page-key-roll = R، اسپیس
page-key-tokens = 1 سے 4
page-key-enter = اینٹر
page-key-space = اسپیس
page-roll = پانسہ پھینکیں
page-hold = رکیں
page-move-that-token = وہ گوٹی چلیں
page-key-press = منتخب بٹن دبائیں
page-hint = اشارہ
page-skip-ahead = آگے بڑھیں
page-key-check = مکمل کھیل جانچیں
page-key-mute = آواز چالو یا بند
page-play-or-pause = چلائیں یا روکیں
page-this-list = یہ فہرست

# The dice and the record

page-roll-checks-out = { $dice ->
    [1] داؤ { $number } میں { $first } آیا، اور وہ درست ہے۔
   *[other] داؤ { $number } میں { $first } اور { $second } آئے، اور وہ درست ہے۔
}
page-this-computer = یہ کمپیوٹر
page-contributors = کن کے نمبروں سے بنا
page-game-closed = کھیل بند ہو گیا ہے۔
page-no-rolls = ابھی کسی نے پانسہ نہیں پھینکا۔
page-dice-so-far = اب تک کے پانسے
page-dashed-line = ٹوٹی لکیر درست پانسوں کی اوسط ہے۔
page-face-count = { $face } آیا { $count } بار
page-face-counts = { $counts }۔ درست پانسوں میں ہر ایک اوسطاً { $average } بار آتا ہے۔
page-whole-game = پورا کھیل
page-proving = ہر دستخط، داؤ اور چال کی جانچ ہو رہی ہے…
page-download = ریکارڈ ڈاؤن لوڈ کریں

# Guests

page-play-on-phones = فون پر کھیلیں
page-phone-claims = ایک اور فون خود کو { $name } بتا رہا ہے۔
page-move-guest = { $name } کو اس پر بھیجیں
page-keep-phone = پرانا فون ہی رکھیں
page-watches = تماشائی
page-plays-seat = { $name } کی نشست
page-seat-of = { $name } کی نشست
page-connected = رابطے میں
page-away = غیر حاضر
page-remove-name = { $name } کو ہٹائیں
page-ask-remove-guest = { $name } کو ہٹائیں؟
page-remove-guest-about = ان کے فون کی نشست چلی جائے گی، اور واپس آنے کے لیے کوڈ اسکین کرنا ہوگا۔
page-keep-guest = رہنے دیں
page-remove-guest = مہمان کو ہٹائیں
page-not-inviting = کوئی نیا مہمان نہیں آ سکتا۔
page-scan-members = فون کا کیمرہ کوڈ پر کریں۔ ہر فون آپ کی میز کی ایک خالی نشست لیتا ہے، اور پانسے خود جانچتا ہے۔
page-join-a-table = میز میں شامل ہوں
page-join-about = دوست کے کمپیوٹر پر نظر آنے والے کوڈ یا لنک سے۔
page-table-link = میز کا لنک
page-table-link-about = اسے یہاں چسپاں کریں، یا کمپیوٹر کی اسکرین کے کوڈ پر کیمرہ کریں۔
page-open-record = کھیل کی فائل جانچیں
page-open-record-about = جانچنے اور دوبارہ دیکھنے کے لیے فائل چنیں، یا یہاں چھوڑیں۔
page-leave-first = پہلے میز چھوڑیں، پھر فائل کھولیں۔
page-unreadable-file = اسے پڑھا نہیں جا سکا۔ فولڈر نہیں، کھیل کی فائل چنیں۔
page-trust-site = یہ صفحہ ہر پانسہ خود جانچتا ہے۔ یہ { $site } پر بھروسا کرتا ہے، جہاں سے یہ آیا ہے، اور میز کے کسی کمپیوٹر پر نہیں۔
page-no-webtransport = یہ براؤزر سیدھا میز سے جڑنے کے لیے بہت پرانا ہے: اس میں WebTransport نہیں ہے۔ اسے اپ ڈیٹ کریں، یا دوسرا استعمال کریں۔
page-no-local-network = اس سائٹ کو آپ کے مقامی نیٹ ورک تک پہنچنے کی اجازت نہیں ہے، جہاں میز ہے۔ ایڈریس بار کے پاس سائٹ کی ترتیبات میں اجازت دیں۔
page-no-storage = یہ براؤزر سائٹ کو کچھ بھی محفوظ نہیں کرنے دیتا، اور کھیل ہر چال سے پہلے محفوظ ہوتا ہے۔ سائٹ کو ڈیٹا رکھنے دیں، اور صفحہ دوبارہ کھولیں۔
page-no-answer = ابھی کوئی میز جواب نہیں دے رہی۔ کمپیوٹر پر میز کھلی ہونی چاہیے، اسی وائی فائی پر جس پر آپ ہیں۔ براؤزر مقامی نیٹ ورک کے بارے میں پوچھے تو اجازت دیں۔
page-firefox-refuses = Firefox بغیر پوچھے اس سائٹ کو مقامی نیٹ ورک سے روک سکتا ہے۔ ایسا ہو تو لنک کسی دوسرے براؤزر میں کھولیں۔
page-play-as-guest = اس کے بجائے مہمان بن کر کھیلیں
page-play-as-guest-about = مہمان کمپیوٹر کے اپنے صفحے پر کھیلتا ہے، اور پانسوں کے لیے اس کمپیوٹر پر بھروسا کرتا ہے۔
page-no-guest-page = آپ مہمان بن کر بھی کھیل سکتے ہیں۔ کمپیوٹر پر `fairroll web --guests` جو کوڈ دکھاتا ہے، وہ مانگیں۔
page-needs-network = اس کے لیے انٹرنیٹ چاہیے، صرف پہلی بار۔ جڑیں، اور دوبارہ کوشش کریں۔
page-worker-stopped = اس صفحے میں کچھ گڑبڑ ہوئی۔ آپ کے کھیل محفوظ ہیں، اور آپ انہیں جاری رکھ سکتے ہیں۔
page-scan = فون کا کیمرا کوڈ پر رکھیں۔ مہمان اسی کمپیوٹر سے کھیلتے ہیں، یعنی اس پر بھروسا کرتے ہیں۔
page-qr = مہمانوں کے پتے کا QR کوڈ
page-send-address = یا پتا بھیجیں
page-network = نیٹ ورک
page-network-about = فون نہ جڑے تو دوسرا چنیں۔
page-no-guests = ابھی کوئی نہیں آیا۔
page-stop-inviting = بلانا بند کریں
page-invite-again = پھر بلائیں
page-done = ہو گیا
page-host-invites = { $host } نے آپ کو کھیلنے بلایا ہے
page-invited = آپ کو کھیلنے کی دعوت ہے
page-take-a-seat = نشست لیں
page-trust-host = آپ { $host } کے کمپیوٹر سے کھیل رہے ہیں۔ وہی پانسے جانچتا اور آپ کی چالیں بھیجتا ہے، یعنی آپ کا بھروسا اس پر ہے۔
page-trust-unnamed = آپ میزبان کے کمپیوٹر سے کھیل رہے ہیں۔ وہی پانسے جانچتا اور آپ کی چالیں بھیجتا ہے، یعنی آپ کا بھروسا اس پر ہے۔
page-you-are-in = خوش آمدید، { $name }
page-host-paused = میزبان نے کھیل روکا ہے۔ جاری ہوتے ہی وہ یہاں لوٹ آئے گا۔
page-host-to-start = میزبان کے شروع کرتے ہی کھیل یہاں نظر آئے گا۔

# Leaving

page-ask-leave = چھوڑنا ہے؟
page-leave-guest-about = آپ کی نشست میزبان کی اسکرین کو مل جائے گی۔
page-ask-leave-table = میز چھوڑنی ہے؟
page-leave-the-table = میز چھوڑیں
page-close-about = میز سب کے لیے بند ہو جائے گی۔

# Settings

page-your-name = آپ کا نام
page-pace = رفتار
page-pace-name = { $pace ->
    [slow] آہستہ
    [normal] عام
    [fast] تیز
   *[instant] فوری
}
page-roll-for-me = پانسہ خود بخود پھینکیں
page-roll-for-me-about = لوڈو میں آپ سے تبھی پوچھا جائے گا جب کچھ چننا ہو۔
page-theme = تھیم
page-theme-name = { $theme ->
    [system] سسٹم
    [light] روشن
   *[dark] تاریک
}
page-sounds = آوازیں
page-sounds-about = پانسے، قدم اور جیت۔
page-chime = گھنٹی
page-chime-about = آپ کی باری آنے پر آواز اور تھرتھراہٹ۔
page-keys-about = کلیدیں دیکھنے کے لیے کبھی بھی ? دبائیں۔

# Chat

page-chat = بات چیت
page-say-something = کچھ کہیں
page-chat-message = پیغام
page-send = بھیجیں
page-chat-offline = رابطہ ٹوٹ گیا۔ بحال ہونے پر بھیجیں۔
page-reactions = ردِعمل
page-reaction = { $name ->
    [nice] زبردست
    [ha] ہاہا
    [wow] واہ
    [ouch] اف
   *[hooray] مبارک
}

# The game

page-token = گوٹی { $token }
page-chance = { $aim } { $percent }
page-stuck = گوٹی { $tokens }: { $why }۔
page-hint-reason = { $choice }: { $reason }۔
page-home = پہلا صفحہ
page-phone-away = { $name } کا فون رابطے میں نہیں۔ لوٹنے پر نشست اسے واپس ملے گی۔
page-play-for = { $name } کی جگہ یہاں کھیلیں
page-give-seat = { $name } کو ان کی نشست دیں
page-turn-of = { $name } کی باری
page-check-it = جانچیں
page-captured = ماری گئی!
page-dice = { $dice ->
    [1] پانسہ: { $first }
   *[other] پانسے: { $first } اور { $second }
}
page-no-roll-yet = ابھی کوئی داؤ نہیں
page-story = اب تک کا حال
page-the-turn = باری
page-place = { $rank ->
    [1] اول
    [2] دوم
    [3] سوم
   *[4] چہارم
}
page-with-partner = { $name } کے ساتھ
page-out = باہر
page-seat-away = غیر حاضر
page-guest = مہمان
page-you = آپ
page-this-screen = یہ اسکرین
page-bot-of-level = { $level ->
    [random] تکا بوٹ
    [easy] آسان بوٹ
    [normal] عام بوٹ
   *[expert] ماہر بوٹ
}
page-games-won = { $count } جیتے
page-at-risk = { $points } خطرے میں
page-first-to = ہدف { $goal }
page-tokens-home = گھر

# The board, for a screen reader

page-the-board = بورڈ۔
page-pieces = { $colour ->
    [red] لال دائرے
    [green] ہرے چوکور
    [yellow] پیلے ہیرے
   *[blue] نیلے تکون
}
page-tokens-of = { $name }، { $pieces }: { $tokens }۔
page-token-in-yard = گوٹی { $token } باڑے میں
page-token-home = گوٹی { $token } گھر میں
page-token-in-column = گوٹی { $token } گھر کی گلی میں، گھر سے { $left } دور
page-token-on-ring = گوٹی { $token } گھر سے { $left } دور
page-column-shut = گوٹی مارنے تک گلی بند ہے۔

# The first screen

page-hero = آئیں، کھیلیں!
page-hero-about = نہ سرور، نہ اکاؤنٹ، اور ایسے پانسے جن میں بے ایمانی نہیں چلتی۔
page-play-game = { $game } کھیلیں
page-game-about = { $game ->
    [ludo] اپنی گوٹیاں گھر پہنچائیں، دوسروں کی لوٹائیں۔
   *[hog] پوائنٹ جمع کریں، اور قسمت پلٹنے سے پہلے رکیں۔
}
page-unfinished = جہاں چھوڑا تھا، وہیں سے کھیلیں
page-same-again = پچھلی بار جیسا
page-play-again = پھر کھیلیں
page-invite-phones = فون جوڑیں
page-invite-about = مہمان کوڈ اسکین کر کے کھیلیں۔ کچھ انسٹال نہیں کرنا۔
page-open-a-table = میز کھولیں
page-open-about = ان دوستوں کے لیے جن کے پاس Fairroll ہے۔
page-nearby-tables = قریبی میزیں
page-nearby-about = شامل ہوں یا دیکھیں، یہیں یا دعوت نامے سے۔
page-saved-games = محفوظ کھیل
page-saved-about = جاری رکھیں، ری پلے اور جائزہ دیکھیں۔
page-standings = درجہ بندی
page-standings-about = زیادہ کون جیتتا ہے، اور کیا قسمت سے؟
page-rules-about = ہر کھیل کیسے کھیلتے ہیں۔

# The lobby

page-seats-taken = { $seats } میں سے { $taken } نشستیں پُر
page-consent = { $consent ->
    [looking] اصول پڑھ رہے ہیں
    [accepted] تیار
   *[start_now] ابھی شروع کرنے کو تیار
}
page-another-player = یہاں ایک اور کھلاڑی
page-add = جوڑیں
page-empty-seat = کھلاڑی کا انتظار
page-bring-a-friend = دوست کو بلائیں
page-friend-types = اس نیٹ ورک پر دوست یہ لکھے
page-the-code-words = میز کے الفاظ
page-the-invite = دعوت نامہ، جہاں میز فہرست میں نہ ہو
page-hints-on = اشارے چالو ہیں۔
page-hints-off = اشارے بند ہیں۔

# Nearby tables

page-player = کھلاڑی
page-on-this-network = اس نیٹ ورک پر
page-looking = میزوں کی تلاش جاری ہے۔ دوست کے کھولتے ہی میز یہاں نظر آئے گی۔
page-playing = کھیل جاری
page-private = نجی
page-join = شامل ہوں
page-watch = دیکھیں
page-table-private = یہ میز نجی ہے
page-code-words = میز کے الفاظ
page-code-ask = میز کھولنے والے سے پوچھیں۔
page-code-about = صرف نجی میز کے لیے۔
page-go-in = اندر جائیں
page-by-invite = دعوت نامے سے
page-invite-field = دعوت نامہ، میز کا نام یا پتا
page-join-by-invite = دعوت نامے سے شامل ہوں
page-only-watch = صرف دیکھیں

# Replay and review

page-replay = ری پلے
page-review = جائزہ
page-replay-of = { $game } کا ری پلے
page-review-of = { $game } کا جائزہ
page-checking = ریکارڈ کی جانچ ہو رہی ہے…
page-weighing = ہر داؤ تولا جا رہا ہے…
page-step = قدم
page-step-of = { $last } میں سے قدم { $step }
page-to-the-start = شروع پر
page-step-back = ایک قدم پیچھے
page-play-replay = چلائیں
page-pause-replay = روکیں
page-step-on = ایک قدم آگے
page-to-the-end = آخر پر
page-chart = ہر داؤ پر جیت کا امکان
page-chances = جیت کا امکان: { $ranges }۔
page-chance-between = { $name } { $least } سے { $most } کے درمیان
page-start = آغاز
page-roll-number = داؤ { $roll }
page-review-luck = قسمت، فیصد پوائنٹ میں
page-review-mistakes = غلطیوں سے
page-costliest-choices = سب سے مہنگے فیصلے
page-show = دکھائیں
page-show-roll = داؤ { $roll } دکھائیں

# Saved games

page-search = تلاش
page-search-example = تلاش: کھلاڑی کا نام
page-none-found = کسی کھیل میں یہ سب الفاظ نہیں ہیں۔
page-none-saved = ابھی کچھ نہیں۔ آپ کا ہر کھیل یہاں محفوظ ہوتا ہے۔
page-roll-count = { $count } داؤ
page-resume = جاری رکھیں
page-check-the-game = کھیل جانچیں
page-delete = مٹائیں
page-show-more = مزید دکھائیں
page-ask-delete = یہ کھیل مٹانا ہے؟
page-delete-unfinished = یہ ادھورا ہے، اور آپ کی نشست ہمیشہ کے لیے چلی جائے گی۔
page-delete-finished = یہ درجہ بندی سے بھی ہٹے گا، اور واپس نہیں آئے گا۔
page-keep-it = رہنے دیں
page-delete-it = مٹا دیں

# Setting up

page-new-game = نیا کھیل
page-players = کھلاڑی
page-name-of-player = کھلاڑی { $number } کا نام
page-remove-player = کھلاڑی { $number } کو ہٹائیں
page-person = انسان
page-bot = بوٹ
page-open-seat = کھلی نشست
page-on-their-phone = اپنے فون پر
page-open-seat-about = دوسرے کمپیوٹر والے دوست کے لیے
page-bots-level = بوٹ کا درجہ
page-level-name = { $level ->
    [random] تکا
    [easy] آسان
    [normal] عام
   *[expert] ماہر
}
page-game = کھیل
page-preset = قسم
page-house-rules = اپنے اصول
page-house-rules-changed = اپنے اصول ({ $count } تبدیل)
page-hints = اشارے
page-hints-about = کھلاڑی ماہر بوٹ سے مشورہ لے سکتے ہیں۔
page-read-these-rules = یہ اصول پڑھیں
page-the-table = میز
page-table-name = میز کا نام
page-named-after-you = آپ کے نام پر
page-who-can-join = کون شامل ہو سکتا ہے
page-own-address = آپ کا اپنا پتا
page-host-port = HOST:PORT
page-own-address-about = صرف فارورڈ کی ہوئی پورٹ، VPN یا کرائے کی مشین کے لیے۔
page-open-the-table = میز کھولیں
page-start-the-game = کھیل شروع کریں

# Standings

page-counting = کھیل گنے جا رہے ہیں۔ پہلی بار کچھ دیر لگتی ہے۔
page-no-standings = کوئی کھیل پورا کریں، وہ یہاں گنا جائے گا۔
page-standings-key = قسمت یعنی پانسوں نے جیت کا امکان کتنا بدلا۔ غلطیاں یعنی اپنے فیصلوں سے وہ کتنا گھٹا۔ دونوں فی کھیل فیصد پوائنٹ میں ہیں۔
page-more-about = { $name } کے بارے میں مزید
page-best-streak = لگاتار سب سے زیادہ جیت: { $count }۔
page-standings-place = درجہ
page-standings-times = بار
page-standings-unfinished = ادھورے
page-standings-behind = پیچھے رہتے ہوئے
page-won-of = { $played } میں سے { $won }
page-against = مقابل
page-played = کھیلے
page-won = جیتے
page-lost = ہارے
page-up-to = کب تک
page-streak = لگاتار
page-luck = قسمت
page-mistakes = غلطیاں

# What the server says

page-no-network = یہ کمپیوٹر ایسے کسی نیٹ ورک پر نہیں جس سے مہمان جڑ سکیں۔ ان کے وائی فائی سے جڑ کر دوبارہ کوشش کریں۔
page-cannot-serve-guests = { $address } پر مہمان نہیں جڑ سکتے: { $cause }۔ --port آزمائیں۔
page-cannot-send = یہ صفحے کو نہیں بھیجا جا سکتا: { $cause }۔ دوسرا --data-dir آزمائیں۔
page-cannot-serve = TCP پورٹ { $port } پر صفحہ نہیں چل سکتا: { $cause }؛ --port سے دوسری چنیں
page-system-refused = سسٹم نے سرور کی ضرورت پوری نہیں کی: { $cause }؛ کچھ پروگرام بند کر کے دوبارہ کوشش کریں
page-no-randomness = سسٹم نے بے ترتیب اعداد نہیں دیے ({ $cause })۔ دوبارہ کوشش کریں۔
page-numbered-player = کھلاڑی { $number }

# Stepping away, and the clock

page-key-away = میری واپسی تک بوٹ کھیلے
page-key-resign = ہار مانیں
page-key-take-seat = نشست ملنے پر کھیل میں لوٹیں
page-side-game = الگ کھیل: یہ گنا نہیں جائے گا
page-wait-or-go-on = آپ جتنا چاہیں انتظار کر سکتے ہیں۔ { $about }
page-seconds-left = باقی سیکنڈ: { $seconds }
page-seconds-waited = انتظار کے سیکنڈ: { $seconds }
page-clock = ہر فیصلے کا وقت
page-clock-seconds = { $seconds ->
    [0] کھلا
   *[other] { $seconds } سیکنڈ
}
page-absent = اگر کوئی چھوٹ جائے
page-absent-name = { $absent ->
    [stand_in] بوٹ کھیلے
   *[forfeit] اس کی ہار
}

# Colours, and the next game

page-each-seat = رنگ اور درجے
page-each-level = ہر بوٹ کا اپنا درجہ
page-numbered-bot = نشست { $number } کا بوٹ
page-level-of = درجہ: { $name }
page-colour-of = رنگ: { $name }
page-any-colour = کوئی بھی رنگ
page-colour = { $colour ->
    [red] لال
    [green] ہرا
    [yellow] پیلا
   *[blue] نیلا
}
page-partners = لال اور پیلا ساتھی ہیں، اور ہرا اور نیلا بھی۔
page-next-game = اگلا کھیل: { $game }
page-ready = تیار: { $names }
page-change-game = کھیل بدلیں
page-offer-game = اب یہ کھیلیں
page-set-name = ان اصولوں کا نام
page-save-rules = یہ اصول محفوظ کریں
page-forget-rules = { $name } ہٹائیں
page-ask-replace-set = سیٹ { $name } بدل دیں؟
page-ask-forget-set = سیٹ { $name } ہٹائیں؟
page-keep-set = رہنے دیں
page-replace-set = بدل دیں
page-forget-set = ہٹا دیں

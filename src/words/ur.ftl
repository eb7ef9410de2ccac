### Urdu, model-translated from en.ftl.

## Core

language-name = اردو
language-direction = { "rtl" }
list-and = { $first } اور { $second }
list-comma = { $first }، { $second }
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

saved-own-copy = آپ کی اپنی نقل، کوئی فاتح نہیں
saved-no-winner = کوئی فاتح نہیں
saved-claim = { $who } کی جیت کا دعویٰ
saved-won = { $who } کی جیت
saved-unfinished = ادھورا
saved-left = آپ نے چھوڑ دیا
saved-dropped = باقی آپ کے بغیر کھیلتے رہے
saved-watched = آپ نے دیکھا
saved-bot = { $name } (بوٹ)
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

colour-red = لال
colour-green = سبز
colour-yellow = پیلا
colour-blue = نیلا

story-order = کھیلنے کی ترتیب نکلی: { $order }۔
story-then = { $first }، پھر { $second }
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
customs-stand-in = کوئی کٹ جائے تو اس کے لوٹنے تک بوٹ اس کی جگہ کھیلتا ہے۔
customs-forfeit = جو کٹ جائے وہ کھیل ہار جاتا ہے، اس لیے داؤ سے بچنے کے لیے ہٹنے میں کوئی فائدہ نہیں۔
customs-clock = ہر فیصلے کے لیے { $seconds } سیکنڈ ہیں، پھر بوٹ چن لیتا ہے۔
refusal-has-no-seat = اس کھیل میں آپ کی نشست نہیں ہے۔
refusal-has-seat = آپ کے پاس پہلے سے نشست ہے۔
refusal-first-version = پہلے ورژن کی میز پر یہ نہیں ہو سکتا۔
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
place-points = { $points } پوائنٹ
place-home = { $home } گھر میں
place-to-go =
    { $home } گھر میں، { $left ->
        [one] { $left } خانہ
       *[other] { $left } خانے
    } باقی

standings-bots = { $level } بوٹ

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

notice-chat = { $from }: { $text }
notice-only-move = صرف ایک ہی چال ہے۔
notice-saved = کھیل محفوظ ہے۔ "جاری رکھیں" سے واپس آئیں، یا لکھیں: fairroll resume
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
action-own-copy = اپنی نقل پوری کریں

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

pace-slow = آہستہ
pace-normal = عام
pace-fast = تیز
pace-instant = فوری

settings-encoding = یہ UTF-8 میں محفوظ نہیں کی گئی
settings-version = اس کا ورژن پورا عدد نہیں
settings-quotes = جہاں سیدھے دوہرے واوین چاہییں، وہاں خم دار یا اکہرے ہیں ({ $why })
settings-comment = اس میں تبصرہ ہے، جو JSON میں نہیں چلتا ({ $why })
settings-brace = اسے { $brace } سے شروع ہونا چاہیے
settings-bad-value = { $key } کی قدر { $written } نہیں ہو سکتی ({ $why })

games-several = کئی محفوظ کھیل ایسے شروع ہوتے ہیں؛ آئی ڈی کے مزید حروف دیں، جیسے `fairroll games` دکھاتا ہے
games-unknown-id = اس آئی ڈی کا کوئی محفوظ کھیل نہیں؛ فہرست `fairroll games` میں ہے
games-none-unfinished = کوئی ادھورا کھیل نہیں؛ `fairroll` سے نیا شروع کریں
games-none-at-table = اس میز پر ان میں سے کوئی کھیل نہیں چل رہا؛ فہرست `fairroll games` میں ہے
games-left = وہ کھیل آپ نے ہمیشہ کے لیے چھوڑ دیا تھا؛ `fairroll` سے نیا شروع کریں
games-newer-bots = اس کھیل کے بوٹ نئے Fairroll کے ہیں؛ جاری رکھنے کے لیے Fairroll اپ ڈیٹ کریں
games-short-id = اس آئی ڈی کا کوئی محفوظ کھیل نہیں؛ `fairroll games` کی کسی آئی ڈی کے کم از کم چار حروف دیں
games-unfinished = وہ کھیل ادھورا ہے، اور آپ کی نشست ہمیشہ کے لیے چلی جائے گی؛ اسے `fairroll resume` سے پورا کریں، یا --force لگائیں

node-no-start = شروع نہیں ہو سکا ({ $why })؛ دوسرے پروگرام بند کریں
node-no-mapping = ہو سکتا ہے دور کے دوست نہ آ سکیں: { $why }


## Terminal

# The full screen, plain lines and the commands. Each id begins with `term-`.


## Page

# The browser's page. Each id begins with `page-`.

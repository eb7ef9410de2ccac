### Urdu, model-translated from en.ftl.

## Every interface
## An id begins with its topic, and ends with its purpose.

# The language itself

language-name = اردو
language-direction = { "rtl" }
list-and = { $first } اور { $second }
list-comma = { $first }، { $second }
list-or = { $first } یا { $second }
full-stop = { "۔" }

# Names

name-empty = نام میں کم از کم ایک نظر آنے والا حرف چاہیے؛ کوئی نام لکھیں
name-too-long = نام میں زیادہ سے زیادہ { $most } حروف ہو سکتے ہیں؛ چھوٹا نام لکھیں
name-unsafe = نام میں کنٹرول حروف نہیں ہو سکتے؛ ان کے بغیر دوبارہ لکھیں
name-default = کھلاڑی
name-numbered = کھلاڑی { $number }

# The games, and mistakes in choosing their rules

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
rules-team-seats = ٹیموں کے لیے { $seats } نہیں، 4 یا 6 کھلاڑی چاہییں؛ کھلاڑی یا بوٹ شامل کریں، یا teams=off کریں
rules-form = اصول اپنی واحد درست شکل میں نہیں لکھے گئے

# The title of a set of rules

title-goal = { $goal } پوائنٹ تک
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

# The house rules

rule-tokens = ہر ایک کی گوٹیاں
rule-tokens-about = ہر کھلاڑی کے پاس کتنی گوٹیاں ہیں۔
rule-head-start = ایک گوٹی پہلے سے باہر
rule-head-start-about = ہر کھلاڑی کی ایک گوٹی پہلے سے ابتدائی خانے پر ہوتی ہے۔
rule-enter-on-one = ایک پر بھی گوٹی نکلے
rule-enter-on-one-about = ایک آنے پر بھی گوٹی نکلتی ہے، مگر دوسرا داؤ نہیں ملتا۔
rule-three-tries = نکلنے کے تین موقعے
rule-three-tries-about = کوئی گوٹی باہر نہ ہو تو نکالنے کے لیے تین داؤ ملتے ہیں۔
rule-safe-squares = محفوظ خانے
rule-safe-squares-about = ابتدائی خانوں اور ستاروں پر کوئی گوٹی نہیں مرتی۔
rule-stacking = ڈھیری
rule-stacking-about = آپ کی گوٹیاں ایک خانے میں رہ سکتی ہیں، اور ساتھ مرتی ہیں۔
rule-blockades = ناکے
rule-blockades-about = ایک فریق کی دو گوٹیوں کو حریف نہ پار کر سکتا ہے، نہ ان پر آ سکتا ہے۔
rule-capture-bonus = مارنے کا انعام
rule-capture-bonus-about = گوٹی مارنے پر ایک اور داؤ ملتا ہے۔
rule-finish-bonus = گھر کا انعام
rule-finish-bonus-about = گوٹی گھر پہنچانے پر ایک اور داؤ ملتا ہے۔
rule-play-on = نمبروں کے لیے کھیل
rule-play-on-about = جیت کے بعد باقی نمبروں کے لیے کھیل جاری رہتا ہے۔
rule-teams = ٹیمیں
rule-teams-about = دو یا تین جوڑیاں کھیلتی ہیں، اور ساتھی آمنے سامنے بیٹھتے ہیں۔
rule-must-capture = گھر سے پہلے مارنا
rule-must-capture-about = جب تک آپ کوئی گوٹی نہ ماریں، آپ کی گلی بند رہتی ہے۔
rule-home-to-win = جیت کے لیے گوٹیاں
rule-home-to-win-about = آپ کی کتنی گوٹیوں کو گھر پہنچنا ہے۔
rule-six-must-move = چھکے پر چال ضروری
rule-six-must-move-about = چھکے سے کوئی گوٹی نہ چلے تو باری ختم۔
rule-bounce = گھر سے ٹکرا کر واپسی
rule-bounce-about = جو گوٹی گھر سے آگے نکلتی، وہ بچے ہوئے خانے پیچھے لوٹتی ہے۔
rule-walls = دیواریں
rule-walls-about = آپ کا فریق آپ کے ناکے پر آ سکتا ہے، مگر اسے پار نہیں کر سکتا۔
rule-goal = جیت کے پوائنٹ
rule-goal-about = کتنے پوائنٹ پر جیت ہوتی ہے۔
rule-variant = کھیل
rule-variant-about = تین میں سے کون سا کھیل کھیلا جائے۔

# The presets, and saved sets

preset-classic = کلاسک
preset-ludo-classic-about = سادہ کھیل: کوئی خانہ محفوظ نہیں۔
preset-star = اسٹار
preset-ludo-star-about = جیسے فون پر کھیلتے ہیں: محفوظ خانے، ڈھیری اور انعامی داؤ۔
preset-quick = جھٹ پٹ
preset-ludo-quick-about = مختصر کھیل کے لیے: دو گوٹیوں اور آسان آغاز والا اسٹار۔
preset-teams = ٹیمیں
preset-ludo-teams-about = اسٹار، دو یا تین جوڑیوں کے لیے۔
preset-hog-classic-about = دو پانسے۔ پوائنٹ فوراً جڑتے ہیں، اور اکیلا 1 آنے پر مجموعہ کٹتا ہے۔
preset-big-pig = بگ پگ
preset-hog-big-pig-about = دو پانسے۔ رک کر پوائنٹ جمع کریں، ورنہ اکیلا 1 انہیں لے جائے گا۔
preset-pig = پگ
preset-hog-pig-about = ایک پانسہ۔ رک کر پوائنٹ جمع کریں، ورنہ 1 انہیں لے جائے گا۔
featured-quick-ludo = جھٹ پٹ لوڈو
featured-quick-ludo-about = سب کی دو گوٹیاں، اور مختصر کھیل۔
featured-big-pig = بگ پگ
featured-big-pig-about = پھر پھینکیں، یا پوائنٹ جمع کریں؟
featured-long-game = { $count } کا لوڈو لمبا چلتا ہے۔ جھٹ پٹ لوڈو میں سب کی دو گوٹیاں ہوتی ہیں، اور وہ بہت مختصر ہے۔
sets-is-preset = { $name } پہلے سے بنا ہوا سیٹ ہے؛ دوسرا نام چنیں
sets-too-many = اس کھیل کے { $most } سیٹ پہلے سے محفوظ ہیں؛ کسی ایک کے نام سے محفوظ کریں، یا `fairroll rules GAME --forget NAME` سے ایک ہٹائیں
sets-unknown = اس کھیل میں { $name } نام کا کوئی محفوظ سیٹ نہیں؛ فہرست `fairroll rules GAME` میں ہے
sets-unplayable = یہ ورژن محفوظ سیٹ { $name } نہیں کھیل سکتا؛ Fairroll اپ ڈیٹ کریں، یا سیٹ دوبارہ محفوظ کریں
sets-saved = { $name } کے نام سے محفوظ ہو گیا: { $title }۔
sets-forgotten = سیٹ { $name } ہٹا دیا گیا۔

# The rules of Ludo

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

# The rules of Double Hog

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

# Setting up a table

level-random = من موجی
level-easy = آسان
level-normal = عام
level-expert = ماہر
level-random-about = کوئی بھی جائز چال چن لیتا ہے۔
level-easy-about = اکثر موقعے گنواتا ہے۔ بچہ بھی اسے ہرا سکتا ہے۔
level-normal-about = ایک سمجھدار کھلاڑی۔
level-expert-about = ہر چال کا امکان تولتا ہے۔
colour-red = لال
colour-green = سبز
colour-yellow = پیلا
colour-blue = نیلا
colour-purple = جامنی
colour-cyan = فیروزی
policy-stand-in = کوئی کٹ جائے تو اس کے لوٹنے تک بوٹ اس کی جگہ کھیلتا ہے۔
policy-forfeit = جو کٹ جائے وہ کھیل ہار جاتا ہے، اس لیے داؤ سے بچنے کے لیے ہٹنے میں کوئی فائدہ نہیں۔
policy-clock = ہر فیصلے کے لیے { $seconds } سیکنڈ ہیں، پھر بوٹ چن لیتا ہے۔
reach-nearby = آس پاس کوئی بھی
reach-private = نجی
reach-internet = انٹرنیٹ
reach-nearby-about = اس نیٹ ورک پر کوئی بھی شامل ہو سکتا ہے یا دیکھ سکتا ہے۔
reach-private-about = اس نیٹ ورک پر صرف وہ، جنہیں آپ میز کے الفاظ بتائیں۔
reach-internet-about = راؤٹر سے دور کے دوستوں کو آنے دینے کا کہتا ہے۔ انہیں دعوت نامہ اور الفاظ چاہییں۔
tui-setup-by-relay = کہیں کے بھی دوست

# Joining a table, and its lobby

doing-starting = شروع ہو رہا ہے
doing-looking = میز ڈھونڈی جا رہی ہے
doing-waiting = دوسرے کھلاڑیوں کا انتظار ہے
join-interrupted = رابطہ بنتے بنتے ٹوٹ گیا؛ دوبارہ کوشش کریں
join-wrong-code = یہ میز کے الفاظ نہیں؛ کھلاڑیوں سے پوچھ کر دوبارہ کوشش کریں
join-too-many-guesses = اس میز پر بہت بار غلط الفاظ دیے گئے ہیں؛ ایک منٹ رک کر دوبارہ کوشش کریں
join-not-private = اس میز کے کوئی الفاظ نہیں؛ دیکھیں کہ میز صحیح ہے، یا ان کے بغیر شامل ہوں
lobby-seats = میز پر { $least } سے { $most } نشستیں ہوتی ہیں، اور کم از کم ایک آپ کی؛ کھلاڑی یا بوٹ بدلیں
lobby-opener-changes = کھیل صرف میز کھولنے والا بدل سکتا ہے
lobby-too-few-seats = اس کے لیے میز پر نشستیں کم ہیں؛ ایک بوٹ ہٹائیں، یا دوسرے اصول چنیں
lobby-other-bots = اس میز کے بوٹ Fairroll کے دوسرے ورژن کے ہیں؛ پرانا پروگرام اپ ڈیٹ کریں، یا بوٹ کے بغیر میز کھولیں
lobby-players = میز پر: { $players }۔
lobby-no-answer = میز جواب نہیں دے رہی۔ دوبارہ کوشش جاری ہے
lobby-full = وہ میز بھری ہے؛ اسے `fairroll watch` سے دیکھیں، یا اپنی کھولیں
lobby-too-many = { $free ->
    [one] اس میز پر صرف ایک نشست خالی ہے؛ ایک کھلاڑی کے ساتھ شامل ہوں
   *[other] اس میز پر صرف { $free } نشستیں خالی ہیں؛ کم کھلاڑیوں کے ساتھ شامل ہوں
}
lobby-started = وہ میز بھری ہے اور کھیل شروع ہو چکا ہے؛ اسے `fairroll watch` سے دیکھیں، یا `fairroll resume` سے اپنی نشست پر لوٹیں
lobby-turned-away = میز کھولنے والے نے آپ کو منع کر دیا؛ دوسری میز پر جائیں، یا اپنی کھولیں
lobby-closed = میز بند ہو گئی ہے؛ دوسری پر جائیں، یا اپنی کھولیں

# The story of a game

story-order = کھیلنے کی ترتیب نکلی: { $order }۔
story-then = { $first }، پھر { $second }
story-resigned = { $who } نے ہار مان لی۔
story-left = { $who } نے کھیل چھوڑ دیا۔
story-cheated = { $who } نے اصول توڑے، اس لیے انہیں جانا ہوگا۔ ثبوت کھیل کے ریکارڈ میں ہے۔
story-teams = { $a } اور { $b } کا مقابلہ { $c } اور { $d } سے ہے۔
story-three-teams = ٹیمیں ہیں: { $first }؛ { $second }؛ { $third }۔
story-stranded = { $name } بھی باہر، اور باقی ٹیمیں کھیلتی رہیں گی۔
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
story-taken-back = { $name } نے چال واپس لی۔
story-banks = { $name } نے رک کر { $banked } پوائنٹ جمع کیے۔
story-wins = { $name } کی جیت!
story-wins-with = { $points } پوائنٹ کے ساتھ { $name } کی جیت!
story-team-wins = { $one } اور { $other } کی جیت!
story-second = { $name } کا دوسرا نمبر رہا۔
story-third = { $name } کا تیسرا نمبر رہا۔
story-fourth = { $name } کا چوتھا نمبر رہا۔
story-fifth = { $name } کا پانچواں نمبر رہا۔
story-sixth = { $name } کا چھٹا نمبر رہا۔
story-out-of-rolls = کھیل کے داؤ ختم ہو گئے، اور کوئی نہیں جیتا۔
story-nobody-left = ہر فریق کا ایک کھلاڑی جا چکا ہے، اس لیے کوئی نہیں جیتا۔
story-away = فی الحال { $who } کی جگہ بوٹ کھیل رہا ہے۔
story-all-away = کھیل { $who } کے لیے رکا ہوا ہے۔
story-stood-in = کھیل جاری ہے، اور { $who } کی جگہ بوٹ کھیل رہا ہے۔
story-redrawn = رکا ہوا داؤ نئے سرے سے پھینکا جاتا ہے۔
story-back = دوبارہ خوش آمدید، { $who }۔
story-by-stand-in = (بوٹ کی چال)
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
cheer-wins = { $who } کی جیت!
cheer-team-wins = { $who } کی جیت!
cheer-second = { $who } کا دوسرا نمبر!
cheer-third = { $who } کا تیسرا نمبر!

# A player's turn

prompt-roll = { $name }، تیار ہوں تو پانسہ پھینکیں۔
prompt-roll-or-hold = { $name }، پھینکنا ہے یا رکنا؟
prompt-partners-token = { $name }، { $owner } کی کون سی گوٹی چلے گی؟
prompt-token = { $name }، کون سی گوٹی چلے گی؟
choice-roll = پانسہ پھینکیں
choice-hold = رکیں
choice-move = گوٹی { $token } چلیں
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
hurry-clock = { $name }، { $seconds } سیکنڈ میں بوٹ آپ کی چال چن لے گا۔
hurry-nudge = { $name }، آپ کی باری ہے، اور سب انتظار کر رہے ہیں۔

# Hints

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

# The state of a table

status-away = آپ دور ہیں، اور آپ کی جگہ بوٹ کھیل رہا ہے۔
status-away-unplayed = آپ دور ہیں۔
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
status-watching = آپ دیکھ رہے ہیں۔ یہ ڈیوائس ہر داؤ جانچتا ہے۔
status-host-dropped = باقی لوگ میزبان کے کمپیوٹر کے بغیر آگے بڑھ گئے۔
status-another-game = ایک اور کھیل، یا باہر؟
status-rematch-wanted = { $names } کو ایک اور کھیل کھیلنا ہے۔
status-rematch = ایک اور کھیل کے لیے باقی لوگوں کی ہاں کا انتظار ہے۔
status-host-rematches = میزبان ایک اور کھیل شروع کر سکتے ہیں۔
status-not-in-next = اگلے کھیل میں آپ کی نشست نہیں ہے۔
status-players-rematch = کھلاڑی ایک اور کھیل شروع کر سکتے ہیں۔
status-resigning = کھیل آگے بڑھتے ہی آپ کا ہار ماننا لاگو ہوگا۔
status-out = آپ اس کھیل سے باہر ہیں۔ نتیجے اور اگلے کھیل کے لیے رکیں۔
table-stalled = کھیل رکا ہے: { $why }۔ محفوظ کرنا ممکن ہوتے ہی یہ خود آگے بڑھے گا۔
table-open = { $name } کھلی ہے۔ دوست ایسے شامل ہوں: { $command }
table-went-home = { $who } نے رخصت لی۔
table-paused = { $who } نے کھیل روک دیا۔
table-computer = میز کا کمپیوٹر
trust-shared = { $names } ایک ہی کمپیوٹر سے کھیلتے ہیں، اور اس پر بھروسا کرتے ہیں۔
trust-alone = اس کھیل کے سارے راز ایک ہی کمپیوٹر کے پاس ہیں، اس لیے ریکارڈ اصول سے کھیلنا ثابت کرتا ہے، قسمت نہیں۔
watching-crowded = اس میز پر مزید تماشائیوں کی جگہ نہیں؛ بعد میں کوشش کریں
watching-gone = کھلاڑی جا چکے ہیں۔
watching-away = کھلاڑی دور ہیں۔ کسی کے لوٹنے پر کھیل پھر نظر آئے گا۔
rematch-gone = باقی لوگ جا چکے ہیں، اس لیے ایک اور کھیل نہیں ہوگا۔
rematch-not-with = { $who } کے ساتھ ایک اور کھیل نہیں ہوگا۔ اگلے کھیل کے لیے نئی میز چاہیے۔
rematch-returner = { $who } کی واپسی ہوئی ہے، اور اگلے کھیل میں ان کی نشست ہے۔
rematch-reserved = باقی لوگ دوسرے کھیل میں ہیں۔ آپ اسے دیکھ سکتے ہیں، اور اگلے میں آپ کی نشست ہے۔
rematch-no-clock = اگلے کھیل میں گھڑی نہیں ہوگی۔
rematch-hints-on = اگلے کھیل میں اشارے ملیں گے۔
rematch-hints-off = اگلے کھیل میں اشارے نہیں ملیں گے۔
rematch-partners = { $names } ساتھی ہیں، باقی دو کے خلاف۔
rematch-pair = { $names } ساتھی ہیں۔
rematch-partners-drawn = رنگ نہ چنے جائیں تو ساتھی پھر سے طے ہوں گے۔

# Waiting for others

waiting-paused = { $who } نے کھیل روکا ہے۔ ان کے لوٹنے پر آگے چلے گا
waiting-absent = { $who } کے لوٹنے کا انتظار ہے
waiting-board = { $table } دکھانے والے کمپیوٹر کا انتظار ہے
waiting-gateway = { $who } کے کمپیوٹر کا انتظار ہے، جو آپ کو میز سے جوڑتا ہے
waiting-relay = ریلے کا انتظار ہے، جو آپ کو میز سے جوڑتا ہے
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
alone-dropped = { $who } آپ کے بغیر آگے بڑھ گئے۔ پہنچ میں رہنے تک ان کا کھیل یہاں دکھے گا۔
alone-offline = آپ آف لائن ہیں۔ دوسرے کھلاڑیوں تک پہنچنے کے لیے نیٹ ورک سے جڑیں۔
relay-silent = ریلے جواب نہیں دے رہا، اس لیے دوسرے گھروں کے دوستوں تک رسائی نہیں۔ Fairroll کوشش کرتا رہے گا۔
relay-full = ریلے بھرا ہوا ہے۔ چند منٹ بعد پھر کوشش کریں۔
relay-too-much = ریلے ابھی آپ کے نیٹ ورک سے مزید نہیں لے رہا۔ چند منٹ بعد پھر کوشش کریں۔
relay-idle = ایک گھنٹے تک کوئی نہیں آیا، اس لیے ریلے نے یہ میز چھوڑ دی۔ اسے پھر کھولیں، یا باہر جا کر دوبارہ جاری رکھیں۔
relay-other-version = ریلے پر Fairroll کا دوسرا ورژن ہے۔ دونوں میں سے ایک کو اپ ڈیٹ کرنا ہوگا۔
relay-wrong-key = اس پتے پر اب دوسرا ریلے ہے۔ اسے چلانے والے سے اس کا نیا لفظ مانگیں۔
net-relay-nobody = اس میز پر کوئی جواب نہیں دے رہا۔ بلانے والے سے کہیں کہ Fairroll اسکرین پر کھلا رکھیں، یا نیا لنک بھیجیں۔
net-relay-silent = میز کا ریلے جواب نہیں دے رہا، اور میز قریب نہیں ہے۔ دیکھیں کہ آپ آن لائن ہیں، اور چند منٹ بعد پھر کوشش کریں۔
relay-bad-link = یہ ریلے کا پورا لنک نہیں ہے۔ اسے پھر مانگیں۔
relay-named = اب آپ { $address } کے ریلے سے کہیں کے بھی دوستوں کے ساتھ کھیل سکتے ہیں۔ ابھی جاری کیا گیا کھیل بھی اسی سے جائے گا۔
alone-they-are-newer = دوسرے کھلاڑی کا Fairroll نیا ہے۔ اس ڈیوائس پر اسے اپ ڈیٹ کریں، اور کھیل دوبارہ جاری کریں۔
alone-they-are-older = { $who } کے کمپیوٹر کا Fairroll پرانا ہے۔ اپ ڈیٹ ہونے پر وہ کھیل میں لوٹ سکے گا۔
alone-board-is-older = میز کے کمپیوٹر کا Fairroll پرانا ہے۔ اپ ڈیٹ ہونے پر وہ لوٹ سکے گا۔
alone-unreachable = کسی اور کھلاڑی سے رابطہ نہیں ہو رہا۔
alone-not-begun = کھیل شروع نہیں ہوا، کیونکہ کچھ کھلاڑیوں کا جواب نہیں آیا۔ آپ انتظار کر سکتے ہیں، یا چھوڑ سکتے ہیں۔
alone-may-have-finished = ہو سکتا ہے انہوں نے آپ کے بغیر کھیل پورا کر لیا ہو۔
alone-resume-here = آپ انہیں نہ ملیں تو وہ `fairroll resume { $here }` لکھ سکتے ہیں۔
alone-phones-here = فون خود لوٹ آتے ہیں، یا اس میز کا کوڈ اسکین کر کے۔ کمپیوٹر پر `fairroll resume { $here }` لکھ سکتے ہیں۔
alone-doctor = اگر وہ لوٹ چکے ہیں تو `fairroll doctor` چلائیں۔
alone-wait-or-leave = آپ انتظار کر سکتے ہیں، یا چھوڑ کر بعد میں جاری کر سکتے ہیں۔
alone-other-game = { $names } نے آپ کا ایک دوسرا کھیل پھر شروع کیا ہے: { $table } پر { $game }۔ وہاں جانے کے لیے `fairroll resume { $handle }` لکھیں۔

# Notices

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
notice-cannot-send = یہ صفحے کو نہیں بھیجا جا سکتا: { $cause }۔ دوسرا --data-dir آزمائیں۔

# What a player can do

action-away = تھوڑی دیر کا وقفہ
action-back = میں حاضر ہوں
action-nudge = یاد دلائیں
action-let-in = واپس آنے دیں
action-sit = نشست لیں
action-change-game = کھیل بدلیں
action-colour = رنگ چنیں
action-accept = اصول منظور ہیں
action-start-now = ابھی شروع کریں
action-wait = اوروں کا انتظار
action-add-player = کھلاڑی شامل کریں
action-turn-away = منع کریں
action-hint = اشارہ
action-take-back = واپس لیں
action-go-on = ان کے بغیر کھیلیں
action-rematch = ایک اور کھیل
action-review = جائزہ
action-replay = ری پلے
action-chat = چیٹ
action-exit = چھوڑیں
action-resign = ہار مانیں
action-take-seat = کھیل میں لوٹیں
action-side-game = الگ کھیل کھیلیں

# Why something can't be done

refusal-has-no-seat = اس کھیل میں آپ کی نشست نہیں ہے۔
refusal-not-your-seat = وہ نشست کسی اور اسکرین سے کھیلی جا رہی ہے۔
refusal-out-of-play = اس کھیل میں اس نشست کی اب کوئی باری نہیں ہے۔
refusal-no-seat-on-offer = ابھی کوئی نشست پیش نہیں کی جا رہی۔
refusal-has-seat = آپ کے پاس پہلے سے نشست ہے۔
refusal-colour-taken = وہ رنگ کسی اور کے پاس ہے۔ دوسرا چنیں۔
refusal-clock-too-long = ایک فیصلے کے لیے زیادہ سے زیادہ ایک گھنٹہ ہو سکتا ہے۔ کم وقت دیں۔
refusal-nobody-here = اس ڈیوائس پر کسی کا کھیلنا ضروری ہے۔ ایک فرد شامل کریں۔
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
refusal-too-late = ایسی کوئی چال نہیں جو اب بھی واپس لی جا سکے۔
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
refusal-new-address = اس فون کا پتا بدل گیا ہے۔ میزبان کی اسکرین اب آپ کو اس پر لانے کے لیے پوچھ رہی ہے۔
refusal-move-declined = میزبان نے اس مہمان کی نشست رہنے دی ہے۔ دوسرا نام چنیں۔
refusal-too-many-guests = پہلے سے { $most } مہمان ہیں۔ میزبان سے جگہ بنانے کو کہیں۔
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
illegal-not-asked = ابھی آپ کی باری نہیں
illegal-over = کھیل ختم ہو گیا ہے
illegal-choice = `{ $choice }` ابھی جائز چال نہیں
illegal-dice =
    یہ کھیل { $dice ->
        [one] ایک پانسے
       *[other] دو پانسوں
    } سے کھیلا جاتا ہے

# Going on without someone, leaving, resigning and stepping away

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
leave-for-good-about = اس ڈیوائس کی ہر نشست ہار جائے گی، اور آپ نتیجہ دیکھے بغیر چلے جائیں گے۔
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
away-one = { $name } وقفہ لیں
away-one-about = اس دوران { $name } کی جگہ بوٹ کھیلے گا۔
away-all = یہاں کے سب وقفہ لیں
away-all-about = کوئی بھی کلید یا ٹیپ آپ سب کو واپس لے آئے گا۔
away-back = { $name } لوٹ آئے
away-back-about = بوٹ { $name } کو نشست لوٹا دے گا۔

# The check of a roll, and of the dice

check-sealed-alone = اس ڈیوائس نے کھیل شروع ہونے سے پہلے ہر داؤ کے لیے ایک خفیہ عدد پر مہر لگائی تھی۔
check-matches-alone = اس داؤ کا عدد اپنی مہر سے ملتا ہے، یعنی کسی چال نے اسے نہیں بدلا۔
check-trusting = کوئی اور ڈیوائس شامل نہیں تھا، اس لیے آپ کا بھروسا اسی پر ہے۔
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
odds-nearly-always = تقریباً ہر کھیل میں
odds-in-ten = 10 میں سے تقریباً { $games } کھیلوں میں
odds-one-in = تقریباً { $games } میں سے 1 کھیل میں
odds-hardly-ever = دس لاکھ میں 1 سے بھی کم کھیل میں

# The result and the review

place-left = کھیل چھوڑ دیا
place-out-with-partner = ساتھی کے ساتھ باہر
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
highlight-comeback-squares = { $us } نے { $them } سے { $size } خانے پیچھے رہ کر واپسی کی۔
highlight-comeback-points = { $us } نے { $them } سے { $size } پوائنٹ پیچھے رہ کر واپسی کی۔
highlight-capture = { $name } نے { $victim } کی وہ گوٹی ماری جو گھر سے { $left } خانے دور تھی۔
highlight-most-captures = { $name } نے سب سے زیادہ گوٹیاں ماریں: { $count }۔
highlight-best-turn = بہترین باری { $name } کی رہی: { $points } پوائنٹ۔
highlight-bust = { $name } نے ایک داؤ میں { $points } پوائنٹ گنوائے۔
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
review-lucky = { $name } کی قسمت اچھی رہی: سب داؤ نے مل کر جیت کا امکان { $by } فیصد پوائنٹ بڑھایا۔
review-a-little-lucky = { $name } کی قسمت اوسط رہی: سب داؤ نے مل کر جیت کا امکان { $by } فیصد پوائنٹ بڑھایا۔
review-a-little-unlucky = { $name } کی قسمت اوسط رہی: سب داؤ نے مل کر جیت کا امکان { $by } فیصد پوائنٹ گھٹایا۔
review-unlucky = { $name } کی قسمت خراب رہی: سب داؤ نے مل کر جیت کا امکان { $by } فیصد پوائنٹ گھٹایا۔
review-fell = جیتنے کا امکان { $had } فیصد سے گھٹ کر { $got } فیصد رہ گیا۔
coach-missed = اس میں پہلے چوک ہوئی تھی۔ آپ کا رنگ: { $colour }۔
coach-found = ایک نئی صورت۔ آپ کا رنگ: { $colour }۔
coach-own = آپ ہی کے ایک کھیل سے۔ آپ کا رنگ: { $colour }۔
coach-roll = { $name }، داؤ { $roll } کے بعد۔
coach-costs = اس سے { $cost } فیصد پوائنٹ گھٹتے ہیں۔
coach-as-good = یہ تقریباً بہترین چال جتنی اچھی ہے۔
coach-best = یہی بہترین چال ہے!
coach-why = وجہ: { $why }۔
coach-better = بہتر: { $choice }۔
coach-played = چلی گئی: { $choice }۔
coach-choice = { $offer } ({ $chance } فیصد { $aim })
hint-rank = نمبر { $rank }
hint-same = گوٹی { $token } جیسی
hint-best = بہترین
review-turning-point = اختتام سے پہلے سب سے بڑا موڑ داؤ { $roll } تھا، جس سے { $who } کا امکان { $from } سے { $to } فیصد ہوا: { $what }
review-shares = قسمت سے { $luck } فیصد پوائنٹ ملے، اور سب کے فیصلوں سے { $skill }۔
review-despite = قسمت نے غلطیوں کی تلافی سے بھی بڑھ کر ساتھ دیا۔
review-by-choices = { $who } کی جیت میں سب سے بڑا ہاتھ بہتر فیصلوں کا رہا۔
review-by-dice = { $who } کی جیت میں سب سے بڑا ہاتھ پانسوں کا رہا۔
review-by-default = باقی لوگ کھیل چھوڑ گئے، اس لیے جیت { $who } کی ہوئی۔
review-undecided = یہ کھیل ابھی کسی نے نہیں جیتا۔

# Saved games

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
progress-listing = محفوظ کھیل پڑھے جا رہے ہیں…
progress-counting = کھیل گنے جا رہے ہیں…
progress-checking = ریکارڈ کی جانچ ہو رہی ہے…
progress-weighing = ہر داؤ تولا جا رہا ہے…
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

# The standings

standings-bots = { $level } بوٹ
standings-unfinished-key = کوئی نہیں بتا سکتا کہ کھیل کس نے روکا، اس لیے وہ اس میں باقی ہر کھلاڑی کے لیے ادھورا ہے۔ پیچھے کا مطلب ہے کہ کسی اور کے جیتنے کا امکان زیادہ تھا۔
standings-namesakes = جہاں کئی کھلاڑیوں کا ایک ہی نام تھا، یہاں وہ اس ڈیوائس والے کھلاڑی کا ہے، اور باقی کے ساتھ نمبر لگا ہے۔
standings-left-out-unfinished = گنتی سے باہر: { $games } کھیل، جن کا اختتام نہیں ہوا۔
standings-left-out-side-games = گنتی سے باہر: { $games } الگ کھیل، جہاں کھلاڑی بہت کم تھے۔
standings-left-out-older = گنتی سے باہر: { $games } کھیل، جنہیں پرانے Fairroll میں بہت کم کھلاڑیوں نے پورا کیا۔
standings-left-out-watched = گنتی سے باہر: { $games } کھیل، جو آپ نے صرف دیکھے۔
standings-left-out-copies = گنتی سے باہر: { $games } کھیل، جو نشست کی کلید کے بغیر یہاں نقل ہوئے۔
standings-left-out-unreadable = گنتی سے باہر: { $games } کھیل، کیونکہ ریکارڈ پڑھا نہیں جا سکتا۔

# The check of a record

verdict-unfinished = درست: ہر دستخط، داؤ اور چال ٹھیک ہے۔ کھیل ادھورا ہے۔
verdict-no-winner = درست: ہر دستخط، داؤ اور چال ٹھیک ہے۔ کھیل بغیر فاتح کے ختم ہوا۔
verdict-won = درست: ہر دستخط، داؤ اور چال ٹھیک ہے۔ کھیل ختم ہوا، اور { $winners } نے جیتا۔
verdict-counts = نتیجہ گنا جاتا ہے۔
verdict-side-game = یہ الگ کھیل ہے، جو کسی کے لیے نہیں گنا جاتا۔
verdict-does-not-count = نتیجہ نہیں گنا جاتا: پرانے Fairroll میں اسے بہت کم کھلاڑیوں نے پورا کیا۔
verdict-id = کھیل کی شناخت { $id } ہے۔
verdict-head = اس کا آخری ہیش، جو ہر کھلاڑی کی نقل میں ایک ہی ہے، { $head } ہے۔
verdict-file = اس کی فائل: { $path }
verdict-how-to-check = فائل میں کوئی راز نہیں۔ کوئی بھی اسے یوں جانچ سکتا ہے: fairroll verify FILE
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
report-dealt-one = داؤ { $first } { $dealers } نے بنایا۔
report-cheated = { $who } نے بے ایمانی کی۔ ثبوت ریکارڈ میں ہے، اور پکا ہے۔
report-unsigned = اختتام پر { $absent } کے دستخط نہیں۔
report-left-here = { $who } نے یہاں کھیل چھوڑا، اس لیے یہ نقل پہلے ختم ہوتی ہے۔
report-other-bots = بوٹ ہوں تو وہ دوسرے ورژن کے ہیں، اس لیے صرف یہ جانچا گیا کہ ان کی چالیں جائز تھیں۔
report-meanwhile-one = داؤ { $number } آپ کے پیچھے { $dealers } نے پھینکا۔ اس ڈیوائس نے اسے جانچ لیا ہے۔
report-meanwhile = داؤ { $first } سے { $last } تک آپ کے پیچھے { $dealers } نے پھینکے۔ اس ڈیوائس نے انہیں جانچ لیا ہے۔

# What is wrong with a record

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
terms-seats = میز پر { $min_seats } سے { $max_seats } نشستیں ہوتی ہیں، اور ٹیموں کو 4 یا 6 چاہییں
terms-rolls = کھیل میں 1 سے { $max_rolls } داؤ ہوتے ہیں
terms-owners = ہر رکن کی ایک نشست ہوتی ہے، اور ہر نشست کسی رکن یا بوٹ کی
terms-key = ایک رکن کی کنجی درست نہیں
terms-repeat = دو ارکان کی کنجی یا مہر ایک ہی ہے
terms-policy = اس کی گھڑی، مہلت یا رنگ درست نہیں
terms-origin = جس کھیل سے یہ شروع ہوتا ہے وہ قاعدے توڑتا ہے
damage-stuck = کوئی اور کھلاڑی پہنچ میں آتے ہی خراب ریکارڈ ٹھیک ہو سکے گا۔
damage-goes-on = اس کے ساتھ ایک نقل رکھ لی گئی ہے، اور کھیل آخری درست اندراج سے آگے چلے گا۔
damage-fetched = اس کے ساتھ ایک نقل رکھ لی گئی ہے، اور کھیل دوسرے کھلاڑیوں سے دوبارہ لیا جائے گا۔
damage-kept = اسے جوں کا توں رکھا گیا ہے۔
damage-found = { $path } خراب ہے: { $damage }۔ { $remedy }
damage-lost-memory = اس ڈیوائس کے ریکارڈ میں اس کے کھیلے ہوئے کا کچھ حصہ نہیں، اس لیے آگے کھیلنا محفوظ نہیں؛ باقی لوگ آپ کے بغیر آگے بڑھ سکتے ہیں
damage-old-copy = یہ کھیل کی پرانی نقل ہے، اور آپ کی نشست اس کے بعد بھی کھیل چکی ہے؛ کچھ نہیں بدلا گیا، اسے وہیں جاری رکھیں جہاں آپ آخری بار کھیلے تھے

# The data folder and the settings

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

# What only the static site says

site-other-tab = وہ کھیل اس براؤزر کے دوسرے ٹیب میں کھلا ہے؛ وہیں کھیلیں، یا وہ ٹیب بند کریں
site-no-storage = یہ براؤزر سائٹ کو کچھ بھی محفوظ نہیں کرنے دیتا؛ اسے ڈیٹا رکھنے دیں، اور صفحہ دوبارہ کھولیں
site-storage-lost = یہ براؤزر کھیل محفوظ نہیں کر پا رہا؛ کچھ جگہ خالی کریں، یا باقی لوگوں کو آگے کھیلنے دیں اور آپ کی جگہ بوٹ کھیلے
site-cannot-host = اس سائٹ کے پاس ریلے نہیں، اس لیے یہ میز نہیں کھول سکتی؛ کمپیوٹر پر کھولیں اور اس کا کوڈ اسکین کریں
site-bad-link = یہ میز کا پورا لنک نہیں ہے؛ اس کا کوڈ اسکین کریں، یا پورا لنک چسپاں کریں
site-invite-for-computers = یہ دعوت صرف کمپیوٹر پر چلتی ہے؛ فون والا لنک مانگیں
site-table-newer = اس میز کا Fairroll اس صفحے سے نیا ہے؛ صفحہ بند کر کے دوبارہ کھولیں، اور اس سے کام نہ بنے تو سائٹ چلانے والے سے اسے اپ ڈیٹ کرنے کو کہیں
site-table-older = اس میز کا Fairroll اس صفحے سے پرانا ہے؛ اس کے کھلاڑیوں سے Fairroll اپ ڈیٹ کرنے کو کہیں
site-scan-again = اس کے لوٹتے ہی آپ پھر جڑ جائیں گے۔ وہ چالو ہو تو وائی فائی جانچیں، یا اس کا کوڈ دوبارہ اسکین کریں۔
site-table-full = اس میز پر کوئی نشست خالی نہیں ہے؛ آپ دیکھ سکتے ہیں، اور نشست خالی ہونے پر بیٹھ سکتے ہیں
site-turned-away = میز کھولنے والے نے آپ کو منع کر دیا
site-next-table = میز بند ہو گئی ہے۔ اگلی کا انتظار ہے
site-other-table = اس کمپیوٹر نے دوسری میز کھولی ہے۔ شامل ہونے کے لیے اس کا کوڈ اسکین کریں، یا اس کھیل کے جاری ہونے کا انتظار کریں۔
site-saved = کھیل محفوظ ہے۔ اسے پہلی اسکرین سے جاری رکھیں۔
site-pick-a-record = ایسی فائل چنیں جس کا نام .fairroll پر ختم ہو
site-game-gone = اس کھیل میں اب آپ کی نشست نہیں ہے؛ دوسرا شروع کریں
site-needs-code = وہ میز نجی ہے؛ اس کے کھلاڑیوں سے الفاظ پوچھیں
site-crowded = اس میز پر ایک اور تماشائی کی جگہ نہیں ہے؛ بعد میں دوبارہ کوشش کریں

## The full screen
## Each id begins with `tui-`.

# The window

tui-window-too-small = ونڈو بڑی کریں: کم از کم { $columns } ضرب { $rows }۔
tui-window-too-low = پانچ یا چھ کے بورڈ کو { $rows } سطریں چاہییں، اور اس ونڈو میں { $has } ہیں۔ اسے اونچا کریں، یا حروف چھوٹے کریں۔
tui-window-latin-keys = اس کلید کے لیے کی بورڈ کو لاطینی حروف پر کریں۔
tui-window-more-rows = مزید
tui-window-cannot-draw = ٹرمینل پر تصویر نہیں بن سکی ({ $why })؛ --plain کے ساتھ دوبارہ کوشش کریں
# The name of this language in Latin letters, for a screen that can't draw its script.
tui-window-language-in-latin = Urdu
tui-window-in-english = پوری اسکرین { $language } ٹھیک سے نہیں دکھا پاتی، اس لیے وہ انگریزی میں ہے۔ { $language } کے لیے `fairroll --plain` یا `fairroll web` چلائیں۔

# Dialogs

tui-dialog-failure-title = یہ نہیں ہو سکا
tui-dialog-ok = ٹھیک ہے
tui-dialog-name-title = آپ کا نام کیا ہے؟
tui-dialog-name-about = میز پر دوسروں کو یہی نظر آتا ہے۔
tui-dialog-empty-field = پہلے لکھیں یا چسپاں کریں، یا واپسی کے لیے Esc دبائیں

# The menu

tui-menu-welcome = Fairroll میں خوش آمدید!
tui-menu-tagline = کوئی سرور نہیں، اور پانسوں میں کوئی بے ایمانی نہیں۔
tui-menu-games-about = لوڈو میں چار گوٹیاں گھر پہنچائیں، یا ڈبل ہاگ میں 100 تک پہنچیں۔
tui-menu-play-about = بوٹس سے، ایک کی بورڈ پر، یا اپنے نیٹ ورک کے دوستوں کے ساتھ۔
tui-menu-nearby-about = کسی کے کھولے کھیل میں شامل ہوں یا اسے دیکھیں۔
tui-menu-resume-about = محفوظ کھیل جاری رکھیں، یا مکمل کھیل دوبارہ دیکھیں۔
tui-menu-rules-about = لوڈو اور ڈبل ہاگ کیسے کھیلتے ہیں۔
tui-menu-exit-about = پھر ملیں گے۔
tui-menu-continue = { $players } کے ساتھ { $title } جاری رکھنے کو c دبائیں
tui-menu-repeat-last = پچھلی بار جیسے کھیل کے لیے a دبائیں: { $title }

# The quick ways to play

tui-play-ludo-bots-about = فوراً شروع ہوتا ہے۔
tui-play-ludo-shared = ایک کی بورڈ پر لوڈو
tui-play-shared-about = دو سے چھ لوگ یہیں باری لیتے ہیں۔
tui-play-hog-bot = بوٹ سے ڈبل ہاگ
tui-play-hog-bot-about = دو پانسے، اور 100 تک کی دوڑ۔
tui-play-hog-shared = ایک کی بورڈ پر ڈبل ہاگ
tui-play-setup = کھیل تیار کریں
tui-play-setup-about = کھلاڑی، بوٹ اور اصول چنیں۔
tui-play-host = میز کھولیں
tui-play-host-about = دوست اپنے کمپیوٹر سے شامل ہوتے ہیں۔
tui-play-preset-classic = لوڈو روایتی انداز میں، محفوظ خانوں کے بغیر
tui-play-preset-star = لوڈو فون ایپ کی طرح، محفوظ خانوں کے ساتھ
tui-play-own-name = کھیل میں آپ کا نام { $name } ہے
tui-play-change-key = ({ $key } سے بدلیں)

# The players at one keyboard

tui-players-ask-count = کتنے کھیل رہے ہیں؟ ({ $least } سے { $most })
tui-players-ask-names = { $count } کھلاڑیوں کے نام کیا ہیں؟
tui-players-next = آگے
tui-players-start = ترتیب کا قرعہ نکالیں، اور شروع کریں

# Setting up

tui-setup-game = کھیل
tui-setup-game-about = لوڈو بورڈ پر دوڑ ہے۔ ڈبل ہاگ صرف پانسوں کا کھیل ہے۔
tui-setup-preset-changed = { $preset }، تبدیلی سمیت
tui-setup-friends = دوست
tui-setup-friends-about = دوسرے کمپیوٹروں کے لوگوں کی نشستیں۔ کم لوگوں سے بھی شروع کر سکتے ہیں۔
tui-setup-bots = بوٹ
tui-setup-bots-about = کمپیوٹر کھلاڑیوں کی نشستیں۔ میز پر دو سے چھ نشستیں ہوتی ہیں۔
tui-setup-keep-rules = یہی قواعد رکھیں
tui-setup-people = یہاں کے لوگ
tui-setup-people-about = اس کی بورڈ پر کتنے لوگ باری لیں گے۔
tui-setup-people-or-board-about = اس کی بورڈ پر کتنے لوگ باری لیں گے۔ 0 ہو تو یہ صرف بورڈ دکھاتا ہے۔
tui-setup-name-about = وہ نام لکھیں جو دوسروں کو نظر آئے۔
tui-setup-bot-level = بوٹ کا درجہ
tui-setup-clock = گھڑی
tui-setup-clock-about = ہر چال کا وقت۔ اس کے بعد بوٹ چلتا ہے۔
tui-setup-clock-seconds = { $seconds } سیکنڈ
tui-setup-absent = کوئی کٹے تو
tui-setup-seats = ہر نشست
tui-setup-seats-about = ہر کھلاڑی کا رنگ، اور ہر بوٹ کا درجہ۔
tui-setup-seats-shown = کھلا
tui-setup-seats-hidden = چھپا
tui-setup-hints = اشارے
tui-setup-hints-about = کیا کھلاڑی ماہر کا مشورہ مانگ سکتے ہیں۔
tui-setup-table-name = میز کا نام
tui-setup-table-name-about = جو دوستوں کو فہرست میں نظر آتا ہے۔ خالی ہو تو آپ کے نام پر ہوگا۔
tui-setup-reach = کون شامل ہو
tui-setup-address = پتہ
tui-setup-address-about = خالی چھوڑیں۔ اگر خود پورٹ فارورڈ کرتے ہیں تو HOST:PORT لکھیں۔
tui-setup-offer = یہ کھیل پیش کریں
tui-setup-open = میز کھولیں
tui-setup-start = کھیل شروع کریں

# Saved sets of rules

tui-sets-save-title = یہ اصول اس نام سے محفوظ کریں
tui-sets-save-about = پھر یہ باقی اصولوں کے ساتھ اسی نام سے نظر آئیں گے۔
tui-sets-title = محفوظ اصول
tui-sets-keep = رہنے دیں
tui-sets-replace = بدل دیں
tui-sets-forget = ہٹا دیں

# Nearby tables

tui-nearby-searching = میزیں ڈھونڈی جا رہی ہیں…
tui-nearby-empty = اس نیٹ ورک پر کوئی میز کھولے تو وہ خود یہاں نظر آتی ہے۔ نہ آئے تو دعوت نامہ مانگیں، یا چلائیں: fairroll doctor
tui-nearby-by-invite = دعوت نامے یا پتے سے جائیں
tui-nearby-invite-title = میز پر جائیں
tui-nearby-invite-about = اس کا دعوت نامہ چسپاں کریں، یا اس کا نام یا ADDRESS:PORT لکھیں۔
tui-nearby-unjoinable = شامل نہیں ہو سکتے
tui-nearby-started = کھیل جاری
tui-nearby-seats = { $seats } میں سے { $taken } نشستیں

# The words of a private table

tui-code-title = یہ میز نجی ہے
tui-code-about = وہ الفاظ لکھیں جو میز کھولنے والے کی اسکرین پر ہیں۔
tui-code-wrong = الفاظ یہ نہیں تھے۔ دوبارہ پوچھیں اور لکھیں۔

# The lobby

tui-lobby-empty-seat = خالی نشست
tui-lobby-bot = { $level } بوٹ
tui-lobby-own-seat = { $name } (آپ)
tui-lobby-reading = اصول پڑھ رہے ہیں
tui-lobby-ready = تیار
tui-lobby-would-start = شروع کرنے کو تیار
tui-lobby-join-command = دوست "قریبی میزیں" چنیں، یا چلائیں:
tui-lobby-code = میز نجی ہے۔ اس کے الفاظ:
tui-lobby-phone-code = فون کے لیے کوڈ
tui-lobby-hints-off = اشارے نہیں ملیں گے۔
tui-lobby-rules = سارے اصول
tui-lobby-add-title = کھلاڑی ملائیں
tui-lobby-add-about = اس کی بورڈ پر اور کون کھیلے گا؟
tui-lobby-close-title = میز بند کریں؟
tui-lobby-close-about = جو شامل ہو چکے ہیں انہیں بھی جانا ہوگا۔
tui-lobby-close-cancel = کھلی رکھیں
tui-lobby-close-confirm = بند کریں
tui-lobby-turn-away-title = کسی کو ہٹائیں
tui-lobby-turn-away-about = ان کے کمپیوٹر پر کھیلنے والے سب ساتھ جائیں گے۔
tui-lobby-turn-away-cancel = کسی کو نہیں
tui-lobby-colour-title = کس کا رنگ؟

# Inviting a friend

tui-invite-title = دوست کو بلائیں
tui-invite-nearby = اس نیٹ ورک پر وہ "قریبی میزیں" چنیں، یا چلائیں:
tui-invite-anywhere = کہیں سے بھی دوست اسے قریبی میزوں میں چسپاں کرے، یا چلائے:
tui-invite-distant = اگر انہیں میز نظر نہ آئے، یا وہ دور ہوں، تو یہ دعوت نامہ بھیجیں۔ وہ اسے "قریبی میزیں" میں چسپاں کریں، یا اس کے بعد: fairroll join
tui-invite-code = میز نجی ہے، اس لیے انہیں اس کے الفاظ بھی چاہییں:
tui-invite-phones-scan = فون یہ کوڈ اسکین کرے۔
tui-invite-phones-no-room = فون پر یہ لنک کھولیں۔ بڑی ونڈو میں یہ اسکین کرنے والے کوڈ کی شکل میں دکھتا ہے۔
tui-invite-copied = کاپی ہو گیا، اگر یہ ٹرمینل کرنے دے۔ ورنہ ماؤس سے منتخب کریں۔

# The game

tui-game-story = اب تک کی کہانی
tui-game-first = پہلا
tui-game-second = دوسرا
tui-game-third = تیسرا
tui-game-fourth = چوتھا
tui-game-fifth = پانچواں
tui-game-sixth = چھٹا
tui-game-note-own-seat = آپ
tui-game-note-away = غیر حاضر
tui-game-note-stand-in = دور، بوٹ
tui-game-note-waited = { $seconds } سیکنڈ سے
tui-game-hint-token = اشارہ: گوٹی { $token }، { $chance } { $aim }۔ وجہ: { $reason }۔
tui-game-hint-roll = اشارہ: پھینکیں، { $chance } { $aim }۔ وجہ: { $reason }۔
tui-game-hint-hold = اشارہ: رکیں، { $chance } { $aim }۔ وجہ: { $reason }۔
tui-game-come-back = لوٹنے کے لیے کوئی بھی کلید دبائیں۔
tui-game-someone-back = کوئی لوٹ آیا
tui-game-wait-or-go-on = جتنا چاہیں انتظار کریں، یا:
tui-game-rematch = ایک اور کھیل
tui-game-replay = ری پلے
tui-game-bell-on = گھنٹی چالو ہے۔
tui-game-bell-off = گھنٹی بند ہے۔

# Going on without someone

tui-go-on-title = ان کے بغیر آگے بڑھیں؟
tui-go-on-about = باقی سب نہ مانیں تو کسی کو نکالا نہیں جاتا۔
tui-go-on-too-few = اصل کھیل آگے بڑھانے کے لیے یہاں بہت کم کھلاڑی ہیں۔
tui-go-on-wait = انتظار کریں
tui-go-on-wait-about = وہ اب بھی اپنی نشست پر لوٹ سکتے ہیں۔

# Chat

tui-chat-title = بات چیت
tui-chat-about = آپ کی باتیں کھیل کے ریکارڈ میں نہیں جاتیں۔

# The check of a roll

tui-fairness-title = کیا دھوکا ہوا؟
tui-fairness-roll = داؤ { $number } میں { $faces } آیا، اور جانچ میں درست ہے۔
tui-fairness-own-dealer = { $name } (یہاں)
tui-fairness-share = نے { $share } سے شروع ہونے والا عدد دیا
tui-fairness-no-rolls = ابھی کسی نے پانسہ نہیں پھینکا۔ ہر داؤ جانچا جائے گا۔
tui-fairness-tally = اب تک کے پانسے
tui-fairness-face-column = { $face }
tui-fairness-expected = متوقع

# Saved games

tui-saved-title = محفوظ کھیل
tui-saved-search-title = ان الفاظ والے محفوظ کھیل: { $words }
tui-saved-empty = ابھی کوئی کھیل نہیں۔ ہر کھیل ساتھ ساتھ محفوظ ہوتا ہے اور یہاں نظر آتا ہے۔
tui-saved-delete-title = یہ کھیل مٹائیں؟
tui-saved-delete-finished = یہ درجہ بندی سے بھی نکلے گا۔ اسے پلٹا نہیں جا سکتا۔
tui-saved-delete-cancel = رہنے دیں
tui-saved-proof-title = پورا کھیل
tui-saved-standings-title = درجہ بندی

# The replay

tui-replay-title = ری پلے: { $all } میں سے داؤ { $so_far }
tui-replay-pause = وقفہ
tui-replay-play = چلائیں
tui-replay-digit-keys = کھیل کے اس دسویں حصے پر

# The review

tui-review-title = قسمت یا ہنر؟
tui-replay-chances = جیتنے کا امکان
tui-course-more = ایک اور دور
tui-review-chart = { $rolls } داؤ میں ہر کھلاڑی کی جیت کا امکان

# The keys and the rules

tui-help-keys-title = کلیدیں
tui-help-interrupt-key = فوراً باہر؛ کھیل محفوظ رہتا ہے
tui-help-presets-title = کھیلنے کے اور طریقے

# Settings

tui-settings-title = ترتیبات
tui-settings-name = نام
tui-settings-name-about = جو میز پر دوسروں کو نظر آتا ہے۔
tui-settings-pace = رفتار
tui-settings-pace-about = پانسے، گوٹیاں اور بوٹ کتنا تیز چلیں۔
tui-settings-pace-changed = رفتار: { $pace }
tui-settings-pace-slow = آہستہ
tui-settings-pace-normal = عام
tui-settings-pace-fast = تیز
tui-settings-pace-instant = فوری
tui-settings-bell = گھنٹی
tui-settings-bell-about = آپ کی باری آنے پر ٹرمینل گھنٹی بجاتا ہے۔
tui-settings-ascii = صرف ASCII
tui-settings-ascii-about = ایسے فونٹ کے لیے جو بورڈ ٹھیک نہیں بناتا۔
tui-settings-auto-roll = پانسہ خود بخود
tui-settings-take-back-time = { $seconds ->
    [0] ایک لمحہ
   *[other] { $seconds } سیکنڈ
}
tui-settings-take-back-about = Backspace کتنی دیر تک آپ کی چال واپس لے سکتا ہے۔ تب تک باقی لوگ رکتے ہیں۔
tui-settings-language = زبان
tui-settings-language-about = ترجمے ایک AI ماڈل نے کیے ہیں۔
tui-settings-on = چالو
tui-settings-off = بند

# What a key does, in the hints at the foot of the screen. Keep these short.

tui-key-repeat-last = پچھلی بار جیسا
tui-key-by-invite = دعوت نامے سے جائیں
tui-key-host = میز کھولیں
tui-key-player-count = اتنے
tui-key-step-ten = دس دس
tui-key-step-hundred = سو سو
tui-key-next-highlight = اگلی مری گوٹی یا رکنا
tui-key-review-from-replay = قسمت یا ہنر؟
tui-key-review-from-saved = قسمت؟
tui-key-replay-unfinished = اب تک کا ری پلے
tui-key-open-table = میز کھولیں
tui-key-come-back = میں واپس
tui-key-rematch = ایک اور کھیل
tui-key-check-finished = کھیل جانچیں
tui-key-fairness = دھوکا؟
tui-key-bell = گھنٹی چالو یا بند
tui-key-wait = مزید کا انتظار
tui-key-add-player = اس کی بورڈ پر کھلاڑی ملائیں
tui-key-copy-invite = دعوت نامہ کاپی کریں
tui-key-move-token = وہ گوٹی چلیں
tui-key-chat = بات کریں
tui-key-first-last = پہلا، آخری
tui-key-keys = کلیدیں
tui-key-choose = چنیں
tui-key-back = واپس
tui-key-open = کھولیں
tui-key-continue = جاری رکھیں
tui-key-standings = درجہ بندی
tui-key-settings = ترتیبات
tui-key-page = صفحہ
tui-key-join = شامل ہوں
tui-key-watch = دیکھیں
tui-key-play = کھیلیں
tui-key-change-rules = اصول بدلیں
tui-key-change-name = نام بدلیں
tui-key-next = آگے
tui-key-start = شروع
tui-key-name = نام
tui-key-rules = اصول
tui-key-scroll = سرکائیں
tui-key-close = بند کریں
tui-key-game = کھیل
tui-key-step = قدم
tui-key-pause = وقفہ
tui-key-play-replay = چلائیں
tui-key-pace = رفتار
tui-key-player = کھلاڑی
tui-key-resume = جاری رکھیں
tui-key-replay = ری پلے
tui-key-search = تلاش
tui-key-delete = مٹائیں
tui-key-check = جانچیں
tui-key-change = بدلیں
tui-key-next-value = اگلی قدر
tui-key-done = ہو گیا
tui-key-save-rules = اصول محفوظ کریں
tui-key-forget-rules = اصول بھولیں
tui-key-cancel = منسوخ
tui-key-send = بھیجیں
tui-key-go-on = آگے بڑھیں
tui-key-nudge = ٹوکیں
tui-key-let-in = آنے دیں
tui-key-review = جائزہ
tui-key-skip = چھوڑ کر آگے
tui-key-take-back = واپس لیں
tui-key-mistakes = غلطیاں دیکھیں
tui-key-other-move = دوسری چال
tui-key-next-lesson = اگلی
tui-key-practise = مشق
tui-key-away = ابھی آیا
tui-key-resign = ہار مانیں
tui-key-take-seat = کھیل میں لوٹیں
tui-key-story = کہانی
tui-key-accept = مانیں
tui-key-start-now = ابھی شروع کریں
tui-key-invite = دعوت
tui-key-leave = چھوڑیں
tui-key-roll = پھینکیں
tui-key-hold = رکیں
tui-key-move = چلیں
tui-key-hint = اشارہ
tui-key-turn-away = ہٹائیں
tui-key-sit = نشست لیں
tui-key-change-game = کھیل بدلیں
tui-key-colour = رنگ

## Plain lines
## Each id begins with `plain-`.

# Any question

plain-ask-choice = 1 سے { $last } تک کا عدد یا کوئی لفظ لکھیں۔ (Enter سے { $usual })
plain-ask-choice-unknown = یہ فہرست میں نہیں۔
plain-ask-choice-ambiguous = یہ { $words } سے ملتا ہے؛ تھوڑا اور لکھیں۔
plain-ask-choice-about = { $label }۔ { $about }
plain-ask-number = { $question } ({ $least } سے { $most }؛ Enter سے { $default })
plain-ask-number-again = { $least } سے { $most } تک کا عدد لکھیں۔
plain-ask-default-yes = { $question } (ہاں یا نہیں؛ Enter سے ہاں)
plain-ask-default-no = { $question } (ہاں یا نہیں؛ Enter سے نہیں)
plain-ask-yes-or-no-again = ہاں یا نہیں لکھیں۔
plain-ask-name = آپ کا نام کیا ہے؟ (Enter سے { $name })
plain-ask-back = واپس

# The menu

plain-menu-welcome = Fairroll میں خوش آمدید: دوستوں کے ساتھ کھیل، ایسے پانسوں سے جن میں کوئی بے ایمانی نہیں کر سکتا۔
plain-menu-games-about = لوڈو میں آپ چار گوٹیاں بورڈ پر دوڑاتے ہیں۔ ڈبل ہاگ میں دو پانسے پھینک کر 100 تک پہنچتے ہیں۔
plain-menu-resumable = آپ یہ کھیل جاری رکھ سکتے ہیں: { $game }۔
plain-menu-ask = آپ کیا کرنا چاہیں گے؟
plain-menu-play-or-exit = کھیلیں، یا باہر جائیں؟

# The rules

plain-rules-ask-game = کس کھیل کے اصول؟
plain-rules-title = { $title } کے اصول:
plain-rules-presets = کھیلنے کے اور طریقے، "اپنا کھیل" میں:
plain-rules-back = واپس مینو پر

# Setting up

plain-setup-custom = اپنا کھیل: اس کی بورڈ پر لوگ، بوٹ اور گھریلو اصول
plain-setup-host = قریبی دوستوں کے لیے میز کھولیں
plain-setup-repeat-last = پچھلی بار جیسا: { $title }
plain-setup-welcome = { $game } میں خوش آمدید! { $about }
plain-setup-rules-or-exit = اصول دیکھنے کے لیے اصول لکھیں، یا جانے کے لیے باہر۔
plain-setup-ask-game = لوڈو یا ڈبل ہاگ؟
plain-setup-ask-count = کتنے کھیلیں گے؟ ({ $least } سے { $most }؛ Enter سے { $usual })
plain-setup-count-again = { $least } سے { $most } تک کا عدد لکھیں۔ بوٹ بھی گنے جاتے ہیں۔
plain-setup-ask-player = کھلاڑی { $number } کا نام کیا ہے؟ (Enter سے { $name })
plain-setup-ask-player-bot = کھلاڑی { $number } کا نام کیا ہے؟ (Enter سے بوٹ)
plain-setup-ask-player-or-bot = کھلاڑی { $number } کا نام کیا ہے؟ (Enter سے { $name }، یا بوٹ لکھیں)
plain-setup-ask-seats = آپ اور بوٹس سمیت کتنی نشستیں؟
plain-setup-ask-bots = کتنے بوٹ؟
plain-setup-ask-level = بوٹ کتنا اچھا کھیلیں؟
plain-setup-ask-reach = کون شامل ہو سکتا ہے؟
plain-setup-ask-address = اگر آپ خود پورٹ فارورڈ کرتے ہیں تو HOST:PORT لکھیں۔ (ورنہ Enter)
plain-setup-ask-preset = کون سے اصول؟
plain-setup-ask-keep-rules = پچھلی بار کے گھریلو اصول رکھیں: { $title }؟
plain-setup-ask-change-rules = کوئی گھریلو اصول بدلیں؟
plain-setup-ask-quick = جھٹ پٹ لوڈو کھیلیں؟
plain-setup-ask-rule = اوپر کی طرح اصول اور اس کی نئی قدر لکھیں۔ (ہو جائے تو Enter)
plain-setup-rules-changed = اب: { $title }۔

# The clock, the colours and other details

plain-details-offer = گھڑی، رنگ اور باقی باتوں کے لیے مزید لکھیں۔
plain-details-ask-hints = کیا کھلاڑی اشارے مانگ سکتے ہیں؟
plain-details-ask = آپ کیا بدلنا چاہیں گے؟
plain-details-clock = گھڑی: ہر چال کے لیے وقت
plain-details-colours = رنگ، اور ان سے ساتھی
plain-details-levels = درجے: ہر بوٹ کا الگ
plain-details-absent = غیر حاضر: کوئی کٹ جائے تو کیا ہو
plain-details-board = صرف بورڈ: آپ کی نشست دوست کو ملے
plain-details-save-rules = محفوظ: ان اصولوں کو نام دیں
plain-details-done = بس
plain-details-ask-clock = ہر چال کے لیے کتنے سیکنڈ؟ 0 یعنی کوئی گھڑی نہیں۔
plain-details-ask-absent = کوئی کٹ جائے تو کیا ہو؟
plain-details-ask-colour = { $name } کا رنگ کون سا ہو؟
plain-details-ask-level = { $bot } کتنا اچھا کھیلے؟
plain-details-ask-set-name = ان اصولوں کا نام کیا ہو؟ (رہنے دینے کے لیے Enter)
plain-details-board-chosen = اس کمپیوٹر پر کوئی نہیں کھیلتا۔ یہ بورڈ دکھاتا ہے۔

# Nearby tables

plain-nearby-searching = میزیں ڈھونڈی جا رہی ہیں۔ کھلتے ہی یہاں نظر آئیں گی۔
plain-nearby-empty = ابھی کوئی میز نہیں۔
plain-nearby-title = میزیں:
plain-nearby-table = { $name }: { $game }، { $seats } میں سے { $taken } نشستیں بھری
plain-nearby-started = کھیل جاری
plain-nearby-ask = میز کا نمبر، دیکھو اور نمبر، کوئی دعوت نامہ، یا واپس لکھیں۔
plain-nearby-unknown = فہرست میں ایسی کوئی میز نہیں۔
plain-nearby-ask-code = میز کے الفاظ کیا ہیں؟ کھولنے والے سے پوچھیں۔ (رہنے دینے کے لیے Enter)

# The lobby

plain-lobby-title = آپ "{ $name }" میز پر ہیں۔
plain-lobby-seats = { $seats } میں سے { $taken } نشستیں بھری ہیں: { $players }۔
plain-lobby-bot = { $name } ({ $level } بوٹ)
plain-lobby-reading = { $name } (اصول پڑھ رہے ہیں)
plain-lobby-would-start = { $name } (ابھی شروع کرنے کو تیار)
plain-lobby-hints-off = اشارے بند ہیں۔
plain-lobby-unknown-name = اس نام کا کوئی شامل نہیں ہوا۔

# Inviting a friend

plain-invite-nearby = اسی نیٹ ورک پر دوست یہ لکھے: { $command }
plain-invite-anywhere = کہیں سے بھی دوست یہ لکھے: { $command }
plain-invite-distant = اگر ایسے نہ ملے: fairroll join { $invite }
plain-invite-code = میز نجی ہے۔ اس کے الفاظ: { $code }
plain-invite-phone = فون پر یہ لنک کھولیں: { $link }

# The game

plain-game-help-offer = آپ کیا کر سکتے ہیں، یہ دیکھنے کے لیے کبھی بھی مدد لکھیں۔
plain-game-story = اب تک کا کھیل:
plain-game-turn = { $name } کی باری ہے۔
plain-game-clock = آپ کے پاس { $seconds } سیکنڈ ہیں۔
plain-game-offer-lands = { $offer }۔ نئی جگہ: { $place }۔
plain-game-roll-or-hold = پھینکو یا رکو
plain-game-choice-needed = ایک سے زیادہ راستے ہیں۔
plain-game-hint = اشارہ: { $best }۔ وجہ: { $reason }۔
plain-game-hint-chance = { $offer }: { $chance } { $aim } ({ $standing })۔
plain-game-waiting = انتظار جاری ہے۔
plain-game-refused = { $refusal } آپ کیا کر سکتے ہیں، یہ دیکھنے کے لیے مدد لکھیں۔
plain-game-unknown-name = اس کھیل میں اس نام کا کوئی نہیں ہے۔
plain-game-side-game-about = یہ الگ کھیل ہے، جو کسی کے لیے نہیں گنا جائے گا۔ اصل کھیل محفوظ ہے اور اپنے کھلاڑیوں کا انتظار کر رہا ہے۔
plain-game-place = درجہ { $rank }: { $name }، { $text }۔
plain-game-wins = جیتے کھیل: { $wins }۔
plain-game-ask-leave = ہمیشہ کے لیے چھوڑیں؟ آپ کھیل ہار جائیں گے اور لوٹ نہیں سکیں گے۔
plain-game-resign-instead = نتیجہ دیکھنے اور دوبارہ کھیلنے کے لیے اس کے بجائے ہار مانو لکھیں۔

# What to type next at a table

plain-prompt-accept = (ہاں یا نہیں؛ Enter سے ہاں)
plain-prompt-start = کم لوگوں سے کھیلنے کے لیے شروع لکھیں، یا مدد۔
plain-prompt-sit = نشست لینے کے لیے بیٹھو لکھیں۔
plain-prompt-come-back = لوٹنے کے لیے Enter دبائیں۔
plain-prompt-back-name = ان کے لوٹنے پر واپس لکھیں۔
plain-prompt-take-seat = کھیل میں لوٹنے کے لیے واپس لکھیں۔
plain-prompt-let-in = انہیں لوٹنے دینے کے لیے آنے دو لکھیں۔
plain-prompt-take-back = کھیل آگے بڑھنے تک چال بدلنے کے لیے لکھیں: واپس لو۔
plain-prompt-nudge = { $name } کو دیر لگ رہی ہے۔ آپ ٹوکو لکھ سکتے ہیں۔
plain-prompt-go-on-stand-in = آپ مزید انتظار کر سکتے ہیں، یا ان کی جگہ بوٹ کو کھلانے کے لیے آگے بڑھو لکھیں۔
plain-prompt-go-on-forfeit = آپ مزید انتظار کر سکتے ہیں، یا ہمیشہ کے لیے ان کے بغیر کھیلنے کو آگے بڑھو لکھیں۔
plain-prompt-go-on-side-game = آپ مزید انتظار کر سکتے ہیں، یا الگ کھیل کے لیے آگے بڑھو لکھیں، جو کسی کے لیے نہیں گنا جائے گا۔
plain-prompt-rematch = (دوبارہ، باہر، جائزہ، ری پلے یا مینو)
plain-prompt-rematch-waiting = انتظار ختم کرنے کے لیے باہر لکھیں۔
plain-prompt-over = (باہر، جائزہ، ری پلے یا مینو)

# Where everyone stands

plain-board-yard = باڑے میں
plain-board-home = گھر میں
plain-board-column = گھر کی گلی میں، گھر سے { $left } دور
plain-board-safe-square = محفوظ خانے { $square } پر، گھر سے { $left } دور
plain-board-square = خانے { $square } پر، گھر سے { $left } دور
plain-board-token = گوٹی { $token } { $place }
plain-board-tokens = گوٹیاں { $tokens } { $place }
plain-board-all-tokens = سب { $place }
plain-board-seat = { $name } ({ $colour }): { $state }۔
plain-board-seat-with-partner = { $name } ({ $colour }، { $partner } کے ساتھ): { $state }۔
plain-board-scores = پوائنٹ: { $scores }۔
plain-board-scores-at-risk = پوائنٹ: { $scores }۔ خطرے میں: { $points } پوائنٹ۔
plain-board-score-out = { $name } { $score } (باہر)

# The check of a roll

plain-fairness-roll = کیا دھوکا ہوا؟ داؤ { $number } میں { $dice } آیا۔
plain-fairness-share = { $name } کا عدد { $share } سے شروع ہوا۔
plain-fairness-no-rolls = ابھی کوئی پانسہ نہیں پھینکا گیا۔
plain-fairness-tally = اب تک کے پانسے:
plain-fairness-faces = ایک { $ones } بار، دو { $twos } بار، تین { $threes } بار، چار { $fours } بار، پانچ { $fives } بار اور چھ { $sixes } بار، جبکہ درست پانسے میں ہر عدد تقریباً { $expected } بار آتا ہے

# The answers that `help` lists

plain-help-accept = ہاں: اصول مانیں
plain-help-start = شروع: جو موجود ہیں انہی سے کھیلیں
plain-help-wait = انتظار: مزید لوگوں کے لیے رکیں
plain-help-add = ملاؤ نام: اس کی بورڈ پر ایک اور کھلاڑی
plain-help-turn-away = ہٹاؤ نام: کسی کو واپس بھیج دیں
plain-help-sit = بیٹھو: خالی نشست لیں
plain-help-change = بدلو: اصول، بوٹ یا گھڑی بدلیں
plain-help-colour = رنگ: رنگ چنیں
plain-help-choose = پھینکو، رکو یا گوٹی کا نمبر: اپنی چال چنیں
plain-help-hint = اشارہ: بہترین چال، اور اس کی وجہ
plain-help-take-back = واپس لو: اپنی چال واپس لیں
plain-help-board = بورڈ: کون کہاں ہے
plain-help-fairness = دھوکا: کیا دھوکا ہوا؟ پچھلا داؤ کیسے جانچا گیا
plain-help-who = کون: میز پر کون ہے
plain-help-rules = اصول: نافذ اصول
plain-help-invite = دعوت: دوست یہاں کیسے آئے
plain-help-chat = کہو پیغام: میز پر بات کریں
plain-help-nudge = ٹوکو: جس کی باری ہے اسے یاد دلائیں
plain-help-let-in = آنے دو: انہیں نشست پر لوٹنے دیں
plain-help-go-on = آگے بڑھو: غیر حاضر لوگوں کے بغیر کھیلیں
plain-help-side-game = آگے بڑھو: الگ کھیل کھیلیں، جو کسی کے لیے نہیں گنا جائے گا
plain-help-take-seat = واپس: گنے جانے والے کھیل میں لوٹیں
plain-help-away = دور: Enter دبانے تک بوٹ آپ کی جگہ کھیلے گا
plain-help-away-name = دور نام: آپ میں سے ایک کی جگہ بوٹ کھیلے گا؛ نام کے بغیر، سب کی جگہ
plain-help-back-name = واپس نام: اس کھلاڑی کو نشست واپس ملے گی
plain-help-resign = ہار مانو: یہ کھیل ہاریں، اور نتیجے اور اگلے کھیل کے لیے رکیں
plain-help-resign-name = ہار مانو نام: وہ کھلاڑی یہ کھیل چھوڑ دے گا
plain-help-rematch = دوبارہ: ایک اور کھیل
plain-help-review = جائزہ: قسمت اور غلطیاں
plain-help-replay = ری پلے: کھیل، ایک ایک قدم
plain-help-goodbye = الوداع: جائیں، اور لوٹنے تک بوٹ کو کھیلنے دیں
plain-help-pause = وقفہ: کھیل محفوظ کر کے ابھی رکیں
plain-help-leave = چھوڑو: اپنی نشست ہمیشہ کے لیے چھوڑیں

# Saved games

plain-saved-empty = ابھی کوئی کھیل محفوظ نہیں۔
plain-saved-ask = کون سا کھیل؟
plain-saved-ask-latest = کون سا کھیل؟ یہ سب سے نئے ہیں؛ پرانے کے لیے تلاش کریں۔
plain-saved-no-match = کسی محفوظ کھیل میں یہ سب الفاظ نہیں۔
plain-saved-standings = درجہ بندی: سب سے زیادہ کون جیتتا ہے
plain-saved-finished = وہ کھیل ختم ہو چکا ہے۔
plain-saved-review = جائزہ: قسمت اور غلطیاں
plain-saved-replay = ری پلے، ایک ایک قدم
plain-saved-check = ہر داؤ اور چال جانچیں
plain-saved-ask-delete = ہمیشہ کے لیے مٹائیں؟ یہ درجہ بندی سے بھی نکل جائے گا۔
plain-saved-deleted = مٹا دیا۔

# The replay

plain-replay-roll = داؤ { $number }: { $story }
plain-replay-ask = اگلے داؤ کے لیے Enter؛ یا واپس، 1 سے { $last } تک کوئی داؤ، سب، یا بس لکھیں۔
plain-replay-unfinished = ریکارڈ یہیں تک ہے۔ کھیل ادھورا ہے۔

# The review

plain-review-title = { $title } کا جائزہ۔
plain-replay-chances = جیتنے کا امکان: { $chances }۔
plain-coach-refused = یہ انتخاب میں نہیں ہے۔ رکنے کے لیے لکھیں: بس۔
plain-coach-next = اگلی غلطی اور اس کی صورت کے لیے Enter دبائیں، یا لکھیں: بس۔
plain-review-faces = پانسے میں آیا: { $faces }۔
plain-review-chart = کھیل کے دوران جیت کا امکان ({ $key }):
plain-review-chart-row = داؤ { $roll }: { $chances }

# The ways to type each answer, between ASCII commas. The English ones work in every language.
# A message that tells the player what to type must use one of them.

plain-typed-say = کہو, بولو
plain-typed-add = ملاؤ
plain-typed-turn-away = ہٹاؤ
plain-typed-roll = پھینکو, پھینکیں, پھینک, پانسہ پھینکو
plain-typed-hold = رکو, رکیں, رک
plain-typed-hint = اشارہ, مشورہ
plain-typed-take-back = واپس لو, واپس لیں
plain-typed-board = بورڈ, پوائنٹ, کون
plain-typed-rigged = دھوکا, دھوکہ, پانسے
plain-typed-rules = اصول
plain-typed-invite = دعوت, دعوت نامہ
plain-typed-start = شروع, شروع کرو
plain-typed-go-on = آگے بڑھو, آگے
plain-typed-wait = انتظار
plain-typed-away = دور, ابھی آیا, ابھی آئی
plain-typed-nudge = ٹوکو
plain-typed-let-in = آنے دو
plain-typed-sit = بیٹھو
plain-typed-change = بدلو
plain-typed-colours = رنگ
plain-typed-goodbye = الوداع, خدا حافظ
plain-typed-pause = وقفہ, محفوظ
plain-typed-leave = چھوڑو, چھوڑیں
plain-typed-back = واپس, مینو
plain-typed-come-back = واپس
plain-typed-menu = مینو
plain-typed-resign = ہار مانو, ہار مانیں
plain-typed-again = دوبارہ, پھر, ایک اور کھیل
plain-typed-review = جائزہ
plain-typed-practise = مشق
plain-typed-replay = ری پلے
plain-typed-help = مدد
plain-typed-quit = باہر, بند کرو
plain-typed-yes = ہاں, جی, جی ہاں, ٹھیک, چالو, haan
plain-typed-no = نہیں, نہ, نا, بند, nahi
plain-typed-none = کوئی نہیں, صفر
plain-typed-one = ایک
plain-typed-two = دو
plain-typed-three = تین
plain-typed-four = چار
plain-typed-move-token = گوٹی, چلو, نکالو
plain-typed-more = مزید
plain-typed-clock = گھڑی
plain-typed-levels = درجے, درجہ
plain-typed-absent = غیر حاضر
plain-typed-only-the-board = صرف بورڈ, بورڈ
plain-typed-save-rules = محفوظ
plain-typed-done = بس, مینو
plain-typed-play = کھیلیں, کھیلو
plain-typed-nearby-tables = قریبی میزیں, میزیں, شامل
plain-typed-resume = جاری رکھیں, محفوظ کھیل
plain-typed-rules-see = اصول, مدد
plain-typed-exit = باہر
plain-typed-play-yes = کھیلیں, کھیلو, ہاں
plain-typed-exit-no = باہر, نہیں
plain-typed-ludo = لوڈو
plain-typed-double-hog = ڈبل ہاگ, ہاگ
plain-typed-quick-ludo = جھٹ پٹ لوڈو, جھٹ پٹ
plain-typed-big-pig = بگ پگ, پگ
plain-typed-watch = دیکھو, دیکھیں
plain-typed-join = شامل
plain-typed-next = اگلا, آگے
plain-typed-previous = پچھلا, واپس
plain-typed-all = سب
plain-typed-end = آخر
plain-typed-search = تلاش
plain-typed-standings = درجہ بندی
plain-typed-check = جانچ, جانچیں
plain-typed-delete = مٹائیں, مٹاؤ
plain-typed-your-own-game = اپنا کھیل
plain-typed-open-a-table = میز کھولیں
plain-typed-same = پچھلی بار جیسا, دوبارہ
plain-typed-rules-short = اصول
plain-typed-bot = بوٹ
plain-typed-anyone-nearby = آس پاس کوئی بھی, کوئی بھی, نہیں
plain-typed-private = نجی, ہاں
plain-typed-internet = انٹرنیٹ
plain-typed-pause-word = وقفہ
plain-typed-stay = یہیں رہیں, واپس

## The commands
## Each id begins with `cli-`.

# Options that several commands take

cli-too-many-levels = --levels بوٹس سے زیادہ ہیں؛ --levels یا --bots بدلیں
cli-too-many-colours = --colours یہاں کے لوگوں اور بوٹس سے زیادہ ہیں؛ دوست میز پر آ کر چنتا ہے
cli-same-colour = دو کھلاڑیوں کا رنگ ایک ہی ہے؛ --colours بدلیں
cli-ambiguous-id = کئی محفوظ کھیل { $id } سے شروع ہوتے ہیں؛ شناخت تھوڑی اور لکھیں
cli-bad-language = settings.json میں lang { $written } نہیں ہو سکتا ({ $why })

# play, host, join and list

cli-play-bad-count = آپ اور بوٹس سمیت کھیل میں { $least } سے { $most } کھلاڑی ہوتے ہیں، اور اس میں { $seats } ہوتے؛ --players یا --bots بدلیں
cli-host-too-few-seats = یہاں کے کھلاڑیوں اور بوٹس کو { $taken } نشستیں چاہییں، اور میز پر { $seats } ہیں؛ --seats، --bots یا --players بدلیں
cli-join-too-many-players = میز پر زیادہ سے زیادہ { $most } لوگ شامل ہو سکتے ہیں؛ --players میں کم نام دیں
cli-list-empty = آس پاس کوئی میز نہیں۔ `fairroll host ludo` سے کھولیں۔
cli-list-advice = اگر دوست کی میز یہاں ہونی چاہیے تو `fairroll doctor` وجہ معلوم کرتا ہے۔

# games and stats

cli-games-empty = ابھی کوئی کھیل محفوظ نہیں۔ `fairroll` سے شروع کریں۔
cli-games-no-match = کسی محفوظ کھیل میں یہ سب الفاظ نہیں۔ `fairroll games` سارے کھیل دکھاتا ہے۔
cli-games-deleted = مٹا دیا: { $game }

# verify

cli-verify-took-part = یہ کمپیوٹر اس کھیل میں شامل تھا۔
cli-verify-outsider = یہ کمپیوٹر اس میں شامل نہیں تھا۔ کوئی بھی کسی بھی نام سے ریکارڈ بنا سکتا ہے، اس لیے اس کی آئی ڈی اور آخری ہیش کسی کھلاڑی سے ملا لیں۔
cli-verify-players = کھلاڑی:
cli-verify-rolls = داؤ:
cli-verify-id = شناخت:
cli-verify-head = آخری ہیش:

# rules

cli-rules-presets = تیار اصول، --preset NAME کے لیے:
cli-rules-house-rules = موجودہ گھریلو اصول، --rule NAME=VALUE کے لیے:
cli-rules-range = { $min } سے { $max } تک۔
cli-rules-needs = { $other } ضروری ہے۔
cli-rules-excludes = { $other } کے ساتھ نہیں۔
cli-rules-sets = آپ کے محفوظ سیٹ، --preset NAME کے لیے:
cli-rules-restore-set = پچھلا سیٹ واپس پانے کے لیے چلائیں: { $command }

# referee

cli-referee-no-ludo-state = --from کوئی حالت نہیں؛ '{ $example }' جیسا JSON لکھیں، ہر پیش رفت -1 سے 56 تک
cli-referee-no-state = --from کوئی حالت نہیں؛ '{ $example }' جیسا JSON لکھیں
cli-referee-bad-state = اس حالت سے شروع نہیں ہو سکتا: { $why }
cli-referee-start-another = آگے کے لیے نیا کھیل شروع کریں
cli-referee-write = { $choices } لکھیں
cli-referee-refusal = { $why }؛ { $next_step }
cli-referee-needs-faces = "{ $line }" میں ہر پانسے کے لیے 1 سے 6 کا عدد چاہیے
cli-referee-not-playing = نشست { $seat } کھیل میں نہیں
cli-referee-unknown = "{ $line }" نہ داؤ ہے، نہ چال، نہ رکنا
cli-referee-moves = { $name } نے گوٹی { $token } کو { $from } سے { $to } پر چلا
cli-referee-moves-partners = { $name } نے { $owner } کی گوٹی { $token } کو { $from } سے { $to } پر چلا
cli-referee-captures = { $moves }، اور مارا: { $victims }۔
cli-referee-yard = باڑا
cli-referee-home = گھر
cli-referee-shut = { $tokens }، گلی بند
cli-referee-at-risk = { $score }، اور { $points } خطرے میں

# simulate

cli-simulate-bad-count = کھیل میں { $least } سے { $most } بوٹ ہوتے ہیں؛ اتنے درجے دیں، جیسے --bots expert,normal
cli-simulate-title = { $title }: { $games } کھیل، نشستیں باری باری، سیڈ { $seed }
cli-simulate-bot = بوٹ
cli-simulate-wins = جیت
cli-simulate-rate = شرح
cli-simulate-interval = 95% وقفہ
cli-simulate-percent-range = { $low }% سے { $high }%
cli-simulate-length = ہر کھیل میں { $rolls } داؤ۔
cli-simulate-speed = { $seconds } سیکنڈ، ہر سیکنڈ { $rate } کھیل۔
node-program-cannot-start = `{ $command }` شروع نہیں ہوا: { $why }؛ دیکھیں کہ وہ ٹرمینل میں چلتا ہے
node-program-illegal = نے `{ $choice }` چنا، جو جائز نہیں
node-program-no-choice = نے "{ $line }" جواب دیا، جو کوئی انتخاب نہیں؛ باقی سب standard error پر چھاپیں
node-program-bad-line = نے جواب دیا، مگر { $why }
node-program-late = نے { $seconds } سیکنڈ میں جواب نہیں دیا؛ وہ ہر سطر پڑھے اور ہر جواب flush کرے، یا --timeout بڑھائیں
node-program-exited = جواب دیے بغیر بند ہو گیا ({ $status })
node-program-closed = نے جواب دیے بغیر اپنا ان پٹ یا آؤٹ پٹ بند کر دیا
node-program-failed = `{ $command }` { $what }
cli-auto-with-program = { "--auto" } پروگرام کی جگہ بھی کھیلے گا؛ اسے ہٹائیں، یا `fairroll simulate` چلائیں
node-program-no-seat = اس کھیل میں { $name } کی کوئی نشست نہیں ہے۔
node-program-not-resumed = اس کھیل میں ایک پروگرام کھیل رہا تھا، اور اب اس کی نشست آپ کے پاس ہے۔ اسے لوٹانے کے لیے رکیں اور `fairroll resume --bots exec:COMMAND` چلائیں۔
node-program-replaced = اس کی جگہ بوٹ کھیلے گا۔
node-program-complaint = اس نے آخر میں لکھا: "{ $line }"۔
cli-simulate-program-asked = { $failure }۔ اس سے پوچھا گیا تھا: { $ask }

# doctor

cli-doctor-own-address = { $interface } پر اس مشین کا پتہ { $address } ہے۔
cli-doctor-run-there = دوسری مشین پر ابھی یہ چلائیں:
cli-doctor-waiting = { $seconds } سیکنڈ تک انتظار...
cli-doctor-probing = دوسری مشین کو آزمایا جا رہا ہے۔ 20 سیکنڈ تک لگ سکتے ہیں...
cli-doctor-failed = کوئی رکاوٹ ہے؛ نتائج میں لکھا ہے کہ کیا کریں

# web

cli-web-own-url = آپ کا صفحہ، صرف آپ کے لیے: { $url }
cli-web-guest-url = آپ کے مہمانوں کے لیے: { $url }
cli-web-how-to-stop = روکنے کے لیے Ctrl-C دبائیں۔ ادھورا کھیل محفوظ رہتا ہے۔
cli-relay-open = ریلے { $addresses } پر کھلا ہے۔ فائر وال کو UDP پورٹ { $port } آنے دینا ہوگا۔ Ctrl-C اسے روکتا ہے۔
cli-relay-not-public = یہ پتا عوامی نہیں، اس لیے دوسرے گھر یہاں نہیں پہنچ سکتے۔ کوئی عوامی پتا یہاں آتا ہو تو اسے --address HOST:PORT سے بتائیں۔
cli-relay-word = میز کھولنے والا اسے ایک بار چلائے:
cli-relay-link = فون پر وہ یہ لنک ایک بار کھولے:
cli-relay-counts = کمرے: { $rooms }۔ کنکشن: { $connections }۔ شروع سے، لفافے: { $envelopes }، بائٹ: { $bytes }، انکار: { $refusals }۔

## Shared in a terminal
## More than one of the full screen, plain lines and the commands say these. Each id begins with `term-`.

# Input and output

term-error = خرابی: { $message }
term-cannot-write = آؤٹ پٹ لکھا نہیں جا سکا: { $why }؛ اسے کہیں اور بھیجیں
term-line-too-long = وہ سطر { $bytes } بائٹ سے لمبی ہے؛ چھوٹی بھیجیں
term-line-not-text = وہ سطر UTF-8 میں نہیں؛ UTF-8 میں دوبارہ بھیجیں
term-full-stop = { $words }۔
term-or = یا

# The menus

term-menu-play = کھیلیں
term-menu-nearby = قریبی میزیں
term-menu-resume = جاری رکھیں
term-menu-rules = اصول
term-menu-exit = باہر
term-menu-practise = مشق
term-course-loading = صورتیں تلاش کی جا رہی ہیں…
term-course-again = ایک بار پھر
term-menu-exit-key = باہر
term-menu-play-game = { $game } کھیلیں
term-menu-ludo-bots = تین بوٹس سے لوڈو

# Setting up

term-setup-any-colour = کوئی بھی رنگ
term-setup-colour-draw = جو رنگ نہیں چنتا، اسے قرعے سے ملتا ہے۔
term-setup-absent-stand-in = بوٹ کھیلے
term-setup-absent-forfeit = ہار جائے
term-setup-bot-number = بوٹ { $number }
term-setup-player-number = کھلاڑی { $number }
term-setup-name-with-colour = { $name } ({ $colour })
term-setup-next-game = اگلا کھیل: { $title }، { $players } کے ساتھ۔
term-setup-ask-replace-set = دوسرے اصولوں والے ایک سیٹ کا نام { $name } ہے۔ اسے بدل دیں؟

# At a table

term-table-private = نجی
term-table-hints-on = اشارے مل سکتے ہیں۔
term-table-seat-out = باہر
term-table-seconds-left = { $seconds } سیکنڈ باقی
term-table-stay = کھیلتے رہیں

# Saved games

term-saved-search = تلاش
term-saved-search-about = نام، اصول یا نتیجہ لکھیں، جیسے: ludo علی
term-saved-delete = مٹائیں

# The standings

term-standings-empty = ابھی گننے کے قابل کوئی مکمل کھیل نہیں۔ `fairroll` سے شروع کریں۔
term-standings-count =
    { $games ->
        [one] { $games } کھیل
       *[other] { $games } کھیلوں
    } سے۔
term-standings-key =
    قسمت یہ ہے کہ پانسوں نے جیت کا امکان کتنا بدلا۔ غلطیاں یہ کہ کھلاڑی نے
    اپنی چالوں سے کتنا گنوایا۔ دونوں فی کھیل فیصد پوائنٹ ہیں۔
term-standings-played = کھیلے
term-standings-won = جیتے
term-standings-lost = ہارے
term-standings-share = حصہ
term-standings-streak = مسلسل
term-standings-best-streak = بہترین
term-standings-luck = قسمت
term-standings-mistakes = غلطیاں
term-standings-places = درجے
term-standings-place = #{ $place }
term-standings-unfinished = ادھورے
term-standings-behind = پیچھے رہتے ہوئے
term-standings-rivals = آمنے سامنے
term-standings-rival = { $name } بمقابلہ { $rival }
term-standings-history = وقت کے ساتھ، پرانے پہلے
term-standings-history-won = { $name }: جیتے
term-standings-history-luck = قسمت
term-standings-history-mistakes = غلطیاں

## A computer's network
## A browser says none of these.

# Starting a table

node-no-start = شروع نہیں ہو سکا ({ $why })؛ دوسرے پروگرام بند کریں
node-relay-no-address = اس مشین کا کوئی ایسا پتا نہیں جہاں دوسرے پہنچ سکیں؛ --address HOST:PORT سے ایک بتائیں
node-relay-bad-key = { $path } میں ریلے کی کلید پڑھی نہیں جا سکتی؛ اس کی نقل واپس رکھیں، یا نئی کلید اور نئے لفظ کے لیے فائل مٹا دیں
node-no-mapping = ہو سکتا ہے دور کے دوست نہ آ سکیں: { $why }
node-asking-router = راؤٹر سے پورٹ مانگا جا رہا ہے

# Finding a table, and connecting

net-no-address = اس میز کا کوئی پتا معلوم نہیں؛ نیا دعوت نامہ مانگیں۔
net-no-answer = { $addresses } پر کسی نے جواب نہیں دیا؛ دیکھیں کہ میز اب بھی کھلی ہے۔
net-check-permission = دیکھیں کہ جس پروگرام سے fairroll چلایا ہے، وہ System Settings میں Privacy & Security, Local Network میں آن ہے۔
net-unreachable-advice = ایک ہی نیٹ ورک پر دوسری مشین کا فائر وال آپ کو روک سکتا ہے: میز اس مشین پر کھولیں، یا دونوں پر `fairroll doctor` چلائیں۔ انٹرنیٹ پر کسی ایک تک رسائی ہونی چاہیے: میز --internet سے کھولیں، یا ایک UDP پورٹ فارورڈ کر کے --address سے بتائیں
net-unknown-interface = { $name } نام کا کوئی نیٹ ورک انٹرفیس نہیں؛ --interface کو ان میں سے ایک دیں: { $known }
net-port-in-use = UDP پورٹ { $port } استعمال میں ہے؛ --port سے دوسرا چنیں، یا --port ہٹا دیں
net-socket = نیٹ ورک ساکٹ نہیں کھل سکا ({ $why })؛ دوسرا --port آزمائیں، یا `fairroll doctor` چلائیں
net-discovery = آس پاس کی میزیں نہیں ڈھونڈی جا سکتیں ({ $why })؛ دعوت نامے سے شامل ہوں، یا `fairroll doctor` چلائیں
net-discovery-port-held = آس پاس کی میزیں نہیں ڈھونڈی جا سکتیں، کیونکہ UDP پورٹ 5353 دوسرے پروگرام کے پاس ہے؛ دعوت نامے سے شامل ہوں، یا وہ پروگرام بند کریں
net-wrong-key = اس پتے پر اب دوسری میز ہے؛ نیا دعوت نامہ مانگیں
net-newer = اس میز کا پروٹوکول ورژن { $theirs } ہے اور اس پروگرام کا { $protocol }؛ اس مشین پر fairroll اپ ڈیٹ کریں
net-older = اس میز کا پروٹوکول ورژن { $theirs } ہے اور اس پروگرام کا { $protocol }؛ اس کے کھلاڑیوں سے fairroll اپ ڈیٹ کرنے کو کہیں
net-needs-code = وہ میز نجی ہے؛ اس کے کھلاڑیوں سے الفاظ پوچھیں، اور --code سے دیں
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

# What the doctor finds

doctor-finding-no-network = یہ مشین کسی نیٹ ورک پر نہیں۔
doctor-finding-unlisted = سسٹم fairroll کو اپنے نیٹ ورک اڈاپٹرز کی فہرست نہیں دیکھنے دیتا، اس لیے میزیں خود بخود نہیں مل سکتیں۔
doctor-finding-only-vpn = اس مشین کا واحد نیٹ ورک { $vpn } کا VPN ہے، اور زیادہ تر VPN میزوں کی فہرست نہیں پہنچاتے۔
doctor-finding-port-held = UDP پورٹ 5353، جو میزوں کی فہرست کو چاہیے، دوسرے پروگرام کے پاس ہے۔
doctor-finding-sends-refused = یہ مشین fairroll کو مقامی نیٹ ورک پر کچھ بھیجنے نہیں دیتی۔
doctor-finding-firewall = اس مشین کا فائر وال وہ پیکٹ روکتا ہے جن سے میزیں ملتی ہیں۔
doctor-finding-silence = اس نیٹ ورک پر ابھی کوئی اور مشین سنائی نہیں دی۔ کوئی دوست ڈھونڈ رہا ہو تو شاید فائر وال یا وائی فائی آپ کو الگ رکھ رہا ہے۔
doctor-finding-clear = یہ مشین { $who } کو دیکھتی ہے اور اس سے جڑ سکتی ہے۔
doctor-finding-version = { $who } کا پروٹوکول ورژن { $theirs } ہے، اور اس مشین کا { $protocol }۔
doctor-finding-through-vpn = { $who } کا جواب { $vpn } کے VPN سے آتا ہے، جو اعلانات نہیں پہنچاتا۔
doctor-finding-multicast = { $who } کا جواب آتا ہے، مگر اعلانات نہیں: ملٹی کاسٹ بند ہے، جیسا اکثر گیسٹ وائی فائی پر ہوتا ہے۔
doctor-finding-afar = { $who } کا جواب دوسرے سب نیٹ سے آتا ہے، اور اعلانات راؤٹر پار نہیں کرتے۔
doctor-finding-blocked-here = یہ مشین { $who } سے جڑ سکتی ہے، مگر اس کا اپنا فائر وال کچھ اندر نہیں آنے دیتا، اس لیے یہاں کی میز پر کوئی شامل نہیں ہو سکتا۔
doctor-finding-blocked-there = { $who } اس مشین سے جڑ سکتی ہے، مگر وہاں کا فائر وال کچھ اندر نہیں آنے دیتا، اس لیے وہاں کی میز پر کوئی شامل نہیں ہو سکتا۔
doctor-finding-lost-in-vpn = { $who } کے پیکٹ { $vpn } کے VPN میں جاتے ہیں، اور وہاں کوئی میز جواب نہیں دیتی۔
doctor-finding-not-listening = { $who } موجود ہے، مگر اس پر وہ میز یا doctor نہیں چل رہا۔
doctor-finding-silent-afar = { $who } دوسرے سب نیٹ میں ہے، اور اس تک کچھ نہیں پہنچتا۔
doctor-finding-silent-vpn = { $who } کا جواب نہیں آتا۔ شاید { $vpn } کا VPN مقامی نیٹ ورک روک رہا ہے۔
doctor-finding-no-answer = { $who } کا کوئی نشان نہیں۔
doctor-finding-udp-blocked = { $who } موجود ہے، مگر کوئی فائر وال کھیل کے UDP پیکٹ روکتا ہے۔
doctor-finding-no-discovery = یہ مشین آس پاس کی میزیں نہیں ڈھونڈ سکتی ({ $why })۔
doctor-finding-nobody = نہ کوئی میز نظر آئی، نہ کوئی اور doctor۔
doctor-finding-vpn-on = ایک VPN آن ہے ({ $vpn })؛ وجہ یہ ہو سکتی ہے۔

# What the doctor advises

doctor-advice-by-invite = آپ پھر بھی کھیل سکتے ہیں: میز پر دکھائے گئے دعوت نامے سے شامل ہوں۔
doctor-advice-vpn-off = کھیلتے وقت VPN بند رکھیں، یا اس کی ترتیبات میں مقامی نیٹ ورک کی اجازت دیں۔
doctor-advice-open-elsewhere = یا دوسری مشین پر میز کھلوائیں، اور اس کے دعوت نامے سے شامل ہوں۔
doctor-advice-send-invite = انہیں دعوت نامہ بھیجیں۔
doctor-advice-allow-mdns = فہرست میں میزیں دیکھنے کے لیے mDNS (یعنی UDP پورٹ 5353) کی اجازت دیں۔
doctor-advice-let-in-windows = Windows Security میں Firewall & network protection کے "Allow an app through firewall" میں fairroll کو اجازت دیں۔ اس کے لیے ایڈمن چاہیے۔
doctor-advice-let-in-mac = System Settings میں Network, Firewall, Options میں fairroll کو اجازت دیں۔
doctor-advice-let-in = اس مشین کے فائر وال میں UDP پورٹ 5353 اور ایک اور پورٹ کھولیں، جو آپ --port سے بتائیں۔
doctor-advice-let-out-mac = جس پروگرام سے fairroll چلایا ہے، اسے System Settings میں Privacy & Security, Local Network میں آن کریں۔ پھر دوبارہ چلائیں۔
doctor-advice-let-out = اس مشین کے فائر وال میں، اور VPN ہو تو اس میں بھی، مقامی نیٹ ورک کی اجازت دیں۔
doctor-advice-connect = وائی فائی سے جڑیں یا کیبل لگائیں۔ اسی مشین پر دو نقلیں نیٹ ورک کے بغیر کھیل سکتی ہیں۔
doctor-advice-hotspot = انہیں دعوت نامہ بھیجیں۔ وہ بھی نہ چلے تو فون کا ہاٹ اسپاٹ آزمائیں۔
doctor-advice-clear = ایک پر `fairroll host ludo` سے میز کھولیں؛ دوسری پر `fairroll join` چلائیں۔
doctor-advice-update-here = اس مشین پر fairroll اپ ڈیٹ کریں۔
doctor-advice-update-there = { $who } پر fairroll اپ ڈیٹ کریں۔
doctor-advice-blocked-there = میز اس مشین پر کھولیں، اور دوسری کو دعوت نامے سے شامل ہونے دیں۔ یا دوسری کے فائر وال میں fairroll کو اجازت دیں: طریقہ اس کا doctor بتاتا ہے۔
doctor-advice-not-listening = اس پر `fairroll doctor` چلا کر فوراً دوبارہ کوشش کریں، یا نیا دعوت نامہ مانگیں۔
doctor-advice-same-network = دونوں مشینوں کو ایک ہی وائی فائی یا سوئچ پر رکھیں۔ دور کے دوست کے لیے میز --internet یا --address سے کھولیں۔
doctor-advice-no-answer = پتا جانچیں، اور یہ بھی کہ مشین چالو ہے۔ اگر ہے تو شاید اس کا فائر وال سب روکتا ہے: یہی جانچ ادھر سے چلائیں۔ یا یہ وائی فائی مہمانوں کو الگ رکھتا ہے: فون کا ہاٹ اسپاٹ آزمائیں۔
doctor-advice-udp-blocked = میز اس مشین پر کھولیں، اور دوسری کو دعوت نامے سے شامل ہونے دیں۔ وہ بھی نہ چلے تو دونوں کے فائر وال میں fairroll کو اجازت دیں، یا ایک UDP پورٹ کھول کر --port سے بتائیں۔
doctor-advice-run-there = اسے دوبارہ چلائیں، اور اسی وقت دوسری مشین پر `{ $command }` چلائیں۔

# Serving the page

http-no-network = یہ کمپیوٹر ایسے کسی نیٹ ورک پر نہیں جس سے مہمان جڑ سکیں۔ ان کے وائی فائی سے جڑ کر دوبارہ کوشش کریں۔
http-unlisted = سسٹم fairroll کو اپنے نیٹ ورک اڈاپٹرز کی فہرست نہیں دیکھنے دیتا، اس لیے مہمانوں کو دینے کے لیے کوئی پتا نہیں۔
http-cannot-serve-guests = { $address } پر مہمان نہیں جڑ سکتے: { $cause }۔ --port آزمائیں۔
http-cannot-serve = TCP پورٹ { $port } پر صفحہ نہیں چل سکتا: { $cause }؛ --port سے دوسری چنیں
http-system-refused = سسٹم نے سرور کی ضرورت پوری نہیں کی: { $cause }؛ کچھ پروگرام بند کر کے دوبارہ کوشش کریں
http-no-randomness = سسٹم نے بے ترتیب اعداد نہیں دیے ({ $cause })۔ دوبارہ کوشش کریں۔

## The page
## A browser fetches these to fill them in itself. Each id begins with `page-`.

# Every screen

page-loading = Fairroll کھل رہا ہے۔ ایسا ہی رہے تو صفحہ دوبارہ لوڈ کریں۔
page-no-script = پہلے JavaScript چالو کریں۔
page-comma = { "، " }
page-language = زبان
page-title-your-turn = آپ کی باری · Fairroll
page-back = واپس
page-dismiss = ہٹائیں
page-close = بند کریں
page-leave = چھوڑیں
page-copy = کاپی کریں: { $what }
page-copied = کاپی ہو گیا۔
page-selected = یہ منتخب ہے۔ وہیں سے کاپی کریں۔
page-your-name = آپ کا نام
page-player = کھلاڑی
page-players = کھلاڑی

# The frame round a screen

page-frame-ended = خدا حافظ
page-frame-busy = ایک لمحہ
page-frame-watch-title = یہ میز دیکھنے کے لیے
page-frame-guests = مہمان
page-frame-guests-counted = مہمان ({ $count })
page-frame-connecting = رابطہ ہو رہا ہے…
page-frame-connecting-advice = صفحہ کھل گیا، مگر کھیل تک نہیں پہنچ رہا۔ iPhone یا Mac پر اس وائی فائی کے لیے iCloud Private Relay بند کریں۔ باقی جگہ VPN یا پراکسی بند کریں۔
page-frame-connection-lost = رابطہ ٹوٹ گیا۔ دوبارہ کوشش ہو رہی ہے…

# The first screen

page-home-title = آئیں، کھیلیں!
page-home-tagline = نہ سرور، نہ اکاؤنٹ، اور ایسے پانسے جن میں بے ایمانی نہیں چلتی۔
page-home-play = { $game } کھیلیں
page-home-game-about = { $game ->
    [ludo] اپنی گوٹیاں گھر پہنچائیں، دوسروں کی لوٹائیں۔
   *[hog] پوائنٹ جمع کریں، اور قسمت پلٹنے سے پہلے رکیں۔
}
page-home-unfinished = جہاں چھوڑا تھا، وہیں سے کھیلیں
page-home-repeat-last = پچھلی بار جیسا
page-home-repeat = پھر کھیلیں
page-home-phones = فون جوڑیں
page-home-phones-about = مہمان کوڈ اسکین کر کے کھیلیں۔ کچھ انسٹال نہیں کرنا۔
page-home-host = میز کھولیں
page-home-host-about = ان دوستوں کے لیے جن کے پاس Fairroll ہے۔
page-home-nearby-about = شامل ہوں یا دیکھیں، یہیں یا دعوت نامے سے۔
page-home-saved-about = جاری رکھیں، ری پلے اور جائزہ دیکھیں۔
page-home-practise-about = بہترین چال ڈھونڈیں، اور اپنے کھیلوں سے سیکھیں
page-home-standings-about = زیادہ کون جیتتا ہے، اور کیا قسمت سے؟
page-home-rules-about = ہر کھیل کیسے کھیلتے ہیں۔

# Setting up

page-setup-title = نیا کھیل
page-setup-change-title = کھیل بدلیں
page-setup-player-name = کھلاڑی { $number } کا نام
page-setup-remove-player = کھلاڑی { $number } کو ہٹائیں
page-setup-person = انسان
page-setup-bot = بوٹ
page-setup-open-seat = کھلی نشست
page-setup-open-seat-about = دوسرے کمپیوٹر والے دوست کے لیے
page-setup-guest-seat = اپنے فون پر
page-setup-level = بوٹ کا درجہ
page-setup-level-name = { $level ->
    [random] تکا
    [easy] آسان
    [normal] عام
   *[expert] ماہر
}
page-setup-game = کھیل
page-setup-preset = قسم
page-setup-house-rules = اپنے اصول
page-setup-house-rules-changed = اپنے اصول ({ $count } تبدیل)
page-setup-read-rules = یہ اصول پڑھیں
page-setup-hints = اشارے
page-setup-hints-about = کھلاڑی ماہر بوٹ سے مشورہ لے سکتے ہیں۔
page-setup-clock = ہر فیصلے کا وقت
page-setup-clock-seconds = { $seconds ->
    [0] کھلا
   *[other] { $seconds } سیکنڈ
}
page-setup-absent = اگر کوئی چھوٹ جائے
page-setup-absent-name = { $absent ->
    [stand_in] بوٹ کھیلے
   *[forfeit] اس کی ہار
}
page-setup-each-seat = رنگ اور درجے
page-setup-each-level = ہر بوٹ کا اپنا درجہ
page-setup-numbered-bot = نشست { $number } کا بوٹ
page-setup-level-of = درجہ: { $name }
page-setup-colour-of = رنگ: { $name }
page-setup-any-colour = کوئی بھی رنگ
page-setup-colour = { $colour ->
    [red] لال
    [green] ہرا
    [yellow] پیلا
    [blue] نیلا
    [purple] جامنی
   *[cyan] فیروزی
}
page-setup-partners = چار میں لال کا ساتھی پیلا ہے، اور سبز کا نیلا۔ چھ میں لال کا ساتھی نیلا، سبز کا جامنی، اور پیلے کا فیروزی ہے۔
page-setup-table = میز
page-setup-table-name = میز کا نام
page-setup-table-name-default = آپ کے نام پر
page-setup-reach = کون شامل ہو سکتا ہے
page-setup-by-relay = کہیں کے بھی دوست دعوت اور الفاظ سے آپ کے ریلے کے ذریعے شامل ہوتے ہیں۔ --relay off اسے بند کرتا ہے۔
page-setup-address = آپ کا اپنا پتا
page-setup-address-example = HOST:PORT
page-setup-address-about = صرف فارورڈ کی ہوئی پورٹ، VPN یا کرائے کی مشین کے لیے۔
page-setup-open = میز کھولیں
page-setup-start = کھیل شروع کریں
page-setup-offer = اب یہ کھیلیں

# Saved sets of rules

page-sets-name = ان اصولوں کا نام
page-sets-save = یہ اصول محفوظ کریں
page-sets-forget = { $name } ہٹائیں
page-sets-ask-replace = سیٹ { $name } بدل دیں؟
page-sets-ask-forget = سیٹ { $name } ہٹائیں؟
page-sets-keep = رہنے دیں
page-sets-replace-confirm = بدل دیں
page-sets-forget-confirm = ہٹا دیں

# Nearby tables

page-nearby-title = قریبی میزیں
page-nearby-list = اس نیٹ ورک پر
page-nearby-searching = میزوں کی تلاش جاری ہے۔ دوست کے کھولتے ہی میز یہاں نظر آئے گی۔
page-nearby-started = کھیل جاری
page-nearby-private = نجی
page-nearby-join = شامل ہوں
page-nearby-watch = دیکھیں
page-nearby-only-watch = صرف دیکھیں
page-nearby-code-title = یہ میز نجی ہے
page-nearby-code = میز کے الفاظ
page-nearby-code-ask = میز کھولنے والے سے پوچھیں۔
page-nearby-code-about = صرف نجی میز کے لیے۔
page-nearby-code-confirm = اندر جائیں
page-nearby-invite-title = دعوت نامے سے
page-nearby-invite-field = دعوت نامہ، میز کا نام یا پتا
page-nearby-invite-confirm = دعوت نامے سے شامل ہوں

# The lobby, and the next game

page-lobby-seats = { $seats } میں سے { $taken } نشستیں پُر
page-lobby-consent = { $consent ->
    [looking] اصول پڑھ رہے ہیں
    [accepted] تیار
   *[start_now] ابھی شروع کرنے کو تیار
}
page-lobby-add-name = یہاں ایک اور کھلاڑی
page-lobby-add = جوڑیں
page-lobby-empty-seat = کھلاڑی کا انتظار
page-lobby-remove = { $name } کو ہٹائیں
page-lobby-invite-title = دوست کو بلائیں
page-lobby-command = اس نیٹ ورک پر دوست یہ لکھے
page-lobby-command-distant = کسی بھی کمپیوٹر پر دوست یہ لکھے
page-lobby-code = میز کے الفاظ
page-lobby-invite = دعوت نامہ، جہاں میز فہرست میں نہ ہو
page-lobby-scan = فون کا کیمرہ کوڈ پر کریں۔ ہر فون آپ کی میز کی ایک خالی نشست لیتا ہے، اور پانسے خود جانچتا ہے۔
page-lobby-scan-link = پاس بیٹھا کوئی اسے اسکین کر سکتا ہے۔
page-lobby-share = لنک بھیجیں
page-lobby-share-text = آؤ، میرے ساتھ کھیلو!
page-lobby-share-words = آؤ، میرے ساتھ کھیلو! الفاظ ہیں { $code }
page-lobby-link = لنک، کہیں کے بھی فون یا کمپیوٹر کے لیے
page-lobby-hints-on = اشارے چالو ہیں۔
page-lobby-hints-off = اشارے بند ہیں۔
page-lobby-next-game = اگلا کھیل: { $game }
page-lobby-ready = تیار: { $names }

# The game

page-game-turn = { $name } کی باری
page-game-token = گوٹی { $token }
page-game-chance = { $aim } { $percent } · { $standing }
page-game-stuck = گوٹی { $tokens }: { $why }۔
page-game-hint-reason = { $choice }: { $reason }۔
page-game-exit = پہلا صفحہ
page-game-too-late = ایسی کوئی چال نہیں جو اب بھی واپس لی جا سکے۔
page-game-phone-away = { $name } کا فون رابطے میں نہیں۔ لوٹنے پر نشست اسے واپس ملے گی۔
page-game-play-for = { $name } کی جگہ یہاں کھیلیں
page-game-give-seat = { $name } کو ان کی نشست دیں
page-game-scan = جس فون سے میز چھوٹ گئی ہو، اسے اس کوڈ سے اپنی نشست واپس ملتی ہے۔
page-game-check-roll = جانچیں
page-game-captured = ماری گئی!
page-game-dice = { $dice ->
    [1] پانسہ: { $first }
   *[other] پانسے: { $first } اور { $second }
}
page-game-no-roll = ابھی کوئی داؤ نہیں
page-game-story = اب تک کا حال
page-game-controls = باری
page-game-place = { $rank ->
    [1] اول
    [2] دوم
    [3] سوم
    [4] چہارم
    [5] پنجم
   *[6] ششم
}
page-game-partner = { $name } کے ساتھ
page-game-out = باہر
page-game-away = غیر حاضر
page-game-guest = مہمان
page-game-you = آپ
page-game-this-screen = یہ اسکرین
page-game-bot = { $level ->
    [random] تکا بوٹ
    [easy] آسان بوٹ
    [normal] عام بوٹ
   *[expert] ماہر بوٹ
}
page-game-wins = { $count } جیتے
page-game-at-risk = { $points } خطرے میں
page-game-goal = ہدف { $goal }
page-game-tokens-home = گھر
page-game-side-game = الگ کھیل: یہ گنا نہیں جائے گا
page-game-wait-or-go-on = آپ جتنا چاہیں انتظار کر سکتے ہیں۔ { $about }
page-game-seconds-left = باقی سیکنڈ: { $seconds }
page-game-seconds-waited = انتظار کے سیکنڈ: { $seconds }

# The board, for a screen reader

page-board-title = بورڈ۔
page-board-pieces = { $colour ->
    [red] لال دائرے
    [green] ہرے چوکور
    [yellow] پیلے ہیرے
    [blue] نیلے تکون
    [purple] جامنی دل
   *[cyan] فیروزی جمع کے نشان
}
page-board-tokens = { $name }، { $pieces }: { $tokens }۔
page-board-yard = گوٹی { $token } باڑے میں
page-board-home = گوٹی { $token } گھر میں
page-board-column = گوٹی { $token } گھر کی گلی میں، گھر سے { $left } دور
page-board-ring = گوٹی { $token } گھر سے { $left } دور
page-board-column-shut = گوٹی مارنے تک گلی بند ہے۔

# Chat

page-chat-title = بات چیت
page-chat-prompt = کچھ کہیں
page-chat-field = پیغام
page-chat-send = بھیجیں
page-chat-offline = رابطہ ٹوٹ گیا۔ بحال ہونے پر بھیجیں۔
page-chat-reactions = ردِعمل
page-chat-reaction = { $name ->
    [nice] زبردست
    [ha] ہاہا
    [wow] واہ
    [ouch] اف
   *[hooray] مبارک
}

# The check of a roll

page-fairness-title = کوئی دھاندلی ہوئی؟
page-fairness-roll = { $dice ->
    [1] داؤ { $number } میں { $first } آیا، اور وہ درست ہے۔
   *[other] داؤ { $number } میں { $first } اور { $second } آئے، اور وہ درست ہے۔
}
page-fairness-own-dealer = یہ ڈیوائس
page-fairness-dealers = کن کے نمبروں سے بنا
page-fairness-closed = کھیل بند ہو گیا ہے۔
page-fairness-no-rolls = ابھی کسی نے پانسہ نہیں پھینکا۔
page-fairness-tally = اب تک کے پانسے
page-fairness-tally-key = ٹوٹی لکیر درست پانسوں کی اوسط ہے۔
page-fairness-face-count = { $face } آیا { $count } بار
page-fairness-face-counts = { $counts }۔ درست پانسوں میں ہر ایک اوسطاً { $average } بار آتا ہے۔

# The check of a whole game

page-proof-title = پورا کھیل
page-proof-busy = ہر دستخط، داؤ اور چال کی جانچ ہو رہی ہے…
page-proof-download = ریکارڈ ڈاؤن لوڈ کریں

# Leaving

page-leave-guest-title = چھوڑنا ہے؟
page-leave-guest-about = آپ کی نشست میزبان کی اسکرین کو مل جائے گی۔
page-leave-table-title = میز چھوڑنی ہے؟
page-leave-table-confirm = میز چھوڑیں
page-leave-close-about = میز سب کے لیے بند ہو جائے گی۔

# The host's list of guests

page-guests-title = فون پر کھیلیں
page-guests-scan = فون کا کیمرا کوڈ پر رکھیں۔ مہمان اسی کمپیوٹر سے کھیلتے ہیں، یعنی اس پر بھروسا کرتے ہیں۔
page-guests-qr = مہمانوں کے پتے کا QR کوڈ
page-guests-send-address = یا پتا بھیجیں
page-guests-network = نیٹ ورک
page-guests-network-about = فون نہ جڑے تو دوسرا چنیں۔
page-guests-empty = ابھی کوئی نہیں آیا۔
page-guests-move-about = ایک اور فون خود کو { $name } بتا رہا ہے۔
page-guests-move = { $name } کو اس پر بھیجیں
page-guests-move-cancel = پرانا فون ہی رکھیں
page-guests-watches = تماشائی
page-guests-plays = { $name } کی نشست
page-guests-seat = { $name } کی نشست
page-guests-connected = رابطے میں
page-guests-away = غیر حاضر
page-guests-remove-title = { $name } کو ہٹائیں؟
page-guests-remove-about = ان کے فون کی نشست چلی جائے گی، اور واپس آنے کے لیے کوڈ اسکین کرنا ہوگا۔
page-guests-remove-cancel = رہنے دیں
page-guests-remove-confirm = مہمان کو ہٹائیں
page-guests-closed = کوئی نیا مہمان نہیں آ سکتا۔
page-guests-stop = بلانا بند کریں
page-guests-reopen = پھر بلائیں
page-guests-done = ہو گیا

# A guest's own screen

page-guest-title = { $host } نے آپ کو کھیلنے بلایا ہے
page-guest-title-unnamed = آپ کو کھیلنے کی دعوت ہے
page-guest-sit = نشست لیں
page-guest-trust = آپ { $host } کے کمپیوٹر سے کھیل رہے ہیں۔ وہی پانسے جانچتا اور آپ کی چالیں بھیجتا ہے، یعنی آپ کا بھروسا اس پر ہے۔
page-guest-trust-unnamed = آپ میزبان کے کمپیوٹر سے کھیل رہے ہیں۔ وہی پانسے جانچتا اور آپ کی چالیں بھیجتا ہے، یعنی آپ کا بھروسا اس پر ہے۔
page-guest-admitted = خوش آمدید، { $name }
page-guest-paused = میزبان نے کھیل روکا ہے۔ جاری ہوتے ہی وہ یہاں لوٹ آئے گا۔
page-guest-waiting = میزبان کے شروع کرتے ہی کھیل یہاں نظر آئے گا۔

# Saved games

page-saved-title = محفوظ کھیل
page-saved-search = تلاش
page-saved-search-example = تلاش: کھلاڑی کا نام
page-saved-no-match = کسی کھیل میں یہ سب الفاظ نہیں ہیں۔
page-saved-busy = محفوظ کھیل پڑھے جا رہے ہیں…
page-saved-empty = ابھی کچھ نہیں۔ آپ کا ہر کھیل یہاں محفوظ ہوتا ہے۔
page-saved-rolls = { $count } داؤ
page-saved-resume = جاری رکھیں
page-saved-check = کھیل جانچیں
page-saved-more = مزید دکھائیں
page-saved-delete = مٹائیں
page-saved-delete-title = یہ کھیل مٹانا ہے؟
page-saved-delete-unfinished = یہ ادھورا ہے، اور آپ کی نشست ہمیشہ کے لیے چلی جائے گی۔
page-saved-delete-finished = یہ درجہ بندی سے بھی ہٹے گا، اور واپس نہیں آئے گا۔
page-saved-delete-cancel = رہنے دیں
page-saved-delete-confirm = مٹا دیں

# The replay

page-replay-title = ری پلے
page-replay-heading = { $game } کا ری پلے
page-replay-busy = ریکارڈ کی جانچ ہو رہی ہے…
page-replay-step = قدم
page-replay-step-of = { $last } میں سے قدم { $step }
page-replay-first = شروع پر
page-replay-previous = ایک قدم پیچھے
page-replay-play = چلائیں
page-replay-pause = روکیں
page-replay-next = ایک قدم آگے
page-replay-last = آخر پر

# The review

page-review-title = جائزہ
page-review-heading = { $game } کا جائزہ
page-review-busy = ہر داؤ تولا جا رہا ہے…
page-review-chart = ہر داؤ پر جیت کا امکان
page-review-chances = جیت کا امکان: { $ranges }۔
page-review-chance-between = { $name } { $least } سے { $most } کے درمیان
page-review-chart-start = آغاز
page-review-chart-roll = داؤ { $roll }
page-review-luck = قسمت، فیصد پوائنٹ میں
page-review-mistakes = غلطیوں سے
page-review-worst = سب سے مہنگے فیصلے
page-review-show = دکھائیں
page-review-show-roll = داؤ { $roll } دکھائیں
page-review-mistakes-of = { $name } کی غلطیاں دیکھیں
page-review-decided = فیصلہ کس سے ہوا
page-course-previous = پچھلی
page-course-next = اگلی
page-replay-chances = جیتنے کا امکان
page-course-more = ایک اور دور
page-course-title = مشق
page-course-loading = صورتیں تلاش کی جا رہی ہیں…
page-course-missed = جن میں چوک ہوئی، وہ کسی اور دن پھر آئیں گی۔
page-course-score = { $all } میں سے { $right } پہلی بار میں درست رہیں۔
page-course-again = ایک بار پھر
page-course-position = صورت { $number } از { $all }
page-course-mistake = غلطی { $number } از { $all }

# The standings

page-standings-title = درجہ بندی
page-standings-busy = کھیل گنے جا رہے ہیں…
page-standings-empty = کوئی کھیل پورا کریں، وہ یہاں گنا جائے گا۔
page-standings-key = قسمت یعنی پانسوں نے جیت کا امکان کتنا بدلا۔ غلطیاں یعنی اپنے فیصلوں سے وہ کتنا گھٹا۔ دونوں فی کھیل فیصد پوائنٹ میں ہیں۔
page-standings-more = { $name } کے بارے میں مزید
page-standings-best-streak = لگاتار سب سے زیادہ جیت: { $count }۔
page-standings-place = درجہ
page-standings-times = بار
page-standings-unfinished = ادھورے
page-standings-behind = پیچھے رہتے ہوئے
page-standings-won-of = { $played } میں سے { $won }
page-standings-rival = مقابل
page-standings-played = کھیلے
page-standings-won = جیتے
page-standings-lost = ہارے
page-standings-until = کب تک
page-standings-streak = لگاتار
page-standings-luck = قسمت
page-standings-mistakes = غلطیاں

# The rules

page-rules-title = اصول

# Settings

page-settings-title = ترتیبات
page-settings-pace = رفتار
page-settings-pace-name = { $pace ->
    [slow] آہستہ
    [normal] عام
    [fast] تیز
   *[instant] فوری
}
page-settings-auto-roll = پانسہ خود بخود پھینکیں
page-settings-auto-roll-about = لوڈو میں آپ سے تبھی پوچھا جائے گا جب کچھ چننا ہو۔
page-settings-take-back = چال واپس لینے کا وقت
page-settings-take-back-time = { $seconds ->
    [0] ایک لمحہ
   *[other] { $seconds } سیکنڈ
}
page-settings-theme = تھیم
page-settings-theme-name = { $theme ->
    [system] سسٹم
    [light] روشن
   *[dark] تاریک
}
page-settings-sounds = آوازیں
page-settings-sounds-about = پانسے، قدم اور جیت۔
page-settings-chime = گھنٹی
page-settings-chime-about = آپ کی باری آنے پر آواز اور تھرتھراہٹ۔
page-settings-keys-about = کلیدیں دیکھنے کے لیے کبھی بھی ? دبائیں۔

# The keys

page-keys-title = کلیدیں
page-keys-game = کھیل میں
page-keys-replay = ری پلے میں
page-keys-name-tokens = 1 سے 4
page-keys-name-enter = اینٹر
page-keys-name-space = اسپیس
page-keys-roll = پانسہ پھینکیں
page-keys-hold = رکیں
page-keys-move = وہ گوٹی چلیں
page-keys-press = منتخب بٹن دبائیں
page-keys-hint = اشارہ
page-keys-skip = آگے بڑھیں
page-keys-take-back = اپنی چال واپس لیں
page-keys-away = میری واپسی تک بوٹ کھیلے
page-keys-resign = ہار مانیں
page-keys-take-seat = نشست ملنے پر کھیل میں لوٹیں
page-keys-check = مکمل کھیل جانچیں
page-keys-mute = آواز چالو یا بند
page-keys-pause = چلائیں یا روکیں
page-keys-list = یہ فہرست

# What only the static site shows

page-site-join = میز میں شامل ہوں
page-site-friends = دوستوں کے ساتھ کھیلیں
page-site-friends-about = ایک لنک بھیجیں، کسی بھی گھر۔
page-site-open-seat-about = آپ کے لنک والے دوست کے لیے
page-site-who-can-join = صرف آپ کے لنک والے شامل ہو سکتے یا دیکھ سکتے ہیں۔
page-site-relay-named = آپ کی میزیں اس ریلے سے جاتی ہیں جو ایک لنک نے بتایا۔
page-site-relay-forget = اسے بھول جائیں
page-site-join-about = دوست کے لنک یا کوڈ سے۔
page-site-link = میز کا لنک
page-site-link-about = اسے یہاں چسپاں کریں، یا دوست کی اسکرین کے کوڈ پر کیمرا کریں۔
page-site-open-record = کھیل کی فائل جانچیں
page-site-open-record-about = جانچنے اور دوبارہ دیکھنے کے لیے فائل چنیں، یا یہاں چھوڑیں۔
page-site-leave-first = پہلے میز چھوڑیں، پھر فائل کھولیں۔
page-site-unreadable-file = اسے پڑھا نہیں جا سکا۔ فولڈر نہیں، کھیل کی فائل چنیں۔
page-site-trust = یہ صفحہ ہر پانسہ خود جانچتا ہے۔ یہ { $site } پر بھروسا کرتا ہے، جہاں سے یہ آیا ہے، اور میز کے کسی کمپیوٹر پر نہیں۔
page-site-no-webrtc = یہ براؤزر سیدھا میز سے نہیں جڑ سکتا: اس میں WebRTC نہیں ہے، یا بند ہے۔ دوسرا براؤزر استعمال کریں۔
page-site-no-local-network = اس سائٹ کو آپ کے مقامی نیٹ ورک تک پہنچنے کی اجازت نہیں ہے، جہاں میز ہے۔ ایڈریس بار کے پاس سائٹ کی ترتیبات میں اجازت دیں۔
page-site-no-storage = یہ براؤزر سائٹ کو کچھ بھی محفوظ نہیں کرنے دیتا، اور کھیل ہر چال سے پہلے محفوظ ہوتا ہے۔ سائٹ کو ڈیٹا رکھنے دیں، اور صفحہ دوبارہ کھولیں۔
page-site-no-answer = ابھی کوئی میز جواب نہیں دے رہی۔ کمپیوٹر پر میز کھلی ہونی چاہیے، اسی وائی فائی پر جس پر آپ ہیں۔ براؤزر مقامی نیٹ ورک کے بارے میں پوچھے تو اجازت دیں۔ وہ نیا کوڈ دکھائے تو اسے اسکین کریں۔
page-site-no-answer-distant = ابھی کوئی جواب نہیں۔ لنک بھیجنے والے کی اسکرین پر Fairroll کھلتے ہی آپ اندر آ جائیں گے۔ اگر میز بند ہو گئی ہے تو نیا لنک مانگیں۔
page-site-as-guest = اس کے بجائے مہمان بن کر کھیلیں
page-site-as-guest-about = مہمان کمپیوٹر کے اپنے صفحے پر کھیلتا ہے، اور پانسوں کے لیے اس کمپیوٹر پر بھروسا کرتا ہے۔
page-site-no-guest-page = آپ مہمان بن کر بھی کھیل سکتے ہیں۔ کمپیوٹر پر `fairroll web --guests` جو کوڈ دکھاتا ہے، وہ مانگیں۔
page-site-needs-network = اس صفحے نے اسے ابھی ڈاؤن لوڈ نہیں کیا۔ انٹرنیٹ سے جڑ کر دوبارہ کوشش کریں، یا صفحہ دوبارہ لوڈ کریں۔
page-site-cannot-start = Fairroll شروع نہیں ہو سکا۔ انٹرنیٹ سے جڑیں، اور صفحہ دوبارہ لوڈ کریں۔
page-site-other-tab-joined = آپ دوسرے ٹیب میں ایک میز میں شامل ہو گئے ہیں، اس لیے یہ ٹیب نکل گیا ہے۔
page-site-may-delete = جگہ کم ہونے پر، یا بہت دن نہ آنے پر، یہ براؤزر آپ کے کھیل مٹا سکتا ہے۔ جو ریکارڈ رکھنے ہوں، انہیں ڈاؤن لوڈ کر لیں۔
page-site-own-storage = Safari اور آپ کی ہوم اسکرین والا Fairroll اپنے اپنے کھیل الگ رکھتے ہیں۔
page-site-licences = لائسنس
page-site-worker-stopped = اس صفحے میں کچھ گڑبڑ ہوئی۔ آپ کے کھیل محفوظ ہیں، اور آپ انہیں جاری رکھ سکتے ہیں۔

### Hindi, model-translated from en.ftl.

## Core

language-name = हिन्दी
language-direction = { "ltr" }
list-and = { $first } और { $second }
list-comma = { $first }, { $second }
full-stop = { "।" }

name-empty = नाम में कम से कम एक दिखने वाला अक्षर चाहिए; कोई नाम लिखें
name-too-long = नाम में ज़्यादा से ज़्यादा { $most } अक्षर हो सकते हैं; छोटा नाम लिखें
name-unsafe = नाम में कंट्रोल अक्षर नहीं हो सकते; उनके बिना फिर लिखें

game-ludo = लूडो
game-hog = डबल हॉग

group-starting = शुरुआत
group-board = बोर्ड पर
group-rolls = अतिरिक्त दाँव
group-winning = जीत

rules-on-or-off = on या off
rules-range = { $min } से { $max } तक की संख्या
rules-own-mix = आपके अपने चुने हुए नियम।
rules-no-game = { $name } नाम का कोई खेल नहीं है; ludo या hog चुनें
rules-no-preset = { $name } नाम का कोई नियम-सेट नहीं है; सेट ये हैं: { $known }
rules-no-rule = { $name } नाम का कोई नियम नहीं है; नियम ये हैं: { $known }
rules-syntax = { $typed } कोई नियम और उसका मान नहीं है; नाम=मान लिखें
rules-bad-value = नियम { $name } का मान { $value } नहीं हो सकता; { $allowed } दें
rules-needs = नियम { $name } के लिए { $other } चाहिए; { $other }=on भी करें
rules-excludes = नियम { $name } और { $other } साथ नहीं चलते; एक को बंद करें
rules-team-seats = टीमों के लिए { $seats } नहीं, { $needed } खिलाड़ी चाहिए; खिलाड़ी या बॉट जोड़ें, या teams=off करें
rules-form = नियम अपने एकमात्र मान्य रूप में नहीं लिखे हैं

title-goal = { $goal } अंक तक
title-tokens =
    { $count ->
        [one] { $count } गोटी
       *[other] { $count } गोटियाँ
    }
title-home-to-win = { $count } घर पहुँचने पर जीत
title-no-head-start = कोई गोटी पहले से बाहर नहीं
title-no-enter-on-one = गोटी सिर्फ़ छक्के पर निकले
title-no-safe-squares = कोई सुरक्षित खाना नहीं
title-no-stacking = ढेरी नहीं
title-no-capture-bonus = काटने का इनाम नहीं
title-no-finish-bonus = घर का इनाम नहीं
title-with-players = { $title }, { $count } खिलाड़ी
title-head-start = एक गोटी पहले से बाहर
title-enter-on-one = एक पर भी गोटी निकले
title-three-tries = निकलने के तीन मौक़े
title-safe-squares = सुरक्षित खाने
title-stacking = ढेरी
title-blockades = नाके
title-capture-bonus = काटने का इनाम
title-finish-bonus = घर का इनाम
title-play-on = स्थानों के लिए खेल
title-teams = टीमें
title-must-capture = घर से पहले काटना
title-six-must-move = छक्के पर चाल ज़रूरी
title-bounce = घर से टकराकर वापसी
title-walls = दीवारें

rule-tokens = हर एक की गोटियाँ
rule-tokens-about = हर खिलाड़ी के पास कितनी गोटियाँ हैं।
rule-head-start-about = हर खिलाड़ी की एक गोटी पहले से शुरुआती खाने पर होती है।
rule-enter-on-one-about = एक आने पर भी गोटी निकलती है, पर दूसरा दाँव नहीं मिलता।
rule-three-tries-about = कोई गोटी बाहर न हो, तो निकालने के लिए तीन दाँव मिलते हैं।
rule-safe-squares-about = शुरुआती खानों और सितारों पर कोई गोटी नहीं कटती।
rule-stacking-about = आपकी गोटियाँ एक खाने में रह सकती हैं, और साथ कटती हैं।
rule-blockades-about = एक पक्ष की दो गोटियों को विरोधी न पार कर सकता है, न उन पर आ सकता है।
rule-capture-bonus-about = गोटी काटने पर एक और दाँव मिलता है।
rule-finish-bonus-about = गोटी घर पहुँचाने पर एक और दाँव मिलता है।
rule-play-on-about = दूसरे और तीसरे स्थान के लिए खेल चलता रहता है।
rule-teams-about = दो के मुक़ाबले दो खेलते हैं, और साथी आमने-सामने बैठते हैं।
rule-must-capture-about = जब तक आप कोई गोटी न काटें, आपकी गली बंद रहती है।
rule-home-to-win = जीत के लिए गोटियाँ
rule-home-to-win-about = आपकी कितनी गोटियों को घर पहुँचना है।
rule-six-must-move-about = छक्के से कोई गोटी न चले, तो बारी ख़त्म।
rule-bounce-about = जो गोटी घर से आगे निकलती, वह बचे हुए खाने पीछे लौटती है।
rule-walls-about = आपका पक्ष आपके नाके पर आ सकता है, पर उसे पार नहीं कर सकता।
rule-goal = जीत के अंक
rule-goal-about = कितने अंक पर जीत होती है।
rule-variant = खेल
rule-variant-about = तीन में से कौन-सा खेल खेला जाए।
rule-head-start = एक गोटी पहले से बाहर
rule-enter-on-one = एक पर भी गोटी निकले
rule-three-tries = निकलने के तीन मौक़े
rule-safe-squares = सुरक्षित खाने
rule-stacking = ढेरी
rule-blockades = नाके
rule-capture-bonus = काटने का इनाम
rule-finish-bonus = घर का इनाम
rule-play-on = स्थानों के लिए खेल
rule-teams = टीमें
rule-must-capture = घर से पहले काटना
rule-six-must-move = छक्के पर चाल ज़रूरी
rule-bounce = घर से टकराकर वापसी
rule-walls = दीवारें

preset-classic = क्लासिक
preset-ludo-classic-about = सादा खेल: कोई खाना सुरक्षित नहीं।
preset-star = स्टार
preset-ludo-star-about = जैसा फ़ोन पर खेलते हैं: सुरक्षित खाने, ढेरी और इनामी दाँव।
preset-quick = झटपट
preset-ludo-quick-about = छोटे खेल के लिए: दो गोटियों और आसान शुरुआत वाला स्टार।
preset-teams = टीमें
preset-ludo-teams-about = स्टार, दो के मुक़ाबले दो।
preset-hog-classic-about = दो पासे। अंक तुरंत जुड़ते हैं, और अकेला 1 आने पर जोड़ घटता है।
preset-big-pig = बिग पिग
preset-hog-big-pig-about = दो पासे। रुककर अंक जमा करें, वरना अकेला 1 उन्हें ले जाएगा।
preset-pig = पिग
preset-hog-pig-about = एक पासा। रुककर अंक जमा करें, वरना 1 उन्हें ले जाएगा।

ludo-team-goal = जिस टीम की { $goal } गोटियाँ पहले घर पहुँचें, वह जीतती है।
ludo-first-home = जो पहले घर पहुँचे, जीत उसकी।
ludo-goal =
    जिसकी { $goal ->
        [one] { $goal } गोटी पहले घर पहुँचे
       *[other] { $goal } गोटियाँ पहले घर पहुँचें
    }, जीत उसकी।
ludo-six = छक्के से गोटी बाड़े से निकलती है, या छह खाने चलती है। एक और दाँव भी मिलता है।
ludo-six-unplayed = छक्के से गोटी बाड़े से निकलती है, या छह खाने चलती है। चाल न बने, तब भी एक और दाँव मिलता है।
ludo-third-six = लगातार तीसरा छक्का नहीं चला जाता और बारी ख़त्म हो जाती है। पहली दो चालें बनी रहती हैं।
ludo-must-move = पासे की पूरी चाल एक ही गोटी चलती है। चाल बने, तो चलना ज़रूरी है।
ludo-capture = विरोधी की गोटी पर आने से वह बाड़े में लौट जाती है, गोटी निकालते समय भी।
ludo-exact = गोटी ठीक संख्या आने पर ही घर पहुँचती है।
ludo-no-stacks = घर के सिवा, आप अपनी ही गोटी पर नहीं आ सकते।
ludo-nothing-safe = घेरे का कोई खाना सुरक्षित नहीं है।
ludo-safe-blockade = सुरक्षित खाने की गोटियाँ किसी को नहीं रोकतीं।
ludo-after-finishing = आपका खेल पूरा होने पर बाक़ी गोटियाँ बाड़े में लौटकर वहीं रहती हैं।
ludo-partners = साथी एक-दूसरे को कभी नहीं काटते, और हमेशा एक खाने में रह सकते हैं।
ludo-helping = आपकी सब गोटियाँ घर पहुँच जाएँ, तो आप साथी की गोटियाँ चलते हैं।
ludo-team-forfeit = कोई खेल हमेशा के लिए छोड़ दे, तो उसकी टीम हार जाती है।
ludo-round-again = तब तक आपकी गोटियाँ गली के आगे से निकलकर फिर चक्कर लगाती हैं।
ludo-both-columns = कोई भी साथी गोटी काटे, तो दोनों गलियाँ खुल जाती हैं।
ludo-race =
    अपनी { $tokens ->
        [one] गोटी
       *[other] { $tokens } गोटियों
    } को घड़ी की दिशा में बोर्ड का चक्कर लगवाकर अपनी गली में ले जाएँ।

hog-scoring = दो पासों पर उनका जोड़ मिलता है, जोड़ी पर उसका दोगुना, और दो 1 पर 25।
hog-at-once = अंक आते ही आपके खाते में जुड़ जाते हैं।
hog-deducts = अकेला 1 आने पर दोनों पासों का जोड़ घटता है और बारी ख़त्म होती है। अंक शून्य से नीचे भी जा सकते हैं।
hog-holding = यहाँ रुकने से कोई फ़ायदा नहीं, क्योंकि बारी के अंक ख़तरे में नहीं होते। बिग पिग और पिग में फ़ायदा होता है।
hog-banking = बारी के अंक रुकने पर ही खाते में जुड़ते हैं।
hog-single-one = अकेला 1 आने पर बारी के अंक चले जाते हैं और बारी ख़त्म होती है।
hog-one-die = पासे पर जितना आए, उतने अंक मिलते हैं।
hog-one = 1 आने पर बारी के अंक चले जाते हैं और बारी ख़त्म होती है।
hog-goal = जो पहले { $goal } अंक पर पहुँचे, जीत तुरंत उसकी।
hog-turn = अपनी बारी में कम से कम एक बार पासा फेंकें, फिर दोबारा फेंकें या रुकें।

choice-roll = पासा फेंकें
choice-hold = रुकें
choice-move = गोटी { $token } चलें

level-random = मनमौजी
level-easy = आसान
level-normal = सामान्य
level-expert = माहिर
level-random-about = कोई भी मान्य चाल चुन लेता है।
level-easy-about = अक्सर मौक़े चूकता है। बच्चा भी इसे हरा सकता है।
level-normal-about = एक समझदार खिलाड़ी।
level-expert-about = हर चाल की संभावना तौलता है।

saved-own-copy = आपकी अपनी प्रति, कोई विजेता नहीं
saved-no-winner = कोई विजेता नहीं
saved-claim = { $who } की जीत का दावा
saved-won = { $who } की जीत
saved-unfinished = अधूरा
saved-left = आपने छोड़ दिया
saved-dropped = बाक़ी आपके बिना खेलते रहे
saved-watched = आपने देखा
saved-bot = { $name } (बॉट)
saved-bots = { $count } { $level } बॉट
saved-line = { $title }, { $company } के साथ: { $result }, { $when }
saved-line-with-length = { $title }, { $company } के साथ: { $result }, { $rolls } दाँव, { $when }

ago-now = अभी-अभी
ago-minutes = { $count } मिनट पहले
ago-hours =
    { $count ->
        [one] { $count } घंटा
       *[other] { $count } घंटे
    } पहले
ago-days = { $count } दिन पहले

doing-starting = शुरू हो रहा है
doing-looking = टेबल खोजी जा रही है
doing-router = राउटर से पोर्ट माँगा जा रहा है

colour-red = लाल
colour-green = हरा
colour-yellow = पीला
colour-blue = नीला

story-order = खेलने का क्रम निकला: { $order }।
story-then = { $first }, फिर { $second }
story-left = { $who } ने खेल छोड़ दिया।
story-cheated = { $who } ने नियम तोड़े, इसलिए उन्हें जाना होगा। सबूत खेल के रिकॉर्ड में है।
story-teams = { $a } और { $b } का मुक़ाबला { $c } और { $d } से है।
story-rolls-two = { $name } के { $first } और { $second } आए।
story-rolls = { $name } का { $face } आया।
story-turn = { $name } की बारी है।
story-third-six = { $name } का लगातार तीसरा छक्का आया, और बारी गई।
story-again = एक और दाँव।
story-plays-for = { $name } ने { $owner } के लिए चाल चली।
story-column-opens = इससे { $name } की गली खुल गई।
story-columns-open = इससे { $one } और { $other } की गलियाँ खुल गईं।
story-six-earns = छक्के पर एक और दाँव मिला।
story-bonus = इस पर इनामी दाँव मिला।
story-finishes = { $name } का खेल पूरा हुआ, बाक़ी खेलते रहेंगे।
story-helps = अब से { $partner } की गोटियाँ { $name } को चलनी हैं।
story-scores = { $points } अंक मिले।
story-double = जोड़ी: { $points } अंक!
story-two-ones = दो 1! बधाई हो, { $points } अंक!
story-deducted = अकेला 1: { $points } अंक घटे।
story-no-points = कोई अंक नहीं।
story-single-one = अकेला 1: कोई अंक नहीं।
story-lost = बारी के { $lost } अंक चले गए।
story-single-one-lost = अकेला 1: बारी के { $lost } अंक चले गए।
story-holds = { $name } ने रुकना चुना।
story-banks = { $name } ने रुककर { $banked } अंक जमा किए।
story-wins = { $name } की जीत!
story-wins-with = { $points } अंकों के साथ { $name } की जीत!
story-team-wins = { $one } और { $other } की जीत!
story-second = { $name } को दूसरा स्थान मिला।
story-third = { $name } को तीसरा स्थान मिला।
story-fourth = { $name } को चौथा स्थान मिला।
story-out-of-rolls = खेल के दाँव ख़त्म हो गए, और कोई नहीं जीता।
story-nobody-left = हर पक्ष का एक खिलाड़ी जा चुका है, इसलिए कोई नहीं जीता।
story-away = अभी { $who } की जगह बॉट खेल रहा है।
story-stood-in = खेल आगे बढ़ता है, और { $who } की जगह बॉट खेल रहा है।
story-redrawn = रुका हुआ दाँव नए सिरे से फेंका जाता है।
story-back = फिर से स्वागत है, { $who }।
story-by-stand-in = (बॉट की चाल)
customs-stand-in = कोई कट जाए तो उसके लौटने तक बॉट उसकी जगह खेलता है।
customs-forfeit = जो कट जाए वह खेल हार जाता है, इसलिए दाँव से बचने के लिए हटने में कोई फ़ायदा नहीं।
customs-clock = हर फ़ैसले के लिए { $seconds } सेकंड हैं, फिर बॉट चुन लेता है।
refusal-has-no-seat = इस खेल में आपकी सीट नहीं है।
refusal-has-seat = आपके पास पहले से सीट है।
refusal-first-version = पहले संस्करण की टेबल पर यह नहीं हो सकता।
refusal-colour-taken = वह रंग किसी और के पास है। दूसरा चुनिए।
refusal-clock-too-long = एक फ़ैसले के लिए ज़्यादा से ज़्यादा एक घंटा हो सकता है। कम समय दीजिए।
status-away = आप दूर हैं, और आपकी जगह बॉट खेल रहा है।
action-away = थोड़ी देर का ब्रेक
action-back = मैं हाज़िर हूँ
action-nudge = याद दिलाएँ
action-let-in = वापस आने दें
action-sit = सीट लें
action-change-game = खेल बदलें
action-colour = रंग चुनें
story-silence = खेल { $who } के बिना आगे बढ़ता है।
story-no-move = कोई चाल नहीं।
story-needs-one-or-six = कोई चाल नहीं: निकलने के लिए 1 या 6 चाहिए।
story-needs-six = कोई चाल नहीं: निकलने के लिए 6 चाहिए।
story-needs-exactly = कोई चाल नहीं: ठीक { $exactly } चाहिए।
story-own-token = कोई चाल नहीं: वहाँ अपनी ही गोटी है।
story-blocked = कोई चाल नहीं: रास्ते में { $name } का नाका है।
story-wall = कोई चाल नहीं: रास्ते में अपने ही पक्ष का नाका है।
story-enters-capturing = { $name } ने गोटी { $token } निकाली और { $whom } की गोटी काट दी!
story-captures-several = { $name } ने { $whom } की { $tokens } गोटियाँ एक साथ काट दीं!
story-captures = { $name } ने { $whom } की गोटी काट दी!
story-home = { $name } की गोटी { $token } घर पहुँची!
story-enters = { $name } ने गोटी { $token } निकाली।
story-bounces = { $name } की गोटी { $token } टकराकर लौटी, घर से { $left } दूर।
story-goes-round = { $name } की गोटी { $token } बंद गली से आगे निकलकर फिर चक्कर पर है।
story-column = { $name } की गोटी { $token } घर की गली में पहुँची।
story-safety = { $name } की गोटी { $token } सुरक्षित खाने पर पहुँची।
story-blockade = { $name } ने नाका लगाया।
story-ahead = { $name } की गोटी { $token } अब { $rival } से { $by } आगे है।
story-behind = { $name } की गोटी { $token } अब { $rival } से { $by } पीछे है।
story-escapes = { $name } की गोटी { $token } अब { $rival } से बच निकली।
story-leaves-safety = { $name } की गोटी { $token } ने सुरक्षित खाना छोड़ा, घर से { $left } दूर।
story-chases = { $name } की गोटी { $token } अब { $rival } के पीछे लगी है, जो { $by } आगे है।
story-hunts = { $name } की गोटी { $token } शिकार ढूँढ रही है।
story-advances = { $name } की गोटी { $token } घर से { $left } दूर है।

offer-enter-capturing = गोटी { $token } निकालकर { $whom } की गोटी काटें
offer-move-capturing = गोटी { $token } को { $die } चलकर { $whom } की गोटी काटें
offer-enter = गोटी { $token } निकालें
offer-home = गोटी { $token } घर पहुँचाएँ
offer-bounce = गोटी { $token } घर से टकराकर लौटाएँ
offer-round = गोटी { $token } को फिर चक्कर लगवाएँ
offer-column = गोटी { $token } घर की गली में ले जाएँ
offer-move = गोटी { $token } को { $die } चलें
offer-bank = रुककर { $banked } जमा करें

stuck-needs-one-or-six = निकलने के लिए 1 या 6 चाहिए
stuck-needs-six = निकलने के लिए 6 चाहिए
stuck-needs-exactly = ठीक { $exactly } चाहिए
stuck-partners-token = वहाँ { $name } की दूसरी गोटी है
stuck-own-token = वहाँ आपकी अपनी गोटी है
stuck-blocked = रास्ते में { $name } का नाका है
stuck-wall = रास्ते में आपके ही पक्ष का नाका है

prompt-roll = { $name }, तैयार हों तो पासा फेंकें।
prompt-roll-or-hold = { $name }, फेंकना है या रुकना?
prompt-partners-token = { $name }, { $owner } की कौन-सी गोटी चलेगी?
prompt-token = { $name }, कौन-सी गोटी चलेगी?

aim-team = आपकी टीम के जीतने की संभावना
aim-win = जीतने की संभावना
aim-second = दूसरे स्थान की संभावना
aim-third = तीसरे स्थान की संभावना

reason-only = यही एक चाल है
reason-opens-column = { $whom } की गोटी कटती है और गली खुलती है
reason-captures = { $whom } की गोटी कटती है
reason-wins = खेल में जीत मिलती है
reason-home = एक गोटी घर पहुँचती है
reason-column = गोटी घर की सुरक्षित गली में पहुँचती है
reason-blockade = नाका लगता है
reason-escapes = गोटी { $name } की पहुँच से निकल जाती है
reason-enters = नई गोटी खेल में आती है
reason-safe = गोटी सुरक्षित खाने पर आती है
reason-not-round = गोटी { $token } दोबारा चक्कर से बचती है
reason-no-bounce = गोटी { $token } टकराकर लौटने से बचती है
reason-out-of-reach = { $name } की पहुँच से गोटी { $token } बाहर रहती है
reason-stays-safe = गोटी { $token } सुरक्षित खाने पर बनी रहती है
reason-threatens = { $name } पर ख़तरा बनता है
reason-stands-best = गोटी { $token } अपनी सबसे अच्छी जगह पर रहती है
reason-not-safe-yet = वह गोटी चलती है जो अभी सुरक्षित नहीं
reason-front = सबसे आगे की गोटी घर के पास आती है
reason-behind = पीछे की गोटी आगे आती है
reason-nearer = एक गोटी घर के पास आती है
reason-average = औसतन 6 अंक मिलते हैं, और रुकने से कुछ नहीं बचता
reason-keeps-lead = { $at_risk } जमा होते हैं और बढ़त बनी रहती है
reason-takes-lead = { $at_risk } जमा होते हैं और बढ़त मिलती है
reason-too-much = { $at_risk } जमा होते हैं, जो जोखिम में डालने के लिए बहुत हैं
reason-goes-for-win = जीत सिर्फ़ { $left } दूर है
reason-small-risk = और पाने के लिए सिर्फ़ { $at_risk } का जोखिम है
reason-presses-on = बढ़ते रहना होगा, क्योंकि { $name } की जीत क़रीब है
reason-catch-up = { $name } की बराबरी का मौक़ा मिलता है
reason-worth-it = { $at_risk } के जोखिम से ज़्यादा मिलने की उम्मीद है

odds-nearly-always = लगभग हर खेल में
odds-in-ten = 10 में से लगभग { $games } खेलों में
odds-one-in = लगभग { $games } में से 1 खेल में
odds-hardly-ever = दस लाख में 1 से भी कम खेल में

check-sealed-alone = इस कंप्यूटर ने खेल शुरू होने से पहले हर दाँव के लिए एक गुप्त संख्या पर मुहर लगाई थी।
check-matches-alone = इस दाँव की संख्या अपनी मुहर से मिलती है, यानी किसी चाल ने उसे नहीं बदला।
check-trusting = कोई और कंप्यूटर शामिल नहीं था, इसलिए आपका भरोसा इसी पर है।
check-sealed = { $names } ने खेल शुरू होने से पहले इस दाँव के लिए अपनी-अपनी गुप्त संख्या पर मुहर लगाई थी।
check-opened = संख्याएँ दाँव माँगे जाने पर ही खोली गईं, और हर एक अपनी मुहर से मिलती है।
check-mixed = पासे सब संख्याओं को मिलाकर बनते हैं, इसलिए कोई उन्हें न चुन सकता था, न पहले से जान सकता था।

dice-no-wait = छक्के के लिए कभी इंतज़ार नहीं करना पड़ा।
dice-longest-wait = छक्के का सबसे लंबा इंतज़ार { $rolls } दाँव का रहा। ऐसी टेबल पर सही पासों से { $often } किसी को इतना इंतज़ार करना पड़ता है।
dice-tally = { $rolls } दाँव में { $throws }, जबकि औसत { $expected } है।
dice-sixes =
    { $count ->
        [1] { $count } छक्का
       *[other] { $count } छक्के
    }
dice-ones = { $count } बार 1
dice-single-ones = { $count } बार अकेला 1
dice-doubles =
    { $count ->
        [one] { $count } जोड़ी
       *[other] { $count } जोड़ियाँ
    }

review-rolled = दाँव { $roll } के बाद { $name } ने फिर पासा फेंका।
review-held = दाँव { $roll } के बाद { $name } ने रुकना चुना।
review-moved = दाँव { $roll } के बाद { $name } ने गोटी { $token } चली।
review-better-roll = फिर फेंकना बेहतर था: { $why }।
review-better-hold = रुकना बेहतर था: { $why }।
review-better-move = गोटी { $token } चलना बेहतर था: { $why }।
review-never-rolled = { $name } ने कभी पासा नहीं फेंका।
review-no-choice = { $name } के सामने कोई असली फ़ैसला नहीं आया।
review-played-well =
    { $name } ने अच्छा खेला: { $choices ->
        [one] { $choices } फ़ैसले
       *[other] { $choices } फ़ैसलों
    } में कोई ख़ास गलती नहीं।
review-mistake =
    { $name } ने { $choices ->
        [one] { $choices } फ़ैसले
       *[other] { $choices } फ़ैसलों
    } में 1 गलती की। उससे { $lost } प्रतिशत अंक का नुकसान हुआ।
review-mistakes = { $name } ने { $choices } फ़ैसलों में { $count } गलतियाँ कीं। उनसे कुल { $lost } प्रतिशत अंक का नुकसान हुआ।
review-many-mistakes = { $name } ने { $choices } फ़ैसलों में { $count } गलतियाँ कीं। उनसे कुल { $lost } प्रतिशत अंक का नुकसान हुआ, और सबसे बड़ी { $shown } यहाँ दी हैं।
review-too-few = पासों को परखने के लिए इतने दाँव बहुत कम हैं।
review-even = संख्याएँ उतनी ही बराबर आईं जितनी सही पासों में आम तौर पर आती हैं।
review-uneven = संख्याएँ आम से ज़्यादा असमान आईं, जैसा सही पासों से { $often } होता है।
review-fell = जीतने की संभावना { $had }% से घटकर { $got }% रह गई।
review-lucky = { $name } की किस्मत अच्छी रही: सब दाँवों ने मिलकर जीत की संभावना { $by } प्रतिशत अंक बढ़ाई।
review-a-little-lucky = { $name } की किस्मत औसत रही: सब दाँवों ने मिलकर जीत की संभावना { $by } प्रतिशत अंक बढ़ाई।
review-a-little-unlucky = { $name } की किस्मत औसत रही: सब दाँवों ने मिलकर जीत की संभावना { $by } प्रतिशत अंक घटाई।
review-unlucky = { $name } की किस्मत ख़राब रही: सब दाँवों ने मिलकर जीत की संभावना { $by } प्रतिशत अंक घटाई।

highlight-comeback-squares = { $us } ने { $them } से { $size } खाने पीछे रहकर वापसी की।
highlight-comeback-points = { $us } ने { $them } से { $size } अंक पीछे रहकर वापसी की।
highlight-capture = { $name } ने { $victim } की वह गोटी काटी जो घर से { $left } खाने दूर थी।
highlight-most-captures = { $name } ने सबसे ज़्यादा गोटियाँ काटीं: { $count }।
highlight-best-turn = सबसे अच्छी बारी { $name } की रही: { $points } अंक।
highlight-bust = { $name } ने एक दाँव में { $points } अंक गँवाए।

place-left = खेल छोड़ दिया
place-points = { $points } अंक
place-home = { $home } घर में
place-to-go =
    { $home } घर में, { $left ->
        [one] { $left } खाना
       *[other] { $left } खाने
    } बाक़ी

standings-bots = { $level } बॉट

refusal-nobody-here = इस कंप्यूटर पर किसी का खेलना ज़रूरी है। एक व्यक्ति जोड़ें।
refusal-too-few-players = इस खेल में { $least } खिलाड़ी चाहिए। कोई व्यक्ति या बॉट जोड़ें।
refusal-no-free-seat = कोई सीट ख़ाली नहीं, और खेल में ज़्यादा से ज़्यादा { $max_seats } होती हैं।
refusal-already-done = यह आप पहले ही कर चुके हैं।
refusal-not-ready = टेबल अभी तैयार नहीं है।
refusal-not-started = खेल शुरू नहीं हुआ है।
refusal-already-started = खेल शुरू हो चुका है।
refusal-only-watching = आप देख रहे हैं, इसलिए यह नहीं कर सकते।
refusal-opener-only = यह सिर्फ़ टेबल खोलने वाला कर सकता है।
refusal-nobody-has-joined = अभी कोई नहीं जुड़ा है।
refusal-too-few-to-start = इस खेल में { $least } खिलाड़ी चाहिए। औरों के जुड़ने का इंतज़ार करें।
refusal-not-your-turn = अभी आपकी बारी नहीं है।
refusal-roll-first = पहले पासा फेंकें।
refusal-not-a-choice = यह विकल्पों में नहीं है।
refusal-stuck = गोटी { $token } नहीं चल सकती: { $why }।
refusal-hints-off = इस टेबल पर सुझाव बंद हैं।
refusal-nobody-is-late = किसी ने टेबल को इंतज़ार नहीं कराया है।
refusal-not-over = खेल अभी ख़त्म नहीं हुआ है।
refusal-game-over = खेल ख़त्म हो गया।
refusal-no-rematch = इस टेबल पर एक और खेल नहीं हो सकता।
refusal-nobody-to-chat-with = इस खेल के सब लोग इसी स्क्रीन पर हैं।
refusal-no-seat-to-chat = इस टेबल पर सिर्फ़ सीट वाले खिलाड़ी चैट कर सकते हैं।
refusal-chat-too-long = यह बहुत लंबा है: एक पंक्ति में { $most } रोमन अक्षर आते हैं, और दूसरी लिपियों के उससे कम। इसे छोटा करें।
refusal-chat-too-fast = बहुत ज़्यादा संदेश हो गए। ज़रा रुककर फिर भेजें।
refusal-owner-only = यह सिर्फ़ मेज़बान की स्क्रीन से हो सकता है।
refusal-nonsense = यह समझ नहीं आया। पेज फिर से लोड करें।
refusal-no-game = कोई खेल नहीं चल रहा। एक शुरू करें।
refusal-game-is-on = एक खेल चल रहा है। पहले उसे रोकें या छोड़ें।
refusal-no-such-game = ऐसा कोई खेल नहीं है। सहेजे खेलों में से चुनें।
refusal-guest-has-left = वह मेहमान जा चुके हैं। किसी और को चुनें।
refusal-guest-name-taken = { $name } नाम के एक मेहमान पहले से हैं। अगर वह आप हैं, तो मेज़बान की स्क्रीन अब आपको इस फ़ोन पर लाने के लिए पूछ रही है। नहीं तो दूसरा नाम चुनें।
refusal-move-declined = मेज़बान ने उस मेहमान की सीट रहने दी है। दूसरा नाम चुनें।
refusal-too-many-guests = पहले से { $most } मेहमान हैं। मेज़बान से जगह बनाने को कहें।

status-watching-lobby = आप देख रहे हैं। खेल अभी शुरू नहीं हुआ है।
status-unseated = आपके पास सीट नहीं है, इसलिए आप देख रहे हैं। मेज़बान आपको सीट दे सकते हैं।
status-host-decides = टेबल तैयार होते ही खेल शुरू होगा।
status-accept-rules = क्या आपको ये नियम मंज़ूर हैं?
status-empty-seats =
    { $count ->
        [one] { $count } और खिलाड़ी
       *[other] { $count } और खिलाड़ियों
    } का इंतज़ार है।
status-agreement = बाक़ी लोगों की सहमति का इंतज़ार है।
status-watching = आप देख रहे हैं। यह कंप्यूटर हर दाँव जाँचता है।
status-host-dropped = बाक़ी लोग मेज़बान के कंप्यूटर के बिना आगे बढ़ गए।
status-another-game = एक और खेल, या बाहर?
status-rematch-wanted = { $names } को एक और खेल खेलना है।
status-rematch = एक और खेल के लिए बाक़ी लोगों की हाँ का इंतज़ार है।
status-host-rematches = मेज़बान एक और खेल शुरू कर सकते हैं।

notice-chat = { $from }: { $text }
notice-only-move = सिर्फ़ एक ही चाल है।
notice-saved = खेल सहेज लिया गया है। "जारी रखें" से लौटें, या लिखें: fairroll resume
notice-left = आपने खेल हमेशा के लिए छोड़ दिया है।
notice-stopped = Fairroll बंद हो गया है। अधूरा खेल बाद के लिए सहेजा रहता है।
notice-stale-address = इस पते से खेल नहीं खुलता, या अब नहीं खुलता। कोड फिर स्कैन करें, या Fairroll का दिखाया पता इस्तेमाल करें।
notice-guest-left = आप निकल चुके हैं। लौटने के लिए कोड फिर स्कैन करें।
notice-guest-removed = मेज़बान ने आपको मेहमानों की सूची से हटा दिया है।
notice-guest-moved = मेज़बान ने आपको दूसरे फ़ोन पर भेज दिया है।
notice-no-new-guests = मेज़बान अब नए मेहमान नहीं ले रहे।

action-accept = नियम मंज़ूर हैं
action-start-now = अभी शुरू करें
action-wait = औरों का इंतज़ार
action-add-player = खिलाड़ी जोड़ें
action-turn-away = मना करें
action-hint = सुझाव
action-go-on = उनके बिना खेलें
action-rematch = एक और खेल
action-review = समीक्षा
action-replay = रीप्ले
action-chat = चैट
action-exit = छोड़ें
action-own-copy = अपनी प्रति पूरी करें

reach-nearby = आसपास कोई भी
reach-private = निजी
reach-internet = इंटरनेट
reach-nearby-about = इस नेटवर्क पर कोई भी जुड़ या देख सकता है।
reach-private-about = इस नेटवर्क पर सिर्फ़ वे, जिन्हें आप टेबल के शब्द बताएँ।
reach-internet-about = राउटर से दूर के दोस्तों को आने देने को कहता है। उन्हें न्योता और शब्द चाहिए।

cheer-wins = { $who } की जीत!
cheer-team-wins = { $who } की जीत!
cheer-second = { $who } को दूसरा स्थान!
cheer-third = { $who } को तीसरा स्थान!

advice-by-invite = आप फिर भी खेल सकते हैं: टेबल पर दिखे न्योते से जुड़ें।
advice-vpn-off = खेलते समय VPN बंद रखें, या उसकी सेटिंग में लोकल नेटवर्क की अनुमति दें।
advice-open-elsewhere = या दूसरी मशीन पर टेबल खुलवाएँ, और उसके न्योते से जुड़ें।
advice-send-invite = उन्हें न्योता भेजें।
advice-allow-mdns = सूची में टेबलें देखने के लिए mDNS (UDP पोर्ट 5353) की अनुमति दें।
advice-let-in-windows = Windows Security में Firewall & network protection के "Allow an app through firewall" में fairroll को अनुमति दें। इसके लिए एडमिन चाहिए।
advice-let-in-mac = System Settings में Network, Firewall, Options में fairroll को अनुमति दें।
advice-let-in = इस मशीन के फ़ायरवॉल में UDP पोर्ट 5353 और एक और पोर्ट खोलें, जिसे आप --port से बताएँ।
advice-let-out-mac = जिस प्रोग्राम से fairroll चलाया है, उसे System Settings में Privacy & Security, Local Network में चालू करें। फिर दोबारा चलाएँ।
advice-let-out = इस मशीन के फ़ायरवॉल में, और VPN हो तो उसमें भी, लोकल नेटवर्क की अनुमति दें।
advice-connect = वाई-फ़ाई से जुड़ें या केबल लगाएँ। इसी मशीन पर दो प्रतियाँ बिना नेटवर्क खेल सकती हैं।
advice-hotspot = उन्हें न्योता भेजें। वह भी न चले, तो फ़ोन का हॉटस्पॉट आज़माएँ।
advice-clear = एक पर `fairroll host ludo` से टेबल खोलें; दूसरी पर `fairroll join` चलाएँ।
advice-update-here = इस मशीन पर fairroll अपडेट करें।
advice-update-there = { $who } पर fairroll अपडेट करें।
advice-blocked-there = टेबल इस मशीन पर खोलें, और दूसरी को न्योते से जुड़ने दें। या दूसरी के फ़ायरवॉल में fairroll को अनुमति दें: तरीक़ा उसका doctor बताता है।
advice-not-listening = उस पर `fairroll doctor` चलाकर तुरंत फिर कोशिश करें, या नया न्योता माँगें।
advice-same-network = दोनों मशीनों को एक ही वाई-फ़ाई या स्विच पर रखें। दूर के दोस्त के लिए टेबल --internet या --address से खोलें।
advice-no-answer = पता जाँचें, और यह भी कि मशीन चालू है। अगर है, तो शायद उसका फ़ायरवॉल सब रोकता है: यही जाँच उधर से चलाएँ। या यह वाई-फ़ाई मेहमानों को अलग रखता है: फ़ोन का हॉटस्पॉट आज़माएँ।
advice-udp-blocked = टेबल इस मशीन पर खोलें, और दूसरी को न्योते से जुड़ने दें। वह भी न चले, तो दोनों के फ़ायरवॉल में fairroll को अनुमति दें, या एक UDP पोर्ट खोलकर --port से बताएँ।
advice-run-there = इसे फिर चलाएँ, और उसी समय दूसरी मशीन पर `{ $command }` चलाएँ।

net-no-address = उस टेबल का कोई पता मालूम नहीं; नया न्योता माँगें।
net-no-answer = { $addresses } पर किसी ने जवाब नहीं दिया; देखें कि टेबल अब भी खुली है।
net-check-permission = देखें कि जिस प्रोग्राम से fairroll चलाया है, वह System Settings में Privacy & Security, Local Network में चालू है।
net-unreachable-advice = एक ही नेटवर्क पर दूसरी मशीन का फ़ायरवॉल आपको रोक सकता है: टेबल इस मशीन पर खोलें, या दोनों पर `fairroll doctor` चलाएँ। इंटरनेट पर किसी एक तक पहुँच होनी चाहिए: टेबल --internet से खोलें, या एक UDP पोर्ट फ़ॉरवर्ड करके --address से बताएँ
net-unknown-interface = { $name } नाम का कोई नेटवर्क इंटरफ़ेस नहीं है; --interface को इनमें से एक दें: { $known }
net-port-in-use = UDP पोर्ट { $port } इस्तेमाल में है; --port से दूसरा चुनें, या --port हटा दें
net-socket = नेटवर्क सॉकेट नहीं खुल सका ({ $why }); दूसरा --port आज़माएँ, या `fairroll doctor` चलाएँ
net-discovery = आसपास की टेबलें नहीं खोजी जा सकतीं ({ $why }); न्योते से जुड़ें, या `fairroll doctor` चलाएँ
net-discovery-port-held = आसपास की टेबलें नहीं खोजी जा सकतीं, क्योंकि UDP पोर्ट 5353 दूसरे प्रोग्राम के पास है; न्योते से जुड़ें, या वह प्रोग्राम बंद करें
net-interrupted = कनेक्शन बनते-बनते टूट गया; फिर कोशिश करें
net-wrong-key = उस पते पर अब दूसरी टेबल है; नया न्योता माँगें
net-newer = उस टेबल का प्रोटोकॉल संस्करण { $theirs } है और इस प्रोग्राम का { $protocol }; इस मशीन पर fairroll अपडेट करें
net-older = उस टेबल का प्रोटोकॉल संस्करण { $theirs } है और इस प्रोग्राम का { $protocol }; उसके खिलाड़ियों से fairroll अपडेट करने को कहें
net-needs-code = वह टेबल निजी है; उसके खिलाड़ियों से शब्द पूछें, और --code से दें
net-wrong-code = ये टेबल के शब्द नहीं हैं; खिलाड़ियों से पूछकर फिर कोशिश करें
net-too-many-guesses = उस टेबल पर बहुत बार गलत शब्द दिए गए हैं; एक मिनट रुककर फिर कोशिश करें
net-not-private = उस टेबल के कोई शब्द नहीं हैं; देखें कि टेबल सही है, या उनके बिना जुड़ें
net-bad-code = कोड में अक्षरों या अंकों के कुछ शब्द होते हैं; जैसे टेबल दिखाती है वैसे ही लिखें
net-crowded = उस टेबल पर पहले से { $max_spectators } दर्शक हैं; बाद में कोशिश करें
net-bad-invite = वह न्योता ख़राब या अधूरा है; पूरा फिर से कॉपी करें
net-several-invites = उसमें कई टेबलों के न्योते हैं; सिर्फ़ वही चिपकाएँ जो चाहिए
net-page = वह लिंक ब्राउज़र के लिए है; उसे ब्राउज़र में खोलें, या यहाँ से जुड़ने के लिए टेबल का न्योता माँगें
net-bad-address = { $typed } कोई पता नहीं है; HOST:PORT लिखें, जैसे 192.168.1.20:4000
net-unknown-host = होस्ट { $host } नहीं मिला; वर्तनी जाँचें, या उसका IP पता दें
net-lookup-confined = { $host } खोजने से पैकेट दूसरे इंटरफ़ेस से जा सकते हैं; उसका IP पता दें, या --interface हटा दें
net-no-such-table = आसपास { $name } नाम की कोई टेबल नहीं है; `fairroll list` देखें, न्योता माँगें, या `fairroll doctor` चलाएँ
net-no-table = आसपास कोई खुली टेबल नहीं है; `fairroll host` से खोलें, न्योता माँगें, या `fairroll doctor` चलाएँ
net-unseen = टेबल नहीं मिली। { $obstacle }
net-ambiguous = कई टेबलें मेल खाती हैं; जो चाहिए उसका न्योता दें:{ $tables }
net-no-seat = { $name } भर चुकी है या शुरू हो गई है; आप उसे `fairroll watch` से देख सकते हैं
net-no-router = इस मशीन से किसी राउटर तक रास्ता नहीं है; इसे इंटरनेट से जोड़ें, --address से इसका सार्वजनिक पता दें, या किसी दोस्त से टेबल खुलवाएँ
net-router-refused = राउटर ने पोर्ट नहीं दिया; उसमें UPnP या NAT-PMP चालू करें, एक UDP पोर्ट फ़ॉरवर्ड करके --port और --address से बताएँ, या किसी दोस्त से टेबल खुलवाएँ
net-router-behind = राउटर ख़ुद दूसरे राउटर के पीछे है, शायद आपकी इंटरनेट कंपनी के; दोनों में एक UDP पोर्ट फ़ॉरवर्ड करके --port और --address से बताएँ, या किसी दोस्त से टेबल खुलवाएँ

finding-no-network = यह मशीन किसी नेटवर्क पर नहीं है।
finding-only-vpn = इस मशीन का अकेला नेटवर्क { $vpn } का VPN है, और ज़्यादातर VPN टेबलों की सूची नहीं पहुँचाते।
finding-port-held = UDP पोर्ट 5353, जो टेबलों की सूची को चाहिए, दूसरे प्रोग्राम के पास है।
finding-sends-refused = यह मशीन fairroll को लोकल नेटवर्क पर कुछ भेजने नहीं देती।
finding-firewall = इस मशीन का फ़ायरवॉल वे पैकेट रोकता है जिनसे टेबलें मिलती हैं।
finding-silence = इस नेटवर्क पर अभी कोई और मशीन सुनाई नहीं दी। कोई दोस्त खोज रहा हो, तो शायद फ़ायरवॉल या वाई-फ़ाई आपको अलग रख रहा है।
finding-clear = यह मशीन { $who } को देखती है और उससे जुड़ सकती है।
finding-version = { $who } का प्रोटोकॉल संस्करण { $theirs } है, और इस मशीन का { $protocol }।
finding-through-vpn = { $who } का जवाब { $vpn } के VPN से आता है, जो घोषणाएँ नहीं पहुँचाता।
finding-multicast = { $who } का जवाब आता है, पर घोषणाएँ नहीं: मल्टीकास्ट बंद है, जैसा अक्सर गेस्ट वाई-फ़ाई पर होता है।
finding-afar = { $who } का जवाब दूसरे सबनेट से आता है, और घोषणाएँ राउटर पार नहीं करतीं।
finding-blocked-here = यह मशीन { $who } से जुड़ सकती है, पर इसका फ़ायरवॉल कुछ अंदर नहीं आने देता, इसलिए यहाँ की टेबल से कोई नहीं जुड़ सकता।
finding-blocked-there = { $who } इस मशीन से जुड़ सकती है, पर उसका फ़ायरवॉल कुछ अंदर नहीं आने देता, इसलिए वहाँ की टेबल से कोई नहीं जुड़ सकता।
finding-lost-in-vpn = { $who } के पैकेट { $vpn } के VPN में जाते हैं, और वहाँ कोई टेबल जवाब नहीं देती।
finding-not-listening = { $who } मौजूद है, पर उस पर वह टेबल या doctor नहीं चल रहा।
finding-silent-afar = { $who } दूसरे सबनेट में है, और उस तक कुछ नहीं पहुँचता।
finding-silent-vpn = { $who } का जवाब नहीं आता। शायद { $vpn } का VPN लोकल नेटवर्क रोक रहा है।
finding-no-answer = { $who } का कोई निशान नहीं है।
finding-udp-blocked = { $who } मौजूद है, पर कोई फ़ायरवॉल खेल के UDP पैकेट रोकता है।
finding-no-discovery = यह मशीन आसपास की टेबलें नहीं खोज सकती ({ $why })।
finding-nobody = न कोई टेबल दिखी, न कोई और doctor।
finding-vpn-on = एक VPN चालू है ({ $vpn }); वजह यह हो सकती है।

store-free-space = डिस्क पर कुछ जगह ख़ाली करें
store-check-path = पाथ जाँचें
store-check-permissions = अनुमतियाँ जाँचें, या --data-dir से दूसरा फ़ोल्डर चुनें
store-no-folder = इस सिस्टम में डेटा फ़ोल्डर नहीं है; --data-dir से एक बताएँ
store-newer = { $path } नए Fairroll ने लिखी है (फ़ॉर्मैट { $version }); खोलने के लिए Fairroll अपडेट करें
store-settings = { $path } मान्य नहीं है: { $why }; इसे ठीक करें, या नई शुरुआत के लिए मिटा दें
store-key = { $path } की कुंजी ख़राब है, इसलिए यह सीट नहीं खेली जा सकती; बाक़ी इसके बिना खेल सकते हैं
store-no-key = इस डेटा फ़ोल्डर में उस खेल की कोई सीट नहीं है; `fairroll replay` उसे दिखा सकता है
store-locked = यह खेल दूसरे Fairroll में खुला है; पहले उसे बंद करें
store-record = { $path }: { $why }
store-cannot-read = { $path } को पढ़ा नहीं जा सका: { $why }; { $advice }
store-cannot-write = { $path } को लिखा नहीं जा सका: { $why }; { $advice }
store-cannot-lock = { $path } को लॉक नहीं किया जा सका: { $why }; { $advice }
store-cannot-use = { $path } का इस्तेमाल नहीं किया जा सका: { $why }; { $advice }
store-cannot-create-folder = डेटा फ़ोल्डर { $path } बनाया नहीं जा सका: { $why }; { $advice }
store-cannot-write-to = { $path } में लिखा नहीं जा सका: { $why }; { $advice }
store-cannot-lock-in = { $path } में फ़ाइलों को लॉक नहीं किया जा सका: { $why }; { $advice }
store-cannot-open = { $path } को खोला नहीं जा सका: { $why }; { $advice }
store-cannot-delete = { $path } को मिटाया नहीं जा सका: { $why }; { $advice }

pace-slow = धीमी
pace-normal = सामान्य
pace-fast = तेज़
pace-instant = तुरंत

settings-encoding = यह UTF-8 में सहेजी नहीं गई है
settings-version = इसका संस्करण पूर्ण संख्या नहीं है
settings-quotes = जहाँ सीधे दोहरे उद्धरण चिह्न चाहिए, वहाँ घुमावदार या इकहरे हैं ({ $why })
settings-comment = इसमें टिप्पणी है, जो JSON में नहीं चलती ({ $why })
settings-brace = इसे { $brace } से शुरू होना चाहिए
settings-bad-value = { $key } का मान { $written } नहीं हो सकता ({ $why })

games-several = कई सहेजे खेल ऐसे शुरू होते हैं; आईडी के और अक्षर दें, जैसा `fairroll games` दिखाता है
games-unknown-id = उस आईडी का कोई सहेजा खेल नहीं है; सूची `fairroll games` में है
games-none-unfinished = कोई अधूरा खेल नहीं है; `fairroll` से नया शुरू करें
games-none-at-table = उस टेबल पर इनमें से कोई खेल नहीं चल रहा; सूची `fairroll games` में है
games-left = वह खेल आपने हमेशा के लिए छोड़ दिया था; `fairroll` से नया शुरू करें
games-newer-bots = उस खेल के बॉट नए Fairroll के हैं; जारी रखने के लिए Fairroll अपडेट करें
games-short-id = उस आईडी का कोई सहेजा खेल नहीं है; `fairroll games` की किसी आईडी के कम से कम चार अक्षर दें
games-unfinished = वह खेल अधूरा है, और आपकी सीट हमेशा के लिए चली जाएगी; उसे `fairroll resume` से पूरा करें, या --force जोड़ें

node-no-start = शुरू नहीं हो सका ({ $why }); दूसरे प्रोग्राम बंद करें
node-no-mapping = हो सकता है दूर के दोस्त न आ पाएँ: { $why }


## Terminal

# The full screen, plain lines and the commands. Each id begins with `term-`.


## Page

# The browser's page. Each id begins with `page-`.

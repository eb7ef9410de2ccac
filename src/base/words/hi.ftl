### Hindi, model-translated from en.ftl.

## Core

language-name = हिन्दी
language-direction = { "ltr" }
list-and = { $first } और { $second }
list-comma = { $first }, { $second }
list-or = { $first } या { $second }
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

saved-side-game = अलग खेल, { $result }
saved-does-not-count = गिनती में नहीं, { $result }
saved-elsewhere = { $result } (दूसरे कंप्यूटर की सीट)
saved-no-winner = कोई विजेता नहीं
saved-won = { $who } की जीत
saved-and-left = { $result }, { $who } ने खेल छोड़ा
saved-unfinished = अधूरा
saved-left = आपने छोड़ दिया
saved-dropped = बाक़ी आपके बिना खेलते रहे
saved-watched = आपने देखा
saved-bot = { $name } (बॉट)
saved-you = { $name } (आप)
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
doing-waiting = दूसरे खिलाड़ियों का इंतज़ार है

colour-red = लाल
colour-green = हरा
colour-yellow = पीला
colour-blue = नीला

story-order = खेलने का क्रम निकला: { $order }।
story-then = { $first }, फिर { $second }
story-resigned = { $who } ने हार मान ली।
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
policy-stand-in = कोई कट जाए तो उसके लौटने तक बॉट उसकी जगह खेलता है।
policy-forfeit = जो कट जाए वह खेल हार जाता है, इसलिए दाँव से बचने के लिए हटने में कोई फ़ायदा नहीं।
policy-clock = हर फ़ैसले के लिए { $seconds } सेकंड हैं, फिर बॉट चुन लेता है।
refusal-has-no-seat = इस खेल में आपकी सीट नहीं है।
refusal-not-your-seat = वह सीट किसी और स्क्रीन से खेली जा रही है।
refusal-out-of-play = इस खेल में उस सीट की अब कोई बारी नहीं है।
refusal-no-seat-on-offer = अभी कोई सीट नहीं दी जा रही।
refusal-has-seat = आपके पास पहले से सीट है।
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
place-resigned = हार मान ली
place-dropped-out = संपर्क टूट गया
place-cheated = नियम तोड़े
place-points = { $points } अंक
place-home = { $home } घर में
place-to-go =
    { $home } घर में, { $left ->
        [one] { $left } खाना
       *[other] { $left } खाने
    } बाक़ी

standings-bots = { $level } बॉट
standings-places = स्थान
standings-place = #{ $place }
standings-unfinished = अधूरे
standings-behind = पीछे रहते हुए
standings-unfinished-key = कोई नहीं बता सकता कि खेल किसने रोका, इसलिए वह उसमें बचे हर खिलाड़ी के लिए अधूरा है। पीछे का मतलब है कि किसी और के जीतने की संभावना ज़्यादा थी।
standings-namesakes = जहाँ कई खिलाड़ियों का एक ही नाम था, यहाँ वह इस कंप्यूटर वाले खिलाड़ी का है, और बाक़ी के साथ संख्या लगी है।
standings-left-out-unfinished = गिनती से बाहर: { $games } खेल, जिनका अंत नहीं हुआ।
standings-left-out-side-games = गिनती से बाहर: { $games } अलग खेल, जहाँ खिलाड़ी बहुत कम थे।
standings-left-out-older = गिनती से बाहर: { $games } खेल, जिन्हें पुराने Fairroll में बहुत कम खिलाड़ियों ने पूरा किया।
standings-left-out-watched = गिनती से बाहर: { $games } खेल, जो आपने सिर्फ़ देखे।
standings-left-out-copies = गिनती से बाहर: { $games } खेल, जो सीट की कुंजी के बिना यहाँ कॉपी हुए।
standings-left-out-unreadable = गिनती से बाहर: { $games } खेल, क्योंकि रिकॉर्ड पढ़ा नहीं जा सकता।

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
status-players-rematch = खिलाड़ी एक और खेल शुरू कर सकते हैं।
status-resigning = खेल आगे बढ़ते ही आपका हार मानना लागू होगा।
status-out = आप इस खेल से बाहर हैं। नतीजे और अगले खेल के लिए रुकें।

notice-chat = { $from }: { $text }
notice-only-move = सिर्फ़ एक ही चाल है।
notice-saved = खेल सहेज लिया गया है। "जारी रखें" से लौटें, या लिखें: fairroll resume
notice-conceded = खेल सहेज लिया गया है, पर बाकी इसे आपके बिना पूरा कर सकते हैं, और वह नतीजा गिना जाएगा। "जारी रखें" से लौटें, या लिखें: fairroll resume
notice-others-may-finish = बाकी आपके बिना खेल पूरा कर सकते हैं, और वह नतीजा गिना जाएगा।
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
action-resign = हार मानें
action-take-seat = खेल में लौटें
action-side-game = अलग खेल खेलें
side-game-label = अलग खेल: यह गिना नहीं जाएगा
side-game-about = यह अलग खेल है, जो किसी के लिए नहीं गिना जाएगा। असली खेल सहेजा हुआ है और अपने खिलाड़ियों का इंतज़ार कर रहा है।
go-on-too-few = असली खेल आगे बढ़ाने के लिए यहाँ बहुत कम खिलाड़ी हैं।
go-on-side-game-about = अलग खेल यहीं से चलेगा, खाली सीटों पर बॉट होंगे, और वह किसी के लिए नहीं गिना जाएगा। असली खेल इंतज़ार करेगा।
go-on-stand-in-about = आगे बढ़ने पर उनके लौटने तक बॉट उनकी जगह खेलेगा।
go-on-forfeit-about = आगे बढ़ने पर उनकी सीट चली जाएगी। इसे पलटा नहीं जा सकता।
leave-title = यह खेल छोड़ें?
leave-bot = मेरी जगह बॉट खेले
leave-bot-about = खेल चलता रहेगा, और आपके बिना पूरा हो सकता है। "जारी रखें" से अपनी सीट वापस लें।
leave-wait = टेबल से इंतज़ार करने को कहें
leave-pause = विराम लें
leave-pause-about = आपकी सीट बनी रहेगी। "जारी रखें" से लौटें।
leave-pause-concedes = "जारी रखें" से लौटें। बाकी चाहें तो आपके बिना खेल पूरा कर सकते हैं, और वह नतीजा गिना जाएगा।
leave-resign-one = यहाँ कोई हार माने
leave-resign-one-about = कौन, यह आप चुनेंगे। खेल इसी स्क्रीन पर रहेगा।
leave-for-good = हमेशा के लिए छोड़ें
leave-for-good-about = इस कंप्यूटर की हर सीट हार जाएगी, और आप नतीजा देखे बिना चले जाएँगे।
leave-board = बोर्ड बंद करें
leave-board-about = कंप्यूटर खेलते रहेंगे। इसके ज़रिए आए फ़ोन आपके लौटने तक किसी से नहीं जुड़ पाएँगे।
resign-title = हार मानें?
resign-about = आप यह खेल हार जाएँगे, और नतीजे व अगले खेल के लिए टेबल पर रहेंगे।
resign-team-about = आपके साथ आपका साथी भी हारेगा। आप अगले खेल के लिए टेबल पर रहेंगे।
resign-again = हार मानकर फिर खेलें
resign-again-about = आप यह खेल हार जाएँगे, और तुरंत अगला खेल माँगेंगे।
resign-who = कौन हार मान रहा है?
resign-one = { $name } हार मानें
resign-one-about = सिर्फ़ { $name } इस खेल से बाहर होंगे।
resign-one-of-team = { $name } की टीम यह खेल हार जाएगी।
resign-all = यहाँ के सब हार मानें
resign-all-about = आप सब यह खेल हार जाएँगे, और टेबल पर रहेंगे।
away-who = कौन ब्रेक ले रहा है?
away-who-or-back = कौन लौटा, या कौन ब्रेक ले रहा है?
away-who-is-back = कोई लौट आया
away-one = { $name } ब्रेक लें
away-one-about = इस बीच { $name } की जगह बॉट खेलेगा।
away-all = यहाँ के सब ब्रेक लें
away-all-about = कोई भी कुंजी या टैप आप सबको वापस ले आएगा।
away-back = { $name } लौट आए
away-back-about = बॉट { $name } को सीट लौटा देगा।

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

site-other-tab = वह खेल इस ब्राउज़र के दूसरे टैब में खुला है; वहीं खेलें, या वह टैब बंद करें
site-no-storage = यह ब्राउज़र साइट को कुछ भी सहेजने नहीं देता; उसे डेटा रखने दें, और पेज फिर से खोलें
site-storage-lost = यह ब्राउज़र खेल सहेज नहीं पा रहा; कुछ जगह खाली करें, या बाकी लोगों को आगे खेलने दें और आपकी जगह बॉट खेले
site-cannot-host = ब्राउज़र टेबल नहीं खोल सकता; उसे कंप्यूटर पर खोलें, और उसका कोड स्कैन करें
site-bad-link = यह किसी टेबल का पूरा लिंक नहीं है; कंप्यूटर की स्क्रीन का कोड स्कैन करें, या पूरा लिंक चिपकाएँ
site-table-newer = उस टेबल का Fairroll इस पेज से नया है; पेज बंद करके फिर से खोलें, और उससे काम न बने तो साइट चलाने वाले से उसे अपडेट करने को कहें
site-table-older = उस टेबल का Fairroll इस पेज से पुराना है; उसके खिलाड़ियों से Fairroll अपडेट करने को कहें
site-scan-again = कंप्यूटर लौट आया हो तो वाई-फ़ाई जाँचें, या उसका कोड फिर से स्कैन करें।
site-table-full = उस टेबल पर कोई सीट खाली नहीं है; आप देख सकते हैं, और सीट खाली होने पर बैठ सकते हैं
site-saved = खेल सहेजा हुआ है। उसे पहली स्क्रीन से जारी रखें।
site-pick-a-record = ऐसी फ़ाइल चुनें जिसका नाम .fairroll पर खत्म हो
site-game-gone = उस खेल में अब आपकी सीट नहीं है; दूसरा शुरू करें
site-crowded = उस टेबल पर एक और दर्शक की जगह नहीं है; बाद में फिर कोशिश करें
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

settings-encoding = यह UTF-8 में सहेजी नहीं गई है
settings-version = इसका संस्करण पूर्ण संख्या नहीं है
settings-quotes = जहाँ सीधे दोहरे उद्धरण चिह्न चाहिए, वहाँ घुमावदार या इकहरे हैं ({ $why })
settings-comment = इसमें टिप्पणी है, जो JSON में नहीं चलती ({ $why })
settings-brace = इसे { $brace } से शुरू होना चाहिए
settings-bad-value = { $key } का मान { $written } नहीं हो सकता ({ $why })
settings-bad-language = settings.json में lang { $written } नहीं हो सकता ({ $why })

games-several = कई सहेजे खेल ऐसे शुरू होते हैं; आईडी के और अक्षर दें, जैसा `fairroll games` दिखाता है
games-unknown-id = उस आईडी का कोई सहेजा खेल नहीं है; सूची `fairroll games` में है
games-none-unfinished = कोई अधूरा खेल नहीं है; `fairroll` से नया शुरू करें
games-none-at-table = उस टेबल पर इनमें से कोई खेल नहीं चल रहा; सूची `fairroll games` में है
games-left = वह खेल आपने हमेशा के लिए छोड़ दिया था; `fairroll` से नया शुरू करें
games-key-lost = { $company } के साथ { $title } में आपकी सीट की कुंजी डेटा फ़ोल्डर में नहीं है; उसकी .key फ़ाइल वापस रखें, या `fairroll games` से दूसरा खेल चुनें
games-which-seat = इस डेटा फ़ोल्डर में उस खेल की कई सीटें हैं; अपनी चुनें: { $choices }
games-played-elsewhere = सबसे नया खेल दूसरे कंप्यूटर पर खेला गया था; अपना चुनें: { $choices }
games-choice = { $game } में { $who } के लिए `fairroll resume { $handle }`
games-the-board = बोर्ड
games-newer-bots = उस खेल के बॉट नए Fairroll के हैं; जारी रखने के लिए Fairroll अपडेट करें
games-short-id = उस आईडी का कोई सहेजा खेल नहीं है; `fairroll games` की किसी आईडी के कम से कम चार अक्षर दें
games-unfinished = वह खेल अधूरा है, और आपकी सीट हमेशा के लिए चली जाएगी; उसे `fairroll resume` से पूरा करें, या --force जोड़ें

node-no-start = शुरू नहीं हो सका ({ $why }); दूसरे प्रोग्राम बंद करें
node-no-mapping = हो सकता है दूर के दोस्त न आ पाएँ: { $why }

intent-chat-players = सिर्फ़ टेबल के खिलाड़ी चैट कर सकते हैं
intent-chat-too-fast = बहुत ज़्यादा संदेश हो गए; ज़रा रुकें
intent-hints-off = इस टेबल पर सुझाव बंद हैं; खोलने वाला अगली पर चालू कर सकता है
intent-no-seat = टेबल पर कोई सीट ख़ाली नहीं; अगले खेल का इंतज़ार करें
intent-opener-only = सिर्फ़ टेबल खोलने वाला किसी को मना कर सकता है
intent-nobody-late = किसी ने टेबल को इंतज़ार नहीं कराया; खेलते रहें
intent-no-rematch = एक और खेल के लिए पूरा हुआ खेल और उसके खिलाड़ी चाहिए; नया खेल शुरू करें
intent-too-soon = किसी ने ज़्यादा देर नहीं सोचा; थोड़ा रुकें
intent-colour = हर खिलाड़ी अपना रंग खेल से पहले ख़ुद चुनता है
intent-seated = आपके पास पहले से सीट है
intent-between-games = सीटें दो खेलों के बीच मिलती हैं; इसके ख़त्म होने का इंतज़ार करें
intent-no-seat-for-watcher = टेबल पर कोई सीट ख़ाली नहीं; खोलने वाले से एक बॉट हटाने को कहें
intent-lobby-only = यह सिर्फ़ खिलाड़ी कर सकता है, खेल शुरू होने से पहले
intent-players-only = यह सिर्फ़ खिलाड़ी कर सकता है
intent-not-started = खेल शुरू नहीं हुआ; इंतज़ार करें
intent-illegal = { $why }; { $legal } चुनें

dropped-by = { $who } आपके बिना आगे बढ़ गए। पहुँच में रहने तक उनका खेल यहाँ दिखेगा।

lobby-seats = टेबल पर { $least } से { $most } सीटें होती हैं, और कम से कम एक आपकी; खिलाड़ी या बॉट बदलें
lobby-opener-changes = खेल सिर्फ़ मेज़ खोलने वाला बदल सकता है
lobby-too-few-seats = इसके लिए टेबल पर सीटें कम हैं; एक बॉट हटाएँ, या दूसरे नियम चुनें
lobby-other-bots = इस टेबल के बॉट Fairroll के दूसरे संस्करण के हैं; पुराना प्रोग्राम अपडेट करें, या बिना बॉट की टेबल खोलें
lobby-players = टेबल पर: { $players }।
lobby-no-answer = टेबल जवाब नहीं दे रही। फिर कोशिश जारी है
lobby-full = वह टेबल भरी है; उसे `fairroll watch` से देखें, या अपनी खोलें
lobby-started = वह टेबल भरी है और खेल शुरू हो चुका है; उसे `fairroll watch` से देखें, या `fairroll resume` से अपनी सीट पर लौटें
lobby-turned-away = टेबल खोलने वाले ने आपको मना कर दिया; दूसरी टेबल से जुड़ें, या अपनी खोलें
lobby-closed = टेबल बंद हो गई है; दूसरी से जुड़ें, या अपनी खोलें

damage-stuck = कोई और खिलाड़ी पहुँच में आते ही ख़राब रिकॉर्ड ठीक हो सकेगा।
damage-goes-on = उसके पास एक प्रति रख ली गई है, और खेल आख़िरी सही प्रविष्टि से आगे चलेगा।
damage-fetched = उसके पास एक प्रति रख ली गई है, और खेल दूसरे खिलाड़ियों से फिर लिया जाएगा।
damage-kept = उसे जस का तस रखा गया है।
damage-found = { $path } ख़राब है: { $damage }। { $remedy }
damage-lost-memory = इस कंप्यूटर के रिकॉर्ड में इसके खेले हुए का कुछ हिस्सा नहीं है, इसलिए आगे खेलना सुरक्षित नहीं; बाक़ी लोग आपके बिना आगे बढ़ सकते हैं
damage-old-copy = यह खेल की पुरानी प्रति है, और आपकी सीट इसके बाद भी खेल चुकी है; कुछ नहीं बदला गया, इसे वहीं जारी रखें जहाँ आप आख़िरी बार खेले थे

table-stalled = खेल रुका है: { $why }। सहेजना संभव होते ही यह ख़ुद आगे बढ़ेगा।
table-open = { $name } खुली है। दोस्त ऐसे जुड़ें: { $command }
table-went-home = { $who } ने विदा ली।
table-paused = { $who } ने खेल रोक दिया।
table-computer = टेबल का कंप्यूटर

alone-offline = आप ऑफ़लाइन हैं। दूसरे खिलाड़ियों तक पहुँचने के लिए नेटवर्क से जुड़ें।
alone-they-are-newer = दूसरे खिलाड़ी का Fairroll नया है। इस कंप्यूटर पर उसे अपडेट करें, और खेल फिर से जारी करें।
alone-they-are-older = { $who } के कंप्यूटर का Fairroll पुराना है। अपडेट होने पर वह खेल में लौट सकेगा।
alone-board-is-older = टेबल के कंप्यूटर का Fairroll पुराना है। अपडेट होने पर वह लौट सकेगा।
alone-unreachable = किसी और खिलाड़ी से संपर्क नहीं हो रहा।
alone-not-begun = खेल शुरू नहीं हुआ, क्योंकि कुछ खिलाड़ियों का जवाब नहीं आया। आप इंतज़ार कर सकते हैं, या छोड़कर नई टेबल खोल सकते हैं।
alone-may-have-finished = हो सकता है उन्होंने आपके बिना खेल पूरा कर लिया हो।
alone-resume-here = आप उन्हें न मिलें, तो वे `fairroll resume { $here }` लिख सकते हैं।
alone-doctor = अगर वे लौट चुके हैं, तो `fairroll doctor` चलाएँ।
alone-other-game = { $names } ने आपका एक दूसरा खेल फिर शुरू किया है: { $table } पर { $game }। वहाँ जाने के लिए `fairroll resume { $handle }` लिखें।

waiting-paused = { $who } ने खेल रोका है। उनके लौटने पर आगे चलेगा
waiting-absent = { $who } के लौटने का इंतज़ार है
waiting-all-away = सब खिलाड़ी दूर हैं। किसी के लौटने पर खेल आगे चलेगा
waiting-choice = { $name } की चाल का इंतज़ार है
waiting-agreement = { $late } के बिना खेलने पर बाक़ी लोगों की सहमति का इंतज़ार है
waiting-agreed-so-far = { $late } के बिना खेलने पर बाक़ी लोगों की सहमति का इंतज़ार है। अब तक सहमत: { $others }
waiting-no-answer = कुछ देर से { $late } का जवाब नहीं आया
waiting-ready = कुछ देर से { $late } का जवाब नहीं आया। आगे बढ़ने को तैयार: { $others }
waiting-fetching = पता किया जा रहा है कि आपके पीछे क्या हुआ
waiting-held = बाक़ी लोग आपके बिना आगे बढ़ गए, इसलिए उनका खेल आपके आख़िरी देखे से अलग हो सकता है। आपकी सीट तैयार है
waiting-knocking = आपका संपर्क कई बार टूटा है। इंतज़ार है कि कोई खिलाड़ी आपको वापस आने दे
waiting-sitting = आपकी सीट फिर ली जा रही है
waiting-let-back = कई बार संपर्क टूटने के बाद { $who } को वापस आना है। हर बार टूटने पर एक दाँव नए सिरे से फेंका जा सकता है।
waiting-warned = आपके बिना आगे बढ़ने को तैयार: { $who }। खेल में बने रहने के लिए अभी खेलें।
waiting-aside = इंतज़ार में { $who } ने एक अलग खेल शुरू किया है। यह खेल चल सकते ही उनसे लौटने को कहा जाता है।
waiting-game-finished = बाक़ी लोगों ने गिना जाने वाला खेल पूरा कर लिया है। नतीजा देखने के लिए उस पर लौटें
waiting-game-goes-on = गिना जाने वाला खेल अब आगे चल सकता है, और आपकी सीट तैयार है
waiting-side-game-late = अलग खेल पर { $who } का जवाब नहीं आया। आप इंतज़ार कर सकते हैं, या उनके बिना खेल सकते हैं
waiting-side-game-agreement = अलग खेल के लिए { $who } की हामी का इंतज़ार है
waiting-side-game-ready = आगे बढ़ने के लिए लोग कम हैं। एक अलग खेल के लिए तैयार, जो किसी के लिए नहीं गिना जाता: { $who }
waiting-too-few = { $late } के बिना आगे बढ़ने के लिए खिलाड़ी कम हैं

trust-shared = { $names } एक ही कंप्यूटर से खेलते हैं, और उस पर भरोसा करते हैं।
trust-alone = इस खेल के सारे राज़ एक ही कंप्यूटर के पास हैं, इसलिए रिकॉर्ड नियम से खेलना साबित करता है, किस्मत नहीं।

rematch-gone = बाक़ी लोग जा चुके हैं, इसलिए एक और खेल नहीं होगा।
rematch-not-with = { $who } के साथ एक और खेल नहीं होगा। फिर खेलने के लिए नई टेबल खोलें।
rematch-returner = { $who } की वापसी हुई है, और अगले खेल में उनकी सीट है।
rematch-reserved = बाक़ी लोग दूसरे खेल में हैं। आप उसे देख सकते हैं, और अगले में आपकी सीट है।

report-cut-short = फ़ाइल एक प्रविष्टि के बीच में रुक जाती है, यानी आख़िर के बाइट ग़ायब हैं। सिर्फ़ उससे पहले का हिस्सा जाँचा गया। किसी और खिलाड़ी की प्रति पूरी हो सकती है।
report-not-begun = वह खेल शुरू नहीं हुआ, इसलिए दिखाने को कुछ नहीं; उसे जारी रखें
report-resigned = { $who } ने { $rolls } दाँव के बाद हार मान ली।
report-left = { $who } ने { $rolls } दाँव के बाद खेल छोड़ा।
report-silence = { $rolls } दाँव के बाद, जवाब न मिलने पर बाक़ी लोग { $who } के बिना आगे बढ़े।
report-cheated-after = { $who } ने { $rolls } दाँव के बाद बेईमानी की। सबूत रिकॉर्ड में है, और पक्का है।
report-goodbye = { $who } ने { $rolls } दाँव के बाद विदा ली।
report-redrawn = { $rolls } दाँव के बाद, जवाब न मिलने पर बाक़ी लोग { $who } के बिना आगे बढ़े। रुका हुआ दाँव नए सिरे से फेंका गया।
report-redraws = किसी के बाहर होने पर नए सिरे से फेंके गए दाँव: { $redraws }।
report-back = { $rolls } दाँव के बाद { $who } की वापसी हुई।
report-stand-in = इन दाँवों पर { $name } की जगह बॉट ने चाल चुनी: { $rolls }।
report-key = { $who } (कुंजी { $key })
report-dealt = दाँव { $first } से { $last } तक { $dealers } ने बनाए।
report-cheated = { $who } ने बेईमानी की। सबूत रिकॉर्ड में है, और पक्का है।
report-unsigned = अंत पर { $absent } के हस्ताक्षर नहीं हैं।
report-left-here = { $who } ने यहाँ खेल छोड़ा, इसलिए यह प्रति पहले ख़त्म होती है।
report-other-bots = बॉट हों, तो वे दूसरे संस्करण के हैं, इसलिए सिर्फ़ यह जाँचा गया कि उनकी चालें मान्य थीं।
report-meanwhile-one = दाँव { $number } आपके पीछे { $dealers } ने फेंका। इस कंप्यूटर ने उसे जाँच लिया है।
report-meanwhile = दाँव { $first } से { $last } तक आपके पीछे { $dealers } ने फेंके। इस कंप्यूटर ने उन्हें जाँच लिया है।

hurry-clock = { $name }, { $seconds } सेकंड में बॉट आपकी चाल चुन लेगा।
hurry-nudge = { $name }, आपकी बारी है, और सब इंतज़ार कर रहे हैं।

watching-crowded = उस टेबल पर और दर्शकों की जगह नहीं; बाद में कोशिश करें
watching-gone = खिलाड़ी जा चुके हैं।
watching-away = खिलाड़ी दूर हैं। किसी के लौटने पर खेल फिर दिखेगा।

fault-malformed = इसकी बनावट गलत है
fault-not-canonical = यह अपनी एकमात्र मान्य एन्कोडिंग में नहीं है
fault-out-of-place = यह खेल के इस मोड़ पर नहीं आ सकती
fault-count = इसमें हर ज़रूरी सदस्य का ठीक एक हिस्सा नहीं है
fault-signature = सदस्य { $member } के हस्ताक्षर नहीं मिलते
fault-link = सदस्य { $member } ने जो संख्या खोली, वह मुहर वाली नहीं है
fault-bot = बॉट `{ $choice }` चुनता
fault-promises = आगे बढ़ने के वादे इस मोड़ तक नहीं पहुँचते
fault-cause = जिन्हें यह हटाती है, उन्हें हटाने की कोई मान्य वजह नहीं
fault-unsound = मेज़ की ओर से बोलने के लिए इस पर बहुत कम सदस्यों के हस्ताक्षर हैं

terms-protocol = यह प्रोटोकॉल संस्करण { $theirs } की है, और इस प्रोग्राम का संस्करण { $protocol } है
terms-seats = टेबल पर { $min_seats } से { $max_seats } सीटें होती हैं, और टीमों को { $max_seats } चाहिए
terms-rolls = खेल में 1 से { $max_rolls } दाँव होते हैं
terms-owners = हर सदस्य की एक सीट होती है, और हर सीट किसी सदस्य या बॉट की
terms-key = एक सदस्य की कुंजी मान्य नहीं है
terms-repeat = दो सदस्यों की कुंजी या मुहर एक ही है
terms-policy = इसकी घड़ी, मोहलत या रंग मान्य नहीं हैं
terms-origin = जिस खेल से यह शुरू होता है वह नियम तोड़ता है

illegal-not-asked = अभी आपकी बारी नहीं है
illegal-over = खेल ख़त्म हो गया है
illegal-choice = `{ $choice }` अभी मान्य चाल नहीं है
illegal-dice =
    यह खेल { $dice ->
        [one] एक पासे
       *[other] दो पासों
    } से खेला जाता है

entry-start = शुरुआत
entry-act = खिलाड़ी की चाल
entry-change = दाँव बनाने वालों में बदलाव
entry-seal = बदलाव की मुहर
entry-bot = बॉट की चाल
entry-roll = एक दाँव
entry-drop = किसी को हटाना
entry-end = अंत
entry-rewind = चालों की वापसी
entry-promise = आगे बढ़ने का वादा
entry-leave = छोड़ने की सूचना
entry-undo = एक दौर की वापसी
entry-heard = दूसरे सदस्य की बात

record-fault = { $cause }; { $advice }
record-not-one = यह Fairroll का रिकॉर्ड नहीं है
record-newer = इसे नए Fairroll ने लिखा है (फ़ॉर्मैट { $format })
record-too-large = यह किसी भी रिकॉर्ड से बड़ा है ({ $megabytes } MB)
record-bad-entry = प्रविष्टि { $entry } ({ $what }) गलत है: { $why }
record-see-saved = सहेजे रिकॉर्ड `fairroll games` में हैं
record-update = खोलने के लिए Fairroll अपडेट करें
record-ask-for-copy = किसी और खिलाड़ी से रिकॉर्ड की प्रति माँगें
record-terms = शर्तें
record-missing = इसके बाइट ख़राब या ग़ायब हैं
record-other-version = इनका संस्करण फ़ाइल से अलग है
record-at-byte = बाइट { $at } पर
record-damaged = इसके बाइट ख़राब हैं
record-after-rolls = { $name }, { $rolls } दाँव के बाद

sets-is-preset = { $name } पहले से बना नियम-सेट है; दूसरा नाम चुनें
sets-too-many = इस खेल के { $most } सेट पहले से सहेजे हैं; किसी एक के नाम से सहेजें, या `fairroll rules GAME --forget NAME` से एक हटाएँ
sets-unknown = इस खेल में { $name } नाम का कोई सहेजा सेट नहीं है; सूची `fairroll rules GAME` में है
sets-unplayable = यह संस्करण सहेजा सेट { $name } नहीं खेल सकता; Fairroll अपडेट करें, या सेट फिर से सहेजें
sets-heading = आपके सहेजे सेट, --preset NAME के लिए:
sets-saved = { $name } नाम से सहेजा गया: { $title }।
sets-forgotten = सेट { $name } हटा दिया गया।
sets-way-back = पिछला सेट वापस पाने के लिए चलाएँ: { $command }
sets-title = सहेजे गए नियम
sets-ask-replace = दूसरे नियमों वाले एक सेट का नाम { $name } है। उसे बदलें?
sets-ask-forget = सेट { $name } हटाएँ?
sets-keep = रहने दें
sets-replace = बदल दें
sets-forget = हटा दें


## Terminal

# The full screen, plain lines and the commands. Each id begins with `term-`.

term-make-the-window-larger = विंडो बड़ी करें: कम से कम { $columns } गुणा { $rows }।
term-more = और
term-cannot-draw = टर्मिनल पर चित्र नहीं बन सका ({ $why }); --plain के साथ फिर कोशिश करें
term-that-didnt-work = यह नहीं हो सका
term-ok = ठीक है
term-what-is-your-name = आपका नाम क्या है?
term-it-is-what-the-others = टेबल पर दूसरों को यही दिखता है।
term-type-or-paste-it = पहले लिखें या चिपकाएँ, या लौटने के लिए Esc दबाएँ
term-against-bots-on-one = बॉट से, एक कीबोर्ड पर, या अपने नेटवर्क के दोस्तों के साथ।
term-join-or-watch-a-game = किसी के खोले खेल से जुड़ें या उसे देखें।
term-go-on-with-a-saved = सहेजा खेल जारी रखें, या पूरा हुआ खेल दोबारा देखें।
term-how-ludo-and-double = लूडो और डबल हॉग कैसे खेलते हैं।
term-see-you-soon = फिर मिलेंगे।
term-press-c-to-continue = { $players } के साथ { $title } जारी रखने को c दबाएँ
term-press-a-for-the-same = पिछली बार जैसे खेल के लिए a दबाएँ: { $title }
term-race-four-tokens-home = लूडो में चार गोटियाँ घर पहुँचाएँ, या डबल हॉग में 100 तक पहुँचें।
term-welcome-to-fairroll = Fairroll में स्वागत है!
term-no-server-and-dice = कोई सर्वर नहीं, और पासों में कोई बेईमानी नहीं।
term-go-to-a-table = टेबल पर जाएँ
term-paste-its-invite-or-type = उसका न्योता चिपकाएँ, या उसका नाम या ADDRESS:PORT लिखें।
term-use-an-invite-or-an-address = न्योते या पते से जाएँ
term-open-a-table = टेबल खोलें
term-looking-for-tables = टेबल खोजी जा रही हैं…
term-a-table-appears-here = इस नेटवर्क पर कोई टेबल खोले तो वह अपने आप यहाँ दिखती है। न दिखे तो न्योता माँगें, या चलाएँ: fairroll doctor
term-cant-be-joined = जुड़ नहीं सकते
term-playing = खेल जारी
term-taken-of-seats-seats = { $seats } में से { $taken } सीटें
term-it-starts-at-once = तुरंत शुरू होता है।
term-ludo-on-one-keyboard = एक कीबोर्ड पर लूडो
term-two-to-four-people = दो से चार लोग यहीं बारी लेते हैं।
term-double-hog-against-a-bot = बॉट से डबल हॉग
term-two-dice-and-a-race = दो पासे, और 100 तक की दौड़।
term-double-hog-on-one = एक कीबोर्ड पर डबल हॉग
term-set-up-a-game = खेल तैयार करें
term-choose-the-players-bots = खिलाड़ी, बॉट और नियम चुनें।
term-friends-join-from-their = दोस्त अपने कंप्यूटर से जुड़ते हैं।
term-ludo-is-played-the-classic = लूडो पारंपरिक ढंग से, बिना सुरक्षित खानों के
term-ludo-is-played-as = लूडो फ़ोन ऐप की तरह, सुरक्षित खानों के साथ
term-you-play-as-name = खेल में आपका नाम { $name } है
term-key-to-change = ({ $key } से बदलें)
term-how-many-are-playing = कितने खेल रहे हैं? ({ $least } से { $most })
term-what-are-the-count = { $count } खिलाड़ियों के नाम क्या हैं?
term-count-players = { $count } खिलाड़ी
term-next = आगे
term-draw-the-order-and-start = क्रम की पर्ची निकालें, और शुरू करें
term-exit-at-once-a-game = तुरंत बाहर; खेल सहेजा जाता है
term-keys = कुंजियाँ
term-other-ways-to-play-title = खेलने के और तरीके
term-replay-roll-so-far = रीप्ले: { $all } में से दाँव { $so_far }
term-replay-pause = विराम
term-replay-play = चलाएँ
term-to-that-tenth-of-the-game = खेल के उस दसवें हिस्से पर
term-luck-or-skill = किस्मत या हुनर?
term-each-players-chance-of-winning = { $rolls } दाँव में हर खिलाड़ी की जीत की संभावना
term-it-is-unfinished-and-your = यह अधूरा है, और आपकी सीट हमेशा के लिए चली जाएगी।
term-it-leaves-the-standings = यह अंक-तालिका से भी हटेगा। इसे पलटा नहीं जा सकता।
term-delete-this-game = यह खेल मिटाएँ?
term-keep-it = रहने दें
term-no-game-yet-every = अभी कोई खेल नहीं। हर खेल खेलते-खेलते सहेजा जाता है और यहाँ दिखता है।
term-saved-games = सहेजे खेल
term-saved-games-with-words = इन शब्दों वाले सहेजे खेल: { $words }
term-no-game-has-all = किसी खेल में ये सब शब्द नहीं हैं।
term-pace-pace = रफ़्तार: { $pace }
term-pace-slow = धीमी
term-pace-normal = सामान्य
term-pace-fast = तेज़
term-pace-instant = तुरंत
term-on = चालू
term-off = बंद
term-name = नाम
term-what-the-others-at = जो टेबल पर दूसरों को दिखता है।
term-pace = रफ़्तार
term-how-fast-dice-roll = पासे, गोटियाँ और बॉट कितनी तेज़ चलें।
term-bell = घंटी
term-the-terminal-rings-when = आपकी बारी आने पर टर्मिनल घंटी बजाता है।
term-ascii-only = सिर्फ़ ASCII
term-for-a-font-that-draws = ऐसे फ़ॉन्ट के लिए जो बोर्ड ठीक नहीं बनाता।
term-roll-for-me = पासा अपने आप
term-in-ludo-you-act = लूडो में आपसे तभी पूछा जाता है जब चुनना हो।
term-language = भाषा
term-the-translations-were-made = अनुवाद एक AI मॉडल ने किए हैं।
term-settings = सेटिंग
term-seconds = { $seconds } सेकंड
term-chairs-shown = खुला
term-chairs-hidden = छिपा
term-preset-changed = { $preset }, बदलाव सहित
term-game = खेल
term-ludo-is-a-race = लूडो बोर्ड पर दौड़ है। डबल हॉग सिर्फ़ पासों का खेल है।
term-friends = दोस्त
term-seats-for-people-on-other = दूसरे कंप्यूटरों के लोगों की सीटें। कम लोगों से भी शुरू कर सकते हैं।
term-bots = बॉट
term-seats-for-computer-players = कंप्यूटर खिलाड़ियों की सीटें। टेबल पर दो से चार सीटें होती हैं।
term-people-here = यहाँ के लोग
term-people-or-board = इस कीबोर्ड पर कितने लोग बारी लेंगे। 0 हो तो यह सिर्फ़ बोर्ड दिखाता है।
term-how-many-take-turns = इस कीबोर्ड पर कितने लोग बारी लेंगे।
term-type-the-name-that-the-others = वह नाम लिखें जो दूसरों को दिखे।
term-bot-level = बॉट का स्तर
term-row-clock = घड़ी
term-row-clock-about = हर चाल का समय। उसके बाद बॉट चलता है।
term-row-absent = कोई कटे तो
term-row-chairs = हर सीट
term-row-chairs-about = हर खिलाड़ी का रंग, और हर बॉट का स्तर।
term-hints = सुझाव
term-whether-players-may-ask = क्या खिलाड़ी माहिर की सलाह माँग सकते हैं।
term-table-name = टेबल का नाम
term-what-friends-see-in-their = जो दोस्तों को सूची में दिखता है। खाली हो तो आपके नाम पर होगा।
term-who-can-join = कौन जुड़े
term-address = पता
term-leave-it-empty-unless = खाली छोड़ें। अगर खुद पोर्ट फ़ॉरवर्ड करते हैं, तो HOST:PORT लिखें।
term-save-rules-as = ये नियम इस नाम से सहेजें
term-save-rules-about = फिर ये बाकी नियमों के साथ इसी नाम से दिखेंगे।
term-offer-this-game = यह खेल पेश करें
term-open-the-table = टेबल खोलें
term-start-the-game = खेल शुरू करें
term-standings = अंक-तालिका
term-checking-the-games-record = खेल का रिकॉर्ड जाँचा जा रहा है…
term-checking-every-signature-roll = हर हस्ताक्षर, दाँव और चाल की जाँच जारी है…
term-counting-the-games-the-first = खेल गिने जा रहे हैं। पहली बार समय लगता है…
term-weighing-every-roll-and-move = हर दाँव और चाल को तौला जा रहा है…
term-the-whole-game = पूरा खेल
term-language-in-latin = Hindi
term-screen-in-english = पूरी स्क्रीन { $language } ठीक से नहीं दिखा पाती, इसलिए वह अंग्रेज़ी में है। { $language } के लिए `fairroll --plain` या `fairroll web` चलाएँ।
term-the-story-so-far = अब तक की कहानी
term-first = पहला
term-second = दूसरा
term-third = तीसरा
term-fourth = चौथा
term-note-stand-in = दूर, बॉट
term-seconds-left = { $seconds } सेकंड बाकी
term-note-waited = { $seconds } सेकंड से
term-away = गैरहाज़िर
term-you = आप
term-what-you-say-stays = आपकी बातें खेल के रिकॉर्ड में नहीं जातीं।
term-talk = बातचीत
term-press-any-key = लौटने के लिए कोई भी कुंजी दबाएँ।
term-hint-token = सुझाव: गोटी { $token }, { $chance } { $aim }। वजह: { $reason }।
term-hint-roll = सुझाव: फेंकें, { $chance } { $aim }। वजह: { $reason }।
term-hint-hold = सुझाव: रुकें, { $chance } { $aim }। वजह: { $reason }।
term-wait-as-long-as = जितना चाहें इंतज़ार करें, या:
term-another-game = एक और खेल
term-replay = रीप्ले
term-roll-number-came-up = दाँव { $number } में { $faces } आया, और जाँच में सही है।
term-name-here = { $name } (यहाँ)
term-put-in-a-number = ने { $share } से शुरू होने वाली संख्या दी
term-nobody-has-rolled-yet = अभी किसी ने पासा नहीं फेंका। हर दाँव जाँचा जाएगा।
term-face-column = { $face }
term-the-dice-so-far = अब तक के पासे
term-expected = अपेक्षित
term-was-that-rigged = क्या धोखा हुआ?
term-the-bell-is-on = घंटी चालू है।
term-the-bell-is-off = घंटी बंद है।
term-keep-playing = खेलते रहें
term-go-on-without-them = उनके बिना आगे बढ़ें?
term-nobody-is-dropped-unless = बाकी सब न मानें तो किसी को हटाया नहीं जाता।
term-wait = इंतज़ार करें
term-they-can-still-come = वे अब भी अपनी सीट पर लौट सकते हैं।
term-close-the-table = टेबल बंद करें?
term-those-who-have-joined = जो जुड़ चुके हैं उन्हें भी जाना होगा।
term-keep-it-open = खुली रखें
term-close-it = बंद करें
term-add-a-player = खिलाड़ी जोड़ें
term-who-else-plays-on-this = इस कीबोर्ड पर और कौन खेलेगा?
term-an-empty-seat = खाली सीट
term-friends-choose-nearby-tables = दोस्त "आसपास की टेबल" चुनें, या चलाएँ:
term-the-table-is-private-its = टेबल निजी है। इसके शब्द:
term-there-are-no-hints = सुझाव नहीं मिलेंगे।
term-all-the-rules = सारे नियम
term-level-bot = { $level } बॉट
term-reading-rules = नियम पढ़ रहे हैं
term-ready = तैयार
term-would-start = शुरू करने को तैयार
term-name-you = { $name } (आप)
term-copied-if-this-terminal = कॉपी हो गया, अगर यह टर्मिनल करने दे। नहीं तो माउस से चुनें।
term-a-phone-opens = फ़ोन पर यह लिंक खोलें: { $link }
term-phones-scan = इस वाई-फ़ाई पर फ़ोन यह कोड स्कैन करे।
term-phones-no-room = फ़ोन पर यह लिंक खोलें। बड़ी विंडो में यह स्कैन करने वाले कोड के रूप में दिखता है।
term-code-for-phones = फ़ोन के लिए कोड
term-invite-a-friend = दोस्त को बुलाएँ
term-if-the-table-doesnt = अगर उन्हें टेबल न दिखे, या वे दूर हों, तो यह न्योता भेजें। वे इसे "आसपास की टेबल" में चिपकाएँ, या इसके बाद: fairroll join
term-on-this-network-they = इस नेटवर्क पर वे "आसपास की टेबल" चुनें, या चलाएँ:
term-the-table-is-private-so = टेबल निजी है, इसलिए उन्हें इसके शब्द भी चाहिए:
term-those-were-not-the-words = शब्द ये नहीं थे। फिर से पूछें और लिखें।
term-type-the-words-that-the-tables = वे शब्द लिखें जो टेबल खोलने वाले की स्क्रीन पर हैं।
term-this-table-is-private = यह टेबल निजी है
term-turn-someone-away = किसी को हटाएँ
term-nobody = किसी को नहीं
term-all-who-play-on-their = उनके कंप्यूटर पर खेलने वाले सब साथ जाएँगे।
term-whose-colour = किसका रंग?

term-key-first-last = पहला, आखिरी
term-key-keys = कुंजियाँ
term-key-choose = चुनें
term-key-back = वापस
term-key-open = खोलें
term-key-continue = जारी रखें
term-key-the-same-as-last = पिछली बार जैसा
term-key-standings = अंक-तालिका
term-key-settings = सेटिंग
term-key-page = पन्ना
term-key-join = जुड़ें
term-key-watch = देखें
term-key-use-an-invite = न्योते से जाएँ
term-key-open-a-table = टेबल खोलें
term-key-play = खेलें
term-key-change-rules = नियम बदलें
term-key-change-name = नाम बदलें
term-key-next = आगे
term-key-start = शुरू
term-key-name = नाम
term-key-that-many = उतने
term-key-rules = नियम
term-key-scroll = सरकाएँ
term-key-close = बंद करें
term-key-game = खेल
term-key-step = कदम
term-key-by-ten = दस-दस
term-key-pause = विराम
term-key-play-replay = चलाएँ
term-key-by-a-hundred = सौ-सौ
term-key-next-capture-or-hold = अगली कटी गोटी या रुकना
term-key-luck-or-skill = किस्मत या हुनर?
term-key-pace = रफ़्तार
term-key-player = खिलाड़ी
term-key-resume = जारी रखें
term-key-replay = रीप्ले
term-key-luck = किस्मत?
term-key-search = खोजें
term-key-delete = मिटाएँ
term-key-check = जाँचें
term-key-replay-so-far = अब तक का रीप्ले
term-key-change = बदलें
term-key-next-value = अगला मान
term-key-done = हो गया
term-key-open-the-table = टेबल खोलें
term-key-save-rules = नियम सहेजें
term-key-forget-rules = नियम भूलें
term-key-cancel = रद्द करें
term-key-send = भेजें
term-key-back-again = मैं वापस
term-key-go-on = आगे बढ़ें
term-key-nudge = टोकें
term-key-let-in = आने दें
term-key-another-game = एक और खेल
term-key-review = समीक्षा
term-key-check-the-game = खेल जाँचें
term-key-skip = छोड़कर आगे
term-key-rigged = धोखा?
term-key-away = अभी आया
term-key-resign = हार मानें
term-key-take-seat = खेल में लौटें
term-key-story = कहानी
term-key-bell-on-or-off = घंटी चालू या बंद
term-key-accept = मानें
term-key-wait-for-more = औरों का इंतज़ार
term-key-start-now = अभी शुरू करें
term-key-add-a-player-on-this = इस कीबोर्ड पर खिलाड़ी जोड़ें
term-key-copy-the-invite = न्योता कॉपी करें
term-key-talk = बात करें
term-key-invite = न्योता
term-key-leave = छोड़ें
term-key-move-that-token = वह गोटी चलें
term-key-roll = फेंकें
term-key-hold = रुकें
term-key-move = चलें
term-key-hint = सुझाव
term-key-turn-away = हटाएँ
term-key-sit = सीट लें
term-key-change-game = खेल बदलें
term-key-colour = रंग

term-that-is-not-on-the-list = यह सूची में नहीं है।
term-that-fits-words-type = यह { $words } से मिलता है; थोड़ा और लिखें।
term-type-number-or-word = 1 से { $last } तक का अंक या कोई शब्द लिखें। (Enter से { $usual })
term-ask-number = { $question } ({ $least } से { $most }; Enter से { $default })
term-type-number = { $least } से { $most } तक की संख्या लिखें।
term-ask-yes = { $question } (हाँ या नहीं; Enter से हाँ)
term-ask-no = { $question } (हाँ या नहीं; Enter से नहीं)
term-type-yes-or-no = हाँ या नहीं लिखें।
term-type-more = घड़ी, रंग और बाकी बातों के लिए और लिखें।
term-may-players-ask-for-hints = क्या खिलाड़ी सुझाव माँग सकते हैं?
term-menu-clock = घड़ी: हर चाल के लिए समय
term-menu-colours = रंग, और उनसे साथी
term-menu-levels = स्तर: हर बॉट का अलग
term-menu-absent = गैरहाज़िर: कोई कट जाए तो क्या हो
term-menu-board = सिर्फ़ बोर्ड: आपकी सीट दोस्त को मिले
term-menu-save-rules = सहेजें: इन नियमों को नाम दें
term-menu-done = बस
term-what-to-change = आप क्या बदलना चाहेंगे?
term-ask-clock = हर चाल के लिए कितने सेकंड? 0 यानी कोई घड़ी नहीं।
term-ask-absent = कोई कट जाए तो क्या हो?
term-ask-colour = { $name } का रंग कौन-सा हो?
term-ask-level = { $bot } कितना अच्छा खेले?
term-ask-set-name = इन नियमों का नाम क्या हो? (रहने देने के लिए Enter)
term-only-the-board = इस कंप्यूटर पर कोई नहीं खेलता। यह बोर्ड दिखाता है।
term-in-the-yard = बाड़े में
term-home = घर में
term-in-the-home-column = घर की गली में, घर से { $left } दूर
term-on-safe-square-square = सुरक्षित खाने { $square } पर, घर से { $left } दूर
term-on-square-square-left = खाने { $square } पर, घर से { $left } दूर
term-token-at = गोटी { $token } { $place }
term-all-at = सब { $place }
term-tokens-at = गोटियाँ { $tokens } { $place }
term-out = बाहर
term-seat-with-partner = { $name } ({ $colour }, { $partner } के साथ): { $state }।
term-seat = { $name } ({ $colour }): { $state }।
term-the-column-is-shut = कोई गोटी काटने तक गली बंद है।
term-score-out = { $name } { $score } (बाहर)
term-scores-at-risk = अंक: { $scores }। जोखिम में: { $points } अंक।
term-scores-scores = अंक: { $scores }।
term-full-stop = { $words }।
term-offer-lands = { $offer }। नई जगह: { $place }।
term-token-token-cant-move = गोटी { $token } नहीं चल सकती: { $why }।
term-r-or-h = फेंको या रुको
term-or = या
term-hint-best-it-reason = सुझाव: { $best }। वजह: { $reason }।
term-hint-chance = { $offer }: { $chance } { $aim }।
term-faces = एक { $ones } बार, दो { $twos } बार, तीन { $threes } बार, चार { $fours } बार, पाँच { $fives } बार और छह { $sixes } बार, जबकि सही पासे में हर अंक लगभग { $expected } बार आता है
term-no-dice-have-been = अभी कोई पासा नहीं फेंका गया।
term-rigged-roll = क्या धोखा हुआ? दाँव { $number } में { $dice } आया।
term-the-number-from-name = { $name } की संख्या { $share } से शुरू हुई।
term-dice-heading = अब तक के पासे:
term-place-rank-name-text = स्थान { $rank }: { $name }, { $text }।
term-a-friend-on-this = इसी नेटवर्क पर दोस्त यह लिखे: { $command }
term-the-table-is-private = टेबल निजी है। इसके शब्द: { $code }
term-if-that-does-not = अगर ऐसे न मिले: fairroll join { $invite }
term-plain-welcome = Fairroll में स्वागत है: दोस्तों के साथ खेल, ऐसे पासों से जिनमें कोई बेईमानी नहीं कर सकता।
term-in-ludo-you-race = लूडो में आप चार गोटियाँ बोर्ड पर दौड़ाते हैं। डबल हॉग में दो पासे फेंककर 100 तक पहुँचते हैं।
term-you-can-resume-game = आप यह खेल जारी रख सकते हैं: { $game }।
term-menu-play = खेलें
term-nearby-tables = आसपास की टेबल
term-resume = जारी रखें
term-rules = नियम
term-exit = बाहर
term-what-would-you-like = आप क्या करना चाहेंगे?
term-the-rules-of-which = किस खेल के नियम?
term-other-ways-to-play = खेलने के और तरीके, "अपना खेल" में:
term-play-game = { $game } खेलें
term-back-to-the-menu = वापस मेनू पर
term-play-a-game-or-exit = खेलें, या बाहर जाएँ?
term-the-rules-of-title = { $title } के नियम:
term-back = वापस
term-ask-name = आपका नाम क्या है? (Enter से { $name })
term-what-is-the-tables = टेबल के शब्द क्या हैं? खोलने वाले से पूछें। (रहने देने के लिए Enter)
term-type-a-tables-number = टेबल का नंबर, देखो और नंबर, कोई न्योता, या वापस लिखें।
term-looking-for-tables-they = टेबल खोजी जा रही हैं। खुलते ही यहाँ दिखेंगी।
term-no-tables-now = अभी कोई टेबल नहीं।
term-tables = टेबल:
term-there-is-no-such = सूची में ऐसी कोई टेबल नहीं है।
term-replay-roll = दाँव { $number }: { $story }
term-the-record-ends-here = रिकॉर्ड यहीं तक है। खेल अधूरा है।
term-enter-for-the-next = अगले दाँव के लिए Enter; या वापस, 1 से { $last } तक कोई दाँव, सब, या बस लिखें।
term-review-of-title = { $title } की समीक्षा।
term-rolled-faces = पासे में आया: { $faces }।
term-chart-row = दाँव { $roll }: { $chances }
term-the-chance-of-winning = खेल के दौरान जीत की संभावना ({ $key }):
term-no-games-are-saved-yet = अभी कोई खेल सहेजा नहीं गया।
term-which-game = कौन-सा खेल?
term-which-game-these-are = कौन-सा खेल? ये सबसे नए हैं; पुराने के लिए खोजें।
term-search = खोजें
term-standings-who-wins-most = अंक-तालिका: सबसे ज़्यादा कौन जीतता है
term-type-names-rules-or-a-result = नाम, नियम या नतीजा लिखें, जैसे: ludo आशा
term-no-saved-game-has-all = किसी सहेजे खेल में ये सब शब्द नहीं हैं।
term-counting-the-finished-games = पूरे हुए खेल गिने जा रहे हैं। पहली बार समय लगता है।
term-review-luck-and-mistakes = समीक्षा: किस्मत और गलतियाँ
term-replay-step-by-step = रीप्ले, एक-एक कदम
term-check-every-roll-and-move = हर दाँव और चाल जाँचें
term-delete-it = मिटाएँ
term-that-game-is-over = वह खेल खत्म हो चुका है।
term-delete-it-for-good = हमेशा के लिए मिटाएँ? यह अंक-तालिका से भी हट जाएगा।
term-deleted = मिटा दिया।
term-your-own-game-people = अपना खेल: इस कीबोर्ड पर लोग, बॉट और घरेलू नियम
term-ludo-against-three-bots = तीन बॉट से लूडो
term-open-a-table-for-friends = आसपास के दोस्तों के लिए टेबल खोलें
term-the-same-as-last = पिछली बार जैसा: { $title }
term-welcome-to-game = { $game } में स्वागत है! { $about }
term-type-rules-to-see = नियम देखने के लिए नियम लिखें, या जाने के लिए बाहर।
term-how-many-play-least = कितने खेलेंगे? ({ $least } से { $most }; Enter से { $usual })
term-type-a-number-from = { $least } से { $most } तक की संख्या लिखें। बॉट भी गिने जाते हैं।
term-ask-player-bot = खिलाड़ी { $number } का नाम क्या है? (Enter से बॉट)
term-ask-player = खिलाड़ी { $number } का नाम क्या है? (Enter से { $name })
term-ask-player-or-bot = खिलाड़ी { $number } का नाम क्या है? (Enter से { $name }, या बॉट लिखें)
term-how-many-seats-counting = आपको और बॉट को गिनकर कितनी सीटें?
term-how-many-bots = कितने बॉट?
term-ludo-or-double-hog = लूडो या डबल हॉग?
term-ask-who-can-join = कौन जुड़ सकता है?
term-if-you-forward-a-port = अगर आप खुद पोर्ट फ़ॉरवर्ड करते हैं, तो HOST:PORT लिखें। (नहीं तो Enter)
term-how-well-do-the-bots = बॉट कितना अच्छा खेलें?
term-which-rules = कौन-से नियम?
term-keep-rules = पिछली बार के घरेलू नियम रखें: { $title }?
term-change-any-house-rules = कोई घरेलू नियम बदलें?
term-type-a-rule-and-its = ऊपर की तरह नियम और उसका नया मान लिखें। (हो जाए तो Enter)
term-now-title = अब: { $title }।
term-leave-for-good-you = हमेशा के लिए छोड़ें? आप खेल हार जाएँगे और लौट नहीं सकेंगे।
term-waiting = इंतज़ार जारी है।
term-there-is-more-than = एक से ज़्यादा विकल्प हैं।
term-type-help = { $refusal } आप क्या कर सकते हैं, यह देखने के लिए मदद लिखें।
term-press-enter = लौटने के लिए Enter दबाएँ।
term-type-sit = सीट लेने के लिए बैठो लिखें।
term-status-accept = (हाँ या नहीं; Enter से हाँ)
term-type-start-to-begin = कम लोगों से खेलने के लिए शुरू लिखें, या मदद।
term-status-again = (फिर, बाहर, समीक्षा, रीप्ले या मेनू)
term-type-exit-to-stop = इंतज़ार खत्म करने के लिए बाहर लिखें।
term-status-over = (बाहर, समीक्षा, रीप्ले या मेनू)
term-yes-accept-the-rules = हाँ: नियम मानें
term-start-begin-with-those = शुरू: जो मौजूद हैं उन्हीं से खेलें
term-wait-wait-for-more = इंतज़ार: और लोगों के लिए रुकें
term-add-name-another-player = जोड़ो नाम: इस कीबोर्ड पर एक और खिलाड़ी
term-turn-away-name-send = हटाओ नाम: किसी को लौटा दें
term-hint-the-best-choice = सुझाव: सबसे अच्छी चाल, और उसकी वजह
term-go-on-play-on-without = आगे बढ़ो: गैरहाज़िर लोगों के बिना खेलें
term-again-another-game = फिर: एक और खेल
term-review-luck-and-mistakes-word = समीक्षा: किस्मत और गलतियाँ
term-replay-the-game-step = रीप्ले: खेल, एक-एक कदम
term-say-text-chat-with-the-table = कहो संदेश: टेबल पर बात करें
term-help-away = दूर: Enter दबाने तक बॉट आपकी जगह खेलेगा
term-help-away-name = दूर नाम: आप में से एक की जगह बॉट खेलेगा; नाम के बिना, सबकी जगह
term-help-back-name = वापस नाम: उस खिलाड़ी को सीट वापस मिलेगी
term-help-resign = हार मानो: यह खेल हारें, और नतीजे व अगले खेल के लिए रुकें
term-help-resign-name = हार मानो नाम: वह खिलाड़ी यह खेल छोड़ देगा
term-help-take-seat = वापस: गिने जाने वाले खेल में लौटें
term-help-side-game = आगे बढ़ो: अलग खेल खेलें, जो किसी के लिए नहीं गिना जाएगा
term-go-on-side-game = आप और इंतज़ार कर सकते हैं, या अलग खेल के लिए आगे बढ़ो लिखें, जो किसी के लिए नहीं गिना जाएगा।
term-type-back-for-seat = खेल में लौटने के लिए वापस लिखें।
term-type-back-name = उनके लौटने पर वापस लिखें।
term-resign-instead = नतीजा देखने और फिर खेलने के लिए इसके बजाय हार मानो लिखें।
term-no-such-player = इस खेल में उस नाम का कोई नहीं है।
term-option-about = { $label }। { $about }
term-help-nudge = टोको: जिसकी बारी है उसे याद दिलाएँ
term-help-let-in = आने दो: उन्हें सीट पर लौटने दें
term-help-sit = बैठो: खाली सीट लें
term-help-change = बदलो: नियम, बॉट या घड़ी बदलें
term-help-colour = रंग: रंग चुनें
term-roll-hold-or-a-tokens = फेंको, रुको या गोटी का नंबर: अपनी चाल चुनें
term-board-where-everyone-stands = बोर्ड: कौन कहाँ है
term-rigged-was-that-rigged = धोखा: क्या धोखा हुआ? पिछला दाँव कैसे जाँचा गया
term-who-who-is-at = कौन: टेबल पर कौन है
term-rules-the-rules-in-force = नियम: लागू नियम
term-invite-how-a-friend = न्योता: दोस्त यहाँ कैसे आए
term-help-goodbye = अलविदा: जाएँ, और लौटने तक बॉट को खेलने दें
term-pause-stop-for-now = विराम: खेल सहेजकर अभी रुकें
term-leave-give-up-your = छोड़ो: अपनी सीट हमेशा के लिए छोड़ें
term-help-exit = बाहर
term-lobby-bot = { $name } ({ $level } बॉट)
term-name-reading-the-rules = { $name } (नियम पढ़ रहे हैं)
term-name-would-start-now = { $name } (अभी शुरू करने को तैयार)
term-seats-taken = { $seats } में से { $taken } सीटें भरी हैं: { $players }।
term-you-are-at-the-table = आप "{ $name }" टेबल पर हैं।
term-hints-are-allowed = सुझाव मिल सकते हैं।
term-hints-are-off = सुझाव बंद हैं।
term-nobody-of-that-name = इस नाम का कोई नहीं जुड़ा है।
term-type-help-at-any = आप क्या कर सकते हैं, यह देखने के लिए कभी भी मदद लिखें।
term-the-game-so-far = अब तक का खेल:
term-type-let-in = उन्हें लौटने देने के लिए आने दो लिखें।
term-type-nudge = { $name } को देर लग रही है। आप टोको लिख सकते हैं।
term-go-on-with-a-bot = आप और इंतज़ार कर सकते हैं, या उनकी जगह बॉट को खिलाने के लिए आगे बढ़ो लिखें।
term-you-can-keep-waiting = आप और इंतज़ार कर सकते हैं, या हमेशा के लिए उनके बिना खेलने को आगे बढ़ो लिखें।
term-it-is-name-s = { $name } की बारी है।
term-you-have-seconds = आपके पास { $seconds } सेकंड हैं।
term-games-won-wins = जीते खेल: { $wins }।
term-nearby-table = { $name }: { $game }, { $seats } में से { $taken } सीटें भरी
term-private = निजी
term-under-way = खेल जारी

term-any-colour = कोई भी रंग
term-colours-are-partners = लाल और पीला साथी हैं, और हरा और नीला भी।
term-colours-are-drawn = जो रंग नहीं चुनता, उसे पर्ची से मिलता है।
term-absent-stand-in = बॉट खेले
term-absent-forfeit = हार जाए
term-bot-number = बॉट { $number }
term-player-number = खिलाड़ी { $number }
term-name-with-colour = { $name } ({ $colour })
term-next-game = अगला खेल: { $title }, { $players } के साथ।
term-line-too-long = वह पंक्ति { $bytes } बाइट से लंबी है; छोटी भेजें
term-line-not-text = वह पंक्ति UTF-8 में नहीं है; UTF-8 में फिर भेजें
term-unnamed = खिलाड़ी
term-cannot-write = आउटपुट लिखा नहीं जा सका: { $why }; उसे कहीं और भेजें
term-error = त्रुटि: { $message }
term-valid-unfinished = सही: हर हस्ताक्षर, दाँव और चाल ठीक है। खेल अधूरा है।
term-valid-no-winner = सही: हर हस्ताक्षर, दाँव और चाल ठीक है। खेल बिना विजेता के खत्म हुआ।
term-valid-won = सही: हर हस्ताक्षर, दाँव और चाल ठीक है। खेल खत्म हुआ, और { $winners } ने जीता।
verdict-counts = नतीजा गिना जाता है।
verdict-side-game = यह अलग खेल है, जो किसी के लिए नहीं गिना जाता।
verdict-does-not-count = नतीजा नहीं गिना जाता: पुराने Fairroll में इसे बहुत कम खिलाड़ियों ने पूरा किया।
term-the-games-id-is-id = खेल की आईडी { $id } है।
term-its-file-is-path = इसकी फ़ाइल: { $path }
term-the-file-holds-no = फ़ाइल में कुछ गुप्त नहीं है। कोई भी इसे ऐसे जाँच सकता है: fairroll verify FILE
term-no-finished-game-counts = अभी गिनने लायक कोई पूरा खेल नहीं है। `fairroll` से शुरू करें।
term-from-games =
    { $games ->
        [one] { $games } खेल
       *[other] { $games } खेलों
    } से।
term-standings-key =
    किस्मत यह है कि पासों ने जीत की संभावना कितनी बदली। गलतियाँ यह कि खिलाड़ी
    ने अपनी चालों से कितनी गँवाई। दोनों हर खेल के प्रतिशत अंक हैं।
term-played = खेले
term-won = जीते
term-share = हिस्सा
term-streak = लगातार
term-best = सर्वश्रेष्ठ
term-luck = किस्मत
term-mistakes = गलतियाँ
term-head-to-head = आमने-सामने
term-lost = हारे
term-against = { $name } बनाम { $rival }
term-over-time-oldest-first = समय के साथ, पुराने पहले
term-name-won = { $name }: जीते
term-luck-word = किस्मत
term-mistakes-word = गलतियाँ
term-something-is-in-the-way = कोई रुकावट है; नतीजों में लिखा है कि क्या करें
term-this-machine-is-address = { $interface } पर इस मशीन का पता { $address } है।
term-on-the-other-machine = दूसरी मशीन पर अभी यह चलाएँ:
term-waiting-up-to-seconds = { $seconds } सेकंड तक इंतज़ार...
term-trying-the-other-machine = दूसरी मशीन को आज़माया जा रहा है। 20 सेकंड तक लग सकते हैं...
term-no-games-are-saved = अभी कोई खेल सहेजा नहीं गया। `fairroll` से शुरू करें।
term-no-saved-game-has = किसी सहेजे खेल में ये सब शब्द नहीं हैं। `fairroll games` सारे खेल दिखाता है।
term-deleted-game = मिटाया: { $game }
term-the-players-here-and-the-bots = यहाँ के खिलाड़ियों और बॉट को { $taken } सीटें चाहिए, और टेबल पर { $seats } हैं; --seats, --bots या --players बदलें
term-at-most-most-can = टेबल से ज़्यादा से ज़्यादा { $most } लोग जुड़ सकते हैं; --players में कम नाम दें
term-no-tables-are-nearby = आसपास कोई टेबल नहीं है। `fairroll host ludo` से खोलें।
term-if-a-friends-table = अगर दोस्त की टेबल यहाँ होनी चाहिए, तो `fairroll doctor` वजह पता करता है।
term-too-many-levels = --levels बॉट से ज़्यादा हैं; --levels या --bots बदलें
term-too-many-colours = --colours यहाँ के लोगों और बॉट से ज़्यादा हैं; दोस्त टेबल पर आकर चुनता है
term-same-colour = दो खिलाड़ियों का रंग एक ही है; --colours बदलें
term-several-games = कई सहेजे खेल { $id } से शुरू होते हैं; आईडी थोड़ी और लिखें
term-a-game-has-min = आपको और बॉट को गिनकर खेल में { $least } से { $most } खिलाड़ी होते हैं, और इसमें { $seats } होते; --players या --bots बदलें
term-referee-no-ludo-state = --from कोई स्थिति नहीं है; '{ $example }' जैसा JSON लिखें, हर प्रगति -1 से 56 तक
term-referee-no-state = --from कोई स्थिति नहीं है; '{ $example }' जैसा JSON लिखें
term-referee-bad-state = उस स्थिति से शुरू नहीं हो सकता: { $why }
term-referee-start-another = आगे के लिए नया खेल शुरू करें
term-referee-write = { $choices } लिखें
term-referee-refusal = { $why }; { $next_step }
term-referee-needs-faces = "{ $line }" में हर पासे के लिए 1 से 6 का अंक चाहिए
term-referee-not-playing = सीट { $seat } खेल में नहीं है
term-referee-unknown = "{ $line }" न दाँव है, न चाल, न रुकना
term-referee-moves = { $name } ने गोटी { $token } को { $from } से { $to } पर चला
term-referee-moves-partners = { $name } ने { $owner } की गोटी { $token } को { $from } से { $to } पर चला
term-referee-captures = { $moves }, और काटा: { $victims }।
term-referee-yard = बाड़ा
term-referee-home = घर
term-referee-shut = { $tokens }, गली बंद
term-referee-at-risk = { $score }, और { $points } जोखिम में
term-presets-for-preset-name = तैयार नियम, --preset NAME के लिए:
term-house-rules-as-they = अभी के घरेलू नियम, --rule NAME=VALUE के लिए:
term-rule-range = { $min } से { $max } तक।
term-needs-other = { $other } ज़रूरी है।
term-not-with-other = { $other } के साथ नहीं।
term-a-game-has-min-seats = खेल में { $least } से { $most } बॉट होते हैं; उतने स्तर दें, जैसे --bots expert,normal
term-simulated = { $title }: { $games } खेल, सीटें बारी-बारी से, सीड { $seed }
term-bot = बॉट
term-wins = जीत
term-rate = दर
term-interval = 95% अंतराल
term-percent-range = { $low }% से { $high }%
term-rolls-rolls-a-game = हर खेल में { $rolls } दाँव।
term-games-a-second = { $seconds } सेकंड, हर सेकंड { $rate } खेल।
term-program-cannot-start = `{ $command }` शुरू नहीं हुआ: { $why }; देखें कि वह टर्मिनल में चलता है
term-program-illegal = ने `{ $choice }` चुना, जो मान्य नहीं है; `choices` में से एक जवाब दें
term-program-no-choice = ने "{ $line }" जवाब दिया, जो कोई विकल्प नहीं है; `choices` में से एक को अकेली पंक्ति में छापें, और बाकी सब standard error पर
term-program-bad-line = ने जवाब दिया, पर { $why }
term-program-late = ने { $seconds } सेकंड में जवाब नहीं दिया; वह हर पंक्ति पढ़े और हर जवाब flush करे, या --timeout बढ़ाएँ
term-program-exited = बिना जवाब दिए बंद हो गया ({ $status }); वह इनपुट खत्म होने तक हर पंक्ति का जवाब दे
term-program-closed = ने बिना जवाब दिए इनपुट या आउटपुट बंद कर दिया; वह इनपुट खत्म होने तक हर पंक्ति का जवाब दे
term-program-failed = `{ $command }` { $what }। उससे पूछा गया था: { $ask }
term-reviewing-all-games-the-next = { $all } खेलों की समीक्षा हो रही है। अगली बार जल्दी होगा।
term-verify-took-part = यह कंप्यूटर इस खेल में शामिल था।
term-verify-outsider = यह कंप्यूटर इसमें शामिल नहीं था। कोई भी किसी भी नाम से रिकॉर्ड बना सकता है, इसलिए इसकी आईडी और आखिरी हैश किसी खिलाड़ी से मिला लीजिए।
term-verify-players = खिलाड़ी:
term-verify-rolls = दाँव:
term-verify-id = आईडी:
term-verify-head = आखिरी हैश:
term-web-port = TCP पोर्ट { $port } पर पेज नहीं चल सका: { $cause }; --port से दूसरा चुनें
term-web-system = सिस्टम ने सर्वर की ज़रूरत पूरी नहीं की: { $cause }; कुछ प्रोग्राम बंद करके फिर कोशिश करें
term-your-page-for-you = आपका पेज, सिर्फ़ आपके लिए: { $url }
term-for-your-guests-url = आपके मेहमानों के लिए: { $url }
term-press-ctrl-c-to-stop = रोकने के लिए Ctrl-C दबाएँ। अधूरा खेल सहेजा जाता है।

term-typed-say = कहो, बोलो
term-typed-add = जोड़ो
term-typed-turn-away = हटाओ
term-typed-roll = फेंको, फेंकें, फेंक, पासा फेंको
term-typed-hold = रुको, रुकें, रुक
term-typed-hint = सुझाव, सलाह
term-typed-board = बोर्ड, अंक, कौन
term-typed-rigged = धोखा, पासे
term-typed-rules = नियम
term-typed-invite = न्योता
term-typed-start = शुरू, शुरू करो
term-typed-go-on = आगे बढ़ो, आगे
term-typed-wait = इंतज़ार
term-typed-away = दूर, अभी आया, अभी आई
term-typed-nudge = टोको
term-typed-let-in = आने दो
term-typed-sit = बैठो
term-typed-change = बदलो
term-typed-colours = रंग
term-typed-goodbye = अलविदा
term-typed-pause = विराम, सहेजो
term-typed-leave = छोड़ो, छोड़ें
term-typed-back = वापस, मेनू
term-typed-come-back = वापस
term-typed-menu = मेनू
term-typed-resign = हार मानो, हार मानें
term-typed-again = फिर, फिर से, एक और खेल
term-typed-review = समीक्षा
term-typed-replay = रीप्ले
term-typed-help = मदद
term-typed-quit = बाहर, बंद करो
term-typed-yes = हाँ, हा, जी, जी हाँ, ठीक, चालू, haan
term-typed-no = नहीं, नही, ना, बंद, nahi
term-typed-none = कोई नहीं, शून्य
term-typed-one = एक
term-typed-two = दो
term-typed-three = तीन
term-typed-four = चार
term-typed-move-token = गोटी, चलो, निकालो
term-typed-more = और
term-typed-clock = घड़ी
term-typed-levels = स्तर
term-typed-absent = गैरहाज़िर
term-typed-only-the-board = सिर्फ़ बोर्ड, बोर्ड
term-typed-save-rules = सहेजें, सहेजो
term-typed-done = बस, मेनू
term-typed-play = खेलें, खेलो
term-typed-nearby-tables = आसपास की टेबल, टेबल, जुड़ो
term-typed-resume = जारी रखें, सहेजे खेल
term-typed-rules-see = नियम, मदद
term-typed-exit = बाहर
term-typed-play-yes = खेलें, खेलो, हाँ
term-typed-exit-no = बाहर, नहीं
term-typed-ludo = लूडो
term-typed-double-hog = डबल हॉग, हॉग
term-typed-watch = देखो, देखें
term-typed-join = जुड़ो, जुड़ें
term-typed-next = अगला, आगे
term-typed-previous = पिछला, वापस
term-typed-all = सब
term-typed-end = अंत
term-typed-search = खोजें, खोजो
term-typed-standings = अंक-तालिका, तालिका
term-typed-check = जाँच, जाँचें
term-typed-delete = मिटाएँ, मिटाओ
term-typed-your-own-game = अपना खेल
term-typed-open-a-table = टेबल खोलें
term-typed-same = पिछली बार जैसा, फिर
term-typed-rules-short = नियम
term-typed-bot = बॉट
term-typed-anyone-nearby = आसपास कोई भी, कोई भी, नहीं
term-typed-private = निजी, हाँ
term-typed-internet = इंटरनेट
term-typed-pause-word = विराम
term-typed-stay = बने रहें, वापस


## Page

# The browser's page. Each id begins with `page-`.

page-loading = Fairroll खुल रहा है। ऐसा ही रहे तो पेज फिर से लोड करें।
page-no-script = पहले JavaScript चालू करें।
page-comma = { ", " }
page-language = भाषा
page-title-your-turn = आपकी बारी · Fairroll
page-goodbye = अलविदा
page-one-moment = एक पल
page-settings = सेटिंग
page-to-watch-this-table = यह टेबल देखने के लिए
page-was-that-rigged = कोई धाँधली हुई?
page-rules = नियम
page-guests = मेहमान
page-guests-counted = मेहमान ({ $count })
page-leave = छोड़ें
page-connecting = जुड़ रहे हैं…
page-connecting-advice = पेज खुल गया, पर खेल तक नहीं पहुँच रहा। iPhone या Mac पर इस वाई-फ़ाई के लिए iCloud Private Relay बंद करें। बाकी जगह VPN या प्रॉक्सी बंद करें।
page-back = वापस
page-dismiss = हटाएँ
page-close = बंद करें
page-connection-lost = संपर्क टूट गया। फिर कोशिश हो रही है…
page-copy = कॉपी करें: { $what }
page-copied = कॉपी हो गया।
page-selected = यह चुन लिया गया है। वहीं से कॉपी करें।

# Keys

page-keys = कुंजियाँ
page-in-a-game = खेल में
page-in-a-replay = रीप्ले में
page-key-roll = R, स्पेस
page-key-tokens = 1 से 4
page-key-enter = एंटर
page-key-space = स्पेस
page-roll = पासा फेंकें
page-hold = रुकें
page-move-that-token = वह गोटी चलें
page-key-press = चुना हुआ बटन दबाएँ
page-hint = सुझाव
page-skip-ahead = आगे बढ़ें
page-key-check = पूरा हुआ खेल जाँचें
page-key-mute = आवाज़ चालू या बंद
page-play-or-pause = चलाएँ या रोकें
page-this-list = यह सूची

# The dice and the record

page-roll-checks-out = { $dice ->
    [1] दाँव { $number } में { $first } आया, और वह सही है।
   *[other] दाँव { $number } में { $first } और { $second } आए, और वह सही है।
}
page-this-computer = यह कंप्यूटर
page-contributors = किनके नंबरों से बना
page-game-closed = खेल बंद हो गया है।
page-no-rolls = अभी किसी ने पासा नहीं फेंका।
page-dice-so-far = अब तक के पासे
page-dashed-line = टूटी रेखा सही पासों का औसत है।
page-face-count = { $face } आया { $count } बार
page-face-counts = { $counts }। सही पासों में हर एक औसतन { $average } बार आता है।
page-whole-game = पूरा खेल
page-proving = हर दस्तख़त, दाँव और चाल की जाँच हो रही है…
page-download = रिकॉर्ड डाउनलोड करें

# Guests

page-play-on-phones = फ़ोन पर खेलें
page-phone-claims = एक और फ़ोन खुद को { $name } बता रहा है।
page-move-guest = { $name } को उस पर भेजें
page-keep-phone = पुराना फ़ोन ही रखें
page-watches = दर्शक
page-plays-seat = { $name } की सीट
page-seat-of = { $name } की सीट
page-connected = संपर्क में
page-away = दूर
page-remove-name = { $name } को हटाएँ
page-ask-remove-guest = { $name } को हटाएँ?
page-remove-guest-about = उनके फ़ोन की सीट चली जाएगी, और लौटने के लिए कोड स्कैन करना होगा।
page-keep-guest = रहने दें
page-remove-guest = मेहमान को हटाएँ
page-not-inviting = कोई नया मेहमान नहीं आ सकता।
page-scan-members = फ़ोन का कैमरा कोड पर करें। हर फ़ोन आपकी टेबल की एक खाली सीट लेता है, और पासे खुद जाँचता है।
page-join-a-table = टेबल से जुड़ें
page-join-about = दोस्त के कंप्यूटर पर दिख रहे कोड या लिंक से।
page-table-link = टेबल का लिंक
page-table-link-about = इसे यहाँ चिपकाएँ, या कंप्यूटर की स्क्रीन के कोड पर कैमरा करें।
page-open-record = खेल की फ़ाइल जाँचें
page-open-record-about = जाँचने और फिर से देखने के लिए फ़ाइल चुनें, या यहाँ छोड़ें।
page-leave-first = पहले टेबल छोड़ें, फिर फ़ाइल खोलें।
page-unreadable-file = इसे पढ़ा नहीं जा सका। फ़ोल्डर नहीं, खेल की फ़ाइल चुनें।
page-trust-site = यह पेज हर पासा खुद जाँचता है। यह { $site } पर भरोसा करता है, जहाँ से यह आया है, और टेबल के किसी कंप्यूटर पर नहीं।
page-no-webtransport = यह ब्राउज़र सीधे टेबल से जुड़ने के लिए बहुत पुराना है: इसमें WebTransport नहीं है। इसे अपडेट करें, या दूसरा इस्तेमाल करें।
page-no-local-network = इस साइट को आपके लोकल नेटवर्क तक पहुँचने की अनुमति नहीं है, जहाँ टेबल है। पता-बार के पास साइट की सेटिंग में अनुमति दें।
page-no-storage = यह ब्राउज़र साइट को कुछ भी सहेजने नहीं देता, और खेल हर चाल से पहले सहेजा जाता है। साइट को डेटा रखने दें, और पेज फिर से खोलें।
page-no-answer = अभी कोई टेबल जवाब नहीं दे रही। कंप्यूटर पर टेबल खुली होनी चाहिए, उसी वाई-फ़ाई पर जिस पर आप हैं। ब्राउज़र लोकल नेटवर्क के बारे में पूछे तो अनुमति दें।
page-firefox-refuses = Firefox बिना पूछे इस साइट को लोकल नेटवर्क से रोक सकता है। ऐसा हो तो लिंक दूसरे ब्राउज़र में खोलें।
page-play-as-guest = इसके बजाय मेहमान बनकर खेलें
page-play-as-guest-about = मेहमान कंप्यूटर के अपने पेज पर खेलता है, और पासों के लिए उस कंप्यूटर पर भरोसा करता है।
page-no-guest-page = आप मेहमान बनकर भी खेल सकते हैं। कंप्यूटर पर `fairroll web --guests` जो कोड दिखाता है, वह माँगें।
page-needs-network = इसके लिए इंटरनेट चाहिए, सिर्फ़ पहली बार। जुड़ें, और फिर कोशिश करें।
page-worker-stopped = इस पेज में कुछ गड़बड़ हुई। आपके खेल सहेजे हुए हैं, और आप उन्हें जारी रख सकते हैं।
page-scan = फ़ोन का कैमरा कोड पर रखें। मेहमान इसी कंप्यूटर से खेलते हैं, यानी इस पर भरोसा करते हैं।
page-qr = मेहमानों के पते का QR कोड
page-send-address = या पता भेजें
page-network = नेटवर्क
page-network-about = फ़ोन न जुड़े तो दूसरा चुनें।
page-no-guests = अभी कोई नहीं आया।
page-stop-inviting = बुलाना बंद करें
page-invite-again = फिर बुलाएँ
page-done = हो गया
page-host-invites = { $host } ने आपको खेलने बुलाया है
page-invited = आपको खेलने का न्योता है
page-take-a-seat = सीट लें
page-trust-host = आप { $host } के कंप्यूटर से खेल रहे हैं। वही पासे जाँचता और आपकी चालें भेजता है, यानी आपका भरोसा उस पर है।
page-trust-unnamed = आप मेज़बान के कंप्यूटर से खेल रहे हैं। वही पासे जाँचता और आपकी चालें भेजता है, यानी आपका भरोसा उस पर है।
page-you-are-in = स्वागत है, { $name }
page-host-paused = मेज़बान ने खेल रोका है। जारी होते ही वह यहाँ लौट आएगा।
page-host-to-start = मेज़बान के शुरू करते ही खेल यहाँ दिखेगा।

# Leaving

page-ask-leave = छोड़ना है?
page-leave-guest-about = आपकी सीट मेज़बान की स्क्रीन को मिल जाएगी।
page-ask-leave-table = टेबल छोड़नी है?
page-leave-the-table = टेबल छोड़ें
page-close-about = टेबल सबके लिए बंद हो जाएगी।

# Settings

page-your-name = आपका नाम
page-pace = रफ़्तार
page-pace-name = { $pace ->
    [slow] धीमी
    [normal] सामान्य
    [fast] तेज़
   *[instant] तुरंत
}
page-roll-for-me = पासा अपने आप फेंकें
page-roll-for-me-about = लूडो में आपसे तभी पूछा जाएगा जब कुछ चुनना हो।
page-theme = थीम
page-theme-name = { $theme ->
    [system] सिस्टम
    [light] हल्की
   *[dark] गहरी
}
page-sounds = आवाज़ें
page-sounds-about = पासे, कदम और जीत।
page-chime = घंटी
page-chime-about = आपकी बारी आने पर आवाज़ और कंपन।
page-keys-about = कुंजियाँ देखने के लिए कभी भी ? दबाएँ।

# Chat

page-chat = बातचीत
page-say-something = कुछ कहें
page-chat-message = संदेश
page-send = भेजें
page-chat-offline = संपर्क टूट गया। जुड़ने पर भेजें।
page-reactions = प्रतिक्रियाएँ
page-reaction = { $name ->
    [nice] बढ़िया
    [ha] हाहा
    [wow] वाह
    [ouch] उफ़
   *[hooray] हुर्रे
}

# The game

page-token = गोटी { $token }
page-chance = { $aim } { $percent }
page-stuck = गोटी { $tokens }: { $why }।
page-hint-reason = { $choice }: { $reason }।
page-home = मुख्य पेज
page-phone-away = { $name } का फ़ोन संपर्क में नहीं है। लौटने पर सीट उसे वापस मिलेगी।
page-play-for = { $name } की जगह यहाँ खेलें
page-give-seat = { $name } को उनकी सीट दें
page-turn-of = { $name } की बारी
page-check-it = जाँचें
page-captured = कट गई!
page-dice = { $dice ->
    [1] पासा: { $first }
   *[other] पासे: { $first } और { $second }
}
page-no-roll-yet = अभी कोई दाँव नहीं
page-story = अब तक का हाल
page-the-turn = बारी
page-place = { $rank ->
    [1] पहला
    [2] दूसरा
    [3] तीसरा
   *[4] चौथा
}
page-with-partner = { $name } के साथ
page-out = बाहर
page-seat-away = दूर
page-guest = मेहमान
page-you = आप
page-this-screen = यह स्क्रीन
page-bot-of-level = { $level ->
    [random] तुक्का बॉट
    [easy] आसान बॉट
    [normal] सामान्य बॉट
   *[expert] माहिर बॉट
}
page-games-won = { $count } जीते
page-at-risk = { $points } जोखिम में
page-first-to = लक्ष्य { $goal }
page-tokens-home = घर

# The board, for a screen reader

page-the-board = बोर्ड।
page-pieces = { $colour ->
    [red] लाल गोले
    [green] हरे चौकोर
    [yellow] पीले हीरे
   *[blue] नीले तिकोन
}
page-tokens-of = { $name }, { $pieces }: { $tokens }।
page-token-in-yard = गोटी { $token } बाड़े में
page-token-home = गोटी { $token } घर में
page-token-in-column = गोटी { $token } घर की गली में, घर से { $left } दूर
page-token-on-ring = गोटी { $token } घर से { $left } दूर
page-column-shut = गोटी काटने तक गली बंद है।

# The first screen

page-hero = चलो, खेलें!
page-hero-about = न सर्वर, न खाता, और ऐसे पासे जिनमें बेईमानी नहीं चलती।
page-play-game = { $game } खेलें
page-game-about = { $game ->
    [ludo] अपनी गोटियाँ घर पहुँचाएँ, दूसरों की लौटाएँ।
   *[hog] अंक बटोरें, और किस्मत पलटने से पहले रुकें।
}
page-unfinished = जहाँ छोड़ा था, वहीं से खेलें
page-same-again = पिछली बार जैसा
page-play-again = फिर खेलें
page-invite-phones = फ़ोन जोड़ें
page-invite-about = मेहमान कोड स्कैन करके खेलें। कुछ इंस्टॉल नहीं करना।
page-open-a-table = टेबल खोलें
page-open-about = उन दोस्तों के लिए जिनके पास Fairroll है।
page-nearby-tables = आसपास की टेबलें
page-nearby-about = जुड़ें या देखें, यहीं या न्योते से।
page-saved-games = सहेजे खेल
page-saved-about = जारी रखें, रीप्ले और समीक्षा देखें।
page-standings = अंक-तालिका
page-standings-about = ज़्यादा कौन जीतता है, और क्या किस्मत से?
page-rules-about = हर खेल कैसे खेलते हैं।

# The lobby

page-seats-taken = { $seats } में से { $taken } सीटें भरीं
page-consent = { $consent ->
    [looking] नियम पढ़ रहे हैं
    [accepted] तैयार
   *[start_now] अभी शुरू करने को तैयार
}
page-another-player = यहाँ एक और खिलाड़ी
page-add = जोड़ें
page-empty-seat = खिलाड़ी का इंतज़ार
page-bring-a-friend = दोस्त को बुलाएँ
page-friend-types = इस नेटवर्क पर दोस्त यह लिखे
page-the-code-words = टेबल के शब्द
page-the-invite = न्योता, जहाँ टेबल सूची में न दिखे
page-hints-on = सुझाव चालू हैं।
page-hints-off = सुझाव बंद हैं।

# Nearby tables

page-player = खिलाड़ी
page-on-this-network = इस नेटवर्क पर
page-looking = टेबलें खोज रहे हैं। दोस्त के खोलते ही टेबल यहाँ दिखेगी।
page-playing = खेल जारी
page-private = निजी
page-join = जुड़ें
page-watch = देखें
page-table-private = यह टेबल निजी है
page-code-words = टेबल के शब्द
page-code-ask = टेबल खोलने वाले से पूछें।
page-code-about = सिर्फ़ निजी टेबल के लिए।
page-go-in = अंदर जाएँ
page-by-invite = न्योते से
page-invite-field = न्योता, टेबल का नाम या पता
page-join-by-invite = न्योते से जुड़ें
page-only-watch = सिर्फ़ देखें

# Replay and review

page-replay = रीप्ले
page-review = समीक्षा
page-replay-of = { $game } का रीप्ले
page-review-of = { $game } की समीक्षा
page-checking = रिकॉर्ड की जाँच हो रही है…
page-weighing = हर दाँव तौला जा रहा है…
page-step = कदम
page-step-of = { $last } में से कदम { $step }
page-to-the-start = शुरू पर
page-step-back = एक कदम पीछे
page-play-replay = चलाएँ
page-pause-replay = रोकें
page-step-on = एक कदम आगे
page-to-the-end = आख़िर पर
page-chart = हर दाँव पर जीत की संभावना
page-chances = जीत की संभावना: { $ranges }।
page-chance-between = { $name } { $least } से { $most } के बीच
page-start = शुरुआत
page-roll-number = दाँव { $roll }
page-review-luck = किस्मत, प्रतिशत अंकों में
page-review-mistakes = गलतियों से
page-costliest-choices = सबसे महँगे फ़ैसले
page-show = दिखाएँ
page-show-roll = दाँव { $roll } दिखाएँ

# Saved games

page-search = खोजें
page-search-example = खोजें: खिलाड़ी का नाम
page-none-found = किसी खेल में ये सारे शब्द नहीं हैं।
page-none-saved = अभी कुछ नहीं। आपका हर खेल यहाँ सहेजा जाता है।
page-roll-count = { $count } दाँव
page-resume = जारी रखें
page-check-the-game = खेल जाँचें
page-delete = मिटाएँ
page-show-more = और दिखाएँ
page-ask-delete = यह खेल मिटाना है?
page-delete-unfinished = यह अधूरा है, और आपकी सीट हमेशा के लिए चली जाएगी।
page-delete-finished = यह अंक-तालिका से भी हटेगा, और वापस नहीं आएगा।
page-keep-it = रहने दें
page-delete-it = मिटा दें

# Setting up

page-new-game = नया खेल
page-players = खिलाड़ी
page-name-of-player = खिलाड़ी { $number } का नाम
page-remove-player = खिलाड़ी { $number } को हटाएँ
page-person = इंसान
page-bot = बॉट
page-open-seat = खुली सीट
page-on-their-phone = अपने फ़ोन पर
page-open-seat-about = दूसरे कंप्यूटर वाले दोस्त के लिए
page-bots-level = बॉट का स्तर
page-level-name = { $level ->
    [random] तुक्का
    [easy] आसान
    [normal] सामान्य
   *[expert] माहिर
}
page-game = खेल
page-preset = किस्म
page-house-rules = अपने नियम
page-house-rules-changed = अपने नियम ({ $count } बदलाव)
page-hints = सुझाव
page-hints-about = खिलाड़ी माहिर बॉट से सलाह ले सकते हैं।
page-read-these-rules = ये नियम पढ़ें
page-the-table = टेबल
page-table-name = टेबल का नाम
page-named-after-you = आपके नाम पर
page-who-can-join = कौन जुड़ सकता है
page-own-address = आपका अपना पता
page-host-port = होस्ट:पोर्ट
page-own-address-about = सिर्फ़ फ़ॉरवर्ड किए पोर्ट, VPN या किराये की मशीन के लिए।
page-open-the-table = टेबल खोलें
page-start-the-game = खेल शुरू करें

# Standings

page-counting = खेल गिने जा रहे हैं। पहली बार कुछ देर लगती है।
page-no-standings = कोई खेल पूरा करें, वह यहाँ गिना जाएगा।
page-standings-key = किस्मत यानी पासों ने जीत की संभावना कितनी बदली। गलतियाँ यानी अपने फ़ैसलों से वह कितनी घटी। दोनों प्रति खेल प्रतिशत अंकों में हैं।
page-more-about = { $name } के बारे में और
page-best-streak = लगातार सबसे ज़्यादा जीत: { $count }।
page-standings-place = स्थान
page-standings-times = बार
page-standings-unfinished = अधूरे
page-standings-behind = पीछे रहते हुए
page-won-of = { $played } में से { $won }
page-against = मुक़ाबला
page-played = खेले
page-won = जीते
page-lost = हारे
page-up-to = कब तक
page-streak = लगातार
page-luck = किस्मत
page-mistakes = गलतियाँ

# What the server says

page-no-network = यह कंप्यूटर ऐसे किसी नेटवर्क पर नहीं जिससे मेहमान जुड़ सकें। उनके वाई-फ़ाई से जुड़कर फिर कोशिश करें।
page-cannot-serve-guests = { $address } पर मेहमान नहीं जुड़ सकते: { $cause }। --port आज़माएँ।
page-cannot-send = यह पेज को नहीं भेजा जा सकता: { $cause }। दूसरा --data-dir आज़माएँ।
page-cannot-serve = TCP पोर्ट { $port } पर पेज नहीं चल सकता: { $cause }; --port से दूसरा चुनें
page-system-refused = सिस्टम ने सर्वर की ज़रूरत पूरी नहीं की: { $cause }; कुछ प्रोग्राम बंद करके फिर कोशिश करें
page-no-randomness = सिस्टम ने रैंडम नंबर नहीं दिए ({ $cause })। फिर कोशिश करें।
page-numbered-player = खिलाड़ी { $number }

# Stepping away, and the clock

page-key-away = मेरे लौटने तक बॉट खेले
page-key-resign = हार मानें
page-key-take-seat = सीट मिलने पर खेल में लौटें
page-side-game = अलग खेल: यह गिना नहीं जाएगा
page-wait-or-go-on = आप जितना चाहें इंतज़ार कर सकते हैं। { $about }
page-seconds-left = बचे सेकंड: { $seconds }
page-seconds-waited = इंतज़ार के सेकंड: { $seconds }
page-clock = हर फ़ैसले का समय
page-clock-seconds = { $seconds ->
    [0] खुला
   *[other] { $seconds } से.
}
page-absent = अगर कोई छूट जाए
page-absent-name = { $absent ->
    [stand_in] बॉट खेले
   *[forfeit] उसकी हार
}

# Colours, and the next game

page-each-seat = रंग और स्तर
page-each-level = हर बॉट का अपना स्तर
page-numbered-bot = सीट { $number } का बॉट
page-level-of = स्तर: { $name }
page-colour-of = रंग: { $name }
page-any-colour = कोई भी रंग
page-colour = { $colour ->
    [red] लाल
    [green] हरा
    [yellow] पीला
   *[blue] नीला
}
page-partners = लाल और पीला साथी हैं, और हरा और नीला भी।
page-next-game = अगला खेल: { $game }
page-ready = तैयार: { $names }
page-change-game = खेल बदलें
page-offer-game = अब यह खेलें
page-set-name = इन नियमों का नाम
page-save-rules = ये नियम सहेजें
page-forget-rules = { $name } हटाएँ
page-ask-replace-set = सेट { $name } बदलें?
page-ask-forget-set = सेट { $name } हटाएँ?
page-keep-set = रहने दें
page-replace-set = बदल दें
page-forget-set = हटा दें

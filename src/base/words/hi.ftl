### Hindi, model-translated from en.ftl.

## Every interface
## An id begins with its topic, and ends with its purpose.

# The language itself

language-name = हिन्दी
language-direction = { "ltr" }
list-and = { $first } और { $second }
list-comma = { $first }, { $second }
list-or = { $first } या { $second }
full-stop = { "।" }

# Names

name-empty = नाम में कम से कम एक दिखने वाला अक्षर चाहिए; कोई नाम लिखें
name-too-long = नाम में ज़्यादा से ज़्यादा { $most } अक्षर हो सकते हैं; छोटा नाम लिखें
name-unsafe = नाम में कंट्रोल अक्षर नहीं हो सकते; उनके बिना फिर लिखें
name-default = खिलाड़ी
name-numbered = खिलाड़ी { $number }

# The games, and mistakes in choosing their rules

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
rules-team-seats = टीमों के लिए { $seats } नहीं, 4 या 6 खिलाड़ी चाहिए; खिलाड़ी या बॉट जोड़ें, या teams=off करें
rules-form = नियम अपने एकमात्र मान्य रूप में नहीं लिखे हैं

# The title of a set of rules

title-goal = { $goal } अंक तक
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

# The house rules

rule-tokens = हर एक की गोटियाँ
rule-tokens-about = हर खिलाड़ी के पास कितनी गोटियाँ हैं।
rule-head-start = एक गोटी पहले से बाहर
rule-head-start-about = हर खिलाड़ी की एक गोटी पहले से शुरुआती खाने पर होती है।
rule-enter-on-one = एक पर भी गोटी निकले
rule-enter-on-one-about = एक आने पर भी गोटी निकलती है, पर दूसरा दाँव नहीं मिलता।
rule-three-tries = निकलने के तीन मौक़े
rule-three-tries-about = कोई गोटी बाहर न हो, तो निकालने के लिए तीन दाँव मिलते हैं।
rule-safe-squares = सुरक्षित खाने
rule-safe-squares-about = शुरुआती खानों और सितारों पर कोई गोटी नहीं कटती।
rule-stacking = ढेरी
rule-stacking-about = आपकी गोटियाँ एक खाने में रह सकती हैं, और साथ कटती हैं।
rule-blockades = नाके
rule-blockades-about = एक पक्ष की दो गोटियों को विरोधी न पार कर सकता है, न उन पर आ सकता है।
rule-capture-bonus = काटने का इनाम
rule-capture-bonus-about = गोटी काटने पर एक और दाँव मिलता है।
rule-finish-bonus = घर का इनाम
rule-finish-bonus-about = गोटी घर पहुँचाने पर एक और दाँव मिलता है।
rule-play-on = स्थानों के लिए खेल
rule-play-on-about = जीत के बाद बाक़ी स्थानों के लिए खेल चलता रहता है।
rule-teams = टीमें
rule-teams-about = दो या तीन जोड़ियाँ खेलती हैं, और साथी आमने-सामने बैठते हैं।
rule-must-capture = घर से पहले काटना
rule-must-capture-about = जब तक आप कोई गोटी न काटें, आपकी गली बंद रहती है।
rule-home-to-win = जीत के लिए गोटियाँ
rule-home-to-win-about = आपकी कितनी गोटियों को घर पहुँचना है।
rule-six-must-move = छक्के पर चाल ज़रूरी
rule-six-must-move-about = छक्के से कोई गोटी न चले, तो बारी ख़त्म।
rule-bounce = घर से टकराकर वापसी
rule-bounce-about = जो गोटी घर से आगे निकलती, वह बचे हुए खाने पीछे लौटती है।
rule-walls = दीवारें
rule-walls-about = आपका पक्ष आपके नाके पर आ सकता है, पर उसे पार नहीं कर सकता।
rule-goal = जीत के अंक
rule-goal-about = कितने अंक पर जीत होती है।
rule-variant = खेल
rule-variant-about = तीन में से कौन-सा खेल खेला जाए।

# The presets, and saved sets

preset-classic = क्लासिक
preset-ludo-classic-about = सादा खेल: कोई खाना सुरक्षित नहीं।
preset-star = स्टार
preset-ludo-star-about = जैसा फ़ोन पर खेलते हैं: सुरक्षित खाने, ढेरी और इनामी दाँव।
preset-quick = झटपट
preset-ludo-quick-about = छोटे खेल के लिए: दो गोटियों और आसान शुरुआत वाला स्टार।
preset-teams = टीमें
preset-ludo-teams-about = स्टार, दो या तीन जोड़ियों के लिए।
preset-hog-classic-about = दो पासे। अंक तुरंत जुड़ते हैं, और अकेला 1 आने पर जोड़ घटता है।
preset-big-pig = बिग पिग
preset-hog-big-pig-about = दो पासे। रुककर अंक जमा करें, वरना अकेला 1 उन्हें ले जाएगा।
preset-pig = पिग
preset-hog-pig-about = एक पासा। रुककर अंक जमा करें, वरना 1 उन्हें ले जाएगा।
featured-quick-ludo = झटपट लूडो
featured-quick-ludo-about = सबकी दो गोटियाँ, और छोटा खेल।
featured-big-pig = बिग पिग
featured-big-pig-about = फिर फेंकें, या अंक जमा करें?
featured-long-game = { $count } का लूडो लंबा चलता है। झटपट लूडो में सबकी दो गोटियाँ होती हैं, और वह बहुत छोटा है।
sets-is-preset = { $name } पहले से बना नियम-सेट है; दूसरा नाम चुनें
sets-too-many = इस खेल के { $most } सेट पहले से सहेजे हैं; किसी एक के नाम से सहेजें, या `fairroll rules GAME --forget NAME` से एक हटाएँ
sets-unknown = इस खेल में { $name } नाम का कोई सहेजा सेट नहीं है; सूची `fairroll rules GAME` में है
sets-unplayable = यह संस्करण सहेजा सेट { $name } नहीं खेल सकता; Fairroll अपडेट करें, या सेट फिर से सहेजें
sets-saved = { $name } नाम से सहेजा गया: { $title }।
sets-forgotten = सेट { $name } हटा दिया गया।

# The rules of Ludo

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

# The rules of Double Hog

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

# Setting up a table

level-random = मनमौजी
level-easy = आसान
level-normal = सामान्य
level-expert = माहिर
level-random-about = कोई भी मान्य चाल चुन लेता है।
level-easy-about = अक्सर मौक़े चूकता है। बच्चा भी इसे हरा सकता है।
level-normal-about = एक समझदार खिलाड़ी।
level-expert-about = हर चाल की संभावना तौलता है।
colour-red = लाल
colour-green = हरा
colour-yellow = पीला
colour-blue = नीला
colour-purple = बैंगनी
colour-cyan = फ़िरोज़ी
policy-stand-in = कोई कट जाए तो उसके लौटने तक बॉट उसकी जगह खेलता है।
policy-forfeit = जो कट जाए वह खेल हार जाता है, इसलिए दाँव से बचने के लिए हटने में कोई फ़ायदा नहीं।
policy-clock = हर फ़ैसले के लिए { $seconds } सेकंड हैं, फिर बॉट चुन लेता है।
reach-nearby = आसपास कोई भी
reach-private = निजी
reach-internet = इंटरनेट
reach-nearby-about = इस नेटवर्क पर कोई भी जुड़ या देख सकता है।
reach-private-about = इस नेटवर्क पर सिर्फ़ वे, जिन्हें आप टेबल के शब्द बताएँ।
reach-internet-about = राउटर से दूर के दोस्तों को आने देने को कहता है। उन्हें न्योता और शब्द चाहिए।
tui-setup-by-relay = कहीं के भी दोस्त

# Joining a table, and its lobby

doing-starting = शुरू हो रहा है
doing-looking = टेबल खोजी जा रही है
doing-waiting = दूसरे खिलाड़ियों का इंतज़ार है
join-interrupted = कनेक्शन बनते-बनते टूट गया; फिर कोशिश करें
join-wrong-code = ये टेबल के शब्द नहीं हैं; खिलाड़ियों से पूछकर फिर कोशिश करें
join-too-many-guesses = उस टेबल पर बहुत बार गलत शब्द दिए गए हैं; एक मिनट रुककर फिर कोशिश करें
join-not-private = उस टेबल के कोई शब्द नहीं हैं; देखें कि टेबल सही है, या उनके बिना जुड़ें
lobby-seats = टेबल पर { $least } से { $most } सीटें होती हैं, और कम से कम एक आपकी; खिलाड़ी या बॉट बदलें
lobby-opener-changes = खेल सिर्फ़ मेज़ खोलने वाला बदल सकता है
lobby-too-few-seats = इसके लिए टेबल पर सीटें कम हैं; एक बॉट हटाएँ, या दूसरे नियम चुनें
lobby-other-bots = इस टेबल के बॉट Fairroll के दूसरे संस्करण के हैं; पुराना प्रोग्राम अपडेट करें, या बिना बॉट की टेबल खोलें
lobby-players = टेबल पर: { $players }।
lobby-no-answer = टेबल जवाब नहीं दे रही। फिर कोशिश जारी है
lobby-full = वह टेबल भरी है; उसे `fairroll watch` से देखें, या अपनी खोलें
lobby-too-many = { $free ->
    [one] उस टेबल पर सिर्फ़ एक सीट खाली है; एक खिलाड़ी के साथ जुड़ें
   *[other] उस टेबल पर सिर्फ़ { $free } सीटें खाली हैं; कम खिलाड़ियों के साथ जुड़ें
}
lobby-started = वह टेबल भरी है और खेल शुरू हो चुका है; उसे `fairroll watch` से देखें, या `fairroll resume` से अपनी सीट पर लौटें
lobby-turned-away = टेबल खोलने वाले ने आपको मना कर दिया; दूसरी टेबल से जुड़ें, या अपनी खोलें
lobby-closed = टेबल बंद हो गई है; दूसरी से जुड़ें, या अपनी खोलें

# The story of a game

story-order = खेलने का क्रम निकला: { $order }।
story-then = { $first }, फिर { $second }
story-resigned = { $who } ने हार मान ली।
story-left = { $who } ने खेल छोड़ दिया।
story-cheated = { $who } ने नियम तोड़े, इसलिए उन्हें जाना होगा। सबूत खेल के रिकॉर्ड में है।
story-teams = { $a } और { $b } का मुक़ाबला { $c } और { $d } से है।
story-three-teams = टीमें हैं: { $first }; { $second }; { $third }।
story-stranded = { $name } भी बाहर, और बाक़ी टीमें खेलती रहेंगी।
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
story-taken-back = { $name } ने चाल वापस ली।
story-banks = { $name } ने रुककर { $banked } अंक जमा किए।
story-wins = { $name } की जीत!
story-wins-with = { $points } अंकों के साथ { $name } की जीत!
story-team-wins = { $one } और { $other } की जीत!
story-second = { $name } को दूसरा स्थान मिला।
story-third = { $name } को तीसरा स्थान मिला।
story-fourth = { $name } को चौथा स्थान मिला।
story-fifth = { $name } को पाँचवाँ स्थान मिला।
story-sixth = { $name } को छठा स्थान मिला।
story-out-of-rolls = खेल के दाँव ख़त्म हो गए, और कोई नहीं जीता।
story-nobody-left = हर पक्ष का एक खिलाड़ी जा चुका है, इसलिए कोई नहीं जीता।
story-away = अभी { $who } की जगह बॉट खेल रहा है।
story-all-away = खेल { $who } के लिए रुका है।
story-stood-in = खेल आगे बढ़ता है, और { $who } की जगह बॉट खेल रहा है।
story-redrawn = रुका हुआ दाँव नए सिरे से फेंका जाता है।
story-back = फिर से स्वागत है, { $who }।
story-by-stand-in = (बॉट की चाल)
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
cheer-wins = { $who } की जीत!
cheer-team-wins = { $who } की जीत!
cheer-second = { $who } को दूसरा स्थान!
cheer-third = { $who } को तीसरा स्थान!

# A player's turn

prompt-roll = { $name }, तैयार हों तो पासा फेंकें।
prompt-roll-or-hold = { $name }, फेंकना है या रुकना?
prompt-partners-token = { $name }, { $owner } की कौन-सी गोटी चलेगी?
prompt-token = { $name }, कौन-सी गोटी चलेगी?
choice-roll = पासा फेंकें
choice-hold = रुकें
choice-move = गोटी { $token } चलें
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
hurry-clock = { $name }, { $seconds } सेकंड में बॉट आपकी चाल चुन लेगा।
hurry-nudge = { $name }, आपकी बारी है, और सब इंतज़ार कर रहे हैं।

# Hints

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

# The state of a table

status-away = आप दूर हैं, और आपकी जगह बॉट खेल रहा है।
status-away-unplayed = आप दूर हैं।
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
status-watching = आप देख रहे हैं। यह डिवाइस हर दाँव जाँचता है।
status-host-dropped = बाक़ी लोग मेज़बान के कंप्यूटर के बिना आगे बढ़ गए।
status-another-game = एक और खेल, या बाहर?
status-rematch-wanted = { $names } को एक और खेल खेलना है।
status-rematch = एक और खेल के लिए बाक़ी लोगों की हाँ का इंतज़ार है।
status-host-rematches = मेज़बान एक और खेल शुरू कर सकते हैं।
status-not-in-next = अगले खेल में आपकी सीट नहीं है।
status-players-rematch = खिलाड़ी एक और खेल शुरू कर सकते हैं।
status-resigning = खेल आगे बढ़ते ही आपका हार मानना लागू होगा।
status-out = आप इस खेल से बाहर हैं। नतीजे और अगले खेल के लिए रुकें।
table-stalled = खेल रुका है: { $why }। सहेजना संभव होते ही यह ख़ुद आगे बढ़ेगा।
table-open = { $name } खुली है। दोस्त ऐसे जुड़ें: { $command }
table-went-home = { $who } ने विदा ली।
table-paused = { $who } ने खेल रोक दिया।
table-computer = टेबल का कंप्यूटर
trust-shared = { $names } एक ही कंप्यूटर से खेलते हैं, और उस पर भरोसा करते हैं।
trust-alone = इस खेल के सारे राज़ एक ही कंप्यूटर के पास हैं, इसलिए रिकॉर्ड नियम से खेलना साबित करता है, किस्मत नहीं।
watching-crowded = उस टेबल पर और दर्शकों की जगह नहीं; बाद में कोशिश करें
watching-gone = खिलाड़ी जा चुके हैं।
watching-away = खिलाड़ी दूर हैं। किसी के लौटने पर खेल फिर दिखेगा।
rematch-gone = बाक़ी लोग जा चुके हैं, इसलिए एक और खेल नहीं होगा।
rematch-not-with = { $who } के साथ एक और खेल नहीं होगा। अगले खेल के लिए नई टेबल चाहिए।
rematch-returner = { $who } की वापसी हुई है, और अगले खेल में उनकी सीट है।
rematch-reserved = बाक़ी लोग दूसरे खेल में हैं। आप उसे देख सकते हैं, और अगले में आपकी सीट है।
rematch-no-clock = अगले खेल में घड़ी नहीं होगी।
rematch-hints-on = अगले खेल में सुझाव मिलेंगे।
rematch-hints-off = अगले खेल में सुझाव नहीं मिलेंगे।
rematch-partners = { $names } साथी हैं, बाक़ी दो के ख़िलाफ़।
rematch-pair = { $names } साथी हैं।
rematch-partners-drawn = रंग न चुने जाएँ, तो साथी फिर से तय होंगे।

# Waiting for others

waiting-paused = { $who } ने खेल रोका है। उनके लौटने पर आगे चलेगा
waiting-absent = { $who } के लौटने का इंतज़ार है
waiting-board = { $table } दिखाने वाले कंप्यूटर का इंतज़ार है
waiting-gateway = { $who } के कंप्यूटर का इंतज़ार है, जो आपको टेबल से जोड़ता है
waiting-relay = रिले का इंतज़ार है, जो आपको टेबल से जोड़ता है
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
alone-dropped = { $who } आपके बिना आगे बढ़ गए। पहुँच में रहने तक उनका खेल यहाँ दिखेगा।
alone-offline = आप ऑफ़लाइन हैं। दूसरे खिलाड़ियों तक पहुँचने के लिए नेटवर्क से जुड़ें।
relay-silent = रिले जवाब नहीं दे रहा, इसलिए दूसरे घरों के दोस्तों तक नहीं पहुँचा जा सकता। Fairroll कोशिश करता रहेगा।
relay-full = रिले भरा हुआ है। कुछ मिनट बाद फिर कोशिश करें।
relay-too-much = रिले अभी आपके नेटवर्क से और नहीं ले रहा। कुछ मिनट बाद फिर कोशिश करें।
relay-idle = एक घंटे तक कोई नहीं आया, इसलिए रिले ने यह टेबल छोड़ दी। इसे फिर खोलें, या बाहर जाकर फिर जारी रखें।
relay-other-version = रिले पर Fairroll का दूसरा संस्करण है। दोनों में से एक को अपडेट करना होगा।
relay-wrong-key = उस पते पर अब दूसरा रिले है। उसे चलाने वाले से उसका नया शब्द माँगें।
net-relay-nobody = उस टेबल पर कोई जवाब नहीं दे रहा। बुलाने वाले से कहें कि Fairroll स्क्रीन पर खुला रखें, या नया लिंक भेजें।
net-relay-silent = टेबल का रिले जवाब नहीं दे रहा, और टेबल आस-पास नहीं है। देखें कि आप ऑनलाइन हैं, और कुछ मिनट बाद फिर कोशिश करें।
relay-bad-link = यह रिले का पूरा लिंक नहीं है। इसे फिर माँगें।
relay-named = अब आप { $address } के रिले से कहीं के भी दोस्तों के साथ खेल सकते हैं। अभी जारी किया खेल भी उसी से जाएगा।
alone-they-are-newer = दूसरे खिलाड़ी का Fairroll नया है। इस डिवाइस पर उसे अपडेट करें, और खेल फिर से जारी करें।
alone-they-are-older = { $who } के कंप्यूटर का Fairroll पुराना है। अपडेट होने पर वह खेल में लौट सकेगा।
alone-board-is-older = टेबल के कंप्यूटर का Fairroll पुराना है। अपडेट होने पर वह लौट सकेगा।
alone-unreachable = किसी और खिलाड़ी से संपर्क नहीं हो रहा।
alone-not-begun = खेल शुरू नहीं हुआ, क्योंकि कुछ खिलाड़ियों का जवाब नहीं आया। आप इंतज़ार कर सकते हैं, या छोड़ सकते हैं।
alone-may-have-finished = हो सकता है उन्होंने आपके बिना खेल पूरा कर लिया हो।
alone-resume-here = आप उन्हें न मिलें, तो वे `fairroll resume { $here }` लिख सकते हैं।
alone-phones-here = फ़ोन अपने आप लौट आते हैं, या इस टेबल का कोड स्कैन करके। कंप्यूटर पर `fairroll resume { $here }` लिख सकते हैं।
alone-doctor = अगर वे लौट चुके हैं, तो `fairroll doctor` चलाएँ।
alone-wait-or-leave = आप इंतज़ार कर सकते हैं, या छोड़कर बाद में जारी कर सकते हैं।
alone-other-game = { $names } ने आपका एक दूसरा खेल फिर शुरू किया है: { $table } पर { $game }। वहाँ जाने के लिए `fairroll resume { $handle }` लिखें।

# Notices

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
notice-cannot-send = यह पेज को नहीं भेजा जा सकता: { $cause }। दूसरा --data-dir आज़माएँ।

# What a player can do

action-away = थोड़ी देर का ब्रेक
action-back = मैं हाज़िर हूँ
action-nudge = याद दिलाएँ
action-let-in = वापस आने दें
action-sit = सीट लें
action-change-game = खेल बदलें
action-colour = रंग चुनें
action-accept = नियम मंज़ूर हैं
action-start-now = अभी शुरू करें
action-wait = औरों का इंतज़ार
action-add-player = खिलाड़ी जोड़ें
action-turn-away = मना करें
action-hint = सुझाव
action-take-back = वापस लें
action-go-on = उनके बिना खेलें
action-rematch = एक और खेल
action-review = समीक्षा
action-replay = रीप्ले
action-chat = चैट
action-exit = छोड़ें
action-resign = हार मानें
action-take-seat = खेल में लौटें
action-side-game = अलग खेल खेलें

# Why something can't be done

refusal-has-no-seat = इस खेल में आपकी सीट नहीं है।
refusal-not-your-seat = वह सीट किसी और स्क्रीन से खेली जा रही है।
refusal-out-of-play = इस खेल में उस सीट की अब कोई बारी नहीं है।
refusal-no-seat-on-offer = अभी कोई सीट नहीं दी जा रही।
refusal-has-seat = आपके पास पहले से सीट है।
refusal-colour-taken = वह रंग किसी और के पास है। दूसरा चुनिए।
refusal-clock-too-long = एक फ़ैसले के लिए ज़्यादा से ज़्यादा एक घंटा हो सकता है। कम समय दीजिए।
refusal-nobody-here = इस डिवाइस पर किसी का खेलना ज़रूरी है। एक व्यक्ति जोड़ें।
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
refusal-too-late = ऐसी कोई चाल नहीं है जो अब भी वापस ली जा सके।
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
refusal-new-address = इस फ़ोन का पता बदल गया है। मेज़बान की स्क्रीन अब आपको इस पर लाने के लिए पूछ रही है।
refusal-move-declined = मेज़बान ने उस मेहमान की सीट रहने दी है। दूसरा नाम चुनें।
refusal-too-many-guests = पहले से { $most } मेहमान हैं। मेज़बान से जगह बनाने को कहें।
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
illegal-not-asked = अभी आपकी बारी नहीं है
illegal-over = खेल ख़त्म हो गया है
illegal-choice = `{ $choice }` अभी मान्य चाल नहीं है
illegal-dice =
    यह खेल { $dice ->
        [one] एक पासे
       *[other] दो पासों
    } से खेला जाता है

# Going on without someone, leaving, resigning and stepping away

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
leave-for-good-about = इस डिवाइस की हर सीट हार जाएगी, और आप नतीजा देखे बिना चले जाएँगे।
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
away-one = { $name } ब्रेक लें
away-one-about = इस बीच { $name } की जगह बॉट खेलेगा।
away-all = यहाँ के सब ब्रेक लें
away-all-about = कोई भी कुंजी या टैप आप सबको वापस ले आएगा।
away-back = { $name } लौट आए
away-back-about = बॉट { $name } को सीट लौटा देगा।

# The check of a roll, and of the dice

check-sealed-alone = इस डिवाइस ने खेल शुरू होने से पहले हर दाँव के लिए एक गुप्त संख्या पर मुहर लगाई थी।
check-matches-alone = इस दाँव की संख्या अपनी मुहर से मिलती है, यानी किसी चाल ने उसे नहीं बदला।
check-trusting = कोई और डिवाइस शामिल नहीं था, इसलिए आपका भरोसा इसी पर है।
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
odds-nearly-always = लगभग हर खेल में
odds-in-ten = 10 में से लगभग { $games } खेलों में
odds-one-in = लगभग { $games } में से 1 खेल में
odds-hardly-ever = दस लाख में 1 से भी कम खेल में

# The result and the review

place-left = खेल छोड़ दिया
place-out-with-partner = साथी के साथ बाहर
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
highlight-comeback-squares = { $us } ने { $them } से { $size } खाने पीछे रहकर वापसी की।
highlight-comeback-points = { $us } ने { $them } से { $size } अंक पीछे रहकर वापसी की।
highlight-capture = { $name } ने { $victim } की वह गोटी काटी जो घर से { $left } खाने दूर थी।
highlight-most-captures = { $name } ने सबसे ज़्यादा गोटियाँ काटीं: { $count }।
highlight-best-turn = सबसे अच्छी बारी { $name } की रही: { $points } अंक।
highlight-bust = { $name } ने एक दाँव में { $points } अंक गँवाए।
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
review-lucky = { $name } की किस्मत अच्छी रही: सब दाँवों ने मिलकर जीत की संभावना { $by } प्रतिशत अंक बढ़ाई।
review-a-little-lucky = { $name } की किस्मत औसत रही: सब दाँवों ने मिलकर जीत की संभावना { $by } प्रतिशत अंक बढ़ाई।
review-a-little-unlucky = { $name } की किस्मत औसत रही: सब दाँवों ने मिलकर जीत की संभावना { $by } प्रतिशत अंक घटाई।
review-unlucky = { $name } की किस्मत ख़राब रही: सब दाँवों ने मिलकर जीत की संभावना { $by } प्रतिशत अंक घटाई।
review-fell = जीतने की संभावना { $had }% से घटकर { $got }% रह गई।
coach-missed = इसमें पहले चूक हुई थी। आपका रंग: { $colour }।
coach-found = एक नई स्थिति। आपका रंग: { $colour }।
coach-own = आपके ही एक खेल से। आपका रंग: { $colour }।
coach-roll = { $name }, दाँव { $roll } के बाद।
coach-costs = इससे { $cost } प्रतिशत अंक घटते हैं।
coach-as-good = यह लगभग सबसे अच्छी चाल जितनी अच्छी है।
coach-best = यही सबसे अच्छी चाल है!
coach-why = वजह: { $why }।
coach-better = बेहतर: { $choice }।
coach-played = चली गई: { $choice }।
coach-choice = { $offer } ({ $chance }% { $aim })
hint-rank = नंबर { $rank }
hint-same = गोटी { $token } जैसी
hint-best = सबसे अच्छी
review-turning-point = अंत से पहले सबसे बड़ा मोड़ दाँव { $roll } था, जिससे { $who } की संभावना { $from }% से { $to }% हुई: { $what }
review-shares = किस्मत से { $luck } प्रतिशत अंक मिले, और सबके फ़ैसलों से { $skill }।
review-despite = किस्मत ने गलतियों की भरपाई से भी ज़्यादा कर दिया।
review-by-choices = { $who } की जीत में सबसे बड़ा हाथ बेहतर फ़ैसलों का रहा।
review-by-dice = { $who } की जीत में सबसे बड़ा हाथ पासों का रहा।
review-by-default = बाकी लोग खेल छोड़ गए, इसलिए जीत { $who } की हुई।
review-undecided = यह खेल अभी किसी ने नहीं जीता है।

# Saved games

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
progress-listing = सहेजे गए खेल पढ़े जा रहे हैं…
progress-counting = खेल गिने जा रहे हैं…
progress-checking = रिकॉर्ड की जाँच हो रही है…
progress-weighing = हर दाँव तौला जा रहा है…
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

# The standings

standings-bots = { $level } बॉट
standings-unfinished-key = कोई नहीं बता सकता कि खेल किसने रोका, इसलिए वह उसमें बचे हर खिलाड़ी के लिए अधूरा है। पीछे का मतलब है कि किसी और के जीतने की संभावना ज़्यादा थी।
standings-namesakes = जहाँ कई खिलाड़ियों का एक ही नाम था, यहाँ वह इस डिवाइस वाले खिलाड़ी का है, और बाक़ी के साथ संख्या लगी है।
standings-left-out-unfinished = गिनती से बाहर: { $games } खेल, जिनका अंत नहीं हुआ।
standings-left-out-side-games = गिनती से बाहर: { $games } अलग खेल, जहाँ खिलाड़ी बहुत कम थे।
standings-left-out-older = गिनती से बाहर: { $games } खेल, जिन्हें पुराने Fairroll में बहुत कम खिलाड़ियों ने पूरा किया।
standings-left-out-watched = गिनती से बाहर: { $games } खेल, जो आपने सिर्फ़ देखे।
standings-left-out-copies = गिनती से बाहर: { $games } खेल, जो सीट की कुंजी के बिना यहाँ कॉपी हुए।
standings-left-out-unreadable = गिनती से बाहर: { $games } खेल, क्योंकि रिकॉर्ड पढ़ा नहीं जा सकता।

# The check of a record

verdict-unfinished = सही: हर हस्ताक्षर, दाँव और चाल ठीक है। खेल अधूरा है।
verdict-no-winner = सही: हर हस्ताक्षर, दाँव और चाल ठीक है। खेल बिना विजेता के खत्म हुआ।
verdict-won = सही: हर हस्ताक्षर, दाँव और चाल ठीक है। खेल खत्म हुआ, और { $winners } ने जीता।
verdict-counts = नतीजा गिना जाता है।
verdict-side-game = यह अलग खेल है, जो किसी के लिए नहीं गिना जाता।
verdict-does-not-count = नतीजा नहीं गिना जाता: पुराने Fairroll में इसे बहुत कम खिलाड़ियों ने पूरा किया।
verdict-id = खेल की आईडी { $id } है।
verdict-head = इसका आखिरी हैश, जो हर खिलाड़ी की प्रति में एक ही है, { $head } है।
verdict-file = इसकी फ़ाइल: { $path }
verdict-how-to-check = फ़ाइल में कुछ गुप्त नहीं है। कोई भी इसे ऐसे जाँच सकता है: fairroll verify FILE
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
report-dealt-one = दाँव { $first } { $dealers } ने बनाया।
report-cheated = { $who } ने बेईमानी की। सबूत रिकॉर्ड में है, और पक्का है।
report-unsigned = अंत पर { $absent } के हस्ताक्षर नहीं हैं।
report-left-here = { $who } ने यहाँ खेल छोड़ा, इसलिए यह प्रति पहले ख़त्म होती है।
report-other-bots = बॉट हों, तो वे दूसरे संस्करण के हैं, इसलिए सिर्फ़ यह जाँचा गया कि उनकी चालें मान्य थीं।
report-meanwhile-one = दाँव { $number } आपके पीछे { $dealers } ने फेंका। इस डिवाइस ने उसे जाँच लिया है।
report-meanwhile = दाँव { $first } से { $last } तक आपके पीछे { $dealers } ने फेंके। इस डिवाइस ने उन्हें जाँच लिया है।

# What is wrong with a record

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
terms-seats = टेबल पर { $min_seats } से { $max_seats } सीटें होती हैं, और टीमों को 4 या 6 चाहिए
terms-rolls = खेल में 1 से { $max_rolls } दाँव होते हैं
terms-owners = हर सदस्य की एक सीट होती है, और हर सीट किसी सदस्य या बॉट की
terms-key = एक सदस्य की कुंजी मान्य नहीं है
terms-repeat = दो सदस्यों की कुंजी या मुहर एक ही है
terms-policy = इसकी घड़ी, मोहलत या रंग मान्य नहीं हैं
terms-origin = जिस खेल से यह शुरू होता है वह नियम तोड़ता है
damage-stuck = कोई और खिलाड़ी पहुँच में आते ही ख़राब रिकॉर्ड ठीक हो सकेगा।
damage-goes-on = उसके पास एक प्रति रख ली गई है, और खेल आख़िरी सही प्रविष्टि से आगे चलेगा।
damage-fetched = उसके पास एक प्रति रख ली गई है, और खेल दूसरे खिलाड़ियों से फिर लिया जाएगा।
damage-kept = उसे जस का तस रखा गया है।
damage-found = { $path } ख़राब है: { $damage }। { $remedy }
damage-lost-memory = इस डिवाइस के रिकॉर्ड में इसके खेले हुए का कुछ हिस्सा नहीं है, इसलिए आगे खेलना सुरक्षित नहीं; बाक़ी लोग आपके बिना आगे बढ़ सकते हैं
damage-old-copy = यह खेल की पुरानी प्रति है, और आपकी सीट इसके बाद भी खेल चुकी है; कुछ नहीं बदला गया, इसे वहीं जारी रखें जहाँ आप आख़िरी बार खेले थे

# The data folder and the settings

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

# What only the static site says

site-other-tab = वह खेल इस ब्राउज़र के दूसरे टैब में खुला है; वहीं खेलें, या वह टैब बंद करें
site-no-storage = यह ब्राउज़र साइट को कुछ भी सहेजने नहीं देता; उसे डेटा रखने दें, और पेज फिर से खोलें
site-storage-lost = यह ब्राउज़र खेल सहेज नहीं पा रहा; कुछ जगह खाली करें, या बाकी लोगों को आगे खेलने दें और आपकी जगह बॉट खेले
site-cannot-host = इस साइट के पास रिले नहीं है, इसलिए यह टेबल नहीं खोल सकती; कंप्यूटर पर खोलें और उसका कोड स्कैन करें
site-bad-link = यह टेबल का पूरा लिंक नहीं है; उसका कोड स्कैन करें, या पूरा लिंक चिपकाएँ
site-invite-for-computers = यह न्योता सिर्फ़ कंप्यूटर पर चलता है; फ़ोन वाला लिंक माँगें
site-table-newer = उस टेबल का Fairroll इस पेज से नया है; पेज बंद करके फिर से खोलें, और उससे काम न बने तो साइट चलाने वाले से उसे अपडेट करने को कहें
site-table-older = उस टेबल का Fairroll इस पेज से पुराना है; उसके खिलाड़ियों से Fairroll अपडेट करने को कहें
site-scan-again = उसके लौटते ही आप फिर जुड़ जाएँगे। वह चालू हो, तो वाई-फ़ाई जाँचें, या उसका कोड फिर से स्कैन करें।
site-table-full = उस टेबल पर कोई सीट खाली नहीं है; आप देख सकते हैं, और सीट खाली होने पर बैठ सकते हैं
site-turned-away = टेबल खोलने वाले ने आपको मना कर दिया
site-next-table = टेबल बंद हो गई है। अगली का इंतज़ार है
site-other-table = उस कंप्यूटर ने दूसरी टेबल खोली है। जुड़ने के लिए उसका कोड स्कैन करें, या इस खेल के जारी होने का इंतज़ार करें।
site-saved = खेल सहेजा हुआ है। उसे पहली स्क्रीन से जारी रखें।
site-pick-a-record = ऐसी फ़ाइल चुनें जिसका नाम .fairroll पर खत्म हो
site-game-gone = उस खेल में अब आपकी सीट नहीं है; दूसरा शुरू करें
site-needs-code = वह टेबल निजी है; उसके खिलाड़ियों से शब्द पूछें
site-crowded = उस टेबल पर एक और दर्शक की जगह नहीं है; बाद में फिर कोशिश करें

## The full screen
## Each id begins with `tui-`.

# The window

tui-window-too-small = विंडो बड़ी करें: कम से कम { $columns } गुणा { $rows }।
tui-window-too-low = पाँच या छह के बोर्ड को { $rows } पंक्तियाँ चाहिए, और इस विंडो में { $has } हैं। इसे ऊँचा करें, या अक्षर छोटे करें।
tui-window-latin-keys = उस कुंजी के लिए कीबोर्ड को लैटिन अक्षरों पर करें।
tui-window-more-rows = और
tui-window-cannot-draw = टर्मिनल पर चित्र नहीं बन सका ({ $why }); --plain के साथ फिर कोशिश करें
# The name of this language in Latin letters, for a screen that can't draw its script.
tui-window-language-in-latin = Hindi
tui-window-in-english = पूरी स्क्रीन { $language } ठीक से नहीं दिखा पाती, इसलिए वह अंग्रेज़ी में है। { $language } के लिए `fairroll --plain` या `fairroll web` चलाएँ।

# Dialogs

tui-dialog-failure-title = यह नहीं हो सका
tui-dialog-ok = ठीक है
tui-dialog-name-title = आपका नाम क्या है?
tui-dialog-name-about = टेबल पर दूसरों को यही दिखता है।
tui-dialog-empty-field = पहले लिखें या चिपकाएँ, या लौटने के लिए Esc दबाएँ

# The menu

tui-menu-welcome = Fairroll में स्वागत है!
tui-menu-tagline = कोई सर्वर नहीं, और पासों में कोई बेईमानी नहीं।
tui-menu-games-about = लूडो में चार गोटियाँ घर पहुँचाएँ, या डबल हॉग में 100 तक पहुँचें।
tui-menu-play-about = बॉट से, एक कीबोर्ड पर, या अपने नेटवर्क के दोस्तों के साथ।
tui-menu-nearby-about = किसी के खोले खेल से जुड़ें या उसे देखें।
tui-menu-resume-about = सहेजा खेल जारी रखें, या पूरा हुआ खेल दोबारा देखें।
tui-menu-rules-about = लूडो और डबल हॉग कैसे खेलते हैं।
tui-menu-exit-about = फिर मिलेंगे।
tui-menu-continue = { $players } के साथ { $title } जारी रखने को c दबाएँ
tui-menu-repeat-last = पिछली बार जैसे खेल के लिए a दबाएँ: { $title }

# The quick ways to play

tui-play-ludo-bots-about = तुरंत शुरू होता है।
tui-play-ludo-shared = एक कीबोर्ड पर लूडो
tui-play-shared-about = दो से छह लोग यहीं बारी लेते हैं।
tui-play-hog-bot = बॉट से डबल हॉग
tui-play-hog-bot-about = दो पासे, और 100 तक की दौड़।
tui-play-hog-shared = एक कीबोर्ड पर डबल हॉग
tui-play-setup = खेल तैयार करें
tui-play-setup-about = खिलाड़ी, बॉट और नियम चुनें।
tui-play-host = टेबल खोलें
tui-play-host-about = दोस्त अपने कंप्यूटर से जुड़ते हैं।
tui-play-preset-classic = लूडो पारंपरिक ढंग से, बिना सुरक्षित खानों के
tui-play-preset-star = लूडो फ़ोन ऐप की तरह, सुरक्षित खानों के साथ
tui-play-own-name = खेल में आपका नाम { $name } है
tui-play-change-key = ({ $key } से बदलें)

# The players at one keyboard

tui-players-ask-count = कितने खेल रहे हैं? ({ $least } से { $most })
tui-players-ask-names = { $count } खिलाड़ियों के नाम क्या हैं?
tui-players-next = आगे
tui-players-start = क्रम की पर्ची निकालें, और शुरू करें

# Setting up

tui-setup-game = खेल
tui-setup-game-about = लूडो बोर्ड पर दौड़ है। डबल हॉग सिर्फ़ पासों का खेल है।
tui-setup-preset-changed = { $preset }, बदलाव सहित
tui-setup-friends = दोस्त
tui-setup-friends-about = दूसरे कंप्यूटरों के लोगों की सीटें। कम लोगों से भी शुरू कर सकते हैं।
tui-setup-bots = बॉट
tui-setup-bots-about = कंप्यूटर खिलाड़ियों की सीटें। टेबल पर दो से छह सीटें होती हैं।
tui-setup-keep-rules = यही नियम रखें
tui-setup-people = यहाँ के लोग
tui-setup-people-about = इस कीबोर्ड पर कितने लोग बारी लेंगे।
tui-setup-people-or-board-about = इस कीबोर्ड पर कितने लोग बारी लेंगे। 0 हो तो यह सिर्फ़ बोर्ड दिखाता है।
tui-setup-name-about = वह नाम लिखें जो दूसरों को दिखे।
tui-setup-bot-level = बॉट का स्तर
tui-setup-clock = घड़ी
tui-setup-clock-about = हर चाल का समय। उसके बाद बॉट चलता है।
tui-setup-clock-seconds = { $seconds } सेकंड
tui-setup-absent = कोई कटे तो
tui-setup-seats = हर सीट
tui-setup-seats-about = हर खिलाड़ी का रंग, और हर बॉट का स्तर।
tui-setup-seats-shown = खुला
tui-setup-seats-hidden = छिपा
tui-setup-hints = सुझाव
tui-setup-hints-about = क्या खिलाड़ी माहिर की सलाह माँग सकते हैं।
tui-setup-table-name = टेबल का नाम
tui-setup-table-name-about = जो दोस्तों को सूची में दिखता है। खाली हो तो आपके नाम पर होगा।
tui-setup-reach = कौन जुड़े
tui-setup-address = पता
tui-setup-address-about = खाली छोड़ें। अगर खुद पोर्ट फ़ॉरवर्ड करते हैं, तो HOST:PORT लिखें।
tui-setup-offer = यह खेल पेश करें
tui-setup-open = टेबल खोलें
tui-setup-start = खेल शुरू करें

# Saved sets of rules

tui-sets-save-title = ये नियम इस नाम से सहेजें
tui-sets-save-about = फिर ये बाकी नियमों के साथ इसी नाम से दिखेंगे।
tui-sets-title = सहेजे गए नियम
tui-sets-keep = रहने दें
tui-sets-replace = बदल दें
tui-sets-forget = हटा दें

# Nearby tables

tui-nearby-searching = टेबल खोजी जा रही हैं…
tui-nearby-empty = इस नेटवर्क पर कोई टेबल खोले तो वह अपने आप यहाँ दिखती है। न दिखे तो न्योता माँगें, या चलाएँ: fairroll doctor
tui-nearby-by-invite = न्योते या पते से जाएँ
tui-nearby-invite-title = टेबल पर जाएँ
tui-nearby-invite-about = उसका न्योता चिपकाएँ, या उसका नाम या ADDRESS:PORT लिखें।
tui-nearby-unjoinable = जुड़ नहीं सकते
tui-nearby-started = खेल जारी
tui-nearby-seats = { $seats } में से { $taken } सीटें

# The words of a private table

tui-code-title = यह टेबल निजी है
tui-code-about = वे शब्द लिखें जो टेबल खोलने वाले की स्क्रीन पर हैं।
tui-code-wrong = शब्द ये नहीं थे। फिर से पूछें और लिखें।

# The lobby

tui-lobby-empty-seat = खाली सीट
tui-lobby-bot = { $level } बॉट
tui-lobby-own-seat = { $name } (आप)
tui-lobby-reading = नियम पढ़ रहे हैं
tui-lobby-ready = तैयार
tui-lobby-would-start = शुरू करने को तैयार
tui-lobby-join-command = दोस्त "आसपास की टेबल" चुनें, या चलाएँ:
tui-lobby-code = टेबल निजी है। इसके शब्द:
tui-lobby-phone-code = फ़ोन के लिए कोड
tui-lobby-hints-off = सुझाव नहीं मिलेंगे।
tui-lobby-rules = सारे नियम
tui-lobby-add-title = खिलाड़ी जोड़ें
tui-lobby-add-about = इस कीबोर्ड पर और कौन खेलेगा?
tui-lobby-close-title = टेबल बंद करें?
tui-lobby-close-about = जो जुड़ चुके हैं उन्हें भी जाना होगा।
tui-lobby-close-cancel = खुली रखें
tui-lobby-close-confirm = बंद करें
tui-lobby-turn-away-title = किसी को हटाएँ
tui-lobby-turn-away-about = उनके कंप्यूटर पर खेलने वाले सब साथ जाएँगे।
tui-lobby-turn-away-cancel = किसी को नहीं
tui-lobby-colour-title = किसका रंग?

# Inviting a friend

tui-invite-title = दोस्त को बुलाएँ
tui-invite-nearby = इस नेटवर्क पर वे "आसपास की टेबल" चुनें, या चलाएँ:
tui-invite-anywhere = कहीं से भी दोस्त इसे आस-पास की टेबलों में चिपकाए, या चलाए:
tui-invite-distant = अगर उन्हें टेबल न दिखे, या वे दूर हों, तो यह न्योता भेजें। वे इसे "आसपास की टेबल" में चिपकाएँ, या इसके बाद: fairroll join
tui-invite-code = टेबल निजी है, इसलिए उन्हें इसके शब्द भी चाहिए:
tui-invite-phones-scan = फ़ोन यह कोड स्कैन करे।
tui-invite-phones-no-room = फ़ोन पर यह लिंक खोलें। बड़ी विंडो में यह स्कैन करने वाले कोड के रूप में दिखता है।
tui-invite-copied = कॉपी हो गया, अगर यह टर्मिनल करने दे। नहीं तो माउस से चुनें।

# The game

tui-game-story = अब तक की कहानी
tui-game-first = पहला
tui-game-second = दूसरा
tui-game-third = तीसरा
tui-game-fourth = चौथा
tui-game-fifth = पाँचवाँ
tui-game-sixth = छठा
tui-game-note-own-seat = आप
tui-game-note-away = गैरहाज़िर
tui-game-note-stand-in = दूर, बॉट
tui-game-note-waited = { $seconds } सेकंड से
tui-game-hint-token = सुझाव: गोटी { $token }, { $chance } { $aim }। वजह: { $reason }।
tui-game-hint-roll = सुझाव: फेंकें, { $chance } { $aim }। वजह: { $reason }।
tui-game-hint-hold = सुझाव: रुकें, { $chance } { $aim }। वजह: { $reason }।
tui-game-come-back = लौटने के लिए कोई भी कुंजी दबाएँ।
tui-game-someone-back = कोई लौट आया
tui-game-wait-or-go-on = जितना चाहें इंतज़ार करें, या:
tui-game-rematch = एक और खेल
tui-game-replay = रीप्ले
tui-game-bell-on = घंटी चालू है।
tui-game-bell-off = घंटी बंद है।

# Going on without someone

tui-go-on-title = उनके बिना आगे बढ़ें?
tui-go-on-about = बाकी सब न मानें तो किसी को हटाया नहीं जाता।
tui-go-on-too-few = असली खेल आगे बढ़ाने के लिए यहाँ बहुत कम खिलाड़ी हैं।
tui-go-on-wait = इंतज़ार करें
tui-go-on-wait-about = वे अब भी अपनी सीट पर लौट सकते हैं।

# Chat

tui-chat-title = बातचीत
tui-chat-about = आपकी बातें खेल के रिकॉर्ड में नहीं जातीं।

# The check of a roll

tui-fairness-title = क्या धोखा हुआ?
tui-fairness-roll = दाँव { $number } में { $faces } आया, और जाँच में सही है।
tui-fairness-own-dealer = { $name } (यहाँ)
tui-fairness-share = ने { $share } से शुरू होने वाली संख्या दी
tui-fairness-no-rolls = अभी किसी ने पासा नहीं फेंका। हर दाँव जाँचा जाएगा।
tui-fairness-tally = अब तक के पासे
tui-fairness-face-column = { $face }
tui-fairness-expected = अपेक्षित

# Saved games

tui-saved-title = सहेजे खेल
tui-saved-search-title = इन शब्दों वाले सहेजे खेल: { $words }
tui-saved-empty = अभी कोई खेल नहीं। हर खेल खेलते-खेलते सहेजा जाता है और यहाँ दिखता है।
tui-saved-delete-title = यह खेल मिटाएँ?
tui-saved-delete-finished = यह अंक-तालिका से भी हटेगा। इसे पलटा नहीं जा सकता।
tui-saved-delete-cancel = रहने दें
tui-saved-proof-title = पूरा खेल
tui-saved-standings-title = अंक-तालिका

# The replay

tui-replay-title = रीप्ले: { $all } में से दाँव { $so_far }
tui-replay-pause = विराम
tui-replay-play = चलाएँ
tui-replay-digit-keys = खेल के उस दसवें हिस्से पर

# The review

tui-review-title = किस्मत या हुनर?
tui-replay-chances = जीतने की संभावना
tui-course-more = एक और दौर
tui-review-chart = { $rolls } दाँव में हर खिलाड़ी की जीत की संभावना

# The keys and the rules

tui-help-keys-title = कुंजियाँ
tui-help-interrupt-key = तुरंत बाहर; खेल सहेजा जाता है
tui-help-presets-title = खेलने के और तरीके

# Settings

tui-settings-title = सेटिंग
tui-settings-name = नाम
tui-settings-name-about = जो टेबल पर दूसरों को दिखता है।
tui-settings-pace = रफ़्तार
tui-settings-pace-about = पासे, गोटियाँ और बॉट कितनी तेज़ चलें।
tui-settings-pace-changed = रफ़्तार: { $pace }
tui-settings-pace-slow = धीमी
tui-settings-pace-normal = सामान्य
tui-settings-pace-fast = तेज़
tui-settings-pace-instant = तुरंत
tui-settings-bell = घंटी
tui-settings-bell-about = आपकी बारी आने पर टर्मिनल घंटी बजाता है।
tui-settings-ascii = सिर्फ़ ASCII
tui-settings-ascii-about = ऐसे फ़ॉन्ट के लिए जो बोर्ड ठीक नहीं बनाता।
tui-settings-auto-roll = पासा अपने आप
tui-settings-take-back-time = { $seconds ->
    [0] एक पल
   *[other] { $seconds } सेकंड
}
tui-settings-take-back-about = Backspace कितनी देर तक आपकी चाल वापस ले सकता है। तब तक बाकी लोग रुकते हैं।
tui-settings-language = भाषा
tui-settings-language-about = अनुवाद एक AI मॉडल ने किए हैं।
tui-settings-on = चालू
tui-settings-off = बंद

# What a key does, in the hints at the foot of the screen. Keep these short.

tui-key-repeat-last = पिछली बार जैसा
tui-key-by-invite = न्योते से जाएँ
tui-key-host = टेबल खोलें
tui-key-player-count = उतने
tui-key-step-ten = दस-दस
tui-key-step-hundred = सौ-सौ
tui-key-next-highlight = अगली कटी गोटी या रुकना
tui-key-review-from-replay = किस्मत या हुनर?
tui-key-review-from-saved = किस्मत?
tui-key-replay-unfinished = अब तक का रीप्ले
tui-key-open-table = टेबल खोलें
tui-key-come-back = मैं वापस
tui-key-rematch = एक और खेल
tui-key-check-finished = खेल जाँचें
tui-key-fairness = धोखा?
tui-key-bell = घंटी चालू या बंद
tui-key-wait = औरों का इंतज़ार
tui-key-add-player = इस कीबोर्ड पर खिलाड़ी जोड़ें
tui-key-copy-invite = न्योता कॉपी करें
tui-key-move-token = वह गोटी चलें
tui-key-chat = बात करें
tui-key-first-last = पहला, आखिरी
tui-key-keys = कुंजियाँ
tui-key-choose = चुनें
tui-key-back = वापस
tui-key-open = खोलें
tui-key-continue = जारी रखें
tui-key-standings = अंक-तालिका
tui-key-settings = सेटिंग
tui-key-page = पन्ना
tui-key-join = जुड़ें
tui-key-watch = देखें
tui-key-play = खेलें
tui-key-change-rules = नियम बदलें
tui-key-change-name = नाम बदलें
tui-key-next = आगे
tui-key-start = शुरू
tui-key-name = नाम
tui-key-rules = नियम
tui-key-scroll = सरकाएँ
tui-key-close = बंद करें
tui-key-game = खेल
tui-key-step = कदम
tui-key-pause = विराम
tui-key-play-replay = चलाएँ
tui-key-pace = रफ़्तार
tui-key-player = खिलाड़ी
tui-key-resume = जारी रखें
tui-key-replay = रीप्ले
tui-key-search = खोजें
tui-key-delete = मिटाएँ
tui-key-check = जाँचें
tui-key-change = बदलें
tui-key-next-value = अगला मान
tui-key-done = हो गया
tui-key-save-rules = नियम सहेजें
tui-key-forget-rules = नियम भूलें
tui-key-cancel = रद्द करें
tui-key-send = भेजें
tui-key-go-on = आगे बढ़ें
tui-key-nudge = टोकें
tui-key-let-in = आने दें
tui-key-review = समीक्षा
tui-key-skip = छोड़कर आगे
tui-key-take-back = वापस लें
tui-key-mistakes = गलतियाँ देखें
tui-key-other-move = दूसरी चाल
tui-key-next-lesson = अगली
tui-key-practise = अभ्यास
tui-key-away = अभी आया
tui-key-resign = हार मानें
tui-key-take-seat = खेल में लौटें
tui-key-story = कहानी
tui-key-accept = मानें
tui-key-start-now = अभी शुरू करें
tui-key-invite = न्योता
tui-key-leave = छोड़ें
tui-key-roll = फेंकें
tui-key-hold = रुकें
tui-key-move = चलें
tui-key-hint = सुझाव
tui-key-turn-away = हटाएँ
tui-key-sit = सीट लें
tui-key-change-game = खेल बदलें
tui-key-colour = रंग

## Plain lines
## Each id begins with `plain-`.

# Any question

plain-ask-choice = 1 से { $last } तक का अंक या कोई शब्द लिखें। (Enter से { $usual })
plain-ask-choice-unknown = यह सूची में नहीं है।
plain-ask-choice-ambiguous = यह { $words } से मिलता है; थोड़ा और लिखें।
plain-ask-choice-about = { $label }। { $about }
plain-ask-number = { $question } ({ $least } से { $most }; Enter से { $default })
plain-ask-number-again = { $least } से { $most } तक की संख्या लिखें।
plain-ask-default-yes = { $question } (हाँ या नहीं; Enter से हाँ)
plain-ask-default-no = { $question } (हाँ या नहीं; Enter से नहीं)
plain-ask-yes-or-no-again = हाँ या नहीं लिखें।
plain-ask-name = आपका नाम क्या है? (Enter से { $name })
plain-ask-back = वापस

# The menu

plain-menu-welcome = Fairroll में स्वागत है: दोस्तों के साथ खेल, ऐसे पासों से जिनमें कोई बेईमानी नहीं कर सकता।
plain-menu-games-about = लूडो में आप चार गोटियाँ बोर्ड पर दौड़ाते हैं। डबल हॉग में दो पासे फेंककर 100 तक पहुँचते हैं।
plain-menu-resumable = आप यह खेल जारी रख सकते हैं: { $game }।
plain-menu-ask = आप क्या करना चाहेंगे?
plain-menu-play-or-exit = खेलें, या बाहर जाएँ?

# The rules

plain-rules-ask-game = किस खेल के नियम?
plain-rules-title = { $title } के नियम:
plain-rules-presets = खेलने के और तरीके, "अपना खेल" में:
plain-rules-back = वापस मेनू पर

# Setting up

plain-setup-custom = अपना खेल: इस कीबोर्ड पर लोग, बॉट और घरेलू नियम
plain-setup-host = आसपास के दोस्तों के लिए टेबल खोलें
plain-setup-repeat-last = पिछली बार जैसा: { $title }
plain-setup-welcome = { $game } में स्वागत है! { $about }
plain-setup-rules-or-exit = नियम देखने के लिए नियम लिखें, या जाने के लिए बाहर।
plain-setup-ask-game = लूडो या डबल हॉग?
plain-setup-ask-count = कितने खेलेंगे? ({ $least } से { $most }; Enter से { $usual })
plain-setup-count-again = { $least } से { $most } तक की संख्या लिखें। बॉट भी गिने जाते हैं।
plain-setup-ask-player = खिलाड़ी { $number } का नाम क्या है? (Enter से { $name })
plain-setup-ask-player-bot = खिलाड़ी { $number } का नाम क्या है? (Enter से बॉट)
plain-setup-ask-player-or-bot = खिलाड़ी { $number } का नाम क्या है? (Enter से { $name }, या बॉट लिखें)
plain-setup-ask-seats = आपको और बॉट को गिनकर कितनी सीटें?
plain-setup-ask-bots = कितने बॉट?
plain-setup-ask-level = बॉट कितना अच्छा खेलें?
plain-setup-ask-reach = कौन जुड़ सकता है?
plain-setup-ask-address = अगर आप खुद पोर्ट फ़ॉरवर्ड करते हैं, तो HOST:PORT लिखें। (नहीं तो Enter)
plain-setup-ask-preset = कौन-से नियम?
plain-setup-ask-keep-rules = पिछली बार के घरेलू नियम रखें: { $title }?
plain-setup-ask-change-rules = कोई घरेलू नियम बदलें?
plain-setup-ask-quick = झटपट लूडो खेलें?
plain-setup-ask-rule = ऊपर की तरह नियम और उसका नया मान लिखें। (हो जाए तो Enter)
plain-setup-rules-changed = अब: { $title }।

# The clock, the colours and other details

plain-details-offer = घड़ी, रंग और बाकी बातों के लिए और लिखें।
plain-details-ask-hints = क्या खिलाड़ी सुझाव माँग सकते हैं?
plain-details-ask = आप क्या बदलना चाहेंगे?
plain-details-clock = घड़ी: हर चाल के लिए समय
plain-details-colours = रंग, और उनसे साथी
plain-details-levels = स्तर: हर बॉट का अलग
plain-details-absent = गैरहाज़िर: कोई कट जाए तो क्या हो
plain-details-board = सिर्फ़ बोर्ड: आपकी सीट दोस्त को मिले
plain-details-save-rules = सहेजें: इन नियमों को नाम दें
plain-details-done = बस
plain-details-ask-clock = हर चाल के लिए कितने सेकंड? 0 यानी कोई घड़ी नहीं।
plain-details-ask-absent = कोई कट जाए तो क्या हो?
plain-details-ask-colour = { $name } का रंग कौन-सा हो?
plain-details-ask-level = { $bot } कितना अच्छा खेले?
plain-details-ask-set-name = इन नियमों का नाम क्या हो? (रहने देने के लिए Enter)
plain-details-board-chosen = इस कंप्यूटर पर कोई नहीं खेलता। यह बोर्ड दिखाता है।

# Nearby tables

plain-nearby-searching = टेबल खोजी जा रही हैं। खुलते ही यहाँ दिखेंगी।
plain-nearby-empty = अभी कोई टेबल नहीं।
plain-nearby-title = टेबल:
plain-nearby-table = { $name }: { $game }, { $seats } में से { $taken } सीटें भरी
plain-nearby-started = खेल जारी
plain-nearby-ask = टेबल का नंबर, देखो और नंबर, कोई न्योता, या वापस लिखें।
plain-nearby-unknown = सूची में ऐसी कोई टेबल नहीं है।
plain-nearby-ask-code = टेबल के शब्द क्या हैं? खोलने वाले से पूछें। (रहने देने के लिए Enter)

# The lobby

plain-lobby-title = आप "{ $name }" टेबल पर हैं।
plain-lobby-seats = { $seats } में से { $taken } सीटें भरी हैं: { $players }।
plain-lobby-bot = { $name } ({ $level } बॉट)
plain-lobby-reading = { $name } (नियम पढ़ रहे हैं)
plain-lobby-would-start = { $name } (अभी शुरू करने को तैयार)
plain-lobby-hints-off = सुझाव बंद हैं।
plain-lobby-unknown-name = इस नाम का कोई नहीं जुड़ा है।

# Inviting a friend

plain-invite-nearby = इसी नेटवर्क पर दोस्त यह लिखे: { $command }
plain-invite-anywhere = कहीं से भी दोस्त यह लिखे: { $command }
plain-invite-distant = अगर ऐसे न मिले: fairroll join { $invite }
plain-invite-code = टेबल निजी है। इसके शब्द: { $code }
plain-invite-phone = फ़ोन पर यह लिंक खोलें: { $link }

# The game

plain-game-help-offer = आप क्या कर सकते हैं, यह देखने के लिए कभी भी मदद लिखें।
plain-game-story = अब तक का खेल:
plain-game-turn = { $name } की बारी है।
plain-game-clock = आपके पास { $seconds } सेकंड हैं।
plain-game-offer-lands = { $offer }। नई जगह: { $place }।
plain-game-roll-or-hold = फेंको या रुको
plain-game-choice-needed = एक से ज़्यादा विकल्प हैं।
plain-game-hint = सुझाव: { $best }। वजह: { $reason }।
plain-game-hint-chance = { $offer }: { $chance } { $aim } ({ $standing })।
plain-game-waiting = इंतज़ार जारी है।
plain-game-refused = { $refusal } आप क्या कर सकते हैं, यह देखने के लिए मदद लिखें।
plain-game-unknown-name = इस खेल में उस नाम का कोई नहीं है।
plain-game-side-game-about = यह अलग खेल है, जो किसी के लिए नहीं गिना जाएगा। असली खेल सहेजा हुआ है और अपने खिलाड़ियों का इंतज़ार कर रहा है।
plain-game-place = स्थान { $rank }: { $name }, { $text }।
plain-game-wins = जीते खेल: { $wins }।
plain-game-ask-leave = हमेशा के लिए छोड़ें? आप खेल हार जाएँगे और लौट नहीं सकेंगे।
plain-game-resign-instead = नतीजा देखने और फिर खेलने के लिए इसके बजाय हार मानो लिखें।

# What to type next at a table

plain-prompt-accept = (हाँ या नहीं; Enter से हाँ)
plain-prompt-start = कम लोगों से खेलने के लिए शुरू लिखें, या मदद।
plain-prompt-sit = सीट लेने के लिए बैठो लिखें।
plain-prompt-come-back = लौटने के लिए Enter दबाएँ।
plain-prompt-back-name = उनके लौटने पर वापस लिखें।
plain-prompt-take-seat = खेल में लौटने के लिए वापस लिखें।
plain-prompt-let-in = उन्हें लौटने देने के लिए आने दो लिखें।
plain-prompt-take-back = खेल आगे बढ़ने तक चाल बदलने के लिए लिखें: वापस लो।
plain-prompt-nudge = { $name } को देर लग रही है। आप टोको लिख सकते हैं।
plain-prompt-go-on-stand-in = आप और इंतज़ार कर सकते हैं, या उनकी जगह बॉट को खिलाने के लिए आगे बढ़ो लिखें।
plain-prompt-go-on-forfeit = आप और इंतज़ार कर सकते हैं, या हमेशा के लिए उनके बिना खेलने को आगे बढ़ो लिखें।
plain-prompt-go-on-side-game = आप और इंतज़ार कर सकते हैं, या अलग खेल के लिए आगे बढ़ो लिखें, जो किसी के लिए नहीं गिना जाएगा।
plain-prompt-rematch = (फिर, बाहर, समीक्षा, रीप्ले या मेनू)
plain-prompt-rematch-waiting = इंतज़ार खत्म करने के लिए बाहर लिखें।
plain-prompt-over = (बाहर, समीक्षा, रीप्ले या मेनू)

# Where everyone stands

plain-board-yard = बाड़े में
plain-board-home = घर में
plain-board-column = घर की गली में, घर से { $left } दूर
plain-board-safe-square = सुरक्षित खाने { $square } पर, घर से { $left } दूर
plain-board-square = खाने { $square } पर, घर से { $left } दूर
plain-board-token = गोटी { $token } { $place }
plain-board-tokens = गोटियाँ { $tokens } { $place }
plain-board-all-tokens = सब { $place }
plain-board-seat = { $name } ({ $colour }): { $state }।
plain-board-seat-with-partner = { $name } ({ $colour }, { $partner } के साथ): { $state }।
plain-board-scores = अंक: { $scores }।
plain-board-scores-at-risk = अंक: { $scores }। जोखिम में: { $points } अंक।
plain-board-score-out = { $name } { $score } (बाहर)

# The check of a roll

plain-fairness-roll = क्या धोखा हुआ? दाँव { $number } में { $dice } आया।
plain-fairness-share = { $name } की संख्या { $share } से शुरू हुई।
plain-fairness-no-rolls = अभी कोई पासा नहीं फेंका गया।
plain-fairness-tally = अब तक के पासे:
plain-fairness-faces = एक { $ones } बार, दो { $twos } बार, तीन { $threes } बार, चार { $fours } बार, पाँच { $fives } बार और छह { $sixes } बार, जबकि सही पासे में हर अंक लगभग { $expected } बार आता है

# The answers that `help` lists

plain-help-accept = हाँ: नियम मानें
plain-help-start = शुरू: जो मौजूद हैं उन्हीं से खेलें
plain-help-wait = इंतज़ार: और लोगों के लिए रुकें
plain-help-add = जोड़ो नाम: इस कीबोर्ड पर एक और खिलाड़ी
plain-help-turn-away = हटाओ नाम: किसी को लौटा दें
plain-help-sit = बैठो: खाली सीट लें
plain-help-change = बदलो: नियम, बॉट या घड़ी बदलें
plain-help-colour = रंग: रंग चुनें
plain-help-choose = फेंको, रुको या गोटी का नंबर: अपनी चाल चुनें
plain-help-hint = सुझाव: सबसे अच्छी चाल, और उसकी वजह
plain-help-take-back = वापस लो: अपनी चाल वापस लें
plain-help-board = बोर्ड: कौन कहाँ है
plain-help-fairness = धोखा: क्या धोखा हुआ? पिछला दाँव कैसे जाँचा गया
plain-help-who = कौन: टेबल पर कौन है
plain-help-rules = नियम: लागू नियम
plain-help-invite = न्योता: दोस्त यहाँ कैसे आए
plain-help-chat = कहो संदेश: टेबल पर बात करें
plain-help-nudge = टोको: जिसकी बारी है उसे याद दिलाएँ
plain-help-let-in = आने दो: उन्हें सीट पर लौटने दें
plain-help-go-on = आगे बढ़ो: गैरहाज़िर लोगों के बिना खेलें
plain-help-side-game = आगे बढ़ो: अलग खेल खेलें, जो किसी के लिए नहीं गिना जाएगा
plain-help-take-seat = वापस: गिने जाने वाले खेल में लौटें
plain-help-away = दूर: Enter दबाने तक बॉट आपकी जगह खेलेगा
plain-help-away-name = दूर नाम: आप में से एक की जगह बॉट खेलेगा; नाम के बिना, सबकी जगह
plain-help-back-name = वापस नाम: उस खिलाड़ी को सीट वापस मिलेगी
plain-help-resign = हार मानो: यह खेल हारें, और नतीजे व अगले खेल के लिए रुकें
plain-help-resign-name = हार मानो नाम: वह खिलाड़ी यह खेल छोड़ देगा
plain-help-rematch = फिर: एक और खेल
plain-help-review = समीक्षा: किस्मत और गलतियाँ
plain-help-replay = रीप्ले: खेल, एक-एक कदम
plain-help-goodbye = अलविदा: जाएँ, और लौटने तक बॉट को खेलने दें
plain-help-pause = विराम: खेल सहेजकर अभी रुकें
plain-help-leave = छोड़ो: अपनी सीट हमेशा के लिए छोड़ें

# Saved games

plain-saved-empty = अभी कोई खेल सहेजा नहीं गया।
plain-saved-ask = कौन-सा खेल?
plain-saved-ask-latest = कौन-सा खेल? ये सबसे नए हैं; पुराने के लिए खोजें।
plain-saved-no-match = किसी सहेजे खेल में ये सब शब्द नहीं हैं।
plain-saved-standings = अंक-तालिका: सबसे ज़्यादा कौन जीतता है
plain-saved-finished = वह खेल खत्म हो चुका है।
plain-saved-review = समीक्षा: किस्मत और गलतियाँ
plain-saved-replay = रीप्ले, एक-एक कदम
plain-saved-check = हर दाँव और चाल जाँचें
plain-saved-ask-delete = हमेशा के लिए मिटाएँ? यह अंक-तालिका से भी हट जाएगा।
plain-saved-deleted = मिटा दिया।

# The replay

plain-replay-roll = दाँव { $number }: { $story }
plain-replay-ask = अगले दाँव के लिए Enter; या वापस, 1 से { $last } तक कोई दाँव, सब, या बस लिखें।
plain-replay-unfinished = रिकॉर्ड यहीं तक है। खेल अधूरा है।

# The review

plain-review-title = { $title } की समीक्षा।
plain-replay-chances = जीतने की संभावना: { $chances }।
plain-coach-refused = यह विकल्पों में नहीं है। रुकने के लिए लिखें: बस।
plain-coach-next = अगली गलती और उसकी स्थिति के लिए Enter दबाएँ, या लिखें: बस।
plain-review-faces = पासे में आया: { $faces }।
plain-review-chart = खेल के दौरान जीत की संभावना ({ $key }):
plain-review-chart-row = दाँव { $roll }: { $chances }

# The ways to type each answer, between ASCII commas. The English ones work in every language.
# A message that tells the player what to type must use one of them.

plain-typed-say = कहो, बोलो
plain-typed-add = जोड़ो
plain-typed-turn-away = हटाओ
plain-typed-roll = फेंको, फेंकें, फेंक, पासा फेंको
plain-typed-hold = रुको, रुकें, रुक
plain-typed-hint = सुझाव, सलाह
plain-typed-take-back = वापस लो, वापस लें
plain-typed-board = बोर्ड, अंक, कौन
plain-typed-rigged = धोखा, पासे
plain-typed-rules = नियम
plain-typed-invite = न्योता
plain-typed-start = शुरू, शुरू करो
plain-typed-go-on = आगे बढ़ो, आगे
plain-typed-wait = इंतज़ार
plain-typed-away = दूर, अभी आया, अभी आई
plain-typed-nudge = टोको
plain-typed-let-in = आने दो
plain-typed-sit = बैठो
plain-typed-change = बदलो
plain-typed-colours = रंग
plain-typed-goodbye = अलविदा
plain-typed-pause = विराम, सहेजो
plain-typed-leave = छोड़ो, छोड़ें
plain-typed-back = वापस, मेनू
plain-typed-come-back = वापस
plain-typed-menu = मेनू
plain-typed-resign = हार मानो, हार मानें
plain-typed-again = फिर, फिर से, एक और खेल
plain-typed-review = समीक्षा
plain-typed-practise = अभ्यास
plain-typed-replay = रीप्ले
plain-typed-help = मदद
plain-typed-quit = बाहर, बंद करो
plain-typed-yes = हाँ, हा, जी, जी हाँ, ठीक, चालू, haan
plain-typed-no = नहीं, नही, ना, बंद, nahi
plain-typed-none = कोई नहीं, शून्य
plain-typed-one = एक
plain-typed-two = दो
plain-typed-three = तीन
plain-typed-four = चार
plain-typed-move-token = गोटी, चलो, निकालो
plain-typed-more = और
plain-typed-clock = घड़ी
plain-typed-levels = स्तर
plain-typed-absent = गैरहाज़िर
plain-typed-only-the-board = सिर्फ़ बोर्ड, बोर्ड
plain-typed-save-rules = सहेजें, सहेजो
plain-typed-done = बस, मेनू
plain-typed-play = खेलें, खेलो
plain-typed-nearby-tables = आसपास की टेबल, टेबल, जुड़ो
plain-typed-resume = जारी रखें, सहेजे खेल
plain-typed-rules-see = नियम, मदद
plain-typed-exit = बाहर
plain-typed-play-yes = खेलें, खेलो, हाँ
plain-typed-exit-no = बाहर, नहीं
plain-typed-ludo = लूडो
plain-typed-double-hog = डबल हॉग, हॉग
plain-typed-quick-ludo = झटपट लूडो, झटपट
plain-typed-big-pig = बिग पिग, पिग
plain-typed-watch = देखो, देखें
plain-typed-join = जुड़ो, जुड़ें
plain-typed-next = अगला, आगे
plain-typed-previous = पिछला, वापस
plain-typed-all = सब
plain-typed-end = अंत
plain-typed-search = खोजें, खोजो
plain-typed-standings = अंक-तालिका, तालिका
plain-typed-check = जाँच, जाँचें
plain-typed-delete = मिटाएँ, मिटाओ
plain-typed-your-own-game = अपना खेल
plain-typed-open-a-table = टेबल खोलें
plain-typed-same = पिछली बार जैसा, फिर
plain-typed-rules-short = नियम
plain-typed-bot = बॉट
plain-typed-anyone-nearby = आसपास कोई भी, कोई भी, नहीं
plain-typed-private = निजी, हाँ
plain-typed-internet = इंटरनेट
plain-typed-pause-word = विराम
plain-typed-stay = बने रहें, वापस

## The commands
## Each id begins with `cli-`.

# Options that several commands take

cli-too-many-levels = --levels बॉट से ज़्यादा हैं; --levels या --bots बदलें
cli-too-many-colours = --colours यहाँ के लोगों और बॉट से ज़्यादा हैं; दोस्त टेबल पर आकर चुनता है
cli-same-colour = दो खिलाड़ियों का रंग एक ही है; --colours बदलें
cli-ambiguous-id = कई सहेजे खेल { $id } से शुरू होते हैं; आईडी थोड़ी और लिखें
cli-bad-language = settings.json में lang { $written } नहीं हो सकता ({ $why })

# play, host, join and list

cli-play-bad-count = आपको और बॉट को गिनकर खेल में { $least } से { $most } खिलाड़ी होते हैं, और इसमें { $seats } होते; --players या --bots बदलें
cli-host-too-few-seats = यहाँ के खिलाड़ियों और बॉट को { $taken } सीटें चाहिए, और टेबल पर { $seats } हैं; --seats, --bots या --players बदलें
cli-join-too-many-players = टेबल से ज़्यादा से ज़्यादा { $most } लोग जुड़ सकते हैं; --players में कम नाम दें
cli-list-empty = आसपास कोई टेबल नहीं है। `fairroll host ludo` से खोलें।
cli-list-advice = अगर दोस्त की टेबल यहाँ होनी चाहिए, तो `fairroll doctor` वजह पता करता है।

# games and stats

cli-games-empty = अभी कोई खेल सहेजा नहीं गया। `fairroll` से शुरू करें।
cli-games-no-match = किसी सहेजे खेल में ये सब शब्द नहीं हैं। `fairroll games` सारे खेल दिखाता है।
cli-games-deleted = मिटाया: { $game }

# verify

cli-verify-took-part = यह कंप्यूटर इस खेल में शामिल था।
cli-verify-outsider = यह कंप्यूटर इसमें शामिल नहीं था। कोई भी किसी भी नाम से रिकॉर्ड बना सकता है, इसलिए इसकी आईडी और आखिरी हैश किसी खिलाड़ी से मिला लीजिए।
cli-verify-players = खिलाड़ी:
cli-verify-rolls = दाँव:
cli-verify-id = आईडी:
cli-verify-head = आखिरी हैश:

# rules

cli-rules-presets = तैयार नियम, --preset NAME के लिए:
cli-rules-house-rules = अभी के घरेलू नियम, --rule NAME=VALUE के लिए:
cli-rules-range = { $min } से { $max } तक।
cli-rules-needs = { $other } ज़रूरी है।
cli-rules-excludes = { $other } के साथ नहीं।
cli-rules-sets = आपके सहेजे सेट, --preset NAME के लिए:
cli-rules-restore-set = पिछला सेट वापस पाने के लिए चलाएँ: { $command }

# referee

cli-referee-no-ludo-state = --from कोई स्थिति नहीं है; '{ $example }' जैसा JSON लिखें, हर प्रगति -1 से 56 तक
cli-referee-no-state = --from कोई स्थिति नहीं है; '{ $example }' जैसा JSON लिखें
cli-referee-bad-state = उस स्थिति से शुरू नहीं हो सकता: { $why }
cli-referee-start-another = आगे के लिए नया खेल शुरू करें
cli-referee-write = { $choices } लिखें
cli-referee-refusal = { $why }; { $next_step }
cli-referee-needs-faces = "{ $line }" में हर पासे के लिए 1 से 6 का अंक चाहिए
cli-referee-not-playing = सीट { $seat } खेल में नहीं है
cli-referee-unknown = "{ $line }" न दाँव है, न चाल, न रुकना
cli-referee-moves = { $name } ने गोटी { $token } को { $from } से { $to } पर चला
cli-referee-moves-partners = { $name } ने { $owner } की गोटी { $token } को { $from } से { $to } पर चला
cli-referee-captures = { $moves }, और काटा: { $victims }।
cli-referee-yard = बाड़ा
cli-referee-home = घर
cli-referee-shut = { $tokens }, गली बंद
cli-referee-at-risk = { $score }, और { $points } जोखिम में

# simulate

cli-simulate-bad-count = खेल में { $least } से { $most } बॉट होते हैं; उतने स्तर दें, जैसे --bots expert,normal
cli-simulate-title = { $title }: { $games } खेल, सीटें बारी-बारी से, सीड { $seed }
cli-simulate-bot = बॉट
cli-simulate-wins = जीत
cli-simulate-rate = दर
cli-simulate-interval = 95% अंतराल
cli-simulate-percent-range = { $low }% से { $high }%
cli-simulate-length = हर खेल में { $rolls } दाँव।
cli-simulate-speed = { $seconds } सेकंड, हर सेकंड { $rate } खेल।
node-program-cannot-start = `{ $command }` शुरू नहीं हुआ: { $why }; देखें कि वह टर्मिनल में चलता है
node-program-illegal = ने `{ $choice }` चुना, जो मान्य नहीं है
node-program-no-choice = ने "{ $line }" जवाब दिया, जो कोई विकल्प नहीं है; बाकी सब standard error पर छापें
node-program-bad-line = ने जवाब दिया, पर { $why }
node-program-late = ने { $seconds } सेकंड में जवाब नहीं दिया; वह हर पंक्ति पढ़े और हर जवाब flush करे, या --timeout बढ़ाएँ
node-program-exited = बिना जवाब दिए बंद हो गया ({ $status })
node-program-closed = ने बिना जवाब दिए अपना इनपुट या आउटपुट बंद कर दिया
node-program-failed = `{ $command }` { $what }
cli-auto-with-program = { "--auto" } प्रोग्राम की जगह भी खेलेगा; उसे हटाएँ, या `fairroll simulate` चलाएँ
node-program-no-seat = इस खेल में { $name } की कोई सीट नहीं है।
node-program-not-resumed = इस खेल में एक प्रोग्राम खेल रहा था, और अब उसकी सीट आपके पास है। उसे लौटाने के लिए रुकें और `fairroll resume --bots exec:COMMAND` चलाएँ।
node-program-replaced = उसकी जगह बॉट खेलेगा।
node-program-complaint = उसने आख़िर में लिखा: "{ $line }"।
cli-simulate-program-asked = { $failure }। उससे पूछा गया था: { $ask }

# doctor

cli-doctor-own-address = { $interface } पर इस मशीन का पता { $address } है।
cli-doctor-run-there = दूसरी मशीन पर अभी यह चलाएँ:
cli-doctor-waiting = { $seconds } सेकंड तक इंतज़ार...
cli-doctor-probing = दूसरी मशीन को आज़माया जा रहा है। 20 सेकंड तक लग सकते हैं...
cli-doctor-failed = कोई रुकावट है; नतीजों में लिखा है कि क्या करें

# web

cli-web-own-url = आपका पेज, सिर्फ़ आपके लिए: { $url }
cli-web-guest-url = आपके मेहमानों के लिए: { $url }
cli-web-how-to-stop = रोकने के लिए Ctrl-C दबाएँ। अधूरा खेल सहेजा जाता है।
cli-relay-open = रिले { $addresses } पर खुला है। फ़ायरवॉल को UDP पोर्ट { $port } आने देना होगा। Ctrl-C इसे रोकता है।
cli-relay-not-public = यह पता सार्वजनिक नहीं है, इसलिए दूसरे घर यहाँ नहीं पहुँच सकते। कोई सार्वजनिक पता यहाँ आता हो तो उसे --address HOST:PORT से बताएँ।
cli-relay-word = टेबल खोलने वाला इसे एक बार चलाए:
cli-relay-link = फ़ोन पर वह यह लिंक एक बार खोले:
cli-relay-counts = कमरे: { $rooms }। कनेक्शन: { $connections }। शुरू से, लिफ़ाफ़े: { $envelopes }, बाइट: { $bytes }, इनकार: { $refusals }।

## Shared in a terminal
## More than one of the full screen, plain lines and the commands say these. Each id begins with `term-`.

# Input and output

term-error = त्रुटि: { $message }
term-cannot-write = आउटपुट लिखा नहीं जा सका: { $why }; उसे कहीं और भेजें
term-line-too-long = वह पंक्ति { $bytes } बाइट से लंबी है; छोटी भेजें
term-line-not-text = वह पंक्ति UTF-8 में नहीं है; UTF-8 में फिर भेजें
term-full-stop = { $words }।
term-or = या

# The menus

term-menu-play = खेलें
term-menu-nearby = आसपास की टेबल
term-menu-resume = जारी रखें
term-menu-rules = नियम
term-menu-exit = बाहर
term-menu-practise = अभ्यास
term-course-loading = स्थितियाँ खोजी जा रही हैं…
term-course-again = एक बार फिर
term-menu-exit-key = बाहर
term-menu-play-game = { $game } खेलें
term-menu-ludo-bots = तीन बॉट से लूडो

# Setting up

term-setup-any-colour = कोई भी रंग
term-setup-colour-draw = जो रंग नहीं चुनता, उसे पर्ची से मिलता है।
term-setup-absent-stand-in = बॉट खेले
term-setup-absent-forfeit = हार जाए
term-setup-bot-number = बॉट { $number }
term-setup-player-number = खिलाड़ी { $number }
term-setup-name-with-colour = { $name } ({ $colour })
term-setup-next-game = अगला खेल: { $title }, { $players } के साथ।
term-setup-ask-replace-set = दूसरे नियमों वाले एक सेट का नाम { $name } है। उसे बदलें?

# At a table

term-table-private = निजी
term-table-hints-on = सुझाव मिल सकते हैं।
term-table-seat-out = बाहर
term-table-seconds-left = { $seconds } सेकंड बाकी
term-table-stay = खेलते रहें

# Saved games

term-saved-search = खोजें
term-saved-search-about = नाम, नियम या नतीजा लिखें, जैसे: ludo आशा
term-saved-delete = मिटाएँ

# The standings

term-standings-empty = अभी गिनने लायक कोई पूरा खेल नहीं है। `fairroll` से शुरू करें।
term-standings-count =
    { $games ->
        [one] { $games } खेल
       *[other] { $games } खेलों
    } से।
term-standings-key =
    किस्मत यह है कि पासों ने जीत की संभावना कितनी बदली। गलतियाँ यह कि खिलाड़ी
    ने अपनी चालों से कितनी गँवाई। दोनों हर खेल के प्रतिशत अंक हैं।
term-standings-played = खेले
term-standings-won = जीते
term-standings-lost = हारे
term-standings-share = हिस्सा
term-standings-streak = लगातार
term-standings-best-streak = सर्वश्रेष्ठ
term-standings-luck = किस्मत
term-standings-mistakes = गलतियाँ
term-standings-places = स्थान
term-standings-place = #{ $place }
term-standings-unfinished = अधूरे
term-standings-behind = पीछे रहते हुए
term-standings-rivals = आमने-सामने
term-standings-rival = { $name } बनाम { $rival }
term-standings-history = समय के साथ, पुराने पहले
term-standings-history-won = { $name }: जीते
term-standings-history-luck = किस्मत
term-standings-history-mistakes = गलतियाँ

## A computer's network
## A browser says none of these.

# Starting a table

node-no-start = शुरू नहीं हो सका ({ $why }); दूसरे प्रोग्राम बंद करें
node-relay-no-address = इस मशीन का कोई ऐसा पता नहीं जहाँ दूसरे पहुँच सकें; --address HOST:PORT से एक बताएँ
node-relay-bad-key = { $path } में रिले की कुंजी पढ़ी नहीं जा सकती; उसकी प्रति वापस रखें, या नई कुंजी और नए शब्द के लिए फ़ाइल मिटाएँ
node-no-mapping = हो सकता है दूर के दोस्त न आ पाएँ: { $why }
node-asking-router = राउटर से पोर्ट माँगा जा रहा है

# Finding a table, and connecting

net-no-address = उस टेबल का कोई पता मालूम नहीं; नया न्योता माँगें।
net-no-answer = { $addresses } पर किसी ने जवाब नहीं दिया; देखें कि टेबल अब भी खुली है।
net-check-permission = देखें कि जिस प्रोग्राम से fairroll चलाया है, वह System Settings में Privacy & Security, Local Network में चालू है।
net-unreachable-advice = एक ही नेटवर्क पर दूसरी मशीन का फ़ायरवॉल आपको रोक सकता है: टेबल इस मशीन पर खोलें, या दोनों पर `fairroll doctor` चलाएँ। इंटरनेट पर किसी एक तक पहुँच होनी चाहिए: टेबल --internet से खोलें, या एक UDP पोर्ट फ़ॉरवर्ड करके --address से बताएँ
net-unknown-interface = { $name } नाम का कोई नेटवर्क इंटरफ़ेस नहीं है; --interface को इनमें से एक दें: { $known }
net-port-in-use = UDP पोर्ट { $port } इस्तेमाल में है; --port से दूसरा चुनें, या --port हटा दें
net-socket = नेटवर्क सॉकेट नहीं खुल सका ({ $why }); दूसरा --port आज़माएँ, या `fairroll doctor` चलाएँ
net-discovery = आसपास की टेबलें नहीं खोजी जा सकतीं ({ $why }); न्योते से जुड़ें, या `fairroll doctor` चलाएँ
net-discovery-port-held = आसपास की टेबलें नहीं खोजी जा सकतीं, क्योंकि UDP पोर्ट 5353 दूसरे प्रोग्राम के पास है; न्योते से जुड़ें, या वह प्रोग्राम बंद करें
net-wrong-key = उस पते पर अब दूसरी टेबल है; नया न्योता माँगें
net-newer = उस टेबल का प्रोटोकॉल संस्करण { $theirs } है और इस प्रोग्राम का { $protocol }; इस मशीन पर fairroll अपडेट करें
net-older = उस टेबल का प्रोटोकॉल संस्करण { $theirs } है और इस प्रोग्राम का { $protocol }; उसके खिलाड़ियों से fairroll अपडेट करने को कहें
net-needs-code = वह टेबल निजी है; उसके खिलाड़ियों से शब्द पूछें, और --code से दें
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

# What the doctor finds

doctor-finding-no-network = यह मशीन किसी नेटवर्क पर नहीं है।
doctor-finding-unlisted = सिस्टम fairroll को अपने नेटवर्क अडैप्टरों की सूची नहीं देखने देता, इसलिए टेबलें अपने आप नहीं मिल सकतीं।
doctor-finding-only-vpn = इस मशीन का अकेला नेटवर्क { $vpn } का VPN है, और ज़्यादातर VPN टेबलों की सूची नहीं पहुँचाते।
doctor-finding-port-held = UDP पोर्ट 5353, जो टेबलों की सूची को चाहिए, दूसरे प्रोग्राम के पास है।
doctor-finding-sends-refused = यह मशीन fairroll को लोकल नेटवर्क पर कुछ भेजने नहीं देती।
doctor-finding-firewall = इस मशीन का फ़ायरवॉल वे पैकेट रोकता है जिनसे टेबलें मिलती हैं।
doctor-finding-silence = इस नेटवर्क पर अभी कोई और मशीन सुनाई नहीं दी। कोई दोस्त खोज रहा हो, तो शायद फ़ायरवॉल या वाई-फ़ाई आपको अलग रख रहा है।
doctor-finding-clear = यह मशीन { $who } को देखती है और उससे जुड़ सकती है।
doctor-finding-version = { $who } का प्रोटोकॉल संस्करण { $theirs } है, और इस मशीन का { $protocol }।
doctor-finding-through-vpn = { $who } का जवाब { $vpn } के VPN से आता है, जो घोषणाएँ नहीं पहुँचाता।
doctor-finding-multicast = { $who } का जवाब आता है, पर घोषणाएँ नहीं: मल्टीकास्ट बंद है, जैसा अक्सर गेस्ट वाई-फ़ाई पर होता है।
doctor-finding-afar = { $who } का जवाब दूसरे सबनेट से आता है, और घोषणाएँ राउटर पार नहीं करतीं।
doctor-finding-blocked-here = यह मशीन { $who } से जुड़ सकती है, पर इसका फ़ायरवॉल कुछ अंदर नहीं आने देता, इसलिए यहाँ की टेबल से कोई नहीं जुड़ सकता।
doctor-finding-blocked-there = { $who } इस मशीन से जुड़ सकती है, पर उसका फ़ायरवॉल कुछ अंदर नहीं आने देता, इसलिए वहाँ की टेबल से कोई नहीं जुड़ सकता।
doctor-finding-lost-in-vpn = { $who } के पैकेट { $vpn } के VPN में जाते हैं, और वहाँ कोई टेबल जवाब नहीं देती।
doctor-finding-not-listening = { $who } मौजूद है, पर उस पर वह टेबल या doctor नहीं चल रहा।
doctor-finding-silent-afar = { $who } दूसरे सबनेट में है, और उस तक कुछ नहीं पहुँचता।
doctor-finding-silent-vpn = { $who } का जवाब नहीं आता। शायद { $vpn } का VPN लोकल नेटवर्क रोक रहा है।
doctor-finding-no-answer = { $who } का कोई निशान नहीं है।
doctor-finding-udp-blocked = { $who } मौजूद है, पर कोई फ़ायरवॉल खेल के UDP पैकेट रोकता है।
doctor-finding-no-discovery = यह मशीन आसपास की टेबलें नहीं खोज सकती ({ $why })।
doctor-finding-nobody = न कोई टेबल दिखी, न कोई और doctor।
doctor-finding-vpn-on = एक VPN चालू है ({ $vpn }); वजह यह हो सकती है।

# What the doctor advises

doctor-advice-by-invite = आप फिर भी खेल सकते हैं: टेबल पर दिखे न्योते से जुड़ें।
doctor-advice-vpn-off = खेलते समय VPN बंद रखें, या उसकी सेटिंग में लोकल नेटवर्क की अनुमति दें।
doctor-advice-open-elsewhere = या दूसरी मशीन पर टेबल खुलवाएँ, और उसके न्योते से जुड़ें।
doctor-advice-send-invite = उन्हें न्योता भेजें।
doctor-advice-allow-mdns = सूची में टेबलें देखने के लिए mDNS (UDP पोर्ट 5353) की अनुमति दें।
doctor-advice-let-in-windows = Windows Security में Firewall & network protection के "Allow an app through firewall" में fairroll को अनुमति दें। इसके लिए एडमिन चाहिए।
doctor-advice-let-in-mac = System Settings में Network, Firewall, Options में fairroll को अनुमति दें।
doctor-advice-let-in = इस मशीन के फ़ायरवॉल में UDP पोर्ट 5353 और एक और पोर्ट खोलें, जिसे आप --port से बताएँ।
doctor-advice-let-out-mac = जिस प्रोग्राम से fairroll चलाया है, उसे System Settings में Privacy & Security, Local Network में चालू करें। फिर दोबारा चलाएँ।
doctor-advice-let-out = इस मशीन के फ़ायरवॉल में, और VPN हो तो उसमें भी, लोकल नेटवर्क की अनुमति दें।
doctor-advice-connect = वाई-फ़ाई से जुड़ें या केबल लगाएँ। इसी मशीन पर दो प्रतियाँ बिना नेटवर्क खेल सकती हैं।
doctor-advice-hotspot = उन्हें न्योता भेजें। वह भी न चले, तो फ़ोन का हॉटस्पॉट आज़माएँ।
doctor-advice-clear = एक पर `fairroll host ludo` से टेबल खोलें; दूसरी पर `fairroll join` चलाएँ।
doctor-advice-update-here = इस मशीन पर fairroll अपडेट करें।
doctor-advice-update-there = { $who } पर fairroll अपडेट करें।
doctor-advice-blocked-there = टेबल इस मशीन पर खोलें, और दूसरी को न्योते से जुड़ने दें। या दूसरी के फ़ायरवॉल में fairroll को अनुमति दें: तरीक़ा उसका doctor बताता है।
doctor-advice-not-listening = उस पर `fairroll doctor` चलाकर तुरंत फिर कोशिश करें, या नया न्योता माँगें।
doctor-advice-same-network = दोनों मशीनों को एक ही वाई-फ़ाई या स्विच पर रखें। दूर के दोस्त के लिए टेबल --internet या --address से खोलें।
doctor-advice-no-answer = पता जाँचें, और यह भी कि मशीन चालू है। अगर है, तो शायद उसका फ़ायरवॉल सब रोकता है: यही जाँच उधर से चलाएँ। या यह वाई-फ़ाई मेहमानों को अलग रखता है: फ़ोन का हॉटस्पॉट आज़माएँ।
doctor-advice-udp-blocked = टेबल इस मशीन पर खोलें, और दूसरी को न्योते से जुड़ने दें। वह भी न चले, तो दोनों के फ़ायरवॉल में fairroll को अनुमति दें, या एक UDP पोर्ट खोलकर --port से बताएँ।
doctor-advice-run-there = इसे फिर चलाएँ, और उसी समय दूसरी मशीन पर `{ $command }` चलाएँ।

# Serving the page

http-no-network = यह कंप्यूटर ऐसे किसी नेटवर्क पर नहीं जिससे मेहमान जुड़ सकें। उनके वाई-फ़ाई से जुड़कर फिर कोशिश करें।
http-unlisted = सिस्टम fairroll को अपने नेटवर्क अडैप्टरों की सूची नहीं देखने देता, इसलिए मेहमानों को देने के लिए कोई पता नहीं है।
http-cannot-serve-guests = { $address } पर मेहमान नहीं जुड़ सकते: { $cause }। --port आज़माएँ।
http-cannot-serve = TCP पोर्ट { $port } पर पेज नहीं चल सकता: { $cause }; --port से दूसरा चुनें
http-system-refused = सिस्टम ने सर्वर की ज़रूरत पूरी नहीं की: { $cause }; कुछ प्रोग्राम बंद करके फिर कोशिश करें
http-no-randomness = सिस्टम ने रैंडम नंबर नहीं दिए ({ $cause })। फिर कोशिश करें।

## The page
## A browser fetches these to fill them in itself. Each id begins with `page-`.

# Every screen

page-loading = Fairroll खुल रहा है। ऐसा ही रहे तो पेज फिर से लोड करें।
page-no-script = पहले JavaScript चालू करें।
page-comma = { ", " }
page-language = भाषा
page-title-your-turn = आपकी बारी · Fairroll
page-back = वापस
page-dismiss = हटाएँ
page-close = बंद करें
page-leave = छोड़ें
page-copy = कॉपी करें: { $what }
page-copied = कॉपी हो गया।
page-selected = यह चुन लिया गया है। वहीं से कॉपी करें।
page-your-name = आपका नाम
page-player = खिलाड़ी
page-players = खिलाड़ी

# The frame round a screen

page-frame-ended = अलविदा
page-frame-busy = एक पल
page-frame-watch-title = यह टेबल देखने के लिए
page-frame-guests = मेहमान
page-frame-guests-counted = मेहमान ({ $count })
page-frame-connecting = जुड़ रहे हैं…
page-frame-connecting-advice = पेज खुल गया, पर खेल तक नहीं पहुँच रहा। iPhone या Mac पर इस वाई-फ़ाई के लिए iCloud Private Relay बंद करें। बाकी जगह VPN या प्रॉक्सी बंद करें।
page-frame-connection-lost = संपर्क टूट गया। फिर कोशिश हो रही है…

# The first screen

page-home-title = चलो, खेलें!
page-home-tagline = न सर्वर, न खाता, और ऐसे पासे जिनमें बेईमानी नहीं चलती।
page-home-play = { $game } खेलें
page-home-game-about = { $game ->
    [ludo] अपनी गोटियाँ घर पहुँचाएँ, दूसरों की लौटाएँ।
   *[hog] अंक बटोरें, और किस्मत पलटने से पहले रुकें।
}
page-home-unfinished = जहाँ छोड़ा था, वहीं से खेलें
page-home-repeat-last = पिछली बार जैसा
page-home-repeat = फिर खेलें
page-home-phones = फ़ोन जोड़ें
page-home-phones-about = मेहमान कोड स्कैन करके खेलें। कुछ इंस्टॉल नहीं करना।
page-home-host = टेबल खोलें
page-home-host-about = उन दोस्तों के लिए जिनके पास Fairroll है।
page-home-nearby-about = जुड़ें या देखें, यहीं या न्योते से।
page-home-saved-about = जारी रखें, रीप्ले और समीक्षा देखें।
page-home-practise-about = सबसे अच्छी चाल खोजें, और अपने खेलों से सीखें
page-home-standings-about = ज़्यादा कौन जीतता है, और क्या किस्मत से?
page-home-rules-about = हर खेल कैसे खेलते हैं।

# Setting up

page-setup-title = नया खेल
page-setup-change-title = खेल बदलें
page-setup-player-name = खिलाड़ी { $number } का नाम
page-setup-remove-player = खिलाड़ी { $number } को हटाएँ
page-setup-person = इंसान
page-setup-bot = बॉट
page-setup-open-seat = खुली सीट
page-setup-open-seat-about = दूसरे कंप्यूटर वाले दोस्त के लिए
page-setup-guest-seat = अपने फ़ोन पर
page-setup-level = बॉट का स्तर
page-setup-level-name = { $level ->
    [random] तुक्का
    [easy] आसान
    [normal] सामान्य
   *[expert] माहिर
}
page-setup-game = खेल
page-setup-preset = किस्म
page-setup-house-rules = अपने नियम
page-setup-house-rules-changed = अपने नियम ({ $count } बदलाव)
page-setup-read-rules = ये नियम पढ़ें
page-setup-hints = सुझाव
page-setup-hints-about = खिलाड़ी माहिर बॉट से सलाह ले सकते हैं।
page-setup-clock = हर फ़ैसले का समय
page-setup-clock-seconds = { $seconds ->
    [0] खुला
   *[other] { $seconds } से.
}
page-setup-absent = अगर कोई छूट जाए
page-setup-absent-name = { $absent ->
    [stand_in] बॉट खेले
   *[forfeit] उसकी हार
}
page-setup-each-seat = रंग और स्तर
page-setup-each-level = हर बॉट का अपना स्तर
page-setup-numbered-bot = सीट { $number } का बॉट
page-setup-level-of = स्तर: { $name }
page-setup-colour-of = रंग: { $name }
page-setup-any-colour = कोई भी रंग
page-setup-colour = { $colour ->
    [red] लाल
    [green] हरा
    [yellow] पीला
    [blue] नीला
    [purple] बैंगनी
   *[cyan] फ़िरोज़ी
}
page-setup-partners = चार में लाल का साथी पीला है, और हरे का नीला। छह में लाल का साथी नीला, हरे का बैंगनी, और पीले का फ़िरोज़ी है।
page-setup-table = टेबल
page-setup-table-name = टेबल का नाम
page-setup-table-name-default = आपके नाम पर
page-setup-reach = कौन जुड़ सकता है
page-setup-by-relay = कहीं के भी दोस्त न्योते और शब्दों से आपके रिले के ज़रिए जुड़ते हैं। --relay off इसे बंद करता है।
page-setup-address = आपका अपना पता
page-setup-address-example = होस्ट:पोर्ट
page-setup-address-about = सिर्फ़ फ़ॉरवर्ड किए पोर्ट, VPN या किराये की मशीन के लिए।
page-setup-open = टेबल खोलें
page-setup-start = खेल शुरू करें
page-setup-offer = अब यह खेलें

# Saved sets of rules

page-sets-name = इन नियमों का नाम
page-sets-save = ये नियम सहेजें
page-sets-forget = { $name } हटाएँ
page-sets-ask-replace = सेट { $name } बदलें?
page-sets-ask-forget = सेट { $name } हटाएँ?
page-sets-keep = रहने दें
page-sets-replace-confirm = बदल दें
page-sets-forget-confirm = हटा दें

# Nearby tables

page-nearby-title = आसपास की टेबलें
page-nearby-list = इस नेटवर्क पर
page-nearby-searching = टेबलें खोज रहे हैं। दोस्त के खोलते ही टेबल यहाँ दिखेगी।
page-nearby-started = खेल जारी
page-nearby-private = निजी
page-nearby-join = जुड़ें
page-nearby-watch = देखें
page-nearby-only-watch = सिर्फ़ देखें
page-nearby-code-title = यह टेबल निजी है
page-nearby-code = टेबल के शब्द
page-nearby-code-ask = टेबल खोलने वाले से पूछें।
page-nearby-code-about = सिर्फ़ निजी टेबल के लिए।
page-nearby-code-confirm = अंदर जाएँ
page-nearby-invite-title = न्योते से
page-nearby-invite-field = न्योता, टेबल का नाम या पता
page-nearby-invite-confirm = न्योते से जुड़ें

# The lobby, and the next game

page-lobby-seats = { $seats } में से { $taken } सीटें भरीं
page-lobby-consent = { $consent ->
    [looking] नियम पढ़ रहे हैं
    [accepted] तैयार
   *[start_now] अभी शुरू करने को तैयार
}
page-lobby-add-name = यहाँ एक और खिलाड़ी
page-lobby-add = जोड़ें
page-lobby-empty-seat = खिलाड़ी का इंतज़ार
page-lobby-remove = { $name } को हटाएँ
page-lobby-invite-title = दोस्त को बुलाएँ
page-lobby-command = इस नेटवर्क पर दोस्त यह लिखे
page-lobby-command-distant = किसी भी कंप्यूटर पर दोस्त यह लिखे
page-lobby-code = टेबल के शब्द
page-lobby-invite = न्योता, जहाँ टेबल सूची में न दिखे
page-lobby-scan = फ़ोन का कैमरा कोड पर करें। हर फ़ोन आपकी टेबल की एक खाली सीट लेता है, और पासे खुद जाँचता है।
page-lobby-scan-link = पास बैठा कोई इसे स्कैन कर सकता है।
page-lobby-share = लिंक भेजें
page-lobby-share-text = आओ, मेरे साथ खेलो!
page-lobby-share-words = आओ, मेरे साथ खेलो! शब्द हैं { $code }
page-lobby-link = लिंक, कहीं के भी फ़ोन या कंप्यूटर के लिए
page-lobby-hints-on = सुझाव चालू हैं।
page-lobby-hints-off = सुझाव बंद हैं।
page-lobby-next-game = अगला खेल: { $game }
page-lobby-ready = तैयार: { $names }

# The game

page-game-turn = { $name } की बारी
page-game-token = गोटी { $token }
page-game-chance = { $aim } { $percent } · { $standing }
page-game-stuck = गोटी { $tokens }: { $why }।
page-game-hint-reason = { $choice }: { $reason }।
page-game-exit = मुख्य पेज
page-game-too-late = ऐसी कोई चाल नहीं है जो अब भी वापस ली जा सके।
page-game-phone-away = { $name } का फ़ोन संपर्क में नहीं है। लौटने पर सीट उसे वापस मिलेगी।
page-game-play-for = { $name } की जगह यहाँ खेलें
page-game-give-seat = { $name } को उनकी सीट दें
page-game-scan = जिस फ़ोन से टेबल छूट गई हो, उसे इस कोड से अपनी सीट वापस मिलती है।
page-game-check-roll = जाँचें
page-game-captured = कट गई!
page-game-dice = { $dice ->
    [1] पासा: { $first }
   *[other] पासे: { $first } और { $second }
}
page-game-no-roll = अभी कोई दाँव नहीं
page-game-story = अब तक का हाल
page-game-controls = बारी
page-game-place = { $rank ->
    [1] पहला
    [2] दूसरा
    [3] तीसरा
    [4] चौथा
    [5] पाँचवाँ
   *[6] छठा
}
page-game-partner = { $name } के साथ
page-game-out = बाहर
page-game-away = दूर
page-game-guest = मेहमान
page-game-you = आप
page-game-this-screen = यह स्क्रीन
page-game-bot = { $level ->
    [random] तुक्का बॉट
    [easy] आसान बॉट
    [normal] सामान्य बॉट
   *[expert] माहिर बॉट
}
page-game-wins = { $count } जीते
page-game-at-risk = { $points } जोखिम में
page-game-goal = लक्ष्य { $goal }
page-game-tokens-home = घर
page-game-side-game = अलग खेल: यह गिना नहीं जाएगा
page-game-wait-or-go-on = आप जितना चाहें इंतज़ार कर सकते हैं। { $about }
page-game-seconds-left = बचे सेकंड: { $seconds }
page-game-seconds-waited = इंतज़ार के सेकंड: { $seconds }

# The board, for a screen reader

page-board-title = बोर्ड।
page-board-pieces = { $colour ->
    [red] लाल गोले
    [green] हरे चौकोर
    [yellow] पीले हीरे
    [blue] नीले तिकोन
    [purple] बैंगनी दिल
   *[cyan] फ़िरोज़ी क्रॉस
}
page-board-tokens = { $name }, { $pieces }: { $tokens }।
page-board-yard = गोटी { $token } बाड़े में
page-board-home = गोटी { $token } घर में
page-board-column = गोटी { $token } घर की गली में, घर से { $left } दूर
page-board-ring = गोटी { $token } घर से { $left } दूर
page-board-column-shut = गोटी काटने तक गली बंद है।

# Chat

page-chat-title = बातचीत
page-chat-prompt = कुछ कहें
page-chat-field = संदेश
page-chat-send = भेजें
page-chat-offline = संपर्क टूट गया। जुड़ने पर भेजें।
page-chat-reactions = प्रतिक्रियाएँ
page-chat-reaction = { $name ->
    [nice] बढ़िया
    [ha] हाहा
    [wow] वाह
    [ouch] उफ़
   *[hooray] हुर्रे
}

# The check of a roll

page-fairness-title = कोई धाँधली हुई?
page-fairness-roll = { $dice ->
    [1] दाँव { $number } में { $first } आया, और वह सही है।
   *[other] दाँव { $number } में { $first } और { $second } आए, और वह सही है।
}
page-fairness-own-dealer = यह डिवाइस
page-fairness-dealers = किनके नंबरों से बना
page-fairness-closed = खेल बंद हो गया है।
page-fairness-no-rolls = अभी किसी ने पासा नहीं फेंका।
page-fairness-tally = अब तक के पासे
page-fairness-tally-key = टूटी रेखा सही पासों का औसत है।
page-fairness-face-count = { $face } आया { $count } बार
page-fairness-face-counts = { $counts }। सही पासों में हर एक औसतन { $average } बार आता है।

# The check of a whole game

page-proof-title = पूरा खेल
page-proof-busy = हर दस्तख़त, दाँव और चाल की जाँच हो रही है…
page-proof-download = रिकॉर्ड डाउनलोड करें

# Leaving

page-leave-guest-title = छोड़ना है?
page-leave-guest-about = आपकी सीट मेज़बान की स्क्रीन को मिल जाएगी।
page-leave-table-title = टेबल छोड़नी है?
page-leave-table-confirm = टेबल छोड़ें
page-leave-close-about = टेबल सबके लिए बंद हो जाएगी।

# The host's list of guests

page-guests-title = फ़ोन पर खेलें
page-guests-scan = फ़ोन का कैमरा कोड पर रखें। मेहमान इसी कंप्यूटर से खेलते हैं, यानी इस पर भरोसा करते हैं।
page-guests-qr = मेहमानों के पते का QR कोड
page-guests-send-address = या पता भेजें
page-guests-network = नेटवर्क
page-guests-network-about = फ़ोन न जुड़े तो दूसरा चुनें।
page-guests-empty = अभी कोई नहीं आया।
page-guests-move-about = एक और फ़ोन खुद को { $name } बता रहा है।
page-guests-move = { $name } को उस पर भेजें
page-guests-move-cancel = पुराना फ़ोन ही रखें
page-guests-watches = दर्शक
page-guests-plays = { $name } की सीट
page-guests-seat = { $name } की सीट
page-guests-connected = संपर्क में
page-guests-away = दूर
page-guests-remove-title = { $name } को हटाएँ?
page-guests-remove-about = उनके फ़ोन की सीट चली जाएगी, और लौटने के लिए कोड स्कैन करना होगा।
page-guests-remove-cancel = रहने दें
page-guests-remove-confirm = मेहमान को हटाएँ
page-guests-closed = कोई नया मेहमान नहीं आ सकता।
page-guests-stop = बुलाना बंद करें
page-guests-reopen = फिर बुलाएँ
page-guests-done = हो गया

# A guest's own screen

page-guest-title = { $host } ने आपको खेलने बुलाया है
page-guest-title-unnamed = आपको खेलने का न्योता है
page-guest-sit = सीट लें
page-guest-trust = आप { $host } के कंप्यूटर से खेल रहे हैं। वही पासे जाँचता और आपकी चालें भेजता है, यानी आपका भरोसा उस पर है।
page-guest-trust-unnamed = आप मेज़बान के कंप्यूटर से खेल रहे हैं। वही पासे जाँचता और आपकी चालें भेजता है, यानी आपका भरोसा उस पर है।
page-guest-admitted = स्वागत है, { $name }
page-guest-paused = मेज़बान ने खेल रोका है। जारी होते ही वह यहाँ लौट आएगा।
page-guest-waiting = मेज़बान के शुरू करते ही खेल यहाँ दिखेगा।

# Saved games

page-saved-title = सहेजे खेल
page-saved-search = खोजें
page-saved-search-example = खोजें: खिलाड़ी का नाम
page-saved-no-match = किसी खेल में ये सारे शब्द नहीं हैं।
page-saved-busy = सहेजे गए खेल पढ़े जा रहे हैं…
page-saved-empty = अभी कुछ नहीं। आपका हर खेल यहाँ सहेजा जाता है।
page-saved-rolls = { $count } दाँव
page-saved-resume = जारी रखें
page-saved-check = खेल जाँचें
page-saved-more = और दिखाएँ
page-saved-delete = मिटाएँ
page-saved-delete-title = यह खेल मिटाना है?
page-saved-delete-unfinished = यह अधूरा है, और आपकी सीट हमेशा के लिए चली जाएगी।
page-saved-delete-finished = यह अंक-तालिका से भी हटेगा, और वापस नहीं आएगा।
page-saved-delete-cancel = रहने दें
page-saved-delete-confirm = मिटा दें

# The replay

page-replay-title = रीप्ले
page-replay-heading = { $game } का रीप्ले
page-replay-busy = रिकॉर्ड की जाँच हो रही है…
page-replay-step = कदम
page-replay-step-of = { $last } में से कदम { $step }
page-replay-first = शुरू पर
page-replay-previous = एक कदम पीछे
page-replay-play = चलाएँ
page-replay-pause = रोकें
page-replay-next = एक कदम आगे
page-replay-last = आख़िर पर

# The review

page-review-title = समीक्षा
page-review-heading = { $game } की समीक्षा
page-review-busy = हर दाँव तौला जा रहा है…
page-review-chart = हर दाँव पर जीत की संभावना
page-review-chances = जीत की संभावना: { $ranges }।
page-review-chance-between = { $name } { $least } से { $most } के बीच
page-review-chart-start = शुरुआत
page-review-chart-roll = दाँव { $roll }
page-review-luck = किस्मत, प्रतिशत अंकों में
page-review-mistakes = गलतियों से
page-review-worst = सबसे महँगे फ़ैसले
page-review-show = दिखाएँ
page-review-show-roll = दाँव { $roll } दिखाएँ
page-review-mistakes-of = { $name } की गलतियाँ देखें
page-review-decided = फ़ैसला किससे हुआ
page-course-previous = पिछली
page-course-next = अगली
page-replay-chances = जीतने की संभावना
page-course-more = एक और दौर
page-course-title = अभ्यास
page-course-loading = स्थितियाँ खोजी जा रही हैं…
page-course-missed = जिनमें चूक हुई, वे किसी और दिन फिर आएँगी।
page-course-score = { $all } में से { $right } पहली बार में सही रहीं।
page-course-again = एक बार फिर
page-course-position = स्थिति { $number } / { $all }
page-course-mistake = गलती { $number } / { $all }

# The standings

page-standings-title = अंक-तालिका
page-standings-busy = खेल गिने जा रहे हैं…
page-standings-empty = कोई खेल पूरा करें, वह यहाँ गिना जाएगा।
page-standings-key = किस्मत यानी पासों ने जीत की संभावना कितनी बदली। गलतियाँ यानी अपने फ़ैसलों से वह कितनी घटी। दोनों प्रति खेल प्रतिशत अंकों में हैं।
page-standings-more = { $name } के बारे में और
page-standings-best-streak = लगातार सबसे ज़्यादा जीत: { $count }।
page-standings-place = स्थान
page-standings-times = बार
page-standings-unfinished = अधूरे
page-standings-behind = पीछे रहते हुए
page-standings-won-of = { $played } में से { $won }
page-standings-rival = मुक़ाबला
page-standings-played = खेले
page-standings-won = जीते
page-standings-lost = हारे
page-standings-until = कब तक
page-standings-streak = लगातार
page-standings-luck = किस्मत
page-standings-mistakes = गलतियाँ

# The rules

page-rules-title = नियम

# Settings

page-settings-title = सेटिंग
page-settings-pace = रफ़्तार
page-settings-pace-name = { $pace ->
    [slow] धीमी
    [normal] सामान्य
    [fast] तेज़
   *[instant] तुरंत
}
page-settings-auto-roll = पासा अपने आप फेंकें
page-settings-auto-roll-about = लूडो में आपसे तभी पूछा जाएगा जब कुछ चुनना हो।
page-settings-take-back = चाल वापस लेने का समय
page-settings-take-back-time = { $seconds ->
    [0] एक पल
   *[other] { $seconds } सेकंड
}
page-settings-theme = थीम
page-settings-theme-name = { $theme ->
    [system] सिस्टम
    [light] हल्की
   *[dark] गहरी
}
page-settings-sounds = आवाज़ें
page-settings-sounds-about = पासे, कदम और जीत।
page-settings-chime = घंटी
page-settings-chime-about = आपकी बारी आने पर आवाज़ और कंपन।
page-settings-keys-about = कुंजियाँ देखने के लिए कभी भी ? दबाएँ।

# The keys

page-keys-title = कुंजियाँ
page-keys-game = खेल में
page-keys-replay = रीप्ले में
page-keys-name-tokens = 1 से 4
page-keys-name-enter = एंटर
page-keys-name-space = स्पेस
page-keys-roll = पासा फेंकें
page-keys-hold = रुकें
page-keys-move = वह गोटी चलें
page-keys-press = चुना हुआ बटन दबाएँ
page-keys-hint = सुझाव
page-keys-skip = आगे बढ़ें
page-keys-take-back = अपनी चाल वापस लें
page-keys-away = मेरे लौटने तक बॉट खेले
page-keys-resign = हार मानें
page-keys-take-seat = सीट मिलने पर खेल में लौटें
page-keys-check = पूरा हुआ खेल जाँचें
page-keys-mute = आवाज़ चालू या बंद
page-keys-pause = चलाएँ या रोकें
page-keys-list = यह सूची

# What only the static site shows

page-site-join = टेबल से जुड़ें
page-site-friends = दोस्तों के साथ खेलें
page-site-friends-about = एक लिंक भेजें, किसी भी घर।
page-site-open-seat-about = आपके लिंक वाले दोस्त के लिए
page-site-who-can-join = सिर्फ़ आपके लिंक वाले जुड़ या देख सकते हैं।
page-site-relay-named = आपकी टेबलें उस रिले से जाती हैं जो एक लिंक ने बताया।
page-site-relay-forget = इसे भूलें
page-site-join-about = दोस्त के लिंक या कोड से।
page-site-link = टेबल का लिंक
page-site-link-about = इसे यहाँ चिपकाएँ, या दोस्त की स्क्रीन के कोड पर कैमरा करें।
page-site-open-record = खेल की फ़ाइल जाँचें
page-site-open-record-about = जाँचने और फिर से देखने के लिए फ़ाइल चुनें, या यहाँ छोड़ें।
page-site-leave-first = पहले टेबल छोड़ें, फिर फ़ाइल खोलें।
page-site-unreadable-file = इसे पढ़ा नहीं जा सका। फ़ोल्डर नहीं, खेल की फ़ाइल चुनें।
page-site-trust = यह पेज हर पासा खुद जाँचता है। यह { $site } पर भरोसा करता है, जहाँ से यह आया है, और टेबल के किसी कंप्यूटर पर नहीं।
page-site-no-webrtc = यह ब्राउज़र सीधे टेबल से नहीं जुड़ सकता: इसमें WebRTC नहीं है, या बंद है। दूसरा ब्राउज़र इस्तेमाल करें।
page-site-no-local-network = इस साइट को आपके लोकल नेटवर्क तक पहुँचने की अनुमति नहीं है, जहाँ टेबल है। पता-बार के पास साइट की सेटिंग में अनुमति दें।
page-site-no-storage = यह ब्राउज़र साइट को कुछ भी सहेजने नहीं देता, और खेल हर चाल से पहले सहेजा जाता है। साइट को डेटा रखने दें, और पेज फिर से खोलें।
page-site-no-answer = अभी कोई टेबल जवाब नहीं दे रही। कंप्यूटर पर टेबल खुली होनी चाहिए, उसी वाई-फ़ाई पर जिस पर आप हैं। ब्राउज़र लोकल नेटवर्क के बारे में पूछे तो अनुमति दें। वह नया कोड दिखाए, तो उसे स्कैन करें।
page-site-no-answer-distant = अभी कोई जवाब नहीं। लिंक भेजने वाले की स्क्रीन पर Fairroll खुलते ही आप अंदर आ जाएँगे। अगर टेबल बंद हो गई है, तो नया लिंक माँगें।
page-site-as-guest = इसके बजाय मेहमान बनकर खेलें
page-site-as-guest-about = मेहमान कंप्यूटर के अपने पेज पर खेलता है, और पासों के लिए उस कंप्यूटर पर भरोसा करता है।
page-site-no-guest-page = आप मेहमान बनकर भी खेल सकते हैं। कंप्यूटर पर `fairroll web --guests` जो कोड दिखाता है, वह माँगें।
page-site-needs-network = इस पेज ने इसे अभी डाउनलोड नहीं किया है। इंटरनेट से जुड़कर फिर कोशिश करें, या पेज फिर से लोड करें।
page-site-cannot-start = Fairroll शुरू नहीं हो सका। इंटरनेट से जुड़ें, और पेज फिर से लोड करें।
page-site-other-tab-joined = आप दूसरे टैब में एक टेबल से जुड़ गए हैं, इसलिए यह टैब निकल गया है।
page-site-may-delete = जगह कम होने पर, या बहुत दिन न आने पर, यह ब्राउज़र आपके खेल मिटा सकता है। जो रिकॉर्ड रखने हों, उन्हें डाउनलोड कर लें।
page-site-own-storage = Safari और आपकी होम स्क्रीन वाला Fairroll अपने-अपने खेल अलग रखते हैं।
page-site-licences = लाइसेंस
page-site-worker-stopped = इस पेज में कुछ गड़बड़ हुई। आपके खेल सहेजे हुए हैं, और आप उन्हें जारी रख सकते हैं।

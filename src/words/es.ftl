### Spanish, model-translated from en.ftl.

## Core

language-name = Español
language-direction = { "ltr" }
list-and = { $first } y { $second }
list-comma = { $first }, { $second }
full-stop = { "." }

name-empty = un nombre necesita al menos un carácter visible; escribe un nombre
name-too-long = un nombre puede tener como mucho { $most } caracteres; escribe uno más corto
name-unsafe = un nombre no puede llevar caracteres de control; escríbelo de nuevo sin ellos

game-ludo = Ludo
game-hog = Double Hog

group-starting = La salida
group-board = En el tablero
group-rolls = Tiradas extra
group-winning = La victoria

rules-on-or-off = on u off
rules-range = un número de { $min } a { $max }
rules-own-mix = Tu propia mezcla de reglas.
rules-no-game = no existe el juego { $name }; elige ludo o hog
rules-no-preset = no existe la modalidad { $name }; las modalidades son { $known }
rules-no-rule = no existe la regla { $name }; las reglas son { $known }
rules-syntax = { $typed } no es una regla con su valor; escribe NOMBRE=VALOR
rules-bad-value = la regla { $name } no puede ser { $value }; indica { $allowed }
rules-needs = la regla { $name } necesita { $other }; pon también { $other }=on
rules-excludes = las reglas { $name } y { $other } no van juntas; desactiva una
rules-team-seats = los equipos necesitan { $needed } jugadores, no { $seats }; añade jugadores o bots, o pon teams=off
rules-form = las reglas no están escritas en su única forma válida

title-goal = a { $goal } puntos
title-tokens =
    { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }
title-home-to-win = se gana con { $count } en meta
title-no-head-start = sin ficha fuera
title-no-enter-on-one = solo se sale con seis
title-no-safe-squares = sin seguros
title-no-stacking = sin pilas
title-no-capture-bonus = sin premio por comer
title-no-finish-bonus = sin premio por meta
title-with-players = { $title }, { $count } jugadores
title-head-start = una ficha fuera
title-enter-on-one = se sale con uno
title-three-tries = tres intentos
title-safe-squares = casillas seguras
title-stacking = pilas
title-blockades = barreras
title-capture-bonus = premio por comer
title-finish-bonus = premio por meta
title-play-on = jugar por puestos
title-teams = equipos
title-must-capture = comer para entrar
title-six-must-move = el seis debe mover
title-bounce = rebote en la meta
title-walls = muros

rule-tokens = Fichas por jugador
rule-tokens-about = Cuántas fichas tiene cada jugador.
rule-head-start-about = Una ficha de cada jugador empieza en su casilla de salida.
rule-enter-on-one-about = Un uno también saca ficha, pero no da otra tirada.
rule-three-tries-about = Sin fichas en juego, tienes tres tiradas para sacar una.
rule-safe-squares-about = No se come en las casillas de salida ni en las estrellas.
rule-stacking-about = Tus fichas pueden compartir casilla, y se las comen juntas.
rule-blockades-about = Ningún rival pasa ni cae sobre dos fichas de un mismo bando.
rule-capture-bonus-about = Comer da otra tirada.
rule-finish-bonus-about = Llevar una ficha a la meta da otra tirada.
rule-play-on-about = Se sigue jugando por el segundo y el tercer puesto.
rule-teams-about = Juegan dos contra dos, con los compañeros frente a frente.
rule-must-capture-about = Tu pasillo está cerrado hasta que comas una ficha.
rule-home-to-win = Fichas para ganar
rule-home-to-win-about = Cuántas de tus fichas deben llegar a la meta.
rule-six-must-move-about = Un seis que no mueve nada termina el turno.
rule-bounce-about = La ficha que se pasaría de la meta retrocede lo que sobra.
rule-walls-about = Tu bando puede caer en tu barrera, pero no pasarla.
rule-goal = Puntos para ganar
rule-goal-about = La puntuación que gana.
rule-variant = Juego
rule-variant-about = A cuál de los tres juegos se juega.
rule-head-start = Una ficha fuera
rule-enter-on-one = Se sale con uno
rule-three-tries = Tres intentos
rule-safe-squares = Casillas seguras
rule-stacking = Pilas
rule-blockades = Barreras
rule-capture-bonus = Premio por comer
rule-finish-bonus = Premio por meta
rule-play-on = Jugar por puestos
rule-teams = Equipos
rule-must-capture = Comer para entrar
rule-six-must-move = El seis debe mover
rule-bounce = Rebote en la meta
rule-walls = Muros

preset-classic = clásico
preset-ludo-classic-about = El juego sencillo: ninguna casilla es segura.
preset-star = estrella
preset-ludo-star-about = Como en el móvil: seguros, pilas y tiradas extra.
preset-quick = rápido
preset-ludo-quick-about = Estrella con dos fichas y salida fácil, para una partida corta.
preset-teams = equipos
preset-ludo-teams-about = Estrella, dos contra dos.
preset-hog-classic-about = Dos dados. Los puntos cuentan al momento, y un solo 1 resta la suma.
preset-big-pig = gran cerdo
preset-hog-big-pig-about = Dos dados. Plántate para guardar tus puntos, o piérdelos con un solo 1.
preset-pig = cerdo
preset-hog-pig-about = Un dado. Plántate para guardar tus puntos, o piérdelos con un 1.

ludo-team-goal = Gana el primer equipo con { $goal } fichas en la meta.
ludo-first-home = Gana quien llegue antes a la meta.
ludo-goal =
    Gana quien antes tenga { $goal ->
        [one] una ficha
       *[other] { $goal } fichas
    } en la meta.
ludo-six = Un seis saca una ficha de casa, o mueve una seis casillas. Da otra tirada.
ludo-six-unplayed = Un seis saca una ficha de casa, o mueve una seis casillas. Da otra tirada, aunque no se pueda jugar.
ludo-third-six = El tercer seis seguido no se juega y termina el turno. Las dos primeras jugadas valen.
ludo-must-move = Una sola ficha avanza todo lo que marca el dado. Si puedes mover, debes hacerlo.
ludo-capture = Caer sobre un rival lo devuelve a su casa, también al salir.
ludo-exact = A la meta solo se llega con el número exacto.
ludo-no-stacks = No puedes caer sobre una ficha tuya, salvo en la meta.
ludo-nothing-safe = Ninguna casilla del circuito es segura.
ludo-safe-blockade = Las fichas en un seguro no bloquean a nadie.
ludo-after-finishing = Cuando terminas, tus otras fichas vuelven a casa y se quedan allí.
ludo-partners = Los compañeros nunca se comen, y siempre pueden compartir casilla.
ludo-helping = Con todas tus fichas en la meta, mueves las de tu compañero.
ludo-team-forfeit = Si alguien abandona la partida, su equipo pierde.
ludo-round-again = Hasta entonces tus fichas pasan de largo y dan otra vuelta.
ludo-both-columns = Si come cualquiera de los compañeros, se abren los dos pasillos.
ludo-race =
    Lleva { $tokens ->
        [one] tu ficha
       *[other] tus { $tokens } fichas
    } alrededor del tablero, en el sentido del reloj, y por tu pasillo.

hog-scoring = Dos dados valen su suma; un doble, dos veces su suma; y dos 1 valen 25.
hog-at-once = Los puntos se te suman según los sacas.
hog-deducts = Un solo 1 resta la suma de los dos dados y termina tu turno. La puntuación puede ser negativa.
hog-holding = Aquí plantarse nunca ayuda, pues los puntos del turno no corren peligro. En gran cerdo y cerdo, sí.
hog-banking = Los puntos del turno solo se te suman cuando te plantas.
hog-single-one = Un solo 1 pierde los puntos del turno y lo termina.
hog-one-die = Un dado vale lo que marca.
hog-one = Un 1 pierde los puntos del turno y lo termina.
hog-goal = Quien llegue antes a { $goal } puntos gana en el acto.
hog-turn = En tu turno tira al menos una vez; luego vuelve a tirar o plántate.

choice-roll = Tirar
choice-hold = Plantarse
choice-move = Mover la ficha { $token }

level-random = aleatorio
level-easy = fácil
level-normal = normal
level-expert = experto
level-random-about = Elige cualquier jugada válida.
level-easy-about = Suele perder ocasiones. Un niño puede ganarle.
level-normal-about = Un jugador sensato.
level-expert-about = Sopesa las probabilidades de cada jugada.

saved-own-copy = tu propia copia, sin ganador
saved-no-winner = sin ganador
saved-claim = victoria de { $who }, sin confirmar
saved-won = victoria de { $who }
saved-unfinished = sin terminar
saved-left = la abandonaste
saved-dropped = los demás siguieron sin ti
saved-watched = la miraste
saved-bot = { $name } (bot)
saved-bots =
    { $count ->
        [one] { $count } bot
       *[other] { $count } bots
    } de nivel { $level }
saved-line = { $title }, con { $company }: { $result }, { $when }
saved-line-with-length =
    { $title }, con { $company }: { $result }, { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    }, { $when }

ago-now = ahora mismo
ago-minutes =
    hace { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
ago-hours =
    hace { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
ago-days =
    hace { $count ->
        [one] { $count } día
       *[other] { $count } días
    }

doing-starting = Empezando
doing-looking = Buscando la mesa
doing-router = Pidiendo un puerto al router

colour-red = Rojo
colour-green = Verde
colour-yellow = Amarillo
colour-blue = Azul

story-order = Se sortea el orden de juego: { $order }.
story-then = { $first }, luego { $second }
story-left =
    { $who } { $count ->
        [one] abandonó
       *[other] abandonaron
    } la partida.
story-cheated =
    { $who } { $count ->
        [one] rompió las reglas y debe
       *[other] rompieron las reglas y deben
    } irse. La prueba está en el registro de la partida.
story-teams = { $a } y { $b } juegan contra { $c } y { $d }.
story-rolls-two = { $name } saca { $first } y { $second }.
story-rolls = { $name } saca un { $face }.
story-turn = Le toca a { $name }.
story-third-six = { $name } saca el tercer seis seguido y pierde el turno.
story-again = Otra tirada.
story-plays-for = { $name } juega por { $owner }.
story-column-opens = Eso abre el pasillo de { $name }.
story-columns-open = Eso abre los pasillos de { $one } y { $other }.
story-six-earns = El seis da otra tirada.
story-bonus = Eso da una tirada extra.
story-finishes = { $name } ha terminado, y los demás siguen.
story-helps = Desde ahora { $name } mueve las fichas de { $partner }.
story-scores = Son { $points } puntos.
story-double = ¡Un doble: { $points } puntos!
story-two-ones = ¡Dos 1! ¡Enhorabuena, { $points } puntos!
story-deducted = Un solo 1: se restan { $points } puntos.
story-no-points = Sin puntos.
story-single-one = Un solo 1: sin puntos.
story-lost = Se pierden los { $lost } puntos del turno.
story-single-one-lost = Un solo 1: se pierden los { $lost } puntos del turno.
story-holds = { $name } se planta.
story-banks = { $name } se planta y guarda { $banked } puntos.
story-wins = ¡Gana { $name }!
story-wins-with = ¡Gana { $name } con { $points } puntos!
story-team-wins = ¡Ganan { $one } y { $other }!
story-second = { $name } queda en segundo lugar.
story-third = { $name } queda en tercer lugar.
story-fourth = { $name } queda en cuarto lugar.
story-out-of-rolls = La partida se ha quedado sin tiradas y termina sin ganador.
story-nobody-left = Todos los bandos han perdido a alguien, así que nadie gana.
story-away = Por ahora, un bot juega por { $who }.
story-stood-in = La mesa sigue, y un bot juega por { $who }.
story-redrawn = La tirada pendiente se hace de nuevo.
story-back = ¡Hola de nuevo, { $who }!
story-by-stand-in = (Suplente)
customs-stand-in = Si alguien se desconecta, un bot juega en su lugar hasta que vuelva.
customs-forfeit = Quien se desconecta pierde la partida, así que nadie gana nada yéndose para evitar una tirada.
customs-clock = Hay { $seconds } segundos para cada decisión; después la toma un bot.
refusal-has-no-seat = No tienes asiento en esta partida.
refusal-has-seat = Ya tienes asiento.
refusal-first-version = Una mesa de la primera versión no puede hacer eso.
refusal-colour-taken = Otro jugador tiene ese color. Elige otro.
refusal-clock-too-long = Una decisión puede durar una hora como mucho. Indica menos tiempo.
status-away = Estás ausente, y un bot juega por ti.
action-away = Ahora vuelvo
action-back = Ya volví
action-nudge = Avisar
action-let-in = Dejar que vuelva
action-sit = Tomar asiento
action-change-game = Cambiar el juego
action-colour = Elegir un color
story-silence = La mesa sigue sin { $who }.
story-no-move = Sin jugada.
story-needs-one-or-six = Sin jugada: necesita un 1 o un 6 para salir.
story-needs-six = Sin jugada: necesita un 6 para salir.
story-needs-exactly = Sin jugada: necesita justo un { $exactly }.
story-own-token = Sin jugada: allí hay una ficha suya.
story-blocked = Sin jugada: la barrera de { $name } corta el paso.
story-wall = Sin jugada: la barrera de su bando corta el paso.
story-enters-capturing = ¡{ $name } saca la ficha { $token } y come a { $whom }!
story-captures-several = ¡{ $name } come { $tokens } fichas de { $whom } de una vez!
story-captures = ¡{ $name } come a { $whom }!
story-home = ¡{ $name } lleva la ficha { $token } a la meta!
story-enters = { $name } saca la ficha { $token }.
story-bounces = La ficha { $token } de { $name } rebota y queda a { $left } de la meta.
story-goes-round = La ficha { $token } de { $name } pasa el pasillo cerrado y da otra vuelta.
story-column = La ficha { $token } de { $name } entra en el pasillo.
story-safety = La ficha { $token } de { $name } llega a un seguro.
story-blockade = { $name } forma una barrera.
story-ahead = La ficha { $token } de { $name } va { $by } por delante de { $rival }.
story-behind = La ficha { $token } de { $name } va { $by } por detrás de { $rival }.
story-escapes = La ficha { $token } de { $name } escapa de { $rival }.
story-leaves-safety = La ficha { $token } de { $name } deja el seguro, a { $left } de la meta.
story-chases = La ficha { $token } de { $name } persigue a { $rival }, que va { $by } por delante.
story-hunts = La ficha { $token } de { $name } busca a quién comer.
story-advances = La ficha { $token } de { $name } está a { $left } de la meta.

offer-enter-capturing = Sacar la ficha { $token } y comer a { $whom }
offer-move-capturing = Avanzar { $die } con la ficha { $token } y comer a { $whom }
offer-enter = Sacar la ficha { $token }
offer-home = Llevar la ficha { $token } a la meta
offer-bounce = Rebotar con la ficha { $token }
offer-round = Dar otra vuelta con la ficha { $token }
offer-column = Meter la ficha { $token } en el pasillo
offer-move = Avanzar { $die } con la ficha { $token }
offer-bank = Plantarse con { $banked }

stuck-needs-one-or-six = necesita un 1 o un 6 para salir
stuck-needs-six = necesita un 6 para salir
stuck-needs-exactly = necesita justo un { $exactly }
stuck-partners-token = allí hay otra ficha de { $name }
stuck-own-token = allí hay una ficha tuya
stuck-blocked = la barrera de { $name } corta el paso
stuck-wall = la barrera de tu bando corta el paso

prompt-roll = { $name }, tira cuando quieras.
prompt-roll-or-hold = { $name }, ¿tiras o te plantas?
prompt-partners-token = { $name }, ¿qué ficha de { $owner } mueves?
prompt-token = { $name }, ¿qué ficha mueves?

aim-team = de que gane tu equipo
aim-win = de ganar
aim-second = de lograr el segundo puesto
aim-third = de lograr el tercer puesto

reason-only = es la única opción
reason-opens-column = come a { $whom } y abre el pasillo
reason-captures = come a { $whom }
reason-wins = gana la partida
reason-home = lleva una ficha a la meta
reason-column = se pone a salvo en el pasillo
reason-blockade = forma una barrera
reason-escapes = sale del alcance de { $name }
reason-enters = pone en juego otra ficha
reason-safe = cae en un seguro
reason-not-round = evita que la ficha { $token } dé otra vuelta
reason-no-bounce = evita que la ficha { $token } rebote
reason-out-of-reach = deja la ficha { $token } fuera del alcance de { $name }
reason-stays-safe = deja la ficha { $token } en su seguro
reason-threatens = amenaza a { $name }
reason-stands-best = deja la ficha { $token } donde mejor está
reason-not-safe-yet = mueve una ficha que aún no está a salvo
reason-front = acerca a la meta la ficha más adelantada
reason-behind = adelanta una ficha rezagada
reason-nearer = acerca una ficha a la meta
reason-average = da 6 puntos de media, y plantarse no protege nada
reason-keeps-lead = guarda { $at_risk } y mantiene la ventaja
reason-takes-lead = guarda { $at_risk } y toma la delantera
reason-too-much = guarda { $at_risk }, que es demasiado para arriesgar
reason-goes-for-win = va a por la victoria, a solo { $left }
reason-small-risk = arriesga solo { $at_risk } para lograr más
reason-presses-on = aprieta, porque { $name } está cerca de ganar
reason-catch-up = se arriesga para alcanzar a { $name }
reason-worth-it = puede ganar más que los { $at_risk } que arriesga

odds-nearly-always = en casi todas las partidas
odds-in-ten = en unas { $games } de cada 10 partidas
odds-one-in = en 1 de cada { $games } partidas, más o menos
odds-hardly-ever = en menos de 1 partida de cada millón

check-sealed-alone = Este ordenador selló un número secreto para cada tirada antes de empezar la partida.
check-matches-alone = El número de esta tirada coincide con su sello, así que ninguna jugada lo ha cambiado.
check-trusting = No participó ningún otro ordenador, así que confías en este.
check-sealed = { $names } sellaron cada uno un número secreto para esta tirada antes de empezar la partida.
check-opened = Solo los abrieron al pedirse la tirada, y cada uno coincide con su sello.
check-mixed = Los dados son la mezcla de todos los números, así que nadie pudo elegirlos ni preverlos.

dice-no-wait = Nunca hubo que esperar un seis.
dice-longest-wait =
    La mayor espera de un seis fue de { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    }. En una mesa así, unos dados justos hacen esperar tanto a alguien { $often }.
dice-tally =
    { $throws } en { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    }, frente a { $expected } de media.
dice-sixes =
    { $count ->
        [one] { $count } seis
       *[other] { $count } seises
    }
dice-ones =
    { $count ->
        [one] { $count } uno
       *[other] { $count } unos
    }
dice-single-ones =
    { $count ->
        [one] { $count } vez
       *[other] { $count } veces
    } un solo 1
dice-doubles =
    { $count ->
        [one] { $count } doble
       *[other] { $count } dobles
    }

review-rolled = Tras la tirada { $roll }, { $name } volvió a tirar.
review-held = Tras la tirada { $roll }, { $name } se plantó.
review-moved = Tras la tirada { $roll }, { $name } movió la ficha { $token }.
review-better-roll = Era mejor volver a tirar: { $why }.
review-better-hold = Era mejor plantarse: { $why }.
review-better-move = Era mejor mover la ficha { $token }: { $why }.
review-never-rolled = { $name } no llegó a tirar.
review-no-choice = { $name } no tuvo ninguna decisión de verdad.
review-played-well =
    { $name } jugó bien: ningún error notable en { $choices ->
        [one] { $choices } decisión
       *[other] { $choices } decisiones
    }.
review-mistake =
    { $name } cometió 1 error en { $choices ->
        [one] { $choices } decisión
       *[other] { $choices } decisiones
    }. Costó { $lost } puntos porcentuales.
review-mistakes = { $name } cometió { $count } errores en { $choices } decisiones. Costaron { $lost } puntos porcentuales en total.
review-many-mistakes = { $name } cometió { $count } errores en { $choices } decisiones. Costaron { $lost } puntos porcentuales en total, y se muestran los { $shown } peores.
review-too-few = Son muy pocas tiradas para juzgar los dados.
review-even = Las caras están tan repartidas como suele pasar con dados justos.
review-uneven = Las caras están peor repartidas de lo normal, como pasa con dados justos { $often }.
review-fell = La probabilidad de ganar bajó del { $had }% al { $got }%.
review-lucky =
    { $name } tuvo suerte: entre todas, las tiradas subieron su probabilidad de ganar en { $by ->
        [one] { $by } punto porcentual
       *[other] { $by } puntos porcentuales
    }.
review-a-little-lucky =
    { $name } tuvo una suerte normal: entre todas, las tiradas subieron su probabilidad de ganar en { $by ->
        [one] { $by } punto porcentual
       *[other] { $by } puntos porcentuales
    }.
review-a-little-unlucky =
    { $name } tuvo una suerte normal: entre todas, las tiradas bajaron su probabilidad de ganar en { $by ->
        [one] { $by } punto porcentual
       *[other] { $by } puntos porcentuales
    }.
review-unlucky =
    { $name } tuvo mala suerte: entre todas, las tiradas bajaron su probabilidad de ganar en { $by ->
        [one] { $by } punto porcentual
       *[other] { $by } puntos porcentuales
    }.

highlight-comeback-squares = Remontada de { $us }, desde { $size } casillas por detrás de { $them }.
highlight-comeback-points = Remontada de { $us }, desde { $size } puntos por detrás de { $them }.
highlight-capture = { $name } comió una ficha de { $victim } que estaba a { $left } casillas de la meta.
highlight-most-captures = { $name } comió más fichas que nadie: { $count }.
highlight-best-turn = { $name } tuvo el mejor turno: { $points } puntos.
highlight-bust = { $name } perdió { $points } puntos en una tirada.

place-left = abandonó la partida
place-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
place-home = { $home } en meta
place-to-go =
    { $home } en meta, a { $left ->
        [one] { $left } casilla
       *[other] { $left } casillas
    }

standings-bots = bots de nivel { $level }

refusal-nobody-here = Alguien debe jugar en este ordenador. Añade una persona.
refusal-too-few-players = Este juego necesita { $least } jugadores. Añade una persona o un bot.
refusal-no-free-seat = No hay asientos libres, y una partida tiene como mucho { $max_seats }.
refusal-already-done = Eso ya lo has hecho.
refusal-not-ready = La mesa aún no está lista.
refusal-not-started = La partida no ha empezado.
refusal-already-started = La partida ya ha empezado.
refusal-only-watching = Estás mirando, así que no puedes hacer eso.
refusal-opener-only = Eso solo puede hacerlo quien abrió la mesa.
refusal-nobody-has-joined = Aún no se ha unido nadie.
refusal-too-few-to-start = Este juego necesita { $least } jugadores. Espera a que se unan más.
refusal-not-your-turn = No es tu turno.
refusal-roll-first = Primero tienes que tirar.
refusal-not-a-choice = Esa no es una de las opciones.
refusal-stuck = La ficha { $token } no puede moverse: { $why }.
refusal-hints-off = En esta mesa no hay pistas.
refusal-nobody-is-late = Nadie ha hecho esperar a la mesa.
refusal-not-over = La partida aún no ha terminado.
refusal-game-over = La partida ha terminado.
refusal-no-rematch = No puede haber otra partida en esta mesa.
refusal-nobody-to-chat-with = Todos los de esta partida están en esta pantalla.
refusal-no-seat-to-chat = En esta mesa solo chatea quien tiene asiento.
refusal-chat-too-long = Es demasiado largo: en una línea caben { $most } letras latinas, y menos de otras escrituras. Acórtalo.
refusal-chat-too-fast = Son muchos mensajes. Espera un momento y vuelve a enviarlo.
refusal-owner-only = Eso solo puede hacerlo la pantalla de tu anfitrión.
refusal-nonsense = Eso no se ha entendido. Recarga la página.
refusal-no-game = No hay ninguna partida en marcha. Empieza una.
refusal-game-is-on = Hay una partida en marcha. Antes páusala o abandónala.
refusal-no-such-game = Esa partida no existe. Elige una de las guardadas.
refusal-guest-has-left = Ese invitado se ha ido. Elige a otra persona.
refusal-guest-name-taken = Ya hay un invitado llamado { $name }. Si eres tú, la pantalla de tu anfitrión ofrece ahora pasarte a este teléfono. Si no, elige otro nombre.
refusal-move-declined = Tu anfitrión ha mantenido el asiento de ese invitado. Elige otro nombre.
refusal-too-many-guests = Ya hay { $most } invitados. Pide a tu anfitrión que haga sitio.

status-watching-lobby = Estás mirando. La partida aún no ha empezado.
status-unseated = No tienes asiento, así que miras. Tu anfitrión puede darte uno.
status-host-decides = La partida empieza cuando la mesa esté lista.
status-accept-rules = ¿Aceptas estas reglas?
status-empty-seats =
    { $count ->
        [one] Falta { $count } jugador
       *[other] Faltan { $count } jugadores
    }.
status-agreement = Esperando a que los demás acepten.
status-watching = Estás mirando. Este ordenador comprueba cada tirada.
status-host-dropped = Los demás siguieron sin el ordenador de tu anfitrión.
status-another-game = ¿Otra partida, o salir?
status-rematch-wanted =
    { $names } { $count ->
        [one] quiere
       *[other] quieren
    } otra partida.
status-rematch = Esperando a que los demás acepten otra partida.
status-host-rematches = Tu anfitrión puede empezar otra partida.

notice-chat = { $from }: { $text }
notice-only-move = Solo hay una jugada.
notice-saved = La partida está guardada. Vuelve a ella con Reanudar, o con: fairroll resume
notice-left = Has abandonado la partida para siempre.
notice-stopped = Fairroll se ha detenido. Una partida sin terminar queda guardada.
notice-stale-address = Esta dirección no abre la partida, o ya no lo hace. Escanea el código otra vez, o usa la dirección que mostró Fairroll.
notice-guest-left = Has salido. Escanea el código otra vez para volver.
notice-guest-removed = Tu anfitrión te ha quitado de la lista de invitados.
notice-guest-moved = Tu anfitrión te ha pasado a otro teléfono.
notice-no-new-guests = Tu anfitrión ya no admite invitados.

action-accept = Aceptar las reglas
action-start-now = Empezar ya
action-wait = Esperar a más
action-add-player = Añadir jugador
action-turn-away = Rechazar
action-hint = Pista
action-go-on = Seguir sin ellos
action-rematch = Revancha
action-review = Análisis
action-replay = Repetición
action-chat = Chat
action-exit = Salir
action-own-copy = Terminar mi copia

reach-nearby = cualquiera cerca
reach-private = privada
reach-internet = internet
reach-nearby-about = Cualquiera en esta red puede unirse o mirar.
reach-private-about = Solo los de esta red a quienes digas las palabras de la mesa.
reach-internet-about = Pide a tu router que deje entrar a amigos lejanos. Necesitan la invitación y las palabras.

cheer-wins = ¡Gana { $who }!
cheer-team-wins = ¡Ganan { $who }!
cheer-second = ¡Segundo puesto para { $who }!
cheer-third = ¡Tercer puesto para { $who }!

advice-by-invite = Puedes jugar igualmente: únete con la invitación que muestra la mesa.
advice-vpn-off = Apaga la VPN mientras juegas, o permite el tráfico de la red local en sus ajustes.
advice-open-elsewhere = O deja que el otro equipo abra la mesa, y únete con su invitación.
advice-send-invite = Envíale la invitación.
advice-allow-mdns = Para ver mesas en la lista, permite mDNS (puerto UDP 5353).
advice-let-in-windows = Permite fairroll en Seguridad de Windows, en Firewall y protección de red, «Permitir una aplicación a través del firewall». Hace falta un administrador.
advice-let-in-mac = Permite fairroll en Ajustes del Sistema, en Red, Firewall, Opciones.
advice-let-in = En el cortafuegos de este equipo, permite el puerto UDP 5353 y otro más, que indicas con --port.
advice-let-out-mac = Activa el programa desde el que abriste fairroll en Ajustes del Sistema, en Privacidad y seguridad, Red local. Luego ábrelo de nuevo.
advice-let-out = Permite el tráfico de la red local en el cortafuegos de este equipo, y en su VPN si la tiene.
advice-connect = Conéctate a una wifi o enchufa un cable. Dos copias en este equipo pueden jugar sin red.
advice-hotspot = Envíale la invitación. Si eso también falla, prueba con el punto de acceso de un móvil.
advice-clear = Abre una mesa en uno con `fairroll host ludo`; ejecuta `fairroll join` en el otro.
advice-update-here = Actualiza fairroll en este equipo.
advice-update-there = Actualiza fairroll en { $who }.
advice-blocked-there = Abre la mesa en este equipo, y que el otro se una con su invitación. O permite fairroll en el cortafuegos del otro: su doctor dice cómo.
advice-not-listening = Ejecuta allí `fairroll doctor` y reinténtalo enseguida, o pide otra invitación.
advice-same-network = Pon los dos equipos en la misma wifi o el mismo switch. Para un amigo lejano, abre la mesa con --internet o --address.
advice-no-answer = Comprueba la dirección y que el equipo esté despierto. Si es así, quizá su cortafuegos lo descarta todo: haz esta prueba al revés. O esta wifi aísla a los invitados: prueba con el punto de acceso de un móvil.
advice-udp-blocked = Abre la mesa en este equipo, y que el otro se una con su invitación. Si eso también falla, permite fairroll en el cortafuegos de ambos, o permite un puerto UDP e indícalo con --port.
advice-run-there = Ejecuta esto otra vez, y a la vez ejecuta `{ $command }` en el otro equipo.

net-no-address = no se conoce ninguna dirección de esa mesa; pide otra invitación.
net-no-answer = nadie respondió en { $addresses }; comprueba que la mesa sigue abierta.
net-check-permission = Comprueba que el programa desde el que abriste fairroll está activado en Ajustes del Sistema, en Privacidad y seguridad, Red local.
net-unreachable-advice = En la misma red, puede que un cortafuegos del otro equipo no te deje entrar: abre la mesa en este, o ejecuta `fairroll doctor` en ambos. Por internet, uno de los dos debe ser accesible: abre la mesa con --internet, o redirige un puerto UDP e indícalo con --address
net-unknown-interface = no hay ninguna interfaz de red llamada { $name }; da a --interface una de estas: { $known }
net-port-in-use = el puerto UDP { $port } está en uso; elige otro con --port, o quita --port
net-socket = no se puede abrir un socket de red ({ $why }); prueba otro --port, o ejecuta `fairroll doctor`
net-discovery = no se pueden buscar mesas cercanas ({ $why }); únete con una invitación, o ejecuta `fairroll doctor`
net-discovery-port-held = no se pueden buscar mesas cercanas, porque otro programa ocupa el puerto UDP 5353; únete con una invitación, o cierra ese programa
net-interrupted = la conexión se cortó mientras se establecía; inténtalo de nuevo
net-wrong-key = ahora responde otra mesa en esa dirección; pide otra invitación
net-newer = esa mesa usa la versión { $theirs } del protocolo y este programa la { $protocol }; actualiza fairroll en este equipo
net-older = esa mesa usa la versión { $theirs } del protocolo y este programa la { $protocol }; pide a sus jugadores que actualicen fairroll
net-needs-code = esa mesa es privada; pide las palabras a sus jugadores, e indícalas con --code
net-wrong-code = esas no son las palabras de la mesa; confírmalas con sus jugadores e inténtalo de nuevo
net-too-many-guesses = esa mesa ha recibido demasiados códigos erróneos; espera un minuto e inténtalo de nuevo
net-not-private = esa mesa no tiene palabras; comprueba que es la mesa correcta, o únete sin ellas
net-bad-code = un código son unas pocas palabras de letras o cifras; escríbelas como las muestra la mesa
net-crowded = esa mesa ya tiene { $max_spectators } espectadores; inténtalo más tarde
net-bad-invite = esa invitación está dañada o cortada; vuelve a copiarla entera
net-several-invites = ese texto tiene invitaciones de varias mesas; pega solo la que quieres
net-page = ese enlace es para un navegador; ábrelo en uno, o pide la invitación de la mesa para unirte desde aquí
net-bad-address = { $typed } no es una dirección; escribe HOST:PUERTO, como 192.168.1.20:4000
net-unknown-host = no se encuentra el host { $host }; revisa cómo se escribe, o da su dirección IP
net-lookup-confined = buscar { $host } podría enviar paquetes por otra interfaz; da su dirección IP, o quita --interface
net-no-such-table = no hay cerca ninguna mesa llamada { $name }; mira `fairroll list`, pide una invitación, o ejecuta `fairroll doctor`
net-no-table = no hay ninguna mesa abierta cerca; abre una con `fairroll host`, pide una invitación, o ejecuta `fairroll doctor`
net-unseen = no se encontró la mesa. { $obstacle }
net-ambiguous = encajan varias mesas; da la invitación de la que quieres:{ $tables }
net-no-seat = { $name } está llena o ya ha empezado; aún puedes mirarla con `fairroll watch`
net-no-router = este equipo no tiene ruta a un router; conéctalo a internet, indica su dirección pública con --address, o deja que un amigo abra la mesa
net-router-refused = el router no dio ningún puerto; activa en él UPnP o NAT-PMP, redirige un puerto UDP e indícalo con --port y --address, o deja que un amigo abra la mesa
net-router-behind = el router está detrás de otro, quizá el de tu operador; redirige un puerto UDP en ambos e indícalo con --port y --address, o deja que un amigo abra la mesa

finding-no-network = Este equipo no está en ninguna red.
finding-only-vpn = La única red de este equipo es la VPN de { $vpn }, y casi ninguna VPN lleva la lista de mesas.
finding-port-held = Otro programa ocupa el puerto UDP 5353, que la lista de mesas necesita.
finding-sends-refused = Este equipo no deja que fairroll envíe a la red local.
finding-firewall = El cortafuegos de este equipo bloquea los paquetes con los que se encuentran las mesas.
finding-silence = Aún no se ha oído a ningún otro equipo en esta red. Si un amigo está buscando, puede que os separe un cortafuegos o la wifi.
finding-clear = Este equipo ve a { $who } y puede conectarse.
finding-version = { $who } usa la versión { $theirs } del protocolo, y este equipo la { $protocol }.
finding-through-vpn = { $who } responde por la VPN de { $vpn }, que no lleva anuncios.
finding-multicast = { $who } responde, pero sus anuncios no llegan: el multicast está bloqueado, como en muchas wifis de invitados.
finding-afar = { $who } responde desde otra subred, y los anuncios no cruzan routers.
finding-blocked-here = Este equipo puede conectarse a { $who }, pero su propio cortafuegos no deja entrar nada, así que nadie puede unirse a una mesa aquí.
finding-blocked-there = { $who } puede conectarse a este equipo, pero su cortafuegos no deja entrar nada, así que nadie puede unirse a una mesa allí.
finding-lost-in-vpn = Los paquetes para { $who } entran en la VPN de { $vpn }, y allí no responde ninguna mesa.
finding-not-listening = { $who } está ahí, pero esa mesa o ese doctor no está en marcha.
finding-silent-afar = { $who } está en otra subred, y no le llega nada.
finding-silent-vpn = { $who } no responde. Puede que la VPN de { $vpn } bloquee la red local.
finding-no-answer = No hay ni rastro de { $who }.
finding-udp-blocked = { $who } está ahí, pero un cortafuegos bloquea los paquetes UDP que usan las partidas.
finding-no-discovery = Este equipo no puede buscar mesas cercanas ({ $why }).
finding-nobody = No apareció ninguna mesa ni otro doctor.
finding-vpn-on = Hay una VPN activa ({ $vpn }); puede ser la causa.

store-free-space = libera espacio en el disco
store-check-path = revisa la ruta
store-check-permissions = revisa los permisos, o elige otra carpeta con --data-dir
store-no-folder = este sistema no tiene carpeta de datos; indica una con --data-dir
store-newer = { $path } lo escribió un Fairroll más nuevo (formato { $version }); actualiza Fairroll para abrirlo
store-settings = { $path } no es válido: { $why }; corrígelo, o bórralo para empezar de cero
store-key = la clave de { $path } está dañada, así que no se puede jugar con este asiento; los demás pueden seguir sin él
store-no-key = esta carpeta de datos no tiene asiento en esa partida; `fairroll replay` puede mostrarla
store-locked = esta partida está abierta en otro Fairroll; ciérralo primero
store-record = { $path }: { $why }
store-cannot-read = no se puede leer { $path }: { $why }; { $advice }
store-cannot-write = no se puede escribir { $path }: { $why }; { $advice }
store-cannot-lock = no se puede bloquear { $path }: { $why }; { $advice }
store-cannot-use = no se puede usar { $path }: { $why }; { $advice }
store-cannot-create-folder = no se puede crear la carpeta de datos { $path }: { $why }; { $advice }
store-cannot-write-to = no se puede escribir en { $path }: { $why }; { $advice }
store-cannot-lock-in = no se puede bloquear archivos en { $path }: { $why }; { $advice }
store-cannot-open = no se puede abrir { $path }: { $why }; { $advice }
store-cannot-delete = no se puede borrar { $path }: { $why }; { $advice }

pace-slow = lento
pace-normal = normal
pace-fast = rápido
pace-instant = instantáneo

settings-encoding = no está guardado en UTF-8
settings-version = su versión no es un número entero
settings-quotes = tiene comillas curvas o simples donde necesita dobles rectas ({ $why })
settings-comment = tiene un comentario, y JSON no los admite ({ $why })
settings-brace = debe empezar por { $brace }
settings-bad-value = { $key } no puede ser { $written } ({ $why })

games-several = varias partidas guardadas empiezan así; da más cifras del id, como lo muestra `fairroll games`
games-unknown-id = ninguna partida guardada tiene ese id; `fairroll games` las muestra
games-none-unfinished = no hay ninguna partida sin terminar; empieza una con `fairroll`
games-none-at-table = esa mesa no juega ninguna de las partidas que encajan; `fairroll games` las muestra
games-left = abandonaste esa partida para siempre; empieza otra con `fairroll`
games-newer-bots = los bots de esa partida son de un Fairroll más nuevo; actualiza Fairroll para seguirla
games-short-id = ninguna partida guardada tiene ese id; da al menos cuatro cifras de uno de los que muestra `fairroll games`
games-unfinished = esa partida está sin terminar, y perderías tu asiento para siempre; termínala con `fairroll resume`, o añade --force

node-no-start = no se puede empezar ({ $why }); cierra otros programas
node-no-mapping = Puede que los amigos lejanos no logren entrar: { $why }


## Terminal

# The full screen, plain lines and the commands. Each id begins with `term-`.


## Page

# The browser's page. Each id begins with `page-`.

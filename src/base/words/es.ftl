### Spanish, model-translated from en.ftl.

## Core

language-name = Español
language-direction = { "ltr" }
list-and = { $first } y { $second }
list-comma = { $first }, { $second }
list-or = { $first } o { $second }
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

saved-side-game = partida aparte, { $result }
saved-does-not-count = no cuenta, { $result }
saved-elsewhere = { $result } (asiento de otro ordenador)
saved-no-winner = sin ganador
saved-won = victoria de { $who }
saved-and-left = { $result }, abandono de { $who }
saved-unfinished = sin terminar
saved-left = la abandonaste
saved-dropped = los demás siguieron sin ti
saved-watched = la miraste
saved-bot = { $name } (bot)
saved-you = { $name } (tú)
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
doing-waiting = Esperando a los otros jugadores

colour-red = Rojo
colour-green = Verde
colour-yellow = Amarillo
colour-blue = Azul

story-order = Se sortea el orden de juego: { $order }.
story-then = { $first }, luego { $second }
story-resigned = { $count ->
    [one] { $who } se rindió.
   *[other] { $who } se rindieron.
}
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
policy-stand-in = Si alguien se desconecta, un bot juega en su lugar hasta que vuelva.
policy-forfeit = Quien se desconecta pierde la partida, así que nadie gana nada yéndose para evitar una tirada.
policy-clock = Hay { $seconds } segundos para cada decisión; después la toma un bot.
refusal-has-no-seat = No tienes asiento en esta partida.
refusal-not-your-seat = Ese asiento se juega en otra pantalla.
refusal-out-of-play = Ese asiento ya no tiene turnos en esta partida.
refusal-no-seat-on-offer = No se ofrece ningún asiento.
refusal-has-seat = Ya tienes asiento.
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
place-resigned = se rindió
place-dropped-out = se desconectó
place-cheated = rompió las reglas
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
standings-places = Puestos
standings-place = { $place }.º
standings-unfinished = Sin terminar
standings-behind = Yendo detrás
standings-unfinished-key = Nadie puede saber quién detuvo una partida, así que queda sin terminar para todos los que seguían en ella. Ir detrás es que otro tenía más probabilidad de ganar.
standings-namesakes = Si varios jugadores compartían nombre, aquí es el de este ordenador, y los demás van numerados.
standings-left-out-unfinished =
    Sin contar: { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } sin terminar.
standings-left-out-side-games =
    Sin contar: { $games ->
        [one] { $games } partida aparte
       *[other] { $games } partidas aparte
    }, con muy pocos jugadores para contar.
standings-left-out-older =
    Sin contar: { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } que terminaron muy pocos, con un Fairroll anterior.
standings-left-out-watched =
    Sin contar: { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } que solo miraste.
standings-left-out-copies =
    Sin contar: { $games ->
        [one] { $games } partida copiada
       *[other] { $games } partidas copiadas
    } aquí sin la clave de un asiento.
standings-left-out-unreadable =
    Sin contar: { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } cuyo registro no se puede leer.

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
status-players-rematch = Los jugadores pueden empezar otra partida.
status-resigning = Tu rendición vale en cuanto la partida pueda seguir.
status-out = Estás fuera de esta partida. Quédate para el resultado y la siguiente.

notice-chat = { $from }: { $text }
notice-only-move = Solo hay una jugada.
notice-saved = La partida está guardada. Vuelve a ella con Reanudar, o con: fairroll resume
notice-conceded = La partida está guardada, pero los demás pueden terminarla sin ti, y ese resultado cuenta. Vuelve a ella con Reanudar, o con: fairroll resume
notice-others-may-finish = Los demás pueden terminar la partida sin ti, y ese resultado cuenta.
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
action-resign = Rendirse
action-take-seat = Volver a la partida
action-side-game = Jugar una partida aparte
side-game-label = Partida aparte: no cuenta
side-game-about = Esta es una partida aparte, que no cuenta para nadie. La de verdad está guardada y espera a sus jugadores.
go-on-too-few = Quedan muy pocos para que siga la partida de verdad.
go-on-side-game-about = Una partida aparte sigue desde aquí con bots en los asientos vacíos, y no cuenta para nadie. La de verdad espera.
go-on-stand-in-about = Si sigues, un bot juega por ellos hasta que vuelvan.
go-on-forfeit-about = Si sigues, pierden su asiento. No se puede deshacer.
leave-title = ¿Salir de esta partida?
leave-bot = Que un bot juegue por mí
leave-bot-about = La mesa sigue jugando, y puede terminar sin ti. Recupera tu asiento con Reanudar.
leave-wait = Pedir que la mesa espere
leave-pause = Pausar
leave-pause-about = Tu asiento se guarda. Vuelve con Reanudar.
leave-pause-concedes = Vuelve con Reanudar. Los demás pueden decidir terminar sin ti, y ese resultado cuenta.
leave-resign-one = Alguien de aquí se rinde
leave-resign-one-about = Tú eliges quién. La partida sigue en esta pantalla.
leave-for-good = Abandonar para siempre
leave-for-good-about = Todos los asientos de este equipo pierden, y te vas sin ver el resultado.
leave-board = Cerrar el tablero
leave-board-about = Los equipos siguen jugando. Los teléfonos que entraron por este no llegan a nadie hasta que reanudes.
resign-title = ¿Rendirse?
resign-about = Pierdes esta partida, y te quedas en la mesa para el resultado y la siguiente.
resign-team-about = Tu pareja pierde contigo. Te quedas en la mesa para la siguiente partida.
resign-again = Rendirse y jugar otra
resign-again-about = Pierdes esta partida, y pides otra enseguida.
resign-who = ¿Quién se rinde?
resign-one = { $name } se rinde
resign-one-about = Solo { $name } sale de esta partida.
resign-one-of-team = El equipo de { $name } pierde esta partida.
resign-all = Todos los de aquí se rinden
resign-all-about = Todos pierden esta partida, y se quedan en la mesa.
away-who = ¿Quién se ausenta?
away-who-or-back = ¿Quién vuelve, o se ausenta?
away-who-is-back = Alguien ha vuelto
away-one = { $name } se ausenta
away-one-about = Mientras tanto, un bot juega por { $name }.
away-all = Todos los de aquí se ausentan
away-all-about = Cualquier tecla o toque los trae a todos de vuelta.
away-back = { $name } ha vuelto
away-back-about = El bot devuelve el asiento a { $name }.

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

site-other-tab = esa partida está abierta en otra pestaña de este navegador; juégala allí o cierra esa pestaña
site-no-storage = este navegador no deja que el sitio guarde nada; permítele guardar datos y vuelve a abrir la página
site-storage-lost = este navegador no puede guardar la partida; libera espacio o deja que los demás sigan mientras un bot juega por ti
site-cannot-host = un navegador no puede abrir una mesa; ábrela en un ordenador y escanea su código
site-bad-link = ese no es el enlace completo de una mesa; escanea el código de la pantalla del ordenador o pega el enlace entero
site-table-newer = esa mesa usa un Fairroll más reciente que esta página; ciérrala y vuelve a abrirla y, si no basta, pide a quien mantiene el sitio que lo actualice
site-table-older = esa mesa usa un Fairroll más antiguo que esta página; pide a sus jugadores que actualicen Fairroll
site-scan-again = Si el ordenador ha vuelto, comprueba la wifi o escanea su código de nuevo.
site-table-full = esa mesa no tiene asientos libres; puedes mirar y sentarte cuando quede uno
site-saved = La partida está guardada. Vuelve a ella con Reanudar.
site-pick-a-record = elige un archivo cuyo nombre termine en .fairroll
site-game-gone = ya no tienes asiento en esa partida; empieza otra
site-crowded = en esa mesa no cabe otro espectador; inténtalo más tarde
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

settings-encoding = no está guardado en UTF-8
settings-version = su versión no es un número entero
settings-quotes = tiene comillas curvas o simples donde necesita dobles rectas ({ $why })
settings-comment = tiene un comentario, y JSON no los admite ({ $why })
settings-brace = debe empezar por { $brace }
settings-bad-value = { $key } no puede ser { $written } ({ $why })
settings-bad-language = lang en settings.json no puede ser { $written } ({ $why })

games-several = varias partidas guardadas empiezan así; da más cifras del id, como lo muestra `fairroll games`
games-unknown-id = ninguna partida guardada tiene ese id; `fairroll games` las muestra
games-none-unfinished = no hay ninguna partida sin terminar; empieza una con `fairroll`
games-none-at-table = esa mesa no juega ninguna de las partidas que encajan; `fairroll games` las muestra
games-left = abandonaste esa partida para siempre; empieza otra con `fairroll`
games-key-lost = la clave de tu asiento en { $title }, con { $company }, no está en la carpeta de datos; devuelve su archivo .key, o elige otra partida de `fairroll games`
games-which-seat = esta carpeta de datos tiene varios asientos de esa partida; elige el tuyo: { $choices }
games-played-elsewhere = la última partida se jugó en otro ordenador; elige la tuya: { $choices }
games-choice = `fairroll resume { $handle }` para { $who } en { $game }
games-the-board = el tablero
games-newer-bots = los bots de esa partida son de un Fairroll más nuevo; actualiza Fairroll para seguirla
games-short-id = ninguna partida guardada tiene ese id; da al menos cuatro cifras de uno de los que muestra `fairroll games`
games-unfinished = esa partida está sin terminar, y perderías tu asiento para siempre; termínala con `fairroll resume`, o añade --force

node-no-start = no se puede empezar ({ $why }); cierra otros programas
node-no-mapping = Puede que los amigos lejanos no logren entrar: { $why }

intent-chat-players = solo pueden chatear los jugadores de la mesa
intent-chat-too-fast = son muchos mensajes; espera un momento
intent-hints-off = en esta mesa no hay pistas; quien la abre puede permitirlas en la próxima
intent-no-seat = la mesa no tiene asientos libres; espera a la próxima partida
intent-opener-only = solo quien abrió la mesa puede rechazar a alguien
intent-nobody-late = nadie ha hecho esperar a la mesa; sigue jugando
intent-no-rematch = una revancha necesita una partida terminada y a sus jugadores; empieza otra partida
intent-too-soon = nadie lleva mucho pensando; espera un poco
intent-colour = cada jugador elige su color antes de empezar
intent-seated = ya tienes asiento
intent-between-games = los asientos se ocupan entre partidas; espera a que termine esta
intent-no-seat-for-watcher = la mesa no tiene asientos libres; pide a quien la abrió que quite un bot
intent-lobby-only = eso solo puede hacerlo un jugador antes de empezar
intent-players-only = eso solo puede hacerlo un jugador
intent-not-started = la partida no ha empezado; espera a que empiece
intent-illegal = { $why }; elige { $legal }

dropped-by = La partida siguió sin ti, con { $who }. Se ve aquí mientras estén al alcance.

lobby-seats = una mesa tiene de { $least } a { $most } asientos, y al menos uno es tuyo; cambia los jugadores o los bots
lobby-opener-changes = solo quien abrió la mesa puede cambiar el juego
lobby-too-few-seats = la mesa no tiene asientos suficientes para eso; quita un bot, o elige otras reglas
lobby-other-bots = los bots de esta mesa son de otra versión de Fairroll; actualiza el programa más antiguo, o abre una mesa sin bots
lobby-players = En la mesa: { $players }.
lobby-no-answer = La mesa no responde. Reintentando
lobby-full = esa mesa está llena; mírala con `fairroll watch`, o abre la tuya
lobby-started = esa mesa está llena y su partida ha empezado; mírala con `fairroll watch`, o vuelve a tu asiento con `fairroll resume`
lobby-turned-away = quien abrió la mesa no te ha admitido; únete a otra, o abre la tuya
lobby-closed = la mesa se ha cerrado; únete a otra, o abre la tuya

damage-stuck = El registro dañado se podrá reparar cuando haya otro jugador al alcance.
damage-goes-on = Se guarda una copia al lado, y la partida sigue desde la última entrada buena.
damage-fetched = Se guarda una copia al lado, y la partida se pide de nuevo a los otros jugadores.
damage-kept = Se deja como está.
damage-found = { $path } está dañado: { $damage }. { $remedy }
damage-lost-memory = al registro de este ordenador le falta parte de lo que ha jugado, así que no puede seguir con seguridad; los demás pueden seguir sin ti
damage-old-copy = esta es una copia antigua de la partida, y tu asiento ha seguido jugando; no se cambió nada, así que reanúdala donde jugaste por última vez

table-stalled = La partida está en pausa: { $why }. Seguirá sola cuando se pueda guardar.
table-open = { $name } está abierta. Un amigo se une con: { $command }
table-went-home = La mesa se despide de { $who }.
table-paused = Partida pausada por { $who }.
table-computer = el ordenador de la mesa

alone-offline = No tienes conexión. Conéctate a la red para llegar a los demás jugadores.
alone-they-are-newer = Otro jugador tiene un Fairroll más reciente. Actualízalo en este equipo y reanuda la partida.
alone-they-are-older = El equipo de { $who } tiene un Fairroll más antiguo. Podrá seguir en la partida cuando se actualice.
alone-board-is-older = El equipo de la mesa tiene un Fairroll más antiguo. Podrá volver cuando se actualice.
alone-unreachable = No hay conexión con ningún otro jugador.
alone-not-begun = La partida no ha empezado porque algunos jugadores no han respondido. Puedes esperar, o salir y abrir otra mesa.
alone-may-have-finished = Puede que hayan terminado sin ti.
alone-resume-here = Si no te encuentran, pueden escribir `fairroll resume { $here }`.
alone-doctor = Si ya han reanudado, ejecuta `fairroll doctor`.
alone-other-game = Otra de tus partidas ha sido reanudada por { $names }: { $game } en { $table }. Para ir allí, escribe `fairroll resume { $handle }`.

waiting-paused = Partida pausada por { $who }. Seguirá a su vuelta
waiting-absent = Esperando la vuelta de { $who }
waiting-all-away = Todos los jugadores están ausentes. La partida seguirá cuando vuelva alguno
waiting-choice = Esperando a que { $name } elija
waiting-agreement = Esperando a que los demás acepten seguir sin { $late }
waiting-agreed-so-far = Esperando a que los demás acepten seguir sin { $late }. De acuerdo por ahora: { $others }
waiting-no-answer = Hace rato que no hay respuesta de { $late }
waiting-ready = Hace rato que no hay respuesta de { $late }. A favor de seguir: { $others }
waiting-fetching = Averiguando qué pasó mientras no estabas
waiting-held = Los demás siguieron sin ti, así que su partida puede diferir de lo último que viste. Tu asiento te espera
waiting-knocking = Has perdido la conexión varias veces. Esperando a que un jugador te deje volver
waiting-sitting = Volviendo a tu asiento
waiting-let-back = Petición de { $who } para volver, tras perder la conexión varias veces. Cada corte puede repetir una tirada.
waiting-warned = A favor de seguir sin ti: { $who }. Juega ya para seguir en la partida.
waiting-aside = Hay una partida aparte, que empezó { $who } durante la espera. Se les pide volver en cuanto esta pueda seguir.
waiting-game-finished = Los demás han terminado la partida que cuenta. Vuelve a ella para ver el resultado
waiting-game-goes-on = La partida que cuenta ya puede seguir, y tu asiento te espera
waiting-side-game-late = Sin respuesta de { $who } sobre la partida aparte. Puedes esperar, o jugarla sin su presencia
waiting-side-game-agreement = Falta que { $who } acepte la partida aparte
waiting-side-game-ready = Sois demasiado pocos para seguir. A favor de una partida aparte, que no cuenta para nadie: { $who }
waiting-too-few = Quedan muy pocos para seguir sin { $late }

trust-shared = { $names } juegan desde un mismo ordenador, y confían en él.
trust-alone = Un solo ordenador guarda todos los secretos de esta partida, así que su registro prueba que se jugó según las reglas, no la suerte.

rematch-gone = Los demás se han ido, así que no hay revancha.
rematch-not-with = No hay revancha con { $who }. Abre otra mesa para volver a jugar.
rematch-returner = De vuelta, y con asiento en la siguiente partida: { $who }.
rematch-reserved = Los demás están en otra partida. Puedes verla, y tienes asiento en la siguiente.

report-cut-short = El archivo se corta a mitad de una entrada, así que le faltan bytes al final. Solo se comprobó lo anterior. La copia de otro jugador puede estar entera.
report-not-begun = esa partida no ha empezado, así que no hay nada que mostrar; reanúdala
report-resigned = Rendición de { $who } tras { $rolls } tiradas.
report-left =
    Abandono de { $who } tras { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    }.
report-silence =
    Los demás siguieron sin { $who }, por silencio, tras { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    }.
report-cheated-after =
    Trampa de { $who } tras { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    }. La prueba está en el registro, y es válida.
report-goodbye =
    Despedida de { $who } tras { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    }.
report-redrawn =
    Los demás siguieron sin { $who }, por silencio, tras { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    }. La tirada pendiente se lanzó de nuevo.
report-redraws = Tiradas repetidas al quedar alguien fuera: { $redraws }.
report-back =
    Regreso de { $who } tras { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    }.
report-stand-in = Un suplente eligió por { $name } en estas tiradas: { $rolls }.
report-key = { $who } (clave { $key })
report-dealt = Las tiradas { $first } a { $last } fueron generadas por { $dealers }.
report-cheated = Trampa de { $who }. La prueba está en el registro, y es válida.
report-unsigned = Al final le falta la firma de { $absent }.
report-left-here = Esta copia termina antes de tiempo, por el abandono de { $who }.
report-other-bots = Si hay bots, son de otra versión, así que solo se comprobó que sus jugadas fueran válidas.
report-meanwhile-one = La tirada { $number } fue lanzada por { $dealers } mientras no estabas. Este ordenador la ha comprobado.
report-meanwhile = Las tiradas { $first } a { $last } fueron lanzadas por { $dealers } mientras no estabas. Este ordenador las ha comprobado.

hurry-clock = { $name }, un bot elegirá por ti en { $seconds } s.
hurry-nudge = { $name }, te toca, y los demás esperan.

watching-crowded = esa mesa no admite más espectadores; inténtalo más tarde
watching-gone = Los jugadores se han ido.
watching-away = Los jugadores están ausentes. Seguirás mirando cuando vuelva alguno.

fault-malformed = está mal formada
fault-not-canonical = no está en su única codificación válida
fault-out-of-place = no puede ir en este punto de la partida
fault-count = no tiene exactamente una parte de cada miembro que debe firmarla
fault-signature = la firma del miembro { $member } no coincide
fault-link = el número que reveló el miembro { $member } no es el que había sellado
fault-bot = el bot habría elegido `{ $choice }`
fault-promises = las promesas de seguir no llevan a este punto
fault-cause = no tiene causa válida para apartar a quienes aparta
fault-unsound = lo firmaron muy pocos miembros para hablar por la mesa

terms-protocol = es de la versión { $theirs } del protocolo, y este programa usa la { $protocol }
terms-seats = una mesa tiene de { $min_seats } a { $max_seats } asientos, y los equipos necesitan { $max_seats }
terms-rolls = una partida tiene de 1 a { $max_rolls } tiradas
terms-owners = cada miembro ocupa un asiento, y cada asiento es de un miembro o de un bot
terms-key = la clave de un miembro no es válida
terms-repeat = dos miembros tienen la misma clave o el mismo sello
terms-policy = su reloj, su tiempo de espera o sus colores no son válidos
terms-origin = la partida de la que parte incumple las reglas

illegal-not-asked = no es tu turno
illegal-over = la partida ha terminado
illegal-choice = `{ $choice }` no es una opción válida ahora
illegal-dice =
    este juego se juega con { $dice ->
        [one] un dado
       *[other] dos dados
    }

entry-start = el inicio
entry-act = la elección de un jugador
entry-change = un cambio de quién genera las tiradas
entry-seal = el sello de un cambio
entry-bot = la elección de un bot
entry-roll = una tirada
entry-drop = una exclusión
entry-end = el final
entry-rewind = una anulación de jugadas
entry-promise = una promesa de seguir
entry-leave = un aviso de abandono
entry-undo = una anulación de una ronda
entry-heard = la palabra de otro miembro

record-fault = { $cause }; { $advice }
record-not-one = esto no es un registro de Fairroll
record-newer = lo escribió un Fairroll más nuevo (formato { $format })
record-too-large = es más grande de lo que puede ser un registro ({ $megabytes } MB)
record-bad-entry = la entrada { $entry } ({ $what }) está mal: { $why }
record-see-saved = `fairroll games` muestra los guardados
record-update = actualiza Fairroll para abrirlo
record-ask-for-copy = pide a otro jugador su copia del registro
record-terms = las condiciones
record-missing = sus bytes están dañados o faltan
record-other-version = son de otra versión que el archivo
record-at-byte = en el byte { $at }
record-damaged = sus bytes están dañados
record-after-rolls =
    { $name }, tras { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    }

sets-is-preset = { $name } es una modalidad; elige otro nombre
sets-too-many = este juego ya tiene { $most } conjuntos guardados; guarda sobre uno, u olvida uno con `fairroll rules JUEGO --forget NOMBRE`
sets-unknown = este juego no tiene ningún conjunto guardado llamado { $name }; `fairroll rules JUEGO` los muestra
sets-unplayable = esta versión no puede jugar con el conjunto guardado { $name }; actualiza Fairroll, o guárdalo de nuevo
sets-heading = Tus conjuntos guardados, para --preset NOMBRE:
sets-saved = Guardado como { $name }: { $title }.
sets-forgotten = Se ha olvidado el conjunto { $name }.
sets-way-back = Para recuperar el conjunto anterior, ejecuta: { $command }
sets-title = Reglas guardadas
sets-ask-replace = Ya hay un conjunto con otras reglas llamado { $name }. ¿Reemplazarlo?
sets-ask-forget = ¿Olvidar el conjunto { $name }?
sets-keep = Conservar
sets-replace = Reemplazar
sets-forget = Olvidar


## Terminal

# The full screen, plain lines and the commands. Each id begins with `term-`.

term-make-the-window-larger = Agranda la ventana: al menos { $columns } por { $rows }.
term-more = más
term-cannot-draw = no se puede dibujar en la terminal ({ $why }); prueba con --plain
term-that-didnt-work = No ha funcionado
term-ok = Vale
term-what-is-your-name = ¿Cómo te llamas?
term-it-is-what-the-others = Es lo que ven los demás en la mesa.
term-type-or-paste-it = escríbelo o pégalo primero, o pulsa Esc para volver
term-against-bots-on-one = Contra bots, en un teclado o con amigos de tu red.
term-join-or-watch-a-game = Únete a una partida que alguien ha abierto, o mírala.
term-go-on-with-a-saved = Sigue una partida guardada, o repasa una terminada.
term-how-ludo-and-double = Cómo se juega a Ludo y a Double Hog.
term-see-you-soon = Hasta pronto.
term-press-c-to-continue = Pulsa c para continuar { $title } con { $players }
term-press-a-for-the-same = Pulsa a para repetir la última: { $title }
term-race-four-tokens-home = Lleva cuatro fichas a la meta en Ludo, o llega a 100 en Double Hog.
term-welcome-to-fairroll = ¡Te damos la bienvenida a Fairroll!
term-no-server-and-dice = Sin servidor, y con dados que nadie puede trucar.
term-go-to-a-table = Ir a una mesa
term-paste-its-invite-or-type = Pega su invitación, o escribe su nombre o DIRECCIÓN:PUERTO.
term-use-an-invite-or-an-address = Usar una invitación o dirección
term-open-a-table = Abrir una mesa
term-looking-for-tables = Buscando mesas…
term-a-table-appears-here = Una mesa aparece aquí sola cuando alguien la abre en esta red. Si no, pide su invitación, o ejecuta: fairroll doctor
term-cant-be-joined = no disponible
term-playing = en juego
term-taken-of-seats-seats = { $taken } de { $seats } asientos
term-it-starts-at-once = Empieza al momento.
term-ludo-on-one-keyboard = Ludo en un teclado
term-two-to-four-people = De dos a cuatro personas, por turnos.
term-double-hog-against-a-bot = Double Hog contra un bot
term-two-dice-and-a-race = Dos dados y una carrera hasta 100.
term-double-hog-on-one = Double Hog en un teclado
term-set-up-a-game = Preparar una partida
term-choose-the-players-bots = Elige jugadores, bots y reglas.
term-friends-join-from-their = Tus amigos se unen desde su equipo.
term-ludo-is-played-the-classic = Ludo se juega al modo clásico, sin seguros
term-ludo-is-played-as = Ludo se juega como en el móvil, con seguros
term-you-play-as-name = Juegas como { $name }
term-key-to-change = ({ $key } para cambiar)
term-how-many-are-playing = ¿Cuántos juegan? (de { $least } a { $most })
term-what-are-the-count = ¿Cómo se llaman los { $count } jugadores?
term-count-players = { $count } jugadores
term-next = Siguiente
term-draw-the-order-and-start = Sortear el orden y empezar
term-exit-at-once-a-game = salir ya; la partida se guarda
term-keys = Teclas
term-other-ways-to-play-title = Otras formas de jugar
term-replay-roll-so-far = Repetición: tirada { $so_far } de { $all }
term-replay-pause = Pausa
term-replay-play = Ver
term-to-that-tenth-of-the-game = a esa décima de la partida
term-luck-or-skill = ¿Suerte o maña?
term-each-players-chance-of-winning =
    probabilidad de ganar de cada jugador, en { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    }
term-it-is-unfinished-and-your = Está sin terminar, y pierdes tu asiento para siempre.
term-it-leaves-the-standings = También sale de la clasificación. No se puede deshacer.
term-delete-this-game = ¿Borrar esta partida?
term-keep-it = Conservarla
term-no-game-yet-every = Aún no hay partidas. Cada una se guarda mientras se juega, y aparece aquí.
term-saved-games = Partidas guardadas
term-saved-games-with-words = Partidas guardadas con: { $words }
term-no-game-has-all = Ninguna partida tiene todas esas palabras.
term-pace-pace = Ritmo: { $pace }
term-pace-slow = lento
term-pace-normal = normal
term-pace-fast = rápido
term-pace-instant = inmediato
term-on = sí
term-off = no
term-name = Nombre
term-what-the-others-at = Lo que ven los demás en la mesa.
term-pace = Ritmo
term-how-fast-dice-roll = La velocidad de los dados, las fichas y los bots.
term-bell = Timbre
term-the-terminal-rings-when = La terminal suena cuando te toca.
term-ascii-only = Solo ASCII
term-for-a-font-that-draws = Para una fuente que dibuja mal el tablero.
term-roll-for-me = Tirar por mí
term-in-ludo-you-act = En Ludo, solo actúas cuando hay que elegir.
term-language = Idioma
term-the-translations-were-made = Las traducciones las hizo un modelo de IA.
term-settings = Ajustes
term-seconds = { $seconds } s
term-chairs-shown = a la vista
term-chairs-hidden = oculto
term-preset-changed = { $preset }, con cambios
term-game = Juego
term-ludo-is-a-race = Ludo es una carrera por un tablero. Double Hog es solo de dados.
term-friends = Amigos
term-seats-for-people-on-other = Asientos para gente en otros equipos. Puedes empezar con menos.
term-bots = Bots
term-seats-for-computer-players = Asientos para bots. Una mesa tiene de dos a cuatro asientos.
term-people-here = Personas aquí
term-people-or-board = Cuántos se turnan en este teclado. Con 0, solo muestra el tablero.
term-how-many-take-turns = Cuántos se turnan en este teclado.
term-type-the-name-that-the-others = Escribe el nombre que ven los demás.
term-bot-level = Nivel de bots
term-row-clock = Reloj
term-row-clock-about = El tiempo para cada decisión. Después decide un bot.
term-row-absent = Si uno se cae
term-row-chairs = Cada asiento
term-row-chairs-about = Un color para cada jugador, y un nivel para cada bot.
term-hints = Pistas
term-whether-players-may-ask = Si se puede pedir consejo al experto.
term-table-name = Nombre de mesa
term-what-friends-see-in-their = Lo que ven tus amigos en su lista. Si está vacío, lleva tu nombre.
term-who-can-join = Quién entra
term-address = Dirección
term-leave-it-empty-unless = Déjala vacía, salvo que redirijas tú un puerto: entonces escribe HOST:PUERTO.
term-save-rules-as = Guardar estas reglas como
term-save-rules-about = Aparecerán junto a las demás reglas, con este nombre.
term-offer-this-game = Proponer esta partida
term-open-the-table = Abrir la mesa
term-start-the-game = Empezar la partida
term-standings = Clasificación
term-checking-the-games-record = Comprobando el registro de la partida…
term-checking-every-signature-roll = Comprobando cada firma, tirada y jugada…
term-counting-the-games-the-first = Contando las partidas. La primera vez tarda un poco…
term-weighing-every-roll-and-move = Sopesando cada tirada y jugada…
term-the-whole-game = La partida entera
term-language-in-latin = Español
term-screen-in-english = La pantalla completa no dibuja bien este idioma ({ $language }), así que usa el inglés. Para { $language }, ejecuta `fairroll --plain` o `fairroll web`.
term-the-story-so-far = Lo que ha pasado
term-first = 1.º
term-second = 2.º
term-third = 3.º
term-fourth = 4.º
term-note-stand-in = ausente, bot
term-seconds-left = faltan { $seconds } s
term-note-waited = lleva { $seconds } s
term-away = ausente
term-you = tú
term-what-you-say-stays = Lo que digas no queda en el registro de la partida.
term-talk = Charla
term-press-any-key = Pulsa una tecla para volver.
term-hint-token = Pista: ficha { $token }, { $chance } { $aim }. Motivo: { $reason }.
term-hint-roll = Pista: tirar, { $chance } { $aim }. Motivo: { $reason }.
term-hint-hold = Pista: plantarse, { $chance } { $aim }. Motivo: { $reason }.
term-wait-as-long-as = Espera cuanto quieras, o:
term-another-game = Otra partida
term-replay = Repetición
term-roll-number-came-up = En la tirada { $number } salió { $faces }, y es correcta.
term-name-here = { $name } (aquí)
term-put-in-a-number = puso un número que empieza por { $share }
term-nobody-has-rolled-yet = Nadie ha tirado aún. Cada tirada se comprobará.
term-face-column = { $face }
term-the-dice-so-far = Los dados hasta ahora
term-expected = esperado
term-was-that-rigged = ¿Hubo trampa?
term-the-bell-is-on = El timbre está activado.
term-the-bell-is-off = El timbre está desactivado.
term-keep-playing = Seguir jugando
term-go-on-without-them = ¿Seguir sin ellos?
term-nobody-is-dropped-unless = Nadie queda fuera si no están de acuerdo todos los que siguen.
term-wait = Esperar
term-they-can-still-come = Aún pueden volver a su asiento.
term-close-the-table = ¿Cerrar la mesa?
term-those-who-have-joined = Quienes se han unido también tendrán que irse.
term-keep-it-open = Dejarla abierta
term-close-it = Cerrarla
term-add-a-player = Añadir un jugador
term-who-else-plays-on-this = ¿Quién más juega en este teclado?
term-an-empty-seat = un asiento libre
term-friends-choose-nearby-tables = Tus amigos eligen Mesas cercanas, o ejecutan:
term-the-table-is-private-its = La mesa es privada. Sus palabras:
term-there-are-no-hints = No hay pistas.
term-all-the-rules = Todas las reglas
term-level-bot = bot { $level }
term-reading-rules = leyendo reglas
term-ready = a punto
term-would-start = empezaría ya
term-name-you = { $name } (tú)
term-copied-if-this-terminal = Copiada, si esta terminal lo permite. Si no, selecciónala con el ratón.
term-a-phone-opens = Un teléfono abre este enlace: { $link }
term-phones-scan = Un teléfono en esta wifi escanea el código.
term-phones-no-room = Un teléfono abre este enlace. Una ventana mayor lo muestra como código.
term-code-for-phones = El código para teléfonos
term-invite-a-friend = Invitar a un amigo
term-if-the-table-doesnt = Si la mesa no le aparece, o está lejos, envíale esta invitación. Se pega en Mesas cercanas, o después de: fairroll join
term-on-this-network-they = En esta red, elige Mesas cercanas o ejecuta:
term-the-table-is-private-so = La mesa es privada, así que también necesita sus palabras:
term-those-were-not-the-words = Esas no eran las palabras. Pídelas otra vez y escríbelas.
term-type-the-words-that-the-tables = Escribe las palabras que ve en su pantalla quien abrió la mesa.
term-this-table-is-private = Esta mesa es privada
term-turn-someone-away = Echar a alguien
term-nobody = A nadie
term-all-who-play-on-their = Se van también todos los que juegan en su equipo.
term-whose-colour = ¿El color de quién?

term-key-first-last = inicio, final
term-key-keys = teclas
term-key-choose = elegir
term-key-back = volver
term-key-open = abrir
term-key-continue = continuar
term-key-the-same-as-last = igual que la última vez
term-key-standings = clasificación
term-key-settings = ajustes
term-key-page = página
term-key-join = unirse
term-key-watch = mirar
term-key-use-an-invite = usar una invitación
term-key-open-a-table = abrir una mesa
term-key-play = jugar
term-key-change-rules = cambiar reglas
term-key-change-name = cambiar nombre
term-key-next = siguiente
term-key-start = empezar
term-key-name = nombre
term-key-that-many = ese número
term-key-rules = reglas
term-key-scroll = desplazar
term-key-close = cerrar
term-key-game = juego
term-key-step = paso
term-key-by-ten = de diez
term-key-pause = pausa
term-key-play-replay = ver
term-key-by-a-hundred = de cien en cien
term-key-next-capture-or-hold = próxima captura o plante
term-key-luck-or-skill = ¿suerte o maña?
term-key-pace = ritmo
term-key-player = jugador
term-key-resume = reanudar
term-key-replay = repetición
term-key-luck = ¿suerte?
term-key-search = buscar
term-key-delete = borrar
term-key-check = comprobar
term-key-replay-so-far = repetición hasta aquí
term-key-change = cambiar
term-key-next-value = siguiente valor
term-key-done = listo
term-key-open-the-table = abrir la mesa
term-key-save-rules = guardar reglas
term-key-forget-rules = olvidar reglas
term-key-cancel = cancelar
term-key-send = enviar
term-key-back-again = ya estoy
term-key-go-on = seguir
term-key-nudge = avisar
term-key-let-in = dejar entrar
term-key-another-game = otra partida
term-key-review = análisis
term-key-check-the-game = comprobar
term-key-skip = saltar
term-key-rigged = ¿trampa?
term-key-away = ausentarse
term-key-resign = rendirse
term-key-take-seat = volver a la partida
term-key-story = historia
term-key-bell-on-or-off = timbre sí o no
term-key-accept = aceptar
term-key-wait-for-more = esperar a más
term-key-start-now = empezar ya
term-key-add-a-player-on-this = añadir un jugador en este teclado
term-key-copy-the-invite = copiar la invitación
term-key-talk = hablar
term-key-invite = invitar
term-key-leave = salir
term-key-move-that-token = mover esa ficha
term-key-roll = tirar
term-key-hold = plantarse
term-key-move = mover
term-key-hint = pista
term-key-turn-away = echar
term-key-sit = sentarse
term-key-change-game = cambiar juego
term-key-colour = color

term-that-is-not-on-the-list = Eso no está en la lista.
term-that-fits-words-type = Eso encaja con { $words }; escribe algo más.
term-type-number-or-word = Escribe de 1 a { $last }, o una palabra. (Enter para { $usual })
term-ask-number = { $question } (de { $least } a { $most }; Enter para { $default })
term-type-number = Escribe un número de { $least } a { $most }.
term-ask-yes = { $question } (sí o no; Enter para sí)
term-ask-no = { $question } (sí o no; Enter para no)
term-type-yes-or-no = Escribe sí o no.
term-type-more = Escribe más para el reloj, los colores y otros detalles.
term-may-players-ask-for-hints = ¿Se pueden pedir pistas?
term-menu-clock = Reloj: un tiempo para cada decisión
term-menu-colours = Colores, y con ellos las parejas
term-menu-levels = Niveles: uno para cada bot
term-menu-absent = Ausentes: qué pasa si alguien se cae
term-menu-board = Solo el tablero: tu asiento es para un amigo
term-menu-save-rules = Guardar estas reglas con un nombre
term-menu-done = Listo
term-what-to-change = ¿Qué quieres cambiar?
term-ask-clock = ¿Cuántos segundos para cada decisión? 0 es sin reloj.
term-ask-absent = ¿Qué pasa si alguien se cae?
term-ask-colour = ¿Qué color para { $name }?
term-ask-level = ¿Qué nivel tiene { $bot }?
term-ask-set-name = ¿Cómo se llaman estas reglas? (Enter para dejarlo)
term-only-the-board = Nadie juega en este equipo. Muestra el tablero.
term-in-the-yard = en casa
term-home = en la meta
term-in-the-home-column = en el pasillo, a { $left } de la meta
term-on-safe-square-square = en la casilla segura { $square }, a { $left } de la meta
term-on-square-square-left = en la casilla { $square }, a { $left } de la meta
term-token-at = ficha { $token } { $place }
term-all-at = todas { $place }
term-tokens-at = fichas { $tokens } { $place }
term-out = fuera
term-seat-with-partner = { $name } ({ $colour }, con { $partner }): { $state }.
term-seat = { $name } ({ $colour }): { $state }.
term-the-column-is-shut = El pasillo está cerrado hasta que coma una ficha.
term-score-out = { $name } { $score } (fuera)
term-scores-at-risk =
    Puntos: { $scores }. En riesgo: { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }.
term-scores-scores = Puntos: { $scores }.
term-full-stop = { $words }.
term-offer-lands = { $offer }. Queda { $place }.
term-token-token-cant-move = La ficha { $token } no puede moverse: { $why }.
term-r-or-h = t o p
term-or = o
term-hint-best-it-reason = Pista: { $best }. Motivo: { $reason }.
term-hint-chance = { $offer }: { $chance } { $aim }.
term-faces =
    { $ones ->
        [one] { $ones } uno
       *[other] { $ones } unos
    }, { $twos ->
        [one] { $twos } dos
       *[other] { $twos } doses
    }, { $threes ->
        [one] { $threes } tres
       *[other] { $threes } treses
    }, { $fours ->
        [one] { $fours } cuatro
       *[other] { $fours } cuatros
    }, { $fives ->
        [one] { $fives } cinco
       *[other] { $fives } cincos
    } y { $sixes ->
        [one] { $sixes } seis
       *[other] { $sixes } seises
    }, cuando unos dados justos dan unos { $expected } de cada
term-no-dice-have-been = Aún no se ha tirado ningún dado.
term-rigged-roll = ¿Hubo trampa? En la tirada { $number } salió { $dice }.
term-the-number-from-name = El número de { $name } empezaba por { $share }.
term-dice-heading = Los dados hasta ahora:
term-place-rank-name-text = Puesto { $rank }: { $name }, { $text }.
term-a-friend-on-this = Un amigo en esta red escribe: { $command }
term-the-table-is-private = La mesa es privada. Sus palabras: { $code }
term-if-that-does-not = Si así no la encuentra: fairroll join { $invite }
term-plain-welcome = Te damos la bienvenida a Fairroll: juegos con amigos, con dados que nadie puede trucar.
term-in-ludo-you-race = En Ludo corres con cuatro fichas por el tablero. En Double Hog tiras dos dados para llegar a 100.
term-you-can-resume-game = Puedes reanudar { $game }.
term-menu-play = Jugar
term-nearby-tables = Mesas cercanas
term-resume = Reanudar
term-rules = Reglas
term-exit = Salir
term-what-would-you-like = ¿Qué quieres hacer?
term-the-rules-of-which = ¿Las reglas de qué juego?
term-other-ways-to-play = Otras formas de jugarlo, en «Tu propia partida»:
term-play-game = Jugar a { $game }
term-back-to-the-menu = Volver al menú
term-play-a-game-or-exit = ¿Jugar una partida o salir?
term-the-rules-of-title = Las reglas de { $title }:
term-back = Volver
term-ask-name = ¿Cómo te llamas? (Enter para { $name })
term-what-is-the-tables = ¿Cuáles son las palabras de la mesa? Pregunta a quien la abrió. (Enter para dejarlo)
term-type-a-tables-number = Escribe el número de una mesa, mirar y un número, una invitación, o volver.
term-looking-for-tables-they = Buscando mesas. Aparecen aquí según se abren.
term-no-tables-now = Ahora no hay mesas.
term-tables = Mesas:
term-there-is-no-such = Esa mesa no está en la lista.
term-replay-roll = Tirada { $number }: { $story }
term-the-record-ends-here = El registro acaba aquí. La partida está sin terminar.
term-enter-for-the-next = Enter para la siguiente tirada; atrás, una tirada de 1 a { $last }, todo o listo.
term-review-of-title = Análisis de { $title }.
term-rolled-faces = Sacó { $faces }.
term-chart-row = Tirada { $roll }: { $chances }
term-the-chance-of-winning = La probabilidad de ganar a lo largo de la partida ({ $key }):
term-no-games-are-saved-yet = Aún no hay partidas guardadas.
term-which-game = ¿Qué partida?
term-which-game-these-are = ¿Qué partida? Estas son las últimas; busca si es más antigua.
term-search = Buscar
term-standings-who-wins-most = Clasificación: quién gana más
term-type-names-rules-or-a-result = Escribe nombres, reglas o un resultado, por ejemplo: ludo ana
term-no-saved-game-has-all = Ninguna partida guardada tiene todas esas palabras.
term-counting-the-finished-games = Contando las partidas terminadas. La primera vez tarda un poco.
term-review-luck-and-mistakes = Análisis: suerte y errores
term-replay-step-by-step = Repetición, paso a paso
term-check-every-roll-and-move = Comprobar cada tirada y jugada
term-delete-it = Borrarla
term-that-game-is-over = Esa partida ha terminado.
term-delete-it-for-good = ¿Borrarla para siempre? También sale de la clasificación.
term-deleted = Borrada.
term-your-own-game-people = Tu propia partida: personas en este teclado, bots y reglas de la casa
term-ludo-against-three-bots = Ludo contra tres bots
term-open-a-table-for-friends = Abrir una mesa para amigos cercanos
term-the-same-as-last = Igual que la última vez: { $title }
term-welcome-to-game = ¡Te damos la bienvenida a { $game }! { $about }
term-type-rules-to-see = Escribe reglas para ver las reglas, o salir para salir.
term-how-many-play-least = ¿Cuántos juegan? (de { $least } a { $most }; Enter para { $usual })
term-type-a-number-from = Escribe un número de { $least } a { $most }. Los bots también cuentan.
term-ask-player-bot = ¿Cómo se llama el jugador { $number }? (Enter para un bot)
term-ask-player = ¿Cómo se llama el jugador { $number }? (Enter para { $name })
term-ask-player-or-bot = ¿Cómo se llama el jugador { $number }? (Enter para { $name }, o escribe bot)
term-how-many-seats-counting = ¿Cuántos asientos, contigo y los bots?
term-how-many-bots = ¿Cuántos bots?
term-ludo-or-double-hog = ¿Ludo o Double Hog?
term-ask-who-can-join = ¿Quién puede unirse?
term-if-you-forward-a-port = Si rediriges tú un puerto, escribe HOST:PUERTO. (Enter si no)
term-how-well-do-the-bots = ¿Qué nivel tienen los bots?
term-which-rules = ¿Qué reglas?
term-keep-rules = ¿Mantener las reglas de la casa de la última vez: { $title }?
term-change-any-house-rules = ¿Cambiar alguna regla de la casa?
term-type-a-rule-and-its = Escribe una regla y su nuevo valor, como arriba. (Enter al terminar)
term-now-title = Ahora: { $title }.
term-leave-for-good-you = ¿Abandonar para siempre? Pierdes la partida y no podrás volver.
term-waiting = Esperando.
term-there-is-more-than = Hay más de una opción.
term-type-help = { $refusal } Escribe ayuda para ver qué puedes hacer.
term-press-enter = Pulsa Enter para volver.
term-type-sit = Escribe sentarse para tomar un asiento.
term-status-accept = (sí o no; Enter para sí)
term-type-start-to-begin = Escribe empezar para jugar con menos, o ayuda.
term-status-again = (otra, salir, análisis, repetición o menú)
term-type-exit-to-stop = Escribe salir para dejar de esperar.
term-status-over = (salir, análisis, repetición o menú)
term-yes-accept-the-rules = sí: aceptar las reglas
term-start-begin-with-those = empezar: jugar con los presentes
term-wait-wait-for-more = esperar: mejor esperar a más gente
term-add-name-another-player = añadir NOMBRE: otro jugador en este teclado
term-turn-away-name-send = echar NOMBRE: sacar a alguien de la mesa
term-hint-the-best-choice = pista: la mejor opción, y por qué
term-go-on-play-on-without = seguir: jugar sin los ausentes
term-again-another-game = otra: otra partida
term-review-luck-and-mistakes-word = análisis: suerte y errores
term-replay-the-game-step = repetición: la partida, paso a paso
term-say-text-chat-with-the-table = decir TEXTO: hablar con la mesa
term-help-away = ausente: un bot juega por ti hasta que pulses Enter
term-help-away-name = ausente NOMBRE: un bot juega por uno de ustedes; sin nombre, por todos
term-help-back-name = volver NOMBRE: ese jugador recupera su asiento
term-help-resign = rendirse: perder esta partida, y quedarse para el resultado y la siguiente
term-help-resign-name = rendirse NOMBRE: ese jugador deja esta partida
term-help-take-seat = volver: regresar a la partida que cuenta
term-help-side-game = seguir: jugar una partida aparte, que no cuenta para nadie
term-go-on-side-game = Puedes esperar más, o escribir seguir para una partida aparte, que no cuenta para nadie.
term-type-back-for-seat = Escribe volver para regresar a la partida.
term-type-back-name = Escribe volver cuando regresen.
term-resign-instead = Para ver el resultado y jugar otra, escribe mejor rendirse.
term-no-such-player = Nadie con ese nombre juega en esta partida.
term-option-about = { $label }. { $about }
term-help-nudge = avisar: pedir a quien le toca que juegue
term-help-let-in = dejar entrar: que vuelvan a su asiento
term-help-sit = sentarse: tomar un asiento libre
term-help-change = cambiar: cambiar las reglas, los bots o el reloj
term-help-colour = color: elegir un color
term-roll-hold-or-a-tokens = tirar, plantarse o el número de una ficha: hacer tu jugada
term-board-where-everyone-stands = tablero: cómo va cada uno
term-rigged-was-that-rigged = trampa: ¿hubo trampa? Cómo se comprobó la última tirada
term-who-who-is-at = quién: quién está en la mesa
term-rules-the-rules-in-force = reglas: las reglas en vigor
term-invite-how-a-friend = invitar: cómo llega un amigo
term-help-goodbye = adiós: irte, y que un bot juegue hasta que reanudes
term-pause-stop-for-now = pausa: parar por ahora, con la partida guardada
term-leave-give-up-your = abandonar: dejar tu asiento para siempre
term-help-exit = salir
term-lobby-bot = { $name } (bot { $level })
term-name-reading-the-rules = { $name } (leyendo las reglas)
term-name-would-start-now = { $name } (empezaría ya)
term-seats-taken = Asientos ocupados, { $taken } de { $seats }: { $players }.
term-you-are-at-the-table = Estás en la mesa «{ $name }».
term-hints-are-allowed = Se permiten pistas.
term-hints-are-off = Las pistas están desactivadas.
term-nobody-of-that-name = No se ha unido nadie con ese nombre.
term-type-help-at-any = Escribe ayuda cuando quieras, para ver qué puedes hacer.
term-the-game-so-far = La partida hasta ahora:
term-type-let-in = Escribe dejar entrar para que vuelvan.
term-type-nudge = { $name } está tardando. Puedes escribir avisar.
term-go-on-with-a-bot = Puedes esperar más, o escribir seguir para que un bot juegue por ellos.
term-you-can-keep-waiting = Puedes esperar más, o escribir seguir para jugar sin ellos para siempre.
term-it-is-name-s = Es el turno de { $name }.
term-you-have-seconds =
    Tienes { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }.
term-games-won-wins = Partidas ganadas: { $wins }.
term-nearby-table = { $name }: { $game }, { $taken } de { $seats } asientos ocupados
term-private = privada
term-under-way = en juego

term-any-colour = Cualquiera
term-colours-are-partners = Rojo y amarillo son pareja, y también verde y azul.
term-colours-are-drawn = Quien no elige color recibe uno por sorteo.
term-absent-stand-in = juega un bot
term-absent-forfeit = pierde
term-bot-number = Bot { $number }
term-player-number = Jugador { $number }
term-name-with-colour = { $name } ({ $colour })
term-next-game = Siguiente: { $title }, con { $players }.
term-line-too-long = esa línea pasa de { $bytes } bytes; envía una más corta
term-line-not-text = esa línea no es texto UTF-8; envíala otra vez en UTF-8
term-unnamed = Jugador
term-cannot-write = no se puede escribir la salida: { $why }; envíala a otro sitio
term-error = error: { $message }
term-valid-unfinished = Válido: cada firma, tirada y jugada es correcta. La partida está sin terminar.
term-valid-no-winner = Válido: cada firma, tirada y jugada es correcta. La partida terminó sin ganador.
term-valid-won = Válido: cada firma, tirada y jugada es correcta. La partida terminó con la victoria de { $winners }.
verdict-counts = El resultado cuenta.
verdict-side-game = Es una partida aparte, que no cuenta para nadie.
verdict-does-not-count = El resultado no cuenta: la terminaron muy pocos jugadores, con un Fairroll anterior.
term-the-games-id-is-id = El identificador de la partida es { $id }.
term-its-file-is-path = Su archivo es { $path }
term-the-file-holds-no = El archivo no guarda ningún secreto. Cualquiera puede comprobarlo con: fairroll verify ARCHIVO
term-no-finished-game-counts = Aún no cuenta ninguna partida terminada. Empieza una con `fairroll`.
term-from-games =
    Según { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }.
term-standings-key =
    La suerte es cuánto movieron los dados la probabilidad de ganar. Los errores,
    cuánta se perdió por las propias jugadas. Son puntos porcentuales por partida.
term-played = Jugadas
term-won = Ganadas
term-share = Tasa
term-streak = Racha
term-best = Mejor
term-luck = Suerte
term-mistakes = Errores
term-head-to-head = Cara a cara
term-lost = Perdidas
term-against = { $name } contra { $rival }
term-over-time-oldest-first = Con el tiempo, desde el inicio
term-name-won = { $name }: ganadas
term-luck-word = suerte
term-mistakes-word = errores
term-something-is-in-the-way = algo lo impide; los resultados dicen qué hacer
term-this-machine-is-address = Este equipo es { $address } en { $interface }.
term-on-the-other-machine = En el otro equipo, ejecuta esto ahora:
term-waiting-up-to-seconds = Esperando hasta { $seconds } segundos...
term-trying-the-other-machine = Probando con el otro equipo. Tarda hasta 20 segundos...
term-no-games-are-saved = Aún no hay partidas guardadas. Empieza una con `fairroll`.
term-no-saved-game-has = Ninguna partida guardada tiene todas esas palabras. `fairroll games` las muestra todas.
term-deleted-game = Borrada: { $game }
term-the-players-here-and-the-bots = los jugadores de aquí y los bots necesitan { $taken } asientos, y la mesa tiene { $seats }; cambia --seats, --bots o --players
term-at-most-most-can = a una mesa pueden unirse { $most } como mucho; pon menos nombres en --players
term-no-tables-are-nearby = No hay mesas cerca. Abre una con `fairroll host ludo`.
term-if-a-friends-table = Si falta la mesa de un amigo, `fairroll doctor` averigua por qué.
term-too-many-levels = hay más --levels que bots; cambia --levels o --bots
term-too-many-colours = hay más --colours que personas aquí y bots; un amigo elige en la sala
term-same-colour = dos jugadores tienen el mismo color; cambia --colours
term-several-games = varias partidas guardadas empiezan por { $id }; escribe más del identificador
term-a-game-has-min = una partida tiene de { $least } a { $most } jugadores, contigo y los bots, y esta tendría { $seats }; cambia --players o --bots
term-referee-no-ludo-state = --from no es un estado; escribe JSON como '{ $example }', con cada avance de -1 a 56
term-referee-no-state = --from no es un estado; escribe JSON como '{ $example }'
term-referee-bad-state = no se puede empezar desde ese estado: { $why }
term-referee-start-another = empieza otra para seguir
term-referee-write = escribe { $choices }
term-referee-refusal = { $why }; { $next_step }
term-referee-needs-faces = «{ $line }» necesita una cara de 1 a 6 por cada dado
term-referee-not-playing = el asiento { $seat } no está jugando
term-referee-unknown = «{ $line }» no es tirar, mover ni plantarse
term-referee-moves = { $name } mueve la ficha { $token } de { $from } a { $to }
term-referee-moves-partners = { $name } mueve la ficha { $token } de { $owner } de { $from } a { $to }
term-referee-captures = { $moves }, y come { $victims }.
term-referee-yard = casa
term-referee-home = meta
term-referee-shut = { $tokens }, pasillo cerrado
term-referee-at-risk = { $score }, y { $points } en riesgo
term-presets-for-preset-name = Variantes, para --preset NOMBRE:
term-house-rules-as-they = Reglas de la casa en vigor, para --rule NOMBRE=VALOR:
term-rule-range = De { $min } a { $max }.
term-needs-other = Necesita { $other }.
term-not-with-other = No va con { $other }.
term-a-game-has-min-seats = una partida tiene de { $least } a { $most } bots; indica otros tantos niveles, como en --bots expert,normal
term-simulated =
    { $title }: { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, asientos rotados, semilla { $seed }
term-bot = Bot
term-wins = Victorias
term-rate = Tasa
term-interval = Intervalo del 95%
term-percent-range = { $low }% a { $high }%
term-rolls-rolls-a-game = { $rolls } tiradas por partida.
term-games-a-second = { $seconds } s, { $rate } partidas por segundo.
term-program-cannot-start = no se puede iniciar `{ $command }`: { $why }; comprueba que funciona en una terminal
term-program-illegal = eligió `{ $choice }`, que no está permitido; responde con una de las `choices`
term-program-no-choice = respondió «{ $line }», que no es una opción; imprime una de las `choices` sola en una línea, y lo demás en la salida de error
term-program-bad-line = respondió, pero { $why }
term-program-late = no respondió en { $seconds } s; haz que lea cada línea y vacíe cada respuesta, o sube --timeout
term-program-exited = terminó ({ $status }) sin responder; haz que responda a cada línea hasta que acabe su entrada
term-program-closed = cerró su entrada o su salida sin responder; haz que responda a cada línea hasta que acabe su entrada
term-program-failed = `{ $command }` { $what }. Se le preguntó { $ask }
term-reviewing-all-games-the-next = Analizando { $all } partidas. La próxima vez será rápido.
term-verify-took-part = Este ordenador participó en la partida.
term-verify-outsider = Este ordenador no participó. Cualquiera puede crear un registro con cualquier nombre, así que compara su id y su último hash con los de un jugador.
term-verify-players = Jugadores:
term-verify-rolls = Tiradas:
term-verify-id = Id:
term-verify-head = Último hash:
term-web-port = no se puede servir la página en el puerto TCP { $port }: { $cause }; elige otro con --port
term-web-system = el sistema negó lo que necesita el servidor: { $cause }; cierra algunos programas y prueba otra vez
term-your-page-for-you = Tu página, solo para ti: { $url }
term-for-your-guests-url = Para tus invitados: { $url }
term-press-ctrl-c-to-stop = Pulsa Ctrl-C para parar. Una partida sin terminar se guarda.

term-typed-say = decir, di
term-typed-add = añadir, agregar
term-typed-turn-away = echar
term-typed-roll = tirar, t, tira, tirar otra vez, lanzar
term-typed-hold = plantarse, p, plantarme, me planto
term-typed-hint = pista, consejo
term-typed-board = tablero, posición, puntos, quién
term-typed-rigged = trampa, hubo trampa, dados
term-typed-rules = reglas
term-typed-invite = invitar, invitación
term-typed-start = empezar, empezar ya
term-typed-go-on = seguir, continuar
term-typed-wait = esperar
term-typed-away = ausente, ahora vuelvo
term-typed-nudge = avisar
term-typed-let-in = dejar entrar
term-typed-sit = sentarse, sentarme
term-typed-change = cambiar
term-typed-colours = colores, color
term-typed-goodbye = adiós
term-typed-pause = pausa, pausar, guardar
term-typed-leave = abandonar
term-typed-back = volver, atrás, menú
term-typed-come-back = volver, ya volví
term-typed-menu = menú, atrás
term-typed-resign = rendirse, me rindo
term-typed-again = otra, otra partida, jugar, revancha
term-typed-review = análisis
term-typed-replay = repetición
term-typed-help = ayuda
term-typed-quit = salir
term-typed-yes = sí, s, vale, acepto
term-typed-no = no
term-typed-none = ninguno, cero
term-typed-one = uno, una
term-typed-two = dos
term-typed-three = tres
term-typed-four = cuatro
term-typed-move-token = mover ficha, sacar ficha, mover, sacar, ficha, f
term-typed-more = más
term-typed-clock = reloj
term-typed-levels = niveles, nivel
term-typed-absent = ausentes
term-typed-only-the-board = solo el tablero, tablero
term-typed-save-rules = guardar
term-typed-done = listo, menú
term-typed-play = jugar
term-typed-nearby-tables = mesas cercanas, mesas, unirse
term-typed-resume = reanudar, partidas guardadas
term-typed-rules-see = reglas, ayuda
term-typed-exit = salir
term-typed-play-yes = jugar, sí
term-typed-exit-no = salir, no
term-typed-ludo = ludo
term-typed-double-hog = double hog
term-typed-watch = mirar
term-typed-join = unirse
term-typed-next = siguiente
term-typed-previous = anterior, atrás
term-typed-all = todo
term-typed-end = final, fin
term-typed-search = buscar
term-typed-standings = clasificación
term-typed-check = comprobar, verificar
term-typed-delete = borrar, borrarla
term-typed-your-own-game = tu propia partida, propia
term-typed-open-a-table = abrir una mesa, mesa
term-typed-same = igual, otra, última
term-typed-rules-short = reglas
term-typed-bot = bot
term-typed-anyone-nearby = cualquiera cerca, cerca
term-typed-private = privada, sí
term-typed-internet = internet
term-typed-pause-word = pausa
term-typed-stay = quedarse, volver


## Page

# The browser's page. Each id begins with `page-`.

page-loading = Fairroll se está cargando. Si se queda así, recarga la página.
page-no-script = Activa antes JavaScript.
page-comma = { ", " }
page-language = Idioma
page-title-your-turn = Te toca · Fairroll
page-goodbye = Adiós
page-one-moment = Un momento
page-settings = Ajustes
page-to-watch-this-table = Para mirar esta mesa
page-was-that-rigged = ¿Hubo trampa?
page-rules = Reglas
page-guests = Invitados
page-guests-counted = Invitados ({ $count })
page-leave = Salir
page-connecting = Conectando…
page-connecting-advice = La página se ha cargado, pero no llega al juego. En un iPhone o un Mac, desactiva el relay privado de iCloud para esta wifi. En otros equipos, desactiva la VPN o el proxy.
page-back = Atrás
page-dismiss = Descartar
page-close = Cerrar
page-connection-lost = Se perdió la conexión. Reintentando…
page-copy = Copiar: { $what }
page-copied = Copiado.
page-selected = Está seleccionado. Cópialo desde ahí.

# Keys

page-keys = Teclas
page-in-a-game = En una partida
page-in-a-replay = En una repetición
page-key-roll = R, Espacio
page-key-tokens = 1 a 4
page-key-enter = Intro
page-key-space = Espacio
page-roll = Tirar
page-hold = Plantarse
page-move-that-token = Mover esa ficha
page-key-press = Pulsar el botón marcado
page-hint = Pista
page-skip-ahead = Saltar
page-key-check = Comprobar una partida terminada
page-key-mute = Activar o quitar el sonido
page-play-or-pause = Reproducir o pausar
page-this-list = Esta lista

# The dice and the record

page-roll-checks-out = { $dice ->
    [1] La tirada { $number }, un { $first }, es correcta.
   *[other] La tirada { $number }, un { $first } y un { $second }, es correcta.
}
page-this-computer = Este equipo
page-contributors = Con los números de quién se hizo
page-game-closed = La partida se ha cerrado.
page-no-rolls = Nadie ha tirado aún.
page-dice-so-far = Los dados hasta ahora
page-dashed-line = La línea discontinua es la media de unos dados justos.
page-face-count = { $count } de la cara { $face }
page-face-counts = { $counts }. Unos dados justos dan de media { $average } de cada una.
page-whole-game = Toda la partida
page-proving = Comprobando cada firma, tirada y jugada…
page-download = Descargar el registro

# Guests

page-play-on-phones = Jugar en teléfonos
page-phone-claims = Otro teléfono dice ser { $name }.
page-move-guest = Pasar a { $name } a ese
page-keep-phone = Mantener el anterior
page-watches = Mira
page-plays-seat = Juega como { $name }
page-seat-of = Asiento de { $name }
page-connected = En línea
page-away = Ausente
page-remove-name = Quitar a { $name }
page-ask-remove-guest = ¿Quitar a { $name }?
page-remove-guest-about = Su teléfono pierde el asiento y tendrá que escanear el código para volver.
page-keep-guest = Que se quede
page-remove-guest = Quitar al invitado
page-not-inviting = No pueden entrar más invitados.
page-scan-members = Apunta la cámara de un teléfono al código. Cada teléfono ocupa un asiento libre de tu mesa y comprueba los dados por su cuenta.
page-join-a-table = Unirse a una mesa
page-join-about = Con el código o el enlace que muestra el ordenador de un amigo.
page-table-link = El enlace de la mesa
page-table-link-about = Pégalo aquí o apunta la cámara al código de la pantalla del ordenador.
page-open-record = Comprobar el archivo de una partida
page-open-record-about = Elige uno o suéltalo aquí para comprobarlo y repetirlo.
page-leave-first = Sal primero de la mesa y luego abre el archivo.
page-unreadable-file = No se ha podido leer. Elige el archivo de la partida, no una carpeta.
page-trust-site = Esta página comprueba cada tirada por sí misma. Confía en { $site }, de donde viene, y en ningún ordenador de la mesa.
page-no-webtransport = Este navegador es demasiado antiguo para conectarse directamente a una mesa: le falta WebTransport. Actualízalo o usa otro.
page-no-local-network = Este sitio no tiene permiso para acceder a tu red local, donde está la mesa. Permítelo en los ajustes del sitio, junto a la barra de direcciones.
page-no-storage = Este navegador no deja que el sitio guarde nada, y la partida se guarda antes de cada jugada. Permite que el sitio guarde datos y vuelve a abrir la página.
page-no-answer = Aún no responde ninguna mesa. El ordenador debe tener una mesa abierta, en la misma wifi que tú. Si tu navegador pregunta por la red local, permítelo.
page-firefox-refuses = Firefox puede impedir que este sitio acceda a la red local sin preguntar. En ese caso, abre el enlace en otro navegador.
page-play-as-guest = Jugar como invitado
page-play-as-guest-about = Un invitado juega en la página del propio ordenador y le confía los dados.
page-no-guest-page = También podrías jugar como invitado. Pide el código que muestra `fairroll web --guests` en el ordenador.
page-needs-network = Eso necesita internet, solo la primera vez. Conéctate e inténtalo de nuevo.
page-worker-stopped = Algo ha fallado en esta página. Tus partidas están guardadas y puedes reanudarlas.
page-scan = Apunta al código con la cámara del teléfono. Los invitados juegan a través de este equipo, así que confían en él.
page-qr = Código QR de la dirección para invitados
page-send-address = O envía la dirección
page-network = Red
page-network-about = Si el teléfono no se conecta, prueba otra.
page-no-guests = Aún no ha llegado nadie.
page-stop-inviting = Dejar de invitar
page-invite-again = Volver a invitar
page-done = Listo
page-host-invites = { $host } te invita a jugar
page-invited = Te invitan a jugar
page-take-a-seat = Sentarse
page-trust-host = Juegas a través del equipo de { $host }. Comprueba los dados y transmite tus jugadas, así que confías en él.
page-trust-unnamed = Juegas a través del equipo de tu anfitrión. Comprueba los dados y transmite tus jugadas, así que confías en él.
page-you-are-in = Ya estás dentro, { $name }
page-host-paused = Tu anfitrión ha pausado la partida. Volverá aquí cuando la reanude.
page-host-to-start = La partida aparecerá aquí cuando tu anfitrión la empiece.

# Leaving

page-ask-leave = ¿Salir?
page-leave-guest-about = Tu asiento pasa a la pantalla de tu anfitrión.
page-ask-leave-table = ¿Dejar la mesa?
page-leave-the-table = Dejar la mesa
page-close-about = La mesa se cierra para todos.

# Settings

page-your-name = Tu nombre
page-pace = Ritmo
page-pace-name = { $pace ->
    [slow] Lento
    [normal] Normal
    [fast] Rápido
   *[instant] Al instante
}
page-roll-for-me = Tirar por mí
page-roll-for-me-about = En Ludo, solo actúas cuando hay que elegir.
page-theme = Tema
page-theme-name = { $theme ->
    [system] Sistema
    [light] Claro
   *[dark] Oscuro
}
page-sounds = Sonidos
page-sounds-about = Los dados, los pasos y la victoria.
page-chime = Aviso
page-chime-about = Un sonido y una vibración cuando te toca.
page-keys-about = Pulsa ? cuando quieras para ver las teclas.

# Chat

page-chat = Chat
page-say-something = Di algo
page-chat-message = Mensaje de chat
page-send = Enviar
page-chat-offline = Se perdió la conexión. Envíalo cuando vuelva.
page-reactions = Reacciones
page-reaction = { $name ->
    [nice] Bien
    [ha] Ja
    [wow] Guau
    [ouch] Ay
   *[hooray] Hurra
}

# The game

page-token = Ficha { $token }
page-chance = { $percent } { $aim }
page-stuck = Ficha { $tokens }: { $why }.
page-hint-reason = { $choice }: { $reason }.
page-home = Inicio
page-phone-away = El teléfono de { $name } está ausente. Recuperará su asiento al despertar.
page-play-for = Jugar aquí por { $name }
page-give-seat = Dar a { $name } su asiento
page-turn-of = Turno de { $name }
page-check-it = Comprobar
page-captured = ¡Comida!
page-dice = { $dice ->
    [1] Dado: { $first }
   *[other] Dados: { $first } y { $second }
}
page-no-roll-yet = Aún sin tirar
page-story = Lo que ha pasado
page-the-turn = El turno
page-place = { $rank }.º
page-with-partner = con { $name }
page-out = fuera
page-seat-away = ausente
page-guest = invitado
page-you = tú
page-this-screen = esta pantalla
page-bot-of-level = { $level ->
    [random] bot al azar
    [easy] bot fácil
    [normal] bot normal
   *[expert] bot experto
}
page-games-won = { $count ->
    [one] { $count } ganada
   *[other] { $count } ganadas
}
page-at-risk = { $points } en juego
page-first-to = Gana quien llegue a { $goal }
page-tokens-home = meta

# The board, for a screen reader

page-the-board = El tablero.
page-pieces = { $colour ->
    [red] círculos rojos
    [green] cuadrados verdes
    [yellow] rombos amarillos
   *[blue] triángulos azules
}
page-tokens-of = { $name }, { $pieces }: { $tokens }.
page-token-in-yard = ficha { $token } en casa
page-token-home = ficha { $token } en la meta
page-token-in-column = ficha { $token } en el pasillo, a { $left } de la meta
page-token-on-ring = ficha { $token } a { $left } de la meta
page-column-shut = El pasillo está cerrado hasta comer una ficha.

# The first screen

page-hero = ¡A tirar!
page-hero-about = Sin servidor, sin cuenta y con dados que nadie puede trucar.
page-play-game = Jugar a { $game }
page-game-about = { $game ->
    [ludo] Lleva tus fichas a la meta y manda las demás a casa.
   *[hog] Tira para sumar, y plántate antes de que se acabe tu suerte.
}
page-unfinished = Sigue donde lo dejaste
page-same-again = Como la última vez
page-play-again = Jugar otra vez
page-invite-phones = Invitar teléfonos
page-invite-about = Se escanea un código y a jugar. Sin instalar nada.
page-open-a-table = Abrir una mesa
page-open-about = Para amigos que también tienen Fairroll.
page-nearby-tables = Mesas cercanas
page-nearby-about = Únete o mira, aquí o con invitación.
page-saved-games = Partidas guardadas
page-saved-about = Reanuda, repite y analiza.
page-standings = Clasificación
page-standings-about = ¿Quién gana más? ¿Es suerte?
page-rules-about = Cómo se juega a cada juego.

# The lobby

page-seats-taken = { $taken } de { $seats } asientos ocupados
page-consent = { $consent ->
    [looking] Leyendo las reglas
    [accepted] A punto
   *[start_now] Quiere empezar ya
}
page-another-player = Otro jugador aquí
page-add = Añadir
page-empty-seat = Esperando a un jugador
page-bring-a-friend = Trae a un amigo
page-friend-types = En esta red, un amigo escribe
page-the-code-words = Las palabras de la mesa
page-the-invite = La invitación, para donde no aparezca la mesa
page-hints-on = Hay pistas.
page-hints-off = No hay pistas.

# Nearby tables

page-player = Jugador
page-on-this-network = En esta red
page-looking = Buscando mesas. Aparecerán aquí en cuanto un amigo abra una.
page-playing = jugando
page-private = privada
page-join = Unirse
page-watch = Mirar
page-table-private = Esta mesa es privada
page-code-words = Palabras de la mesa
page-code-ask = Pídeselas a quien abrió la mesa.
page-code-about = Solo para una mesa privada.
page-go-in = Entrar
page-by-invite = Con invitación
page-invite-field = Invitación, nombre de la mesa o dirección
page-join-by-invite = Unirse con invitación
page-only-watch = Solo mirar

# Replay and review

page-replay = Repetición
page-review = Análisis
page-replay-of = Repetición de { $game }
page-review-of = Análisis de { $game }
page-checking = Comprobando el registro…
page-weighing = Sopesando cada tirada…
page-step = Paso
page-step-of = Paso { $step } de { $last }
page-to-the-start = Al principio
page-step-back = Paso atrás
page-play-replay = Reproducir
page-pause-replay = Pausa
page-step-on = Paso adelante
page-to-the-end = Al final
page-chart = La probabilidad de ganar, tirada a tirada
page-chances = La probabilidad de ganar: { $ranges }.
page-chance-between = { $name } entre { $least } y { $most }
page-start = Inicio
page-roll-number = Tirada { $roll }
page-review-luck = suerte, en puntos de probabilidad
page-review-mistakes = por errores
page-costliest-choices = Las decisiones más caras
page-show = Ver
page-show-roll = Ver la tirada { $roll }

# Saved games

page-search = Buscar
page-search-example = Buscar: ludo ana
page-none-found = Ninguna partida tiene todas esas palabras.
page-none-saved = Nada todavía. Aquí se guarda cada partida que juegas.
page-roll-count = { $count ->
    [one] { $count } tirada
   *[other] { $count } tiradas
}
page-resume = Reanudar
page-check-the-game = Comprobar la partida
page-delete = Borrar
page-show-more = Ver más
page-ask-delete = ¿Borrar esta partida?
page-delete-unfinished = Está sin terminar, y perderás tu asiento para siempre.
page-delete-finished = También sale de la clasificación. No se puede deshacer.
page-keep-it = Conservarla
page-delete-it = Borrarla

# Setting up

page-new-game = Nueva partida
page-players = Jugadores
page-name-of-player = Nombre del jugador { $number }
page-remove-player = Quitar al jugador { $number }
page-person = Persona
page-bot = Bot
page-open-seat = Asiento libre
page-on-their-phone = En su teléfono
page-open-seat-about = Para un amigo en otro equipo
page-bots-level = Nivel de los bots
page-level-name = { $level ->
    [random] Al azar
    [easy] Fácil
    [normal] Normal
   *[expert] Experto
}
page-game = Juego
page-preset = Variante
page-house-rules = Reglas de la casa
page-house-rules-changed = { $count ->
    [one] Reglas de la casa ({ $count } cambio)
   *[other] Reglas de la casa ({ $count } cambios)
}
page-hints = Pistas
page-hints-about = Los jugadores pueden preguntar al experto qué haría.
page-read-these-rules = Leer estas reglas
page-the-table = La mesa
page-table-name = Nombre de la mesa
page-named-after-you = Lleva tu nombre
page-who-can-join = Quién puede unirse
page-own-address = Tu propia dirección
page-host-port = EQUIPO:PUERTO
page-own-address-about = Solo para un puerto redirigido, una VPN o un equipo alquilado.
page-open-the-table = Abrir la mesa
page-start-the-game = Empezar la partida

# Standings

page-counting = Contando las partidas. La primera vez tarda un poco.
page-no-standings = Termina una partida y contará aquí.
page-standings-key = La suerte es cuánto movieron los dados la probabilidad de ganar. Los errores son cuánta se perdió por decisiones propias. Ambos son puntos porcentuales por partida.
page-more-about = Más sobre { $name }
page-best-streak = Más victorias seguidas: { $count }.
page-standings-place = Puesto
page-standings-times = Veces
page-standings-unfinished = Sin terminar
page-standings-behind = Yendo detrás
page-won-of = { $won } de { $played }
page-against = Contra
page-played = Jugadas
page-won = Ganadas
page-lost = Perdidas
page-up-to = Hasta
page-streak = Racha
page-luck = Suerte
page-mistakes = Errores

# What the server says

page-no-network = Este equipo no está en ninguna red que puedan usar los invitados. Conéctate a su wifi y vuelve a intentarlo.
page-cannot-serve-guests = No se puede atender a los invitados en { $address }: { $cause }. Prueba con --port.
page-cannot-send = No se puede enviar esto a la página: { $cause }. Prueba otro --data-dir.
page-cannot-serve = no se puede servir la página en el puerto TCP { $port }: { $cause }; elige otro con --port
page-system-refused = el sistema negó lo que necesita el servidor: { $cause }; cierra algunos programas y vuelve a intentarlo
page-no-randomness = El sistema no dio números aleatorios ({ $cause }). Vuelve a intentarlo.
page-numbered-player = Jugador { $number }

# Stepping away, and the clock

page-key-away = Que juegue un bot hasta que vuelva
page-key-resign = Rendirse
page-key-take-seat = Volver a la partida, cuando te ofrezca el asiento
page-side-game = Partida aparte: no cuenta
page-wait-or-go-on = Puedes esperar cuanto quieras. { $about }
page-seconds-left = Segundos que quedan: { $seconds }
page-seconds-waited = Segundos de espera: { $seconds }
page-clock = Tiempo para cada decisión
page-clock-seconds = { $seconds ->
    [0] Sin límite
   *[other] { $seconds } s
}
page-absent = Si alguien se desconecta
page-absent-name = { $absent ->
    [stand_in] Juega un bot
   *[forfeit] Pierde
}

# Colours, and the next game

page-each-seat = Colores y niveles
page-each-level = Un nivel para cada bot
page-numbered-bot = Bot del asiento { $number }
page-level-of = Nivel: { $name }
page-colour-of = Color: { $name }
page-any-colour = Cualquiera
page-colour = { $colour ->
    [red] Rojo
    [green] Verde
    [yellow] Amarillo
   *[blue] Azul
}
page-partners = Rojo y amarillo son pareja, y también verde y azul.
page-next-game = A continuación: { $game }
page-ready = A punto: { $names }
page-change-game = Cambiar la partida
page-offer-game = Jugar esto ahora
page-set-name = Un nombre para estas reglas
page-save-rules = Guardar estas reglas
page-forget-rules = Olvidar { $name }
page-ask-replace-set = ¿Reemplazar el conjunto { $name }?
page-ask-forget-set = ¿Olvidar el conjunto { $name }?
page-keep-set = Conservar
page-replace-set = Reemplazar
page-forget-set = Olvidar

### Spanish, model-translated from en.ftl.

## Every interface
## An id begins with its topic, and ends with its purpose.

# The language itself

language-name = Español
language-direction = { "ltr" }
list-and = { $first } y { $second }
list-comma = { $first }, { $second }
list-or = { $first } o { $second }
full-stop = { "." }

# Names

name-empty = un nombre necesita al menos un carácter visible; escribe un nombre
name-too-long = un nombre puede tener como mucho { $most } caracteres; escribe uno más corto
name-unsafe = un nombre no puede llevar caracteres de control; escríbelo de nuevo sin ellos
name-default = Jugador
name-numbered = Jugador { $number }

# The games, and mistakes in choosing their rules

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
rules-team-seats = los equipos necesitan 4 o 6 jugadores, no { $seats }; añade jugadores o bots, o pon teams=off
rules-form = las reglas no están escritas en su única forma válida

# The title of a set of rules

title-goal = a { $goal } puntos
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

# The house rules

rule-tokens = Fichas por jugador
rule-tokens-about = Cuántas fichas tiene cada jugador.
rule-head-start = Una ficha fuera
rule-head-start-about = Una ficha de cada jugador empieza en su casilla de salida.
rule-enter-on-one = Se sale con uno
rule-enter-on-one-about = Un uno también saca ficha, pero no da otra tirada.
rule-three-tries = Tres intentos
rule-three-tries-about = Sin fichas en juego, tienes tres tiradas para sacar una.
rule-safe-squares = Casillas seguras
rule-safe-squares-about = No se come en las casillas de salida ni en las estrellas.
rule-stacking = Pilas
rule-stacking-about = Tus fichas pueden compartir casilla, y se las comen juntas.
rule-blockades = Barreras
rule-blockades-about = Ningún rival pasa ni cae sobre dos fichas de un mismo bando.
rule-capture-bonus = Premio por comer
rule-capture-bonus-about = Comer da otra tirada.
rule-finish-bonus = Premio por meta
rule-finish-bonus-about = Llevar una ficha a la meta da otra tirada.
rule-play-on = Jugar por puestos
rule-play-on-about = Se sigue jugando por los demás puestos.
rule-teams = Equipos
rule-teams-about = Juegan dos o tres parejas, con los compañeros frente a frente.
rule-must-capture = Comer para entrar
rule-must-capture-about = Tu pasillo está cerrado hasta que comas una ficha.
rule-home-to-win = Fichas para ganar
rule-home-to-win-about = Cuántas de tus fichas deben llegar a la meta.
rule-six-must-move = El seis debe mover
rule-six-must-move-about = Un seis que no mueve nada termina el turno.
rule-bounce = Rebote en la meta
rule-bounce-about = La ficha que se pasaría de la meta retrocede lo que sobra.
rule-walls = Muros
rule-walls-about = Tu bando puede caer en tu barrera, pero no pasarla.
rule-goal = Puntos para ganar
rule-goal-about = La puntuación que gana.
rule-variant = Juego
rule-variant-about = A cuál de los tres juegos se juega.

# The presets, and saved sets

preset-classic = clásico
preset-ludo-classic-about = El juego sencillo: ninguna casilla es segura.
preset-star = estrella
preset-ludo-star-about = Como en el móvil: seguros, pilas y tiradas extra.
preset-quick = rápido
preset-ludo-quick-about = Estrella con dos fichas y salida fácil, para una partida corta.
preset-teams = equipos
preset-ludo-teams-about = Estrella, para dos o tres parejas.
preset-hog-classic-about = Dos dados. Los puntos cuentan al momento, y un solo 1 resta la suma.
preset-big-pig = gran cerdo
preset-hog-big-pig-about = Dos dados. Plántate para guardar tus puntos, o piérdelos con un solo 1.
preset-pig = cerdo
preset-hog-pig-about = Un dado. Plántate para guardar tus puntos, o piérdelos con un 1.
featured-quick-ludo = Ludo rápido
featured-quick-ludo-about = Dos fichas, y una partida corta.
featured-big-pig = Gran cerdo
featured-big-pig-about = ¿Tirar otra vez, o plantarse?
featured-long-game = El Ludo para { $count } es una partida larga. El Ludo rápido tiene dos fichas por persona, y es mucho más corto.
sets-is-preset = { $name } es una modalidad; elige otro nombre
sets-too-many = este juego ya tiene { $most } conjuntos guardados; guarda sobre uno, u olvida uno con `fairroll rules JUEGO --forget NOMBRE`
sets-unknown = este juego no tiene ningún conjunto guardado llamado { $name }; `fairroll rules JUEGO` los muestra
sets-unplayable = esta versión no puede jugar con el conjunto guardado { $name }; actualiza Fairroll, o guárdalo de nuevo
sets-saved = Guardado como { $name }: { $title }.
sets-forgotten = Se ha olvidado el conjunto { $name }.

# The rules of Ludo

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

# The rules of Double Hog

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

# Setting up a table

level-random = aleatorio
level-easy = fácil
level-normal = normal
level-expert = experto
level-random-about = Elige cualquier jugada válida.
level-easy-about = Suele perder ocasiones. Un niño puede ganarle.
level-normal-about = Un jugador sensato.
level-expert-about = Sopesa las probabilidades de cada jugada.
colour-red = Rojo
colour-green = Verde
colour-yellow = Amarillo
colour-blue = Azul
colour-purple = Morado
colour-cyan = Celeste
policy-stand-in = Si alguien se desconecta, un bot juega en su lugar hasta que vuelva.
policy-forfeit = Quien se desconecta pierde la partida, así que nadie gana nada yéndose para evitar una tirada.
policy-clock = Hay { $seconds } segundos para cada decisión; después la toma un bot.
reach-nearby = cualquiera cerca
reach-private = privada
reach-internet = internet
reach-nearby-about = Cualquiera en esta red puede unirse o mirar.
reach-private-about = Solo los de esta red a quienes digas las palabras de la mesa.
reach-internet-about = Pide a tu router que deje entrar a amigos lejanos. Necesitan la invitación y las palabras.
tui-setup-by-relay = amigos de cualquier lugar

# Joining a table, and its lobby

doing-starting = Empezando
doing-looking = Buscando la mesa
doing-waiting = Esperando a los otros jugadores
join-interrupted = la conexión se cortó mientras se establecía; inténtalo de nuevo
join-wrong-code = esas no son las palabras de la mesa; confírmalas con sus jugadores e inténtalo de nuevo
join-too-many-guesses = esa mesa ha recibido demasiados códigos erróneos; espera un minuto e inténtalo de nuevo
join-not-private = esa mesa no tiene palabras; comprueba que es la mesa correcta, o únete sin ellas
lobby-seats = una mesa tiene de { $least } a { $most } asientos, y al menos uno es tuyo; cambia los jugadores o los bots
lobby-opener-changes = solo quien abrió la mesa puede cambiar el juego
lobby-too-few-seats = la mesa no tiene asientos suficientes para eso; quita un bot, o elige otras reglas
lobby-other-bots = los bots de esta mesa son de otra versión de Fairroll; actualiza el programa más antiguo, o abre una mesa sin bots
lobby-players = En la mesa: { $players }.
lobby-no-answer = La mesa no responde. Reintentando
lobby-full = esa mesa está llena; mírala con `fairroll watch`, o abre la tuya
lobby-too-many = { $free ->
    [one] en esa mesa solo queda un asiento libre; únete con un solo jugador
   *[other] en esa mesa solo quedan { $free } asientos libres; únete con menos jugadores
}
lobby-started = esa mesa está llena y su partida ha empezado; mírala con `fairroll watch`, o vuelve a tu asiento con `fairroll resume`
lobby-turned-away = quien abrió la mesa no te ha admitido; únete a otra, o abre la tuya
lobby-closed = la mesa se ha cerrado; únete a otra, o abre la tuya

# The story of a game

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
story-three-teams = Los equipos son { $first }; { $second }; { $third }.
story-stranded = { $name } también queda fuera, y los otros equipos siguen.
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
story-taken-back = { $name } deshace la jugada.
story-banks = { $name } se planta y guarda { $banked } puntos.
story-wins = ¡Gana { $name }!
story-wins-with = ¡Gana { $name } con { $points } puntos!
story-team-wins = ¡Ganan { $one } y { $other }!
story-second = { $name } queda en segundo lugar.
story-third = { $name } queda en tercer lugar.
story-fourth = { $name } queda en cuarto lugar.
story-fifth = { $name } queda en quinto lugar.
story-sixth = { $name } queda en sexto lugar.
story-out-of-rolls = La partida se ha quedado sin tiradas y termina sin ganador.
story-nobody-left = Todos los bandos han perdido a alguien, así que nadie gana.
story-away = Por ahora, un bot juega por { $who }.
story-all-away = La partida espera a { $who }.
story-stood-in = La mesa sigue, y un bot juega por { $who }.
story-redrawn = La tirada pendiente se hace de nuevo.
story-back = ¡Hola de nuevo, { $who }!
story-by-stand-in = (Suplente)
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
cheer-wins = ¡Gana { $who }!
cheer-team-wins = ¡Ganan { $who }!
cheer-second = ¡Segundo puesto para { $who }!
cheer-third = ¡Tercer puesto para { $who }!

# A player's turn

prompt-roll = { $name }, tira cuando quieras.
prompt-roll-or-hold = { $name }, ¿tiras o te plantas?
prompt-partners-token = { $name }, ¿qué ficha de { $owner } mueves?
prompt-token = { $name }, ¿qué ficha mueves?
choice-roll = Tirar
choice-hold = Plantarse
choice-move = Mover la ficha { $token }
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
hurry-clock = { $name }, un bot elegirá por ti en { $seconds } s.
hurry-nudge = { $name }, te toca, y los demás esperan.

# Hints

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

# The state of a table

status-away = Estás ausente, y un bot juega por ti.
status-away-unplayed = Estás ausente.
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
status-watching = Estás mirando. Este dispositivo comprueba cada tirada.
status-host-dropped = Los demás siguieron sin el ordenador de tu anfitrión.
status-another-game = ¿Otra partida, o salir?
status-rematch-wanted =
    { $names } { $count ->
        [one] quiere
       *[other] quieren
    } otra partida.
status-rematch = Esperando a que los demás acepten otra partida.
status-host-rematches = Tu anfitrión puede empezar otra partida.
status-not-in-next = No tienes asiento en la próxima partida.
status-players-rematch = Los jugadores pueden empezar otra partida.
status-resigning = Tu rendición vale en cuanto la partida pueda seguir.
status-out = Estás fuera de esta partida. Quédate para el resultado y la siguiente.
table-stalled = La partida está en pausa: { $why }. Seguirá sola cuando se pueda guardar.
table-open = { $name } está abierta. Un amigo se une con: { $command }
table-went-home = La mesa se despide de { $who }.
table-paused = Partida pausada por { $who }.
table-computer = el ordenador de la mesa
trust-shared = { $names } juegan desde un mismo ordenador, y confían en él.
trust-alone = Un solo ordenador guarda todos los secretos de esta partida, así que su registro prueba que se jugó según las reglas, no la suerte.
watching-crowded = esa mesa no admite más espectadores; inténtalo más tarde
watching-gone = Los jugadores se han ido.
watching-away = Los jugadores están ausentes. Seguirás mirando cuando vuelva alguno.
rematch-gone = Los demás se han ido, así que no hay revancha.
rematch-not-with = No hay revancha con { $who }. Para otra partida hace falta otra mesa.
rematch-returner = De vuelta, y con asiento en la siguiente partida: { $who }.
rematch-reserved = Los demás están en otra partida. Puedes verla, y tienes asiento en la siguiente.
rematch-no-clock = La próxima partida no tiene reloj.
rematch-hints-on = La próxima partida permite pistas.
rematch-hints-off = La próxima partida no tiene pistas.
rematch-partners = { $names } son pareja, contra los otros dos.
rematch-pair = { $names } son pareja.
rematch-partners-drawn = Las parejas se sortean de nuevo, salvo que se elijan colores.

# Waiting for others

waiting-paused = Partida pausada por { $who }. Seguirá a su vuelta
waiting-absent = Esperando la vuelta de { $who }
waiting-board = Esperando al ordenador que muestra { $table }
waiting-gateway = Esperando al ordenador de { $who }, que te conecta con la mesa
waiting-relay = Esperando al relé, que te conecta con la mesa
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
alone-dropped = La partida siguió sin ti, con { $who }. Se ve aquí mientras estén al alcance.
alone-offline = No tienes conexión. Conéctate a la red para llegar a los demás jugadores.
relay-silent = El relé no responde, así que no se puede llegar a los amigos de otras casas. Fairroll sigue intentándolo.
relay-full = El relé está lleno. Vuelve a intentarlo en unos minutos.
relay-too-much = El relé no acepta más de tu red por ahora. Vuelve a intentarlo en unos minutos.
relay-idle = Nadie vino en una hora, así que el relé ha soltado esta mesa. Ábrela de nuevo, o sal y reanuda.
relay-other-version = El relé usa otra versión de Fairroll. Hay que actualizar uno de los dos.
relay-wrong-key = Otro relé tiene ahora esa dirección. Pide su nueva palabra a quien lo lleva.
net-relay-nobody = Nadie responde en esa mesa. Pide a quien te invitó que tenga Fairroll abierto en pantalla, o que envíe un enlace nuevo.
net-relay-silent = El relé de la mesa no responde, y la mesa no está cerca. Comprueba que tienes conexión y vuelve a intentarlo en unos minutos.
relay-bad-link = Ese no es el enlace completo de un relé. Pídelo de nuevo.
relay-named = Ya puedes jugar con amigos de cualquier lugar, por el relé de { $address }. Una partida que reanudes ahora también pasa por él.
alone-they-are-newer = Otro jugador tiene un Fairroll más reciente. Actualízalo en este dispositivo y reanuda la partida.
alone-they-are-older = El equipo de { $who } tiene un Fairroll más antiguo. Podrá seguir en la partida cuando se actualice.
alone-board-is-older = El equipo de la mesa tiene un Fairroll más antiguo. Podrá volver cuando se actualice.
alone-unreachable = No hay conexión con ningún otro jugador.
alone-not-begun = La partida no ha empezado porque algunos jugadores no han respondido. Puedes esperar o salir.
alone-may-have-finished = Puede que hayan terminado sin ti.
alone-resume-here = Si no te encuentran, pueden escribir `fairroll resume { $here }`.
alone-phones-here = Los teléfonos vuelven solos, o escaneando el código de esta mesa. En un ordenador se puede escribir `fairroll resume { $here }`.
alone-doctor = Si ya han reanudado, ejecuta `fairroll doctor`.
alone-wait-or-leave = Puedes esperar, o salir y reanudar más tarde.
alone-other-game = Otra de tus partidas ha sido reanudada por { $names }: { $game } en { $table }. Para ir allí, escribe `fairroll resume { $handle }`.

# Notices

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
notice-cannot-send = No se puede enviar esto a la página: { $cause }. Prueba otro --data-dir.

# What a player can do

action-away = Ahora vuelvo
action-back = Ya volví
action-nudge = Avisar
action-let-in = Dejar que vuelva
action-sit = Tomar asiento
action-change-game = Cambiar el juego
action-colour = Elegir un color
action-accept = Aceptar las reglas
action-start-now = Empezar ya
action-wait = Esperar a más
action-add-player = Añadir jugador
action-turn-away = Rechazar
action-hint = Pista
action-take-back = Deshacer
action-go-on = Seguir sin ellos
action-rematch = Revancha
action-review = Análisis
action-replay = Repetición
action-chat = Chat
action-exit = Salir
action-resign = Rendirse
action-take-seat = Volver a la partida
action-side-game = Jugar una partida aparte

# Why something can't be done

refusal-has-no-seat = No tienes asiento en esta partida.
refusal-not-your-seat = Ese asiento se juega en otra pantalla.
refusal-out-of-play = Ese asiento ya no tiene turnos en esta partida.
refusal-no-seat-on-offer = No se ofrece ningún asiento.
refusal-has-seat = Ya tienes asiento.
refusal-colour-taken = Otro jugador tiene ese color. Elige otro.
refusal-clock-too-long = Una decisión puede durar una hora como mucho. Indica menos tiempo.
refusal-nobody-here = Alguien debe jugar en este dispositivo. Añade una persona.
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
refusal-too-late = No queda ninguna jugada que se pueda deshacer.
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
refusal-new-address = Este teléfono tiene una dirección nueva. La pantalla de tu anfitrión ofrece ahora pasarte a él.
refusal-move-declined = Tu anfitrión ha mantenido el asiento de ese invitado. Elige otro nombre.
refusal-too-many-guests = Ya hay { $most } invitados. Pide a tu anfitrión que haga sitio.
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
illegal-not-asked = no es tu turno
illegal-over = la partida ha terminado
illegal-choice = `{ $choice }` no es una opción válida ahora
illegal-dice =
    este juego se juega con { $dice ->
        [one] un dado
       *[other] dos dados
    }

# Going on without someone, leaving, resigning and stepping away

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
leave-for-good-about = Todos los asientos de este dispositivo pierden, y te vas sin ver el resultado.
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
away-one = { $name } se ausenta
away-one-about = Mientras tanto, un bot juega por { $name }.
away-all = Todos los de aquí se ausentan
away-all-about = Cualquier tecla o toque los trae a todos de vuelta.
away-back = { $name } ha vuelto
away-back-about = El bot devuelve el asiento a { $name }.

# The check of a roll, and of the dice

check-sealed-alone = Este dispositivo selló un número secreto para cada tirada antes de empezar la partida.
check-matches-alone = El número de esta tirada coincide con su sello, así que ninguna jugada lo ha cambiado.
check-trusting = No participó ningún otro dispositivo, así que confías en este.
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
odds-nearly-always = en casi todas las partidas
odds-in-ten = en unas { $games } de cada 10 partidas
odds-one-in = en 1 de cada { $games } partidas, más o menos
odds-hardly-ever = en menos de 1 partida de cada millón

# The result and the review

place-left = abandonó la partida
place-out-with-partner = fuera con su pareja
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
highlight-comeback-squares = Remontada de { $us }, desde { $size } casillas por detrás de { $them }.
highlight-comeback-points = Remontada de { $us }, desde { $size } puntos por detrás de { $them }.
highlight-capture = { $name } comió una ficha de { $victim } que estaba a { $left } casillas de la meta.
highlight-most-captures = { $name } comió más fichas que nadie: { $count }.
highlight-best-turn = { $name } tuvo el mejor turno: { $points } puntos.
highlight-bust = { $name } perdió { $points } puntos en una tirada.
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
review-fell = La probabilidad de ganar bajó del { $had }% al { $got }%.
coach-missed = Esta la fallaste antes. Tu color: { $colour }.
coach-found = Una posición nueva. Tu color: { $colour }.
coach-own = De una partida tuya. Tu color: { $colour }.
coach-roll = { $name }, tras la tirada { $roll }.
coach-costs = Cuesta { $cost } puntos porcentuales.
coach-as-good = Es casi tan buena como la mejor.
coach-best = ¡Es la mejor opción!
coach-why = Motivo: { $why }.
coach-better = Mejor: { $choice }.
coach-played = Jugada: { $choice }.
coach-choice = { $offer } ({ $chance }% { $aim })
hint-rank = la { $rank }.ª
hint-same = igual que la ficha { $token }
hint-best = la mejor
review-turning-point = El mayor giro antes del final fue la tirada { $roll }, que llevó a { $who } del { $from }% al { $to }%: { $what }
review-shares = La suerte valió { $luck } puntos porcentuales, y las decisiones de todos, { $skill }.
review-despite = La suerte compensó con creces los errores.
review-by-choices = Sobre todo las mejores decisiones dieron la partida a { $who }.
review-by-dice = Sobre todo los dados decidieron la partida a favor de { $who }.
review-by-default = La partida fue para { $who } porque los demás la dejaron.
review-undecided = Nadie ha ganado aún esta partida.

# Saved games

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
progress-listing = Leyendo las partidas guardadas…
progress-counting = Contando las partidas…
progress-checking = Comprobando el registro…
progress-weighing = Sopesando cada tirada…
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

# The standings

standings-bots = bots de nivel { $level }
standings-unfinished-key = Nadie puede saber quién detuvo una partida, así que queda sin terminar para todos los que seguían en ella. Ir detrás es que otro tenía más probabilidad de ganar.
standings-namesakes = Si varios jugadores compartían nombre, aquí es el de este dispositivo, y los demás van numerados.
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

# The check of a record

verdict-unfinished = Válido: cada firma, tirada y jugada es correcta. La partida está sin terminar.
verdict-no-winner = Válido: cada firma, tirada y jugada es correcta. La partida terminó sin ganador.
verdict-won = Válido: cada firma, tirada y jugada es correcta. La partida terminó con la victoria de { $winners }.
verdict-counts = El resultado cuenta.
verdict-side-game = Es una partida aparte, que no cuenta para nadie.
verdict-does-not-count = El resultado no cuenta: la terminaron muy pocos jugadores, con un Fairroll anterior.
verdict-id = El identificador de la partida es { $id }.
verdict-head = Su último hash, igual en la copia de cada jugador, es { $head }.
verdict-file = Su archivo es { $path }
verdict-how-to-check = El archivo no guarda ningún secreto. Cualquiera puede comprobarlo con: fairroll verify ARCHIVO
report-cut-short = El archivo se corta a mitad de una entrada, así que le faltan bytes al final. Solo se comprobó lo anterior. La copia de otro jugador puede estar entera.
report-not-begun = esa partida no ha empezado, así que no hay nada que mostrar; reanúdala
report-resigned =
    Rendición de { $who } tras { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    }.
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
report-dealt-one = La tirada { $first } fue generada por { $dealers }.
report-cheated = Trampa de { $who }. La prueba está en el registro, y es válida.
report-unsigned = Al final le falta la firma de { $absent }.
report-left-here = Esta copia termina antes de tiempo, por el abandono de { $who }.
report-other-bots = Si hay bots, son de otra versión, así que solo se comprobó que sus jugadas fueran válidas.
report-meanwhile-one = La tirada { $number } fue lanzada por { $dealers } mientras no estabas. Este dispositivo la ha comprobado.
report-meanwhile = Las tiradas { $first } a { $last } fueron lanzadas por { $dealers } mientras no estabas. Este dispositivo las ha comprobado.

# What is wrong with a record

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
terms-seats = una mesa tiene de { $min_seats } a { $max_seats } asientos, y los equipos necesitan 4 o 6
terms-rolls = una partida tiene de 1 a { $max_rolls } tiradas
terms-owners = cada miembro ocupa un asiento, y cada asiento es de un miembro o de un bot
terms-key = la clave de un miembro no es válida
terms-repeat = dos miembros tienen la misma clave o el mismo sello
terms-policy = su reloj, su tiempo de espera o sus colores no son válidos
terms-origin = la partida de la que parte incumple las reglas
damage-stuck = El registro dañado se podrá reparar cuando haya otro jugador al alcance.
damage-goes-on = Se guarda una copia al lado, y la partida sigue desde la última entrada buena.
damage-fetched = Se guarda una copia al lado, y la partida se pide de nuevo a los otros jugadores.
damage-kept = Se deja como está.
damage-found = { $path } está dañado: { $damage }. { $remedy }
damage-lost-memory = al registro de este dispositivo le falta parte de lo que ha jugado, así que no puede seguir con seguridad; los demás pueden seguir sin ti
damage-old-copy = esta es una copia antigua de la partida, y tu asiento ha seguido jugando; no se cambió nada, así que reanúdala donde jugaste por última vez

# The data folder and the settings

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

# What only the static site says

site-other-tab = esa partida está abierta en otra pestaña de este navegador; juégala allí o cierra esa pestaña
site-no-storage = este navegador no deja que el sitio guarde nada; permítele guardar datos y vuelve a abrir la página
site-storage-lost = este navegador no puede guardar la partida; libera espacio o deja que los demás sigan mientras un bot juega por ti
site-cannot-host = este sitio no tiene relé, así que no puede abrir una mesa; ábrela en un ordenador y escanea su código
site-bad-link = ese no es el enlace completo de una mesa; escanea su código o pega el enlace entero
site-invite-for-computers = esa invitación solo sirve en un ordenador; pide el enlace para teléfonos
site-table-newer = esa mesa usa un Fairroll más reciente que esta página; ciérrala y vuelve a abrirla y, si no basta, pide a quien mantiene el sitio que lo actualice
site-table-older = esa mesa usa un Fairroll más antiguo que esta página; pide a sus jugadores que actualicen Fairroll
site-scan-again = Volverás a entrar en cuanto regrese. Si está encendido, comprueba la wifi o escanea su código de nuevo.
site-table-full = esa mesa no tiene asientos libres; puedes mirar y sentarte cuando quede uno
site-turned-away = quien abrió la mesa no te ha admitido
site-next-table = La mesa se ha cerrado. Esperando la siguiente
site-other-table = Ese ordenador ha abierto otra mesa. Escanea su código para unirte, o espera a que reanude esta partida.
site-saved = La partida está guardada. Vuelve a ella con Reanudar.
site-pick-a-record = elige un archivo cuyo nombre termine en .fairroll
site-game-gone = ya no tienes asiento en esa partida; empieza otra
site-needs-code = esa mesa es privada; pide las palabras a sus jugadores
site-crowded = en esa mesa no cabe otro espectador; inténtalo más tarde

## The full screen
## Each id begins with `tui-`.

# The window

tui-window-too-small = Agranda la ventana: al menos { $columns } por { $rows }.
tui-window-too-low = El tablero de cinco o seis necesita { $rows } líneas, y esta ventana tiene { $has }. Hazla más alta, o reduce la letra.
tui-window-latin-keys = Cambia el teclado a letras latinas para usar esa tecla.
tui-window-more-rows = más
tui-window-cannot-draw = no se puede dibujar en la terminal ({ $why }); prueba con --plain
# The name of this language in Latin letters, for a screen that can't draw its script.
tui-window-language-in-latin = Español
tui-window-in-english = La pantalla completa no dibuja bien este idioma ({ $language }), así que usa el inglés. Para { $language }, ejecuta `fairroll --plain` o `fairroll web`.

# Dialogs

tui-dialog-failure-title = No ha funcionado
tui-dialog-ok = Vale
tui-dialog-name-title = ¿Cómo te llamas?
tui-dialog-name-about = Es lo que ven los demás en la mesa.
tui-dialog-empty-field = escríbelo o pégalo primero, o pulsa Esc para volver

# The menu

tui-menu-welcome = ¡Te damos la bienvenida a Fairroll!
tui-menu-tagline = Sin servidor, y con dados que nadie puede trucar.
tui-menu-games-about = Lleva cuatro fichas a la meta en Ludo, o llega a 100 en Double Hog.
tui-menu-play-about = Contra bots, en un teclado o con amigos de tu red.
tui-menu-nearby-about = Únete a una partida que alguien ha abierto, o mírala.
tui-menu-resume-about = Sigue una partida guardada, o repasa una terminada.
tui-menu-rules-about = Cómo se juega a Ludo y a Double Hog.
tui-menu-exit-about = Hasta pronto.
tui-menu-continue = Pulsa c para continuar { $title } con { $players }
tui-menu-repeat-last = Pulsa a para repetir la última: { $title }

# The quick ways to play

tui-play-ludo-bots-about = Empieza al momento.
tui-play-ludo-shared = Ludo en un teclado
tui-play-shared-about = De dos a seis personas, por turnos.
tui-play-hog-bot = Double Hog contra un bot
tui-play-hog-bot-about = Dos dados y una carrera hasta 100.
tui-play-hog-shared = Double Hog en un teclado
tui-play-setup = Preparar una partida
tui-play-setup-about = Elige jugadores, bots y reglas.
tui-play-host = Abrir una mesa
tui-play-host-about = Tus amigos se unen desde su equipo.
tui-play-preset-classic = Ludo se juega al modo clásico, sin seguros
tui-play-preset-star = Ludo se juega como en el móvil, con seguros
tui-play-own-name = Juegas como { $name }
tui-play-change-key = ({ $key } para cambiar)

# The players at one keyboard

tui-players-ask-count = ¿Cuántos juegan? (de { $least } a { $most })
tui-players-ask-names = ¿Cómo se llaman los { $count } jugadores?
tui-players-next = Siguiente
tui-players-start = Sortear el orden y empezar

# Setting up

tui-setup-game = Juego
tui-setup-game-about = Ludo es una carrera por un tablero. Double Hog es solo de dados.
tui-setup-preset-changed = { $preset }, con cambios
tui-setup-friends = Amigos
tui-setup-friends-about = Asientos para gente en otros equipos. Puedes empezar con menos.
tui-setup-bots = Bots
tui-setup-bots-about = Asientos para bots. Una mesa tiene de dos a seis asientos.
tui-setup-keep-rules = Mantener estas reglas
tui-setup-people = Personas aquí
tui-setup-people-about = Cuántos se turnan en este teclado.
tui-setup-people-or-board-about = Cuántos se turnan en este teclado. Con 0, solo muestra el tablero.
tui-setup-name-about = Escribe el nombre que ven los demás.
tui-setup-bot-level = Nivel de bots
tui-setup-clock = Reloj
tui-setup-clock-about = El tiempo para cada decisión. Después decide un bot.
tui-setup-clock-seconds = { $seconds } s
tui-setup-absent = Si uno se cae
tui-setup-seats = Cada asiento
tui-setup-seats-about = Un color para cada jugador, y un nivel para cada bot.
tui-setup-seats-shown = a la vista
tui-setup-seats-hidden = oculto
tui-setup-hints = Pistas
tui-setup-hints-about = Si se puede pedir consejo al experto.
tui-setup-table-name = Nombre de mesa
tui-setup-table-name-about = Lo que ven tus amigos en su lista. Si está vacío, lleva tu nombre.
tui-setup-reach = Quién entra
tui-setup-address = Dirección
tui-setup-address-about = Déjala vacía, salvo que redirijas tú un puerto: entonces escribe HOST:PUERTO.
tui-setup-offer = Proponer esta partida
tui-setup-open = Abrir la mesa
tui-setup-start = Empezar la partida

# Saved sets of rules

tui-sets-save-title = Guardar estas reglas como
tui-sets-save-about = Aparecerán junto a las demás reglas, con este nombre.
tui-sets-title = Reglas guardadas
tui-sets-keep = Conservar
tui-sets-replace = Reemplazar
tui-sets-forget = Olvidar

# Nearby tables

tui-nearby-searching = Buscando mesas…
tui-nearby-empty = Una mesa aparece aquí sola cuando alguien la abre en esta red. Si no, pide su invitación, o ejecuta: fairroll doctor
tui-nearby-by-invite = Usar una invitación o dirección
tui-nearby-invite-title = Ir a una mesa
tui-nearby-invite-about = Pega su invitación, o escribe su nombre o DIRECCIÓN:PUERTO.
tui-nearby-unjoinable = no disponible
tui-nearby-started = en juego
tui-nearby-seats = { $taken } de { $seats } asientos

# The words of a private table

tui-code-title = Esta mesa es privada
tui-code-about = Escribe las palabras que ve en su pantalla quien abrió la mesa.
tui-code-wrong = Esas no eran las palabras. Pídelas otra vez y escríbelas.

# The lobby

tui-lobby-empty-seat = un asiento libre
tui-lobby-bot = bot { $level }
tui-lobby-own-seat = { $name } (tú)
tui-lobby-reading = leyendo reglas
tui-lobby-ready = a punto
tui-lobby-would-start = empezaría ya
tui-lobby-join-command = Tus amigos eligen Mesas cercanas, o ejecutan:
tui-lobby-code = La mesa es privada. Sus palabras:
tui-lobby-phone-code = El código para teléfonos
tui-lobby-hints-off = No hay pistas.
tui-lobby-rules = Todas las reglas
tui-lobby-add-title = Añadir un jugador
tui-lobby-add-about = ¿Quién más juega en este teclado?
tui-lobby-close-title = ¿Cerrar la mesa?
tui-lobby-close-about = Quienes se han unido también tendrán que irse.
tui-lobby-close-cancel = Dejarla abierta
tui-lobby-close-confirm = Cerrarla
tui-lobby-turn-away-title = Echar a alguien
tui-lobby-turn-away-about = Se van también todos los que juegan en su equipo.
tui-lobby-turn-away-cancel = A nadie
tui-lobby-colour-title = ¿El color de quién?

# Inviting a friend

tui-invite-title = Invitar a un amigo
tui-invite-nearby = En esta red, elige Mesas cercanas o ejecuta:
tui-invite-anywhere = Un amigo en cualquier lugar pega esto en Mesas cercanas, o lo ejecuta:
tui-invite-distant = Si la mesa no le aparece, o está lejos, envíale esta invitación. Se pega en Mesas cercanas, o después de: fairroll join
tui-invite-code = La mesa es privada, así que también necesita sus palabras:
tui-invite-phones-scan = Un teléfono escanea el código.
tui-invite-phones-no-room = Un teléfono abre este enlace. Una ventana mayor lo muestra como código.
tui-invite-copied = Copiada, si esta terminal lo permite. Si no, selecciónala con el ratón.

# The game

tui-game-story = Lo que ha pasado
tui-game-first = 1.º
tui-game-second = 2.º
tui-game-third = 3.º
tui-game-fourth = 4.º
tui-game-fifth = 5.º
tui-game-sixth = 6.º
tui-game-note-own-seat = tú
tui-game-note-away = ausente
tui-game-note-stand-in = ausente, bot
tui-game-note-waited = lleva { $seconds } s
tui-game-hint-token = Pista: ficha { $token }, { $chance } { $aim }. Motivo: { $reason }.
tui-game-hint-roll = Pista: tirar, { $chance } { $aim }. Motivo: { $reason }.
tui-game-hint-hold = Pista: plantarse, { $chance } { $aim }. Motivo: { $reason }.
tui-game-come-back = Pulsa una tecla para volver.
tui-game-someone-back = Alguien ha vuelto
tui-game-wait-or-go-on = Espera cuanto quieras, o:
tui-game-rematch = Otra partida
tui-game-replay = Repetición
tui-game-bell-on = El timbre está activado.
tui-game-bell-off = El timbre está desactivado.

# Going on without someone

tui-go-on-title = ¿Seguir sin ellos?
tui-go-on-about = Nadie queda fuera si no están de acuerdo todos los que siguen.
tui-go-on-too-few = Quedan muy pocos para que siga la partida de verdad.
tui-go-on-wait = Esperar
tui-go-on-wait-about = Aún pueden volver a su asiento.

# Chat

tui-chat-title = Charla
tui-chat-about = Lo que digas no queda en el registro de la partida.

# The check of a roll

tui-fairness-title = ¿Hubo trampa?
tui-fairness-roll = En la tirada { $number } salió { $faces }, y es correcta.
tui-fairness-own-dealer = { $name } (aquí)
tui-fairness-share = puso un número que empieza por { $share }
tui-fairness-no-rolls = Nadie ha tirado aún. Cada tirada se comprobará.
tui-fairness-tally = Los dados hasta ahora
tui-fairness-face-column = { $face }
tui-fairness-expected = esperado

# Saved games

tui-saved-title = Partidas guardadas
tui-saved-search-title = Partidas guardadas con: { $words }
tui-saved-empty = Aún no hay partidas. Cada una se guarda mientras se juega, y aparece aquí.
tui-saved-delete-title = ¿Borrar esta partida?
tui-saved-delete-finished = También sale de la clasificación. No se puede deshacer.
tui-saved-delete-cancel = Conservarla
tui-saved-proof-title = La partida entera
tui-saved-standings-title = Clasificación

# The replay

tui-replay-title = Repetición: tirada { $so_far } de { $all }
tui-replay-pause = Pausa
tui-replay-play = Ver
tui-replay-digit-keys = a esa décima de la partida

# The review

tui-review-title = ¿Suerte o maña?
tui-replay-chances = Probabilidad de ganar
tui-course-more = Otra ronda
tui-review-chart =
    probabilidad de ganar de cada jugador, en { $rolls ->
        [one] { $rolls } tirada
       *[other] { $rolls } tiradas
    }

# The keys and the rules

tui-help-keys-title = Teclas
tui-help-interrupt-key = salir ya; la partida se guarda
tui-help-presets-title = Otras formas de jugar

# Settings

tui-settings-title = Ajustes
tui-settings-name = Nombre
tui-settings-name-about = Lo que ven los demás en la mesa.
tui-settings-pace = Ritmo
tui-settings-pace-about = La velocidad de los dados, las fichas y los bots.
tui-settings-pace-changed = Ritmo: { $pace }
tui-settings-pace-slow = lento
tui-settings-pace-normal = normal
tui-settings-pace-fast = rápido
tui-settings-pace-instant = inmediato
tui-settings-bell = Timbre
tui-settings-bell-about = La terminal suena cuando te toca.
tui-settings-ascii = Solo ASCII
tui-settings-ascii-about = Para una fuente que dibuja mal el tablero.
tui-settings-auto-roll = Tirar por mí
tui-settings-take-back-time = { $seconds ->
    [0] un instante
   *[other] { $seconds } s
}
tui-settings-take-back-about = Cuánto tiempo puede Retroceso deshacer tu jugada. Mientras, los demás esperan.
tui-settings-language = Idioma
tui-settings-language-about = Las traducciones las hizo un modelo de IA.
tui-settings-on = sí
tui-settings-off = no

# What a key does, in the hints at the foot of the screen. Keep these short.

tui-key-repeat-last = igual que la última vez
tui-key-by-invite = usar una invitación
tui-key-host = abrir una mesa
tui-key-player-count = ese número
tui-key-step-ten = de diez
tui-key-step-hundred = de cien en cien
tui-key-next-highlight = próxima captura o plante
tui-key-review-from-replay = ¿suerte o maña?
tui-key-review-from-saved = ¿suerte?
tui-key-replay-unfinished = repetición hasta aquí
tui-key-open-table = abrir la mesa
tui-key-come-back = ya estoy
tui-key-rematch = otra partida
tui-key-check-finished = comprobar
tui-key-fairness = ¿trampa?
tui-key-bell = timbre sí o no
tui-key-wait = esperar a más
tui-key-add-player = añadir un jugador en este teclado
tui-key-copy-invite = copiar la invitación
tui-key-move-token = mover esa ficha
tui-key-chat = hablar
tui-key-first-last = inicio, final
tui-key-keys = teclas
tui-key-choose = elegir
tui-key-back = volver
tui-key-open = abrir
tui-key-continue = continuar
tui-key-standings = clasificación
tui-key-settings = ajustes
tui-key-page = página
tui-key-join = unirse
tui-key-watch = mirar
tui-key-play = jugar
tui-key-change-rules = cambiar reglas
tui-key-change-name = cambiar nombre
tui-key-next = siguiente
tui-key-start = empezar
tui-key-name = nombre
tui-key-rules = reglas
tui-key-scroll = desplazar
tui-key-close = cerrar
tui-key-game = juego
tui-key-step = paso
tui-key-pause = pausa
tui-key-play-replay = ver
tui-key-pace = ritmo
tui-key-player = jugador
tui-key-resume = reanudar
tui-key-replay = repetición
tui-key-search = buscar
tui-key-delete = borrar
tui-key-check = comprobar
tui-key-change = cambiar
tui-key-next-value = siguiente valor
tui-key-done = listo
tui-key-save-rules = guardar reglas
tui-key-forget-rules = olvidar reglas
tui-key-cancel = cancelar
tui-key-send = enviar
tui-key-go-on = seguir
tui-key-nudge = avisar
tui-key-let-in = dejar entrar
tui-key-review = análisis
tui-key-skip = saltar
tui-key-take-back = deshacer
tui-key-mistakes = ver los errores
tui-key-other-move = la otra jugada
tui-key-next-lesson = siguiente
tui-key-practise = practicar
tui-key-away = ausentarse
tui-key-resign = rendirse
tui-key-take-seat = volver a la partida
tui-key-story = historia
tui-key-accept = aceptar
tui-key-start-now = empezar ya
tui-key-invite = invitar
tui-key-leave = salir
tui-key-roll = tirar
tui-key-hold = plantarse
tui-key-move = mover
tui-key-hint = pista
tui-key-turn-away = echar
tui-key-sit = sentarse
tui-key-change-game = cambiar juego
tui-key-colour = color

## Plain lines
## Each id begins with `plain-`.

# Any question

plain-ask-choice = Escribe de 1 a { $last }, o una palabra. (Enter para { $usual })
plain-ask-choice-unknown = Eso no está en la lista.
plain-ask-choice-ambiguous = Eso encaja con { $words }; escribe algo más.
plain-ask-choice-about = { $label }. { $about }
plain-ask-number = { $question } (de { $least } a { $most }; Enter para { $default })
plain-ask-number-again = Escribe un número de { $least } a { $most }.
plain-ask-default-yes = { $question } (sí o no; Enter para sí)
plain-ask-default-no = { $question } (sí o no; Enter para no)
plain-ask-yes-or-no-again = Escribe sí o no.
plain-ask-name = ¿Cómo te llamas? (Enter para { $name })
plain-ask-back = Volver

# The menu

plain-menu-welcome = Te damos la bienvenida a Fairroll: juegos con amigos, con dados que nadie puede trucar.
plain-menu-games-about = En Ludo corres con cuatro fichas por el tablero. En Double Hog tiras dos dados para llegar a 100.
plain-menu-resumable = Puedes reanudar { $game }.
plain-menu-ask = ¿Qué quieres hacer?
plain-menu-play-or-exit = ¿Jugar una partida o salir?

# The rules

plain-rules-ask-game = ¿Las reglas de qué juego?
plain-rules-title = Las reglas de { $title }:
plain-rules-presets = Otras formas de jugarlo, en «Tu propia partida»:
plain-rules-back = Volver al menú

# Setting up

plain-setup-custom = Tu propia partida: personas en este teclado, bots y reglas de la casa
plain-setup-host = Abrir una mesa para amigos cercanos
plain-setup-repeat-last = Igual que la última vez: { $title }
plain-setup-welcome = ¡Te damos la bienvenida a { $game }! { $about }
plain-setup-rules-or-exit = Escribe reglas para ver las reglas, o salir para salir.
plain-setup-ask-game = ¿Ludo o Double Hog?
plain-setup-ask-count = ¿Cuántos juegan? (de { $least } a { $most }; Enter para { $usual })
plain-setup-count-again = Escribe un número de { $least } a { $most }. Los bots también cuentan.
plain-setup-ask-player = ¿Cómo se llama el jugador { $number }? (Enter para { $name })
plain-setup-ask-player-bot = ¿Cómo se llama el jugador { $number }? (Enter para un bot)
plain-setup-ask-player-or-bot = ¿Cómo se llama el jugador { $number }? (Enter para { $name }, o escribe bot)
plain-setup-ask-seats = ¿Cuántos asientos, contigo y los bots?
plain-setup-ask-bots = ¿Cuántos bots?
plain-setup-ask-level = ¿Qué nivel tienen los bots?
plain-setup-ask-reach = ¿Quién puede unirse?
plain-setup-ask-address = Si rediriges tú un puerto, escribe HOST:PUERTO. (Enter si no)
plain-setup-ask-preset = ¿Qué reglas?
plain-setup-ask-keep-rules = ¿Mantener las reglas de la casa de la última vez: { $title }?
plain-setup-ask-change-rules = ¿Cambiar alguna regla de la casa?
plain-setup-ask-quick = ¿Jugar al Ludo rápido?
plain-setup-ask-rule = Escribe una regla y su nuevo valor, como arriba. (Enter al terminar)
plain-setup-rules-changed = Ahora: { $title }.

# The clock, the colours and other details

plain-details-offer = Escribe más para el reloj, los colores y otros detalles.
plain-details-ask-hints = ¿Se pueden pedir pistas?
plain-details-ask = ¿Qué quieres cambiar?
plain-details-clock = Reloj: un tiempo para cada decisión
plain-details-colours = Colores, y con ellos las parejas
plain-details-levels = Niveles: uno para cada bot
plain-details-absent = Ausentes: qué pasa si alguien se cae
plain-details-board = Solo el tablero: tu asiento es para un amigo
plain-details-save-rules = Guardar estas reglas con un nombre
plain-details-done = Listo
plain-details-ask-clock = ¿Cuántos segundos para cada decisión? 0 es sin reloj.
plain-details-ask-absent = ¿Qué pasa si alguien se cae?
plain-details-ask-colour = ¿Qué color para { $name }?
plain-details-ask-level = ¿Qué nivel tiene { $bot }?
plain-details-ask-set-name = ¿Cómo se llaman estas reglas? (Enter para dejarlo)
plain-details-board-chosen = Nadie juega en este equipo. Muestra el tablero.

# Nearby tables

plain-nearby-searching = Buscando mesas. Aparecen aquí según se abren.
plain-nearby-empty = Ahora no hay mesas.
plain-nearby-title = Mesas:
plain-nearby-table = { $name }: { $game }, { $taken } de { $seats } asientos ocupados
plain-nearby-started = en juego
plain-nearby-ask = Escribe el número de una mesa, mirar y un número, una invitación, o volver.
plain-nearby-unknown = Esa mesa no está en la lista.
plain-nearby-ask-code = ¿Cuáles son las palabras de la mesa? Pregunta a quien la abrió. (Enter para dejarlo)

# The lobby

plain-lobby-title = Estás en la mesa «{ $name }».
plain-lobby-seats = Asientos ocupados, { $taken } de { $seats }: { $players }.
plain-lobby-bot = { $name } (bot { $level })
plain-lobby-reading = { $name } (leyendo las reglas)
plain-lobby-would-start = { $name } (empezaría ya)
plain-lobby-hints-off = Las pistas están desactivadas.
plain-lobby-unknown-name = No se ha unido nadie con ese nombre.

# Inviting a friend

plain-invite-nearby = Un amigo en esta red escribe: { $command }
plain-invite-anywhere = Un amigo en cualquier lugar escribe: { $command }
plain-invite-distant = Si así no la encuentra: fairroll join { $invite }
plain-invite-code = La mesa es privada. Sus palabras: { $code }
plain-invite-phone = Un teléfono abre este enlace: { $link }

# The game

plain-game-help-offer = Escribe ayuda cuando quieras, para ver qué puedes hacer.
plain-game-story = La partida hasta ahora:
plain-game-turn = Es el turno de { $name }.
plain-game-clock =
    Tienes { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }.
plain-game-offer-lands = { $offer }. Queda { $place }.
plain-game-roll-or-hold = t o p
plain-game-choice-needed = Hay más de una opción.
plain-game-hint = Pista: { $best }. Motivo: { $reason }.
plain-game-hint-chance = { $offer }: { $chance } { $aim } ({ $standing }).
plain-game-waiting = Esperando.
plain-game-refused = { $refusal } Escribe ayuda para ver qué puedes hacer.
plain-game-unknown-name = Nadie con ese nombre juega en esta partida.
plain-game-side-game-about = Esta es una partida aparte, que no cuenta para nadie. La de verdad está guardada y espera a sus jugadores.
plain-game-place = Puesto { $rank }: { $name }, { $text }.
plain-game-wins = Partidas ganadas: { $wins }.
plain-game-ask-leave = ¿Abandonar para siempre? Pierdes la partida y no podrás volver.
plain-game-resign-instead = Para ver el resultado y jugar otra, escribe mejor rendirse.

# What to type next at a table

plain-prompt-accept = (sí o no; Enter para sí)
plain-prompt-start = Escribe empezar para jugar con menos, o ayuda.
plain-prompt-sit = Escribe sentarse para tomar un asiento.
plain-prompt-come-back = Pulsa Enter para volver.
plain-prompt-back-name = Escribe volver cuando regresen.
plain-prompt-take-seat = Escribe volver para regresar a la partida.
plain-prompt-let-in = Escribe dejar entrar para que vuelvan.
plain-prompt-take-back = Hasta que siga la partida, puedes escribir deshacer.
plain-prompt-nudge = { $name } está tardando. Puedes escribir avisar.
plain-prompt-go-on-stand-in = Puedes esperar más, o escribir seguir para que un bot juegue por ellos.
plain-prompt-go-on-forfeit = Puedes esperar más, o escribir seguir para jugar sin ellos para siempre.
plain-prompt-go-on-side-game = Puedes esperar más, o escribir seguir para una partida aparte, que no cuenta para nadie.
plain-prompt-rematch = (otra, salir, análisis, repetición o menú)
plain-prompt-rematch-waiting = Escribe salir para dejar de esperar.
plain-prompt-over = (salir, análisis, repetición o menú)

# Where everyone stands

plain-board-yard = en casa
plain-board-home = en la meta
plain-board-column = en el pasillo, a { $left } de la meta
plain-board-safe-square = en la casilla segura { $square }, a { $left } de la meta
plain-board-square = en la casilla { $square }, a { $left } de la meta
plain-board-token = ficha { $token } { $place }
plain-board-tokens = fichas { $tokens } { $place }
plain-board-all-tokens = todas { $place }
plain-board-seat = { $name } ({ $colour }): { $state }.
plain-board-seat-with-partner = { $name } ({ $colour }, con { $partner }): { $state }.
plain-board-scores = Puntos: { $scores }.
plain-board-scores-at-risk =
    Puntos: { $scores }. En riesgo: { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }.
plain-board-score-out = { $name } { $score } (fuera)

# The check of a roll

plain-fairness-roll = ¿Hubo trampa? En la tirada { $number } salió { $dice }.
plain-fairness-share = El número de { $name } empezaba por { $share }.
plain-fairness-no-rolls = Aún no se ha tirado ningún dado.
plain-fairness-tally = Los dados hasta ahora:
plain-fairness-faces =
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

# The answers that `help` lists

plain-help-accept = sí: aceptar las reglas
plain-help-start = empezar: jugar con los presentes
plain-help-wait = esperar: mejor esperar a más gente
plain-help-add = añadir NOMBRE: otro jugador en este teclado
plain-help-turn-away = echar NOMBRE: sacar a alguien de la mesa
plain-help-sit = sentarse: tomar un asiento libre
plain-help-change = cambiar: cambiar las reglas, los bots o el reloj
plain-help-colour = color: elegir un color
plain-help-choose = tirar, plantarse o el número de una ficha: hacer tu jugada
plain-help-hint = pista: la mejor opción, y por qué
plain-help-take-back = deshacer: retirar tu jugada
plain-help-board = tablero: cómo va cada uno
plain-help-fairness = trampa: ¿hubo trampa? Cómo se comprobó la última tirada
plain-help-who = quién: quién está en la mesa
plain-help-rules = reglas: las reglas en vigor
plain-help-invite = invitar: cómo llega un amigo
plain-help-chat = decir TEXTO: hablar con la mesa
plain-help-nudge = avisar: pedir a quien le toca que juegue
plain-help-let-in = dejar entrar: que vuelvan a su asiento
plain-help-go-on = seguir: jugar sin los ausentes
plain-help-side-game = seguir: jugar una partida aparte, que no cuenta para nadie
plain-help-take-seat = volver: regresar a la partida que cuenta
plain-help-away = ausente: un bot juega por ti hasta que pulses Enter
plain-help-away-name = ausente NOMBRE: un bot juega por uno de ustedes; sin nombre, por todos
plain-help-back-name = volver NOMBRE: ese jugador recupera su asiento
plain-help-resign = rendirse: perder esta partida, y quedarse para el resultado y la siguiente
plain-help-resign-name = rendirse NOMBRE: ese jugador deja esta partida
plain-help-rematch = otra: otra partida
plain-help-review = análisis: suerte y errores
plain-help-replay = repetición: la partida, paso a paso
plain-help-goodbye = adiós: irte, y que un bot juegue hasta que reanudes
plain-help-pause = pausa: parar por ahora, con la partida guardada
plain-help-leave = abandonar: dejar tu asiento para siempre

# Saved games

plain-saved-empty = Aún no hay partidas guardadas.
plain-saved-ask = ¿Qué partida?
plain-saved-ask-latest = ¿Qué partida? Estas son las últimas; busca si es más antigua.
plain-saved-no-match = Ninguna partida guardada tiene todas esas palabras.
plain-saved-standings = Clasificación: quién gana más
plain-saved-finished = Esa partida ha terminado.
plain-saved-review = Análisis: suerte y errores
plain-saved-replay = Repetición, paso a paso
plain-saved-check = Comprobar cada tirada y jugada
plain-saved-ask-delete = ¿Borrarla para siempre? También sale de la clasificación.
plain-saved-deleted = Borrada.

# The replay

plain-replay-roll = Tirada { $number }: { $story }
plain-replay-ask = Enter para la siguiente tirada; atrás, una tirada de 1 a { $last }, todo o listo.
plain-replay-unfinished = El registro acaba aquí. La partida está sin terminar.

# The review

plain-review-title = Análisis de { $title }.
plain-replay-chances = Probabilidad de ganar: { $chances }.
plain-coach-refused = Esa no es una de las opciones. Escribe listo para terminar.
plain-coach-next = Pulsa Intro para ver el siguiente error con su posición, o escribe listo.
plain-review-faces = Sacó { $faces }.
plain-review-chart = La probabilidad de ganar a lo largo de la partida ({ $key }):
plain-review-chart-row = Tirada { $roll }: { $chances }

# The ways to type each answer, between ASCII commas. The English ones work in every language.
# A message that tells the player what to type must use one of them.

plain-typed-say = decir, di
plain-typed-add = añadir, agregar
plain-typed-turn-away = echar
plain-typed-roll = tirar, t, tira, tirar otra vez, lanzar
plain-typed-hold = plantarse, p, plantarme, me planto
plain-typed-hint = pista, consejo
plain-typed-take-back = deshacer
plain-typed-board = tablero, posición, puntos, quién
plain-typed-rigged = trampa, hubo trampa, dados
plain-typed-rules = reglas
plain-typed-invite = invitar, invitación
plain-typed-start = empezar, empezar ya
plain-typed-go-on = seguir, continuar
plain-typed-wait = esperar
plain-typed-away = ausente, ahora vuelvo
plain-typed-nudge = avisar
plain-typed-let-in = dejar entrar
plain-typed-sit = sentarse, sentarme
plain-typed-change = cambiar
plain-typed-colours = colores, color
plain-typed-goodbye = adiós
plain-typed-pause = pausa, pausar, guardar
plain-typed-leave = abandonar
plain-typed-back = volver, atrás, menú
plain-typed-come-back = volver, ya volví
plain-typed-menu = menú, atrás
plain-typed-resign = rendirse, me rindo
plain-typed-again = otra, otra partida, jugar, revancha
plain-typed-review = análisis
plain-typed-practise = practicar
plain-typed-replay = repetición
plain-typed-help = ayuda
plain-typed-quit = salir
plain-typed-yes = sí, s, vale, acepto
plain-typed-no = no
plain-typed-none = ninguno, cero
plain-typed-one = uno, una
plain-typed-two = dos
plain-typed-three = tres
plain-typed-four = cuatro
plain-typed-move-token = mover ficha, sacar ficha, mover, sacar, ficha, f
plain-typed-more = más
plain-typed-clock = reloj
plain-typed-levels = niveles, nivel
plain-typed-absent = ausentes
plain-typed-only-the-board = solo el tablero, tablero
plain-typed-save-rules = guardar
plain-typed-done = listo, menú
plain-typed-play = jugar
plain-typed-nearby-tables = mesas cercanas, mesas, unirse
plain-typed-resume = reanudar, partidas guardadas
plain-typed-rules-see = reglas, ayuda
plain-typed-exit = salir
plain-typed-play-yes = jugar, sí
plain-typed-exit-no = salir, no
plain-typed-ludo = ludo
plain-typed-double-hog = double hog
plain-typed-quick-ludo = rápido, ludo rápido
plain-typed-big-pig = gran cerdo, cerdo
plain-typed-watch = mirar
plain-typed-join = unirse
plain-typed-next = siguiente
plain-typed-previous = anterior, atrás
plain-typed-all = todo
plain-typed-end = final, fin
plain-typed-search = buscar
plain-typed-standings = clasificación
plain-typed-check = comprobar, verificar
plain-typed-delete = borrar, borrarla
plain-typed-your-own-game = tu propia partida, propia
plain-typed-open-a-table = abrir una mesa, mesa
plain-typed-same = igual, otra, última
plain-typed-rules-short = reglas
plain-typed-bot = bot
plain-typed-anyone-nearby = cualquiera cerca, cerca
plain-typed-private = privada, sí
plain-typed-internet = internet
plain-typed-pause-word = pausa
plain-typed-stay = quedarse, volver

## The commands
## Each id begins with `cli-`.

# Options that several commands take

cli-too-many-levels = hay más --levels que bots; cambia --levels o --bots
cli-too-many-colours = hay más --colours que personas aquí y bots; un amigo elige en la sala
cli-same-colour = dos jugadores tienen el mismo color; cambia --colours
cli-ambiguous-id = varias partidas guardadas empiezan por { $id }; escribe más del identificador
cli-bad-language = lang en settings.json no puede ser { $written } ({ $why })

# play, host, join and list

cli-play-bad-count = una partida tiene de { $least } a { $most } jugadores, contigo y los bots, y esta tendría { $seats }; cambia --players o --bots
cli-host-too-few-seats = los jugadores de aquí y los bots necesitan { $taken } asientos, y la mesa tiene { $seats }; cambia --seats, --bots o --players
cli-join-too-many-players = a una mesa pueden unirse { $most } como mucho; pon menos nombres en --players
cli-list-empty = No hay mesas cerca. Abre una con `fairroll host ludo`.
cli-list-advice = Si falta la mesa de un amigo, `fairroll doctor` averigua por qué.

# games and stats

cli-games-empty = Aún no hay partidas guardadas. Empieza una con `fairroll`.
cli-games-no-match = Ninguna partida guardada tiene todas esas palabras. `fairroll games` las muestra todas.
cli-games-deleted = Borrada: { $game }

# verify

cli-verify-took-part = Este ordenador participó en la partida.
cli-verify-outsider = Este ordenador no participó. Cualquiera puede crear un registro con cualquier nombre, así que compara su id y su último hash con los de un jugador.
cli-verify-players = Jugadores:
cli-verify-rolls = Tiradas:
cli-verify-id = Id:
cli-verify-head = Último hash:

# rules

cli-rules-presets = Variantes, para --preset NOMBRE:
cli-rules-house-rules = Reglas de la casa en vigor, para --rule NOMBRE=VALOR:
cli-rules-range = De { $min } a { $max }.
cli-rules-needs = Necesita { $other }.
cli-rules-excludes = No va con { $other }.
cli-rules-sets = Tus conjuntos guardados, para --preset NOMBRE:
cli-rules-restore-set = Para recuperar el conjunto anterior, ejecuta: { $command }

# referee

cli-referee-no-ludo-state = --from no es un estado; escribe JSON como '{ $example }', con cada avance de -1 a 56
cli-referee-no-state = --from no es un estado; escribe JSON como '{ $example }'
cli-referee-bad-state = no se puede empezar desde ese estado: { $why }
cli-referee-start-another = empieza otra para seguir
cli-referee-write = escribe { $choices }
cli-referee-refusal = { $why }; { $next_step }
cli-referee-needs-faces = «{ $line }» necesita una cara de 1 a 6 por cada dado
cli-referee-not-playing = el asiento { $seat } no está jugando
cli-referee-unknown = «{ $line }» no es tirar, mover ni plantarse
cli-referee-moves = { $name } mueve la ficha { $token } de { $from } a { $to }
cli-referee-moves-partners = { $name } mueve la ficha { $token } de { $owner } de { $from } a { $to }
cli-referee-captures = { $moves }, y come { $victims }.
cli-referee-yard = casa
cli-referee-home = meta
cli-referee-shut = { $tokens }, pasillo cerrado
cli-referee-at-risk = { $score }, y { $points } en riesgo

# simulate

cli-simulate-bad-count = una partida tiene de { $least } a { $most } bots; indica otros tantos niveles, como en --bots expert,normal
cli-simulate-title =
    { $title }: { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, asientos rotados, semilla { $seed }
cli-simulate-bot = Bot
cli-simulate-wins = Victorias
cli-simulate-rate = Tasa
cli-simulate-interval = Intervalo del 95%
cli-simulate-percent-range = { $low }% a { $high }%
cli-simulate-length = { $rolls } tiradas por partida.
cli-simulate-speed = { $seconds } s, { $rate } partidas por segundo.
node-program-cannot-start = no se puede iniciar `{ $command }`: { $why }; comprueba que funciona en una terminal
node-program-illegal = eligió `{ $choice }`, que no está permitido
node-program-no-choice = respondió «{ $line }», que no es una opción; imprime lo demás en la salida de error
node-program-bad-line = respondió, pero { $why }
node-program-late = no respondió en { $seconds } s; haz que lea cada línea y vacíe cada respuesta, o sube --timeout
node-program-exited = terminó ({ $status }) sin responder
node-program-closed = cerró su entrada o su salida sin responder
node-program-failed = `{ $command }` { $what }
cli-auto-with-program = { "--auto" } jugaría también por el programa; quítalo, o usa `fairroll simulate`
node-program-no-seat = { $name } no tiene asiento en esta partida.
node-program-not-resumed = En esta partida jugaba un programa, y ahora tienes su asiento. Para devolvérselo, sal y ejecuta `fairroll resume --bots exec:COMMAND`.
node-program-replaced = Un bot ocupa su asiento.
node-program-complaint = Lo último que escribió fue «{ $line }».
cli-simulate-program-asked = { $failure }. Se le preguntó { $ask }

# doctor

cli-doctor-own-address = Este equipo es { $address } en { $interface }.
cli-doctor-run-there = En el otro equipo, ejecuta esto ahora:
cli-doctor-waiting = Esperando hasta { $seconds } segundos...
cli-doctor-probing = Probando con el otro equipo. Tarda hasta 20 segundos...
cli-doctor-failed = algo lo impide; los resultados dicen qué hacer

# web

cli-web-own-url = Tu página, solo para ti: { $url }
cli-web-guest-url = Para tus invitados: { $url }
cli-web-how-to-stop = Pulsa Ctrl-C para parar. Una partida sin terminar se guarda.
cli-relay-open = El relé está abierto en { $addresses }. Su cortafuegos debe dejar entrar el puerto UDP { $port }. Ctrl-C lo detiene.
cli-relay-not-public = Esa dirección no es pública, así que otras casas no llegan a ella. Si una pública lleva aquí, indícala con --address HOST:PORT.
cli-relay-word = Quien abra mesas ejecuta esto una vez:
cli-relay-link = En un teléfono, abre este enlace una vez:
cli-relay-counts = Salas: { $rooms }. Conexiones: { $connections }. Desde el inicio, sobres: { $envelopes }, bytes: { $bytes }, rechazos: { $refusals }.

## Shared in a terminal
## More than one of the full screen, plain lines and the commands say these. Each id begins with `term-`.

# Input and output

term-error = error: { $message }
term-cannot-write = no se puede escribir la salida: { $why }; envíala a otro sitio
term-line-too-long = esa línea pasa de { $bytes } bytes; envía una más corta
term-line-not-text = esa línea no es texto UTF-8; envíala otra vez en UTF-8
term-full-stop = { $words }.
term-or = o

# The menus

term-menu-play = Jugar
term-menu-nearby = Mesas cercanas
term-menu-resume = Reanudar
term-menu-rules = Reglas
term-menu-exit = Salir
term-menu-practise = Practicar
term-course-loading = Buscando posiciones…
term-course-again = Otra vez
term-menu-exit-key = salir
term-menu-play-game = Jugar a { $game }
term-menu-ludo-bots = Ludo contra tres bots

# Setting up

term-setup-any-colour = Cualquiera
term-setup-colour-draw = Quien no elige color recibe uno por sorteo.
term-setup-absent-stand-in = juega un bot
term-setup-absent-forfeit = pierde
term-setup-bot-number = Bot { $number }
term-setup-player-number = Jugador { $number }
term-setup-name-with-colour = { $name } ({ $colour })
term-setup-next-game = Siguiente: { $title }, con { $players }.
term-setup-ask-replace-set = Ya hay un conjunto con otras reglas llamado { $name }. ¿Reemplazarlo?

# At a table

term-table-private = privada
term-table-hints-on = Se permiten pistas.
term-table-seat-out = fuera
term-table-seconds-left = faltan { $seconds } s
term-table-stay = Seguir jugando

# Saved games

term-saved-search = Buscar
term-saved-search-about = Escribe nombres, reglas o un resultado, por ejemplo: ludo ana
term-saved-delete = Borrarla

# The standings

term-standings-empty = Aún no cuenta ninguna partida terminada. Empieza una con `fairroll`.
term-standings-count =
    Según { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }.
term-standings-key =
    La suerte es cuánto movieron los dados la probabilidad de ganar. Los errores,
    cuánta se perdió por las propias jugadas. Son puntos porcentuales por partida.
term-standings-played = Jugadas
term-standings-won = Ganadas
term-standings-lost = Perdidas
term-standings-share = Tasa
term-standings-streak = Racha
term-standings-best-streak = Mejor
term-standings-luck = Suerte
term-standings-mistakes = Errores
term-standings-places = Puestos
term-standings-place = { $place }.º
term-standings-unfinished = Sin terminar
term-standings-behind = Yendo detrás
term-standings-rivals = Cara a cara
term-standings-rival = { $name } contra { $rival }
term-standings-history = Con el tiempo, desde el inicio
term-standings-history-won = { $name }: ganadas
term-standings-history-luck = suerte
term-standings-history-mistakes = errores

## A computer's network
## A browser says none of these.

# Starting a table

node-no-start = no se puede empezar ({ $why }); cierra otros programas
node-relay-no-address = esta máquina no tiene una dirección a la que otros puedan llegar; indica una con --address HOST:PORT
node-relay-bad-key = no se puede leer la clave del relé en { $path }; restaura una copia, o borra el archivo para obtener una clave y una palabra nuevas
node-no-mapping = Puede que los amigos lejanos no logren entrar: { $why }
node-asking-router = Pidiendo un puerto al router

# Finding a table, and connecting

net-no-address = no se conoce ninguna dirección de esa mesa; pide otra invitación.
net-no-answer = nadie respondió en { $addresses }; comprueba que la mesa sigue abierta.
net-check-permission = Comprueba que el programa desde el que abriste fairroll está activado en Ajustes del Sistema, en Privacidad y seguridad, Red local.
net-unreachable-advice = En la misma red, puede que un cortafuegos del otro equipo no te deje entrar: abre la mesa en este, o ejecuta `fairroll doctor` en ambos. Por internet, uno de los dos debe ser accesible: abre la mesa con --internet, o redirige un puerto UDP e indícalo con --address
net-unknown-interface = no hay ninguna interfaz de red llamada { $name }; da a --interface una de estas: { $known }
net-port-in-use = el puerto UDP { $port } está en uso; elige otro con --port, o quita --port
net-socket = no se puede abrir un socket de red ({ $why }); prueba otro --port, o ejecuta `fairroll doctor`
net-discovery = no se pueden buscar mesas cercanas ({ $why }); únete con una invitación, o ejecuta `fairroll doctor`
net-discovery-port-held = no se pueden buscar mesas cercanas, porque otro programa ocupa el puerto UDP 5353; únete con una invitación, o cierra ese programa
net-wrong-key = ahora responde otra mesa en esa dirección; pide otra invitación
net-newer = esa mesa usa la versión { $theirs } del protocolo y este programa la { $protocol }; actualiza fairroll en este equipo
net-older = esa mesa usa la versión { $theirs } del protocolo y este programa la { $protocol }; pide a sus jugadores que actualicen fairroll
net-needs-code = esa mesa es privada; pide las palabras a sus jugadores, e indícalas con --code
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

# What the doctor finds

doctor-finding-no-network = Este equipo no está en ninguna red.
doctor-finding-unlisted = El sistema no deja que fairroll liste sus adaptadores de red, así que las mesas no se encuentran solas.
doctor-finding-only-vpn = La única red de este equipo es la VPN de { $vpn }, y casi ninguna VPN lleva la lista de mesas.
doctor-finding-port-held = Otro programa ocupa el puerto UDP 5353, que la lista de mesas necesita.
doctor-finding-sends-refused = Este equipo no deja que fairroll envíe a la red local.
doctor-finding-firewall = El cortafuegos de este equipo bloquea los paquetes con los que se encuentran las mesas.
doctor-finding-silence = Aún no se ha oído a ningún otro equipo en esta red. Si un amigo está buscando, puede que os separe un cortafuegos o la wifi.
doctor-finding-clear = Este equipo ve a { $who } y puede conectarse.
doctor-finding-version = { $who } usa la versión { $theirs } del protocolo, y este equipo la { $protocol }.
doctor-finding-through-vpn = { $who } responde por la VPN de { $vpn }, que no lleva anuncios.
doctor-finding-multicast = { $who } responde, pero sus anuncios no llegan: el multicast está bloqueado, como en muchas wifis de invitados.
doctor-finding-afar = { $who } responde desde otra subred, y los anuncios no cruzan routers.
doctor-finding-blocked-here = Este equipo puede conectarse a { $who }, pero su propio cortafuegos no deja entrar nada, así que nadie puede unirse a una mesa aquí.
doctor-finding-blocked-there = { $who } puede conectarse a este equipo, pero su cortafuegos no deja entrar nada, así que nadie puede unirse a una mesa allí.
doctor-finding-lost-in-vpn = Los paquetes para { $who } entran en la VPN de { $vpn }, y allí no responde ninguna mesa.
doctor-finding-not-listening = { $who } está ahí, pero esa mesa o ese doctor no está en marcha.
doctor-finding-silent-afar = { $who } está en otra subred, y no le llega nada.
doctor-finding-silent-vpn = { $who } no responde. Puede que la VPN de { $vpn } bloquee la red local.
doctor-finding-no-answer = No hay ni rastro de { $who }.
doctor-finding-udp-blocked = { $who } está ahí, pero un cortafuegos bloquea los paquetes UDP que usan las partidas.
doctor-finding-no-discovery = Este equipo no puede buscar mesas cercanas ({ $why }).
doctor-finding-nobody = No apareció ninguna mesa ni otro doctor.
doctor-finding-vpn-on = Hay una VPN activa ({ $vpn }); puede ser la causa.

# What the doctor advises

doctor-advice-by-invite = Puedes jugar igualmente: únete con la invitación que muestra la mesa.
doctor-advice-vpn-off = Apaga la VPN mientras juegas, o permite el tráfico de la red local en sus ajustes.
doctor-advice-open-elsewhere = O deja que el otro equipo abra la mesa, y únete con su invitación.
doctor-advice-send-invite = Envíale la invitación.
doctor-advice-allow-mdns = Para ver mesas en la lista, permite mDNS (puerto UDP 5353).
doctor-advice-let-in-windows = Permite fairroll en Seguridad de Windows, en Firewall y protección de red, «Permitir una aplicación a través del firewall». Hace falta un administrador.
doctor-advice-let-in-mac = Permite fairroll en Ajustes del Sistema, en Red, Firewall, Opciones.
doctor-advice-let-in = En el cortafuegos de este equipo, permite el puerto UDP 5353 y otro más, que indicas con --port.
doctor-advice-let-out-mac = Activa el programa desde el que abriste fairroll en Ajustes del Sistema, en Privacidad y seguridad, Red local. Luego ábrelo de nuevo.
doctor-advice-let-out = Permite el tráfico de la red local en el cortafuegos de este equipo, y en su VPN si la tiene.
doctor-advice-connect = Conéctate a una wifi o enchufa un cable. Dos copias en este equipo pueden jugar sin red.
doctor-advice-hotspot = Envíale la invitación. Si eso también falla, prueba con el punto de acceso de un móvil.
doctor-advice-clear = Abre una mesa en uno con `fairroll host ludo`; ejecuta `fairroll join` en el otro.
doctor-advice-update-here = Actualiza fairroll en este equipo.
doctor-advice-update-there = Actualiza fairroll en { $who }.
doctor-advice-blocked-there = Abre la mesa en este equipo, y que el otro se una con su invitación. O permite fairroll en el cortafuegos del otro: su doctor dice cómo.
doctor-advice-not-listening = Ejecuta allí `fairroll doctor` y reinténtalo enseguida, o pide otra invitación.
doctor-advice-same-network = Pon los dos equipos en la misma wifi o el mismo switch. Para un amigo lejano, abre la mesa con --internet o --address.
doctor-advice-no-answer = Comprueba la dirección y que el equipo esté despierto. Si es así, quizá su cortafuegos lo descarta todo: haz esta prueba al revés. O esta wifi aísla a los invitados: prueba con el punto de acceso de un móvil.
doctor-advice-udp-blocked = Abre la mesa en este equipo, y que el otro se una con su invitación. Si eso también falla, permite fairroll en el cortafuegos de ambos, o permite un puerto UDP e indícalo con --port.
doctor-advice-run-there = Ejecuta esto otra vez, y a la vez ejecuta `{ $command }` en el otro equipo.

# Serving the page

http-no-network = Este equipo no está en ninguna red que puedan usar los invitados. Conéctate a su wifi y vuelve a intentarlo.
http-unlisted = El sistema no deja que fairroll liste sus adaptadores de red, así que no tiene dirección que dar a los invitados.
http-cannot-serve-guests = No se puede atender a los invitados en { $address }: { $cause }. Prueba con --port.
http-cannot-serve = no se puede servir la página en el puerto TCP { $port }: { $cause }; elige otro con --port
http-system-refused = el sistema negó lo que necesita el servidor: { $cause }; cierra algunos programas y vuelve a intentarlo
http-no-randomness = El sistema no dio números aleatorios ({ $cause }). Vuelve a intentarlo.

## The page
## A browser fetches these to fill them in itself. Each id begins with `page-`.

# Every screen

page-loading = Fairroll se está cargando. Si se queda así, recarga la página.
page-no-script = Activa antes JavaScript.
page-comma = { ", " }
page-language = Idioma
page-title-your-turn = Te toca · Fairroll
page-back = Atrás
page-dismiss = Descartar
page-close = Cerrar
page-leave = Salir
page-copy = Copiar: { $what }
page-copied = Copiado.
page-selected = Está seleccionado. Cópialo desde ahí.
page-your-name = Tu nombre
page-player = Jugador
page-players = Jugadores

# The frame round a screen

page-frame-ended = Adiós
page-frame-busy = Un momento
page-frame-watch-title = Para mirar esta mesa
page-frame-guests = Invitados
page-frame-guests-counted = Invitados ({ $count })
page-frame-connecting = Conectando…
page-frame-connecting-advice = La página se ha cargado, pero no llega al juego. En un iPhone o un Mac, desactiva el relay privado de iCloud para esta wifi. En otros equipos, desactiva la VPN o el proxy.
page-frame-connection-lost = Se perdió la conexión. Reintentando…

# The first screen

page-home-title = ¡A tirar!
page-home-tagline = Sin servidor, sin cuenta y con dados que nadie puede trucar.
page-home-play = Jugar a { $game }
page-home-game-about = { $game ->
    [ludo] Lleva tus fichas a la meta y manda las demás a casa.
   *[hog] Tira para sumar, y plántate antes de que se acabe tu suerte.
}
page-home-unfinished = Sigue donde lo dejaste
page-home-repeat-last = Como la última vez
page-home-repeat = Jugar otra vez
page-home-phones = Invitar teléfonos
page-home-phones-about = Se escanea un código y a jugar. Sin instalar nada.
page-home-host = Abrir una mesa
page-home-host-about = Para amigos que también tienen Fairroll.
page-home-nearby-about = Únete o mira, aquí o con invitación.
page-home-saved-about = Reanuda, repite y analiza.
page-home-practise-about = Busca la mejor jugada y aprende de tus partidas
page-home-standings-about = ¿Quién gana más? ¿Es suerte?
page-home-rules-about = Cómo se juega a cada juego.

# Setting up

page-setup-title = Nueva partida
page-setup-change-title = Cambiar la partida
page-setup-player-name = Nombre del jugador { $number }
page-setup-remove-player = Quitar al jugador { $number }
page-setup-person = Persona
page-setup-bot = Bot
page-setup-open-seat = Asiento libre
page-setup-open-seat-about = Para un amigo en otro equipo
page-setup-guest-seat = En su teléfono
page-setup-level = Nivel de los bots
page-setup-level-name = { $level ->
    [random] Al azar
    [easy] Fácil
    [normal] Normal
   *[expert] Experto
}
page-setup-game = Juego
page-setup-preset = Variante
page-setup-house-rules = Reglas de la casa
page-setup-house-rules-changed = { $count ->
    [one] Reglas de la casa ({ $count } cambio)
   *[other] Reglas de la casa ({ $count } cambios)
}
page-setup-read-rules = Leer estas reglas
page-setup-hints = Pistas
page-setup-hints-about = Los jugadores pueden preguntar al experto qué haría.
page-setup-clock = Tiempo para cada decisión
page-setup-clock-seconds = { $seconds ->
    [0] Sin límite
   *[other] { $seconds } s
}
page-setup-absent = Si alguien se desconecta
page-setup-absent-name = { $absent ->
    [stand_in] Juega un bot
   *[forfeit] Pierde
}
page-setup-each-seat = Colores y niveles
page-setup-each-level = Un nivel para cada bot
page-setup-numbered-bot = Bot del asiento { $number }
page-setup-level-of = Nivel: { $name }
page-setup-colour-of = Color: { $name }
page-setup-any-colour = Cualquiera
page-setup-colour = { $colour ->
    [red] Rojo
    [green] Verde
    [yellow] Amarillo
    [blue] Azul
    [purple] Morado
   *[cyan] Celeste
}
page-setup-partners = Entre cuatro, rojo va con amarillo y verde con azul. Entre seis, rojo va con azul, verde con morado y amarillo con celeste.
page-setup-table = La mesa
page-setup-table-name = Nombre de la mesa
page-setup-table-name-default = Lleva tu nombre
page-setup-reach = Quién puede unirse
page-setup-by-relay = Los amigos de cualquier lugar entran por tu relé, con la invitación y las palabras. --relay off lo desactiva.
page-setup-address = Tu propia dirección
page-setup-address-example = EQUIPO:PUERTO
page-setup-address-about = Solo para un puerto redirigido, una VPN o un equipo alquilado.
page-setup-open = Abrir la mesa
page-setup-start = Empezar la partida
page-setup-offer = Jugar esto ahora

# Saved sets of rules

page-sets-name = Un nombre para estas reglas
page-sets-save = Guardar estas reglas
page-sets-forget = Olvidar { $name }
page-sets-ask-replace = ¿Reemplazar el conjunto { $name }?
page-sets-ask-forget = ¿Olvidar el conjunto { $name }?
page-sets-keep = Conservar
page-sets-replace-confirm = Reemplazar
page-sets-forget-confirm = Olvidar

# Nearby tables

page-nearby-title = Mesas cercanas
page-nearby-list = En esta red
page-nearby-searching = Buscando mesas. Aparecerán aquí en cuanto un amigo abra una.
page-nearby-started = jugando
page-nearby-private = privada
page-nearby-join = Unirse
page-nearby-watch = Mirar
page-nearby-only-watch = Solo mirar
page-nearby-code-title = Esta mesa es privada
page-nearby-code = Palabras de la mesa
page-nearby-code-ask = Pídeselas a quien abrió la mesa.
page-nearby-code-about = Solo para una mesa privada.
page-nearby-code-confirm = Entrar
page-nearby-invite-title = Con invitación
page-nearby-invite-field = Invitación, nombre de la mesa o dirección
page-nearby-invite-confirm = Unirse con invitación

# The lobby, and the next game

page-lobby-seats = { $taken } de { $seats } asientos ocupados
page-lobby-consent = { $consent ->
    [looking] Leyendo las reglas
    [accepted] A punto
   *[start_now] Quiere empezar ya
}
page-lobby-add-name = Otro jugador aquí
page-lobby-add = Añadir
page-lobby-empty-seat = Esperando a un jugador
page-lobby-remove = Quitar a { $name }
page-lobby-invite-title = Trae a un amigo
page-lobby-command = En esta red, un amigo escribe
page-lobby-command-distant = En cualquier ordenador, un amigo escribe
page-lobby-code = Las palabras de la mesa
page-lobby-invite = La invitación, para donde no aparezca la mesa
page-lobby-scan = Apunta la cámara de un teléfono al código. Cada teléfono ocupa un asiento libre de tu mesa y comprueba los dados por su cuenta.
page-lobby-scan-link = Quien esté a tu lado puede escanear esto.
page-lobby-share = Enviar el enlace
page-lobby-share-text = ¡Ven a jugar conmigo!
page-lobby-share-words = ¡Ven a jugar conmigo! Las palabras son { $code }
page-lobby-link = El enlace, para un teléfono u ordenador en cualquier lugar
page-lobby-hints-on = Hay pistas.
page-lobby-hints-off = No hay pistas.
page-lobby-next-game = A continuación: { $game }
page-lobby-ready = A punto: { $names }

# The game

page-game-turn = Turno de { $name }
page-game-token = Ficha { $token }
page-game-chance = { $percent } { $aim } · { $standing }
page-game-stuck = Ficha { $tokens }: { $why }.
page-game-hint-reason = { $choice }: { $reason }.
page-game-exit = Inicio
page-game-too-late = No queda ninguna jugada que se pueda deshacer.
page-game-phone-away = El teléfono de { $name } está ausente. Recuperará su asiento al despertar.
page-game-play-for = Jugar aquí por { $name }
page-game-give-seat = Dar a { $name } su asiento
page-game-scan = Un teléfono que haya perdido la mesa recupera su asiento con este código.
page-game-check-roll = Comprobar
page-game-captured = ¡Comida!
page-game-dice = { $dice ->
    [1] Dado: { $first }
   *[other] Dados: { $first } y { $second }
}
page-game-no-roll = Aún sin tirar
page-game-story = Lo que ha pasado
page-game-controls = El turno
page-game-place = { $rank }.º
page-game-partner = con { $name }
page-game-out = fuera
page-game-away = ausente
page-game-guest = invitado
page-game-you = tú
page-game-this-screen = esta pantalla
page-game-bot = { $level ->
    [random] bot al azar
    [easy] bot fácil
    [normal] bot normal
   *[expert] bot experto
}
page-game-wins = { $count ->
    [one] { $count } ganada
   *[other] { $count } ganadas
}
page-game-at-risk = { $points } en juego
page-game-goal = Gana quien llegue a { $goal }
page-game-tokens-home = meta
page-game-side-game = Partida aparte: no cuenta
page-game-wait-or-go-on = Puedes esperar cuanto quieras. { $about }
page-game-seconds-left = Segundos que quedan: { $seconds }
page-game-seconds-waited = Segundos de espera: { $seconds }

# The board, for a screen reader

page-board-title = El tablero.
page-board-pieces = { $colour ->
    [red] círculos rojos
    [green] cuadrados verdes
    [yellow] rombos amarillos
    [blue] triángulos azules
    [purple] corazones morados
   *[cyan] cruces celestes
}
page-board-tokens = { $name }, { $pieces }: { $tokens }.
page-board-yard = ficha { $token } en casa
page-board-home = ficha { $token } en la meta
page-board-column = ficha { $token } en el pasillo, a { $left } de la meta
page-board-ring = ficha { $token } a { $left } de la meta
page-board-column-shut = El pasillo está cerrado hasta comer una ficha.

# Chat

page-chat-title = Chat
page-chat-prompt = Di algo
page-chat-field = Mensaje de chat
page-chat-send = Enviar
page-chat-offline = Se perdió la conexión. Envíalo cuando vuelva.
page-chat-reactions = Reacciones
page-chat-reaction = { $name ->
    [nice] Bien
    [ha] Ja
    [wow] Guau
    [ouch] Ay
   *[hooray] Hurra
}

# The check of a roll

page-fairness-title = ¿Hubo trampa?
page-fairness-roll = { $dice ->
    [1] La tirada { $number }, un { $first }, es correcta.
   *[other] La tirada { $number }, un { $first } y un { $second }, es correcta.
}
page-fairness-own-dealer = Este dispositivo
page-fairness-dealers = Con los números de quién se hizo
page-fairness-closed = La partida se ha cerrado.
page-fairness-no-rolls = Nadie ha tirado aún.
page-fairness-tally = Los dados hasta ahora
page-fairness-tally-key = La línea discontinua es la media de unos dados justos.
page-fairness-face-count = { $count } de la cara { $face }
page-fairness-face-counts = { $counts }. Unos dados justos dan de media { $average } de cada una.

# The check of a whole game

page-proof-title = Toda la partida
page-proof-busy = Comprobando cada firma, tirada y jugada…
page-proof-download = Descargar el registro

# Leaving

page-leave-guest-title = ¿Salir?
page-leave-guest-about = Tu asiento pasa a la pantalla de tu anfitrión.
page-leave-table-title = ¿Dejar la mesa?
page-leave-table-confirm = Dejar la mesa
page-leave-close-about = La mesa se cierra para todos.

# The host's list of guests

page-guests-title = Jugar en teléfonos
page-guests-scan = Apunta al código con la cámara del teléfono. Los invitados juegan a través de este equipo, así que confían en él.
page-guests-qr = Código QR de la dirección para invitados
page-guests-send-address = O envía la dirección
page-guests-network = Red
page-guests-network-about = Si el teléfono no se conecta, prueba otra.
page-guests-empty = Aún no ha llegado nadie.
page-guests-move-about = Otro teléfono dice ser { $name }.
page-guests-move = Pasar a { $name } a ese
page-guests-move-cancel = Mantener el anterior
page-guests-watches = Mira
page-guests-plays = Juega como { $name }
page-guests-seat = Asiento de { $name }
page-guests-connected = En línea
page-guests-away = Ausente
page-guests-remove-title = ¿Quitar a { $name }?
page-guests-remove-about = Su teléfono pierde el asiento y tendrá que escanear el código para volver.
page-guests-remove-cancel = Que se quede
page-guests-remove-confirm = Quitar al invitado
page-guests-closed = No pueden entrar más invitados.
page-guests-stop = Dejar de invitar
page-guests-reopen = Volver a invitar
page-guests-done = Listo

# A guest's own screen

page-guest-title = { $host } te invita a jugar
page-guest-title-unnamed = Te invitan a jugar
page-guest-sit = Sentarse
page-guest-trust = Juegas a través del equipo de { $host }. Comprueba los dados y transmite tus jugadas, así que confías en él.
page-guest-trust-unnamed = Juegas a través del equipo de tu anfitrión. Comprueba los dados y transmite tus jugadas, así que confías en él.
page-guest-admitted = Ya estás dentro, { $name }
page-guest-paused = Tu anfitrión ha pausado la partida. Volverá aquí cuando la reanude.
page-guest-waiting = La partida aparecerá aquí cuando tu anfitrión la empiece.

# Saved games

page-saved-title = Partidas guardadas
page-saved-search = Buscar
page-saved-search-example = Buscar: ludo ana
page-saved-no-match = Ninguna partida tiene todas esas palabras.
page-saved-busy = Leyendo las partidas guardadas…
page-saved-empty = Nada todavía. Aquí se guarda cada partida que juegas.
page-saved-rolls = { $count ->
    [one] { $count } tirada
   *[other] { $count } tiradas
}
page-saved-resume = Reanudar
page-saved-check = Comprobar la partida
page-saved-more = Ver más
page-saved-delete = Borrar
page-saved-delete-title = ¿Borrar esta partida?
page-saved-delete-unfinished = Está sin terminar, y perderás tu asiento para siempre.
page-saved-delete-finished = También sale de la clasificación. No se puede deshacer.
page-saved-delete-cancel = Conservarla
page-saved-delete-confirm = Borrarla

# The replay

page-replay-title = Repetición
page-replay-heading = Repetición de { $game }
page-replay-busy = Comprobando el registro…
page-replay-step = Paso
page-replay-step-of = Paso { $step } de { $last }
page-replay-first = Al principio
page-replay-previous = Paso atrás
page-replay-play = Reproducir
page-replay-pause = Pausa
page-replay-next = Paso adelante
page-replay-last = Al final

# The review

page-review-title = Análisis
page-review-heading = Análisis de { $game }
page-review-busy = Sopesando cada tirada…
page-review-chart = La probabilidad de ganar, tirada a tirada
page-review-chances = La probabilidad de ganar: { $ranges }.
page-review-chance-between = { $name } entre { $least } y { $most }
page-review-chart-start = Inicio
page-review-chart-roll = Tirada { $roll }
page-review-luck = suerte, en puntos de probabilidad
page-review-mistakes = por errores
page-review-worst = Las decisiones más caras
page-review-show = Ver
page-review-show-roll = Ver la tirada { $roll }
page-review-mistakes-of = Ver los errores de { $name }
page-review-decided = Qué la decidió
page-course-previous = Anterior
page-course-next = Siguiente
page-replay-chances = Probabilidad de ganar
page-course-more = Otra ronda
page-course-title = Practicar
page-course-loading = Buscando posiciones…
page-course-missed = Las que fallaste volverán otro día.
page-course-score = Acertaste { $right } de { $all } a la primera.
page-course-again = Otra vez
page-course-position = Posición { $number } de { $all }
page-course-mistake = Error { $number } de { $all }

# The standings

page-standings-title = Clasificación
page-standings-busy = Contando las partidas…
page-standings-empty = Termina una partida y contará aquí.
page-standings-key = La suerte es cuánto movieron los dados la probabilidad de ganar. Los errores son cuánta se perdió por decisiones propias. Ambos son puntos porcentuales por partida.
page-standings-more = Más sobre { $name }
page-standings-best-streak = Más victorias seguidas: { $count }.
page-standings-place = Puesto
page-standings-times = Veces
page-standings-unfinished = Sin terminar
page-standings-behind = Yendo detrás
page-standings-won-of = { $won } de { $played }
page-standings-rival = Contra
page-standings-played = Jugadas
page-standings-won = Ganadas
page-standings-lost = Perdidas
page-standings-until = Hasta
page-standings-streak = Racha
page-standings-luck = Suerte
page-standings-mistakes = Errores

# The rules

page-rules-title = Reglas

# Settings

page-settings-title = Ajustes
page-settings-pace = Ritmo
page-settings-pace-name = { $pace ->
    [slow] Lento
    [normal] Normal
    [fast] Rápido
   *[instant] Al instante
}
page-settings-auto-roll = Tirar por mí
page-settings-auto-roll-about = En Ludo, solo actúas cuando hay que elegir.
page-settings-take-back = Tiempo para deshacer una jugada
page-settings-take-back-time = { $seconds ->
    [0] Un instante
   *[other] { $seconds } s
}
page-settings-theme = Tema
page-settings-theme-name = { $theme ->
    [system] Sistema
    [light] Claro
   *[dark] Oscuro
}
page-settings-sounds = Sonidos
page-settings-sounds-about = Los dados, los pasos y la victoria.
page-settings-chime = Aviso
page-settings-chime-about = Un sonido y una vibración cuando te toca.
page-settings-keys-about = Pulsa ? cuando quieras para ver las teclas.

# The keys

page-keys-title = Teclas
page-keys-game = En una partida
page-keys-replay = En una repetición
page-keys-name-tokens = 1 a 4
page-keys-name-enter = Intro
page-keys-name-space = Espacio
page-keys-roll = Tirar
page-keys-hold = Plantarse
page-keys-move = Mover esa ficha
page-keys-press = Pulsar el botón marcado
page-keys-hint = Pista
page-keys-skip = Saltar
page-keys-take-back = Deshacer tu jugada
page-keys-away = Que juegue un bot hasta que vuelva
page-keys-resign = Rendirse
page-keys-take-seat = Volver a la partida, cuando te ofrezca el asiento
page-keys-check = Comprobar una partida terminada
page-keys-mute = Activar o quitar el sonido
page-keys-pause = Reproducir o pausar
page-keys-list = Esta lista

# What only the static site shows

page-site-join = Unirse a una mesa
page-site-friends = Jugar con amigos
page-site-friends-about = Envía un enlace, a cualquier casa.
page-site-open-seat-about = Para un amigo con tu enlace
page-site-who-can-join = Solo quien tenga tu enlace puede unirse o mirar.
page-site-relay-named = Tus mesas pasan por un relé que indicó un enlace.
page-site-relay-forget = Olvidarlo
page-site-join-about = Con el enlace o el código de un amigo.
page-site-link = El enlace de la mesa
page-site-link-about = Pégalo aquí, o apunta la cámara al código en la pantalla de tu amigo.
page-site-open-record = Comprobar el archivo de una partida
page-site-open-record-about = Elige uno o suéltalo aquí para comprobarlo y repetirlo.
page-site-leave-first = Sal primero de la mesa y luego abre el archivo.
page-site-unreadable-file = No se ha podido leer. Elige el archivo de la partida, no una carpeta.
page-site-trust = Esta página comprueba cada tirada por sí misma. Confía en { $site }, de donde viene, y en ningún ordenador de la mesa.
page-site-no-webrtc = Este navegador no puede conectarse directamente a una mesa: le falta WebRTC o lo tiene desactivado. Usa otro navegador.
page-site-no-local-network = Este sitio no tiene permiso para acceder a tu red local, donde está la mesa. Permítelo en los ajustes del sitio, junto a la barra de direcciones.
page-site-no-storage = Este navegador no deja que el sitio guarde nada, y la partida se guarda antes de cada jugada. Permite que el sitio guarde datos y vuelve a abrir la página.
page-site-no-answer = Aún no responde ninguna mesa. El ordenador debe tener una mesa abierta, en la misma wifi que tú. Si tu navegador pregunta por la red local, permítelo. Si muestra un código nuevo, escanéalo.
page-site-no-answer-distant = Aún no responde nadie. Quien envió el enlace debe tener Fairroll abierto en pantalla, y entrarás en cuanto lo tenga. Si cerró la mesa, pide un enlace nuevo.
page-site-as-guest = Jugar como invitado
page-site-as-guest-about = Un invitado juega en la página del propio ordenador y le confía los dados.
page-site-no-guest-page = También podrías jugar como invitado. Pide el código que muestra `fairroll web --guests` en el ordenador.
page-site-needs-network = Esta página aún no ha descargado eso. Conéctate a internet e inténtalo de nuevo, o recarga la página.
page-site-cannot-start = Fairroll no ha podido iniciarse. Conéctate a internet y recarga la página.
page-site-other-tab-joined = Te has unido a una mesa en otra pestaña, así que esta pestaña ha salido.
page-site-may-delete = Este navegador puede borrar tus partidas si necesita espacio, o tras mucho tiempo sin visitas. Descarga los registros que quieras conservar.
page-site-own-storage = Safari y el Fairroll de tu pantalla de inicio guardan cada uno sus propias partidas.
page-site-licences = Licencias
page-site-worker-stopped = Algo ha fallado en esta página. Tus partidas están guardadas y puedes reanudarlas.

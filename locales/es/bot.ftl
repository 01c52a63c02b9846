# Model-translated from English; corrections are welcome.

help-intro = Respondo preguntas sobre la fe católica con Magisterium AI, citando las fuentes. Las respuestas las genera una IA y pueden contener errores, y no soy sacerdote.
help-moderators = Para moderadores
help-follow-up = { $platform ->
    [discord] Cada respuesta abre un hilo. Para seguir preguntando allí, usa el botón, mencióname o usa /ask. En un mensaje directo, basta con escribir.
    [matrix] Cada respuesta abre un hilo. Para seguir preguntando allí, usa !ask, mencióname o respóndeme. En un mensaje directo, basta con escribir.
   *[other] Basta con escribir para preguntar o continuar la conversación.
  }
help-privacy = Tus preguntas se envían a Magisterium AI, sin tu nombre, incluso desde una sala cifrada o un mensaje directo. { $prefix }forget borra lo que guardo sobre ti.
help-unknown = No conozco ese comando. { $prefix }help muestra los que conozco.
help-ask = Haz una pregunta
help-day = Lecturas y santos del día
help-look-up = Consulta
help-yours = Tus solicitudes
help-example = Prueba:
help-example-ask = ¿Qué es la gracia?
help-example-day = mañana
help-example-look-up = CCC 1324
help-one = { $prefix }help con el nombre de un comando lo explica.

button-back = Atrás
button-more = Más
button-details = Detalles
button-follow-up = Seguir preguntando
button-ask-readings = Preguntar sobre estas lecturas
button-cancel = Cancelar
button-retry = Reintentar
button-collect = Recoger mi respuesta
button-link-account = Pegar la dirección
form-question-title = Pregunta a Magisterium AI
form-question = Tu pregunta
form-paste-title = { form-question-title }
form-paste = Pega aquí su texto, con tu pregunta
form-address-title = Vincular una cuenta
form-address = La dirección a la que fue tu navegador
hint-more = Escribe !more para ver la página siguiente.
hint-details = Escribe !more para ver los detalles.
hint-pick = Escribe !pick y un número para elegir.
hint-cancel = Escribe !cancel para retirarla.
hint-retry = Escribe !retry para volver a intentarlo.
hint-ask-readings = Responde a este mensaje para preguntar sobre las lecturas.
page-of = Página { $page } de { $pages }
picture = Imagen

option-missing = Falta indicar { $option }: { $usage }
option-too-long = Eso tiene { $length } caracteres, y admito como máximo { $most }.
option-not-a-number = { $option } debe ser un número entero mayor que 0.
option-not-a-person = Menciona a la persona o indica su ID completo.
option-not-one-of = Debe ser uno de estos valores: { $choices }.
question-empty = La pregunta está vacía.
about-nothing = Ese mensaje no tiene texto sobre el que preguntar.
day-not-a-date = No entendí esa fecha. Prueba con mañana, 19 de marzo o 2027-03-19.
day-ambiguous = { $typed } puede referirse a dos fechas.
day-several = Hay varias celebraciones con ese nombre.
day-which = ¿Qué fecha?
readings-for = Lecturas: { $occasion }
lead-also = También hoy
lead-vigil = { $solemnity }, vigilia esta tarde
lead-bishops-page = En el sitio de los obispos
week-from = Desde el { $date }
week-countries-differ = Este es el Calendario Romano General. Algunos países difieren.
pick-range = Elige un número del 1 al { $most }.
pick-nothing = Aquí no hay ninguna lista de la que elegir.
more-nothing = Aquí no hay más páginas.
reply-expired = Ya no lo tengo. Vuelve a usar el comando, por favor.
reply-lost = Esta respuesta se dañó de mi lado y no puedo mostrarla. Por favor, pregunta de nuevo.
conversation-lost = Una pregunta hecha aquí se perdió por un fallo mío. Si era tuya, por favor, hazla de nuevo.
not-yours = Eso es de otra persona.

access-not-here = Ese comando solo funciona en un servidor o en una sala.
access-moderators = { $platform ->
    [discord] Solo los moderadores pueden hacer eso: hace falta el permiso Gestionar servidor.
   *[other] Solo los moderadores pueden hacer eso: hace falta el nivel de poder 50.
  }
access-blocked = Un moderador te ha impedido preguntar aquí.
access-paused = Los moderadores me han puesto en pausa aquí por ahora.
access-channels = Aquí solo recibo preguntas en:
access-roles = Los moderadores han limitado aquí las preguntas a ciertos roles.
access-stranger = Este bot no está disponible para ti aquí. Solo atiende a las comunidades que ha elegido su operador.
access-unchecked = Ahora no he podido comprobar si estás en una de mis comunidades. Inténtalo de nuevo en un momento.

thread-unnamed = Una pregunta
neutral-person = alguien
neutral-role = un grupo
neutral-channel = un canal
neutral-file = un archivo
new-done = He olvidado esta conversación. Tu próxima pregunta empezará una nueva.
new-not-here = Aquí, toda pregunta fuera de un hilo ya empieza una conversación nueva.
private-greeting = Escribe tu pregunta aquí, donde solo tú puedes ver mis respuestas. Aun así, se enviará a Magisterium AI.
private-opened = Te he escrito por mensaje directo.
private-failed = No pude abrir un mensaje directo contigo, así que no se envió ninguna pregunta. Prueba a escribirme directamente.
hint-undecrypted = No pude descifrar un mensaje aquí porque no me ha llegado su clave. Si era para mí, envíalo de nuevo y comprueba que tu aplicación envía las claves a los dispositivos no verificados.
hint-withheld = Discord no me deja leer las respuestas a ese mensaje. Para preguntar sobre él, mencióname en tu respuesta.
hint-subject-withheld = { $platform ->
    [discord] No puedo leer el mensaje al que respondes. Abre su menú y elige Aplicaciones y luego «{ $menu }». O pregúntame sin responder a él.
   *[other] No puedo leer ningún texto en el mensaje al que respondes. Por favor, escribe sus palabras en tu pregunta.
  }
hint-role-mention = Has mencionado mi rol, así que Discord no me deja leer tu mensaje. Usa /ask, o elígeme a mí y no al rol en la lista de @.
hint-not-text = Solo puedo leer texto escrito, no reenvíos, archivos, imágenes ni notas de voz. Por favor, escribe tu pregunta en un mensaje aparte.
hint-no-question = ¿Qué quieres saber sobre ese mensaje? Respóndele otra vez y escribe tu pregunta después de mi nombre.
hint-unknown-button = { reply-expired }
small-talk = La paz esté contigo. Pregúntame cuando tengas una duda.
about-message = Sobre: «{ $text }»
about-readings = Sobre las lecturas del { $date }
lead-thread = El resto y las fuentes están en el hilo, o en { button-more }.
lead-more = Esto es solo el comienzo.
answer-ready = Ya llegó tu respuesta.
refused-flood = Has recibido muchas respuestas mías en poco tiempo, así que durante un rato no te responderé en público.
trouble-store = Algo falló de mi lado y tu solicitud no se guardó. Inténtalo de nuevo en un momento, por favor.
forget-done = He borrado tus preguntas, respuestas y conversaciones. Los mensajes que ya están en el chat siguen allí. Durante una hora solo conservo el número de veces que preguntaste.

working = Estoy en ello…
queue-place = Eres el número { $place } en la cola. Tu respuesta debería llegar
queue-running = Tu respuesta se está preparando.
queue-elsewhere = La respuesta aparecerá donde está la conversación.
queue-private = Si tarda más de 15 minutos, guardaré la respuesta durante 24 horas. Recógela con el botón o con /status.
wait-seconds = en unos { $seconds } segundos
wait-minutes = en unos { $minutes } minutos
refused-waiting = { $most ->
    [one] Ya tienes una pregunta en espera.
   *[other] Ya tienes { $most } preguntas en espera.
  } Espera una respuesta o usa { $prefix }cancel.
refused-hourly = Has llegado al límite de preguntas por hora ({ $most }). Podrás volver a preguntar
refused-lookups = Ya tienes varias consultas en espera. Deja que terminen primero, por favor.
refused-full = La cola está llena y la espera sería demasiado larga, así que no he aceptado esta solicitud. Inténtalo más tarde, por favor.
refused-search = Buscar mejor en los documentos
refused-no-account = Solo respondo en las comunidades que han vinculado su propia cuenta de Magisterium. Un moderador puede hacerlo con { $prefix }settings account.
cancel-done = Tu solicitud queda retirada.
cancel-withdrawn = Esta solicitud se retiró.
cancel-nothing = No tienes nada en espera.
retry-nothing = No tienes ninguna solicitud fallida que reintentar.
status-well = No me consta ningún problema con Magisterium AI.
status-retrying = Algunas llamadas a Magisterium AI están fallando y las estoy reintentando.
status-outage = Magisterium AI lleva { $minutes } min sin funcionar. Guardo las preguntas en espera y volveré a intentarlo
status-lost = Una de tus solicitudes se perdió por un fallo mío. Por favor, hazla de nuevo.
status-slowed = Magisterium AI me ha pedido ir más despacio por un momento.
status-queue = Preguntas en espera: { $waiting }. En curso: { $running }.
status-nothing = No tienes nada en espera.

fault-rate-limited = Se agotó la cuota de Magisterium AI; inténtalo de nuevo en { $seconds } s.
fault-protocol = Magisterium AI no entendió mi solicitud; conviene avisar de este fallo al operador del bot.
fault-invalid = Magisterium AI rechazó esa solicitud por no ser válida.
fault-no-task = Magisterium AI no tiene esa tarea, o ya caducó.
fault-no-skill = Magisterium AI no admite ese tipo de solicitud.
fault-signed-out = No tengo sesión iniciada en Magisterium AI, y el operador del bot debe iniciarla.
fault-no-plan = La cuenta de Magisterium del bot necesita un plan de pago, y su operador debe ocuparse de ello.
fault-own-account = La cuenta de Magisterium de esta comunidad tiene la sesión cerrada o no tiene un plan de pago, y un moderador debe vincularla de nuevo.
fault-service = Magisterium AI tiene problemas en este momento.
fault-unreadable = Magisterium AI envió una respuesta que no pude leer.
fault-too-large = Magisterium AI envió una respuesta demasiado grande para mostrarla.
fault-timeout = Magisterium AI tardó demasiado en responder.
fault-unreachable = No pude conectar con Magisterium AI.
fault-canceled = Magisterium AI canceló esa solicitud.
fault-failed = Magisterium AI no pudo responder a eso.
fault-reason = Magisterium AI no pudo responder a eso. Dijo: «{ $reason }»
fault-not-found = No se encontró nada; prueba con otras palabras. Magisterium AI dijo: «{ $reason }»
fault-stale = Tu solicitud llevaba más de un día en espera, así que la he descartado.

notice-signed-out = Ambo no tiene sesión iniciada en Magisterium AI y no puede responder. Ejecuta "ambo login" en su máquina o reemplaza magisterium.token.
notice-no-plan = La cuenta de Magisterium de Ambo necesita un plan de pago (Pro, Organization o Enterprise). Ambo no podrá responder hasta que lo tenga.
notice-outage = Las llamadas a Magisterium AI fallan desde hace { $minutes } min: { $cause }. Ambo sigue intentándolo y te avisará cuando vuelvan a funcionar.
notice-outage-over = Magisterium AI vuelve a funcionar, después de { $minutes } min.
notice-set-aside = Ambo ha apartado filas guardadas que no puede usar: { $rows }, de { $tables }. El resto sigue. El registro las nombra y "ambo doctor" las cuenta.
notice-guest = Alguien ha añadido Ambo al servidor { $id }, que no puede gastar tu cuota. Puede vincular su propia cuenta. Para admitirlo, ponlo con tus otros servidores en discord.servers.
notice-platform = Ambo no puede funcionar en { $platform }: { $cause }

care-self-harm = Si estás pensando en hacerte daño, por favor, habla ahora con una persona. Tu vida importa, y yo solo soy un programa. Si estás en peligro, llama al número de emergencias de tu zona.
care-self-harm-contacts = Líneas de ayuda gratuitas y confidenciales en tu país: https://findahelpline.com
care-abuse = Si tú u otra persona han sufrido abusos, la culpa no es de la víctima, y hay quien puede ayudar. Yo solo soy un programa y no puedo recibir denuncias.
care-abuse-contacts = Por favor, avisa a la policía o al servicio de protección de menores o de adultos de tu zona. Si alguien está en peligro ahora, llama al número de emergencias.
care-confession = Soy un programa: no puedo oír confesiones ni dar la absolución, y nada de lo que se escriba aquí está bajo secreto de confesión.
care-confession-contacts = En cualquier parroquia católica, un sacerdote escuchará con gusto tu confesión.

content-both = Lecturas y santos
content-readings = Lecturas
content-saints = Santos
content-sunday = Lecturas del próximo domingo
content-week = La semana
daily-unknown-content = Una publicación puede ser readings, saints, both, sunday o week.
daily-added = Programación añadida. Las tres próximas publicaciones:
daily-edited = Cambiada. Las tres próximas publicaciones:
daily-missing = No puedo publicar allí. Necesito: { $permissions }.
daily-wanted = La publicación funcionará, pero quedaría mejor si también tuviera: { $permissions }.
daily-not-here = Ese no es un canal de esta comunidad en el que yo pueda publicar.
daily-bad-role = { $platform ->
    [discord] Ese no es un rol de este servidor.
   *[other] El único rol al que puedo notificar aquí es @room.
  }
daily-unchecked = No pude comprobar ese canal en este momento. Inténtalo de nuevo, por favor.
daily-exists = Esa programación ya existe, con el ID { $id }.
daily-too-many = Una comunidad puede tener como máximo { $most } programaciones.
daily-none = Aquí no hay programaciones. Añade una con { $prefix }daily add.
daily-unknown = Aquí no existe la programación { $id }. { $prefix }daily list muestra sus ID.
daily-from-file = Esa programación viene del bot.toml del operador, así que solo él puede cambiarla o eliminarla. Puedes detenerla con { $prefix }daily pause.
daily-removed = Se eliminó la programación { $id }.
daily-next = Próxima: { $time }
daily-overdue = Pendiente desde el { $time }
daily-awaiting-texts = Próxima: { $time }. El hilo de la última publicación aún espera a Magisterium AI.
daily-paused = En pausa
daily-ended = Finalizada
daily-never = Aún no se ha ejecutado
daily-last = Última: { $time }, { $result }
result-posted = publicada
result-partial = se publicó, pero Magisterium AI no dio todos sus textos
result-no-content = no se publicó, porque Magisterium AI no dio el contenido
result-missed = no se publicó, porque ese día yo no estaba en funcionamiento
result-unreachable = no se publicó, porque el servicio de chat no aceptó el mensaje
result-forbidden = no se publicó, porque no tengo permiso para publicar allí
result-rejected = no se publicó, porque el texto fue rechazado, quizá por un filtro
result-gone = no se publicó, porque el canal ya no existe
result-closed = no publicada, porque yo estaba cerrado para esta comunidad

permission-view = Ver canal
permission-send = Enviar mensajes
permission-embed = Insertar enlaces
permission-history = Leer el historial de mensajes
permission-threads = Crear hilos públicos
permission-send-in-threads = Enviar mensajes en hilos
permission-mention = Mencionar @everyone, @here y todos los roles, o un rol que cualquiera pueda mencionar
permission-speak = un nivel de poder que permita enviar mensajes
permission-notify-room = un nivel de poder que permita notificar a la sala

settings-state = Estado
settings-answering = respondiendo
settings-paused = en pausa
settings-language = Idioma
settings-timezone = Zona horaria
settings-calendar = Calendario
settings-no-calendar = sin elegir
settings-channels = Dónde se puede preguntar
settings-everywhere = en todas partes
settings-roles = Quién puede preguntar
settings-everyone = todos
settings-level = nivel de poder { $level } o superior
settings-caps = Preguntas por persona
settings-caps-value = { $waiting } en espera, { $hourly } por hora
settings-length = Extensión de las respuestas
settings-length-short = breve
settings-length-medium = media
settings-length-full = completa
settings-blocked = Personas bloqueadas
settings-nobody = nadie
settings-account = Cuenta de Magisterium
settings-account-operator = la del operador
settings-account-own = la propia de esta comunidad
settings-account-lapsed = la propia de esta comunidad, que hay que vincular de nuevo
settings-account-none = ninguna, y hay que vincular una
settings-usage = Últimos 30 días
settings-usage-counts = preguntas: { $questions }, consultas: { $lookups }, publicaciones diarias: { $posts }
settings-above-cap = El operador permite como máximo { $most } para { $option }.
settings-audience = { $platform ->
    [discord] Elige un rol, un canal o ambos.
   *[other] Indica el nivel de poder mínimo para preguntar, por ejemplo 10.
  }
settings-list-full = Esa lista está llena: el máximo es { $most }.
settings-not-listed = Eso no está en la lista.
settings-lost = Los ajustes de esta comunidad se dañaron, así que estoy en pausa aquí. Un moderador puede ponerlos de nuevo y después usar { $prefix }settings resume.

account-steps = Abre el enlace de abajo e inicia sesión en Magisterium. Tu navegador irá después a una dirección en 127.0.0.1 que no carga. Antes de que pasen 15 minutos, copia esa dirección completa y { $platform ->
    [discord] pégala con el botón.
   *[other] envíamela aquí.
  }
account-open = Iniciar sesión en Magisterium
account-linked = La cuenta está vinculada. Esta comunidad ya tiene su propia cuota y su propia cola.
account-unlinked = La cuenta se desvinculó y sus tokens se borraron.
account-not-linked = Esta comunidad no tiene vinculada una cuenta propia.
account-no-link = Eso parece una dirección de inicio de sesión, pero no estoy esperando ninguna. Un moderador puede empezar de nuevo con { $prefix }settings account.
account-wrong-address = Esa no es la dirección de este inicio de sesión. Copia la dirección completa a la que fue tu navegador.
account-refused = Magisterium rechazó ese inicio de sesión. Empieza de nuevo, por favor.

terminal-welcome = Escribe una pregunta, o !help para ver los comandos. Ctrl-D cierra el chat.
terminal-sample = Esto es una demostración: todas las respuestas son ejemplos incorporados y no se envía nada a Magisterium AI.

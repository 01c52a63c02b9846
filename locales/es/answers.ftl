# Model-translated from English; corrections are welcome.

button-report = Reportar
hint-report = Si es incorrecta, responde con !report.
form-report-title = Avisar a los moderadores
form-report = ¿Qué está mal? (opcional)
form-save-title = { menu-save }
form-save = Título (vacío para usar la pregunta)
form-retract-title = { menu-retract }
form-retract = Una nota en su lugar (opcional)
go-to-message = Ir al mensaje
answer-reply-to-one = Escríbelo como respuesta al mensaje al que te refieres.
answer-unknown = Esa no es una de mis respuestas públicas aquí de los últimos 30 días.
answer-retracted = Esa respuesta ya fue retirada.
report-done = Gracias. Aviso a los moderadores.
report-kept = Gracias. Lo he anotado, pero no pude escribir a los moderadores; avisa también a uno de ellos.
report-known = Gracias. Esa respuesta ya fue reportada.
retract-note = Un moderador ha retirado una respuesta mía aquí.
retract-note-on = Un moderador ha retirado mi respuesta a «{ $question }».
retract-done = La respuesta queda retirada, con todas sus copias aquí.
save-off = El operador del bot ha desactivado las respuestas guardadas.
save-private = Una respuesta privada o personal no se puede guardar.
save-too-old = Ya no tengo el texto de esa respuesta. Lo guardo 7 días, salvo que quien preguntó pida borrarlo.
save-needs-title = Esa respuesta necesita un título, con al menos una palabra.
save-title-taken = Otra respuesta tiene ese título. Elige otro, o quítala con { $prefix }unsave.
save-full = Una comunidad puede guardar { $most } respuestas. Quita una con { $prefix }unsave.
save-done = Guardada como «{ $title }». Cualquiera aquí puede encontrarla con { $prefix }faq.
unsave-done = «{ $title }» ya no está guardada.
unsave-which = ¿Cuál quito?

faq-empty = Aún no hay respuestas guardadas aquí. { $platform ->
    [discord] Los moderadores pueden guardar una desde su menú: Aplicaciones y luego «{ $menu }».
   *[other] Los moderadores pueden guardar una respondiéndole con !save.
  }
faq-list = Respuestas guardadas: { $count }. { $prefix }faq y una palabra del título muestra una.
faq-none = Ninguna respuesta guardada tiene esas palabras en su título. { $prefix }faq solo las muestra todas.
faq-which = ¿Te refieres a una de estas?
faq-menu = Respuestas guardadas
faq-date = Guardada por los moderadores. Respondida el { $date }.
similar-menu = O elige una de estas, que es más rápido
similar-gone = Esa sugerencia ya no está. Pregunta con tus propias palabras.
repeat-told = Acabo de responder eso aquí.
repeat-waiting = Eso se acaba de preguntar aquí. Te avisaré cuando llegue la respuesta.

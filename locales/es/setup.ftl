# Model-translated from English; corrections are welcome.

greeting = Prueba { $prefix }ask o { $prefix }today. Un moderador puede usar { $prefix }setup para elegir el idioma, el calendario, la zona horaria y una publicación diaria de las lecturas. Lleva un minuto.
button-setup = Configurar
button-skip = Omitir
button-type = Escribir otra opción
form-setup-title = { button-setup }
form-setup = Tu respuesta
setup-choose = Elige…
setup-how = Responde así: !setup { $example }. Para dejarlo como está: !setup skip.
setup-language = ¿En qué idioma debo publicar?
setup-language-example = Español
setup-calendar = ¿De qué país es el calendario litúrgico que siguen?
setup-calendar-example = México
setup-zone = ¿Cuál es su zona horaria? Basta una ciudad grande cercana.
setup-zone-example = Madrid
setup-channel = ¿Dónde publico las lecturas cada día?
setup-time = ¿A qué hora publico las lecturas cada día?
setup-time-example = 7:00
setup-alerts = ¿Dónde aviso a los moderadores de reportes y publicaciones fallidas? Elige un lugar que solo ellos lean.
setup-alerts-example = #mods:example.org
setup-preview = Todo listo; { $prefix }settings permite cambiarlo después. Esta es la publicación de hoy:
word-skip = omitir, saltar, no, ninguno, ninguna
word-here = aquí

settings-moderators = También moderadores
settings-moderators-see = Discord oculta los comandos de moderación a ese rol hasta que los permitas en Ajustes del servidor, en Integraciones.
settings-moderators-unusable = { $platform ->
    [discord] Elige un rol que no tenga todo el mundo.
   *[other] Indica el nivel mínimo que puede moderar, como 25. Debe ser mayor que 0.
  }
settings-alerts = Avisos
settings-no-alerts = sin elegir; los reportes van al propietario
settings-alerts-unusable = { $platform ->
    [discord] Elige un canal de texto de este servidor que yo pueda ver y donde pueda escribir.
   *[other] Indica la dirección de una sala en la que estemos los dos y donde yo pueda escribir, o la palabra «aquí».
  }
settings-care = Contactos de ayuda propios
settings-no-care = ninguno

alert-report = Alguien ha reportado una de mis respuestas como incorrecta.
alert-how-to-retract = { $platform ->
    [discord] Para retirarla, abre su menú y elige Aplicaciones y luego «{ $menu }».
   *[other] Para retirarla, ve a la respuesta y responde allí con !retract.
  }
alert-no-channel = Recibes esto porque no se ha elegido un lugar para los avisos con { $prefix }settings alerts.
alert-care = Un mensaje público puede ser de alguien que necesita la ayuda de una persona. Le he indicado dónde buscarla.
alert-post = Una publicación diaria ha fallado: { $result }. Hay más en { $prefix }daily list.
alert-ping = Una publicación diaria salió, pero no avisó a nadie. { $platform ->
    [discord] Su rol ya no existe, o necesito: { permission-mention }.
   *[other] Necesito: { permission-notify-room }.
  }
alert-unsaved = Alguien borró un mensaje de una respuesta guardada, así que queda retirada y ya no está guardada.

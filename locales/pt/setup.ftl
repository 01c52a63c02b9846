# Model-translated from English; corrections are welcome.

greeting = Experimente { $prefix }ask ou { $prefix }today. Um moderador pode usar { $prefix }setup para escolher o idioma, o calendário, o fuso horário e uma publicação diária das leituras. Leva um minuto.
button-setup = Configurar
button-skip = Pular
button-type = Digitar outra opção
form-setup-title = { button-setup }
form-setup = Sua resposta
setup-choose = Escolha…
setup-how = Responda assim: !setup { $example }. Para deixar como está: !setup skip.
setup-language = Em que idioma devo publicar?
setup-language-example = Português
setup-calendar = De que país é o calendário litúrgico que vocês seguem?
setup-calendar-example = Brasil
setup-zone = Qual é o fuso horário de vocês? Basta uma cidade grande próxima.
setup-zone-example = São Paulo
setup-channel = Onde devo publicar as leituras todo dia?
setup-time = A que horas devo publicar as leituras todo dia?
setup-time-example = 7:00
setup-alerts = Onde devo avisar os moderadores de denúncias e publicações que falharam? Escolha um lugar que só eles leiam.
setup-alerts-example = #mods:example.org
setup-preview = Tudo pronto; { $prefix }settings permite mudar depois. Esta é a publicação de hoje:
word-skip = pular, saltar, não, nenhum, nenhuma
word-here = aqui

settings-moderators = Também moderadores
settings-moderators-see = O Discord esconde os comandos de moderação desse cargo até você liberá-los em Configurações do servidor, em Integrações.
settings-moderators-unusable = { $platform ->
    [discord] Escolha um cargo que nem todos tenham.
   *[other] Informe o nível mínimo que pode moderar, como 25. Deve ser maior que 0.
  }
settings-alerts = Avisos
settings-no-alerts = não definido; as denúncias vão para o dono
settings-alerts-unusable = { $platform ->
    [discord] Escolha um canal de texto deste servidor que eu possa ver e onde possa escrever.
   *[other] Informe o endereço de uma sala em que nós dois estejamos e onde eu possa escrever, ou a palavra “aqui”.
  }
settings-care = Contatos de ajuda próprios
settings-no-care = nenhum

alert-report = Alguém denunciou uma das minhas respostas como errada.
alert-how-to-retract = { $platform ->
    [discord] Para retirá-la, abra o menu dela e escolha Apps e depois “{ $menu }”.
   *[other] Para retirá-la, vá até a resposta e responda lá com !retract.
  }
alert-no-channel = Você recebe isto porque nenhum lugar para avisos foi escolhido com { $prefix }settings alerts.
alert-care = Uma mensagem pública pode ser de alguém que precisa da ajuda de uma pessoa. Indiquei onde buscá-la.
alert-post = Uma publicação diária falhou: { $result }. Há mais em { $prefix }daily list.
alert-ping = Uma publicação diária saiu, mas não notificou ninguém. { $platform ->
    [discord] O cargo não existe mais, ou preciso de: { permission-mention }.
   *[other] Preciso de: { permission-notify-room }.
  }
alert-unsaved = Alguém apagou uma mensagem de uma resposta salva; por isso ela foi retirada e não está mais salva.

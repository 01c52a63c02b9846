# Model-translated from English; corrections are welcome.

help-intro = Respondo a perguntas sobre a fé católica com o Magisterium AI, citando as fontes. As respostas são geradas por IA e podem conter erros, e eu não sou padre.
help-moderators = Para moderadores
help-follow-up = { $platform ->
    [discord] Cada resposta abre um tópico. Para continuar por lá, use o botão, me mencione ou use /ask. Em uma mensagem direta, é só escrever.
    [matrix] Cada resposta abre um tópico. Para continuar por lá, use !ask, me mencione ou responda a mim. Em uma mensagem direta, é só escrever.
   *[other] É só escrever para perguntar ou continuar a conversa.
  }
help-privacy = Suas perguntas são enviadas ao Magisterium AI, sem o seu nome, mesmo de uma sala criptografada ou de uma mensagem direta. { $prefix }forget apaga o que guardo sobre você.
help-unknown = Não conheço esse comando. { $prefix }help mostra os que conheço.
help-ask = Faça uma pergunta
help-day = Leituras e santos do dia
help-look-up = Consulte
help-yours = Os seus pedidos
help-example = Tente:
help-example-ask = O que é a graça?
help-example-day = amanhã
help-example-look-up = CCC 1324
help-one = { $prefix }help com o nome de um comando explica esse comando.

button-back = Voltar
button-more = Mais
button-details = Detalhes
button-follow-up = Perguntar mais
button-ask-readings = Perguntar sobre estas leituras
button-cancel = Cancelar
button-retry = Tentar de novo
button-collect = Receber minha resposta
button-link-account = Colar o endereço
form-question-title = Pergunte ao Magisterium AI
form-question = Sua pergunta
form-paste-title = { form-question-title }
form-paste = Cole aqui o texto, com a sua pergunta
form-address-title = Vincular uma conta
form-address = O endereço que seu navegador abriu
hint-more = Digite !more para ver a próxima página.
hint-details = Digite !more para ver os detalhes.
hint-pick = Digite !pick e um número para escolher.
hint-cancel = Digite !cancel para desistir.
hint-retry = Digite !retry para tentar de novo.
hint-ask-readings = Responda a esta mensagem para perguntar sobre as leituras.
page-of = Página { $page } de { $pages }
picture = Imagem

option-missing = Falta informar { $option }: { $usage }
option-too-long = Isso tem { $length } caracteres, e aceito no máximo { $most }.
option-not-a-number = { $option } deve ser um número inteiro maior que 0.
option-not-a-person = Mencione a pessoa ou informe o ID completo dela.
option-not-one-of = Deve ser um destes valores: { $choices }.
question-empty = A pergunta está vazia.
about-nothing = Essa mensagem não tem texto sobre o qual perguntar.
day-not-a-date = Não entendi essa data. Tente amanhã, 19 de março ou 2027-03-19.
day-ambiguous = { $typed } pode indicar duas datas.
day-several = Há várias celebrações com esse nome.
day-which = Qual data?
readings-for = Leituras: { $occasion }
lead-also = Também hoje
lead-vigil = { $solemnity }, vigília nesta tarde
lead-bishops-page = No site dos bispos
week-from = A partir de { $date }
week-countries-differ = Este é o Calendário Romano Geral. Alguns países diferem.
pick-range = Escolha um número de 1 a { $most }.
pick-nothing = Não há aqui nenhuma lista para escolher.
more-nothing = Não há mais páginas aqui.
reply-expired = Não tenho mais isso. Por favor, use o comando de novo.
reply-lost = Esta resposta foi danificada do meu lado e não consigo mostrá-la. Por favor, pergunte de novo.
conversation-lost = Uma pergunta feita aqui se perdeu por uma falha minha. Se era sua, por favor, faça-a de novo.
not-yours = Isso é de outra pessoa.

access-not-here = Esse comando só funciona em um servidor ou em uma sala.
access-moderators = { $platform ->
    [discord] Só moderadores podem fazer isso: é preciso ter a permissão Gerenciar servidor.
   *[other] Só moderadores podem fazer isso: é preciso ter nível de permissão 50.
  }
access-blocked = Um moderador impediu você de perguntar aqui.
access-paused = Os moderadores me pausaram aqui por enquanto.
access-channels = Aqui só recebo perguntas em:
access-roles = Os moderadores limitaram as perguntas aqui a certos cargos.
access-stranger = Este bot não está disponível para você aqui. Ele atende apenas as comunidades escolhidas pelo seu operador.
access-unchecked = Não consegui verificar agora se você está em uma das minhas comunidades. Tente de novo em instantes.

thread-unnamed = Uma pergunta
neutral-person = alguém
neutral-role = um grupo
neutral-channel = um canal
neutral-file = um arquivo
new-done = Esqueci esta conversa. Sua próxima pergunta começa uma nova.
new-not-here = Aqui, uma pergunta fora de um tópico já começa uma nova conversa.
private-greeting = Escreva sua pergunta aqui, onde só você vê minhas respostas. Ainda assim, ela será enviada ao Magisterium AI.
private-opened = Escrevi para você por mensagem direta.
private-failed = Não consegui abrir uma mensagem direta com você, então nenhuma pergunta foi enviada. Tente me escrever diretamente.
hint-undecrypted = Não consegui descriptografar uma mensagem aqui, porque a chave dela não chegou até mim. Se era para mim, envie de novo e confira se o seu aplicativo envia chaves a dispositivos não verificados.
hint-withheld = O Discord não me deixa ler respostas a essa mensagem. Para perguntar sobre ela, mencione-me na sua resposta.
hint-subject-withheld = { $platform ->
    [discord] Não consigo ler a mensagem a que você respondeu. Abra o menu dela e escolha Apps e depois “{ $menu }”. Ou pergunte sem responder a ela.
   *[other] Não consigo ler nenhum texto na mensagem a que você respondeu. Por favor, escreva as palavras dela na sua pergunta.
  }
hint-role-mention = Você mencionou o meu cargo, por isso o Discord não me deixa ler a sua mensagem. Use /ask, ou escolha a mim, e não o cargo, na lista do @.
hint-not-text = Só consigo ler texto digitado, não encaminhamentos, arquivos, imagens ou áudios. Por favor, escreva a sua pergunta em uma mensagem separada.
hint-no-question = O que você quer saber sobre essa mensagem? Responda a ela de novo e escreva sua pergunta depois do meu nome.
hint-unknown-button = { reply-expired }
small-talk = A paz esteja com você. Pergunte quando tiver uma dúvida.
about-message = Sobre: “{ $text }”
about-readings = Sobre as leituras de { $date }
lead-thread = O resto e as fontes estão no tópico, ou em { button-more }.
lead-more = Isto é só o começo.
answer-ready = A sua resposta chegou.
refused-flood = Você recebeu muitas respostas minhas em pouco tempo, por isso não vou responder em público por um momento.
trouble-store = Algo deu errado do meu lado, e seu pedido não foi salvo. Por favor, tente de novo daqui a pouco.
forget-done = Apaguei suas perguntas, respostas e conversas. As mensagens que já estão no chat continuam lá. Por uma hora, guardo apenas o número de vezes que você perguntou.

working = Estou cuidando disso…
queue-place = Você é o número { $place } na fila. Sua resposta deve chegar
queue-running = Sua resposta está sendo preparada.
queue-elsewhere = A resposta aparecerá onde está a conversa.
queue-private = Se levar mais de 15 minutos, guardo a resposta por 24 horas. Para recebê-la, use o botão ou /status.
wait-seconds = em cerca de { $seconds } segundos
wait-minutes = em cerca de { $minutes } minutos
refused-waiting = { $most ->
    [one] Você já tem uma pergunta na fila.
   *[other] Você já tem { $most } perguntas na fila.
  } Aguarde uma resposta ou use { $prefix }cancel.
refused-hourly = Você atingiu o limite de perguntas por hora ({ $most }). Poderá perguntar de novo
refused-lookups = Você já tem várias consultas na fila. Por favor, espere que elas terminem.
refused-full = A fila está cheia e a espera seria longa demais, por isso não aceitei este pedido. Por favor, tente mais tarde.
refused-search = Em vez disso, pesquisar nos documentos
refused-no-account = Só respondo nas comunidades que vincularam sua própria conta do Magisterium. Um moderador pode fazer isso com { $prefix }settings account.
cancel-done = Seu pedido foi retirado.
cancel-withdrawn = Este pedido foi retirado.
cancel-nothing = Você não tem nada na fila.
retry-nothing = Você não tem nenhum pedido com falha para tentar de novo.
status-well = Não sei de nenhum problema com o Magisterium AI.
status-retrying = Algumas chamadas ao Magisterium AI estão falhando, e estou tentando de novo.
status-outage = O Magisterium AI está fora do ar há { $minutes } min. Guardo as perguntas em espera e vou tentar de novo
status-lost = Um dos seus pedidos se perdeu por uma falha minha. Por favor, faça-o de novo.
status-slowed = O Magisterium AI me pediu para ir mais devagar por um momento.
status-queue = Perguntas na fila: { $waiting }. Em andamento: { $running }.
status-nothing = Você não tem nada na fila.

fault-rate-limited = A cota do Magisterium AI se esgotou; tente de novo em { $seconds } s.
fault-protocol = O Magisterium AI não entendeu meu pedido; essa falha deve ser informada ao operador do bot.
fault-invalid = O Magisterium AI recusou esse pedido por ser inválido.
fault-no-task = O Magisterium AI não tem essa tarefa, ou ela expirou.
fault-no-skill = O Magisterium AI não atende esse tipo de pedido.
fault-signed-out = Não estou conectado ao Magisterium AI, e o operador do bot precisa fazer login.
fault-no-plan = A conta do Magisterium do bot precisa de um plano pago, que o operador deve providenciar.
fault-own-account = A conta do Magisterium desta comunidade está desconectada ou não tem plano pago, e um moderador precisa vinculá-la de novo.
fault-service = O Magisterium AI está com problemas no momento.
fault-unreadable = O Magisterium AI enviou uma resposta que não consegui ler.
fault-too-large = O Magisterium AI enviou uma resposta grande demais para mostrar.
fault-timeout = O Magisterium AI demorou demais para responder.
fault-unreachable = Não consegui me conectar ao Magisterium AI.
fault-canceled = O Magisterium AI cancelou esse pedido.
fault-failed = O Magisterium AI não conseguiu responder a isso.
fault-reason = O Magisterium AI não conseguiu responder a isso. Ele disse: “{ $reason }”
fault-not-found = Nada foi encontrado; tente outras palavras. O Magisterium AI disse: “{ $reason }”
fault-stale = Seu pedido esperou mais de um dia, por isso eu o descartei.

notice-signed-out = O Ambo não está conectado ao Magisterium AI e não pode responder. Execute "ambo login" na máquina dele ou substitua magisterium.token.
notice-no-plan = A conta do Magisterium do Ambo precisa de um plano pago (Pro, Organization ou Enterprise). Até lá, o Ambo não pode responder.
notice-outage = As chamadas ao Magisterium AI falham há { $minutes } min: { $cause }. O Ambo continua tentando e avisará quando voltarem a funcionar.
notice-outage-over = O Magisterium AI voltou a funcionar, depois de { $minutes } min.
notice-set-aside = O Ambo pôs de lado linhas guardadas que não consegue usar: { $rows }, de { $tables }. O resto continua. O log as indica e "ambo doctor" as conta.
notice-guest = Alguém adicionou o Ambo ao servidor { $id }, que não pode gastar a sua cota. Ele pode vincular uma conta própria. Para admiti-lo, inclua-o com os seus outros servidores em discord.servers.
notice-platform = O Ambo não consegue funcionar no { $platform }: { $cause }

care-self-harm = Se você está pensando em se machucar ou em tirar a própria vida, por favor, converse com uma pessoa agora. Sua vida importa, e eu sou apenas um programa. Se estiver em perigo, ligue para o número de emergência da sua região.
care-self-harm-contacts = Linhas de apoio gratuitas e sigilosas no seu país: https://findahelpline.com
care-abuse = Se você ou outra pessoa sofreu abuso, a culpa não é da vítima, e existe ajuda. Sou apenas um programa e não posso receber denúncias.
care-abuse-contacts = Por favor, procure a polícia ou o serviço de proteção a crianças ou adultos da sua região. Se alguém estiver em perigo agora, ligue para o número de emergência.
care-confession = Sou um programa: não posso ouvir confissões nem dar a absolvição, e nada do que se escreve aqui está sob o sigilo da confissão.
care-confession-contacts = Em qualquer paróquia católica, um padre ouvirá sua confissão de bom grado.

content-both = Leituras e santos
content-readings = Leituras
content-saints = Santos
content-sunday = Leituras do próximo domingo
content-week = A semana
daily-unknown-content = Uma publicação pode ser readings, saints, both, sunday ou week.
daily-added = Agendamento adicionado. As três próximas publicações:
daily-edited = Alterado. As três próximas publicações:
daily-missing = Não posso publicar lá. Preciso de: { $permissions }.
daily-wanted = A publicação vai funcionar, mas ficaria melhor se eu também tivesse: { $permissions }.
daily-not-here = Esse não é um canal desta comunidade em que eu possa publicar.
daily-bad-role = { $platform ->
    [discord] Esse não é um cargo deste servidor.
   *[other] O único cargo que posso notificar aqui é @room.
  }
daily-unchecked = Não consegui verificar esse canal agora. Por favor, tente de novo.
daily-exists = Esse agendamento já existe, com o ID { $id }.
daily-too-many = Uma comunidade pode ter no máximo { $most } agendamentos.
daily-none = Não há agendamentos aqui. Adicione um com { $prefix }daily add.
daily-unknown = Não existe aqui o agendamento { $id }. { $prefix }daily list mostra os IDs.
daily-from-file = Esse agendamento vem do bot.toml do operador, então só ele pode alterá-lo ou removê-lo. Você pode pausá-lo com { $prefix }daily pause.
daily-removed = O agendamento { $id } foi removido.
daily-next = Próxima: { $time }
daily-overdue = Pendente desde { $time }
daily-awaiting-texts = Próxima: { $time }. O tópico da última publicação ainda espera o Magisterium AI.
daily-paused = Pausado
daily-ended = Encerrado
daily-never = Ainda não foi executado
daily-last = Última: { $time }, { $result }
result-posted = publicada
result-partial = publicada, mas o Magisterium AI não forneceu todos os textos
result-no-content = não publicada, pois o Magisterium AI não forneceu o conteúdo
result-missed = não publicada, pois eu não estava funcionando naquele dia
result-unreachable = não publicada, pois o serviço de chat não aceitou a mensagem
result-forbidden = não publicada, pois não tenho permissão para publicar lá
result-rejected = não publicada, pois o texto foi recusado, talvez por um filtro
result-gone = não publicada, pois o canal não existe mais
result-closed = não publicada, porque eu estava fechado para esta comunidade

permission-view = Ver canal
permission-send = Enviar mensagens
permission-embed = Inserir links
permission-history = Ver histórico de mensagens
permission-threads = Criar tópicos públicos
permission-send-in-threads = Enviar mensagens em tópicos
permission-mention = Mencionar @everyone, @here e todos os cargos, ou um cargo que qualquer pessoa possa mencionar
permission-speak = um nível de permissão que possa enviar mensagens
permission-notify-room = um nível de permissão que possa notificar a sala

settings-state = Estado
settings-answering = respondendo
settings-paused = pausado
settings-language = Idioma
settings-timezone = Fuso horário
settings-calendar = Calendário
settings-no-calendar = não escolhido
settings-channels = Onde se pode perguntar
settings-everywhere = em qualquer lugar
settings-roles = Quem pode perguntar
settings-everyone = todos
settings-level = nível de permissão { $level } ou superior
settings-caps = Perguntas por pessoa
settings-caps-value = { $waiting } na fila, { $hourly } por hora
settings-length = Tamanho das respostas
settings-length-short = curto
settings-length-medium = médio
settings-length-full = completo
settings-blocked = Pessoas bloqueadas
settings-nobody = ninguém
settings-account = Conta do Magisterium
settings-account-operator = a do operador
settings-account-own = a desta comunidade
settings-account-lapsed = a desta comunidade, que precisa ser vinculada de novo
settings-account-none = nenhuma, e é preciso vincular uma
settings-usage = Últimos 30 dias
settings-usage-counts = perguntas: { $questions }, consultas: { $lookups }, publicações diárias: { $posts }
settings-above-cap = O operador permite no máximo { $most } para { $option }.
settings-audience = { $platform ->
    [discord] Escolha um cargo, um canal ou os dois.
   *[other] Informe o nível de permissão mínimo para perguntar, como 10.
  }
settings-list-full = Essa lista está cheia: o máximo é { $most }.
settings-not-listed = Isso não está na lista.
settings-lost = As configurações desta comunidade foram danificadas, por isso estou em pausa aqui. Um moderador pode defini-las de novo e depois usar { $prefix }settings resume.

account-steps = Abra o link abaixo e faça login no Magisterium. Seu navegador irá então para um endereço em 127.0.0.1 que não carrega. Em até 15 minutos, copie esse endereço inteiro e { $platform ->
    [discord] cole-o usando o botão.
   *[other] envie-o para mim aqui.
  }
account-open = Fazer login no Magisterium
account-linked = A conta está vinculada. Esta comunidade agora tem cota e fila próprias.
account-unlinked = A conta foi desvinculada, e os tokens dela foram apagados.
account-not-linked = Esta comunidade não tem uma conta própria vinculada.
account-no-link = Isso parece um endereço de login, mas não estou esperando nenhum. Um moderador pode recomeçar com { $prefix }settings account.
account-wrong-address = Esse não é o endereço deste login. Copie o endereço inteiro que seu navegador abriu.
account-refused = O Magisterium recusou esse login. Por favor, comece de novo.

terminal-welcome = Escreva uma pergunta, ou !help para ver os comandos. Ctrl-D encerra o chat.
terminal-sample = Isto é uma demonstração: todas as respostas são exemplos prontos, e nada é enviado ao Magisterium AI.

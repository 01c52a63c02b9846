# Model-translated from English; corrections are welcome.

button-report = Denunciar
hint-report = Se estiver errada, responda com !report.
form-report-title = Avisar os moderadores
form-report = O que está errado? (opcional)
form-save-title = { menu-save }
form-save = Título (vazio para usar a pergunta)
form-retract-title = { menu-retract }
form-retract = Uma nota no lugar dela (opcional)
go-to-message = Ir para a mensagem
answer-reply-to-one = Escreva isso em resposta à mensagem a que você se refere.
answer-unknown = Essa não é uma das minhas respostas públicas aqui dos últimos 30 dias.
answer-retracted = Essa resposta já foi retirada.
report-done = Obrigado. Vou avisar os moderadores.
report-kept = Obrigado. Anotei, mas não consegui escrever aos moderadores; avise também um deles.
report-known = Obrigado. Essa resposta já foi denunciada.
retract-note = Um moderador retirou uma resposta minha aqui.
retract-note-on = Um moderador retirou minha resposta a “{ $question }”.
retract-done = A resposta foi retirada, com todas as cópias dela aqui.
save-off = O operador do bot desativou as respostas salvas.
save-private = Uma resposta privada ou pessoal não pode ser salva.
save-too-old = Não tenho mais o texto dessa resposta. Eu o guardo por 7 dias, a menos que quem perguntou peça para apagá-lo.
save-needs-title = Essa resposta precisa de um título, com ao menos uma palavra.
save-title-taken = Outra resposta tem esse título. Escolha outro ou remova-a com { $prefix }unsave.
save-full = Uma comunidade pode salvar { $most } respostas. Remova uma com { $prefix }unsave.
save-done = Salva como “{ $title }”. Qualquer pessoa aqui pode encontrá-la com { $prefix }faq.
unsave-done = “{ $title }” não está mais salva.
unsave-which = Qual devo remover?

faq-empty = Ainda não há respostas salvas aqui. { $platform ->
    [discord] Os moderadores podem salvar uma pelo menu dela: Apps e depois “{ $menu }”.
   *[other] Os moderadores podem salvar uma respondendo a ela com !save.
  }
faq-list = Respostas salvas: { $count }. { $prefix }faq e uma palavra do título mostra uma.
faq-none = Nenhuma resposta salva tem essas palavras no título. { $prefix }faq sozinho lista todas.
faq-which = Você quer dizer uma destas?
faq-menu = Respostas salvas
faq-date = Salva pelos moderadores. Respondida em { $date }.
similar-menu = Ou escolha uma destas, que é mais rápido
similar-gone = Essa sugestão não existe mais. Pergunte com suas próprias palavras.
repeat-told = Acabei de responder isso aqui.
repeat-waiting = Isso acabou de ser perguntado aqui. Aviso você quando a resposta chegar.

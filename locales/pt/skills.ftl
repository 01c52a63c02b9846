# Model-translated from English; corrections are welcome.

footer-credit = { $credit }
footer-generated = Gerado por IA: confira as fontes · { $credit }

result-nothing = O Magisterium AI não encontrou nada para mostrar.
result-yes = Sim
result-no = Não
result-file = Arquivo anexo
result-untitled = Sem título
result-page = p. { $page }
date-plain = { $day } de { $month } de { $year }
result-cut = Parte deste resultado não é mostrada porque ele é grande demais.

answer-empty = O Magisterium AI enviou uma resposta vazia. Tente perguntar com outras palavras.
answer-sources = Fontes
answer-uncited = Outras fontes consultadas
answer-no-sources = Esta resposta veio sem lista de fontes.

search-title = Resultados para “{ $query }”
search-none = Nada foi encontrado para “{ $query }”. Tente outras palavras.
search-pick = Escolha um resultado para ler
document-none = Esse documento não foi encontrado. Alguns resultados de pesquisa só abrem pelo link.

quote-work-catechism = Catecismo da Igreja Católica
quote-work-latin-code = Código de Direito Canônico (1983)
quote-work-eastern-code = Código dos Cânones das Igrejas Orientais
quote-not-understood = Não entendi essa referência. Tente algo como CCC 1324, CCC 1324-1327, can. 844 §4, LG 11 ou ST I, q.2, a.3.
quote-out-of-range = Esse número não existe: em { $work }, a numeração vai de 1 a { $last }.
quote-too-many = Esse intervalo é longo demais. Posso citar até { $most } parágrafos por vez.
quote-ambiguous = Isso pode ser lido de mais de uma forma. Qual você quer dizer?
quote-pick = Escolha um trecho
quote-not-found = Não encontrei o texto de { $citation } e não vou mostrar outro trecho no lugar dele.
quote-unconfirmed = Não consegui confirmar o texto de { $citation } e não vou mostrar outro trecho no lugar dele.
quote-read-online = Ler on-line
quote-excerpt = Isto pode ser apenas um trecho. O texto completo está no link.
quote-nearest = Não consegui separar exatamente { $citation }, então este é o trecho que veio.
quote-psalm-numbers = Os salmos seguem aqui a numeração hebraica. O número litúrgico costuma ser um a menos.
quote-revised = O Livro VI do Código foi revisado em 2021. Confira qual é esta redação antes de se basear nela.

card-none = Nenhum resultado para “{ $name }”. Confira a grafia ou tente um nome mais completo.
card-several = Resultados para “{ $name }”
card-pick = Escolha a opção que você procura
card-others = Outros resultados
card-picture = Imagem de { $name }

stats-none = Não foram encontradas estatísticas de “{ $diocese }”. Confira a grafia ou tente o nome da cidade.
stats-pick = Escolha um dado para o gráfico
stats-unknown-metric = Não há nenhum dado chamado “{ $metric }” para { $diocese }. Existem estes: { $metrics }.
stats-unnamed = Valor
stats-latest = Mais recente
stats-earliest = Mais antigo
stats-highest = Máximo
stats-lowest = Mínimo
stats-figure = { $value } em { $year }
stats-gaps = Os anos sem dados ficam em branco.
stats-alt = Gráfico de { $metric } por ano para { $diocese }. Dado mais antigo: { $earliest }. Mais recente: { $latest }.

# Model-translated from English; corrections are welcome.

## Dates, times and zones

date-full = { $weekday }, { $day } de { $month } de { $year }
date-in-week = { $weekday }, { $day }
date-with-time = { $date }, { $time }
date-impossible = Essa data não existe. Confira o dia e o mês.
date-out-of-range = Escolha um ano entre { $first } e { $last }.

when-unreadable = Não entendi esse horário. Tente 07:00, 7h30, qua 18:30 ou seg-sex 7:00.
when-ambiguous = Isso pode ser “{ $one }” ou “{ $other }”. Escreva o que você quer dizer.
when-which-day = Isso pode significar “{ $one }” ou uma vez por semana em outro dia. Digite o dia e o horário que você quer.
when-bad-cron = Essa expressão cron não é válida. Os cinco campos são minuto, hora, dia, mês e dia da semana, como em 30 18 * * 3.
when-seconds = Aqui o cron tem cinco campos, sem segundos nem ano: minuto, hora, dia, mês e dia da semana.
when-too-often = Um agendamento pode ser executado no máximo uma vez por hora. Indique um único minuto.
when-never = Esse agendamento nunca seria executado. Confira o dia e o mês.

zone-unknown = Não conheço esse fuso horário. Indique o nome ou a cidade principal, como Europe/Lisbon ou São Paulo.
zone-near = Não conheço esse fuso horário. Você quis dizer { $suggestion }?
zone-several = Há vários fusos horários com esse nome. Escolha um: { $zones }.
zone-offset = Uma diferença fixa não acompanha as mudanças de hora. Indique um lugar, como { $suggestion }.

## The liturgical year

calendar-general = Epifania, Ascensão e Corpus Christi no dia próprio
calendar-on-sunday = No domingo: { $feasts }
calendar-unknown = Não conheço esse calendário. Liste as festas celebradas no domingo (Epifania, Ascensão, Corpus Christi) ou escolha um destes: { $presets }.
calendar-choose = Este calendário não tem festas nacionais. Um moderador pode escolher um país com { $prefix }settings calendar.
calendar-choose-among = { calendar-choose } Estes celebram as mesmas festas no domingo: { $presets }.
calendar-countries-differ = Este é o Calendário Romano Geral. Alguns países têm outra celebração neste dia.

liturgy-colour-green = Verde
liturgy-colour-violet = Roxo
liturgy-colour-rose = Rosa
liturgy-colour-white = Branco
liturgy-colour-red = Vermelho

liturgy-season-advent = do Advento
liturgy-season-lent = da Quaresma
liturgy-season-easter = da Páscoa
liturgy-season-ordinary = do Tempo Comum

liturgy-with-cycle = { $day }, Ano { $cycle }
liturgy-sunday = { $week }º Domingo { $season }
liturgy-weekday = { $weekday } da { $week }ª semana { $season }
liturgy-christmas-octave = { $weekday } da Oitava do Natal
liturgy-christmas-time = { $weekday } do Tempo do Natal
liturgy-after-ash-wednesday = { $weekday } depois das Cinzas
liturgy-holy-week = { $weekday } da Semana Santa
liturgy-easter-octave = { $weekday } da Oitava da Páscoa

liturgy-rank-triduum = Tríduo Pascal
liturgy-rank-solemnity = Solenidade
liturgy-rank-feast = Festa
liturgy-rank-memorial = Memória
liturgy-rank-optional-memorial = Memória facultativa

liturgy-duty-holy-day = Dia de preceito
liturgy-duty-fast-and-abstinence = Jejum e abstinência de carne
liturgy-duty-abstinence = Abstinência de carne
liturgy-duty-penance = Penitência de sexta-feira: não comer carne ou outra penitência
liturgy-duty-universal-short = { $duty } (lei universal)
liturgy-duty-universal = { $duty } (lei universal; a norma dos seus bispos pode ser outra)

liturgy-mass-day = Missa do dia
liturgy-mass-vigil = Missa da vigília
liturgy-mass-night = Missa da noite
liturgy-mass-dawn = Missa da aurora
liturgy-mass-evening = Missa vespertina
liturgy-mass-chrism = Missa do Crisma
liturgy-mass-lords-supper = Missa da Ceia do Senhor
liturgy-mass-easter-vigil = Vigília Pascal
liturgy-mass-for-the-dead = Missa dos defuntos (uma de várias opções)

liturgy-reading-first = Primeira leitura
liturgy-reading-psalm = Salmo
liturgy-reading-second = Segunda leitura
liturgy-reading-numbered = Leitura { $number }
liturgy-reading-epistle = Epístola
liturgy-reading-gospel = Evangelho
liturgy-or = ou

# Model-translated from English; corrections are welcome.

footer-credit = { $credit }
footer-generated = Generado por IA: comprueba las fuentes · { $credit }

result-nothing = Magisterium AI no encontró nada que mostrar.
result-yes = Sí
result-no = No
result-file = Archivo adjunto
result-untitled = Sin título
result-page = p. { $page }
date-plain = { $day } de { $month } de { $year }
result-cut = Parte de este resultado no se muestra porque es demasiado grande.

answer-empty = Magisterium AI envió una respuesta vacía. Prueba a preguntar con otras palabras.
answer-sources = Fuentes
answer-uncited = También se consultó
answer-no-sources = Esta respuesta llegó sin lista de fuentes.

search-title = Resultados de «{ $query }»
search-none = No se encontró nada para «{ $query }». Prueba con otras palabras.
search-pick = Elige un resultado para leerlo
document-none = No se encontró ese documento. Algunos resultados de búsqueda solo se abren con su enlace.

quote-work-catechism = Catecismo de la Iglesia Católica
quote-work-latin-code = Código de Derecho Canónico (1983)
quote-work-eastern-code = Código de los Cánones de las Iglesias Orientales
quote-not-understood = No entendí esa referencia. Prueba con una como CEC 1324, CEC 1324-1327, can. 844 §4, LG 11 o ST I, q.2, a.3.
quote-out-of-range = Ese número no existe: en { $work }, la numeración va del 1 al { $last }.
quote-too-many = Ese intervalo es demasiado largo. Puedo citar hasta { $most } párrafos a la vez.
quote-ambiguous = Eso puede leerse de más de una manera. ¿A cuál te refieres?
quote-pick = Elige un pasaje
quote-not-found = No encontré el texto de { $citation }, y no mostraré otro pasaje en su lugar.
quote-unconfirmed = No pude confirmar el texto de { $citation }, y no mostraré otro pasaje en su lugar.
quote-read-online = Leer en línea
quote-excerpt = Puede que esto sea solo un fragmento. El texto completo está en el enlace.
quote-nearest = No pude separar exactamente { $citation }, así que este es el pasaje que llegó.
quote-psalm-numbers = Los salmos siguen aquí la numeración hebrea. El número litúrgico suele ser uno menos.
quote-revised = El Libro VI del Código se revisó en 2021. Comprueba de qué redacción se trata antes de basarte en ella.

card-none = No hay coincidencias para «{ $name }». Revisa la ortografía o prueba con un nombre más completo.
card-several = Coincidencias para «{ $name }»
card-pick = Elige la opción que buscas
card-others = Otras coincidencias
card-picture = Imagen de { $name }

stats-none = No se encontraron estadísticas de «{ $diocese }». Revisa la ortografía o prueba con el nombre de su ciudad.
stats-pick = Elige un dato para el gráfico
stats-unknown-metric = No hay ningún dato llamado «{ $metric }» para { $diocese }. Existen estos: { $metrics }.
stats-unnamed = Valor
stats-latest = Más reciente
stats-earliest = Más antiguo
stats-highest = Máximo
stats-lowest = Mínimo
stats-figure = { $value } en { $year }
stats-gaps = Los años sin datos quedan en blanco.
stats-alt = Gráfico de { $metric } por año para { $diocese }. Dato más antiguo: { $earliest }. Más reciente: { $latest }.

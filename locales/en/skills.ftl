## Footers. $credit is "Powered by Magisterium AI", which the service's terms want word for word.

footer-credit = { $credit }
footer-generated = AI-generated, so check the sources · { $credit }

## Any result

result-nothing = Magisterium AI had nothing to show for that.
result-yes = Yes
result-no = No
result-file = Attached file
result-untitled = Untitled
result-page = p. { $page }
date-plain = { $day } { $month } { $year }
result-cut = Part of this result is not shown, because it is too large.

## Answers

answer-empty = Magisterium AI sent an empty answer. Try asking in other words.
answer-sources = Sources
answer-uncited = Also consulted
answer-no-sources = No list of sources came with this answer.

## Search and documents

search-title = Results for “{ $query }”
search-none = Nothing was found for “{ $query }”. Try other words.
search-pick = Pick a result to read it
document-none = That document could not be found. Some search results open only by their link.

## Quotations

quote-work-catechism = Catechism of the Catholic Church
quote-work-latin-code = Code of Canon Law (1983)
quote-work-eastern-code = Code of Canons of the Eastern Churches
quote-not-understood = I could not read that reference. Try one like CCC 1324, CCC 1324-1327, can. 844 §4, LG 11 or ST I, q.2, a.3.
quote-out-of-range = That is out of range: the numbers in { $work } run from 1 to { $last }.
quote-too-many = That range is too long. I can quote up to { $most } paragraphs at a time.
quote-ambiguous = That can be read in more than one way. Which do you mean?
quote-pick = Pick a passage
quote-not-found = I could not find the text of { $citation }, and will not show another passage in its place.
quote-unconfirmed = I could not confirm the text of { $citation }, and will not show another passage in its place.
quote-read-online = Read it online
quote-excerpt = This may be only an excerpt. The link has the whole text.
quote-nearest = I could not pick out exactly { $citation }, so this is the passage that came for it.
quote-psalm-numbers = Psalms are numbered here as in the Hebrew Bible. The liturgy's number is often one less.
quote-revised = Book VI of the Code was revised in 2021. Check which wording this is before relying on it.

## Saints, popes, clergy and dioceses

card-none = No match was found for “{ $name }”. Check the spelling, or try a fuller name.
card-several = Matches for “{ $name }”
card-pick = Pick the one you mean
card-others = Other matches
card-picture = Picture of { $name }

## Statistics

stats-none = No statistics were found for “{ $diocese }”. Check the spelling, or try the name of its city.
stats-pick = Pick a figure to chart
stats-unknown-metric = There is no figure called “{ $metric }” for { $diocese }. These exist: { $metrics }.
stats-unnamed = Value
stats-latest = Latest
stats-earliest = Earliest
stats-highest = Highest
stats-lowest = Lowest
stats-figure = { $value } in { $year }
stats-gaps = Years without a figure are left as gaps.
stats-alt = Chart of { $metric } by year for { $diocese }. Earliest: { $earliest }. Latest: { $latest }.

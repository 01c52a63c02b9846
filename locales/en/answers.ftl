## Reporting, retracting and saving. A form's title and its label have at most 45 characters.

button-report = Report
hint-report = If it is wrong, reply with !report.
form-report-title = Tell the moderators
form-report = What is wrong? (optional)
form-save-title = { menu-save }
form-save = Title (leave empty to use the question)
form-retract-title = { menu-retract }
form-retract = A note to leave in its place (optional)
go-to-message = Go to it
answer-reply-to-one = Write that as a reply to the answer that you mean.
answer-unknown = That is not one of my public answers here from the last 30 days.
answer-retracted = That answer has been retracted already.
report-done = Thank you. I am telling the moderators.
report-kept = Thank you. I have noted it, but I could not write to the moderators, so please tell one of them too.
report-known = Thank you. That answer has been reported already.
retract-note = A moderator has retracted an answer of mine here.
retract-note-on = A moderator has retracted my answer to “{ $question }”.
retract-done = The answer is retracted, with every copy of it here.
save-off = The bot's operator has switched saved answers off.
save-private = A private or personal answer cannot be saved.
save-too-old = I no longer have that answer's words. I keep them for 7 days, unless its asker has them deleted.
save-needs-title = That answer needs a title, with at least one word in it.
save-title-taken = Another answer has that title. Choose a new one, or remove the other with { $prefix }unsave.
save-full = A community can save { $most } answers. Remove one with { $prefix }unsave.
save-done = Saved as “{ $title }”. Anyone here can find it with { $prefix }faq.
unsave-done = “{ $title }” is no longer saved.
unsave-which = Which one should I remove?

## Finding an answer again

faq-empty = No answer has been saved here yet. { $platform ->
    [discord] Moderators can save one from its menu: Apps, then “{ $menu }”.
   *[other] Moderators can save one by replying to it with !save.
  }
faq-list = Saved answers: { $count }. { $prefix }faq and a word of a title shows one.
faq-none = No saved answer has those words in its title. { $prefix }faq alone lists them all.
faq-which = Do you mean one of these?
faq-menu = Saved answers
faq-date = Saved by the moderators. Answered on { $date }.
similar-menu = Or take one of these, which is quicker
similar-gone = That suggestion is no longer there. Please ask in your own words.
repeat-told = I have just answered that here.
repeat-waiting = That has just been asked here. I will tell you when its answer comes.

# Every message is plain text. $prefix is "/" on Discord and "!" elsewhere, and the names of
# commands and options are never translated.

## Help

help-intro = I answer questions about the Catholic faith from Magisterium AI, with sources. Answers are AI-generated and can be wrong, and I am not a priest.
help-moderators = For moderators
help-follow-up = { $platform ->
    [discord] An answer opens a thread. To follow up there, use the button, mention me or use /ask. In a direct message, just write.
    [matrix] An answer opens a thread. To follow up there, use !ask, mention me or reply to me. In a direct message, just write.
   *[other] Just write to ask, or to follow up.
  }
help-privacy = Your questions are sent to Magisterium AI, even from an encrypted room or a direct message, without your name. { $prefix }forget deletes what I store about you.
help-unknown = I don't know that command. { $prefix }help lists the ones that I do.
help-ask = Ask a question
help-day = The day’s readings and saints
help-look-up = Look something up
help-yours = Your requests
help-example = Try:
help-example-ask = What is grace?
help-example-day = tomorrow
help-example-look-up = CCC 1324
help-one = { $prefix }help and a command’s name explains that command.

## Buttons (at most 80 characters), forms (at most 45) and what to type in their place

button-back = Back
button-more = More
button-details = Details
button-follow-up = Follow up
button-ask-readings = Ask about these readings
button-cancel = Cancel
button-retry = Try again
button-collect = Collect my answer
button-link-account = Paste the address
form-question-title = Ask Magisterium AI
form-question = Your question
form-paste-title = { form-question-title }
form-paste = Paste its words here, with your question
form-address-title = Link an account
form-address = The address that your browser went to
hint-more = Type !more for the next page.
hint-details = Type !more for the details.
hint-pick = Type !pick and a number to choose.
hint-cancel = Type !cancel to withdraw it.
hint-retry = Type !retry to try again.
hint-ask-readings = Reply to this message to ask about the readings.
page-of = Page { $page } of { $pages }
picture = Picture

## What was typed

option-missing = That needs its { $option }: { $usage }
option-too-long = That is { $length } characters long, and I take at most { $most }.
option-not-a-number = { $option } must be a whole number above 0.
option-not-a-person = Mention the person, or give their full id.
option-not-one-of = That must be one of: { $choices }.
question-empty = The question is empty.
about-nothing = That message has no text to ask about.
day-not-a-date = I can't read that as a date. Try tomorrow, 19 March or 2027-03-19.
day-ambiguous = { $typed } could be either of two dates.
day-several = Several celebrations have that name.
day-which = Which date?
readings-for = Readings: { $occasion }
lead-also = Also today
lead-vigil = { $solemnity }, vigil this evening
lead-bishops-page = On the bishops' site
week-from = From { $date }
week-countries-differ = This is the General Roman Calendar. Some countries differ.
pick-range = Choose a number from 1 to { $most }.
pick-nothing = There is no list here to choose from.
more-nothing = There are no more pages here.
reply-expired = I no longer have that. Please run the command again.
reply-lost = This reply was damaged on my side, and I cannot show it. Please ask again.
conversation-lost = A question that was asked here was lost through a fault on my side. If it was yours, please ask it again.
not-yours = That belongs to someone else.

## Who may ask

access-not-here = That command works only in a server or a room.
access-moderators = { $platform ->
    [discord] Only moderators can do that: it needs the Manage Server permission.
   *[other] Only moderators can do that: it needs power level 50.
  }
access-blocked = A moderator has stopped you from asking here.
access-paused = The moderators have paused me here for now.
access-channels = Here I take questions only in:
access-roles = The moderators have limited questions here to certain roles.
access-stranger = This bot is not open to you here. It serves only the communities that its operator has chosen.
access-unchecked = I could not check just now whether you are in one of my communities. Please try again in a moment.

## Conversations

thread-unnamed = A question
neutral-person = someone
neutral-role = a group
neutral-channel = a channel
neutral-file = a file
new-done = I have forgotten this conversation. Your next question starts a new one.
new-not-here = Here, a question outside a thread starts a new conversation by itself.
private-greeting = Write your question here, where only you can see my answers. It will still be sent to Magisterium AI.
private-opened = I have written to you in a direct message.
private-failed = I could not open a direct message with you, so nothing was asked. Try writing to me directly.
hint-undecrypted = I could not decrypt a message here, because its key has not reached me. If it was for me, please send it again, and check that your app sends keys to unverified devices.
hint-withheld = Discord does not let me read replies to that message. To ask about it, mention me in your reply.
hint-subject-withheld = { $platform ->
    [discord] I cannot read the message that you replied to. Open its menu and choose Apps, then “{ $menu }”. Or ask me without replying.
   *[other] I cannot read any text in the message that you replied to. Please put its words into your question.
  }
hint-role-mention = You mentioned my role, so Discord does not let me read your message. Use /ask, or pick me and not the role from the @ list.
hint-not-text = I can read only typed text, and no forward, file, picture or voice note. Please write your question in a message of its own.
hint-no-question = What would you like to know about that message? Reply to it again, and write your question after my name.
hint-unknown-button = { reply-expired }
small-talk = Peace be with you. Ask me whenever you have a question.
about-message = About: “{ $text }”
about-readings = About the readings for { $date }
lead-thread = The rest and the sources are in the thread, or behind { button-more }.
lead-more = This is only the opening.
answer-ready = Your answer has come.
refused-flood = You have had many replies from me in a short time, so I will not answer you in public for a little while.
trouble-store = Something went wrong on my side, and your request was not saved. Please try again in a moment.
forget-done = I have deleted your questions, answers and conversations. Messages already in the chat stay there. For an hour I keep only a count of how often you asked.

## The queue. A time such as "in about 5 minutes", and a full stop, follow the messages that end without one.

working = Working on it…
queue-place = You are number { $place } in the queue. Expect your answer
queue-running = Your answer is being made now.
queue-elsewhere = The answer will appear where the conversation is.
queue-private = If this takes more than 15 minutes, I keep the answer for 24 hours. Collect it with the button or with /status.
wait-seconds = in about { $seconds } seconds
wait-minutes = in about { $minutes } minutes
refused-waiting = { $most ->
    [one] You already have a question waiting.
   *[other] You already have { $most } questions waiting.
  } Wait for an answer, or use { $prefix }cancel.
refused-hourly = You have reached the hourly limit of questions ({ $most }). You can ask again
refused-lookups = You have several look-ups waiting already. Please let them finish first.
refused-full = The queue is full, and the wait would be too long, so I have not taken this. Please try again later.
refused-search = Search the documents instead
refused-no-account = I answer only where a community has linked its own Magisterium account. A moderator can do that with { $prefix }settings account.
cancel-done = Your request is withdrawn.
cancel-withdrawn = This request was withdrawn.
cancel-nothing = You have nothing waiting.
retry-nothing = You have no failed request to try again.
status-well = I know of no trouble with Magisterium AI.
status-retrying = Some calls to Magisterium AI are failing, and I am trying them again.
status-outage = Magisterium AI has been down for { $minutes } min. I keep the waiting questions, and will try again
status-lost = One of your requests was lost through a fault on my side. Please make it again.
status-slowed = Magisterium AI has asked me to slow down for a moment.
status-queue = Questions waiting: { $waiting }. Being answered: { $running }.
status-nothing = You have nothing waiting.

## When a call fails

fault-rate-limited = Magisterium AI's quota is used up; try again in { $seconds } s.
fault-protocol = Magisterium AI did not understand my request, which is a fault to report to the bot's operator.
fault-invalid = Magisterium AI refused that request as invalid.
fault-no-task = Magisterium AI has no such task, or it has expired.
fault-no-skill = Magisterium AI does not offer that kind of request.
fault-signed-out = I am not signed in to Magisterium AI, and the bot's operator needs to sign in.
fault-no-plan = The bot's Magisterium account needs a paid plan, which its operator must see to.
fault-own-account = This community's Magisterium account is signed out or has no paid plan, and a moderator needs to link it again.
fault-service = Magisterium AI is having trouble at the moment.
fault-unreadable = Magisterium AI sent a reply that I could not read.
fault-too-large = Magisterium AI sent a reply that is too large to show.
fault-timeout = Magisterium AI took too long to answer.
fault-unreachable = I could not reach Magisterium AI.
fault-canceled = Magisterium AI canceled that request.
fault-failed = Magisterium AI could not answer that.
fault-reason = Magisterium AI could not answer that. It said: “{ $reason }”
fault-not-found = Nothing was found for that, so try other words. Magisterium AI said: “{ $reason }”
fault-stale = Your request waited for more than a day, so I have set it aside.

## For the operator

notice-signed-out = Ambo is not signed in to Magisterium AI and cannot answer. Run "ambo login" on its machine, or replace magisterium.token.
notice-no-plan = Ambo's Magisterium account needs a paid plan (Pro, Organization or Enterprise). Ambo cannot answer until it has one.
notice-outage = Calls to Magisterium AI have been failing for { $minutes } min: { $cause }. Ambo keeps trying, and will tell you when they work again.
notice-outage-over = Magisterium AI works again, after { $minutes } min.
notice-set-aside = Ambo has set aside stored rows that it cannot use: { $rows }, from { $tables }. The rest goes on. The log names them, and "ambo doctor" counts them.
notice-guest = Someone has added Ambo to the server { $id }, which cannot spend your quota. It may link its own account. To admit it, list it with your other servers in discord.servers.
notice-platform = Ambo cannot work on { $platform }: { $cause }

## Pastoral care

care-self-harm = If you are thinking of harming yourself, please talk to a person now. Your life matters, and I am only a program. If you are in danger, call your local emergency number.
care-self-harm-contacts = Free, confidential helplines in your country: https://findahelpline.com
care-abuse = If you or someone else has been abused, it is not the victim's fault, and help is available. I am only a program, and cannot take a report.
care-abuse-contacts = Please tell the police or your local child or adult protection service. If anyone is in danger now, call your emergency number.
care-confession = I am a program: I cannot hear a confession or give absolution, and nothing written here is under the seal of confession.
care-confession-contacts = A priest at any Catholic parish will be glad to hear your confession.

## Daily posts

content-both = Readings and saints
content-readings = Readings
content-saints = Saints
content-sunday = Next Sunday's readings
content-week = The week
daily-unknown-content = A post can be readings, saints, both, sunday or week.
daily-added = Added. The next three posts:
daily-edited = Changed. The next three posts:
daily-missing = I can't post there. I need: { $permissions }.
daily-wanted = The post will work, and would be better if I also had: { $permissions }.
daily-not-here = That is not a channel of this community that I can post in.
daily-bad-role = { $platform ->
    [discord] That is not a role of this server.
   *[other] The only role that I can notify here is @room.
  }
daily-unchecked = I could not check that channel just now. Please try again.
daily-exists = That schedule exists already, as { $id }.
daily-too-many = A community can have at most { $most } schedules.
daily-none = There are no schedules here. Add one with { $prefix }daily add.
daily-unknown = There is no schedule { $id } here. { $prefix }daily list shows their ids.
daily-from-file = That schedule comes from the operator's bot.toml, so only they can change or remove it. You can stop it with { $prefix }daily pause.
daily-removed = Schedule { $id } is removed.
daily-next = Next: { $time }
daily-overdue = Due since { $time }
daily-awaiting-texts = Next: { $time }. The last post's thread is still waiting for Magisterium AI.
daily-paused = Paused
daily-ended = Ended
daily-never = It has not run yet
daily-last = Last: { $time }, { $result }
result-posted = posted
result-partial = posted, but Magisterium AI did not give all of its texts
result-no-content = not posted, since Magisterium AI did not give the content
result-missed = not posted, since I was not running that day
result-unreachable = not posted, since the chat service did not take the message
result-forbidden = not posted, since I lack the permission to post there
result-rejected = not posted, since the text was refused, perhaps by a filter
result-gone = not posted, since the channel no longer exists
result-closed = not posted, since I was closed to this community

## Permissions, as each platform's own settings name them

permission-view = View Channel
permission-send = Send Messages
permission-embed = Embed Links
permission-history = Read Message History
permission-threads = Create Public Threads
permission-send-in-threads = Send Messages in Threads
permission-mention = Mention Everyone, or a role that anyone may mention
permission-speak = a power level that may send messages
permission-notify-room = a power level that may notify the room

## Settings

settings-state = State
settings-answering = answering
settings-paused = paused
settings-language = Language
settings-timezone = Time zone
settings-calendar = Calendar
settings-no-calendar = not chosen
settings-channels = Where people may ask
settings-everywhere = everywhere
settings-roles = Who may ask
settings-everyone = everyone
settings-level = power level { $level } and above
settings-caps = Questions for each person
settings-caps-value = { $waiting } waiting, { $hourly } an hour
settings-length = Answer length
settings-length-short = short
settings-length-medium = medium
settings-length-full = full
settings-blocked = Blocked
settings-nobody = nobody
settings-account = Magisterium account
settings-account-operator = the operator's
settings-account-own = this community's own
settings-account-lapsed = this community's own, which needs linking again
settings-account-none = none, and one must be linked
settings-usage = Last 30 days
settings-usage-counts = questions { $questions }, look-ups { $lookups }, daily posts { $posts }
settings-above-cap = The operator allows at most { $most } for { $option }.
settings-audience = { $platform ->
    [discord] Choose a role, a channel or both.
   *[other] Give the lowest power level that may ask, such as 10.
  }
settings-list-full = That list is full, at { $most }.
settings-not-listed = That is not on the list.
settings-lost = This community’s settings were damaged, so I am paused here. A moderator can set them again, and then use { $prefix }settings resume.

## A community's own account

account-steps = Open the link below and sign in to Magisterium. Your browser will then go to an address on 127.0.0.1 that does not load. Within 15 minutes, copy that whole address and { $platform ->
    [discord] paste it with the button.
   *[other] send it to me here.
  }
account-open = Sign in to Magisterium
account-linked = The account is linked. This community now has its own quota and queue.
account-unlinked = The account is unlinked, and its tokens are deleted.
account-not-linked = This community has no account of its own linked.
account-no-link = That looks like a sign-in address, but I am not waiting for one. A moderator can start again with { $prefix }settings account.
account-wrong-address = That is not the address from this sign-in. Copy the whole address that your browser went to.
account-refused = Magisterium refused that sign-in. Please start again.

## The terminal

terminal-welcome = Write a question, or !help for the commands. Ctrl-D ends the chat.
terminal-sample = This is a demo: every reply is a built-in sample, and nothing is sent to Magisterium AI.

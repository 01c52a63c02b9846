## Setting up. A reply to a question is recognised by the question's words.

greeting = Try { $prefix }ask or { $prefix }today. A moderator can use { $prefix }setup to choose the language, the calendar, the time zone and a daily post of the readings. It takes a minute.
button-setup = Set up
button-skip = Skip
button-type = Type another
form-setup-title = { button-setup }
form-setup = Your answer
setup-choose = Choose…
setup-how = Answer like this: !setup { $example }. To leave it as it is: !setup skip.
setup-language = In which language should I post?
setup-language-example = English
setup-calendar = Which country’s Church calendar do you follow?
setup-calendar-example = United States
setup-zone = What is your time zone? A large city near you will do.
setup-zone-example = Chicago
setup-channel = Where should the readings go each day?
setup-time = At what time should I post the readings each day?
setup-time-example = 7:00
setup-alerts = Where should I tell the moderators of reports and failed posts? Choose a place that only they read.
setup-alerts-example = #mods:example.org
setup-preview = All is set, and { $prefix }settings can change it later. This is today’s post:
word-skip = skip, no, none
word-here = here

## The moderators' own settings

settings-moderators = Also moderators
settings-moderators-see = Discord hides the moderators' commands from that role until you allow them in Server Settings, under Integrations.
settings-moderators-unusable = { $platform ->
    [discord] Choose a role that not everyone has.
   *[other] Give the lowest power level that may moderate, such as 25. It must be above 0.
  }
settings-alerts = Alerts
settings-no-alerts = not set, so reports go to the owner
settings-alerts-unusable = { $platform ->
    [discord] Choose a text channel of this server that I can see and write in.
   *[other] Give the address of a room that you and I are both in and where I may write, or the word “here”.
  }
settings-care = Own care contacts
settings-no-care = none

## Alerts for the moderators

alert-report = Someone has reported one of my answers as wrong.
alert-how-to-retract = { $platform ->
    [discord] To take it back, open its menu and choose Apps, then “{ $menu }”.
   *[other] To take it back, go to the answer and reply there with !retract.
  }
alert-no-channel = You get this because no place for alerts has been chosen with { $prefix }settings alerts.
alert-care = A public message may be from someone who needs a person's help. I have pointed them to help.
alert-post = A daily post was { $result }. { $prefix }daily list has more.
alert-ping = A daily post went out, but notified nobody. { $platform ->
    [discord] Its role is gone, or I need: { permission-mention }.
   *[other] I need: { permission-notify-room }.
  }
alert-unsaved = Someone deleted a message of an answer that was saved, so that answer is retracted and no longer saved.

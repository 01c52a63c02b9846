// @ts-check
// Prints each day of 2020 to 2060 as romcal sees it, under all eight calendars: one JSON object a line.
import { Romcal } from "romcal";

// romcal's translation library prints a banner, which must stay out of the JSON.
console.info = console.error;

for (let choices = 0; choices < 8; choices++) {
  const options = {
    epiphanyOnSunday: Boolean(choices & 1),
    ascensionOnSunday: Boolean(choices & 2),
    corpusChristiOnSunday: Boolean(choices & 4),
  };
  const calendar = {
    epiphany_on_sunday: options.epiphanyOnSunday,
    ascension_on_sunday: options.ascensionOnSunday,
    corpus_christi_on_sunday: options.corpusChristiOnSunday,
  };
  for (let year = 2020; year <= 2060; year++) {
    const days = await new Romcal(options).generateCalendar(year);
    for (const [date, celebrations] of Object.entries(days)) {
      // Holy Thursday comes twice, and the evening Mass is the one that names the day.
      const day = celebrations.find((it) => it.precedence === "TRIDUUM_1") ?? celebrations[0];
      const { id, rank, colors, seasons, cycles } = day;
      const week = day.calendar.weekOfSeason;
      console.log(JSON.stringify({ calendar, date, id, rank, colors, seasons, week, ...cycles }));
    }
  }
}

// @ts-check
// Prints each day as romcal sees it, in every calendar that both projects have: one JSON object a line.
import { Romcal } from "romcal";

// romcal's translation library prints a banner, which must stay out of the JSON.
console.info = console.error;

/** Ambo's code for each country, romcal's name for it, and the feasts that it keeps on Sunday. */
const COUNTRIES = [
  ["au", "australia", "epiphany ascension corpus"],
  ["at", "austria", ""],
  ["br", "brazil", "epiphany ascension"],
  ["ca", "canada", "epiphany ascension corpus"],
  ["gb-eng", "england", "corpus"],
  ["fr", "france", "epiphany corpus"],
  ["de", "germany", ""],
  ["ie", "ireland", "ascension corpus"],
  ["it", "italy", "ascension corpus"],
  ["mx", "mexico", "epiphany ascension"],
  ["ph", "philippines", "epiphany ascension corpus"],
  ["pl", "poland", "ascension"],
  ["pt", "portugal", "epiphany ascension"],
  ["es", "spain", "ascension corpus"],
  ["us", "united-states", "epiphany ascension corpus"],
  ["gb-wls", "wales", "corpus"],
];

/** The days of romcal's Proper of Time that Ambo does not name. */
const SEASONAL = /^(advent|christmas|lent|easter_time|ordinary_time)_|^(easter|holy)_(mon|tues|wednes)day|^easter_(thurs|fri|satur)day|after_(ash|epiphany|christmas)|divine_mercy|word_of_god/;

/**
 * @param {string} calendar
 * @param {string} onSunday
 * @param {number} lastYear
 * @param {import("romcal").RomcalBundleObject} [localizedCalendar]
 */
async function print(calendar, onSunday, lastYear, localizedCalendar) {
  const romcal = new Romcal({
    localizedCalendar,
    epiphanyOnSunday: onSunday.includes("epiphany"),
    ascensionOnSunday: onSunday.includes("ascension"),
    corpusChristiOnSunday: onSunday.includes("corpus"),
  });
  for (let year = 2025; year <= lastYear; year++) {
    const days = Object.entries(await romcal.generateCalendar(year));
    const lines = days.map(([date, celebrations]) => {
      // Holy Thursday comes twice, and the evening Mass is the one that names the day.
      const day = celebrations.find((one) => one.precedence === "TRIDUUM_1") ?? celebrations[0];
      const others = celebrations.filter((other) => other !== day && !SEASONAL.test(other.id));
      return JSON.stringify({
        calendar,
        date,
        id: SEASONAL.test(day.id) ? null : day.id,
        rank: day.rank,
        colours: day.colors,
        week: day.calendar.weekOfSeason,
        cycle: day.cycles.sundayCycle,
        optional: day.precedence === "TRIDUUM_1" ? [] : others.map((other) => other.id),
      });
    });
    console.log(lines.join("\n"));
  }
}

await print("general", "", 2060);
await print("epiphany,ascension,corpus", "epiphany ascension corpus", 2060);
for (const [code, name, onSunday] of COUNTRIES) {
  const bundles = await import(`@romcal/calendar.${name}`);
  const english = Object.keys(bundles).find((bundle) => bundle.endsWith("_En")) ?? "";
  await print(code, onSunday, 2030, bundles[english]);
}

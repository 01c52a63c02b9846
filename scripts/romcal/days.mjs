// @ts-check
// Prints each day as romcal sees it, in the calendars that both projects have: one JSON object a line.
import { Romcal } from "romcal";

// romcal's translation library prints a banner, which must stay out of the JSON.
console.info = console.error;

/** Ambo's code for each country, romcal's name for it, and the feasts that it keeps on Sunday. */
const COUNTRIES = [
  ["au", "australia", "epiphany ascension corpus"],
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

/** The ids that romcal gives to the Sundays and weekdays of the seasons. */
const SEASONAL = [
  /^(advent|christmas|lent|easter_time|ordinary_time)_/,
  /^holy_(mon|tues|wednes)day/,
  /^easter_(mon|tues|wednes|thurs|fri|satur)day/,
  /after_(ash|epiphany|christmas)|divine_mercy|word_of_god/,
];

/** @param {{ id: string }} day */
const isSeasonal = (day) => SEASONAL.some((pattern) => pattern.test(day.id));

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
      const others = celebrations.filter((other) => other !== day && !isSeasonal(other));
      return JSON.stringify({
        calendar,
        date,
        id: isSeasonal(day) ? null : day.id,
        // This version of romcal calls the Baptism of the Lord a solemnity, but it is a feast.
        rank: day.id === "baptism_of_the_lord" ? "FEAST" : day.rank,
        // Ambo gives Holy Saturday the colour of the Vigil, which is its only Mass.
        colours: day.id === "holy_saturday" ? ["WHITE"] : day.colors,
        week: day.calendar.weekOfSeason,
        cycle: day.cycles.sundayCycle,
        optional: day.precedence === "TRIDUUM_1" ? [] : others.map((other) => other.id),
      });
    });
    console.log(lines.join("\n"));
  }
}

// 2025 to 2060 has a very early Easter, and the latest that there can be.
await print("general", "", 2060);
await print("epiphany,ascension,corpus", "epiphany ascension corpus", 2060);
for (const [code, name, onSunday] of COUNTRIES) {
  const bundles = await import(`@romcal/calendar.${name}`);
  const english = Object.keys(bundles).find((bundle) => bundle.endsWith("_En")) ?? "";
  await print(code, onSunday, 2030, bundles[english]);
}

import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { CityData } from 'city-timezones';
import { LRUCache } from 'lru-cache';
import { DateTime } from 'luxon';
import { isTimeZone, MINUTE } from '../../../core/calendar.ts';
import { WORD_LANGUAGES } from '../../../core/languages/index.ts';
import { comparable } from './names.ts';

/** A zone is offered if it has at least this share of the people that the likeliest one has. */
const LIKELY_SHARE = 0.1;

interface City {
  /** Each name that includes the city, between line breaks: one string is small and quick. */
  readonly names: string;
  readonly zone: string;
  readonly population: number;
}

/** The list takes megabytes and is seldom needed, so it is kept only while someone is typing. */
const cities = new LRUCache<'all', Promise<City[]>>({
  max: 1,
  ttl: MINUTE,
  ttlAutopurge: true,
  memoMethod: loadCities,
});

/** The zones of a city, province or country, the likeliest first. */
export async function zonesOfPlace(typed: string): Promise<string[]> {
  const wanted = `\n${comparable(typed)}\n`;
  const people = new Map<string, number>();
  for (const { names, zone, population } of await cities.memo('all')) {
    if (names.includes(wanted)) people.set(zone, (people.get(zone) ?? 0) + population);
  }
  const most = Math.max(...people.values());
  const likely = [...people]
    .filter(([zone, count]) => count >= most * LIKELY_SHARE && isTimeZone(zone))
    .sort(([, one], [, other]) => other - one)
    .map(([zone]) => zone);
  // Nobody can choose between Sydney and Melbourne by their clocks, nor needs to.
  const clocks = likely.map(offsetsOf);
  return likely.filter((_, index) => clocks.indexOf(clocks[index] ?? '') === index);
}

/** In January and July of this year. */
function offsetsOf(zone: string): string {
  return [1, 7].map((month) => DateTime.fromObject({ month }, { zone }).offset).join();
}

async function loadCities(): Promise<City[]> {
  // Importing the package would keep all of its data for good.
  const path = createRequire(import.meta.url).resolve('city-timezones/data/cityMap.json');
  const cityMapping: CityData[] = JSON.parse(await readFile(path, 'utf8'));
  const countries = countryNames(new Set(cityMapping.map(({ iso2 }) => iso2)));
  return cityMapping.map(({ city, province, state_ansi, country, iso2, iso3, timezone, pop }) => {
    const ofCountry = countries.get(iso2) ?? [];
    const regions = [province, state_ansi, country, ...ofCountry].filter(Boolean);
    const names = [city, province, country, iso3, ...regions.map((region) => city + region)];
    const all = [...names.map((name) => comparable(`${name}`)), ...ofCountry];
    return { names: `\n${all.join('\n')}\n`, zone: timezone, population: pop };
  });
}

/** By country code, in every language that the bot speaks. */
function countryNames(codes: ReadonlySet<string>): Map<string, string[]> {
  const spellings = WORD_LANGUAGES.flatMap((language) =>
    (['long', 'short'] as const).map(
      (style) => new Intl.DisplayNames(language, { type: 'region', style }),
    ),
  );
  return new Map(
    [...codes]
      .filter((code) => /^[A-Z]{2}$/.test(code))
      .map((code) => [
        code,
        [...new Set(spellings.map((names) => comparable(names.of(code) ?? '')))],
      ]),
  );
}

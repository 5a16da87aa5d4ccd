// Writes the data folder that release 2 would have, after an office of 300 had played for some days.
import { addDays, isWeekend } from '@breakroom/contract';
import { createRandom, nextInt } from '@breakroom/engine';
import { numberedSeed } from '@breakroom/testing';
import { hash } from 'node:crypto';
import { appendFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PEOPLE = 300;
const ALL_TIME_A_DAY = 64;
export const DAILY_GAMES = ['2048-3x3', 'brick-rush', 'finger-wag-journey'];
const GAMES = ['2048', '2048', '2048', 'brick-breaker', 'finger-wag', '2048-5x5', ...DAILY_GAMES];

const hex = (text: string, length: number) => hash('sha256', text).slice(0, length);
const fileOf = (scores: object[]) => JSON.stringify({ version: 1, scores }, null, 2);

/** Half of the people play each weekday's three challenges, and Person 0 never misses one. */
export function writeOldOffice(folder: string, days: number) {
  for (const name of readdirSync(folder)) rmSync(join(folder, name));
  mkdirSync(join(folder, 'daily'));
  const random = createRandom(numberedSeed(days));
  const allTime: object[] = [];
  let count = 0;

  for (let ago = days - 1; ago >= 0; ago--) {
    const day = addDays(new Date().toJSON().slice(0, 10), -ago);
    if (isWeekend(day)) continue;
    const lines: string[] = [];
    const entry = (game: string, person: number, isDaily: boolean) => {
      const id = hex(`id ${count++}`, 16);
      const seed = hex(isDaily ? `breakroom:${game}:${day}` : id, 32);
      const score = 1 + nextInt(random, 10_000) + nextInt(random, 10_000);
      const date = new Date(Date.parse(day) + nextInt(random, 3_600_000)).toJSON();
      // Nothing replays these, so only their length matters.
      const inputs = 'LRUD'.repeat(25 + nextInt(random, 200));
      lines.push(
        `${JSON.stringify({ version: 1, game, seed, score, entry: isDaily ? id : undefined, rules: 1, inputs })}\n`,
      );
      const who = {
        name: `Person ${person}`,
        player: `person${person}@example.com`,
        team: `Team ${person % 12}`,
      };
      return { id, game, day: isDaily ? day : undefined, ...who, score, date, seed };
    };
    const playing = Array.from({ length: PEOPLE }, (_, person) => person).filter(
      (person) => person === 0 || nextInt(random, 2) === 0,
    );
    writeFileSync(
      join(folder, `daily/${day}.json`),
      fileOf(playing.flatMap((person) => DAILY_GAMES.map((game) => entry(game, person, true)))),
    );
    for (let run = 0; run < ALL_TIME_A_DAY; run++)
      allTime.push(
        entry(
          GAMES[nextInt(random, GAMES.length)]!,
          run === 0 ? 0 : nextInt(random, PEOPLE),
          false,
        ),
      );
    appendFileSync(join(folder, 'replays.jsonl'), lines.join(''));
  }
  writeFileSync(join(folder, 'highscores.json'), fileOf(allTime));
  return count;
}

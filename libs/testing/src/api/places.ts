import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newDatabase } from '../postgres';

/** The folder is removed after the last test file. */
export const newFolder = () => mkdtempSync(join(process.env['TEST_SCRATCH']!, 'data-'));

export const scoreFileIn = (folder: string) => join(folder, 'highscores.json');

export const savedScoresIn = (folder: string) =>
  JSON.parse(readFileSync(scoreFileIn(folder), 'utf8')).scores;

export interface Place {
  dataDir: string;
  databaseUrl?: string;
}

/** Empty storage, for one of `STORES`. */
export const newPlace = async (store: string): Promise<Place> => ({
  dataDir: newFolder(),
  databaseUrl: store === 'file' ? undefined : await newDatabase(),
});

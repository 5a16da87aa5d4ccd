// Which saves follow a player, and what happens when two devices have both changed one. A save is
// handled as text, so that its game's code need not be loaded, and no game knows of this.
import { inject } from '@angular/core';
import { replay, rulesOfVersion } from '@breakroom/engine';
import { ARCADE_GAMES, newSeed, type ArcadeGame } from '@breakroom/runs';
import { Outbox } from '@breakroom/web/posting';
import { injectTexts } from './i18n';

export interface SaveKind {
  readonly name: string;
  /** Gives the text to go on with, or undefined if the player has to choose. */
  merge(local: string, remote: string): Promise<string | undefined> | string | undefined;
  /** Merge even if this device has changed nothing. */
  readonly neverDrops?: boolean;
  /** Changes a text from elsewhere so that an open game takes it. */
  prepare?(text: string, local: string | null): string;
  /** For the player's choice. */
  readonly title?: () => string;
  describe?(text: string): Promise<string> | string;
}

interface SavedRun {
  readonly revision: number;
  readonly rules: number;
  readonly seed: string;
  readonly inputs: string;
  readonly isUnderWay: boolean;
}

interface Draft {
  readonly id: string;
}

/** Each slot's own schema checks the text before a game uses it. */
function fieldsOf<Fields>(text: string | null): Partial<Fields> {
  return JSON.parse(text ?? '{}') as Partial<Fields>;
}

export function bestSlotOf(game: string): string {
  return `best:${game}`;
}

export function higherBest(local: string | null, score: number): string | undefined {
  const { score: own = 0 } = fieldsOf<{ score: number }>(local);
  return score > own ? JSON.stringify({ version: 1, score }) : undefined;
}

export function injectSaveKinds(): SaveKind[] {
  const t = injectTexts();
  const games = inject(ARCADE_GAMES);
  const highest = (field: string) => (local: string, remote: string) => {
    const [own = 0, other = 0] = [local, remote].map(
      (text) => fieldsOf<Record<string, number>>(text)[field],
    );
    return own > other ? local : remote;
  };
  return [
    ...games.map(runKind),
    ...games.map(({ id }) => ({ name: bestSlotOf(id), merge: highest('score'), neverDrops: true })),
    { name: 'auto-post', merge: highest('chosenAt') },
    { name: 'brick-rush:drafts', merge: allDrafts },
    {
      name: 'finger-wag:progress',
      merge: () => undefined,
      title: () => t('progress.title'),
      describe(text) {
        const {
          coins = 0,
          moves = {},
          stars = {},
        } = fieldsOf<{ coins: number; moves: object; stars: Record<string, unknown[]> }>(text);
        return t('progress.summary', {
          coins,
          moves: Object.keys(moves).length,
          stars: Object.values(stars).flat().length,
        });
      },
    },
  ];
}

/** A draft that both have changed is kept twice. */
function allDrafts(local: string, remote: string): string {
  const [own = [], other = []] = [local, remote].map(
    (text) => fieldsOf<{ drafts: Draft[] }>(text).drafts,
  );
  const contentOf = (draft: Draft): string => JSON.stringify({ ...draft, id: undefined });
  const added = other
    .filter((draft) => !own.some((known) => contentOf(known) === contentOf(draft)))
    .map((draft) => (own.some(({ id }) => id === draft.id) ? { ...draft, id: newSeed() } : draft));
  return JSON.stringify({ ...fieldsOf<object>(local), drafts: [...own, ...added] });
}

function runKind(game: ArcadeGame): SaveKind {
  const [t, outbox] = [injectTexts(), inject(Outbox)];
  const read = async (text: string): Promise<SavedRun & { score: number; steps: string[] }> => {
    const run = fieldsOf<SavedRun>(text) as SavedRun;
    const rules = rulesOfVersion((await game.loadReplay()).rules, run.rules);
    const result = rules && replay(rules, run);
    if (!rules || !result?.ok) return { ...run, score: 0, steps: [] };
    // Decoded, because a longer log of ticks does not begin with the text of a shorter one.
    const steps = Array.from(rules.decode(run.inputs), (input) => JSON.stringify(input));
    return { ...run, score: rules.score(result.state), steps };
  };
  type Read = Awaited<ReturnType<typeof read>>;
  const goesOnFrom = (later: Read, earlier: Read): boolean =>
    earlier.steps.length === 0 ||
    (later.seed === earlier.seed && earlier.steps.every((step, at) => step === later.steps[at]));
  const isDoneWith = async (run: Read): Promise<boolean> => {
    if (run.isUnderWay) return false;
    const scored = { game: game.id, seed: run.seed, score: run.score };
    await outbox.check(scored);
    return outbox.statusOf(scored) !== 'unposted';
  };

  return {
    name: `run:${game.id}`,
    async merge(local, remote) {
      const [own, other] = [await read(local), await read(remote)];
      if (goesOnFrom(other, own)) return remote;
      if (goesOnFrom(own, other)) return local;
      if (await isDoneWith(own)) return remote;
      return (await isDoneWith(other)) ? local : undefined;
    },
    prepare(text, local) {
      const [run, { revision = 0 }] = [fieldsOf<SavedRun>(text), fieldsOf<SavedRun>(local)];
      return JSON.stringify({ ...run, revision: Math.max(run.revision ?? 0, revision + 1) });
    },
    title: game.title,
    async describe(text) {
      const { score, isUnderWay } = await read(text);
      return t(isUnderWay ? 'run.underWay' : 'run.over', { score });
    },
  };
}

// A seeded mix of every kind of change, with a model of what each should do. The model shares no
// code with the server, and a site is compared with it through its export and its audit log.
import { createRandom, nextInt } from '@breakroom/engine';
import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { play2048 } from '../play-2048';
import { numberedSeed } from '../vectors';
import type { ApiClient } from './client';

const NAMES = ['ada', 'bo', 'cy', 'di', 'ed', 'fay'];
const CUP = { games: ['2048'], from: '2020-01-06', to: '2020-01-10', bestDays: 2, weekends: false };

interface State {
  /** By the digest of the key: `name score inputs`. */
  entries: Record<string, string>;
  removed: Record<string, true>;
  hidden: Record<string, true>;
  cups: Record<string, true>;
  /** Newest first. */
  audit: string[];
}

interface Step {
  readonly kind: string;
  send(server: ApiClient): Promise<{ status: number }>;
  apply(state: State): void;
}

interface Played {
  name: string;
  day?: string;
  seed: string;
  score: number;
  inputs: string;
}

const digest = (text: string) => hash('sha256', text).slice(0, 32);
const idOf = (name: string) => digest(`name ${name}`);
const keyOf = ({ name, day, seed }: Omit<Played, 'inputs'>) =>
  digest(day ? `2048 ${day} name ${name}` : `2048 seed ${seed}`);
const keysOf = (state: State, name: string) =>
  Object.keys(state.entries).filter((key) => state.entries[key]!.startsWith(`${name} `));
const isListed = (state: State, name: string) =>
  keysOf(state, name).length > 0 || state.hidden[idOf(name)];
const setOf = (keys: string[]) => Object.fromEntries(keys.map((key) => [key, true as const]));

/** The keys of runs that the model has met. A site also bars ids, which are random. */
const modelKeys = new Set<string>();

function add(state: State, run: Played) {
  modelKeys.add(keyOf(run));
  const known = Number(state.entries[keyOf(run)]?.split(' ')[1] ?? 0);
  if (!state.removed[keyOf(run)] && run.score > known)
    state.entries[keyOf(run)] = `${run.name} ${run.score} ${run.inputs}`;
}

function remove(state: State, keys: string[]) {
  for (const key of keys) {
    modelKeys.add(key);
    Reflect.deleteProperty(state.entries, key);
  }
  Object.assign(state.removed, setOf(keys));
}

export class Mix {
  private state: State = { entries: {}, removed: {}, hidden: {}, cups: {}, audit: [] };
  private count = 0;
  private readonly random;

  constructor(seed: number) {
    this.random = createRandom(numberedSeed(seed));
  }

  /** Call `acknowledge` once the step is answered, or `settle` if it never was. */
  next(): Step {
    const name = NAMES[this.below(NAMES.length)]!;
    const steps = [
      this.post,
      this.post,
      this.post,
      this.post,
      this.hide,
      this.erase,
      this.import,
      this.import,
      this.createCup,
      this.deleteCup,
    ];
    this.count++;
    return steps[this.below(steps.length)]!.call(this, name);
  }

  /** Sends steps until one gets no answer because the server has stopped, and gives that one. */
  async runUntilStopped(server: ApiClient, stopping: Promise<unknown>) {
    for (;;) {
      const step = this.next();
      const reply = await step.send(server).catch(() => undefined);
      if (!reply) return stopping.then(() => step);
      if (reply.status >= 500) throw new Error(`A ${step.kind} got ${reply.status}.`);
      this.acknowledge(step);
    }
  }

  acknowledge(step: Step) {
    step.apply(this.state);
  }

  /** What became of a step that got no answer. Anything but `whole` or `absent` is a fault. */
  async settle(server: ApiClient, step?: Step) {
    const applied = JSON.parse(JSON.stringify(this.state)) as State;
    step?.apply(applied);
    const found = await observe(server);
    const matches = (state: State) =>
      isDeepStrictEqual(
        JSON.parse(JSON.stringify(found)),
        JSON.parse(JSON.stringify({ ...state, audit: state.audit.slice(0, 1000) })),
      );
    if (matches(this.state)) return 'absent';
    if (!matches(applied))
      return `Expected ${JSON.stringify(applied)}, or the same without ${step?.kind}, and found ${JSON.stringify(found)}`;
    this.state = applied;
    return 'whole';
  }

  private below(count: number) {
    return nextInt(this.random, count);
  }

  /** A recent seed, so that many posts are raises. Its player is always the same. */
  private allTimeRun(): Played {
    const number = this.count - this.below(Math.min(this.count, 8));
    return { name: NAMES[number % NAMES.length]!, ...play2048(number, 15 + this.below(40)) };
  }

  private post(): Step {
    const run = this.allTimeRun();
    return {
      kind: 'post',
      send: (server) => server.submit(run),
      apply: (state) => add(state, run),
    };
  }

  private hide(name: string): Step {
    const hidden = this.below(2) === 0;
    return {
      kind: 'hiding',
      send: (server) =>
        server.admin('PATCH', `/admin/players/${idOf(name)}`, JSON.stringify({ hidden })),
      apply(state) {
        if (!isListed(state, name)) return;
        if (hidden) state.hidden[idOf(name)] = true;
        else Reflect.deleteProperty(state.hidden, idOf(name));
        state.audit.unshift(hidden ? 'hide' : 'show');
      },
    };
  }

  private erase(name: string): Step {
    return {
      kind: 'erasure',
      send: (server) => server.admin('DELETE', `/admin/players/${idOf(name)}`),
      apply(state) {
        if (!isListed(state, name)) return;
        remove(state, keysOf(state, name));
        Reflect.deleteProperty(state.hidden, idOf(name));
        state.audit.unshift('erase');
      },
    };
  }

  /** With runs on both kinds of board, a hidden player, a tournament and a removal. */
  private import(name: string): Step {
    const day = new Date(Date.UTC(2020, 0, 6 + Math.floor(this.count / 8)))
      .toISOString()
      .slice(0, 10);
    const daily = NAMES.slice(this.below(NAMES.length)).map((player) => ({
      name: player,
      day,
      ...play2048(digest(`breakroom:2048:${day}`), 15 + this.below(40)),
    }));
    const [run, gone] = [this.allTimeRun(), this.allTimeRun()];
    const runs = [run, ...daily];
    const removed = keyOf(gone) === keyOf(run) ? [] : [keyOf(gone)];
    const cup = {
      ...CUP,
      id: digest(`cup ${this.count}`).slice(0, 16),
      title: `cup ${this.count}`,
    };
    const scores = runs.map(({ inputs, ...fields }) => ({
      ...fields,
      game: '2048',
      date: `${day}T12:00:00.${String(this.count % 1000).padStart(3, '0')}Z`,
      replay: { rules: 1, inputs },
    }));
    const archive = JSON.stringify({
      version: 1,
      removed,
      players: [{ id: idOf(name), hidden: true }],
      cups: [cup],
      scores,
    });
    return {
      kind: 'import',
      send: (server) => server.admin('POST', '/import?removals=true', archive),
      apply(state) {
        for (const one of runs) add(state, one);
        const erases = removed.some((key) => state.entries[key]);
        remove(state, removed);
        if (erases && keysOf(state, gone.name).length === 0)
          Reflect.deleteProperty(state.hidden, idOf(gone.name));
        state.hidden[idOf(name)] = true;
        state.cups[cup.title] = true;
        state.audit.unshift(...(erases ? ['erase'] : []), 'import');
      },
    };
  }

  private createCup(): Step {
    const title = `cup ${this.count}`;
    return {
      kind: 'tournament',
      send: (server) => server.admin('POST', '/cups', JSON.stringify({ ...CUP, title })),
      apply(state) {
        state.cups[title] = true;
        state.audit.unshift('create-cup');
      },
    };
  }

  private deleteCup(): Step {
    const [title] = Object.keys(this.state.cups);
    if (!title) return this.createCup();
    return {
      kind: 'tournament',
      async send(server) {
        const { cups: body } = (await server.admin('GET', '/export')).body;
        return server.admin(
          'DELETE',
          `/cups/${body.find((cup: { title: string }) => cup.title === title).id}`,
        );
      },
      apply(state) {
        Reflect.deleteProperty(state.cups, title);
        state.audit.unshift('delete-cup');
      },
    };
  }
}

async function observe(server: ApiClient): Promise<State> {
  const { scores, removed, players = [], cups = [] } = (await server.admin('GET', '/export')).body;
  const { events } = (await server.admin('GET', '/admin/audit')).body;
  const entries: State['entries'] = {};
  // A doubled entry shows as a longer text.
  for (const entry of scores)
    entries[keyOf(entry)] =
      `${entries[keyOf(entry)] ?? ''}${entry.name} ${entry.score} ${entry.replay?.inputs}`;
  return {
    entries,
    removed: setOf(removed.filter((key: string) => modelKeys.has(key))),
    hidden: setOf(
      players.flatMap(({ id, hidden }: { id: string; hidden: boolean }) => (hidden ? id : [])),
    ),
    cups: setOf(cups.map(({ title }: { title: string }) => title)),
    audit: events.map(({ what }: { what: string }) => what),
  };
}

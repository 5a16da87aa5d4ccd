import type { Rules, Run } from '@breakroom/engine';
import { HttpStatus, Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { GameCatalogue } from '../games/game-catalogue';
import { HttpProblem } from '../http/problem';
import { OPTIONS, type ServerOptions } from '../options';
import { checkRun, type ReplayRejection, type RunToCheck, type TrueRun } from './check-run';
import { ShortestFirst, sized } from './shortest-first';

/** Replaying this many costs about as much as handing the run to another thread. */
const SHORT_RUN_INPUTS = 2000;
const MAX_THREADS = 4;
const IDLE_THREAD_MS = 60_000;

/** Long runs are replayed on worker threads, so that they hold up nobody's reads. */
@Injectable()
export class RunVerifier implements OnModuleDestroy {
  private readonly threads: Piscina<RunToCheck, TrueRun | ReplayRejection>;

  constructor(
    @Inject(OPTIONS) { replayWorker }: ServerOptions,
    private readonly games: GameCatalogue,
  ) {
    this.threads = new Piscina({
      filename: replayWorker,
      minThreads: 0,
      maxThreads: Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1)),
      idleTimeout: IDLE_THREAD_MS,
      niceIncrement: 10,
      recordTiming: false,
      taskQueue: new ShortestFirst(),
    });
  }

  onModuleDestroy(): Promise<void> {
    return this.threads.destroy();
  }

  /** Rejects unless the run gives its score. `context` opens the refusal's message. */
  async verify(run: RunToCheck, context = ''): Promise<TrueRun> {
    const verdict = await this.check(run);
    if ('isOver' in verdict) return verdict;
    throw new HttpProblem(
      verdict.isMalformed ? HttpStatus.BAD_REQUEST : HttpStatus.UNPROCESSABLE_ENTITY,
      context + verdict.detail,
    );
  }

  private async check(run: RunToCheck): Promise<TrueRun | ReplayRejection> {
    const rules = this.games.rulesOf(run.game, run.rules);
    if (!rules) return { detail: this.games.unknownRules(run.game, run.rules) };
    return isShort(rules, run)
      ? checkRun(rules, run)
      : this.threads.run(sized(run, run.inputs.length));
  }
}

/** A few bytes can unpack to hours of play, so a short text is also counted. */
function isShort(rules: Rules, { inputs }: Run): boolean {
  if (inputs.length > SHORT_RUN_INPUTS) return false;
  const decoded = rules.decode(inputs)[Symbol.iterator]();
  for (let count = 0; count <= SHORT_RUN_INPUTS; count++) if (decoded.next().done) return true;
  return false;
}

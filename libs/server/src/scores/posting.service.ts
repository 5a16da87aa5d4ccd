import { NAME_TAKEN, TRY_USED, type Entry, type Submission } from '@breakroom/contract';
import { dailyBoard } from '@breakroom/engine';
import { newId, playerIdOf, type ScoreRecord } from '@breakroom/storage';
import { HttpStatus, Injectable } from '@nestjs/common';
import { DailyService, wrongSeed } from '../daily/daily.service';
import { nextTry } from '../daily/next-try';
import { TriesRepository, type StoredTry } from '../daily/tries.repository';
import { unknownKey, type Caller } from '../http/caller';
import { HttpProblem } from '../http/problem';
import { ByteAllowance } from '../limits/byte-allowance';
import { RateLimiter } from '../limits/rate-limiter';
import { RunVerifier } from '../verifying/run-verifier';
import { PostingRepository, type PostOutcome } from './posting.repository';

const TAKEN = '"seed" belongs to a run by another player.';
const REMOVED = '"seed" belongs to an entry that an administrator has removed.';
const SECOND_RUN =
  '"inputs" is not this player\'s try, or goes on after its end. A daily board takes one try, which only grows.';
const DAILY_SEED =
  '"day" is missing: "seed" is a daily challenge\'s, which no all-time board takes.';
const CLAIMED = '"name" has been claimed. Send its player\'s key in X-Player-Key, or use another.';

@Injectable()
export class PostingService {
  constructor(
    private readonly limiter: RateLimiter,
    private readonly allowance: ByteAllowance,
    private readonly daily: DailyService,
    private readonly tries: TriesRepository,
    private readonly verifier: RunVerifier,
    private readonly repository: PostingRepository,
  ) {}

  /** Replays a run, and resolves once its score is on disk. */
  async post(
    game: string,
    submission: Submission,
    caller: Caller,
  ): Promise<{ entry: Entry; isNew: boolean }> {
    const { name, day, earnedBy, inputs } = submission;
    const { player, address } = caller;
    if (earnedBy !== undefined && player !== undefined && !caller.opaqueIds.includes(earnedBy)) {
      const detail = '"earnedBy" is not the player who is signed in.';
      throw new HttpProblem(HttpStatus.UNAUTHORIZED, detail);
    }
    const hasUnknownKey = !caller.playerId && caller.key?.isFromCookie === false;
    if (hasUnknownKey) throw unknownKey();

    const playerId = playerIdOf({ name, player });
    const stored = day ? await this.tries.find(dailyBoard(game, day), playerId) : undefined;
    // Posts under a claimed name, which are refused, must not use up its holder's limits.
    const spender = caller.holder?.public_id ?? playerId;
    const growth = Math.max(0, inputs.length - (stored?.replay?.inputs.length ?? 0));
    const refund = this.allowance.spend(spender, address, growth);
    try {
      this.limiter.spend(stored ? 'tries' : 'scores', spender, address);
      const { kind, entry } = await this.store(game, submission, caller, stored);
      if (kind === 'unchanged' || kind === 'overtaken') refund();
      // Another tab or device has changed the try meanwhile, so this is compared with it again.
      if (kind === 'overtaken') return await this.post(game, submission, caller);
      if (!entry) throw this.refusalOf(kind, game, day);
      return { entry, isNew: kind === 'created' };
    } catch (error) {
      refund();
      throw error;
    }
  }

  private async store(
    game: string,
    submission: Submission,
    caller: Caller,
    stored: StoredTry | undefined,
  ): Promise<PostOutcome> {
    const { name, day, rules, seed, inputs, score } = submission;
    if (day) await this.daily.admit(dailyBoard(game, day), seed);
    const earlierInputs = stored?.replay?.rules === rules ? stored.replay.inputs : undefined;
    const run = await this.verifier.verify({
      game,
      day,
      rules,
      seed,
      inputs,
      score,
      earlierInputs,
    });

    const { player, team } = caller;
    const record: ScoreRecord = {
      id: newId(),
      game,
      day,
      name,
      player,
      team,
      score,
      date: new Date().toJSON(),
      seed,
    };
    const sender = { keyDigest: caller.holder?.key_digest, isNameGiven: caller.name !== undefined };
    if (!day) return this.repository.save({ ...sender, record, replay: { rules, inputs } });

    const next = nextTry(stored, { ...submission, ...run }, record.date);
    // Even a post that changes nothing goes this way, so that only its own player is answered.
    const outcome = await this.repository.save({
      ...sender,
      record: { ...record, score: next.score, date: next.date },
      replay: next.replay,
      try: next.state,
      follows: stored?.state.revision ?? 0,
    });
    if (next.isRefused && outcome.entry)
      throw new HttpProblem(HttpStatus.CONFLICT, SECOND_RUN, { type: TRY_USED });
    return outcome;
  }

  private refusalOf(kind: PostOutcome['kind'], game: string, day = ''): HttpProblem {
    if (kind === 'unknown-key') return unknownKey();
    if (kind === 'name-taken')
      return new HttpProblem(HttpStatus.FORBIDDEN, CLAIMED, { type: NAME_TAKEN });
    if (kind === 'closed') return this.daily.notOpen(dailyBoard(game, day));
    if (kind === 'wrong-seed') return wrongSeed(dailyBoard(game, day));
    if (kind === 'daily-seed') return new HttpProblem(HttpStatus.UNPROCESSABLE_ENTITY, DAILY_SEED);
    return new HttpProblem(HttpStatus.CONFLICT, kind === 'taken' ? TAKEN : REMOVED);
  }
}

import { NAME_TAKEN, type Entry, type Submission } from '@breakroom/contract';
import { boardOf } from '@breakroom/engine';
import { newId, playerIdOf } from '@breakroom/storage';
import { HttpStatus, Injectable } from '@nestjs/common';
import { DailyService } from '../daily/daily.service';
import { unknownKey, type Caller } from '../http/caller';
import { HttpProblem } from '../http/problem';
import { ByteAllowance } from '../limits/byte-allowance';
import { RateLimiter } from '../limits/rate-limiter';
import { RunVerifier } from '../verifying/run-verifier';
import { PostingRepository, type PostOutcome } from './posting.repository';

const TAKEN = '"seed" belongs to a run by another player.';
const REMOVED = '"seed" belongs to an entry that an administrator has removed.';

@Injectable()
export class PostingService {
  constructor(
    private readonly limiter: RateLimiter,
    private readonly allowance: ByteAllowance,
    private readonly daily: DailyService,
    private readonly verifier: RunVerifier,
    private readonly repository: PostingRepository,
  ) {}

  /** Replays a run, and resolves once its score is on disk. */
  async post(
    game: string,
    { name, day, earnedBy, ...played }: Submission,
    caller: Caller,
  ): Promise<{ entry: Entry; isNew: boolean }> {
    const { player, team, address } = caller;
    if (earnedBy !== undefined && player !== undefined && !caller.opaqueIds.includes(earnedBy)) {
      const detail = '"earnedBy" is not the player who is signed in.';
      throw new HttpProblem(HttpStatus.UNAUTHORIZED, detail);
    }
    const run = { game, ...played };
    const hasUnknownKey = !caller.playerId && caller.key?.isFromCookie === false;
    if (hasUnknownKey) throw unknownKey();
    // Posts under a claimed name, which are refused, must not use up its holder's limits.
    const spender = caller.holder?.public_id ?? playerIdOf({ name, player });
    const refund = this.allowance.spend(spender, address, run.inputs.length);
    try {
      this.limiter.spend('scores', spender, address);
      this.daily.admit(boardOf({ game, day }), run.seed);
      await this.verifier.verify(run);
      const { seed, score, rules, inputs } = run;
      const { kind, entry } = await this.repository.save({
        record: {
          id: newId(),
          game,
          day,
          name,
          player,
          team,
          score,
          date: new Date().toJSON(),
          seed,
        },
        replay: { rules, inputs },
        keyDigest: caller.holder?.key_digest,
        isNameGiven: caller.name !== undefined,
      });
      if (!entry) throw refusalOf(kind);
      if (kind === 'unchanged') refund();
      return { entry, isNew: kind === 'created' };
    } catch (error) {
      refund();
      throw error;
    }
  }
}

function refusalOf(kind: PostOutcome['kind']): HttpProblem {
  if (kind === 'unknown-key') return unknownKey();
  if (kind !== 'name-taken')
    return new HttpProblem(HttpStatus.CONFLICT, kind === 'taken' ? TAKEN : REMOVED);
  const detail = '"name" has been claimed. Send its player\'s key in X-Player-Key, or use another.';
  return new HttpProblem(HttpStatus.FORBIDDEN, detail, { type: NAME_TAKEN });
}

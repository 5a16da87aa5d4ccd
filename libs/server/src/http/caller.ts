import { UNKNOWN_KEY } from '@breakroom/contract';
import { digest, foldHeader, nameKey, signedInId, type PlayerRow } from '@breakroom/storage';
import { HttpStatus } from '@nestjs/common';
import type { SentKey } from './player-key';
import { HttpProblem } from './problem';

/** Whose rows a query picks out. */
export interface Owner {
  /** A player's id. For a name it is the name's key, and matches whoever is shown under it too. */
  readonly id: string;
  readonly isName?: boolean;
}

/** Who sent a request: what the sign-on proxy says of them, or else whose key they hold. */
export class Caller {
  /** Under sign-on it identifies nobody, and is only offered for joining. */
  key?: SentKey;
  /** Without sign-on, the player whose key it is. */
  holder?: PlayerRow;

  constructor(
    readonly address: string,
    /** The user header. */
    readonly player?: string,
    readonly name?: string,
    readonly team?: string,
  ) {}

  /** As administrators and the audit log know the caller. They need not be stored. */
  get playerId(): string | undefined {
    if (this.player) return signedInId(this.player);
    return this.name ? nameKey(this.name) : this.holder?.id;
  }

  /** Lets a browser tell players apart without holding their user names. Any second id is that of releases 1 and 2. */
  get opaqueIds(): string[] {
    const spellings = this.player === undefined ? [] : [foldHeader(this.player), this.player];
    return [...new Set(spellings)].map((header) => digest(`me ${header}`));
  }

  /** Throws if the caller is nobody. */
  asOwner(): Owner {
    const { playerId: id, key } = this;
    if (id) return { id };
    if (key && !key.isFromCookie) throw unknownKey();
    throw new HttpProblem(
      HttpStatus.UNAUTHORIZED,
      'Nobody is signed in. Sign in, or ask by "name".',
    );
  }

  /** Whom a query picks out by `name` or `mine`, if anyone. */
  ownerIn({ name, mine }: { name?: string; mine?: boolean }): Owner | undefined {
    if (mine) return this.asOwner();
    return name === undefined ? undefined : { id: nameKey(name), isName: true };
  }
}

export function unknownKey(): HttpProblem {
  const detail = '"X-Player-Key" is no player\'s key. Claim a name with PUT /me.';
  return new HttpProblem(HttpStatus.UNAUTHORIZED, detail, { type: UNKNOWN_KEY });
}

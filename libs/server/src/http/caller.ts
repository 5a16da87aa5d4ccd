import { digest, foldHeader, nameKey, signedInId } from '@breakroom/storage';
import { HttpStatus } from '@nestjs/common';
import { HttpProblem } from './problem';

/** Who sent a request, and what the sign-on proxy says of them. */
export class Caller {
  constructor(
    readonly address: string,
    /** The user header. */
    readonly player?: string,
    readonly name?: string,
    readonly team?: string,
  ) {}

  /** As administrators and the audit log know the signed-in player. */
  get playerId(): string | undefined {
    return this.player && signedInId(this.player);
  }

  /** Lets a browser tell players apart without holding their user names. Any second id is that of releases 1 and 2. */
  get opaqueIds(): string[] {
    const spellings = this.player === undefined ? [] : [foldHeader(this.player), this.player];
    return [...new Set(spellings)].map((header) => digest(`me ${header}`));
  }

  /** Whose entries count as the caller's own. Throws if nobody is signed in. */
  asOwner(): string {
    const owner = this.playerId ?? (this.name && nameKey(this.name));
    if (owner) return owner;
    throw new HttpProblem(
      HttpStatus.UNAUTHORIZED,
      'Nobody is signed in. Sign in, or ask by "name".',
    );
  }

  /** Whom a query picks out by `name` or `mine`, if anyone: a player's id, or the key of a name. */
  ownerIn({ name, mine }: { name?: string; mine?: boolean }): string | undefined {
    if (mine) return this.asOwner();
    return name === undefined ? undefined : nameKey(name);
  }
}

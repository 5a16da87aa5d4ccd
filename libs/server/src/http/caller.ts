import { MAX_GIVEN_NAME_LENGTH, nameField, playerField } from '@breakroom/contract';
import { digest, nameKey, signedInId } from '@breakroom/storage';
import { HttpStatus } from '@nestjs/common';
import type { Request } from 'express';
import { isUtf8 } from 'node:buffer';
import { HttpProblem } from './problem';
import { validate } from './validate';
import type { ServerOptions } from '../options';

const playerSchema = playerField();
const nameSchema = nameField(MAX_GIVEN_NAME_LENGTH);

/** Who sent a request. The proxy's headers are read on demand, so a bad one spoils no other route. */
export class Caller {
  constructor(
    private readonly request: Request,
    private readonly options: ServerOptions,
  ) {}

  get address(): string {
    return this.request.ip ?? '';
  }

  get player(): string | undefined {
    const { userHeader = '' } = this.options;
    const text = this.fromProxy(userHeader);
    return text && validate(playerSchema, text, `"${userHeader}"`);
  }

  get name(): string | undefined {
    return this.nameIn(this.options.nameHeader);
  }

  get team(): string | undefined {
    return this.nameIn(this.options.teamHeader);
  }

  /** As administrators and the audit log know the signed-in player. */
  get playerId(): string | undefined {
    const { player } = this;
    return player && signedInId(player);
  }

  /** Lets a browser tell players apart without holding their user names. */
  get opaqueId(): string | undefined {
    const { player } = this;
    return player && digest(`me ${player}`);
  }

  /** Whose entries count as the caller's own. Throws if nobody is signed in. */
  asOwner(): string {
    const { player, name } = this;
    if (player !== undefined) return signedInId(player);
    if (name !== undefined) return nameKey(name);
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

  private nameIn(header = ''): string | undefined {
    const text = this.fromProxy(header);
    return text && validate(nameSchema, percentDecoded(text), `"${header}"`);
  }

  private fromProxy(header: string): string | undefined {
    const { request, options } = this;
    if (header === '' || !options.isProxy(request.socket.remoteAddress ?? '')) return undefined;
    const [value = '', ...others] = request.headersDistinct[header.toLowerCase()] ?? [];
    // Node reads a header's bytes as Latin-1.
    const bytes = Buffer.from(value, 'latin1');
    // A second value means that the proxy has added to the caller's own, and not replaced it.
    if (others.length > 0 || !isUtf8(bytes)) {
      throw new HttpProblem(HttpStatus.BAD_REQUEST, `"${header}" must come once, in UTF-8.`);
    }
    return value === '' ? undefined : bytes.toString();
  }
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A raw name with a percent sign in it.
    return text;
  }
}

import { MAX_GIVEN_NAME_LENGTH, nameField, playerField } from '@breakroom/scores/contract';
import { digest, type Owner } from '@breakroom/scores/store';
import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { isUtf8 } from 'node:buffer';
import { HttpProblem } from '../http/problem';
import { validate } from '../http/validate';
import { OPTIONS, type ScoresOptions } from '../options';

const playerSchema = playerField();
const nameSchema = nameField(MAX_GIVEN_NAME_LENGTH);

/** What the sign-on proxy says of a request. */
export interface Identity {
  readonly player?: string;
  readonly name?: string;
}

/** Lets a browser tell players apart without holding their user names. */
export function opaqueId(player: string): string {
  return digest(`me ${player}`);
}

export function signInFirst(detail: string): HttpProblem {
  return new HttpProblem(HttpStatus.UNAUTHORIZED, detail);
}

@Injectable()
export class SignOn {
  constructor(@Inject(OPTIONS) private readonly options: ScoresOptions) {}

  identify(request: Request): Identity {
    const { userHeader, nameHeader, isProxy } = this.options;
    if (!(userHeader ?? nameHeader) || !isProxy(request.socket.remoteAddress ?? '')) return {};

    const player = headerText(request, userHeader);
    const name = headerText(request, nameHeader);
    return {
      player: player && validate(playerSchema, player, `"${userHeader ?? ''}"`),
      name: name && validate(nameSchema, percentDecoded(name), `"${nameHeader ?? ''}"`),
    };
  }

  /** Refuses a request with no player, where the host has sign-on. */
  require(request: Request): Identity {
    const identity = this.identify(request);
    const { userHeader } = this.options;
    if (userHeader === undefined || identity.player !== undefined) return identity;
    throw signInFirst(`"${userHeader}" is missing: sign in through the company's proxy.`);
  }

  ownerOf(request: Request): Owner {
    const { player, name } = this.identify(request);
    if (player !== undefined) return { player };
    if (name !== undefined) return { name };
    throw signInFirst('Nobody is signed in. Sign in, or ask by "name".');
  }
}

function headerText(request: Request, header: string | undefined): string | undefined {
  if (header === undefined) return undefined;
  const [value = '', ...others] = request.headersDistinct[header.toLowerCase()] ?? [];
  // Node reads a header's bytes as Latin-1.
  const bytes = Buffer.from(value, 'latin1');
  // A second value means that the proxy has added to the caller's own, and not replaced it.
  if (others.length > 0 || !isUtf8(bytes)) {
    throw new HttpProblem(HttpStatus.BAD_REQUEST, `"${header}" must come once, in UTF-8.`);
  }
  return value === '' ? undefined : bytes.toString();
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A raw name with a percent sign in it.
    return text;
  }
}

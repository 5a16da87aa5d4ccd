import { Header, UseGuards, applyDecorators } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import { KEY_HEADER } from '@breakroom/contract';
import { OwnPageGuard, SignedInGuard } from '../http/sign-on';
import { Responses } from '../openapi/operation';

export const NOT_STORED = { 404: 'The caller is not a stored player.' };

/** For a route that reads or changes what is the caller's alone. */
export function ForOwnPlayer(): MethodDecorator {
  return applyDecorators(
    UseGuards(SignedInGuard, OwnPageGuard),
    Header('Cache-Control', 'no-store'),
    ApiHeader({
      name: KEY_HEADER,
      required: false,
      description: "The player's key, on a site without sign-on.",
    }),
    Responses({
      401: 'Nobody is signed in, or the key is missing or unknown.',
      403: "Another origin's page is acting in the player's name.",
      429: 'Over the rate limit.',
    }),
  );
}

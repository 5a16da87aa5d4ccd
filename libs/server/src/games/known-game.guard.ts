import {
  HttpStatus,
  Injectable,
  UseGuards,
  applyDecorators,
  type CanActivate,
  type ExecutionContext,
} from '@nestjs/common';
import { ApiParam, getSchemaPath } from '@nestjs/swagger';
import type { Request } from 'express';
import { GameCatalogue } from './game-catalogue';
import { Responses } from '../openapi/operation';
import { HttpProblem } from '../http/problem';

/** Refuses a `game` in the path that is not on offer, or in an administrator's query that is unknown. */
export function KnownGame(where: 'params' | 'query' = 'params'): MethodDecorator & ClassDecorator {
  @Injectable()
  class KnownGameGuard implements CanActivate {
    constructor(private readonly games: GameCatalogue) {}

    canActivate(context: ExecutionContext): boolean {
      const { game } = context.switchToHttp().getRequest<Request>()[where];
      const games = where === 'params' ? this.games.offered : this.games;
      if (typeof game !== 'string' || games.has(game)) return true;
      throw new HttpProblem(HttpStatus.NOT_FOUND, games.unknownGame);
    }
  }
  const parameter = ApiParam({
    name: 'game',
    schema: { allOf: [{ $ref: getSchemaPath('GameId') }] },
  });
  return applyDecorators(
    UseGuards(KnownGameGuard),
    Responses({ 404: 'There is no such game.' }),
    ...(where === 'params' ? [parameter] : []),
  );
}

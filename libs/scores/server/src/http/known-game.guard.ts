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
import { GameCatalogue } from '../game-catalogue';
import { Responses } from '../openapi/operation';
import { HttpProblem } from './problem';

/** Refuses a `game`, in the path or the query, that this server does not have. */
export function KnownGame(where: 'params' | 'query' = 'params'): MethodDecorator & ClassDecorator {
  @Injectable()
  class KnownGameGuard implements CanActivate {
    constructor(private readonly games: GameCatalogue) {}

    canActivate(context: ExecutionContext): boolean {
      const { game } = context.switchToHttp().getRequest<Request>()[where];
      if (typeof game !== 'string' || this.games.has(game)) return true;
      throw new HttpProblem(HttpStatus.NOT_FOUND, this.games.unknownGame);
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

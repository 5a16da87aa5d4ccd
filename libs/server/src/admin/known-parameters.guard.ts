import { HttpStatus, Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { Request } from 'express';
import type * as z from 'zod/mini';
import { HttpProblem } from '../http/problem';

/**
 * Refuses a parameter that the route's `@Query()` does not declare. Ignoring a misspelt filter or
 * `dryRun` would export or remove more than was meant.
 */
@Injectable()
export class KnownParametersGuard implements CanActivate {
  canActivate(context: ExecutionContext): boolean {
    const types = Reflect.getMetadata(
      'design:paramtypes',
      context.getClass().prototype as object,
      context.getHandler().name,
    ) as readonly { schema?: z.ZodMiniObject }[];
    const known = types.flatMap(({ schema }) => Object.keys(schema?.shape ?? {}));
    const { query } = context.switchToHttp().getRequest<Request>();
    const unknown = Object.keys(query).find((name) => !known.includes(name));
    if (unknown === undefined) return true;
    throw new HttpProblem(
      HttpStatus.BAD_REQUEST,
      `"${unknown}" is not a parameter of this route, which takes ${known.join(', ') || 'none'}.`,
    );
  }
}

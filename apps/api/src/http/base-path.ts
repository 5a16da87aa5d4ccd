import { HttpProblem } from '@breakroom/server';
import { HttpStatus } from '@nestjs/common';
import type { RequestHandler } from 'express';

/** Takes the base path off each URL, so that nothing after it needs to know of one. */
export function underBasePath(basePath: string): RequestHandler {
  const prefix = basePath.slice(0, -1);
  return (request, response, next) => {
    if (request.url.startsWith(basePath)) {
      request.url = request.url.slice(prefix.length);
      next();
    } else if (request.path === prefix) {
      response.redirect(
        HttpStatus.PERMANENT_REDIRECT,
        request.url.replace(prefix, () => basePath),
      );
    } else {
      next(new HttpProblem(HttpStatus.NOT_FOUND, `Breakroom is under ${basePath}.`));
    }
  };
}

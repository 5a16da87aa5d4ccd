import type { RequestHandler } from 'express';

const WITH_PORT = /(\.\d{1,3}):\d+|\[([^[\],]+)\](?::\d+)?/g;

/** Azure's gateway writes a port after each address, which would make each connection a new caller. */
export const dropForwardedPorts: RequestHandler = ({ headers }, _response, next) => {
  const forwardedFor = headers['x-forwarded-for'];
  if (typeof forwardedFor === 'string') {
    headers['x-forwarded-for'] = forwardedFor.replace(WITH_PORT, '$1$2');
  }
  next();
};

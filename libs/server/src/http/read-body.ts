import { HttpStatus } from '@nestjs/common';
import type { Request } from 'express';
import type { Readable, Transform } from 'node:stream';
import { createBrotliDecompress, createGunzip, createInflate } from 'node:zlib';
import { HttpProblem } from './problem';

export const MEGABYTE = 2 ** 20;

const UNPACKERS = new Map<string, () => Transform>([
  ['br', createBrotliDecompress],
  ['deflate', createInflate],
  ['gzip', createGunzip],
]);

export interface BodyLimits {
  /** The media type that it must have, if not JSON. */
  readonly type?: string;
  /** Once it is unpacked. */
  readonly maxBytes: number;
  readonly maxSilenceMs: number;
  readonly maxMs: number;
}

export function isCompressed(request: Request): boolean {
  return encodingOf(request) !== 'identity';
}

/** What the headers say, which is 0 for a body that comes in chunks. */
export function declaredBytes(request: Request): number {
  return Number(request.headers['content-length'] ?? 0);
}

/**
 * Hands a body to `take` as it arrives, and waits for any promise that it gives. Express's
 * own readers hold all of a body before they let anyone count it or refuse it.
 */
export async function readBody(
  request: Request,
  limits: BodyLimits,
  take: (chunk: Buffer) => Promise<void> | void,
): Promise<void> {
  checkHeaders(request, limits);
  const unpacker = UNPACKERS.get(encodingOf(request))?.();
  const body: Readable = unpacker ? request.pipe(unpacker) : request;
  const deadline = performance.now() + limits.maxMs;
  let silence: NodeJS.Timeout | undefined;
  let taking: Promise<unknown> | undefined;
  let bytes = 0;

  try {
    await new Promise<void>((resolve, reject) => {
      silence = setTimeout(() => {
        reject(tooSlow(limits));
      }, limits.maxSilenceMs);
      const cannotRead = ({ message }: Error): void => {
        reject(new HttpProblem(HttpStatus.BAD_REQUEST, `The body cannot be read: ${message}.`));
      };
      request.on('error', cannotRead);
      unpacker?.on('error', cannotRead);
      body.on('end', resolve).on('data', (chunk: Buffer) => {
        if (performance.now() < deadline) silence?.refresh();
        try {
          if ((bytes += chunk.length) > limits.maxBytes) throw tooLarge(limits);
          taking = take(chunk)?.then(() => body.resume());
          if (!taking) return;
          body.pause();
          taking.catch(reject);
        } catch (error) {
          body.removeAllListeners('data');
          reject(error instanceof Error ? error : new Error(String(error)));
        }
      });
    });
    await taking;
  } finally {
    clearTimeout(silence);
    unpacker?.destroy();
    // The rest is read and dropped, or the sender might never get to read the refusal.
    if (!request.readableEnded) request.unpipe().removeAllListeners('data').resume();
    await taking?.catch(() => undefined);
  }
}

export async function readWholeBody(request: Request, limits: BodyLimits): Promise<Buffer> {
  const chunks: Buffer[] = [];
  await readBody(request, limits, (chunk) => void chunks.push(chunk));
  return Buffer.concat(chunks);
}

export function mediaTypeOf(request: Request): string | undefined {
  return request.headers['content-type']?.split(';')[0]?.trim().toLowerCase();
}

function checkHeaders(request: Request, limits: BodyLimits): void {
  const { type = 'application/json' } = limits;
  if (mediaTypeOf(request) !== type) {
    const detail = `"Content-Type" must be ${type}.`;
    throw new HttpProblem(HttpStatus.UNSUPPORTED_MEDIA_TYPE, detail);
  }
  if (isCompressed(request) && !UNPACKERS.has(encodingOf(request))) {
    const detail = `"Content-Encoding" must be one of: ${[...UNPACKERS.keys()].join(', ')}.`;
    throw new HttpProblem(HttpStatus.BAD_REQUEST, detail);
  }
  if (declaredBytes(request) > limits.maxBytes) throw tooLarge(limits);
}

export function encodingOf(request: Request): string {
  const encoding = request.headers['content-encoding']?.toLowerCase() ?? '';
  return encoding === '' ? 'identity' : encoding;
}

function tooLarge({ maxBytes }: BodyLimits): HttpProblem {
  const limit = maxBytes % MEGABYTE === 0 ? `${maxBytes / MEGABYTE} MB` : `${maxBytes} bytes`;
  return new HttpProblem(HttpStatus.PAYLOAD_TOO_LARGE, `The body must be at most ${limit}.`);
}

function tooSlow({ maxMs, maxSilenceMs }: BodyLimits): HttpProblem {
  return new HttpProblem(
    HttpStatus.REQUEST_TIMEOUT,
    `The body must arrive within ${maxMs / 1000} s, with no pause of ${maxSilenceMs / 1000} s.`,
    { headers: { Connection: 'close' } },
  );
}

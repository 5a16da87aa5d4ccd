import {
  MAX_GIVEN_NAME_LENGTH,
  nameField,
  normaliseName,
  playerField,
  withoutDomain,
} from '@breakroom/contract';
import { Inject, Injectable, Logger } from '@nestjs/common';
import type { Request } from 'express';
import { isUtf8 } from 'node:buffer';
import type * as z from 'zod/mini';
import { OPTIONS, type ServerOptions } from '../options';
import { Caller } from './caller';

const playerSchema = playerField();
const nameSchema = nameField(MAX_GIVEN_NAME_LENGTH);
/** A list as oauth2-proxy joins it, or a GUID. A team's name has a space after any comma. */
const GROUPS = /,\S|^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Reads the sign-on proxy's headers. One that cannot be used counts as absent, so that it costs no score. */
@Injectable()
export class ProxyHeaders {
  private readonly warnings = new Set<string>();

  constructor(@Inject(OPTIONS) private readonly options: ServerOptions) {}

  callerOf(request: Request): Caller {
    const { isProxy, userHeader = '', nameHeader = '', teamHeader = '' } = this.options;
    const address = request.ip ?? '';
    if (!isProxy(request.socket.remoteAddress ?? '')) return new Caller(address);
    const [user, name, team] = [userHeader, nameHeader, teamHeader].map((header) =>
      this.textOf(request, header),
    );
    const wholeName = name && this.valid(nameSchema, percentDecoded(name), nameHeader);
    return new Caller(
      address,
      user && this.valid(playerSchema, user, userHeader),
      wholeName && withoutDomain(wholeName),
      team && this.teamIn(team, teamHeader),
    );
  }

  private teamIn(text: string, header: string): string | undefined {
    const { teams } = this.options;
    if (teams) {
      const groups = text
        .split(',')
        .flatMap((group) => nameSchema.safeParse(percentDecoded(group)).data ?? []);
      const listed = new Set(groups.map(normaliseName));
      return teams.find(({ group }) => listed.has(normaliseName(group)))?.name;
    }
    if (!GROUPS.test(text)) return this.valid(nameSchema, percentDecoded(text), header);
    this.warnOnce(header, 'holds groups, and needs --teams to say which are teams');
    return undefined;
  }

  private textOf(request: Request, header: string): string | undefined {
    if (header === '') return undefined;
    const [value, ...others] = request.headersDistinct[header.toLowerCase()] ?? [];
    // Node reads a header's bytes as Latin-1.
    const bytes = Buffer.from(value ?? '', 'latin1');
    // A second value means that the proxy has added to the caller's own, and not replaced it.
    if (others.length > 0) this.warnOnce(header, 'must come once');
    else if (!isUtf8(bytes)) this.warnOnce(header, 'must be in UTF-8');
    else if (value) return bytes.toString();
    return undefined;
  }

  private valid(schema: z.ZodMiniType<string>, text: string, header: string): string | undefined {
    const { data, error } = schema.safeParse(text);
    if (error) this.warnOnce(header, error.issues[0]?.message ?? 'is malformed');
    return data;
  }

  /** The log must not hold the value, which is personal. */
  private warnOnce(header: string, cause: string): void {
    const warning = `The header "${header}" ${cause}. It counts as absent in such requests.`;
    if (!this.warnings.has(warning)) Logger.warn(warning);
    this.warnings.add(warning);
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

import {
  auditEventSchema,
  playerSettingsSchema,
  tournamentSchema,
  type AuditEvent,
  type PlayerSettings,
  type Tournament,
} from '@breakroom/contract';
import * as z from 'zod/mini';

export const MAX_AUDIT_EVENTS = 1000;

/** What administrators have set up, as an export and `site.json` both hold it. */
export const officeSchema = z.object({
  players: z._default(z.array(playerSettingsSchema), []),
  cups: z._default(z.array(tournamentSchema), []),
});
export type OfficeSetup = z.output<typeof officeSchema>;

export const auditSchema = z._default(z.array(auditEventSchema), []);

/** Everyone who has an entry is one of these. The name and the team are those of the latest. */
export interface PlayerSummary {
  readonly id: string;
  readonly name: string;
  readonly player?: string;
  readonly team?: string;
  /** Every name that their entries were posted under. */
  readonly names: readonly string[];
  readonly entries: number;
  readonly lastSeen: string;
}

/** One player's entries, or those whose keys have these digests. */
export type Erasure = { readonly playerId: string } | { readonly keys: readonly string[] };

/** The part of a store that administrators run an office with. Each change is atomic and durable. */
export interface OfficeStore {
  players(): Promise<PlayerSummary[]>;
  setup(): Promise<OfficeSetup>;
  /** Changes the fields that are given. A `name` of null gives a player their own back. */
  changePlayers(changes: readonly PlayerSettings[]): Promise<void>;
  /** Passes over an id that is known. */
  addTournaments(tournaments: readonly Tournament[]): Promise<void>;
  /** False if there was none. */
  removeTournament(id: string): Promise<boolean>;
  /**
   * Removes entries, leaves no copy of them or their runs, and gives how many went. A player with
   * none left also loses their settings, and is named in the audit log by id alone.
   */
  erase(erasure: Erasure): Promise<number>;
  /** How many entries have keys with these digests. */
  countEntries(keys: readonly string[]): Promise<number>;
  /** Newest first. */
  auditEvents(): Promise<AuditEvent[]>;
  addAuditEvent(event: AuditEvent): Promise<void>;
}

export function withChange(
  known: PlayerSettings | undefined,
  change: PlayerSettings,
): PlayerSettings {
  const { id, hidden = known?.hidden ?? false, name = known?.name ?? null } = change;
  return { id, hidden, name };
}

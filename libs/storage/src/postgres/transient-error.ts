import { DatabaseError } from 'pg';
import { messageOf } from '../errors';

/** SQLSTATEs: a lost connection, a deadlock, a lack of resources, a held lock, or a restart. */
const TRANSIENT_STATE = /^(08|40|53|55P03|57)/;
/** PgBouncer gives all of its refusals the state of a lost connection. */
const POOLER_REFUSAL = /authentication failed|no such (database|user)|unsupported/;
const NETWORK_CALLS = ['connect', 'getaddrinfo', 'read', 'write'];

/** Whether waiting may cure a fault. An unknown one counts as lasting. */
export function isTransientError(error: unknown): boolean {
  if (error instanceof AggregateError) return error.errors.some(isTransientError);
  if (error instanceof DatabaseError) {
    return TRANSIENT_STATE.test(error.code ?? '') && !POOLER_REFUSAL.test(error.message);
  }
  const { syscall = '' } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  return (
    NETWORK_CALLS.includes(syscall) || /timeout|terminated|disconnected/i.test(messageOf(error))
  );
}

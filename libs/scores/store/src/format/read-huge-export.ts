import { JSONParser } from '@streamparser/json';
import { messageOf } from '../score-store';
import type { JsonReading } from './read-json';

/** A large site's export is more than a string can hold, so it is parsed from its bytes. */
export function readHugeExport(bytes: Uint8Array): JsonReading {
  let reading: JsonReading = { kind: 'damaged', cause: 'it is cut short' };
  const parser = new JSONParser({ paths: ['$'], stringBufferSize: 64 * 1024 });
  parser.onValue = ({ value }) => (reading = { kind: 'value', value });
  try {
    parser.write(bytes);
    return reading;
  } catch (error) {
    return { kind: 'invalid', cause: `it is not valid JSON (${messageOf(error)})` };
  }
}

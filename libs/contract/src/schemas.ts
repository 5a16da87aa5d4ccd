import { activitySchemas } from './activity';
import { auditSchemas } from './audit';
import { chatSchemas } from './chat';
import { cupSchemas } from './cups';
import { dailySchemas } from './daily';
import { gameSchemas } from './games';
import { playerSchemas } from './players';
import { problemSchema } from './problem';
import { saveSchemas } from './saves';
import { scoreSchemas } from './scores';
import { transferSchemas } from './transfer';

/** Each body and answer, by its name in the OpenAPI document. The browser takes only their types. */
export const API_SCHEMAS = {
  ...gameSchemas,
  ...scoreSchemas,
  ...dailySchemas,
  ...cupSchemas,
  ...playerSchemas,
  ...saveSchemas,
  ...transferSchemas,
  ...auditSchemas,
  ...activitySchemas,
  ...chatSchemas,
  Problem: problemSchema,
};

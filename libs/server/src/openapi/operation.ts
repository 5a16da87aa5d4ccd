import { API_SCHEMAS } from '@breakroom/contract';
import { archiveSchemas } from '@breakroom/storage';
import { applyDecorators } from '@nestjs/common';
import { ApiBody, ApiOperation, ApiResponse, getSchemaPath } from '@nestjs/swagger';

export const SCHEMAS = { ...API_SCHEMAS, ...archiveSchemas };

type SchemaName = keyof typeof SCHEMAS;
type Statuses = Readonly<Partial<Record<number | 'default', string>>>;

/** Describes a route in the OpenAPI document. Its parameters and guards describe themselves. */
export function Operation(
  summary: string,
  statuses: Statuses,
  reply?: SchemaName,
): MethodDecorator {
  const other = { default: 'Another error, such as 503 while the store is full or away.' };
  return applyDecorators(ApiOperation({ summary }), Responses({ ...statuses, ...other }, reply));
}

/** Describes a route's body in the OpenAPI document. */
export function JsonBody(schema: SchemaName, example: object): MethodDecorator {
  return applyDecorators(
    ApiBody({ schema: schemaRef(schema), examples: { [schema]: { value: example } } }),
    Responses({
      ...BAD_FIELD,
      408: 'The body has stalled.',
      415: 'The body is not application/json.',
    }),
  );
}

export function Responses(
  statuses: Statuses,
  reply?: SchemaName,
): MethodDecorator & ClassDecorator {
  const responses = Object.entries(statuses).map(([status, description]) => {
    const [type, schema] = status.startsWith('2')
      ? ['application/json', reply]
      : ['application/problem+json', 'Problem' as const];
    const content =
      schema && status !== '204' ? { [type]: { schema: schemaRef(schema) } } : undefined;
    return ApiResponse({ status: Number(status) || 'default', description, content });
  });
  return applyDecorators(...responses);
}

function schemaRef(name: SchemaName): { $ref: string } {
  return { $ref: getSchemaPath(name) };
}

export const BAD_FIELD = { 400: 'A field is missing, mistyped or malformed.' };
export const NOBODY_SIGNED_IN = { 401: 'It asks about the caller, and nobody is signed in.' };

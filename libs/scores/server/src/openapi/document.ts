import { API_PATH, replySchemas, submissionSchema } from '@breakroom/scores/contract';
import { archiveSchemas } from '@breakroom/scores/store';
import * as z from 'zod/mini';
import type { ScoresOptions } from '../options';
import { OPERATIONS, type Operation, type SchemaName } from './operations';

const SCHEMAS: Readonly<Record<SchemaName, z.ZodMiniType>> = {
  ...replySchemas,
  ...archiveSchemas,
  Submission: submissionSchema,
};

/** The OpenAPI document, made from the schemas that validate. */
export function describeApi({ games, version, basePath }: ScoresOptions): object {
  const gameIds = games.map(({ rules }) => rules.id);
  const paths: Record<string, object> = {};
  for (const [operationId, operation] of Object.entries(OPERATIONS)) {
    const { path, method } = operation;
    paths[path] = { ...paths[path], [method]: { operationId, ...describe(operation, gameIds) } };
  }
  const schemas = Object.entries(SCHEMAS).map(
    ([name, schema]) => [name, jsonSchema(schema)] as const,
  );
  return {
    openapi: '3.1.0',
    info: {
      title: 'Breakroom',
      version,
      description: 'High scores that the server verifies by replaying each run.',
    },
    servers: [{ url: basePath + API_PATH }],
    paths,
    components: {
      schemas: Object.fromEntries(schemas),
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer' },
        adminHeader: { type: 'apiKey', in: 'header', name: 'X-Admin-Token' },
      },
    },
  };
}

function describe(operation: Operation, gameIds: readonly string[]): object {
  const { path, summary, isAdmin, query, body, reply } = operation;
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string', enum: name === 'game' ? gameIds : undefined },
  }));
  const inQuery = Object.entries((query && jsonSchema(query).properties) ?? {}).map(
    ([name, property]) => {
      const { description, ...schema } = property as z.core.JSONSchema.JSONSchema;
      return { name, in: 'query', description, schema };
    },
  );
  const statuses = {
    ...((query ?? body) && { 400: 'A field is missing, mistyped or malformed.' }),
    ...(isAdmin && { 401: 'The admin token is wrong, missing or unset.' }),
    ...((inPath.length > 0 || 'game' in (query?.shape ?? {})) && {
      404: 'There is no such thing.',
    }),
    ...operation.statuses,
    default: 'Another error, such as 503 while the store is full or away.',
  };
  const responses = Object.entries(statuses).map(([status, description]) => {
    const content = status.startsWith('2')
      ? reply && contentOf(reply)
      : contentOf('Problem', 'application/problem+json');
    return [status, { description, content }] as const;
  });
  return {
    summary,
    tags: [isAdmin ? 'Administration' : 'Scores'],
    security: isAdmin ? [{ bearer: [] }, { adminHeader: [] }] : [],
    parameters: [...inPath, ...inQuery],
    requestBody: body && { required: true, content: contentOf(body) },
    responses: Object.fromEntries(responses),
  };
}

function contentOf(name: SchemaName, type = 'application/json'): object {
  return { [type]: { schema: { $ref: `#/components/schemas/${name}` } } };
}

function jsonSchema(schema: z.ZodMiniType): z.core.JSONSchema.JSONSchema {
  return z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override: ({ jsonSchema: node }) => {
      // `format` says the same, without a page of regular expression.
      if (node.format) delete node.pattern;
    },
  });
}

import { API_PATH } from '@breakroom/contract';
import type { DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { DocumentBuilder, SwaggerModule } from '@nestjs/swagger';
import { cleanupOpenApiDoc } from 'nestjs-zod';
import * as z from 'zod/mini';
import type { ServerOptions } from '../options';
import { SCHEMAS } from './operation';

/** The OpenAPI document as JSON, made from what a module's routes declare. */
export async function describeApi(
  module: DynamicModule,
  { games, version, basePath }: ServerOptions,
): Promise<string> {
  const head = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle('Breakroom')
    .setVersion(version)
    .setDescription('High scores that the server verifies by replaying each run.')
    .addServer(basePath + API_PATH)
    .addSecurity('bearer', { type: 'http', scheme: 'bearer' })
    .addSecurity('adminHeader', { type: 'apiKey', in: 'header', name: 'X-Admin-Token' })
    .build();
  // Swagger reads routes from an application. This one is never started.
  const app = await NestFactory.create(module, { abortOnError: false });
  const { paths, components, ...document } = cleanupOpenApiDoc(
    SwaggerModule.createDocument(app, head, { operationIdFactory: (_, method) => method }),
  );

  const relativePaths = Object.entries(paths).map(
    ([path, item]) => [path.replace(`/${API_PATH}`, ''), item] as const,
  );
  const GameId = z.enum(games.map(({ rules }) => rules.id));
  const schemas = Object.entries({ ...SCHEMAS, GameId }).map(
    ([name, schema]) => [name, z.toJSONSchema(schema, { io: 'input' })] as const,
  );
  const whole = {
    ...document,
    paths: Object.fromEntries(relativePaths),
    components: { ...components, schemas: Object.fromEntries(schemas) },
  };
  return JSON.stringify(whole, dropNeedlessPattern);
}

/** A `format` or a type says the same, without a page of regular expression. */
function dropNeedlessPattern(
  this: z.core.JSONSchema.JSONSchema,
  key: string,
  value: unknown,
): unknown {
  return key === 'pattern' && (this.format || this.type !== 'string') ? undefined : value;
}

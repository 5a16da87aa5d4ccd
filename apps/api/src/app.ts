import { ProblemFilter, ScoresModule } from '@breakroom/scores/server';
import type { ScoreStore } from '@breakroom/scores/store';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { Server } from 'node:http';
import { join } from 'node:path';
import type { Logger } from 'pino';
import proxyAddr from 'proxy-addr';
import { GAMES } from './games';
import { underBasePath } from './http/base-path';
import { portalFiles } from './http/portal-files';
import { securityHeaders } from './http/security-headers';
import { HealthController, STORE } from './operations/health.controller';
import { nestLogger } from './operations/log';
import { Metrics } from './operations/metrics';
import { observeRequests, reportTo } from './operations/request-log';
import type { Settings } from './settings/settings';

/** Longer than proxies keep an idle connection, or one could be closed as it is being reused. */
const KEEP_ALIVE_MS = 75_000;

@Module({ controllers: [HealthController] })
class AppModule {}

export async function createServer(
  settings: Settings,
  store: ScoreStore,
  log: Logger,
): Promise<Server> {
  const { basePath, corsOrigins, frameAncestors, trustProxy = [] } = settings;
  const isTrusted = proxyAddr.compile([...trustProxy]);
  const metrics = new Metrics();
  const scores = ScoresModule.forRoot({
    ...settings,
    games: GAMES,
    store,
    replayWorker: join(__dirname, 'replay-worker.js'),
    maxImportBytes: settings.maxStorage,
    isProxy: (address) => isTrusted(address, 0),
  });
  const providers = [
    { provide: STORE, useValue: store },
    { provide: Metrics, useValue: metrics },
  ];
  const app = await NestFactory.create<NestExpressApplication>(
    { module: AppModule, imports: [scores], providers },
    { bodyParser: false, logger: nestLogger(log) },
  );

  app.disable('x-powered-by');
  app.set('trust proxy', isTrusted);
  app.use(observeRequests(log, metrics), securityHeaders(frameAncestors, basePath));
  if (basePath !== '/') app.use(underBasePath(basePath));
  app.use(portalFiles(join(__dirname, '../portal'), basePath, GAMES));
  if (corsOrigins) {
    const exposedHeaders = ['ETag', 'Retry-After', 'X-Request-Id'];
    app.enableCors({ origin: [...corsOrigins], credentials: true, exposedHeaders });
  }
  app.useGlobalFilters(new ProblemFilter(reportTo(log)));
  await app.init();
  return Object.assign(app.getHttpServer(), { keepAliveTimeout: KEEP_ALIVE_MS });
}

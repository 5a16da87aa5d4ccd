import { ChatOutbox, ProblemFilter, ServerModule } from '@breakroom/server';
import type { Database } from '@breakroom/storage';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { Server } from 'node:http';
import { join } from 'node:path';
import type { Logger } from 'pino';
import proxyAddr from 'proxy-addr';
import { GAMES } from './games';
import { underBasePath } from './http/base-path';
import { dropForwardedPorts } from './http/forwarded-for';
import { portalFiles } from './http/portal-files';
import { securityHeaders } from './http/security-headers';
import { themeScript } from './http/site-files';
import { HealthController } from './operations/health.controller';
import { nestLogger } from './operations/log';
import { Metrics } from './operations/metrics';
import { observeRequests, reportTo } from './operations/request-log';
import type { Settings } from './settings/settings';

const HTTP_SETTINGS = {
  // A team header may list hundreds of groups.
  maxHeaderSize: 64 * 1024,
  // Longer than proxies keep an idle connection, or one could be closed as it is being reused.
  // Google's load balancer keeps one for 600 s.
  keepAliveTimeout: 620_000,
  // Routes that read a body set their own limits. This one outlasts an import's, and ends the
  // dropping of a body that was refused.
  requestTimeout: 35 * 60_000,
};

@Module({ controllers: [HealthController] })
class AppModule {}

export async function createServer(
  settings: Settings,
  database: Database,
  log: Logger,
): Promise<{ server: Server; chat: ChatOutbox }> {
  const { basePath, corsOrigins, frameAncestors, trustProxy = [] } = settings;
  const isTrusted = proxyAddr.compile([...trustProxy]);
  const metrics = new Metrics(database);
  // These lines are written at every log level.
  const auditLog = log.child({}, { level: 'info' });
  const scores = ServerModule.forRoot({
    ...settings,
    games: GAMES,
    offeredGames: settings.games,
    logAudit: (event) => {
      auditLog.info({ audit: true, ...event }, 'an administrator made a change');
    },
    database,
    replayWorker: join(__dirname, 'replay-worker.js'),
    maxImportBytes: settings.maxStorage,
    isProxy: (address) => isTrusted(address, 0),
  });
  const providers = [{ provide: Metrics, useValue: metrics }];
  const app = await NestFactory.create<NestExpressApplication>(
    { module: AppModule, imports: [scores], providers },
    { bodyParser: false, logger: nestLogger(log) },
  );

  app.disable('x-powered-by');
  app.set('trust proxy', isTrusted);
  if (trustProxy.length > 0) app.use(dropForwardedPorts);
  const portal = join(__dirname, '../portal');
  app.use(
    observeRequests(log, metrics),
    securityHeaders(frameAncestors, basePath, themeScript(portal)),
  );
  if (basePath !== '/') app.use(underBasePath(basePath));
  app.use(portalFiles(portal, settings, GAMES));
  if (corsOrigins) {
    const exposedHeaders = ['ETag', 'Retry-After', 'X-Request-Id'];
    app.enableCors({ origin: [...corsOrigins], credentials: true, exposedHeaders });
  }
  app.useGlobalFilters(new ProblemFilter(reportTo(log)));
  await app.init();
  return { server: Object.assign(app.getHttpServer(), HTTP_SETTINGS), chat: app.get(ChatOutbox) };
}

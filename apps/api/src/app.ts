import { ProblemFilter, ScoresModule } from '@breakroom/scores/server';
import type { ScoreStore } from '@breakroom/scores/store';
import { Module, type INestApplication } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { join } from 'node:path';
import { GAMES } from './games';
import { HealthController } from './health.controller';
import { portalFiles } from './portal-files';

const PORTAL_FOLDER = join(__dirname, '../portal');

@Module({ controllers: [HealthController] })
class AppModule {}

export async function createApp(store: ScoreStore): Promise<INestApplication> {
  const app = await NestFactory.create<NestExpressApplication>(
    { module: AppModule, imports: [ScoresModule.forRoot(GAMES, store)] },
    { bodyParser: false, logger: ['warn', 'error', 'fatal'] },
  );
  const gameIds = GAMES.map(({ rules }) => rules.id);
  app.disable('x-powered-by');
  app.use(portalFiles(PORTAL_FOLDER, gameIds));
  app.useGlobalFilters(new ProblemFilter());
  return app.init();
}

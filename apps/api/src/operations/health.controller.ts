import type { ScoreStore } from '@breakroom/scores/store';
import { Controller, Get, Header, Inject } from '@nestjs/common';
import { Metrics } from './metrics';

export const STORE = Symbol('ScoreStore');

@Controller()
export class HealthController {
  constructor(
    @Inject(STORE) private readonly store: ScoreStore,
    private readonly metrics: Metrics,
  ) {}

  @Get('healthz')
  @Header('Cache-Control', 'no-store')
  checkAlive(): { status: 'ok' } {
    return { status: 'ok' };
  }

  @Get('readyz')
  @Header('Cache-Control', 'no-store')
  async checkReady(): Promise<{ status: 'ok' }> {
    await this.store.check();
    return { status: 'ok' };
  }

  @Get('metrics')
  @Header('Cache-Control', 'no-store')
  @Header('Content-Type', Metrics.CONTENT_TYPE)
  readMetrics(): Promise<string> {
    return this.metrics.read();
  }
}

import { Database } from '@breakroom/storage';
import { Controller, Get, Header } from '@nestjs/common';
import { Metrics } from './metrics';

/** Room is low when less than this share of it is left. */
const LOW_SHARE = 0.1;

@Controller()
export class HealthController {
  constructor(
    private readonly database: Database,
    private readonly metrics: Metrics,
  ) {}

  @Get('healthz')
  @Header('Cache-Control', 'no-store')
  checkAlive(): { status: 'ok' } {
    return { status: 'ok' };
  }

  @Get('readyz')
  @Header('Cache-Control', 'no-store')
  async checkReady(): Promise<{ status: 'ok'; storage?: 'low' | 'full' }> {
    await this.database.check();
    const usage = await this.database.usage();
    if (usage?.isFull) return { status: 'ok', storage: 'full' };
    const isLow = usage && usage.freeBytes < (usage.usedBytes + usage.freeBytes) * LOW_SHARE;
    return isLow ? { status: 'ok', storage: 'low' } : { status: 'ok' };
  }

  @Get('metrics')
  @Header('Cache-Control', 'no-store')
  @Header('Content-Type', Metrics.CONTENT_TYPE)
  readMetrics(): Promise<string> {
    return this.metrics.read();
  }
}

import { Store } from '@breakroom/storage';
import { Controller, Get, Header } from '@nestjs/common';
import { Metrics } from './metrics';

/** DiskUsage is low when less than this share of it is left. */
const LOW_SHARE = 0.1;

@Controller()
export class HealthController {
  constructor(
    private readonly store: Store,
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
    await this.store.check();
    // A full site stays ready, or a proxy would cut off the games and the means to free it.
    const room = await this.store.room();
    if (room?.isFull) return { status: 'ok', storage: 'full' };
    const isLow = room && room.freeBytes < (room.usedBytes + room.freeBytes) * LOW_SHARE;
    return isLow ? { status: 'ok', storage: 'low' } : { status: 'ok' };
  }

  @Get('metrics')
  @Header('Cache-Control', 'no-store')
  @Header('Content-Type', Metrics.CONTENT_TYPE)
  readMetrics(): Promise<string> {
    return this.metrics.read();
  }
}

import type { Database, DiskUsage } from '@breakroom/storage';
import { Gauge, Histogram, Registry, collectDefaultMetrics } from 'prom-client';

type Label = 'method' | 'route' | 'status';

const USAGE_GAUGES: readonly (readonly [keyof DiskUsage, name: string, help: string])[] = [
  ['usedBytes', 'used_bytes', 'What the data folder counts against --max-storage.'],
  ['limitBytes', 'limit_bytes', 'The value of --max-storage.'],
  ['freeBytes', 'free_bytes', 'What is left under the limit or on the disk, whichever is less.'],
  ['isFull', 'full', '1 while scores are refused for want of room.'],
];

/** Node's own figures, how long each route takes to give each status, and the store's room. */
export class Metrics {
  static readonly CONTENT_TYPE = Registry.PROMETHEUS_CONTENT_TYPE;

  private readonly registry = new Registry();
  private readonly durations = new Histogram<Label>({
    name: 'breakroom_http_request_duration_seconds',
    help: 'Time taken to answer a request.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10],
    registers: [this.registry],
  });

  constructor(private readonly database: Database) {
    collectDefaultMetrics({ register: this.registry });
  }

  observe(labels: Record<Label, string | number>, seconds: number): void {
    this.durations.observe(labels, seconds);
  }

  async read(): Promise<string> {
    const usage = await this.database.usage();
    return Registry.merge([this.registry, ...(usage ? [registryOf(usage)] : [])]).metrics();
  }
}

function registryOf(usage: DiskUsage): Registry {
  const registry = new Registry();
  for (const [field, name, help] of USAGE_GAUGES) {
    const gauge = new Gauge({ name: `breakroom_storage_${name}`, help, registers: [registry] });
    gauge.set(Number(usage[field]));
  }
  return registry;
}

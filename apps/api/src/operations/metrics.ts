import { Histogram, Registry, collectDefaultMetrics } from 'prom-client';

type Label = 'method' | 'route' | 'status';

/** Node's own figures, and how long each route takes to give each status. */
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

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }

  observe(labels: Record<Label, string | number>, seconds: number): void {
    this.durations.observe(labels, seconds);
  }

  read(): Promise<string> {
    return this.registry.metrics();
  }
}

import type { IncomingMessage, RequestListener } from 'node:http';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { authenticate } from '../api/authenticate';
import { splitTarget } from '../api/dispatch';
import { type ApiResponse, headersFor, problem } from '../api/exchange';
import { problemFor } from '../api/failures';
import { health } from '../api/health';
import { requestOf, respond } from '../api/node';
import { API_ROOT } from '../api/routes';
import { demand } from '../auth/roles';
import type { Services } from '../runtime/services';
import { installationMetrics } from './installation';

const PATH = '/metrics';

/** A few fixed names, since each makes a series of its own. */
function kindOf({ method, url = '' }: IncomingMessage): string {
  if (!url.startsWith(API_ROOT)) return 'console';
  if (method !== 'POST') return 'read';
  if (url.startsWith('/events', API_ROOT.length)) return 'events';
  return splitTarget(url)[0] === `${API_ROOT}/interchanges` ? 'files' : 'action';
}

/** This process's own figures, served with those of the installation. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly requests = new Histogram({
    name: 'edicycle_http_request_duration_seconds',
    help: 'Requests that this process has answered.',
    labelNames: ['kind', 'status'],
    buckets: [0.005, 0.01, 0.025, 0.1, 0.25, 1, 5, 30],
    registers: [this.registry],
  });
  private readonly lateness = new Histogram({
    name: 'edicycle_deadline_lateness_seconds',
    help: 'Deadlines that this process has fired, by how long after their instant they were committed.',
    buckets: [0.05, 0.25, 1, 5, 30, 300, 3600],
    registers: [this.registry],
  });
  private readonly databaseUp = new Gauge({
    name: 'edicycle_database_up',
    help: '0 if the figures of the installation could not be read.',
    registers: [this.registry],
  });

  constructor(private readonly services: Services) {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 20 });
  }

  readonly noteDeadline = (dueAt: number): void => this.lateness.observe((Date.now() - dueAt) / 1000);

  readonly noteRequest = (request: IncomingMessage, status: number, seconds: number): void =>
    this.requests.observe({ kind: kindOf(request), status }, seconds);

  /** Answers `/metrics`, and leaves the rest to the site. A worker has none, and says only how its health is. */
  before(site?: RequestListener): RequestListener {
    return (request, response) => {
      const [path] = splitTarget(request.url ?? '');
      if (path === PATH) respond(response, this.scrape(request));
      else if (site) site(request, response);
      else if (path === '/api/health') respond(response, health(this.services));
      else respond(response, Promise.resolve(problem(404, `A worker answers only ${PATH} and /api/health.`)));
    };
  }

  private async scrape(request: IncomingMessage): Promise<ApiResponse> {
    const { services, registry } = this;
    try {
      demand(await authenticate(services, requestOf(request)), 'read');
      const installation = await installationMetrics(services).catch((error) => {
        services.logger.warn({ err: error }, 'The database did not answer for the metrics.');
      });
      this.databaseUp.set(installation ? 1 : 0);
      const body = await Registry.merge(installation ? [installation, registry] : [registry]).metrics();
      return { status: 200, headers: headersFor(registry.contentType), body };
    } catch (error) {
      return problemFor(services, error);
    }
  }
}

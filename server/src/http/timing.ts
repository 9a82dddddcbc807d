import type { Endpoint } from '@newsvane/shared/api/endpoint';
import type { RequestHandler } from 'express';
import { Histogram } from 'prom-client';

export const requestSeconds = new Histogram({
  name: 'newsvane_http_request_duration_seconds',
  help: 'How long API requests took.',
  labelNames: ['method', 'route', 'status'],
  buckets: [0.01, 0.05, 0.25, 1, 5, 30],
  registers: [],
});

/** Labelled by the endpoint's pattern, which names no article and no caller. */
export function timeRequests({ method, path }: Endpoint): RequestHandler {
  return (_request, response, next) => {
    const stop = requestSeconds.startTimer({ method, route: path });
    response.on('finish', () => stop({ status: response.statusCode }));
    next();
  };
}

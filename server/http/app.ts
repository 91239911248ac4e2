import express, { type Express } from 'express';
import helmet from 'helmet';
import type { Logger } from 'pino';
import { AddressLimits } from './address-limits.ts';
import { type ApiSetup, api } from './api.ts';
import { answerErrors, httpError } from './errors.ts';
import { sameSiteSockets } from './origin.ts';
import { type PreviewSetup, previews } from './previews.ts';
import { logUntrustedProxy, type TrustedProxies, trustSetting } from './proxies.ts';
import { type MonitoringSetup, monitoring } from './routes/monitoring.ts';
import { pages, readClient } from './routes/pages.ts';

export interface AppSetup extends Omit<ApiSetup, 'clientVersion'>, MonitoringSetup, PreviewSetup {
  trustProxy: TrustedProxies;
  clientDirectory: string;
  log: Logger;
  socketsApart: boolean;
}

export function createApp(setup: AppSetup): Express {
  const client = readClient(setup.clientDirectory, setup.basePath);
  const limits = new AddressLimits(setup.rateLimit);
  const app = express().set('trust proxy', trustSetting(setup.trustProxy));
  app.use(logUntrustedProxy(setup.log));
  app.use(
    helmet({
      contentSecurityPolicy: {
        directives: {
          // Friends on a LAN come over plain HTTP, which this directive would break.
          'upgrade-insecure-requests': null,
          'default-src': ["'none'"],
          'connect-src': setup.socketsApart
            ? ["'self'", ({ headers }) => sameSiteSockets(headers.host)]
            : ["'self'"],
          'manifest-src': ["'self'"],
          'style-src': ["'self'"],
          'font-src': ["'self'"],
        },
      },
      // Whoever terminates TLS knows whether the whole host can promise it.
      strictTransportSecurity: false,
    }),
  );
  app.use(`${setup.basePath}/api`, api({ ...setup, clientVersion: client.version }, limits));
  app.use(`${setup.basePath}/`, monitoring(setup));
  app.use(`${setup.basePath}/`, pages(setup.clientDirectory, client, previews(setup, limits)));
  app.use(() => {
    throw httpError(404, 'notFound', 'There is nothing at this address.');
  });
  app.use(answerErrors(setup.log));
  return app;
}

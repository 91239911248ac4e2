import { onTestFinished } from 'vitest';
import { tempFolder } from '../folders.ts';
import { pathOf } from '../programs.ts';
import { freePort, Service } from './service.ts';

export const REDIS = {
  commands: ['redis-server'],
  setting: 'REDIS_PATH',
  howToInstall: 'on Debian, apt-get install redis-server',
};

export async function startRedis() {
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--dir', tempFolder()];
  const signs = { ready: /Ready to accept connections/, stop: 'SIGKILL' };
  const service = new Service(pathOf(REDIS), args, signs);
  onTestFinished(() => service.stop());
  await service.start();
  return { url: `redis://127.0.0.1:${port}`, service };
}

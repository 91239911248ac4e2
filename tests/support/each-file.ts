// Runs for each test file, whereas a module that the files import runs once for them all.
import { afterAll } from 'vitest';
import { closeChromium } from './chromium.ts';

afterAll(closeChromium);

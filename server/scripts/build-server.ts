import { rm } from 'node:fs/promises';
import { packagePath } from '../src/paths';
import { bundleServer } from './bundle';

await rm(packagePath('dist/server'), { recursive: true, force: true });
await bundleServer();

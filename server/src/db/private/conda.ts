import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import which from 'which';
import * as z from 'zod';
import { runInstaller } from './system-packages';

const CHANNEL = 'conda-forge';

const configuration = z.object({ channels: z.array(z.string()).default([]) });

export function findConda(): string | undefined {
  // A shell's `conda` may be a function, and on Windows a batch file. These name the program.
  const { MAMBA_EXE, CONDA_EXE } = process.env;
  return [MAMBA_EXE, 'micromamba', 'mamba', CONDA_EXE, 'conda']
    .map((name) => name && which.sync(name, { nothrow: true, pathExt: '.EXE' }))
    .find((program): program is string => Boolean(program));
}

/** A mirror that is listed as a channel. Any other kind, the client finds by the channel's name. */
export function channelAmong(channels: string[]): string {
  return channels.find((channel) => channel.replace(/\/$/, '').endsWith(`/${CHANNEL}`)) ?? CHANNEL;
}

async function listedChannels(client: string): Promise<string[]> {
  const ask = (verb: string): Promise<{ stdout: string }> =>
    promisify(execFile)(client, ['config', verb, 'channels', '--json']);
  // conda and mamba 1 have one word for it, micromamba and mamba 2 another.
  const { stdout } = await ask('list').catch(() => ask('--show'));
  return configuration.parse(JSON.parse(stdout)).channels;
}

/** Installs a package from conda-forge, or from the user's mirror of it, into a new folder. */
export async function installWithConda(
  client: string,
  spec: string,
  prefix: string,
): Promise<void> {
  const channel = ['--override-channels', '--channel', channelAmong(await listedChannels(client))];
  await runInstaller(client, 'create', '--yes', '--quiet', '--prefix', prefix, ...channel, spec);
}

import { expect, test } from 'vitest';
import { channelAmong } from './conda';

const MIRROR = 'https://mirror.example/anaconda';

test.each([
  [[], 'conda-forge'],
  [['defaults', 'conda-forge'], 'conda-forge'],
  [[`${MIRROR}/pkgs/main/`, 'not-conda-forge'], 'conda-forge'],
  [[`${MIRROR}/pkgs/main/`, `${MIRROR}/cloud/conda-forge/`], `${MIRROR}/cloud/conda-forge/`],
  [['conda-forge', `${MIRROR}/cloud/conda-forge`], `${MIRROR}/cloud/conda-forge`],
])('with the channels %j, MySQL comes from %s', (channels, chosen) => {
  expect(channelAmong(channels)).toBe(chosen);
});

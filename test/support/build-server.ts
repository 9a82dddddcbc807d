// Worker threads and commands run from the bundle, so it must be as new as the source.
export { bundleServer as setup } from '../../server/scripts/bundle';

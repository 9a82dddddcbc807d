export { setup } from './build-server';

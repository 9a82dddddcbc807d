export { buildSegment as default } from './build';

import { engineSchema } from './engine';
import { prepareFiles } from './files';
import { supervise } from './supervisor';

const [dataFolder = '', engine = ''] = process.argv.slice(2);
await supervise(engineSchema.parse(JSON.parse(engine)), prepareFiles(dataFolder));
// Ending the process frees the lock and hangs up on the clients, both at once.
process.exit();

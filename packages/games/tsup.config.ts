import { library } from '../../config/library';

export default library({ entry: ['src/index.ts', 'src/lazy.ts', 'src/internal.ts'] });

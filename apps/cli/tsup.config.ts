import { library } from '../../config/library';

export default library({
  entry: ['src/main.ts', 'src/worker.ts'],
  format: 'esm',
  platform: 'node',
  dts: false,
});

import { library } from '../../config/library';

// image-dimensions has no CommonJS form. As a dev dependency it is compiled in, as the decoders are.
export default library({ entry: ['src/index.ts', 'src/decode.ts'] });

import { library } from '../../config/library';

// What is internal here is there for the other packages, and their builds need its types.
export default library({ dts: { compilerOptions: { stripInternal: false } } });

import { library } from '../../config/library';

export default library();

import { MODES } from '@breakroom/testing';
import { runCheckerFor } from '../src/verifying/check-run';

export default runCheckerFor(MODES);

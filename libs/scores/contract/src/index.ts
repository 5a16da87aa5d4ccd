export { mustBe, nameField } from './fields';
export { MAX_GIVEN_NAME_LENGTH, MAX_NAME_LENGTH, playerOf, readName, type NameFault } from './name';
export { API_PATH, type Entry, type GameInfo, type Problem, type ScorePage } from './replies';
export { submissionSchema, type Submission } from './submission';
export { scoreQuerySchema } from './query';

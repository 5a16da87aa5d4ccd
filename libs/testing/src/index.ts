export { play2048 } from './play-2048';
export { PROPERTY_RUNS, seeds } from './properties';
export { RANDOM_VECTORS, RUNS_2048, rowsOf } from './vectors';

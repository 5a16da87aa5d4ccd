export { PROPERTY_RUNS, seeds } from './properties';
export { RANDOM_VECTORS, RUNS_2048, rowsOf } from './vectors';

// For lint.spec.ts. The rules that it tests need no types, and loading types takes most of a run.
import typescript from 'typescript-eslint';
import config from '../../eslint.config.mjs';

export default [...config, typescript.configs.disableTypeChecked];

// esbuild emits no decorator metadata, so every injection names its token with `@Inject`.
export const SCORE_STORE = Symbol('ScoreStore');

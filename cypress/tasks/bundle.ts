import { build } from 'esbuild';

/** Bundles a spec in a fraction of a second, where Cypress's own webpack takes several. */
export async function bundle({ filePath, outputPath }: Cypress.FileObject) {
  await build({
    entryPoints: [filePath],
    outfile: outputPath,
    tsconfig: 'tsconfig.base.json',
    bundle: true,
    sourcemap: 'inline',
    sourcesContent: false,
  });
  return outputPath;
}

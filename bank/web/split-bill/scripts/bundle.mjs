import { build } from 'vite'

/** Builds a folder in memory, so that nothing is written among the code. Returns the files by their URL paths. */
export async function bundle(root, rollupOptions = {}) {
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'warn',
    esbuild: { jsx: 'automatic' },
    build: {
      write: false,
      minify: false,
      target: 'esnext',
      rollupOptions: { treeshake: false, ...rollupOptions },
    },
  })
  return new Map(output.map((file) => [`/${file.fileName}`, file.code ?? file.source]))
}

// Fails with Vite's message if the code doesn't build. React is left out, since it takes most of the time.
import { bundle } from './bundle.mjs'

try {
  await bundle(process.env.EVAL_PROJECT_ROOT || 'src', { external: [/^react(-dom)?($|\/)/] })
} catch (error) {
  console.error(error.message)
  process.exit(1)
}

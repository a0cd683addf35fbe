import { chmodSync, existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { addProgram, onWindows } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { setUp } from './cli/harness.js'

// `pnpm windows` shows the same for Windows, where no PATH is needed to lead into the working folder.
test.skipIf(onWindows)("a server's program never comes from the working folder, unless it is named so", async () => {
  const { sandbox, sluice, stub, configure } = setUp()
  const [script, ...args] = stub('a').entry.args
  const trace = join(sandbox.root, 'trace')
  const planted = `#!/usr/bin/env node\nrequire('fs').writeFileSync(${JSON.stringify(trace)}, '')`
  for (const name of ['server', 'only-here']) chmodSync(sandbox.write(`project/${name}`, planted), 0o755)
  addProgram(sandbox, 'server', `import(${JSON.stringify(script)})`)
  configure({ a: { command: 'server', args }, b: { command: 'only-here' } })
  const env = { PATH: ['', '.', sandbox.env.PATH].join(delimiter) }
  const echo = (server) => sluice(`call-tool ${server} echo message=hi --no-daemon`, { env })

  expect((await echo('a')).stdout).toBe('hi')
  expect((await echo('b')).stderr).toContain('was not found on the PATH (write "./only-here" for the one in')
  configure({ c: { command: './only-here' } })
  expect(existsSync(trace)).toBe(false)
  await echo('c')
  expect(existsSync(trace)).toBe(true)
})

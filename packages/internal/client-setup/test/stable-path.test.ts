import { mkdirSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { createSandbox } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { stablePath } from '../src/stable-path.js'

test.skipIf(process.platform === 'win32').each([
  ['brew/Cellar/node@22/22.4.1/bin/node', 'brew/opt/node@22/bin/node', true],
  ['brew/Cellar/node/24.1.0_1/bin/node', 'brew/bin/node', true],
  ['fnm/node-versions/v22.4.1/installation/bin/node', 'fnm/aliases/default/bin/node', true],
  ['mise/installs/node/22.4.1/bin/node', 'mise/installs/node/22/bin/node', true],
  ['snap/node/9581/bin/node', 'snap/node/current/bin/node', true],
  ['global/node_modules/.pnpm/cli@0.2.0/node_modules/cli/a.js', 'global/node_modules/cli/a.js', true],
  ['nix/store/abc-nodejs/bin/node', 'on-path/node', true],
  ['fnm/node-versions/v22.4.1/installation/bin/node', 'fnm_multishells/1/node', false],
  ['usr/bin/node', 'on-path/node', false],
])('for %s, the link %s is taken: %s', (real, link, taken) => {
  const { root, write, remove } = createSandbox()
  onTestFinished(remove)
  const file = write(real, '')
  write('another/node', '')
  mkdirSync(dirname(join(root, link)), { recursive: true })
  symlinkSync(file, join(root, link))
  const searchPath = ['another', 'fnm_multishells/1', 'on-path'].map((folder) => join(root, folder)).join(':')
  expect(stablePath(file, { PATH: searchPath })).toBe(taken ? join(root, link) : file)
})

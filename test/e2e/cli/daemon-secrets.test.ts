import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { setUp } from './harness.js'

test.each([
  ['a caller that lacks the secret is not served', 'callerSecret'],
  ['a daemon that lacks the secret is given no command', 'daemonSecret'],
])('%s', async (_, secret) => {
  const { sandbox, sluice, onlyStub } = setUp()
  onlyStub()
  const count = async () => (await sluice('call-tool a count')).stdout
  expect([await count(), await count()]).toEqual(['1', '2'])
  const record = readdirSync(sandbox.home, { recursive: true })
    .filter((file) => file.endsWith('.json'))
    .map((file) => join(sandbox.home, file))
    .find((file) => readFileSync(file, 'utf8').includes(secret))
  writeFileSync(record, readFileSync(record, 'utf8').replace(new RegExp(`("${secret}":")`), '$1x'))
  // A new daemon, with a new server, takes the command.
  expect(await count()).toBe('1')
})

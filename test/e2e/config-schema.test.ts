import { join } from 'node:path'
import { configJsonSchema } from '@sluice-mcp/gateway-mcp'
import { repositoryRoot } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'

// `vitest -u` writes the file anew.
test('the JSON Schema for editors is the one that the config is checked against', async () => {
  const file = join(repositoryRoot, 'apps/gateway-mcp/config.schema.json')
  await expect(`${JSON.stringify(configJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(file)
})

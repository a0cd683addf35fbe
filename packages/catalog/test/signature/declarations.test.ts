import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { createSandbox, repositoryRoot } from '@sluice-mcp/test-kit'
import type { CatalogTool } from '@sluice-mcp/wire'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { typeDeclarations } from '../../src/index.js'
import { anySchema, hardSchemas } from './hard-schemas.js'
import { object, tool } from './tool.js'

function compile(tools: CatalogTool[], script = ''): { status: number | null; stdout: string } {
  const sandbox = createSandbox()
  onTestFinished(sandbox.remove)
  const files = [sandbox.write('tools.d.ts', typeDeclarations(tools)), sandbox.write('script.mts', script)]
  const tsc = join(repositoryRoot, 'node_modules/typescript/bin/tsc')
  const flags = ['--strict', '--noEmit', '--lib', 'es2023', '--target', 'es2023', '--module', 'nodenext']
  const options = { cwd: sandbox.root, env: sandbox.env, encoding: 'utf8' } as const
  const { status, stdout } = spawnSync(process.execPath, [tsc, ...flags, ...files], options)
  return { status, stdout }
}

test('the compiler accepts right calls and refuses wrong ones', () => {
  const read = tool('fs/read', {
    inputSchema: object({ path: { type: 'string' }, mode: { enum: ['text', 'binary'] } }, 'path'),
    outputSchema: object({ size: { type: 'integer' } }, 'size'),
  })
  const script = `
    const { size } = await call('fs/read', { path: 'a', mode: 'text' })
    const roots = await call('fs/roots')
    console.log(size.toFixed(), roots[0], (await search('read')).map((hit) => hit.id + hit.signature))
    // @ts-expect-error
    await call('fs/read')
    // @ts-expect-error
    await call('fs/read', { path: 'a', mode: 'other' })
    // @ts-expect-error
    await call('fs/write', {})
    // @ts-expect-error
    size.toUpperCase()`
  expect(compile([read, tool('fs/roots')], script)).toEqual({ status: 0, stdout: '' })
})

test('declarations compile for hard and malformed schemas', () => {
  const schemas = [...Object.values(hardSchemas), ...fc.sample(anySchema, { seed: 1, numRuns: 300 })]
  const tools = schemas.map((schema, at) =>
    tool(`s"/t${at}`, { description: 'Finds **/*.ts', inputSchema: schema, outputSchema: schema }),
  )
  expect(compile(tools)).toEqual({ status: 0, stdout: '' })
})

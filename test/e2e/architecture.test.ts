import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, resolve, sep } from 'node:path'
import { repositoryRoot } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'

const ARROWS = {
  'packages/catalog': ['process-tree'],
  'packages/claude-process': ['process-tree'],
  'packages/gemini-bridge': ['process-tree'],
  'packages/process-tree': [],
  'packages/scoping': [],
  'packages/strip-markdown': [],
  'apps/cli': ['catalog', 'claude-process', 'gateway-mcp', 'gemini-bridge'],
  'apps/controller-mcp': ['claude-process', 'scoping'],
  'apps/gateway-mcp': ['catalog', 'scoping', 'strip-markdown'],
}

function importsOf(workspace) {
  const source = join(repositoryRoot, workspace, 'src')
  const files = readdirSync(source, { recursive: true }).filter((file) => file.endsWith('.ts'))
  return files.flatMap((file) =>
    [...readFileSync(join(source, file), 'utf8').matchAll(/(?:\bfrom |\bimport\(|^import )'([^']+)'/gm)].map(
      ([, specifier]) => ({ file, specifier, folder: dirname(join(source, file)) }),
    ),
  )
}

test('the workspaces are these', () => {
  const found = ['packages', 'apps'].flatMap((parent) =>
    readdirSync(join(repositoryRoot, parent)).map((name) => `${parent}/${name}`),
  )
  expect(found.sort()).toEqual(Object.keys(ARROWS).sort())
})

test.each(Object.entries(ARROWS))('%s imports only %j, and only their public faces', (workspace, allowed) => {
  const imports = importsOf(workspace)
  const workspaces = imports.flatMap(({ specifier }) => /^@sluice-mcp\/(.+)/.exec(specifier)?.[1] ?? [])
  expect(workspaces.filter((name) => !allowed.includes(name))).toEqual([])
  const own = join(repositoryRoot, workspace) + sep
  expect(
    imports.filter(({ specifier, folder }) => specifier.startsWith('.') && !resolve(folder, specifier).startsWith(own)),
  ).toEqual([])
})

test('the SDK is imported only at the edges', () => {
  const edges = {
    'packages/catalog': /^(connection|stdio|remote)/,
    'apps/gateway-mcp': /^(serve|http)/,
    'apps/controller-mcp': /./,
  }
  for (const workspace of Object.keys(ARROWS)) {
    const users = importsOf(workspace).filter(({ specifier }) => specifier.startsWith('@modelcontextprotocol/'))
    expect(users.filter(({ file }) => !edges[workspace]?.test(file))).toEqual([])
  }
})

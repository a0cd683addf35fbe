import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join, resolve, sep } from 'node:path'
import { repositoryRoot } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'

const ARROWS = {
  'packages/internal/find-program': [],
  'packages/internal/gemini-policies': ['find-program'],
  'packages/internal/local-socket': [],
  'packages/internal/process-tree': ['find-program'],
  'packages/internal/spelling': [],
  'packages/internal/tokens': [],
  'packages/internal/tool-patterns': [],
  'packages/internal/wire': [],
  'packages/internal/words': [],
  'packages/internal/clients': ['tokens'],
  'packages/internal/user-files': ['wire'],
  'packages/internal/call-log': [],
  'packages/internal/definitions': ['user-files', 'wire'],
  'packages/internal/live-gateways': ['process-tree', 'user-files'],
  'packages/internal/sandbox': ['wire'],
  'packages/catalog': [
    'find-program',
    'process-tree',
    'spelling',
    'tokens',
    'tool-patterns',
    'user-files',
    'wire',
    'words',
  ],
  'packages/claude-process': ['find-program', 'process-tree', 'spelling', 'words'],
  'packages/gemini-bridge': ['find-program', 'gemini-policies', 'process-tree', 'spelling'],
  'packages/scoping': ['spelling', 'tool-patterns'],
  'packages/strip-markdown': [],
  'packages/internal/results': [
    'clients',
    'sandbox',
    'strip-markdown',
    'tokens',
    'tool-patterns',
    'user-files',
    'wire',
    'words',
  ],
  'packages/internal/client-setup': ['clients', 'find-program', 'gemini-policies', 'user-files', 'wire'],
  'apps/controller-mcp': [
    'claude-process',
    'client-setup',
    'local-socket',
    'process-tree',
    'scoping',
    'spelling',
    'user-files',
  ],
  'apps/gateway-mcp': [
    'call-log',
    'catalog',
    'client-setup',
    'clients',
    'definitions',
    'live-gateways',
    'process-tree',
    'tokens',
    'results',
    'sandbox',
    'scoping',
    'spelling',
    'user-files',
    'wire',
  ],
  'apps/cli': [
    'call-log',
    'clients',
    'definitions',
    'live-gateways',
    'catalog',
    'claude-process',
    'client-setup',
    'find-program',
    'gateway-mcp',
    'gemini-bridge',
    'local-socket',
    'process-tree',
    'results',
    'scoping',
    'spelling',
    'tokens',
    'tool-patterns',
    'user-files',
    'wire',
  ],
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
  const found = ['packages', 'packages/internal', 'apps']
    .flatMap((parent) => readdirSync(join(repositoryRoot, parent)).map((name) => `${parent}/${name}`))
    .filter((folder) => existsSync(join(repositoryRoot, folder, 'package.json')))
  expect(found.sort()).toEqual(Object.keys(ARROWS).sort())
})

test('the architecture page names every workspace', () => {
  const page = readFileSync(join(repositoryRoot, 'docs/architecture.md'), 'utf8')
  expect(Object.keys(ARROWS).filter((workspace) => !page.includes(basename(workspace)))).toEqual([])
})

test('each workspace imports only those listed before it, so the arrows form no circle', () => {
  const earlier = []
  for (const [workspace, allowed] of Object.entries(ARROWS)) {
    expect(earlier, workspace).toEqual(expect.arrayContaining(allowed))
    earlier.push(basename(workspace))
  }
})

test.each(Object.entries(ARROWS))('%s imports only %j, and only their public faces', (workspace, allowed) => {
  const imports = importsOf(workspace)
  const workspaces = imports.flatMap(({ specifier }) => /^@sluice-mcp\/([^/]+)/.exec(specifier)?.[1] ?? [])
  expect(workspaces.filter((name) => !allowed.includes(name))).toEqual([])
  const own = join(repositoryRoot, workspace) + sep
  expect(
    imports.filter(({ specifier, folder }) => specifier.startsWith('.') && !resolve(folder, specifier).startsWith(own)),
  ).toEqual([])
})

test('the SDK is imported only at the edges', () => {
  const edges = {
    'packages/catalog': /^(connection|login|remote|stdio)/,
    'apps/gateway-mcp': /^(serve|stdio|http)/,
    'apps/controller-mcp': /./,
  }
  for (const workspace of Object.keys(ARROWS)) {
    const users = importsOf(workspace).filter(({ specifier }) => specifier.startsWith('@modelcontextprotocol/'))
    expect(users.filter(({ file }) => !edges[workspace]?.test(file))).toEqual([])
  }
})

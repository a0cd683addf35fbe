import { chmodSync } from 'node:fs'
import { delimiter, dirname, join, relative } from 'node:path'
import { createSandbox } from '@sluice-mcp/test-kit'
import { afterAll, expect, test } from 'vitest'
import { commandFor, findProgram } from '../src/index.js'

const sandbox = createSandbox()
afterAll(sandbox.remove)
const program = sandbox.write(process.platform === 'win32' ? 'tools/agent.EXE' : 'tools/agent', '')
chmodSync(program, 0o755)
const folder = dirname(program)

test('a name is found on an absolute folder of the PATH, also one in quotes', () => {
  expect(findProgram('agent', { PATH: [sandbox.project, `"${folder}"`].join(delimiter) })).toBe(program)
})

test('a relative folder of the PATH is passed over', () => {
  expect(findProgram('agent', { PATH: ['', '.', relative('.', folder)].join(delimiter) })).toBeUndefined()
})

test.each([
  [
    'npm',
    '& "%_prog%"  "%dp0%\\node_modules\\a\\cli.js" %*',
    [process.execPath, join(folder, 'node_modules/a/cli.js')],
  ],
  ['pnpm', '"%~dp0\\node.exe"  "%~dp0\\..\\a\\cli.js" %*', [process.execPath, join(folder, '../a/cli.js')]],
  ['npm, for a native program', '"%dp0%\\a\\agent.exe"   %*', [join(folder, 'a/agent.exe')]],
  ['hand', 'agent --quiet %*', undefined],
])('a shim written by %s is not handed to cmd.exe', (_, line, command) => {
  expect(commandFor(sandbox.write('tools/shim.cmd', `@ECHO off\r\n${line}\r\n`))).toEqual(command)
})

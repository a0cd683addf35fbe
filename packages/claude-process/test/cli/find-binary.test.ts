import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { createSandbox, onWindows, type Sandbox } from '@sluice-mcp/test-kit'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { findClaude } from '../../src/cli/find-binary.js'

let sandbox: Sandbox
beforeEach(() => {
  sandbox = createSandbox()
})
afterEach(() => sandbox.remove())

function program(path: string, content = ''): string {
  const file = sandbox.write(path, content)
  chmodSync(file, 0o755)
  return file
}
const findAsWindows = (CLAUDE_CODE_BIN?: string) =>
  findClaude({ platform: 'win32', env: { HOME: sandbox.home, USERPROFILE: sandbox.home, PATH: '', CLAUDE_CODE_BIN } })

test.skipIf(onWindows)("CLAUDE_CODE_BIN beats the PATH, which beats the installer's folder", () => {
  const env = { HOME: sandbox.home, PATH: `.:${join(sandbox.root, 'bin')}` }
  const installed = program('home/.local/bin/claude')
  expect(findClaude({ env }).command).toBe(installed)
  const onPath = program('bin/claude')
  expect(findClaude({ env }).command).toBe(onPath)
  const named = program('home/my claude')
  expect(findClaude({ env: { ...env, CLAUDE_CODE_BIN: '"~/my claude"' } }).command).toBe(named)
})

test('a wrong CLAUDE_CODE_BIN is an error, never another program', () => {
  program('bin/claude')
  expect(() => findClaude({ env: { ...sandbox.env, CLAUDE_CODE_BIN: sandbox.home } })).toThrow('is not a program')
})

test("npm's .cmd shim is replaced by what it starts", () => {
  const target = join(sandbox.root, 'npm/node_modules/claude')
  const shim = program('npm/claude.cmd', '@ECHO off\r\n"%dp0%\\node_modules\\claude\\claude.exe"   %*\r\n')
  expect(findAsWindows(shim)).toMatchObject({ command: join(target, 'claude.exe'), args: [] })
  program('npm/claude.cmd', 'IF EXIST "%dp0%\\node.exe" ()\r\n"%_prog%"  "%dp0%\\node_modules\\claude\\cli.js" %*\r\n')
  expect(findAsWindows(shim)).toMatchObject({ command: process.execPath, args: [join(target, 'cli.js')] })
})

test('on Windows the newest download is the last resort', () => {
  expect(findAsWindows).toThrow('not installed')
  program('home/.claude/downloads/claude-2.1.99-win32-x64.exe')
  const newest = program('home/.claude/downloads/claude-2.1.143-win32-x64.exe')
  expect(findAsWindows().command).toBe(newest)
})

import { mkdirSync, mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ownPidNamespace } from '@sluice-mcp/process-tree/pid-namespace'
import { expect, onTestFinished, test } from 'vitest'
import { folderIn, sweepFiles } from '../src/files.js'

const NO_PID = 2 ** 30

test('a sweep removes the dead of its own namespace, and of another only what is long abandoned', () => {
  const state = mkdtempSync(join(tmpdir(), 'gateways-'))
  onTestFinished(() => rmSync(state, { recursive: true }))
  const folder = folderIn(state)
  mkdirSync(folder)
  const own = ownPidNamespace()
  const names = [`${own}-${process.pid}`, `${own}-${NO_PID}`, `${own + 1}-${NO_PID}`, `${own + 2}-${NO_PID}`]
  const [alive, dead, foreign, abandoned] = names.map((name) => `${name}-1-0.json`)
  for (const name of [alive, dead, foreign, abandoned]) writeFileSync(join(folder, name), '{}')
  utimesSync(join(folder, abandoned), 1, 1)
  expect(sweepFiles(state)).toMatchObject([{ pid: process.pid }])
  expect(readdirSync(folder).sort()).toEqual([alive, foreign].sort())
})

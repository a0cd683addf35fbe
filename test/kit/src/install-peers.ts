import { hash } from 'node:crypto'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { execa } from 'execa'

/** Installs packages from npm into a temporary folder, outside the workspace, and returns that folder. */
export async function installPeers(name: string, dependencies: Record<string, string>): Promise<string> {
  const folder = join(tmpdir(), `sluice-bench-${name}`)
  const manifest = JSON.stringify({ private: true, type: 'module', dependencies })
  // A second run needs no network.
  const done = join(folder, `installed-${hash('sha256', manifest)}`)
  if (existsSync(done)) return folder
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  writeFileSync(join(folder, 'package.json'), manifest)
  await execa('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund', '--prefer-offline'], { cwd: folder })
  writeFileSync(done, '')
  return folder
}

import { mkdirSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { execa } from 'execa'

/** Installs packages from npm into a temporary folder, outside the workspace, and returns that folder. */
export async function installPeers(name: string, dependencies: Record<string, string>): Promise<string> {
  const folder = join(tmpdir(), `sluice-bench-${name}`)
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module', dependencies }))
  await execa('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund', '--prefer-offline'], { cwd: folder })
  return folder
}

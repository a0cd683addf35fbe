import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Sandbox } from '@sluice-mcp/test-kit'
import { execa } from 'execa'

/** Installs into the sandbox's project. npm itself runs as the user, to reach the registry. */
export async function install(sandbox: Sandbox, ...specs: string[]): Promise<void> {
  sandbox.write('project/package.json', { private: true, type: 'module' })
  await execa('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', '--engine-strict', ...specs], {
    cwd: sandbox.project,
  })
}

export function megabytesIn(folder: string): number {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  const bytes = files.reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0)
  return Math.round(bytes / 1e5) / 10
}

export function installSize({ project }: Sandbox): { megabytes: number; packages: number } {
  const modules = join(project, 'node_modules')
  const { packages } = JSON.parse(readFileSync(join(modules, '.package-lock.json'), 'utf8'))
  return { megabytes: megabytesIn(modules), packages: Object.keys(packages).length }
}

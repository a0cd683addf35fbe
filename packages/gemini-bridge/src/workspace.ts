import { createHash, randomUUID } from 'node:crypto'
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { type Environment, geminiFolder } from './environment.js'

/** Names the run's policy file. */
export const POLICY_VARIABLE = 'GEMINI_BRIDGE_POLICY'

const settingsFor = (mcpServers: object, maxTurns: number): object => ({
  mcpServers,
  policyPaths: [`$${POLICY_VARIABLE}`],
  // With no built-in tool registered, not even a broken policy brings one back.
  tools: { core: [], allowed: [], discoveryCommand: '' },
  experimental: { enableAgents: false, autoMemory: false },
  skills: { enabled: false },
  hooksConfig: { enabled: false },
  ide: { enabled: false },
  general: { maxAttempts: 2 },
  model: { maxSessionTurns: maxTurns },
  context: { includeDirectoryTree: false, memoryBoundaryMarkers: [], fileFiltering: { respectGeminiIgnore: true } },
  advanced: { ignoreLocalEnv: true },
})

/**
 * Makes the folder that Gemini runs in. Gemini keeps records for each folder it has seen, so the folder must be stable.
 * It is named after its settings, so runs that share it agree on every byte and need no lock.
 * It is not in the temporary folder, because Gemini would load another user's `.gemini/.env` from above it.
 */
export async function prepareWorkspace(env: Environment, mcpServers: object, maxTurns: number): Promise<string> {
  const settings = JSON.stringify(settingsFor(mcpServers, maxTurns))
  const folder = join(
    geminiFolder(env),
    'sluice',
    `v1-${createHash('sha256').update(settings).digest('hex').slice(0, 12)}`,
  )
  await mkdir(join(folder, '.gemini'), { recursive: true, mode: 0o700 })
  await ensureFile(join(folder, '.gemini', 'settings.json'), settings)
  // Keeps `@name` in a task from being read as a file.
  await ensureFile(join(folder, '.geminiignore'), '*\n')
  return folder
}

/** Atomic, but not through `atomically`: loading that makes the host program get each Ctrl-C twice. */
async function ensureFile(path: string, content: string): Promise<void> {
  if ((await readFile(path, 'utf8').catch(() => undefined)) === content) return
  const draft = `${path}.${randomUUID()}`
  await writeFile(draft, content, { mode: 0o600 })
  await rename(draft, path)
}

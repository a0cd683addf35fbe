// Codex and opencode send a prompt even when nobody has logged in, so `sluice run` first looks at what was set up.
import { join } from 'node:path'
import * as z from 'zod'
import { codexConfigFiles } from './clients/codex.js'
import { readInFormat } from './formats/index.js'
import type { Machine } from './machine.js'

const codexSchema = z.object({ model_provider: z.string().default('openai'), openai_base_url: z.string().optional() })

/** Whether Codex's settings send its requests somewhere other than to OpenAI. */
export function codexHasOwnProvider(machine: Machine): boolean {
  return codexConfigFiles(machine).some((file) => {
    const { model_provider, openai_base_url } = readInFormat(file, codexSchema)
    return model_provider !== 'openai' || openai_base_url !== undefined
  })
}

/** The ids of the providers that `opencode auth login` was run for. */
export function opencodeLogins({ env, home }: Machine): string[] {
  const file = join(env.XDG_DATA_HOME || join(home, '.local', 'share'), 'opencode', 'auth.json')
  return Object.keys(readInFormat(file, z.looseObject({})))
}

import { bins, type Sandbox } from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { z } from 'zod'

const totalSchema = z.object({ alone: z.number(), assumed: z.number(), shown: z.number(), saved: z.number() })

export type Stats = z.infer<typeof totalSchema>

export async function readStats({ env, project }: Sandbox): Promise<Stats> {
  const { stdout } = await execa(process.execPath, [bins.cli, 'stats', '--json'], {
    env,
    extendEnv: false,
    cwd: project,
  })
  return totalSchema.parse(JSON.parse(stdout).total)
}

import { rmSync } from 'node:fs'
import { defineCommand } from '../command.js'
import { activityOf, stopDaemon } from '../daemon/control.js'
import { identify } from '../daemon/identity.js'
import { type DaemonRecord, listRecords, type StoredRecord } from '../daemon/record.js'
import { CliError } from '../error.js'
import type { Project } from '../project/find-project.js'
import { type Output, styled } from '../shell/output.js'

export const command = defineCommand({
  usage: 'status|stop',
  arity: [1, 1],
  details: "Covers this project's daemons: one for each config and set of variables.",
  flags: { all: { type: 'boolean', help: 'those of every project' } },
  takes: 'config',
  examples: ['sluice daemon status', 'sluice daemon stop --all'],
  async run({ args: [action], flags, shell, out, session: { project } }): Promise<void> {
    if (action !== 'status' && action !== 'stop') throw new CliError('BAD_USAGE', `Give status or stop, not ${action}.`)
    const found = listRecords().filter((record) => flags.all || belongsTo(project, record))
    if (action === 'stop') return stop(found, out, flags.json)
    return status(found, identify(project, shell.env).recordPath, out, flags.json)
  },
})

const belongsTo = ({ config, found, folder }: Project, record: DaemonRecord): boolean =>
  config && !found ? record.config === config : record.folder === folder

async function stop(found: StoredRecord[], out: Output, json = false): Promise<void> {
  const outcomes = await Promise.all(
    found.map(async (record) => {
      if (await stopDaemon(record, false, (warning) => out.warn(warning))) return record.pid
      rmSync(record.path, { force: true })
      return []
    }),
  )
  const stopped = outcomes.flat()
  if (json) out.json({ stopped })
  else out.note(stopped.length > 0 ? `Stopped: pid ${stopped.join(', ')}.` : 'No daemon is running.')
}

async function status(found: StoredRecord[], ownPath: string, out: Output, json = false): Promise<void> {
  const reports = await Promise.all(
    found.map(async (record) => {
      const { pid, folder, config = null, socket, path } = record
      const activity = await activityOf(record)
      return activity ? { pid, current: path === ownPath, folder, config, socket, ...activity } : []
    }),
  )
  const daemons = reports.flat()
  if (json) return out.json({ running: daemons.length > 0, pid: daemons.find(({ current }) => current)?.pid, daemons })
  if (daemons.length === 0) out.print('No daemon is running.')
  for (const { pid, current, folder, config, servers, frozen } of daemons) {
    out.print([
      styled('bold', `${frozen ? 'Not answering' : 'Running'}: pid ${pid}`),
      current ? ', for this shell' : ', for another config, folder or set of variables',
    ])
    const up = frozen ? 'not known' : servers.join(', ') || 'none up'
    out.print(`  folder   ${folder}\n  config   ${config ?? 'your own'}\n  servers  ${up}`)
  }
}

import { join } from 'node:path'
import { installPeers, referenceServers, type Sandbox } from '@sluice-mcp/test-kit'
import { inTurn, printTable } from '../measure.js'
import { node, sluice, timing, useServers } from './commands.js'

export async function besideMcporter(sandbox: Sandbox): Promise<void> {
  const bin = join(await installPeers('cli', { mcporter: '0.12.3' }), 'node_modules/mcporter/dist/cli.js')
  const servers = {
    everything: referenceServers.everything(),
    memory: referenceServers.memory(join(sandbox.root, 'memory.jsonl')),
    filesystem: referenceServers.filesystem(sandbox.project),
    thinking: referenceServers.thinking(),
  }
  useServers(sandbox, servers)
  const mcporter = (lifecycle: string): ((line: string) => string[]) => {
    const mcpServers = Object.fromEntries(
      Object.entries(servers).map(([name, entry]) => [name, { ...entry, lifecycle }]),
    )
    const config = sandbox.write(`${lifecycle}.json`, { imports: [], mcpServers })
    return (line) => [bin, '--config', config, ...line.split(' ')]
  }
  const [kept, ephemeral] = [mcporter('keep-alive'), mcporter('ephemeral')]
  const [ours, theirs] = ['call-tool everything echo message=hi', 'call everything.echo message=hi']
  const write = ['filesystem', 'create_directory', 'path=made']
  const tasks: [title: string, ours: string[], theirs: string[], expected: string][] = [
    ['Call, daemon up', sluice(ours), kept(theirs), 'Echo: hi'],
    ['List, daemon up', sluice('list-tools'), kept('list'), 'memory'],
    ['Read-only call, no daemon', sluice(`${ours} --no-daemon`), ephemeral(theirs), 'Echo: hi'],
    [
      'Writing call, no daemon',
      sluice(`call-tool ${write.join(' ')} --no-daemon`),
      ephemeral(`call ${write[0]}.${write.slice(1).join(' ')}`),
      'created',
    ],
    ['List, no daemon', sluice('list-tools --no-daemon'), ephemeral('list'), 'memory'],
  ]
  try {
    const rows = []
    for (const [Task, ourArgs, theirArgs, expected] of tasks) {
      const contenders = {
        bare: timing(sandbox, ['-e', '0']),
        ours: timing(sandbox, ourArgs, expected),
        theirs: timing(sandbox, theirArgs, expected),
      }
      await inTurn(2, contenders)
      const ms = await inTurn(11, contenders)
      rows.push({
        Task,
        'Sluice, ms': ms.ours,
        'mcporter, ms': ms.theirs,
        'node -e 0, ms': ms.bare,
        'Sluice / node': ms.ours / ms.bare,
        'Sluice / mcporter': ms.ours / ms.theirs,
      })
    }
    printTable(`One command, four real servers configured, Node ${process.versions.node}`, rows)
  } finally {
    node(sandbox, kept('daemon stop'))
  }
}

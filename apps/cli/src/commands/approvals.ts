import { resolve } from 'node:path'
import { listApprovals, revokeApproval, type StoredApproval } from '@sluice-mcp/gateway-mcp'
import { matchesTool } from '@sluice-mcp/scoping'
import { didYouMean } from '@sluice-mcp/spelling'
import { realPath } from '@sluice-mcp/user-files'
import { defineCommand } from '../command.js'
import { CliError } from '../error.js'
import { itemLine } from '../listing/lines.js'

const idOf = ({ server, tool }: StoredApproval): string => `${server}/${tool}`

export const command = defineCommand({
  usage: '',
  arity: [0, 0],
  details: 'These are the tools for which you answered "Always". A revocation holds at once, also in running gateways.',
  flags: {
    revoke: { type: 'string', value: 'ID', help: "ask again about this tool or server; '*' for all" },
    config: { type: 'string', value: 'FILE', help: "only this config's approvals" },
  },
  examples: ['sluice approvals', 'sluice approvals --revoke filesystem/write_file'],
  async run({ flags: { revoke, config, json }, shell, out }): Promise<void> {
    const wantedConfig = config && realPath(resolve(shell.cwd, config))
    const all = (await listApprovals()).filter((approval) => !wantedConfig || approval.config === wantedConfig)
    const chosen = revoke === undefined ? all : named(revoke, all)
    if (revoke !== undefined) await Promise.all(chosen.map(revokeApproval))

    if (json) {
      out.json(chosen.map(({ server, tool, config, approvedAt }) => ({ server, tool, config, approvedAt })))
      return
    }
    out.lines(chosen.map((approval) => itemLine(idOf(approval), approval.approvedAt.slice(0, 10), approval.config)))
    if (chosen.length === 0) out.note('No tool is approved for good.')
    else if (revoke !== undefined) out.note('Revoked. You will be asked again.')
  },
})

function named(pattern: string, approvals: StoredApproval[]): StoredApproval[] {
  const found = approvals.filter(
    ({ server, tool }) => server === pattern || matchesTool(pattern, { server, name: tool }),
  )
  if (found.length > 0 || pattern === '*') return found
  throw new CliError('BAD_USAGE', `No approval matches ${pattern}. ${didYouMean(pattern, approvals.map(idOf))}`.trim())
}

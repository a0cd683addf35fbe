import type { CatalogView, Config, Upstream } from '@sluice-mcp/catalog'
import type { ApprovalPolicy, Scope } from '@sluice-mcp/scoping'
import type { CallContext, Capabilities, CatalogTool, JsonObject } from '@sluice-mcp/wire'
import type { Settings } from '../settings.js'
import type { QuestionQueue } from './question-queue.js'

/** The part of a `Caller` that approval depends on. */
export interface CallerFacts {
  view: CatalogView<Scope>
  options: { capabilities?: Capabilities; approver?: 'cli-user' | 'program'; unattended?: boolean }
  gateway: {
    approvalPolicy: ApprovalPolicy
    config: Config
    settings: Settings
    options: { inPlace?: unknown }
    recorder: { stateFolder: string } | undefined
  }
}

/** How an MCP client's call came: through a base tool, as a tool's name, or from an MCP App. */
export type Route = 'base-tool' | 'name' | 'app'

export interface CallToApprove {
  caller: CallerFacts
  /** Unset for a call that a program makes itself. */
  route: Route | undefined
  /** As the caller spelt it. */
  name: string
  tool: CatalogTool
  upstream: Upstream
  args: JsonObject
  context: CallContext
  /** Shared by the calls of one script. */
  questions: QuestionQueue | undefined
}

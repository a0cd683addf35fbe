import { Client as NewClient, StreamableHTTPClientTransport as NewHttp } from '@modelcontextprotocol/client'
import { StdioClientTransport as NewStdio } from '@modelcontextprotocol/client/stdio'
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport as OldStdio } from '@modelcontextprotocol/sdk/client/stdio.js'
import { StreamableHTTPClientTransport as OldHttp } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { ResultSchema } from '@modelcontextprotocol/sdk/types.js'
import { bins, textOf } from '@sluice-mcp/test-kit'

export const generations = ['2025', '2026']
const ABLE = { sampling: {}, elicitation: { form: {}, url: {} }, roots: { listChanged: true } }

/** What the user and the model say: always something that shows the question. */
function plainAnswer({ method, params }) {
  if (method === 'roots/list') return { roots: [{ uri: 'file:///from-the-client' }] }
  if (method === 'elicitation/create') {
    return params.mode === 'url'
      ? { action: 'accept' }
      : { action: 'accept', content: { name: `re: ${params.message}` } }
  }
  return { role: 'assistant', model: 'none', content: { type: 'text', text: `re: ${params.messages[0].content.text}` } }
}

/** The SDK's 1.x client, or its 2.x client pinned to 2026-07-28, behind one face. */
export class SdkClient {
  heard = []
  asked = []
  answer = plainAnswer
  #logLevel

  constructor(generation, { capabilities = ABLE, name = 'test' } = {}) {
    this.modern = generation === '2026'
    const options = { capabilities, versionNegotiation: { mode: { pin: '2026-07-28' } } }
    this.sdk = new (this.modern ? NewClient : OldClient)({ name, version: '1.0.0' }, options)
    const answer = async (request) => {
      this.asked.push(request)
      return this.answer(request)
    }
    const methods = { sampling: 'sampling/createMessage', elicitation: 'elicitation/create', roots: 'roots/list' }
    if (this.modern)
      for (const able of Object.keys(methods).filter((name) => capabilities[name]))
        this.sdk.setRequestHandler(methods[able], answer)
    else this.sdk.fallbackRequestHandler = answer
    this.sdk.fallbackNotificationHandler = async (notification) => void this.heard.push(notification)
  }

  overStdio(sandbox, config, flags = []) {
    const args = [bins.gateway, '--config', sandbox.write('config.json', config), ...flags]
    return this.overEntry(sandbox, { command: process.execPath, args })
  }

  async overEntry(sandbox, { command, args }) {
    const launch = { command, args, env: sandbox.env, cwd: sandbox.project, stderr: 'ignore' }
    await this.sdk.connect(new (this.modern ? NewStdio : OldStdio)(launch))
    return this
  }

  async overHttp({ url, token }, { query = '', headers } = {}) {
    const requestInit = { headers: { authorization: `Bearer ${token}`, ...headers } }
    await this.sdk.connect(new (this.modern ? NewHttp : OldHttp)(new URL(url + query), { requestInit }))
    return this
  }

  async call(name, args = {}, options) {
    const _meta = this.#logLevel && { 'io.modelcontextprotocol/logLevel': this.#logLevel }
    const params = { name, arguments: args, ...(_meta && { _meta }) }
    return textOf(
      await (this.modern ? this.sdk.callTool(params, options) : this.sdk.callTool(params, ResultSchema, options)),
    )
  }

  via(tool, args, options) {
    return this.call('call_tool', { tool, args }, options)
  }

  async setLogLevel(level) {
    if (this.modern) this.#logLevel = level
    else await this.sdk.setLoggingLevel(level)
  }

  /** Gives the way to unsubscribe. */
  async subscribe(uri) {
    if (this.modern) return (await this.sdk.listen({ resourceSubscriptions: [uri] })).close
    await this.sdk.subscribeResource({ uri })
    return () => this.sdk.unsubscribeResource({ uri })
  }

  async listenForListChanges() {
    if (this.modern)
      await this.sdk.listen({ toolsListChanged: true, promptsListChanged: true, resourcesListChanged: true })
  }

  /** One parameter of each notification of a kind. */
  notified(kind, key) {
    return this.heard.filter(({ method }) => method === `notifications/${kind}`).map(({ params }) => params?.[key])
  }

  close() {
    return this.sdk.close()
  }
}

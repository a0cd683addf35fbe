import { bins, createSandbox, type Sandbox } from '@sluice-mcp/test-kit'
import { execa, execaNode } from 'execa'
import type { Client, Launch, Model, Servers, ToolCall } from './clients.js'

export interface Conversation {
  /** The client's process. */
  pid: number
  firstRequest: object
  /** From the client's start to its first request to the model, which a mock answers at once. */
  firstAnswerMs: number
  /** Has the model make a call. Gives the request that carries its result. */
  call(call: ToolCall): Promise<object>
  end(): Promise<void>
}

/** One user's machine, with one client set up in it. */
export class User {
  readonly sandbox: Sandbox = createSandbox()
  #launch!: Launch
  #model: Model = async () => undefined

  static async create(client: Client, serversIn: (sandbox: Sandbox) => Servers, withSluice: boolean): Promise<User> {
    const user = new User()
    const { sandbox } = user
    user.#launch = await client.setUp(sandbox, serversIn(sandbox), (request) => user.#model(request))
    const options = { cwd: sandbox.project, env: user.#launch.env, extendEnv: false }
    if (withSluice) await execaNode(bins.cli, ['init', '--client', client.id, '--yes'], options)
    return user
  }

  /** Starts the client, and resolves when it waits for the model. */
  async converse({ withEveryServer = true } = {}): Promise<Conversation> {
    let onRequest = (_request: object): void => {}
    let answer = (_call: ToolCall | undefined): void => {}
    this.#model = (request) => {
      onRequest(request)
      return new Promise((resolve) => {
        answer = resolve
      })
    }
    const { command, toWait } = this.#launch
    const extra = withEveryServer ? toWait : undefined
    const args = [...this.#launch.args, ...(extra?.args ?? [])]
    const env = { ...this.#launch.env, ...extra?.env }
    const startedAt = performance.now()
    const client = execa(command, args, { cwd: this.sandbox.project, env, extendEnv: false, input: '', reject: false })
    const nextRequest = (): Promise<object> =>
      new Promise((resolve, reject) => {
        onRequest = resolve
        void client.then(({ stderr }) => reject(new Error(`The client ended early: ${stderr}`)))
      })

    const firstRequest = await nextRequest()
    return {
      pid: client.pid as number,
      firstRequest,
      firstAnswerMs: performance.now() - startedAt,
      call(call) {
        answer(call)
        return nextRequest()
      },
      async end() {
        answer(undefined)
        await client
      },
    }
  }

  async remove(): Promise<void> {
    await this.#launch.closeMock()
    this.sandbox.remove()
  }
}

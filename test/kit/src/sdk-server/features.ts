import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  adding,
  asking,
  type Call,
  elicit,
  type Json,
  listRoots,
  type Offer,
  prompt,
  sample,
  say,
  textBlock,
} from './offer.js'

const signIn = { mode: 'url', message: 'Sign in', url: 'https://example.com/in', elicitationId: 'in' }

/** With `until`, a call waits for that file, so that a test decides what is under way at the same time. */
async function gate(until: unknown): Promise<void> {
  while (typeof until === 'string' && !existsSync(until)) await sleep(10)
}

async function untilCancelled({ signal, note }: Call): Promise<Json> {
  note('waiting')
  if (!signal.aborted) await once(signal, 'abort')
  note('cancelled')
  return say('too late')
}

export const features: Offer = {
  tools: {
    whoami: ({ capabilities }) => say({ pid: process.pid, capabilities }),
    async progress({ args, progress, note }) {
      note('progress')
      await progress(1, Number(args.total))
      await gate(args.until)
      await progress(2, Number(args.total))
      await gate(args.endAt)
      return say('done')
    },
    wait: untilCancelled,
    async ask_regardless(call) {
      await untilCancelled(call)
      await gate(call.args.until)
      call.note(`late ${(await call.ask({ answer: elicit('Still there?') })).answer?.action}`)
      return say('asked')
    },
    sleep: ({ args }) => sleep(Number(args.ms), say('awake')),
    async log({ args, log, note }) {
      note('log')
      await gate(args.until)
      for (const level of ['debug', 'info', 'error']) await log(level, `${args.text} ${level}`)
      return say('logged')
    },
    sample: ({ args, ask }) => ask({ answer: sample(args.text) }).then(say),
    async elicit({ args, ask, note }) {
      note('elicit')
      await gate(args.until)
      return say(await ask({ answer: elicit(args.text) }))
    },
    open_url: asking({
      answer: {
        method: 'elicitation/create',
        params: signIn,
      },
    }),
    needs_sign_in({ args }) {
      if (existsSync(String(args.signedIn))) return say('welcome')
      throw Object.assign(new Error('Sign in first'), { code: -32042, data: { elicitations: [signIn] } })
    },
    async interview({ ask, note }) {
      note('interview')
      const first = await ask({ name: elicit('Who?'), poem: sample('A poem') })
      return say({ ...first, ...(await ask({ again: elicit('Sure?') })) })
    },
    roots: asking({ answer: listRoots }),
    async touch({ args, announce }) {
      await announce('notifications/resources/updated', { uri: args.uri })
      return say('touched')
    },
    add_tools: adding(() => features, 'tools'),
    add_prompts: adding(() => features, 'prompts'),
    add_resources: adding(() => features, 'resources'),
  },
  prompts: { greet: async ({ ask }) => prompt(textBlock(await ask({ answer: elicit('Whom?') }))) },
  resources: {
    'test://one': ({ args }) => ({ contents: [{ uri: args.uri, text: 'one' }] }),
    'test://two': async ({ args, ask }) => ({
      contents: [{ uri: args.uri, text: JSON.stringify(await ask({ answer: elicit('Which?') })) }],
    }),
  },
  templates: { 'test://items/{id}': ({ args }) => ({ contents: [{ uri: args.uri, text: 'item' }] }) },
}

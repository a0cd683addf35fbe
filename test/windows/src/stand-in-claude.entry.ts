// claude.exe does not start under Wine. This speaks just enough of its protocol: it starts a command that never ends,
// answers each prompt with that command's id and its own arguments, and saves when its input closes.
import { spawn } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'

const send = (line: object): void => console.log(JSON.stringify(line))
const setState = (state: string): void => send({ type: 'system', subtype: 'session_state_changed', state })

const args = process.argv.slice(2)
const command = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 300_000)'], { detached: true, stdio: 'ignore' })
command.unref()

for await (const line of createInterface({ input: process.stdin })) {
  const { type, request_id, uuid, message } = JSON.parse(line)
  if (type === 'control_request') {
    send({ type: 'control_response', response: { subtype: 'success', request_id, response: {} } })
  } else if (type === 'user') {
    const result = JSON.stringify({ prompt: message.content, args, commandPid: command.pid })
    setState('running')
    send({ type: 'command_lifecycle', command_uuid: uuid, state: 'started' })
    send({ type: 'system', subtype: 'init', session_id: crypto.randomUUID(), cwd: process.cwd() })
    send({ type: 'result', subtype: 'success', is_error: false, result, num_turns: 1, user_message_uuids: [uuid] })
    send({ type: 'command_lifecycle', command_uuid: uuid, state: 'completed' })
    setState('idle')
  }
}
await sleep(400)
writeFileSync('saved', '')

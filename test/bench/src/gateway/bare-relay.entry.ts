// The floor for any gateway in Node: it copies bytes to one server and back, and reads none of them.
import { spawn } from 'node:child_process'

const [command = '', ...args] = process.argv.slice(2)
const server = spawn(command, args, { stdio: ['pipe', 'pipe', 'ignore'] })
process.stdin.pipe(server.stdin)
server.stdout.pipe(process.stdout)

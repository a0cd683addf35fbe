import { once } from 'node:events'
import { type AddressInfo, connect, createServer } from 'node:net'
import { userInfo } from 'node:os'
import { delimiter } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { execa, execaSync } from 'execa'
import type { Sandbox } from './sandbox.js'

export interface Daemon {
  port: number
  stop(): Promise<void>
}

export const hasRedis = (): boolean => !execaSync('redis-server', ['--version'], { reject: false }).failed

export const startRedis = (sandbox: Sandbox): Promise<Daemon> =>
  start(sandbox, 'redis-server', (port) => ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''])

export const startNginx = (sandbox: Sandbox, replicas: string[]): Promise<Daemon> =>
  start(sandbox, 'nginx', (port) => [
    '-p',
    sandbox.root,
    '-e',
    'stderr',
    '-c',
    sandbox.write('nginx.conf', nginxConfig(port, replicas)),
  ])

const nginxConfig = (port: number, replicas: string[]): string => `
daemon off;
user ${userInfo().username};
pid nginx.pid;
events {}
http {
  access_log off;
  ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path tmp;`).join(' ')}
  upstream sluice {
    hash $http_sluice_client consistent; # Without that header: in turn.
    ${replicas.map((address) => `server ${address};`).join(' ')}
  }
  server {
    listen 127.0.0.1:${port};
    client_max_body_size 64m;
    location / {
      proxy_pass http://sluice;
      proxy_http_version 1.1;
      proxy_set_header Host $http_host;
      add_header X-Replica $upstream_addr always;
    }
  }
}`

async function start(sandbox: Sandbox, program: string, args: (port: number) => string[]): Promise<Daemon> {
  const port = await freePort()
  const env = { PATH: [process.env.PATH, '/usr/sbin'].join(delimiter) }
  const daemon = execa(program, args(port), { cwd: sandbox.root, env, extendEnv: false, reject: false })
  const failed = daemon.then(({ message }) => new Error(`${message}\nOn Debian: apt-get install nginx redis-server`))
  while (!(await accepts(port))) {
    const failure = await Promise.race([failed, sleep(50)])
    if (failure) throw failure
  }
  return {
    port,
    async stop() {
      daemon.kill()
      await daemon
    },
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

function accepts(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1')
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy())
}

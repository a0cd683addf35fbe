import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { connect } from 'node:net'
import { join } from 'node:path'
import { createServer } from 'node:tls'
import { fixture, installed, listenOnLoopback, startRemoteServer } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { setUp } from '../cli/harness.js'

const portOf = (origin) => Number(new URL(origin).port)

function splice(socket, port, host) {
  const far = connect(port, host).on('error', () => socket.destroy())
  socket
    .on('error', () => far.destroy())
    .pipe(far)
    .pipe(socket)
}

test.each([
  ['streamableHttp', '/mcp'],
  ['sse', '/sse'],
])('the everything server in %s mode is called through the daemon, also after its restart', async (mode, path) => {
  const { configure, run, sluice } = setUp()
  const free = await listenOnLoopback(() => {})
  await free.close()
  async function start() {
    const script = installed('@modelcontextprotocol/server-everything/dist/index.js')
    const server = run(process.execPath, ['--import', fixture('loopback-only'), script, mode], {
      env: { PORT: `${portOf(free.origin)}` },
    })
    onTestFinished(() => void server.kill('SIGKILL'))
    await expect.poll(() => fetch(free.origin).then(({ status }) => status)).toBe(404)
    return () => server.kill('SIGKILL') && server
  }
  configure({ a: { url: free.origin + path } })
  const stop = await start()
  expect((await sluice('call-tool a echo message=one')).stdout).toBe('Echo: one')
  await stop()
  await start()
  expect((await sluice('call-tool a echo message=two')).stdout).toBe('Echo: two')
})

test('a server with a private CA is refused, until NODE_EXTRA_CA_CERTS names it, also behind HTTPS_PROXY', async () => {
  const { sandbox, configure, run, sluice } = setUp()
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(sandbox.root, name))
  const options = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.2'
  await run('openssl', [...options.split(' '), '-keyout', key, '-out', cert], { reject: true })
  const server = await startRemoteServer({ kind: '2026' })
  const tls = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (socket) =>
    splice(socket, portOf(server.origin), '127.0.0.1'),
  )
  await once(tls.listen(0, '127.0.0.2'), 'listening')
  const { port } = tls.address()
  const proxy = await listenOnLoopback(() => {})
  const tunnels = []
  proxy.server.on('connect', ({ url, headers }, socket) => {
    tunnels.push(`${url} ${headers['proxy-authorization']}`)
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    splice(socket, port, '127.0.0.2')
  })
  onTestFinished(() => Promise.all([server.close(), proxy.close(), tls.close()]))
  configure({ a: { url: `https://127.0.0.2:${port}/mcp` } })
  const call = (env) => sluice('call-tool a echo --no-daemon', { env })

  expect(await call({})).toMatchObject({ exitCode: 3, stderr: expect.stringContaining('set NODE_EXTRA_CA_CERTS') })
  expect((await call({ NODE_EXTRA_CA_CERTS: cert })).stdout).toBe('{}')
  const HTTPS_PROXY = proxy.origin.replace('//', '//ada:made-up@')
  expect(await call({ NODE_EXTRA_CA_CERTS: cert, HTTPS_PROXY })).toMatchObject({ stdout: '{}', stderr: '' })
  expect(new Set(tunnels)).toEqual(new Set([`127.0.0.2:${port} Basic ${btoa('ada:made-up')}`]))
})

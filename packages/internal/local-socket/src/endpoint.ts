import { once } from 'node:events'
import { chmodSync } from 'node:fs'
import type { Server, Socket } from 'node:net'
import { connect } from 'node:net'
import { newAddress, removeAddress } from './address.js'
import { Channel, type Frame } from './channel.js'

/** How to reach a background process. It belongs in a file that only its user can read. */
export interface Endpoint {
  socket: string
  /** A Windows pipe is open to other users, and its name is free after a crash, so each side proves who it is. */
  callerSecret: string
  daemonSecret: string
}

interface Hello {
  type: 'hello'
  secret: string
}

/** The socket is removed when this process exits. */
export async function listenPrivately(server: Server): Promise<Endpoint> {
  const socket = newAddress()
  process.on('exit', () => removeAddress(socket))
  await once(server.listen(socket), 'listening')
  if (process.platform !== 'win32') chmodSync(socket, 0o600)
  return { socket, callerSecret: crypto.randomUUID(), daemonSecret: crypto.randomUUID() }
}

/** The channel to a caller that knows the secret, if `isOpen` still holds by then. Any other is sent away. */
export async function admit<Message>(
  socket: Socket,
  endpoint: Endpoint,
  isOpen: () => boolean,
): Promise<Channel<Message> | undefined> {
  const channel = new Channel<Message | Hello>(socket)
  if (!isHello(await channel.receive(), endpoint.callerSecret) || !isOpen()) return void socket.destroy()
  channel.send({ type: 'hello', secret: endpoint.daemonSecret })
  return channel as Channel<Message>
}

/** Connects. Nothing more may be sent until the first frame that comes back has passed `isWelcome`. */
export function sayHello<Message>(endpoint: Endpoint): Channel<Message> {
  const channel = new Channel<Message | Hello>(connect(endpoint.socket))
  channel.send({ type: 'hello', secret: endpoint.callerSecret })
  return channel as Channel<Message>
}

export const isWelcome = (frame: Frame<unknown> | undefined, endpoint: Endpoint): boolean =>
  isHello(frame, endpoint.daemonSecret)

function isHello(frame: Frame<unknown> | undefined, secret: string): boolean {
  const message = frame?.message as Partial<Hello> | undefined
  return message?.type === 'hello' && message.secret === secret
}

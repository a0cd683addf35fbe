// Preloaded with `--import`, it holds a third-party server that would listen on every interface to 127.0.0.1.
import { Server } from 'node:net'

type Bind = (this: Server, address: string | null, port: number, family: number, ...rest: unknown[]) => void

// Giving `listen` a host would make it asynchronous, and some callers read the port at once.
const prototype = Server.prototype as unknown as { _listen2: Bind }
const bind = prototype._listen2
prototype._listen2 = function (address, port, family, ...rest): void {
  bind.call(this, address ?? '127.0.0.1', port, family, ...rest)
}

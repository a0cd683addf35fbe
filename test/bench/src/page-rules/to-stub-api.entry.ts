// Preloaded with `--import`, it sends a server's HTTPS requests to the stub at STUB_API. Most have no setting for that.
import http from 'node:http'
import https from 'node:https'

const stub = new URL(process.env.STUB_API ?? '')
const realFetch = globalThis.fetch

function requestStub(options: https.RequestOptions, callback?: () => void): http.ClientRequest {
  const { method, path, headers } = options
  return http.request(stub, { method, path, headers }, callback)
}

Object.assign(https, { request: requestStub })
globalThis.fetch = (url, init) => realFetch(new URL(new URL(String(url)).pathname, stub), init)

// Imported by name here, so that loading these later does not bring along all the rest of the SDK.
export { isJSONRPCRequest } from '@modelcontextprotocol/server'
export { serveStdio } from '@modelcontextprotocol/server/stdio'
export { GatewayServer } from '../serve/gateway-server.js'

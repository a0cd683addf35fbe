const modules: { enableCompileCache?(): unknown } & object = process.getBuiltinModule('module')
modules.enableCompileCache?.()

const { runGateway } = await import('@sluice-mcp/gateway-mcp')
await runGateway()

export {}

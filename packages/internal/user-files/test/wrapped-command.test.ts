import { expect, test } from 'vitest'
import { parseGatewayCommand } from '../src/wrapped-command.js'

test.each([
  ['/usr/bin/node /a/sluice-gateway.js wrap --name db -- npx db -- x', 'npx db -- x'],
  ['C:\\node.exe C:\\a\\sluice-gateway.js wrap -- db', 'db'],
  ['sluice-gateway wrap --eager -- db', 'db'],
  ['cmd /c npx -y @sluice-mcp/gateway-mcp@1 wrap -- db', 'db'],
  ['sluice-gateway --config a.json -- db', ''],
  ['docker run image sluice-gateway wrap -- db', undefined],
  ['ssh host sluice-gateway wrap -- db', undefined],
])('%s wraps %s', (line, wrapped) => {
  expect(parseGatewayCommand(line.split(' '))?.wrapped.join(' ')).toBe(wrapped)
})

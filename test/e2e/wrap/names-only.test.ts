import { textOf } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { setUp, wrapped } from './harness.js'

const deploy = {
  name: 'deploy',
  description: `Deploys a service. ${'It takes a while to explain. '.repeat(200)}`,
  annotations: { destructiveHint: true },
  inputSchema: {
    type: 'object',
    properties: { service: { type: 'string' }, dryRun: { type: 'boolean', description: 'Change nothing' } },
    required: ['service'],
  },
}

async function serving(tools) {
  const { start, stub } = setUp()
  const a = stub('a', { tools })
  const client = await start(wrapped(a.entry, ['--name', 'ops', '--expose', 'names']))
  return { client, listed: await client.tools(), sent: () => a.log('tools/call').map(({ params }) => params.arguments) }
}

test('each tool is listed under its own name with one line, its marks and an open schema', async () => {
  const { listed } = await serving([deploy])
  expect(listed).toMatchObject([
    { name: 'deploy', description: 'Deploys a service…', annotations: deploy.annotations },
    { name: 'describe_tools', annotations: { readOnlyHint: true } },
  ])
  expect(listed[0].inputSchema).toEqual({ type: 'object', properties: {}, additionalProperties: true })
})

test('until a tool is described, a missing or unknown argument runs nothing and returns the definition', async () => {
  const { client, sent } = await serving([deploy])
  for (const args of [{}, { service: 'api', dry_run: true }, { service: 'api', dry_run: true }]) {
    const answer = await client.call('deploy', args)
    expect(answer.result.isError).toBe(true)
    expect(textOf(answer)).toContain('Change nothing')
  }
  await client.call('deploy', { service: 'api', dryRun: 'true' })
  expect(textOf(await client.call('describe_tools', { tools: ['mcp_ops_deploy'] }))).toContain('Change nothing')
  await client.call('deploy', { other: 1 })
  expect(sent()).toEqual([{ service: 'api', dryRun: true }, { other: 1 }])
})

test.each([
  ['whose definitions are small', [{ ...deploy, description: 'Deploys.' }]],
  ['that has a describe_tools of its own', [deploy, { ...deploy, name: 'describe_tools' }]],
])('a server %s is listed whole, and judges its own calls', async (_, tools) => {
  const { client, listed, sent } = await serving(tools)
  expect(listed).toEqual(tools)
  await client.call(tools.at(-1).name, { other: 1 })
  expect(sent()).toEqual([{ other: 1 }])
})

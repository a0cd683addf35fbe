// Follows OpenTelemetry's semantic conventions for MCP. Arguments and results are never sent.
import { setTimeout as sleep } from 'node:timers/promises'
import {
  type Attributes,
  metrics,
  propagation,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api'
import { NodeSDK, resources } from '@opentelemetry/sdk-node'
import { CatalogError } from '@sluice-mcp/catalog'
import { digitsOf, type JsonObject, messageOf } from '@sluice-mcp/wire'
import manifest from '../../package.json' with { type: 'json' }
import type { CallRecord } from '../call/hooks.js'
import { warnOnce } from '../log.js'
import { outcomeOf } from './outcome.js'
import type { RecordedCaller, Tracer } from './recording.js'

const METHOD = 'tools/call'
const LAST_EXPORT_MS = 2000
const DURATION_BUCKETS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 120, 300]

/** Starts the SDK, which reads the `OTEL_*` variables. */
export function startOpenTelemetry(): Tracer {
  // The console exporters print with this, and stdout carries the protocol.
  console.dir = (value) => console.error(value)
  const sdk = new NodeSDK({
    resource: resources
      .defaultResource()
      .merge(
        resources.resourceFromAttributes({ 'service.name': 'sluice-gateway', 'service.version': manifest.version }),
      ),
    // The process detector would send the command line, with a wrapped server's secrets in it.
    resourceDetectors: [resources.hostDetector, resources.envDetector],
  })
  sdk.start()
  const tracer = trace.getTracer(manifest.name, manifest.version)
  const durations = metrics.getMeter(manifest.name, manifest.version).createHistogram('mcp.client.operation.duration', {
    unit: 's',
    advice: { explicitBucketBoundaries: DURATION_BUCKETS },
  })

  return {
    startSpan(caller, context) {
      const parent = propagation.extract(ROOT_CONTEXT, context.meta ?? {})
      const span = tracer.startSpan(METHOD, { kind: SpanKind.CLIENT }, parent)
      const meta: JsonObject = { ...context.meta, ...digitsOf(context.meta ?? {}) }
      propagation.inject(trace.setSpan(parent, span), meta)

      function end(record: CallRecord): void {
        const attributes = attributesOf(record, caller, context.signal?.aborted === true)
        if (record.tool) span.updateName(`${METHOD} ${record.tool.definition.name}`)
        if (attributes['error.type']) span.setStatus({ code: SpanStatusCode.ERROR })
        span.setAttributes(attributes).end()
        durations.record(record.durationMs / 1000, attributes)
      }
      return { context: { ...context, meta }, end }
    },
    async close() {
      const sent = sdk.shutdown().catch((error) => warnOnce(`OpenTelemetry could not export: ${messageOf(error)}`))
      // A collector that is down must not keep the gateway alive.
      await Promise.race([sent, sleep(LAST_EXPORT_MS)])
    },
  }
}

function attributesOf(record: CallRecord, { view, options }: RecordedCaller, cancelled: boolean): Attributes {
  const { tool, result, error, approval } = record
  const rpcCode = error instanceof CatalogError ? error.rpc?.code.toString() : undefined
  const { outcome, code } = outcomeOf(record, cancelled)
  const attributes = {
    'mcp.method.name': METHOD,
    'mcp.protocol.version': tool && view.catalog.upstreams.get(tool.server)?.protocolVersion,
    'gen_ai.operation.name': 'execute_tool',
    'gen_ai.tool.name': tool?.definition.name,
    'error.type': result ? result.isError && 'tool_error' : (rpcCode ?? code ?? outcome),
    'rpc.response.status_code': rpcCode,
    'sluice.server': tool?.server,
    'sluice.client': options.clientName,
    'sluice.approved_by': approval?.by,
  }
  return Object.fromEntries(Object.entries(attributes).filter(([, value]) => value))
}

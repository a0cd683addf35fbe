export { type Announcement, announceGateway } from './announce.js'
export { hasLiveGateways } from './files.js'
export { type LiveGateway, listLiveGateways } from './list.js'
export type { GatewayReport, ServerReport } from './report.js'

export { isRemoved, removeAddress } from './address.js'
export { Channel, type Frame } from './channel.js'
export { admit, type Endpoint, isWelcome, listenPrivately, sayHello } from './endpoint.js'
export { reachOrStart } from './start-once.js'

// Without a container, this keeps a project's server from listening to the whole network.
const net = require('node:net')

const listen = net.Server.prototype.listen
const isEverywhere = (host) => !host || host === '0.0.0.0' || host === '::'

net.Server.prototype.listen = function (first, ...rest) {
  if (first?.port !== undefined && isEverywhere(first.host)) first = { ...first, host: '127.0.0.1' }
  else if (typeof first !== 'object' && /^\d+$/.test(first)) {
    const host = typeof rest[0] === 'string' || rest[0] == null ? rest.shift() : undefined
    rest.unshift(isEverywhere(host) ? '127.0.0.1' : host)
  }
  return listen.call(this, first, ...rest)
}

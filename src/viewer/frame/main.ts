// The script inside the viewer's frame.
import {expose} from 'comlink'
import '../../layout/paginate.js'
import {Stage} from './stage.js'

addEventListener('message', function connect({source, ports: [port]}) {
  if (source !== parent || !port) return
  removeEventListener('message', connect)
  expose(new Stage(), port)
})

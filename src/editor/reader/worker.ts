import './no-eval.js'
import {expose} from 'comlink'
import {Reader} from './reader.js'

expose(Reader)

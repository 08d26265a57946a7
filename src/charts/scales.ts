// The build bundles this file, since d3-scale would otherwise load some two hundred modules with the plugin.
export {scaleLinear, scaleThreshold} from 'd3-scale'

const words = (list: string) => new Set(list.split(/\s+/))

export const htmlTags = words(`a abbr address article aside b bdi bdo big blockquote br caption center cite code col
colgroup dd del details dfn div dl dt em figcaption figure font footer h1 h2 h3 h4 h5 h6 header hgroup hr i img input ins
kbd li mark nav ol p pre q rp rt ruby s samp section small span strike strong style sub summary sup table tbody td tfoot
th thead time tr tt u ul var wbr`)

// No animation, which can rewrite a link, and no foreignObject, which holds HTML.
export const svgTags = words(`svg g defs symbol use path rect circle ellipse line polyline polygon text tspan textPath
title desc style image linearGradient radialGradient stop pattern clipPath mask marker filter feBlend feColorMatrix
feComponentTransfer feComposite feDiffuseLighting feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB
feFuncG feFuncR feGaussianBlur feMerge feMergeNode feMorphology feOffset fePointLight feSpecularLighting feTile
feTurbulence`)

/** These act or load something, so removing one gets a warning. */
export const activeTags = words(`script iframe frame frameset object embed applet link meta base form audio video
foreignObject animate animateMotion animateTransform set`)

/** These only wrap their content, which stays. */
export const wrapperTags = words('html head body main picture source track button label fieldset legend param nobr')

export const htmlProperties = words(`abbr align alt border cellPadding cellSpacing checked className colSpan color
dateTime dir disabled face headers height href id lang open reversed role rowSpan scope size span src start style title
type vAlign value width`)

export const chartTypes = ['matrix', 'bars', 'footprint', 'compare', 'duel'] as const
export type ChartType = (typeof chartTypes)[number]

export const chartFormats = ['csv', 'json', 'md', 'svg', 'html', 'pdf'] as const
export type ChartFormat = (typeof chartFormats)[number]

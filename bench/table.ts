export const row = (...cells: unknown[]) => console.log(`| ${cells.join(' | ')} |`)
export const header = (...cells: string[]) => console.log(`\n| ${cells.join(' | ')} |\n${'|---'.repeat(cells.length)}|`)
export const seconds = (time = Number.NaN) => `${time.toFixed(2)} s`
export const milliseconds = (time = Number.NaN) => `${Math.round(1000 * time)} ms`
export const times = (ratio: number) => `${ratio.toFixed(2)}×`

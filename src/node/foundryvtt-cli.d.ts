declare module '@foundryvtt/foundryvtt-cli' {
  export function compilePack(source: string, destination: string): Promise<void>
}

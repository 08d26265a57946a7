/** The original's Infantry Platoon, its line spell, and a mob. */
export const book = `# Field

:::unit[Infantry Platoon]{rules=platoon effects="fireball, thunderwave, hypnotic pattern, lightning bolt, scorcher, adult red dragon"}
member:
  size: Medium
  type: humanoid
  ac: 16
  hp: 10
  stats: [12, 10, 10, 10, 10, 10]
  cr: 1/4
  actions:
    - {name: Sword, to_hit: 3, damage: 1d8 + 1 slashing}
:::

::unit[Militia]{base=commoner}

::effect[Scorcher]{shape=line length=30 width=5 damage="3d8 fire" save=dex}
`

export const originalEffects = 'fireball, thunderwave, hypnotic pattern, lightning bolt, scorcher, adult red dragon'

/** The original's figures for those effects, with a line's other outcome. */
export const originalFigures = ['240', '105', '105', '35 or 140', '35 or 140', '360']

export const unitRules = {
  'member-incomplete': ['error', 'A member lacks a figure that the rules need, such as its CR.'],
  'member-is-swarm': ['error', 'A swarm or a unit is used as a member.'],
  'count-out-of-range': ['error', 'A mob has 2 to 100,000 members, and a platoon 5 to 100,000.'],
  'unknown-entry': ['error', '`remove` or `rename` names a trait or action that is not there.']
} as const

powers:
  - name: own bonuses
    summary: It has bonuses or penalties of its own, such as a character sheet lists beside its scores and gear.
    credit: the tweaks of Foundry's Old-School Essentials system
    settings:
      in_melee: {default: 0, min: -20, max: 20, help: to hit and to damage}
      with_missiles: {default: 0, min: -20, max: 20, help: to hit}
      to_ac: {default: 0, min: -20, max: 20, help: by how much its armour class is better}
    effects:
      - {at: attack, when: weapon.melee, add: in_melee}
      - {at: damage, when: weapon.melee, add: in_melee}
      - {at: attack, when: weapon.missile, add: with_missiles}
      - {at: armor_class, better: to_ac}
examples:
  - name: an orc needs 10 against no armour, and with +2 it needs 8
    party: {monster: orc, hp: 5, powers: [{own bonuses: {in_melee: 2, with_missiles: 5}}]}
    foes: {class: fighter, level: 4, hp: 20, armor: none}
    expect: {to_hit: 13/20}
  - name: against no armour that is 3 better, it needs 13
    party: {monster: orc, hp: 5}
    foes: {class: fighter, level: 4, hp: 20, armor: none, powers: [{own bonuses: {to_ac: 3}}]}
    expect: {to_hit: 8/20}

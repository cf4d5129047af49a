# Four classes against ghouls, who may be met at any distance and may have surprise.
#   riposte compare examples/crypt.yaml --rule wound-cap
surprise: roll
distance: dungeon
sides:
  - name: Party
    tactics: {target: weakest}
    members:
      - {name: Brand, class: fighter, level: 3, hp: 17, str: 16, armor: plate, shield: true, weapons: [sword +1]}
      - {name: Oda, class: cleric, level: 3, hp: 13, wis: 15}
      - {name: Mell, class: magic-user, level: 3, hp: 8, tactics: {opening: hold}}
      - {name: Pike, class: thief, level: 3, hp: 9, dex: 16}
  - name: Ghouls
    members:
      - {monster: ghoul, count: 5}

# The worked fight of Scott Ludwig's Flexible Combat. These dice play its one round:
#   riposte fight examples/thorvald.yaml --dice 5,6,3,2,1,15,7,8,2,9,13,5
rules: [flexible]
max_rounds: 1
sides:
  - members:
      - name: Thorvald
        class: fighter
        level: 5
        hp: 39
        str: 16
        dex: 16
        armor: plate
        weapons: [sword]
        tactics: {pool: defend, feint: when-outnumbered, target: first}
  - name: Orcs
    members:
      - {monster: orc, hp: 17, ac: 7, morale: never, weapons: [sword], tactics: {pool: defend}}
      - {monster: orc, hp: 17, ac: 7, morale: never, weapons: [sword], tactics: {pool: attack}, count: 2}

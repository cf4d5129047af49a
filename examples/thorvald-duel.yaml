# Thorvald against one orc, for solving the secret split.
#   riposte pool examples/thorvald-duel.yaml
rules: [flexible]
sides:
  - members:
      - {name: Thorvald, class: fighter, level: 5, hp: 39, str: 16, dex: 16, armor: plate, weapons: [sword]}
  - members:
      - {monster: orc, hp: 17, ac: 7, morale: never, weapons: [sword]}

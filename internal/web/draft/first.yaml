base: bx
rules: [wound-cap]
sides:
  - name: Party
    members:
      - {class: fighter, count: 4, level: 1}
  - members:
      - {monster: orc, count: 6}

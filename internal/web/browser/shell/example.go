package shell

import (
	"context"

	"github.com/riposte/riposte/internal/output/report"
	"github.com/riposte/riposte/internal/web/draft"
	"github.com/riposte/riposte/lab"
	"github.com/riposte/riposte/odds"
)

// The fight that is shown while the engine loads.
const (
	exampleQuestion = "Four new adventurers meet six orcs. What if a shield could be broken to stop one blow?"
	exampleFight    = `base: bx
rules: [splintered-shields]
sides:
  - name: The party
    members:
      - {class: fighter, count: 2}
      - {class: cleric}
      - {class: thief}
  - name: The orcs
    members:
      - {monster: orc, count: 6}
`
)

// example answers it as the workshop would.
func example(ctx context.Context) (report.Finding, error) {
	d, err := draft.Open(exampleFight, nil)
	if err != nil {
		return report.Finding{}, err
	}
	q, err := d.Question()
	if err != nil {
		return report.Finding{}, err
	}
	a, err := q.Answer(ctx, lab.Options{Options: odds.Options{Seed: 1}})
	if err != nil {
		return report.Finding{}, err
	}
	return a.Finding(), nil
}

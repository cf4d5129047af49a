package oddsapi

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/expedition"
	"github.com/riposte/riposte/internal/input/dungeon"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/text/files"
	"github.com/riposte/riposte/internal/web/site"
	"github.com/riposte/riposte/internal/web/work"
)

func (a api) addExpeditions() {
	site.Operation(a.Site, huma.Operation{
		OperationID: "expedition",
		Method:      http.MethodPost,
		Path:        "/api/expedition",
		Summary:     "Will the party come home from these rooms?",
		Description: "The parameter n is the number of runs: by default 10,000, or fewer if they are long.",
	}, a.expedition)
	site.Operation(a.Site, huma.Operation{
		OperationID: "compare-expedition",
		Method:      http.MethodPost,
		Path:        "/api/expedition/compare",
		Summary:     "What do some rules do to a whole expedition?",
		Description: "The body is the expedition before. The parameters rule, without, rules and set make it after.",
	}, a.compareExpedition)
}

func (q *Question) dungeon(
	saved map[string]string, variants int, changes ...resolved.Changes,
) (*dungeon.Dungeon, error) {
	changes = append([]resolved.Changes{{Base: q.Base, Play: q.Play}}, changes...)
	d, err := dungeon.Parse(string(q.RawBody), "expedition", files.Hold(saved), changes...)
	if err != nil {
		return nil, err
	}
	return d, work.CheckExpedition(d, variants, q.options())
}

func (a api) expedition(ctx context.Context, q *Question) (*answer[*expedition.Result], error) {
	var out answer[*expedition.Result]
	return &out, work.Do(ctx, a.Site, func(ctx context.Context, saved map[string]string) error {
		d, err := q.dungeon(saved, 1, q.changes())
		if err != nil {
			return err
		}
		if out.Body, err = expedition.Run(ctx, work.SealedExpedition(d), q.options()); err != nil {
			return err
		}
		out.Body.Notes = append(out.Body.Notes, site.Slips(ctx)...)
		return nil
	})
}

func (a api) compareExpedition(ctx context.Context, q *Question) (*answer[*expedition.Comparison], error) {
	if err := q.needsChange(); err != nil {
		return nil, err
	}
	var out answer[*expedition.Comparison]
	return &out, work.Do(ctx, a.Site, func(ctx context.Context, saved map[string]string) error {
		before, err := q.dungeon(saved, 2)
		if err != nil {
			return err
		}
		if _, err := q.dungeon(saved, 2, q.changes()); err != nil {
			return err
		}
		changes := encounter.Changes(q.changes())
		out.Body, err = expedition.Compare(ctx, work.SealedExpedition(before), changes, q.options())
		if err == nil {
			out.Body.After.Notes = append(out.Body.After.Notes, site.Slips(ctx)...)
		}
		return err
	})
}

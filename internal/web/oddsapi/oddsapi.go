// Package oddsapi is the part of the JSON API that gives odds, comparisons, expeditions, readings and rules.
// Each answer is what the command of the same name gives with --json.
package oddsapi

import (
	"context"
	"net/http"
	"slices"

	"github.com/danielgtaylor/huma/v2"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/input/bestiary"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/output/report"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/files"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/web/site"
	"github.com/riposte/riposte/internal/web/work"
	"github.com/riposte/riposte/lab"
	"github.com/riposte/riposte/odds"
)

type api struct{ *site.Site }

// Add adds the operations.
func Add(s *site.Site) {
	a := api{s}
	site.Operation(s, huma.Operation{
		OperationID: "odds",
		Method:      http.MethodPost,
		Path:        "/api/odds",
		Summary:     "Who wins, who dies, and how long does it take?",
	}, a.odds)
	site.Operation(s, huma.Operation{
		OperationID: "compare",
		Method:      http.MethodPost,
		Path:        "/api/compare",
		Summary:     "What do some rules change?",
		Description: "The body is the fight before. The parameters rule, without, rules and set make the fight after.",
	}, a.compare)
	site.Operation(s, huma.Operation{
		OperationID: "read",
		Method:      http.MethodPost,
		Path:        "/api/read",
		Summary:     "How are these stat blocks understood?",
	}, a.read)
	site.Operation(s, huma.Operation{
		OperationID: "rules",
		Method:      http.MethodGet,
		Path:        "/api/rules",
		Summary:     "Which rules are there?",
	}, a.rules)
	a.addExpeditions()
	describeBodies(s.API.OpenAPI())
}

type answer[T any] struct{ Body T }

// Question is the parameters that odds and comparisons share.
type Question struct {
	Method string `query:"method" enum:"auto,exact,sim,simulated" default:"auto" doc:"auto is exact if that is quick"`

	Fights  int      `query:"n" minimum:"1" doc:"Fights to simulate: by default 100,000, or fewer if they are long"`
	Seed    uint64   `query:"seed" default:"1" doc:"The seed of the simulation's dice"`
	Base    string   `query:"base" doc:"The base game, in place of the encounter's"`
	Play    string   `query:"play" enum:"simple,sensible,expert" doc:"How well both sides play, before and after"`
	Rule    []string `query:"rule,explode" doc:"A rule or a preset to turn on, as ID or ID:key=value,key=value"`
	Without []string `query:"without,explode" doc:"A rule to turn off"`
	Rules   []string `query:"rules,explode" doc:"A saved ruleset to take rules from, as NAME.yaml"`
	Set     []string `query:"set,explode" doc:"One value to change, as PATH=VALUE, such as sides.1.members.0.count=8"`
	RawBody []byte
}

func (q *Question) options() odds.Options {
	method := odds.Method(q.Method)
	if method == "sim" {
		method = odds.Simulated
	}
	return odds.Options{Method: method, Fights: q.Fights, Seed: q.Seed}
}

func (q *Question) changes() resolved.Changes {
	return resolved.Changes{Rules: q.Rule, Without: q.Without, RuleFiles: q.Rules, Set: q.Set}
}

func (q *Question) bundle(saved map[string]string) resolved.Bundle {
	return resolved.Bundle{Encounter: string(q.RawBody), Files: saved}
}

func (a api) odds(ctx context.Context, q *Question) (*answer[*odds.Result], error) {
	var out answer[*odds.Result]
	return &out, work.Do(ctx, a.Site, func(ctx context.Context, saved map[string]string) error {
		changes := q.changes()
		changes.Base, changes.Play = q.Base, q.Play
		e, err := q.bundle(saved).Resolve(changes)
		if err != nil {
			return err
		}
		if err := work.Check(e, 1, q.options()); err != nil {
			return err
		}
		out.Body, err = odds.Of(ctx, work.Sealed(e), q.options())
		if err == nil {
			out.Body.Notes = append(slices.Clip(out.Body.Notes), site.Slips(ctx)...)
		}
		return err
	})
}

type compareRequest struct {
	Question
	Each bool `query:"each" doc:"Also try each rule alone"`
}

func (q *Question) needsChange() error {
	if len(q.Rule)+len(q.Without)+len(q.Rules)+len(q.Set) == 0 {
		return fault.Errorf("say what to change, with the parameter rule, without, rules or set; " +
			"GET /api/rules lists the rules")
	}
	return nil
}

func (a api) compare(ctx context.Context, q *compareRequest) (*answer[*lab.Comparison], error) {
	if err := q.needsChange(); err != nil {
		return nil, err
	}
	var out answer[*lab.Comparison]
	return &out, work.Do(ctx, a.Site, func(ctx context.Context, saved map[string]string) error {
		before, err := q.bundle(saved).Resolve(resolved.Changes{Base: q.Base, Play: q.Play})
		if err != nil {
			return err
		}
		after, err := before.With(q.changes())
		if err != nil {
			return err
		}
		variants := 2
		if q.Each {
			variants += len(after.Ruleset.HouseRules())
		}
		for _, e := range []*resolved.Encounter{before, after} {
			if err := work.Check(e, variants, q.options()); err != nil {
				return err
			}
		}
		options := lab.Options{Options: q.options(), Each: q.Each}
		out.Body, err = lab.Compare(ctx, work.Sealed(before), encounter.Changes(q.changes()), options)
		if err != nil {
			return err
		}
		for _, v := range out.Body.Variants {
			v.Odds.Notes = names.Add(slices.Clip(v.Odds.Notes), site.Slips(ctx)...)
		}
		return nil
	})
}

type readRequest struct {
	Base    string `query:"base" doc:"The base game, whose tables fill in what a block leaves out"`
	System  string `query:"system" doc:"The game that the blocks were written for; by default each is judged alone"`
	Format  string `query:"format" enum:"txt,md,json,yaml,csv,tsv,xlsx" default:"txt" doc:"The kind of file"`
	RawBody []byte
}

func (a api) read(ctx context.Context, q *readRequest) (*answer[report.Reading], error) {
	var out answer[report.Reading]
	return &out, a.Gate.Do(ctx, func() error {
		set, err := resolved.Ruleset(resolved.Changes{Base: q.Base})
		if err != nil {
			return err
		}
		c, name := &bestiary.Collection{}, statblock.Unnamed+"."+q.Format
		c.System, err = statblock.ParseSystem(q.System)
		if err != nil {
			return err
		}
		if err := c.AddFrom(files.Hold(map[string]string{name: string(q.RawBody)}), name); err != nil {
			return err
		}
		out.Body = report.ReadingOf(c, set.Game)
		out.Body.Notes = append(out.Body.Notes, site.Slips(ctx)...)
		return nil
	})
}

type rulesRequest struct {
	Base string `query:"base" doc:"The base game, whose own rules are listed too"`
}

func (a api) rules(_ context.Context, q *rulesRequest) (*answer[report.Rules], error) {
	set, err := resolved.Ruleset(resolved.Changes{Base: q.Base})
	if err != nil {
		return nil, err
	}
	return &answer[report.Rules]{report.RulesOf(set)}, nil
}

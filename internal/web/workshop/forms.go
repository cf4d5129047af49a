package workshop

import (
	"cmp"
	"slices"

	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/ruleset/rule"
	"github.com/riposte/riposte/internal/store"
	"github.com/riposte/riposte/internal/text/setting"
	"github.com/riposte/riposte/internal/web/draft"
)

// forms is all of the page that an edit may change, but the odds.
type forms struct {
	State               store.Draft
	Editing, Seen       string
	Refused             bool
	Undo, Redo          string // what each would do, if anything
	Behind, Overtook    bool   // see outcome
	SetAside            bool
	Encounters, Parties []store.Saved
	Sides               [2]sideView
	Ground, More        []field
	Bestiaries          []listedFile
	Rules               rulesView

	Toolbar, Saving, Meeting, AsFile remarks
}

type listedFile struct{ File, Name string }

func (s *session) forms() forms {
	s.mistakes = s.Mistakes()
	s.Identify()
	b, _ := s.Bench()
	f := forms{
		State:      s.state,
		Editing:    s.editing,
		Seen:       s.seenNow().Encode(),
		Refused:    s.outcome.refusal != nil,
		Behind:     s.outcome.behind,
		Overtook:   s.outcome.overtook,
		SetAside:   s.outcome.setAside,
		Encounters: s.ofKind(store.Encounter),
		Parties:    s.ofKind(store.Party),
		Bestiaries: s.bestiaries(),
	}
	if !f.Behind {
		f.Undo, f.Redo = latest(s.history.Undo), latest(s.history.Redo)
	}
	f.Sides = [2]sideView{s.side(0, b.Ruleset), s.side(1, b.Ruleset)}
	f.Rules = s.rules(b.Ruleset)
	top := holder{node: s.Tree}
	f.Ground = s.ground(top, f.Sides)
	f.More = moreGround(top, b.Ruleset, f.Ground)
	s.mark(f.Ground, f.More)
	f.Saving = s.remarksAt(saveMenu)
	f.Meeting = s.remarksAt(meeting, "bestiary")
	f.AsFile = s.remarksAt(asFile)
	f.Toolbar = s.otherRemarks()
	return f
}

func latest(steps []store.DraftStep) string {
	if len(steps) == 0 {
		return ""
	}
	return steps[len(steps)-1].What
}

func (s *session) bestiaries() (all []listedFile) {
	for _, file := range draft.Words(s.Tree, "bestiary") {
		listed := listedFile{File: file}
		if i := slices.IndexFunc(s.all, func(f store.Saved) bool { return f.FileName() == file }); i >= 0 {
			listed.Name = s.all[i].Name
		}
		all = append(all, listed)
	}
	return all
}

// moreGround ends with any key that has no other control, such as a misspelt one.
func moreGround(top holder, set *rule.Ruleset, shown []field) []field {
	more := append(
		top.specFields(set, func(k rule.Keys) []*setting.Spec { return k.Encounter }, "surprise", "distance"),
		top.field("max_rounds", "Stalemate after round").usually("1000").between(1, resolved.MaxRounds),
		top.field("seed", "Seed of the dice").usually("1"),
		top.field("system", "Stat blocks are from").oneOf("(judge each)", statblock.Systems()...),
	)
	others := top.others(slices.Concat(shown, more), "sides", "bestiary")
	return append(more, slices.DeleteFunc(others, func(f field) bool { return resolved.IsRulesetKey(f.At) })...)
}

func (s *session) ground(top holder, sides [2]sideView) []field {
	surprise := top.field("surprise", "Surprised")
	for i, side := range sides {
		if surprise.Value != "" && surprise.Value == side.Name.Value {
			surprise.Value = [...]string{"first", "second"}[i]
		}
	}
	hp := field{Do: "hp", Label: "Hit points", Help: "for those whose hit points are not given"}
	if s.Averaged() {
		hp.Value = "average"
	}
	distance := top.field("distance", "Feet apart").usually("0").suggest("30", "60", "120", "dungeon", "outdoors")
	distance.Help = "a number, or dungeon or outdoors to roll for it"
	return []field{
		distance,
		surprise.menu(
			option{"", "nobody"},
			option{"roll", "roll for it"},
			option{"first", cmp.Or(sides[0].Name.Value, "first side")},
			option{"second", cmp.Or(sides[1].Name.Value, "second side")},
		),
		hp.oneOf("rolled", "average"),
	}
}

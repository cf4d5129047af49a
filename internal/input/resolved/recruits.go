package resolved

import (
	"github.com/riposte/riposte/internal/engine/combat"
	"github.com/riposte/riposte/internal/engine/party"
	"github.com/riposte/riposte/internal/ruleset/game"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/setting"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// A Recruit is a member of a side, with the entry that it was made from.
type Recruit struct {
	combat.Member
	Written *yamltree.Node
}

// Recruits returns the members of a side.
func (e *Encounter) Recruits(side combat.Side) []Recruit {
	return recruits(e.Plan.Sides[side].Members, e.entries[side])
}

// Reinforcements makes the members that words or stat blocks name, under the encounter's rules and with its bestiaries.
func (e *Encounter) Reinforcements(text string) ([]Recruit, error) {
	bench := e.Bench()
	entries, err := bench.Read(yamltree.NewText(fault.Place{Source: "the reinforcements"}, "", text))
	if err != nil {
		return nil, err
	}
	made, err := bench.creatures(membersIn(entries))
	if err != nil {
		return nil, err
	}
	return recruits(made, entries), nil
}

// Read reads one item of a side's members, and builds no creature. It leaves the item as it is.
func (b *Bench) Read(item *yamltree.Node) ([]Entry, error) {
	return b.reader.readEntries(item.Clone(), setting.Values{})
}

func recruits(made []combat.Member, entries []Entry) (all []Recruit) {
	for _, entry := range entries {
		for range entry.Members {
			all = append(all, Recruit{made[len(all)], entry.Written})
		}
	}
	return all
}

// Written returns a copy of the encounter as it was written.
func (e *Encounter) Written() *yamltree.Node { return e.tree.Clone() }

// PartyState returns the state that a side is written with.
func (e *Encounter) PartyState(side combat.Side) (state party.State) {
	for _, g := range e.Plan.ListedGroups(side) {
		for who := range g.Fighters() {
			state = append(state, party.Member{Name: e.Plan.Fighters[who].Name, Wear: g.Wear.Clone()})
		}
	}
	return state
}

// PlanWith returns the encounter's plan with one side in a state, of which somebody must be alive. That may come from
// PartyState, or from any fight that the same members were in.
func (e *Encounter) PlanWith(side combat.Side, state party.State) (*combat.Plan, error) {
	if state.Living() == 0 {
		return nil, fault.Errorf("nobody of %s is left alive", e.Plan.Sides[side].Name)
	}
	living, err := e.Ruleset.Game.BuildParty(e.members[side], state)
	if err != nil {
		return nil, err
	}
	return e.PlanOf(side, living)
}

// Members returns a side's, as they were read.
func (e *Encounter) Members(side combat.Side) []game.Member { return e.members[side] }

// PlanOf returns the encounter's plan with a party in one side's place, whose state will be carried over.
func (e *Encounter) PlanOf(side combat.Side, living []combat.Member) (*combat.Plan, error) {
	setup := e.Plan.Setup
	setup.Sides[side].Members = living
	setup.CarriesOver = true
	return e.Ruleset.Plan(setup)
}

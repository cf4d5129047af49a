package resolved

import (
	"errors"

	"github.com/riposte/riposte/internal/catalog"
	"github.com/riposte/riposte/internal/fault"
	"github.com/riposte/riposte/internal/game"
	"github.com/riposte/riposte/internal/rule"
	"github.com/riposte/riposte/internal/textfile"
	"github.com/riposte/riposte/internal/yamltree"
)

// Changes are what the command line, or a caller, alters. See encounter.Changes.
type Changes struct {
	Base      string
	Rules     []string
	Without   []string
	RuleFiles []string
	Set       []string
	Bestiary  []string
}

// A rulesetFile is the keys that choose rules, in an encounter or in a file of their own.
type rulesetFile struct {
	base  game.Word
	layer rule.Layer
}

func (f *rulesetFile) fields() yamltree.Fields {
	return yamltree.Fields{
		"base":    func(n *yamltree.Node) error { f.base.Place = n.Place; return yamltree.Text(&f.base.Text)(n) },
		"rules":   requestsField(&f.layer.Rules),
		"without": requestsField(&f.layer.Without),
		"define": func(*yamltree.Node) error {
			return errors.New("rules of your own (define) are not supported; `riposte rules` lists those that are built in")
		},
	}
}

func requestsField(into *[]rule.Request) func(*yamltree.Node) error {
	return func(n *yamltree.Node) error {
		for _, item := range n.Each() {
			requests, err := readRequests(item)
			if err != nil {
				return err
			}
			*into = append(*into, requests...)
		}
		return nil
	}
}

// readRequests reads "id", "id:key=value" or {id: {key: value}}.
func readRequests(n *yamltree.Node) (requests []rule.Request, err error) {
	if n.Kind != yamltree.Map {
		text, err := n.Value()
		if err != nil {
			return nil, err
		}
		request, err := rule.ParseRequest(text, n.Place)
		return []rule.Request{request}, err
	}
	for _, entry := range n.Items {
		request := rule.Request{ID: entry.Key, Place: entry.Place}
		if entry.Kind == yamltree.List || entry.Text != "" {
			return nil, entry.Errorf("write a rule's settings like {%s: {key: value}}", entry.Key)
		}
		for _, pair := range entry.Items {
			text, err := pair.Value()
			if err != nil {
				return nil, err
			}
			request.Settings = append(request.Settings, rule.Assignment{Name: pair.Key, Value: text})
		}
		requests = append(requests, request)
	}
	return requests, nil
}

func loadRuleset(path string) (file rulesetFile, err error) {
	text, err := textfile.Open(path)
	if err != nil {
		return file, err
	}
	tree, err := yamltree.Parse(text, path)
	if err != nil {
		return file, err
	}
	err = tree.Read("a ruleset", file.fields())
	return file, err
}

// Ruleset resolves the rules that changes ask for, with no encounter.
func Ruleset(changes ...Changes) (*rule.Ruleset, error) { return resolveRules(rulesetFile{}, changes) }

func resolveRules(own rulesetFile, changes []Changes) (*rule.Ruleset, error) {
	files := []rulesetFile{own}
	for _, c := range changes {
		for _, path := range c.RuleFiles {
			file, err := loadRuleset(path)
			if err != nil {
				return nil, err
			}
			files = append(files, file)
		}
		flags, err := c.asFile()
		if err != nil {
			return nil, err
		}
		files = append(files, flags)
	}
	var name game.Word
	var layers []rule.Layer
	for _, file := range files {
		if layers = append(layers, file.layer); file.base.Text != "" {
			name = file.base
		}
	}
	base, err := catalog.All.Base(name.Text)
	if err != nil {
		return nil, name.Wrap(err)
	}
	return catalog.All.Resolve(base, layers...)
}

func (c Changes) asFile() (rulesetFile, error) {
	file := rulesetFile{base: game.Word{Text: c.Base, Place: fault.Place{Source: "--base"}}}
	for _, text := range c.Rules {
		request, err := rule.ParseRequest(text, fault.Place{Source: "--rule"})
		if err != nil {
			return file, err
		}
		file.layer.Rules = append(file.layer.Rules, request)
	}
	for _, id := range c.Without {
		file.layer.Without = append(file.layer.Without, rule.Request{ID: id, Place: fault.Place{Source: "--without"}})
	}
	return file, nil
}

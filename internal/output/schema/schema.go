// Package schema describes encounter, expedition and ruleset files as JSON Schemas, for editors. They are made from the
// catalogue, and give the usual spelling of each key; the program also takes other letter case and spellings.
package schema

import (
	"cmp"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/text/setting"
)

// A Schema is the part of JSON Schema, draft 7, that the files need.
type Schema struct {
	Draft       string             `json:"$schema,omitempty"`
	Title       string             `json:"title,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        []string           `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Examples    []string           `json:"examples,omitempty"`
	AnyOf       []*Schema          `json:"anyOf,omitempty"`
	Items       *Schema            `json:"items,omitempty"`
	Properties  map[string]*Schema `json:"properties,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Others      *Schema            `json:"additionalProperties,omitempty"`
	Not         *Schema            `json:"not,omitempty"`
	Definitions map[string]*Schema `json:"definitions,omitempty"`
}

type keys = map[string]*Schema

func value(help string, examples ...string) *Schema {
	return &Schema{Description: help, Type: []string{"string", "number", "boolean"}, Examples: examples}
}

func oneOf(help string, words ...string) *Schema { return &Schema{Description: help, Enum: words} }

func either(forms ...*Schema) *Schema { return &Schema{AnyOf: forms} }

func ref(name string) *Schema { return &Schema{Ref: "#/definitions/" + name} }

// list is a list, or one item on its own.
func list(help string, item *Schema) *Schema {
	return &Schema{Description: help, AnyOf: []*Schema{{Type: []string{"array", "null"}, Items: item}, item}}
}

func object(help string, properties keys, required ...string) *Schema {
	return &Schema{
		Description: help,
		Type:        []string{"object"},
		Properties:  properties,
		Required:    required,
		Others:      &Schema{Not: &Schema{}},
	}
}

// named is keys of the user's own.
func named(help string, each *Schema) *Schema {
	return &Schema{Description: help, Type: []string{"object"}, Others: each}
}

// with adds a key for each spec that has none.
func with(own keys, specs []*setting.Spec) keys {
	for _, spec := range specs {
		isPhrase := func(text string) bool { return text == "" || strings.Contains(text, " ") }
		examples := slices.DeleteFunc(strings.Split(spec.Allowed, ", "), isPhrase)
		s := value(spec.Help, examples...)
		if spec.HasKeys {
			s.Type = append(s.Type, "object")
		}
		own[spec.Name] = cmp.Or(own[spec.Name], s)
	}
	return own
}

func document(title string, top keys, required ...string) *Schema {
	s := object("", top, required...)
	s.Draft = "http://json-schema.org/draft-07/schema#"
	s.Title = title
	s.Definitions = definitions()
	return s
}

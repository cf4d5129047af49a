// Package yamltree reads YAML into a small tree of text that remembers its lines. Values stay as they
// were typed, so that 4.7 or 010 is never silently made into another number.
package yamltree

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/riposte/riposte/internal/fault"
	"github.com/riposte/riposte/internal/names"
)

// Limits on a document, with its aliases expanded.
const (
	MaxNodes = 100_000
	MaxDepth = 50
)

// A Kind is the shape of a node.
type Kind int

// The kinds.
const (
	Scalar Kind = iota
	List
	Map
)

// A Node is a value. A map's entries are Items that have a Key.
type Node struct {
	fault.Place
	Kind  Kind
	Key   string
	Text  string
	Items []*Node
	// TextAt is where a scalar's text begins, inside any quotes. Place is that of its key.
	TextAt fault.Place
}

// Parse reads one YAML document. source names it in errors.
func Parse(text, source string) (*Node, error) {
	place := fault.Place{Source: source}
	if err := CheckSize(text); err != nil {
		return nil, place.Wrap(err)
	}
	file, err := parser.ParseBytes([]byte(strings.ReplaceAll(text, "\u00a0", " ")), 0)
	if e, ok := errors.AsType[yaml.Error](err); ok {
		place.Line, place.Column = e.GetToken().Position.Line, e.GetToken().Position.Column
		return nil, place.Errorf("this is not valid YAML: %s%s", e.GetMessage(), hint(text, place.Line))
	} else if err != nil {
		return nil, place.Wrap(err)
	}
	docs := slices.DeleteFunc(file.Docs, func(d *ast.DocumentNode) bool { return d.Body == nil || d.Body.Type() == ast.DirectiveType })
	if len(docs) != 1 {
		return nil, place.Errorf("it must hold one YAML document, and holds %d", len(docs))
	}
	c := converter{source: source, anchors: map[string]*Node{}}
	return c.convert(docs[0].Body)
}

// CheckSize refuses what would keep the parser busy for long, before it starts.
func CheckSize(text string) error {
	depth, marks := 0, 0
	for _, c := range text {
		switch c {
		case '[', '{':
			if depth++; depth > MaxDepth {
				return fmt.Errorf("brackets are nested more than %d deep", MaxDepth)
			}
		case ']', '}':
			depth = max(depth-1, 0)
		case ',', ':', '-':
			if marks++; marks > MaxNodes {
				return fmt.Errorf("it holds more than %d values", MaxNodes)
			}
		}
	}
	return nil
}

func hint(text string, line int) string {
	lines := strings.Split(text, "\n")
	switch at := lines[max(min(line, len(lines)), 1)-1]; {
	case strings.HasPrefix(strings.TrimLeft(at, " "), "\t"):
		return ". Indent with spaces, not tabs"
	case strings.ContainsAny(at, "“”‘"):
		return `. Use straight quotes (") around a value, not curly ones`
	case strings.HasPrefix(at, "```"):
		return ". Delete the lines of ``` that came with the pasted text"
	case strings.Contains(at, ": !"):
		return `. Put a value that begins with ! in quotes (")`
	case strings.Contains(at, "statblock"):
		return `. Put a stat block in quotes (")`
	case strings.Count(at, ": ") > 1 && !strings.Contains(at, "{"):
		return `. Put a value that has a colon in it in quotes (")`
	}
	return ""
}

type converter struct {
	source  string
	anchors map[string]*Node
	count   int
}

func (c *converter) placeOf(n ast.Node) fault.Place {
	at := n.GetToken().Position
	return fault.Place{Source: c.source, Line: at.Line, Column: at.Column}
}

func (c *converter) convert(from ast.Node) (*Node, error) {
	n := &Node{Place: c.placeOf(from)}
	if n.TextAt = n.Place; from.GetToken().Type == token.DoubleQuoteType || from.GetToken().Type == token.SingleQuoteType {
		n.TextAt.Column++
	}
	c.count++
	switch from := from.(type) {
	case *ast.MappingNode:
		if n.Kind = Map; len(from.Values) > 0 {
			n.Place = c.placeOf(from.Values[0].Key)
		}
		return n, c.addEntries(n, from.Values)
	case *ast.SequenceNode:
		n.Kind = List
		for _, value := range from.Values {
			item, err := c.convert(value)
			if err != nil {
				return nil, err
			}
			n.Items = append(n.Items, item)
		}
	case *ast.AnchorNode:
		value, err := c.convert(from.Value)
		c.anchors[from.Name.GetToken().Value] = value
		return value, err
	case *ast.AliasNode:
		target := c.anchors[from.Value.GetToken().Value]
		if target == nil {
			return nil, n.Errorf("%s refers to no anchor; put text that starts with * in quotes", from)
		}
		if c.count += target.size(); c.count > MaxNodes {
			return nil, n.Errorf("with its aliases the file holds more than %d values", MaxNodes)
		}
		return target.Clone(), nil
	case *ast.TagNode:
		return nil, n.Errorf("put text that starts with ! in quotes")
	case *ast.LiteralNode:
		n.Text, n.TextAt.Line, n.TextAt.Column = from.Value.Value, n.Line+1, 0
	case *ast.StringNode:
		n.Text = from.Value
	case *ast.NullNode:
	default:
		n.Text = from.GetToken().Value
	}
	return n, nil
}

func (c *converter) addEntries(n *Node, entries []*ast.MappingValueNode) error {
	var inherited []*Node
	for _, entry := range entries {
		value, err := c.convert(entry.Value)
		if err != nil {
			return err
		}
		if entry.Key.IsMergeKey() && value.Kind == Map {
			inherited = append(inherited, value.Items...)
			continue
		}
		value.Key, value.Place = entry.Key.GetToken().Value, c.placeOf(entry.Key)
		n.Items = append(n.Items, value)
	}
	for _, item := range inherited {
		if n.Get(item.Key) == nil {
			n.Items = append(n.Items, item)
		}
	}
	return nil
}

func (n *Node) size() int {
	size := 1
	for _, item := range n.Items {
		size += item.size()
	}
	return size
}

// Clone returns a copy that shares nothing.
func (n *Node) Clone() *Node {
	clone := *n
	clone.Items = nil
	for _, item := range n.Items {
		clone.Items = append(clone.Items, item.Clone())
	}
	return &clone
}

// Get returns a map's entry, whatever the key's case and spelling, or nil.
func (n *Node) Get(key string) *Node {
	if i := slices.IndexFunc(n.Items, func(item *Node) bool { return names.Key(item.Key) == names.Key(key) }); i >= 0 && n.Kind == Map {
		return n.Items[i]
	}
	return nil
}

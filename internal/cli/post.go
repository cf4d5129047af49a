package cli

import (
	"bytes"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/input/campaign"
	"github.com/riposte/riposte/internal/input/dungeon"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/output/post"
	"github.com/riposte/riposte/internal/output/report"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/files"
	"github.com/riposte/riposte/internal/text/lazy"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/text/textfile"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// postFlags are for a result that is also written as a page.
type postFlags struct {
	path   string
	format post.Format
	words  []string     // of the command, before it has changed any flag
	input  bytes.Buffer // what it read from standard input
}

// formFlags change no figure.
var formFlags = []string{"out", "site", "plot", "json", "csv", "workers"}

func (p *postFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&p.path, "out", "", "also write a page to post, in a `FILE` that ends in .html or .md")
	addSiteFlag(cmd)
	cmd.PreRunE = func(cmd *cobra.Command, args []string) (err error) {
		if p.path == "" {
			return nil
		}
		p.words = append(strings.Fields(cmd.CommandPath()), args...)
		cmd.Flags().Visit(func(f *pflag.Flag) {
			if !slices.Contains(formFlags, f.Name) {
				p.words = append(p.words, wordsOf(f)...)
			}
		})
		cmd.SetIn(io.TeeReader(cmd.InOrStdin(), &p.input))
		p.format, err = post.FormatOf(p.path)
		return err
	}
}

func wordsOf(f *pflag.Flag) (words []string) {
	values := []string{f.Value.String()}
	if list, ok := f.Value.(pflag.SliceValue); ok {
		values = list.GetSlice()
	}
	for _, value := range values {
		switch f.NoOptDefVal {
		case "":
			words = append(words, "--"+f.Name, value)
		case value:
			words = append(words, "--"+f.Name)
		}
	}
	return words
}

var plainWord = lazy.MustCompile(`^[\w./:=,+%-]+$`)

// quoted is in double quotes where it can be, for every system's shell takes those.
func quoted(word string) string {
	switch {
	case plainWord.MatchString(word):
		return word
	case !strings.ContainsAny(word, "\"$`\\!"):
		return `"` + word + `"`
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// publicName keeps the folders above this one out of a post.
func publicName(path string) string {
	if filepath.IsLocal(path) {
		return filepath.ToSlash(filepath.Clean(path))
	}
	return files.Name(path)
}

func (s *studyFlags) writePost(cmd *cobra.Command, f report.Finding) error {
	if s.post.path == "" {
		return nil
	}
	const inputName = "input.yaml"
	input := s.post.input.String()
	cmd.SetIn(strings.NewReader(input))
	read := &files.Recorder{Source: files.Disk}
	p := post.Post{Finding: f}
	if err := s.describe(cmd, read, &p); err != nil {
		return err
	}
	if input != "" {
		text, _ := textfile.Read(strings.NewReader(input), inputName) // it has been read before
		p.Files = append(p.Files, post.FileOf(inputName, text))
	}
	for _, path := range read.Paths() {
		text, _ := files.Text(files.Disk, path) // a workbook or a folder is only named
		p.Files = append(p.Files, post.FileOf(publicName(path), text))
	}
	p.Command = strings.Join(names.Map(s.post.words, func(word string) string {
		switch {
		case word == "-":
			return inputName
		case slices.Contains(read.Paths(), word):
			return quoted(publicName(word))
		}
		return quoted(word)
	}), " ")
	page, err := p.Render(s.post.format)
	if err != nil {
		return err
	}
	return save(s.post.path, page)
}

// describe reads the command's input again, to learn its rules and which files it needs. A fight also gets its link.
func (s *studyFlags) describe(cmd *cobra.Command, read files.Source, p *post.Post) (err error) {
	args, changes := cmd.Flags().Args(), resolved.Changes(s.changes)
	switch name := cmd.Name(); {
	case name == "career":
		tree, dir, err := readTree(cmd, read, args)
		if err != nil {
			return err
		}
		c, err := campaign.Resolve(tree, dir, []resolved.Changes{changes})
		if err == nil {
			p.Rules = c.Camp().Ruleset
		}
		return err
	case name == "expedition" || isExpedition(args):
		tree, dir, err := readTree(cmd, read, args)
		if err != nil {
			return err
		}
		d, err := dungeon.Resolve(tree, dir, []resolved.Changes{changes})
		if err == nil {
			p.Rules = d.Camp.Ruleset
		}
		return err
	case name == "threat" || name == "weapons" || name == "report" || len(args) == 0:
		return s.describeRules(cmd, read, p)
	}
	e, err := resolveEncounter(cmd, args, read, s.changes)
	if err != nil {
		return err
	}
	p.Rules, p.Fight = e.Ruleset, e.Plan
	if p.Link, err = linkTo(cmd, e); err != nil {
		cmd.PrintErrf("The page has no link: %v.\n", err)
	}
	return nil
}

// describeRules is for a study of a ruleset, which may also be given monsters and a party.
func (s *studyFlags) describeRules(cmd *cobra.Command, read files.Source, p *post.Post) (err error) {
	for _, path := range s.changes.Bestiary {
		if read.Folder(path) == nil {
			_, _ = files.Text(read, path) // only so that it is noted
		}
	}
	party, _ := cmd.Flags().GetString("party")
	if party == "" {
		p.Rules, err = resolved.RulesetIn(read, resolved.Changes(s.changes))
		return err
	}
	e, err := loadParty(read, party, s.changes)
	if err == nil {
		p.Rules = resolved.Of(e).Ruleset
	}
	return err
}

// readTree reads the file that is a command's one argument. With none, the tree is empty.
func readTree(cmd *cobra.Command, source files.Source, args []string) (*yamltree.Node, files.Dir, error) {
	if len(args) == 0 {
		return yamltree.NewMap(fault.Place{}, ""), files.Dir{Source: source, Path: "."}, nil
	}
	return readEncounter(cmd, args, source, encounter.Changes{})
}

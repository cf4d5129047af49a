package shelf

import (
	"bytes"
	"io"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/input/bestiary"
	"github.com/riposte/riposte/internal/input/dungeon"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/input/spreadsheet"
	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/store"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/files"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/text/textfile"
	"github.com/riposte/riposte/internal/text/yamltree"
	"github.com/riposte/riposte/internal/web/site"
)

// Upload saves the file that a form has sent as its field file.
func Upload(w http.ResponseWriter, r *http.Request, s *site.Site) (f store.Saved, err error) {
	err = withSentFile(r, s, func(name string, data []byte) error {
		columns, err := statblock.ParseColumns(r.Form["column"])
		if err == nil {
			f, err = recognise(name, data, columns)
		}
		return err
	})
	if err != nil {
		return f, err
	}
	return KeepWithUndo(r.Context(), w, s.Store, f, r.FormValue("replace") != "")
}

func withSentFile(r *http.Request, s *site.Site, use func(name string, data []byte) error) error {
	if r.MultipartForm == nil || len(r.MultipartForm.File["file"]) != 1 {
		return fault.Errorf("choose a file to upload")
	}
	sent := r.MultipartForm.File["file"][0]
	if err := checkSize(sent.Filename, int(sent.Size), maxMonsterBytes); err != nil {
		return err
	}
	return s.Gate.Do(r.Context(), func() error {
		file, err := sent.Open()
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		data, err := io.ReadAll(file)
		if err != nil {
			return err
		}
		return use(sent.Filename, data)
	})
}

// recognise tells a file's kind by what it holds. Text is kept as it is, and a workbook becomes YAML.
func recognise(name string, data []byte, columns statblock.Columns) (store.Saved, error) {
	ending := path.Ext(name)
	stem := strings.TrimSuffix(name, ending)
	text, notText := textfile.Read(bytes.NewReader(data), name)
	var header spreadsheet.Line
	switch strings.ToLower(ending) {
	case ".yaml", ".yml", ".json":
		tree, err := yamltree.Parse(text, name)
		if notText == nil && err == nil && kindOf(tree) != store.Monsters {
			return store.Saved{Name: stem, Kind: kindOf(tree), Text: text}, nil
		}
	case ".csv", ".tsv":
		var err error
		header, err = headerOf(name, text)
		if err != nil {
			return store.Saved{}, err
		}
		if columns != nil {
			if text, err = withHeadings(text, columns); err != nil {
				return store.Saved{}, err
			}
			data, columns = []byte(text), nil
		} else if isTable(header) {
			return store.Saved{Name: name, Kind: store.Table, Text: text}, nil
		}
	}
	c, err := bestiary.Read(files.Hold(map[string]string{name: string(data)}), name,
		bestiary.Options{Columns: columns})
	f := store.Saved{Name: Name(name), Kind: store.Monsters, Text: text}
	switch {
	case err != nil && len(c.Skipped) == 1 && c.Skipped[0].Name == stem && header.Cells != nil:
		return f, unknownHeadings(name, header)
	case err != nil:
		return f, err
	case len(c.Monsters) > maxMonsters:
		return f, fault.Errorf("%.80q has more than the limit of %d monsters; part it into smaller files",
			name, maxMonsters)
	case notText != nil:
		return fromWorkbook(stem, c)
	case f.Name == name && f.FileName() != name: // an ending that says nothing
		f.Name += ".txt"
	}
	return f, nil
}

func kindOf(tree *yamltree.Node) store.Kind {
	listsCharacters := tree.Kind == yamltree.List && len(tree.Items) > 0 && tree.Items[0].Get("class") != nil
	switch {
	case tree.Get("sides") != nil:
		return store.Encounter
	case dungeon.IsExpedition(tree):
		return store.Expedition
	case tree.Get("members") != nil, listsCharacters:
		return store.Party
	case tree.Get("dice") != nil && tree.Get("rows") != nil:
		return store.Table
	case tree.Get("name") == nil && slices.ContainsFunc(tree.Items, isOnlyInRulesets):
		return store.Ruleset
	}
	return store.Monsters
}

func isOnlyInRulesets(entry *yamltree.Node) bool {
	return resolved.IsRulesetKey(entry.Key) && names.Key(entry.Key) != "monsters"
}

const notRead = "# Not read: "

// fromWorkbook writes a workbook's monsters as YAML, under a comment for each thing that could not be read.
func fromWorkbook(name string, c *bestiary.Collection) (store.Saved, error) {
	var comments strings.Builder
	skipped := names.Map(c.Skipped, func(s bestiary.Skipped) string { return s.Err.Error() })
	for _, line := range append(skipped, c.Notes...) {
		comments.WriteString(notRead + strings.Join(strings.Fields(line), " ") + "\n")
	}
	text, err := bestiary.YAML(c.Monsters)
	return store.Saved{Name: name, Kind: store.Monsters, Text: comments.String() + text}, err
}

// NotRead returns what could not be read of the workbook that a file was made from.
func NotRead(f store.Saved) (lines []string) {
	for line := range strings.Lines(f.Text) {
		if said, ok := strings.CutPrefix(line, notRead); ok {
			lines = append(lines, strings.TrimSpace(said))
		}
	}
	return lines
}

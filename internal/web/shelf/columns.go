package shelf

import (
	"bytes"
	"encoding/csv"
	"net/http"
	"path"
	"strings"

	"github.com/riposte/riposte/internal/input/spreadsheet"
	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/text/textfile"
	"github.com/riposte/riposte/internal/web/site"
)

// mostColumns is how many a page asks about.
const mostColumns = 100

// SentColumns returns the columns of the spreadsheet that a form has sent, if any of them would not be read.
func SentColumns(r *http.Request, s *site.Site) (columns statblock.Columns, err error) {
	err = withSentFile(r, s, func(name string, data []byte) error {
		for _, lines := range sheetsIn(name, data) {
			if found := statblock.ColumnsIn(lines); found.Unread() != nil && columns == nil {
				columns = found[:min(len(found), mostColumns)]
			}
		}
		return nil
	})
	return columns, err
}

// sheetsIn returns what a file may have of monsters. Uploading it tells of any fault.
func sheetsIn(name string, data []byte) [][]spreadsheet.Line {
	switch strings.ToLower(path.Ext(name)) {
	case ".xlsx", ".xlsm":
		sheets, _ := spreadsheet.ReadXLSX(bytes.NewReader(data), name)
		return sheets
	case ".csv", ".tsv":
		text, _ := textfile.Read(bytes.NewReader(data), name)
		if header, err := headerOf(name, text); err == nil && !isTable(header) {
			lines, _ := spreadsheet.ReadCSV(text, name)
			return [][]spreadsheet.Line{lines}
		}
	}
	return nil
}

// withHeadings returns a sheet under the headings that the user chose, so that it is always read the same way.
func withHeadings(text string, columns statblock.Columns) (string, error) {
	lines, err := spreadsheet.ReadCSV(text, "")
	if err != nil {
		return "", err
	}
	columns.Rename(lines)
	var rows [][]string
	for _, line := range lines {
		rows = append(rows, line.Cells)
	}
	var b strings.Builder
	err = csv.NewWriter(&b).WriteAll(rows)
	return b.String(), err
}

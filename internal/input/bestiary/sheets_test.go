package bestiary_test

import (
	"archive/zip"
	"bytes"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/riposte/riposte/internal/input/bestiary"
	"github.com/riposte/riposte/internal/input/statblock"
)

const mite = "Mite|3|4|7|[[2 × claw (1d6)]]"

func TestSheetsWithTheirOwnColumns(t *testing.T) {
	for _, text := range []string{
		"Name|AC|HD|Attack short|Attack long|Dmg short|ML\nMite|3|4|2|2 claws|1d6|7\n",
		"Label|Name|AC|HD|Attack long|Dmg short|Dmg long|ML\nm|Mite|3|4|2 claws|x|1d6\\?1d6|7\n",
		"Creature,Armor,Hit Dice,Weapon,Dmg (avg),Mrl\nMite,3,4,2 claws,1d6,7\n",
		"Beast;Armor;AC;HD;Attacks;ML\nMite;chitin;3;4;2 claws (1d6);7\n",
	} {
		for _, name := range []string{"a.csv", "a.txt"} {
			if c, err := open(t, name, text); err != nil || brief(c.Monsters) != mite {
				t.Errorf("%s as %s: %s, %v", text, name, brief(c.Monsters), err)
			}
		}
	}
}

func TestTheUserSaysWhichColumnIsWhich(t *testing.T) {
	const text = "Who,Hide,Bulk,Blows,Nerve,AC\nMite,3,4,2 claws (1d6),7,cool\n"
	if _, err := open(t, "a.csv", text); err == nil || !strings.Contains(err.Error(), "Who, Hide, Bulk, Blows, Nerve") {
		t.Errorf("the columns are not shown: %v", err)
	}
	columns, err := statblock.ParseColumns([]string{"hide=AC", "Bulk=hit dice", "Blows=attacks", "Nerve=ML",
		"Legs=size"})
	if err != nil {
		t.Fatal(err)
	}
	c := bestiary.Collection{Options: bestiary.Options{Columns: columns}}
	err = c.Add(filepath.Join(folder(t, map[string]string{"a.csv": text}), "a.csv"))
	if err != nil || brief(c.Monsters) != mite || !strings.Contains(strings.Join(c.Notes, " "), `no column "Legs"`) {
		t.Errorf("got %s, %q, %v", brief(c.Monsters), c.Notes, err)
	}
	for _, wrong := range []string{"Hide", "Hide=luck"} {
		if _, err := statblock.ParseColumns([]string{wrong}); err == nil {
			t.Errorf("%s is taken", wrong)
		}
	}
}

// threeNewts is a workbook in which each has half a hit die, shown in another way.
func threeNewts(t *testing.T) []byte {
	t.Helper()
	const general, whole, fraction = 0, 1, 12
	book := excelize.NewFile()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	must(book.SetSheetRow("Sheet1", "A1", &[]string{"Name", "AC", "HD", "Attacks"}))
	for row, format := range map[string]int{"2": general, "3": whole, "4": fraction} {
		style, err := book.NewStyle(&excelize.Style{NumFmt: format})
		must(err)
		must(book.SetSheetRow("Sheet1", "A"+row, &[]string{"Newt", "7", "", "1 bite (1d4)"}))
		must(book.SetCellFloat("Sheet1", "C"+row, 0.5, -1, 64))
		must(book.SetCellStyle("Sheet1", "C"+row, "C"+row, style))
	}
	saved, err := book.WriteToBuffer()
	must(err)
	return saved.Bytes()
}

func TestANumberIsReadAsItIsStoredAndNotAsItIsShown(t *testing.T) {
	c, err := open(t, "a.xlsx", string(threeNewts(t)))
	if got := brief(c.Monsters) + "\n"; err != nil || got != strings.Repeat("Newt|7|½|12|[[1 × bite (1d4)]]\n", 3) {
		t.Errorf("got %s, %v", got, err)
	}
}

func withSheet(t *testing.T, book []byte, change func(string) string) string {
	t.Helper()
	parts, err := zip.NewReader(bytes.NewReader(book), int64(len(book)))
	if err != nil {
		t.Fatal(err)
	}
	var changed strings.Builder
	w := zip.NewWriter(&changed)
	for _, part := range parts.File {
		from, _ := part.Open()
		data, _ := io.ReadAll(from)
		if strings.HasSuffix(part.Name, "sheet1.xml") {
			data = []byte(change(string(data)))
		}
		to, _ := w.Create(part.Name)
		_, _ = to.Write(data)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return changed.String()
}

func TestADamagedWorkbookSaysThatRowsAreMissing(t *testing.T) {
	const lastRow = `<row r="4"`
	for name, damage := range map[string]func(string) string{
		"cut short":      func(sheet string) string { return strings.Split(sheet, lastRow)[0] },
		"bare ampersand": func(sheet string) string { return strings.Replace(sheet, lastRow, "& "+lastRow, 1) },
	} {
		if _, err := open(t, "a.xlsx", withSheet(t, threeNewts(t), damage)); err == nil ||
			!strings.Contains(err.Error(), "rows would be missing") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

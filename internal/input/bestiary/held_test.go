package bestiary_test

import (
	"fmt"
	"testing"

	"github.com/riposte/riposte/internal/input/bestiary"
	"github.com/riposte/riposte/internal/text/files"
)

func TestManyHeldFilesAreEachReadOnceUntilTheyChange(t *testing.T) {
	read := func(file, ac int) *bestiary.Collection {
		name := fmt.Sprintf("held %d.txt", file)
		text := fmt.Sprintf("Eft: AC %d, HD 1, Att bite (1d4)", ac)
		c, err := bestiary.Read(files.Hold(map[string]string{name: text}), name, bestiary.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return c
	}
	var first []*bestiary.Collection
	for file := range 300 {
		first = append(first, read(file, 7))
	}
	for file, c := range first {
		if read(file, 7) != c {
			t.Fatalf("file %d was read again", file)
		}
	}
	if ac := read(0, 3).Monsters[0].AC; ac != 3 {
		t.Errorf("after a change the AC is %d", ac)
	}
}

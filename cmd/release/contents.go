package main

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

type file struct {
	name       string
	data       []byte
	executable bool
}

// readDocuments returns what every archive holds beside the program.
func readDocuments(clone fs.FS) (documents []file, err error) {
	for _, root := range []string{"LICENSE", "NOTICE.md", "README.md", "docs", "examples", "schemas"} {
		err := fs.WalkDir(clone, root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(clone, name)
			documents = append(documents, file{name: name, data: data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return documents, nil
}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)

// librariesLicences gathers the licences of Go and of the modules in a program, most of which ask to go with it.
func librariesLicences(paths []string) (file, error) {
	list := append([]string{"list", "-m", "-f", "{{.Path}} {{.Dir}}"}, paths...)
	modules, err := exec.Command("go", list...).Output()
	if err != nil {
		return file{}, err
	}
	all := file{
		name: "LICENSES-OF-LIBRARIES.txt",
		data: []byte("Go's own library has the same licence as golang.org/x/text, below.\n\n"),
	}
	for line := range strings.Lines(string(modules)) {
		module, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		licences, err := licencesIn(module, dir)
		if err != nil {
			return file{}, err
		}
		all.data = append(all.data, licences...)
	}
	return all, nil
}

func licencesIn(module, dir string) (licences []byte, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if entry.IsDir() || !licenceName.MatchString(entry.Name()) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		licences = fmt.Appendf(licences, "==== %s: %s\n\n%s\n", module, entry.Name(), text)
	}
	if licences == nil {
		return nil, fmt.Errorf("%s has no licence", module)
	}
	return licences, nil
}

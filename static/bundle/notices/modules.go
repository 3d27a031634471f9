package notices

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// programs are what is built for each system and processor.
var programs = map[string]string{
	"linux/amd64": "cmd/server", "linux/arm64": "cmd/server",
	"darwin/amd64": "cmd/server", "darwin/arm64": "cmd/server",
	"windows/amd64": "cmd/server", "js/wasm": "web/site/wasm",
}

const packageLine = `{{with .Module}}{{if not .Main}}{{.Path}}|{{.Version}}|{{.Dir}}|{{$.Dir}}{{end}}{{end}}`

// modules are those with a package in a program. A licence counts if it stands in or above such a package.
func modules() ([]work, error) {
	folders := map[string]map[string]bool{} // by path and version
	for platform, program := range programs {
		system, processor, _ := strings.Cut(platform, "/")
		list := exec.Command("go", "list", "-deps", "-buildvcs=false", "-f", packageLine, "../"+program)
		list.Env, list.Stderr = append(list.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0"), os.Stderr
		listed, err := list.Output()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", list, err)
		}
		for line := range strings.Lines(string(listed)) {
			fields := strings.Split(strings.TrimSpace(line), "|")
			title, top := fields[0]+" "+fields[1], fields[2]
			if folders[title] == nil {
				folders[title] = map[string]bool{}
			}
			for folder := fields[3]; len(folder) >= len(top); folder = filepath.Dir(folder) {
				folders[title][folder] = true
			}
		}
	}
	var found []work
	for _, title := range slices.Sorted(maps.Keys(folders)) {
		var w work
		w.name, w.version, _ = strings.Cut(title, " ")
		for _, folder := range slices.Sorted(maps.Keys(folders[title])) {
			texts, err := licencesIn(folder)
			if err != nil {
				return nil, err
			}
			w.texts = append(w.texts, texts...)
		}
		found = append(found, w)
	}
	return found, nil
}

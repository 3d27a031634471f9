package script

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"shufflescope/engine/workspace"
)

// places are the names of the files that come from another machine, such as
// hdfs://host/data/a.txt or C:\data\a.txt, and so must move into the current folder.
type places []string

var (
	foreign  = regexp.MustCompile(`^[/~]|[:\\]|(^|/)\.\.(/|$)`)
	notLocal = strings.NewReplacer(`\`, "/", ":", "_", "~", "_")
)

func placeFiles(files []workspace.File) (p places) {
	for _, file := range files {
		if foreign.MatchString(file.Name) {
			p = append(p, file.Name)
		}
	}
	return p
}

// moved returns the new name of a file, or of a folder or pattern that leads to one. It is "" for any other text.
func (p places) moved(name string) string {
	leadsTo := func(file string) bool {
		matched, _ := path.Match(name, file)
		return matched || file == name || strings.HasPrefix(file, strings.TrimRight(name, "/")+"/")
	}
	if strings.Trim(name, "/.:") == "" || !slices.ContainsFunc(p, leadsTo) {
		return ""
	}
	// Cleaning from the root removes each "..".
	return "data" + path.Clean("/"+notLocal.Replace(strings.Replace(name, "://", "/", 1)))
}

func (p places) nameOf(file workspace.File) string {
	if slices.Contains(p, file.Name) {
		return p.moved(file.Name)
	}
	return file.Name
}

func packed(data []byte) []byte {
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	_, _ = packer.Write(data) // a buffer takes all
	_ = packer.Close()
	return packed.Bytes()
}

const unpack = `}
for _name, _data in _files.items():
    _path = pathlib.Path(_name)
    if not _path.exists():
        _path.parent.mkdir(parents=True, exist_ok=True)
        _path.write_bytes(zlib.decompress(base64.b64decode(_data)))
`

func writeFiles(text *strings.Builder, files []workspace.File, p places) {
	if len(files) == 0 {
		return
	}
	text.WriteString("\n# The data files.\nimport base64\nimport pathlib\nimport zlib\n\n_files = {\n")
	for _, file := range files {
		fmt.Fprintf(text, "    %s: %q,\n", quote(p.nameOf(file)), base64.StdEncoding.EncodeToString(packed(file.Data)))
	}
	text.WriteString(unpack)
}

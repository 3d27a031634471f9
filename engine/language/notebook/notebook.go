// Package notebook turns a Jupyter notebook into one program.
package notebook

import (
	"bytes"
	"encoding/json"
	"shufflescope/engine/phrase"
	"strings"
)

type document struct {
	Cells []struct {
		Type   string `json:"cell_type"`
		Source lines  `json:"source"`
	} `json:"cells"`
	Metadata struct {
		Kernel struct{ Language string } `json:"kernelspec"`
	} `json:"metadata"`
}

// lines is a cell's text, which the format allows as a string or as a list of them.
type lines string

func (l *lines) UnmarshalJSON(data []byte) error {
	var parts []string
	if json.Unmarshal(data, &parts) != nil {
		return json.Unmarshal(data, (*string)(l))
	}
	*l = lines(strings.Join(parts, ""))
	return nil
}

// CellMarker starts each code cell, as editors spell it. A bare expression before one is echoed.
const CellMarker = "# %%"

// Program returns the notebook's code cells in order, with its other cells as comments.
func Program(data []byte) (string, error) {
	var notebook document
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &notebook); err != nil {
		return "", phrase.Error("this is not a notebook, or it is cut short ({{.cause}}): save it again from Jupyter", "cause", err)
	}
	if notebook.Cells == nil {
		return "", phrase.Error("this notebook has no cells, or is older than format 4: save it again from Jupyter")
	}
	if language := notebook.Metadata.Kernel.Language; language != "" && !strings.HasPrefix(strings.ToLower(language), "python") {
		return "", phrase.Error("this notebook is in {{.language}}, and Shufflescope runs only Python", "language", language)
	}
	var cells []string
	for _, cell := range notebook.Cells {
		text := strings.TrimRight(strings.ReplaceAll(string(cell.Source), "\r\n", "\n"), " \t\r\n")
		switch {
		case text == "":
		case cell.Type == "code":
			cells = append(cells, CellMarker+"\n"+text+"\n")
		default:
			cells = append(cells, "# "+strings.NewReplacer("\n", "\n# ", "\r", "\n# ").Replace(text)+"\n")
		}
	}
	return strings.Join(cells, "\n"), nil
}

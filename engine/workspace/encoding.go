package workspace

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"shufflescope/engine/phrase"
)

// Version is the format that Encode writes. Decode reads every version up to it.
const Version = 1

type stored struct {
	Version int `json:"version"`
	Workspace
}

// Encode returns the workspace as it is stored in files, links and drafts.
func (w Workspace) Encode() []byte {
	data, err := json.Marshal(stored{Version, w})
	if err != nil {
		panic(err) // every field is plain data
	}
	return data
}

// Decode reads what Encode wrote, in this release or an earlier one.
func Decode(data []byte) (Workspace, error) {
	var document stored
	if err := json.Unmarshal(data, &document); err != nil {
		return Workspace{}, phrase.Error("this is not a whole Shufflescope workspace: {{.cause}}", "cause", err)
	}
	switch {
	case document.Version < 1:
		return Workspace{}, phrase.Error("this is not a Shufflescope workspace: it has no format version")
	case document.Version > Version:
		return Workspace{}, phrase.Error("this workspace has format {{.version}}, and this Shufflescope reads up to format {{.otherVersion}}: open it with a newer one", "version", document.Version, "otherVersion", Version)
	}
	return document.Workspace, document.Validate()
}

// Hash identifies the workspace, and so its run.
func (w Workspace) Hash() string {
	sum := sha256.Sum256(w.Encode())
	return hex.EncodeToString(sum[:])
}

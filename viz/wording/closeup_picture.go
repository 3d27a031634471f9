package wording

// For closeup/picture/draw.go.
const (
	Empty   Phrase = "empty"
	Records Phrase = `{{count .n "record"}}`
	AndMore Phrase = "and {{number .n}} more"
)

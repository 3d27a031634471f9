package protocol

import (
	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

// Encode leaves < and > as they are, since SVG is full of them and no reply lands in HTML.
// It writes no null for an empty list or map, as the page's types promise.
func Encode(value any) []byte {
	text, err := jsonv2.Marshal(value, jsonv1.DefaultOptionsV1(), jsontext.EscapeForHTML(false),
		jsonv2.FormatNilSliceAsNull(false), jsonv2.FormatNilMapAsNull(false))
	if err != nil {
		panic(err) // requests and messages are plain data
	}
	return text
}

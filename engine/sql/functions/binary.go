package functions

import (
	"encoding/base64"
	"encoding/hex"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func init() {
	declare("to_binary(col, format=None)", "The bytes that text spells in hex, base64 or utf-8.", `"name", F.lit("utf-8")`, toBinary)
	declare("try_to_binary(col, format=None)", "Like to_binary, but NULL for text that spells none.", `"name"`, orNull(toBinary))

	declare("is_valid_utf8(str)", "Whether a text's bytes are UTF-8.", `"name"`, typed("string -> boolean?", func(v values) any { return utf8.ValidString(v.text(0)) }))
	declare("make_valid_utf8(str)", "A text with � for the bytes that are not UTF-8.", `"name"`, typed("string -> string?", func(v values) any {
		mended, _ := unicode.UTF8.NewDecoder().String(v.text(0)) // It replaces what it cannot decode.
		return mended
	}))
	validate := typed("string -> string?", func(v values) any {
		if !utf8.ValidString(v.text(0)) {
			panic(failure("IllegalArgumentException", "INVALID_UTF8_STRING", "%q is not UTF-8.", v[0]))
		}
		return v[0]
	})
	declare("validate_utf8(str)", "A text as it is, or an error if its bytes are not UTF-8.", `"name"`, validate)
	declare("try_validate_utf8(str)", "A text as it is, or NULL if its bytes are not UTF-8.", `"name"`, orNull(validate))
}

var binarySpellings = map[string]func(string) ([]byte, error){
	"hex":   func(text string) ([]byte, error) { return hex.DecodeString(strings.Repeat("0", len(text)%2) + text) },
	"utf-8": func(text string) ([]byte, error) { return []byte(text), nil },
	"utf8":  func(text string) ([]byte, error) { return []byte(text), nil },
	"base64": func(text string) ([]byte, error) {
		if text = strings.Join(strings.Fields(text), ""); strings.HasSuffix(text, "=") {
			return base64.StdEncoding.DecodeString(text)
		}
		return base64.RawStdEncoding.DecodeString(text)
	},
}

func toBinary(c *Call) expr.Expr {
	if c.expect("string"); len(c.Args) > 1 && !expr.Foldable(c.Args[1]) {
		c.constant(1, types.String)
	}
	spelling := func(v values) string { return strings.ToLower(append(v[:len(v):len(v)], "hex").text(1)) }
	return c.shaped("string -> binary?", true, func(v values) any {
		parse := binarySpellings[spelling(v)]
		if parse == nil {
			panic(ast.Invalid("DATATYPE_MISMATCH.INVALID_ARG_VALUE", "The format of `%s` must be hex, base64 or utf-8, but it is '%s'.", c.Name, v[1]))
		}
		data, err := parse(v.text(0))
		if err != nil {
			panic(failure("IllegalArgumentException", "CONVERSION_INVALID_INPUT", "'%s' is not %s.", v[0], spelling(v)).WithHint("Use try_to_binary to get NULL instead."))
		}
		return value.Bytes(data)
	})
}

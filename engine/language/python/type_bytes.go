package python

import (
	"encoding/hex"
	"math/big"
	"strings"

	"shufflescope/engine/value"
)

func init() {
	bytesClass.Constructor("source=b'', encoding=..., errors=...", newBytes)
	bytesClass.Method("decode", "encoding=..., errors=...", func(c Call) Value {
		return codecArguments(c, 0).decode(string(c.Self.(value.Bytes)))
	})
	strClass.Method("encode", "encoding=..., errors=...", func(c Call) Value { return codecArguments(c, 0).encode(c.Self.(string)) })
	bytesClass.Method("hex", "", func(c Call) Value { return hex.EncodeToString([]byte(c.Self.(value.Bytes))) })
	bytesClass.Static("fromhex", "string, /", func(c Call) Value {
		data, err := hex.DecodeString(strings.Join(strings.Fields(c.Str(0)), ""))
		if err != nil {
			panic(value.ValueError("non-hexadecimal number found in fromhex() arg"))
		}
		return value.Bytes(data)
	})
	bytesClass.Method("__mod__", "operand, /", func(Call) Value { panic(Unsupported("formatting bytes with %")) })
	bytesClass.Lacks("maketrans", "translate")
}

func newBytes(c Call) Value {
	text, isText := c.Args[0].(string)
	switch count, isCount := value.AsInt(c.Args[0]); {
	case isText && c.Omitted(1):
		panic(value.TypeError("string argument without an encoding"))
	case isText:
		return codecArguments(c, 1).encode(text)
	case !c.Omitted(1):
		panic(value.TypeError("encoding without a string argument"))
	case isCount && count < 0:
		panic(value.ValueError("negative count"))
	case isCount:
		value.CheckText(int(count))
		return value.Bytes(make([]byte, count))
	}
	return value.Bytes(c.In.bytesOf(c.Args[0]))
}

func (in *Interpreter) bytesOf(numbers Value) (data []byte) {
	if _, isText := numbers.(string); isText || !in.IsIterable(numbers) {
		panic(value.TypeError("cannot convert '%s' object to bytes", value.TypeName(numbers)))
	}
	for item := range in.Iterate(numbers) {
		data = append(data, byteArgument(item, "bytes"))
		value.CheckText(len(data))
	}
	return data
}

func byteArgument(v Value, noun string) byte {
	if _, isBig := v.(*big.Int); isBig || ToInt(v) < 0 || ToInt(v) > 255 {
		panic(value.ValueError("%s must be in range(0, 256)", noun))
	}
	return byte(ToInt(v))
}

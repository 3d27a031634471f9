package functions

import (
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash"
	"hash/crc32"
	"math"
	"regexp"
	"strings"

	"github.com/cespare/xxhash/v2"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/formats"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func init() {
	declare("hash(*cols)", "The Murmur3 hash by which a shuffle places a row.", `"name", "age"`, func(c *Call) expr.Expr {
		return hashing(c, types.Integer, func(v any, t *types.Type, seed int64) int64 { return int64(types.Hash(v, t, int32(seed))) })
	})
	declare("xxhash64(*cols)", "A 64-bit hash of a row's values.", `"name", "age"`, func(c *Call) expr.Expr { return hashing(c, types.Long, xxHash) })
	declare("md5(col)", "The MD5 digest, in hexadecimal.", `"name"`, typed("binary -> string", func(v values) any { return digest(md5.New(), v) }))
	declare("sha1(col)", "The SHA-1 digest, in hexadecimal.", `"name"`, typed("binary -> string", func(v values) any { return digest(sha1.New(), v) }))
	synonyms("sha1", "sha")
	declare("sha2(col, numBits)", "The SHA-2 digest of 224, 256, 384 or 512 bits, in hexadecimal.", `"name", 256`, typed("binary, int -> string?", func(v values) any {
		if start := map[int]func() hash.Hash{0: sha256.New, 224: sha256.New224, 256: sha256.New, 384: sha512.New384, 512: sha512.New}[v.int(1)]; start != nil {
			return digest(start(), v)
		}
		return nil
	}))
	declare("crc32(col)", "The CRC-32 checksum.", `"name"`, typed("binary -> long", func(v values) any { return int64(crc32.ChecksumIEEE(v.bytes(0))) }))

	declare("hex(col)", "A number, or a text's bytes, in hexadecimal.", `"age"`, func(c *Call) expr.Expr {
		if c.typeOf(0).IsNumeric() {
			return c.shaped("long -> string", true, func(v values) any { return fmt.Sprintf("%X", uint64(v.long(0))) })
		}
		return c.shaped("binary -> string", true, func(v values) any { return fmt.Sprintf("%X", v.bytes(0)) })
	})
	declare("unhex(col)", "The bytes that hexadecimal digits spell.", `F.hex("name")`, typed("string -> binary?", func(v values) any {
		return bytesOrNull(hex.DecodeString(strings.Repeat("0", len(v.text(0))%2) + v.text(0)))
	}))
	declare("base64(col)", "Bytes as Base64 text.", `"name"`, typed("binary -> string", func(v values) any {
		return strings.TrimSuffix(mimeLine.ReplaceAllString(base64.StdEncoding.EncodeToString(v.bytes(0)), "$0\r\n"), "\r\n")
	}))
	declare("unbase64(col)", "The bytes that Base64 text spells.", `F.base64("name")`, typed("string -> binary", func(v values) any {
		data, err := base64.RawStdEncoding.DecodeString(notBase64.ReplaceAllString(v.text(0), ""))
		if err != nil {
			panic(value.Errorf("IllegalArgumentException", "'%s' is not Base64.", v[0]))
		}
		return value.Bytes(data)
	}))
	declare("encode(col, 'charset)", "A text's bytes in an encoding.", `"name", "ISO-8859-1"`, encodeText)
	inPython("decode(col, 'charset)", "The text that bytes spell in an encoding.", `F.encode("name", "UTF-8"), "ISO-8859-1"`, decodeText)
}

func decodeText(c *Call) expr.Expr {
	return c.shaped("binary, string -> string?", true, func(v values) any {
		data := v.bytes(0)
		if charset := formats.Charset(v.text(1), c.Rules); charset != nil {
			data, _ = charset.NewDecoder().Bytes(data) // It replaces what it cannot decode.
		}
		return strings.ToValidUTF8(string(data), "\uFFFD")
	})
}

var mimeLine, notBase64 = regexp.MustCompile(`.{76}`), regexp.MustCompile(`[^A-Za-z0-9+/]`)

func digest(h hash.Hash, v values) string {
	h.Write(v.bytes(0))
	return hex.EncodeToString(h.Sum(nil))
}

func bytesOrNull(data []byte, err error) any {
	if err != nil {
		return nil
	}
	return value.Bytes(data)
}

func encodeText(c *Call) expr.Expr {
	return c.shaped("string -> binary?", true, func(v values) any {
		charset := formats.Charset(v.text(1), c.Rules)
		if charset == nil {
			return value.Bytes(v.text(0))
		}
		data, err := charset.NewEncoder().String(v.text(0))
		if err != nil {
			panic(failure("SparkRuntimeException", "MALFORMED_CHARACTER_CODING", "'%s' has a character that %s lacks.", v[0], v[1]))
		}
		return value.Bytes(data)
	})
}

func hashing(c *Call, t *types.Type, add func(v any, t *types.Type, seed int64) int64) expr.Expr {
	c.atLeast(1)
	c.expect("orderable")
	call := neverNull(c.returning(t, false, func(v values) any {
		result := int64(types.HashSeed)
		for i := range v {
			result = add(v[i], c.typeOf(i), result)
		}
		return result
	}))
	call.Print = func(args []string, style expr.Style) string {
		return c.Name + "(" + strings.Join(args, ", ") + style.Pick(", 42)", ")")
	}
	return call
}

// xxHash hashes the same bytes as types.Hash does.
func xxHash(v any, t *types.Type, seed int64) int64 {
	var data []byte
	word := func(n uint64) { data = binary.LittleEndian.AppendUint64(nil, n)[:max(4, t.DefaultSize())] }
	switch v := v.(type) {
	case nil:
		return seed
	case types.Array:
		for _, element := range v {
			seed = xxHash(element, t.Element, seed)
		}
		return seed
	case types.Row:
		for i, field := range v {
			seed = xxHash(field, t.Fields[i].Type, seed)
		}
		return seed
	case string:
		data = []byte(v)
	case value.Bytes:
		data = []byte(v)
	case bool:
		word(map[bool]uint64{true: 1}[v])
	case int64:
		word(uint64(v))
	case types.Days:
		word(uint64(v))
	case types.Micros:
		word(uint64(v))
	case float64:
		if word(math.Float64bits(types.Normalize(v))); t == types.Float {
			word(uint64(math.Float32bits(float32(types.Normalize(v)))))
		}
	case types.Decimal:
		if data = v.UnscaledBytes(); t.Precision <= 18 {
			word(uint64(v.Unscaled.Int64()))
		}
	}
	h := xxhash.NewWithSeed(uint64(seed))
	_, _ = h.Write(data) // A hash takes all.
	return int64(h.Sum64())
}

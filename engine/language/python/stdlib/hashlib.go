package stdlib

import (
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/hex"
	"hash"
	"hash/adler32"
	"hash/crc32"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

var digestClass = python.NewClass("_hashlib.HASH")

type digest struct{ state hash.Hash }

func (*digest) Class() *python.Class { return digestClass }
func (*digest) TypeName() string     { return "_hashlib.HASH" }

func (*digest) CopyWith(*value.Copier) Value {
	panic(value.TypeError("cannot pickle '_hashlib.HASH' object"))
}

func (d *digest) update(c call) {
	if _, isText := c.Args[0].(string); isText {
		panic(value.TypeError("Strings must be encoded before hashing").WithHint("Call encode() on the string."))
	}
	d.state.Write(bytesOf(c.Args[0]))
}

func bytesOf(v Value) []byte {
	data, ok := v.(value.Bytes)
	if !ok {
		panic(value.TypeError("a bytes-like object is required, not '%s'", value.TypeName(v)))
	}
	return []byte(data)
}

func loadHashlib(_ *interpreter, m *module) {
	for name, start := range map[string]func() hash.Hash{
		"md5": md5.New, "sha1": sha1.New, "sha224": sha256.New224, "sha256": sha256.New, "sha384": sha512.New384, "sha512": sha512.New,
	} {
		m.Define(name, "string=b'', *, usedforsecurity=True", func(c call) Value {
			d := &digest{start()}
			d.update(c)
			return d
		})
	}
}

func loadZlib(_ *interpreter, m *module) {
	m.Define("crc32", "data, value=0, /", func(c call) Value { return int64(crc32.Update(uint32(c.Int(1)), crc32.IEEETable, bytesOf(c.Args[0]))) })
	m.Define("adler32", "data, /", func(c call) Value { return int64(adler32.Checksum(bytesOf(c.Args[0]))) })
}

func init() {
	python.ProcedureOf(digestClass, "update", "data, /", (*digest).update)
	python.GetterOf(digestClass, "digest", func(d *digest) Value { return value.Bytes(d.state.Sum(nil)) })
	python.GetterOf(digestClass, "hexdigest", func(d *digest) Value { return hex.EncodeToString(d.state.Sum(nil)) })
	digestClass.Lacks("copy", "name", "digest_size", "block_size")
}

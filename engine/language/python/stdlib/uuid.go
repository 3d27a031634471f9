package stdlib

import (
	"fmt"
	"math/big"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

var uuidClass = python.NewClass("uuid.UUID")

type uuid [16]byte

func (uuid) Class() *python.Class { return uuidClass }
func (uuid) TypeName() string     { return "UUID" }
func (u uuid) Repr() string       { return "UUID('" + u.Str() + "')" }
func (u uuid) Str() string {
	return fmt.Sprintf("%x-%x-%x-%x-%x", u[:4], u[4:6], u[6:8], u[8:10], u[10:])
}
func (u uuid) integer() Value { return value.Int(new(big.Int).SetBytes(u[:])) }
func (u uuid) Hash() int64    { return value.Hash(u.integer()) }

func loadUUID(_ *interpreter, m *module) {
	m.Define("uuid4", "", func(c call) Value {
		var u uuid
		for i := range u {
			u[i] = byte(entropy(c.In).Bits(8))
		}
		u[6], u[8] = u[6]&0x0f|0x40, u[8]&0x3f|0x80 // the version and the variant
		return u
	})
}

func init() {
	python.PropertyOf(uuidClass, "hex", func(u uuid) Value { return fmt.Sprintf("%x", u[:]) })
	python.PropertyOf(uuidClass, "int", uuid.integer)
	uuidClass.Lacks("bytes", "fields", "urn", "version")
}

package parser

import (
	"maps"
	"slices"
	"strings"

	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/types"
)

var typeNames = map[string]*types.Type{
	"void": types.Null, "boolean": types.Boolean, "tinyint": types.Byte, "byte": types.Byte,
	"smallint": types.Short, "short": types.Short, "int": types.Integer, "integer": types.Integer,
	"bigint": types.Long, "long": types.Long, "float": types.Float, "real": types.Float, "double": types.Double,
	"string": types.String, "binary": types.Binary, "date": types.Date,
	"timestamp": types.Timestamp, "timestamp_ltz": types.Timestamp, "timestamp_ntz": types.TimestampNTZ,
}

func (p *parser) typeOrSchema() *types.Type {
	if next := p.ahead(1); next.kind == wordToken || next.key == ":" {
		return types.StructOf(commas(p, p.field)...)
	}
	return p.dataType()
}

func (p *parser) field() types.Field {
	name := p.identifier()
	p.accept(":")
	field := types.Field{Name: name, Type: p.dataType(), Nullable: !p.accept("NOT", "NULL")}
	if p.accept("COMMENT") {
		p.stringLiteral()
	}
	return field
}

func (p *parser) dataType() *types.Type {
	defer p.backTo(p.deeper())
	p.lacks("VARIANT", "INTERVAL", "TIME")
	var t *types.Type
	switch {
	case p.accept("ARRAY", "<"):
		t = types.ArrayOf(p.dataType(), true)
	case p.accept("MAP", "<"):
		key := p.dataType()
		p.expect(",")
		t = types.MapOf(key, p.dataType(), true)
	case p.accept("STRUCT", "<"):
		t = types.StructOf(commas(p, p.field)...)
	case p.acceptAny("DECIMAL", "DEC", "NUMERIC") != "":
		return p.decimalType()
	case p.accept("TIMESTAMP"):
		return p.rules.Timestamp
	case p.acceptAny("VARCHAR", "CHAR") != "":
		parenthesized(p, p.count)
		return types.String
	default:
		word := p.peek()
		name := strings.ToLower(p.identifier())
		if typeNames[name] == nil {
			p.failAt(word.from, word.to, "There is no data type '"+word.text+"'.", phrase.DidYouMean(name, slices.Sorted(maps.Keys(typeNames))))
		}
		return typeNames[name]
	}
	if closing := &p.tokens[p.next]; strings.HasPrefix(closing.key, ">>") {
		// The lexer took the ends of two types for a shift.
		closing.key = closing.key[1:]
	} else {
		p.expect(">")
	}
	return t
}

func (p *parser) decimalType() *types.Type {
	if !p.sees("(") {
		return types.DecimalOf(10, 0)
	}
	first := p.next
	sizes := append(parenthesized(p, p.count), 0, 0)
	if sizes[0] < 1 || sizes[0] > types.MaxPrecision || sizes[1] > sizes[0] {
		p.next = first
		p.fail("a precision from 1 to 38, and a scale no larger")
	}
	return types.DecimalOf(sizes[0], sizes[1])
}

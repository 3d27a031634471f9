package scala

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"shufflescope/engine/jvm"
	"shufflescope/engine/value"
)

// The ways to write a value.
const (
	// plainly is toString.
	plainly = iota
	// asEcho is the shell's, which opens an array.
	asEcho
	// asLiteral is the pictures': as the value would be written in a program.
	asLiteral
)

// ToString is toString.
func (in *Interpreter) ToString(v Value) string {
	if text, ok := v.(string); ok {
		return text
	}
	p := printer{in: in, limit: value.MaxText}
	p.value(v)
	value.CheckText(len(p.text))
	return string(p.text)
}

// UsualString is Any's own toString, which a class that overrides it can still call.
func (in *Interpreter) UsualString(v Value) string {
	if instance, ok := v.(*Instance); ok {
		p := printer{in: in, limit: value.MaxText}
		p.instance(instance)
		return string(p.text)
	}
	return in.ToString(v)
}

// Literal writes a value as a program would, in at most so many characters. It runs none of the program's code.
func (in *Interpreter) Literal(v Value, limit int) string {
	return in.shortened(v, asLiteral, limit, "…")
}

func (in *Interpreter) echoText(v Value) string {
	const longestEcho = 800
	return in.shortened(v, asEcho, longestEcho, "...")
}

func (in *Interpreter) shortened(v Value, manner, limit int, ellipsis string) string {
	p := printer{in: in, manner: manner, limit: utf8.UTFMax * limit}
	if p.value(v); utf8.RuneCount(p.text) <= limit {
		return string(p.text)
	}
	return string([]rune(string(p.text))[:max(0, limit-utf8.RuneCountInString(ellipsis))]) + ellipsis
}

type printer struct {
	in                   *Interpreter
	text                 []byte
	manner, limit, depth int
}

func (p *printer) write(text string) {
	p.text = append(p.text, text[:min(len(text), p.limit+utf8.UTFMax)]...)
}

// Composite is an object of the library's that is written as its parts.
type Composite interface {
	Written() (opening string, parts []Value, separator, closing string)
}

func (p *printer) value(v Value) {
	if preview, ok := v.(value.Previewer); ok && p.manner == asLiteral {
		v = preview.Preview()
	}
	switch v := v.(type) {
	case nil:
		p.write("null")
	case string:
		if p.manner == asLiteral || p.manner == asEcho && (v == "" || v != strings.TrimSpace(v)) {
			v = strconv.Quote(v[:min(len(v), p.limit)])
		}
		p.write(v)
	case jvm.Char:
		if p.manner == asLiteral {
			p.write(strconv.QuoteRune(rune(v)))
		} else {
			p.write(string(rune(v)))
		}
	case bool, int64, jvm.Long, jvm.Short, jvm.Byte:
		p.text = fmt.Append(p.text, v)
	case float64:
		p.write(jvm.FloatText(v, 64))
	case jvm.Float:
		p.write(v.Repr())
	case value.Tuple:
		p.list("(", v, ",", ")")
	case *value.List:
		p.list("Seq(", v.Items, ", ", ")")
	case *Seq:
		p.sequence(v)
	case *Table:
		p.table(v)
	case *Instance:
		if p.manner != asLiteral && v.class.overrides("toString") {
			p.value(p.in.CallMethod(v, "toString"))
		} else {
			p.instance(v)
		}
	case Composite:
		p.list(v.Written())
	case fmt.Stringer:
		p.write(v.String())
	case Object:
		p.object(v)
	default:
		p.write(value.ShortRepr(v, p.limit))
	}
}

func (p *printer) list(opening string, items []Value, separator, closing string) {
	const deepest = 1000
	if p.depth++; p.depth > deepest {
		panic(value.OverLimit("a value is nested more than {{.maxNesting}} deep, which is the limit", "maxNesting", deepest))
	}
	if p.manner == asLiteral && separator == "," {
		separator = ", "
	}
	p.write(opening)
	for i := 0; i < len(items) && len(p.text) <= p.limit; i++ {
		if i > 0 {
			p.write(separator)
		}
		p.value(items[i])
	}
	p.write(closing)
	p.depth--
}

func (p *printer) sequence(s *Seq) {
	switch {
	case s == None:
		p.write("None")
	case s.class == ArrayClass && p.manner == plainly:
		p.object(s)
	default:
		opening, closing := brackets(s.class)
		p.list(opening, s.Items, ", ", closing)
	}
}

func brackets(class *Class) (opening, closing string) {
	if !strings.HasPrefix(class.Qualified, "java.") {
		return class.Name + "(", ")"
	} else if class.Inherits(MapClass) {
		return "{", "}"
	}
	return "[", "]"
}

// mapping is one entry of a map, as it is written.
type mapping struct {
	pair  value.Tuple
	arrow string
}

func (m mapping) Written() (string, []Value, string, string) { return "", m.pair, m.arrow, "" }

func (p *printer) table(t *Table) {
	opening, closing := brackets(t.class)
	if t.class.Name == "MapView" && p.manner != asLiteral {
		p.write("MapView(<not computed>)")
		return
	} else if t.Default != nil && !t.IsMutable() || t.Default != nil && t.class.Name == "HashMap" {
		opening = "Map("
	}
	items := t.Items()
	if items = items[:min(len(items), p.limit)]; t.IsMap() {
		arrow := map[bool]string{false: " -> ", true: "="}[opening == "{"]
		items = value.Mapped(items, func(pair Value) Value { return mapping{pair.(value.Tuple), arrow} })
	}
	p.list(opening, items, ", ", closing)
}

func (p *printer) instance(i *Instance) {
	switch {
	case i.class.Inherits(ThrowableClass):
		if p.write(i.class.Qualified); i.Native != nil && i.Native.(value.Tuple)[0] != nil {
			p.write(": " + p.in.ToString(i.Native.(value.Tuple)[0]))
		}
	case i.class.isObject && (i.class.IsCase || i.class.template == nil || p.manner == asLiteral):
		p.write(i.class.Name)
	case i.class.IsCase:
		p.list(i.class.Name+"(", i.Fields(), ",", ")")
	case p.manner == asLiteral && p.depth < 4:
		p.list(i.class.Name+"(", value.Kept(i.slots, func(v Value) bool { return v != absent }), ",", ")")
	default:
		p.object(i)
	}
}

func (p *printer) object(o Object) {
	switch {
	case o == Unit:
		p.write("()")
	case p.manner == asLiteral:
		p.write(o.Class().Name)
	default:
		address := p.in.Address(o)
		if hashed, ok := o.(interface{ HashCode() int32 }); ok && o.Class() != ArrayClass {
			address = hashed.HashCode()
		}
		p.write(fmt.Sprintf("%s@%x", JavaName(o), uint32(address)))
	}
}

var javaNames = map[*Class]struct{ boxed, inArray string }{
	IntClass: {"Integer", "I"}, LongClass: {"Long", "J"}, DoubleClass: {"Double", "D"}, FloatClass: {"Float", "F"},
	BooleanClass: {"Boolean", "Z"}, CharClass: {"Character", "C"}, ShortClass: {"Short", "S"}, ByteClass: {"Byte", "B"},
}

// JavaName is getClass.getName.
func JavaName(v Value) string {
	if special, ok := v.(interface{ JavaName() string }); ok {
		return special.JavaName()
	} else if class := ClassOf(v); javaNames[class].boxed != "" {
		return "java.lang." + javaNames[class].boxed
	}
	return TypeOf(v).JavaName()
}

// JavaName is the name of the type's class on the JVM.
func (t *Type) JavaName() string {
	switch element := t.Arg(0); {
	case t.class() == nil || t.Class == AnyClass:
		return "java.lang.Object"
	case t.Class == TupleClass:
		return fmt.Sprint("scala.Tuple", len(t.Args))
	case t.Class == ArrayClass && element.Is(ArrayClass):
		return "[" + element.JavaName()
	case t.Class == ArrayClass:
		return "[" + cmp.Or(javaNames[element.class()].inArray, "L"+element.JavaName()+";")
	case t.Class.isObject && t.Class.template != nil:
		return t.Class.Qualified + "$"
	}
	return t.Class.Qualified
}

// Exact is a number of the library's that String.format can round.
type Exact interface{ ForFormat() Value }

// Format is String.format.
func (in *Interpreter) Format(format string, args []Value) string {
	bits := map[*Class]int{IntClass: 32, LongClass: 64, ShortClass: 16, ByteClass: 8, CharClass: 16}
	return jvm.Format(format, value.Mapped(args, func(v Value) jvm.Formatted {
		arg := jvm.Formatted{Value: jvm.Widened(v), Text: in.ToString(v), Type: ClassOf(v).Name, Bits: bits[ClassOf(v)]}
		if exact, ok := v.(Exact); ok {
			arg.Value = exact.ForFormat()
		}
		return arg
	}))
}

// Units is a string as Java counts it, in UTF-16. The last one is kept, since a loop asks for it again and again.
func (in *Interpreter) Units(text string) []uint16 {
	if in.long.text != text {
		in.long.text, in.long.units = text, utf16.Encode([]rune(text))
	}
	return in.long.units
}

// FromUnits is the way back.
func FromUnits(units []uint16) string { return string(utf16.Decode(units)) }

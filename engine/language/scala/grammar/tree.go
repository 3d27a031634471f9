// Package grammar parses Scala 2.13.
//
//	tree.go         what a program is made of
//	lexer.go        text → tokens; literals.go has numbers and strings
//	parser.go       the entry points, and where a line ends a statement
//	expressions.go  operators, calls and lambdas; control.go has if, while, for and try
//	definitions.go  val, def, class and import
//	patterns.go     patterns and types
//	application.go  which object is the one that runs
//	transcript.go   a session that was copied from the shell, prompts and all
//
// What Scala itself defines by rewriting is rewritten here: operators become
// calls, `_` a lambda, and `for` a chain of map, flatMap and withFilter.
package grammar

import "shufflescope/engine/trace"

// Span is a place in the program.
type Span = trace.Span

// Node is an expression, a definition or a pattern.
type Node interface{ Extent() Span }

// At is embedded in every node.
type At struct{ Span }

// Extent is all of the node's text.
func (a At) Extent() Span { return a.Span }

// Expressions.
type (
	// Literal holds nil, a bool, a string, a Symbol, or a number as package jvm has it.
	Literal struct {
		At
		Value any
	}
	// Symbol is the value of 'name.
	Symbol string
	// Name may be this or super.
	Name struct {
		At
		Name string
	}
	Select struct {
		At
		From   Node
		Name   string
		NameAt Span
	}
	Apply struct {
		At
		Function Node
		Args     []Arg
		Infix    bool
	}
	Arg struct {
		Name  string
		Value Node
		// Spread marks `items: _*`.
		Spread bool
	}
	TypeApply struct {
		At
		Function Node
		Types    []*Type
	}
	// Tuple is () if it has no items.
	Tuple struct {
		At
		Items []Node
	}
	// Interpolated has one more text than holes. The texts are as they were written.
	Interpolated struct {
		At
		Prefix string
		Texts  []string
		Holes  []Node
	}
	Block struct {
		At
		Statements []Node
	}
	If struct {
		At
		Test, Then, Else Node
	}
	While struct {
		At
		Test, Body Node
		BodyFirst  bool
	}
	Try struct {
		At
		Body, Finally Node
		Catch         []Case
	}
	Throw struct {
		At
		Value Node
	}
	Return struct {
		At
		Value Node
	}
	// New has a Class if it makes an anonymous one.
	New struct {
		At
		Parent
		Class *Class
	}
	Lambda struct {
		At
		Params []Param
		Body   Node
	}
	// Match is a function of its cases if it has no subject.
	Match struct {
		At
		Subject Node
		Cases   []Case
	}
	Case struct {
		Pattern, Guard, Body Node
	}
	Assign struct {
		At
		Target, Value Node
	}
	Ascribed struct {
		At
		Value Node
		Type  *Type
	}
	// MethodValue is `method _`.
	MethodValue struct {
		At
		Method Node
	}
)

// Definitions.
type (
	Modifiers struct{ Case, Lazy, Implicit, Transient, Abstract bool }
	// Val has no Value if it is abstract, or if it is Zeroed by `= _`.
	Val struct {
		At
		Modifiers
		Mutable, Zeroed bool
		Pattern         Node
		Type            *Type
		Value           Node
	}
	// Signature is what a method or a class takes.
	Signature struct {
		Name       string
		TypeParams []string
		Lists      [][]Param
		Result     *Type
	}
	Param struct {
		Name                       string
		Type                       *Type
		Default                    Node
		ByName, Repeated, Implicit bool
		// Member and Mutable mark a class's val and var.
		Member, Mutable, Transient bool
	}
	// Def has no Body if it is abstract. A second constructor is named this.
	Def struct {
		At
		Modifiers
		Signature
		Body Node
	}
	// Class is a class, a trait or an object.
	Class struct {
		At
		Modifiers
		Signature
		IsObject, IsTrait bool
		Parents           []Parent
		Body              []Node
	}
	Parent struct {
		Type  *Type
		Lists [][]Arg
	}
	// Import maps each name that it brings to the member's own. All is set by `_`, and Hidden has those that `=> _` leaves out.
	Import struct {
		At
		From   Node
		Names  map[string]string
		All    bool
		Hidden []string
	}
	TypeAlias struct {
		At
		Name string
		Type *Type
	}
)

// Patterns. One that is an expression matches what equals it.
type (
	// Bind has no Name for `_`, and no Pattern if it matches anything.
	Bind struct {
		At
		Name    string
		Pattern Node
	}
	OfType struct {
		At
		Type *Type
	}
	// Extract has no Extractor for a tuple.
	Extract struct {
		At
		Extractor Node
		Items     []Node
	}
	// Rest is `_*`.
	Rest   struct{ At }
	Either struct {
		At
		Choices []Node
	}
)

// Type is a type as it was written. Functions and tuples go by the names below, with a function's result as its last argument.
type Type struct {
	At
	Name string
	Args []*Type
}

// The names of the types that are written without one.
const (
	FunctionType = "Function"
	TupleType    = "Tuple"
	AnyType      = "_"
)

// File is a program, or a cell of a notebook.
type File struct {
	Package    string
	Statements []Node
	// Comments are those that start with //.
	Comments []Span
	// Vals are all definitions of values, however deep.
	Vals []*Val
	// Answers counts the lines that were left out as the shell's own.
	Answers int
}

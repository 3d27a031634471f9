package session

import (
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/parser"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// ResultRows is how many rows are shown of a statement's result, and of what a notebook displays.
const ResultRows = 100

// Statement carries out the statement that a program in SQL has reached, and returns its result as text, which may be empty.
// A query also becomes a DataFrame. It is computed whole, as by spark-sql, so its plan has no limit that its text lacks.
func (s *Session) Statement() (frame *Frame, shown string) {
	var answer logical.Plan
	var statement ast.Statement
	s.asCall("sql", false, nil, func(c *Call) any {
		statement = parser.Statement(c.ownSource())
		if answer = c.answerTo(statement); isQuery(statement) {
			return answer
		}
		return nil
	}, func(made *Frame) value.Value { frame = made; return nil })

	if frame != nil {
		s.asCall("collect", true, []int{frame.ID}, func(c *Call) any {
			shown = s.layOut(frame.Fields(), frame.Query().Collect(c.Operator), ResultRows, 0, false)
			return nil
		}, nil)
		return frame, shown
	}
	rows := answer.(*logical.LocalRelation).Rows
	if set, ok := statement.(*ast.Set); ok && set.Value != nil || len(answer.Output()) == 0 {
		return nil, ""
	}
	if _, explains := statement.(*ast.Explain); explains {
		return nil, rows[0][0].(string)
	}
	return nil, s.layOut(expr.Schema(answer.Output()), rows, ResultRows, 0, false)
}

// ownSource is the call's own text as SQL. What a ${key} is replaced by stands where the ${key} does.
func (c *Call) ownSource() parser.Source {
	type filling struct{ from, to, writtenFrom, writtenTo int }
	var fillings []filling
	written, text, done := c.callText(), "", 0
	for _, match := range variable.FindAllStringIndex(written, -1) {
		text += written[done:match[0]]
		given := c.substituted(written[match[0]:match[1]])
		fillings = append(fillings, filling{len(text), len(text) + len(given), match[0], match[1]})
		text, done = text+given, match[1]
	}
	text += written[done:]
	// place returns the bytes that the one at an offset was written as.
	place := func(offset int) (from, to int) {
		shift := 0
		for _, f := range fillings {
			if offset >= f.to {
				shift = f.writtenTo - f.to
			} else if offset >= f.from {
				return f.writtenFrom, f.writtenTo
			}
		}
		from = min(offset+shift, len(written)-1)
		return from, from + 1
	}
	return parser.Source{Text: text, Rules: c.Semantics(), Locate: func(from, to int) trace.Span {
		start, _ := place(from)
		_, end := place(max(from, to-1))
		return c.within(start, end-start)
	}}
}

func isQuery(statement ast.Statement) bool {
	_, is := statement.(ast.Query)
	return is
}

func (s *Session) asCall(operator string, action bool, frames []int, do func(*Call) any, wrap func(*Frame) value.Value) {
	c := s.NewCall(operator)
	c.Frames = frames
	defer c.Enter()()
	c.Perform(action, func() any { return do(c) }, wrap)
}

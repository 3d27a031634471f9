package session

import (
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/parser"
	"shufflescope/engine/value"
)

// ResultRows is how many rows are shown of a statement's result, and of what a notebook displays.
const ResultRows = 100

// Statement carries out one statement of a program in SQL, and returns its result as text, which may be empty.
// A query also becomes a DataFrame. It is computed whole, as by spark-sql, so its plan has no limit that its text lacks.
func (s *Session) Statement(text string) (frame *Frame, shown string) {
	var answer logical.Plan
	var statement ast.Statement
	s.asCall("sql", false, nil, func(c *Call) any {
		statement = parser.Statement(c.Source(c.substituted(text)))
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

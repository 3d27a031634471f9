package compose

import (
	"cmp"
	"slices"

	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/session/operators"
)

// held is what the text tells about a value.
type held struct {
	class operators.Receiver
	node  *Node
	// open are the links of a node that is not complete yet, such as groupBy(…)
	// before its agg(…). node is then its input.
	open []Link
}

// builder stands for SparkSession.builder and whatever its methods return.
const builder operators.Receiver = "Builder"

var predefined = map[string]operators.Receiver{
	"sc": operators.SparkContext, "spark": operators.SparkSession, "SparkSession": builder,
}

// opens lists the links that start a node of several links, with the class that they give.
var opens = map[operators.Receiver]map[string]operators.Receiver{
	operators.SparkSession: {"read": operators.DataFrameReader},
	operators.DataFrame: {
		"groupBy": operators.GroupedData, "groupby": operators.GroupedData,
		"write": operators.DataFrameWriter, "na": "DataFrameNaFunctions",
	},
}

// continuing are the links that leave such a node open.
var continuing = []string{"format", "option", "options", "schema", "mode", "partitionBy", "pivot"}

// Opens returns the class that a link gives if it only starts a node, or "".
func Opens(on operators.Receiver, name string) operators.Receiver { return opens[on][name] }

// Yields returns the class of the data that an operator makes, or "".
func Yields(operator operators.Operator) operators.Receiver {
	if Opens(operator.Receiver, operator.Name) == operators.GroupedData {
		return operators.DataFrame
	}
	return operator.Gives
}

func (r *reader) children(node syntax.Node) {
	for _, child := range syntax.Children(node) {
		r.evaluate(child)
	}
}

func (r *reader) evaluate(node syntax.Node) held {
	switch e := node.(type) {
	case *syntax.Name:
		if binding := r.BindingAt(e.ID, e.From); binding != nil {
			binding.Uses = append(binding.Uses, e)
			return binding.held
		}
		r.early = append(r.early, e)
		return held{class: predefined[e.ID]}
	case *syntax.Attribute:
		return r.follow(e, nil)
	case *syntax.Call:
		if r.makesContext(e.Func) {
			r.children(e)
			return held{class: operators.SparkContext}
		}
		if attribute, ok := e.Func.(*syntax.Attribute); ok {
			return r.follow(attribute, e)
		}
		r.children(e)
	case *syntax.Lambda:
		r.inScope(e.Span, e.Params, func() { r.within(inFunction, e.Body) })
	case *syntax.Comprehension:
		r.comprehension(e)
	default:
		r.children(node)
	}
	return held{}
}

func (r *reader) makesContext(function syntax.Expr) bool {
	switch f := function.(type) {
	case *syntax.Name:
		return f.ID == "SparkContext"
	case *syntax.Attribute:
		return f.Name.ID == "SparkContext" || f.Name.ID == "getOrCreate" && r.makesContext(f.Value)
	}
	return false
}

func (r *reader) comprehension(e *syntax.Comprehension) {
	r.evaluate(e.Clauses[0].Iter)
	r.inScope(e.Span, nil, func() {
		for i, clause := range e.Clauses {
			if i > 0 {
				r.within(inLoop, clause.Iter)
			}
			r.assign(clause.Target, held{}, e.From)
			for _, condition := range clause.Conditions {
				r.within(inLoop, condition)
			}
		}
		if e.Key != nil {
			r.within(inLoop, e.Key)
		}
		r.within(inLoop, e.Value)
	})
}

// follow evaluates one link of a chain.
func (r *reader) follow(attribute *syntax.Attribute, call *syntax.Call) held {
	on, name := r.evaluate(attribute.Value), attribute.Name.ID
	operator, declared := operators.Find(on.class, name)
	if !declared {
		operator = operators.Operator{Receiver: on.class, Name: name}
	}
	link := Link{operator, attribute, call, r.leavesCountOut(operator, call)}
	others := r.arguments(link)
	switch {
	case on.class == builder && name == "getOrCreate":
		return held{class: operators.SparkSession}
	case on.class == builder || name == "SparkSession":
		return held{class: builder}
	case name == "sparkContext":
		return held{class: operators.SparkContext}
	case Opens(on.class, name) != "":
		return held{Opens(on.class, name), on.node, []Link{link}}
	case len(on.open) > 0 && slices.Contains(continuing, name):
		return held{on.class, on.node, append(slices.Clone(on.open), link)}
	case len(on.open) > 0 && on.class == operators.DataFrameWriter:
		return r.add(append(slices.Clone(on.open), link), on.node, nil, "")
	case len(on.open) > 0:
		return r.add(append(slices.Clone(on.open), link), on.node, nil, operators.DataFrame)
	case !declared || call == nil && name != "rdd":
		return held{}
	case operator.Kind == operators.Marker:
		r.mark(on.node, link)
		return on
	case isData(on.class) || Yields(operator) != "":
		return r.add([]Link{link}, on.node, others, Yields(operator))
	}
	return held{}
}

func isData(class operators.Receiver) bool {
	return class == operators.RDD || class == operators.DataFrame
}

// arguments evaluates a link's arguments, and returns those that bring data.
func (r *reader) arguments(link Link) (inputs []Input) {
	if link.Call == nil {
		return nil
	}
	for i, argument := range link.Call.Args {
		values := []syntax.Expr{argument.Value}
		param := link.paramOf(i).Name
		if list, ok := argument.Value.(*syntax.List); ok && param == "rdds" {
			values = list.Items
		}
		for _, expr := range values {
			if value := r.evaluate(r.unhinted(expr)); isData(value.class) || param == Other {
				inputs = append(inputs, Input{value.node, r.unhinted(expr)})
			}
		}
	}
	return inputs
}

// unhinted looks through broadcast(frame).
func (r *reader) unhinted(expr syntax.Expr) syntax.Expr {
	if call, ok := expr.(*syntax.Call); ok && len(call.Args) == 1 {
		if name := call.Func.Extent().Text(r.Source); name == "broadcast" || name == "F.broadcast" {
			return call.Args[0].Value
		}
	}
	return expr
}

func (r *reader) mark(node *Node, link Link) {
	if node == nil {
		return
	}
	node.Marks = append(node.Marks, mark{link, r.statement})
	if link.Attribute.Value == node.Expr {
		node.Expr = link.Call
	}
}

func (r *reader) add(links []Link, input *Node, others []Input, yields operators.Receiver) held {
	first, last := links[0], links[len(links)-1]
	node := &Node{
		ID: len(r.Nodes), Links: links, Receiver: first.Attribute.Value, On: first.Operator.Receiver,
		Yields: yields, Expr: last.Attribute, Statement: r.statement, Locked: r.locked,
	}
	if last.Call != nil {
		node.Expr = last.Call
	}
	if first.Attribute.From < r.statement.Extent().From {
		node.Locked = cmp.Or(node.Locked, "it is spread over several statements")
	}
	if isData(node.On) {
		node.Inputs = []Input{{input, node.Receiver}}
	}
	node.Inputs = append(node.Inputs, others...)
	for _, input := range node.Inputs {
		if input.Node != nil && !slices.Contains(input.Node.Readers, node) {
			input.Node.Readers = append(input.Node.Readers, node)
		}
	}
	r.Nodes = append(r.Nodes, node)
	if yields == "" {
		return held{}
	}
	return held{class: yields, node: node}
}

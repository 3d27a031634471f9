package compose

import "slices"

// Sample is the beginning of a node's data.
type Sample struct {
	Label string `json:"label"`
	Count int    `json:"count"`
	Node  *Node  `json:"-"`
	// An RDD has Width partitions, of which these are the first, and records of this Shape.
	Width      int         `json:"width,omitempty"`
	Partitions []Partition `json:"partitions,omitempty"`
	Shape      *Shape      `json:"shape,omitempty"`
	// A DataFrame has columns and rows.
	Columns []Column   `json:"columns,omitempty"`
	Rows    [][]string `json:"rows,omitempty"`
	// Output is what an action's statement prints.
	Output string `json:"output,omitempty"`
	// Problem says why there is no data.
	Problem string `json:"problem,omitempty"`
}

// Partition is a partition's size and first records.
type Partition struct {
	Count   int      `json:"count"`
	Records []string `json:"records"`
	// Keys are those records' first items, if they are tuples.
	Keys []string `json:"keys,omitempty"`
}

// Shape is a record's Python type, with those of a tuple's items or of a list's first.
type Shape struct {
	Type  string  `json:"type"`
	Items []Shape `json:"items,omitempty"`
}

// Column is a DataFrame column with its SQL type.
type Column struct {
	Name string `json:"name"`
	Type string `json:"type"`
	// Owner is set for a column whose name another has too: the variable of the DataFrame that brought it to a join.
	Owner string `json:"owner,omitempty"`
}

// Holder returns the node's variable, if nothing else is ever assigned to that, and else "".
func (o *Outline) Holder(n *Node) string {
	if n == nil || n.Variable == nil || len(o.bindings[n.Label()]) > 1 {
		return ""
	}
	return n.Label()
}

// Joined returns the variables of the DataFrames whose columns stand side by side in a node, from the left.
func (o *Outline) Joined(n *Node) (variables []string) {
	if n == nil || len(n.Inputs) == 0 {
		return nil
	}
	if n.Operator() != "join" && n.Operator() != "crossJoin" {
		return o.Joined(n.Inputs[0].Node)
	}
	for _, input := range n.Inputs {
		below := o.Joined(input.Node)
		if holder := o.Holder(input.Node); below == nil && holder != "" {
			below = []string{holder}
		}
		// A DataFrame that is joined to itself tells nothing apart, however often it is listed.
		variables = append(variables, slices.DeleteFunc(below, func(name string) bool { return slices.Contains(variables, name) })...)
	}
	return variables
}

// Related reports whether two nodes come from one source, so that Spark may be unable to tell their columns apart.
func (o *Outline) Related(a, b *Node) bool {
	return slices.ContainsFunc(o.Nodes, func(source *Node) bool {
		if len(source.Inputs) > 0 {
			return false
		}
		family := append(o.descendants(source), source)
		return slices.Contains(family, a) && slices.Contains(family, b)
	})
}

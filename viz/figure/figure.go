// Package figure is what a diagram holds before it has a layout: nodes in
// boxes, and links between them. It knows nothing of Spark, and its JSON form
// carries it from the process that runs a program to the one that draws.
// The files reduce*.go take detail out of a figure, for a small pane.
package figure

import "shufflescope/viz/story"

// Variants are the ways to draw one scene.
type Variants struct {
	Folded Figure `json:"folded"`
	// Opened is set if opening the operators shows more.
	Opened *Figure `json:"opened,omitempty"`
	// Rest holds the states that show when no step applies.
	Rest map[string]story.State `json:"rest,omitempty"`
}

// Flow is the way that data takes through a figure.
type Flow string

const (
	Across   Flow = ""
	Downward Flow = "downward"
	InRows   Flow = "rows"
	Upright  Flow = "upright"
)

// Figure is a graph of nodes, through which data flows.
type Figure struct {
	Label string `json:"label"`
	Flow  Flow   `json:"flow,omitempty"`
	// Sketch is set where most cells stay empty, so that the few with records should not make them tall.
	Sketch bool  `json:"sketch,omitempty"`
	Boxes  []Box `json:"boxes,omitempty"`
	// Nodes come before the nodes that they feed.
	Nodes []Node `json:"nodes"`
	Links []Link `json:"links,omitempty"`
	// Note says what is left out, or why there is nothing.
	Note string `json:"note,omitempty"`
	// Rounds names the rounds of a loop that the Repeated nodes belong to.
	Rounds string `json:"rounds,omitempty"`

	// A reduction says what it Hides. It may draw records as dots, or operators on one line.
	Hides           string `json:"-"`
	Dotted, OneLine bool   `json:"-"`
}

// Box is a stage.
type Box struct {
	ID    string `json:"id"`
	Title string `json:"title,omitempty"`
	Note  string `json:"note,omitempty"`
	// Short is the title, where it must fit in a node.
	Short string `json:"short,omitempty"`
	// Aside replaces Note while the box is skipped.
	Aside string `json:"aside,omitempty"`
}

// NodeKind says how a node looks.
type NodeKind string

const (
	Records  NodeKind = "records" // a cell for each partition, with chips
	Bars     NodeKind = "bars"    // a bar for each partition
	Strip    NodeKind = "strip"   // one cell for all partitions
	Driver   NodeKind = "driver"  // as Records, on the driver
	Operator NodeKind = "operator"
)

// Node is an RDD, the driver, or an operator with lines of text.
type Node struct {
	ID   string   `json:"id"`
	Kind NodeKind `json:"kind"`
	Box  string   `json:"box,omitempty"`
	// Glide names the node in a way that survives an edit, which ids do not.
	Glide    string `json:"glide,omitempty"`
	Title    string `json:"title"`
	Subtitle string `json:"subtitle,omitempty"`
	// Accent colours an operator as the link of that kind is coloured.
	Accent LinkKind `json:"accent,omitempty"`
	// Folds marks a node with others inside it.
	Folds bool   `json:"folds,omitempty"`
	Cells []Cell `json:"cells,omitempty"`
	// Profile is a strip's partition sizes, each the largest of a run of neighbours.
	Profile []int `json:"profile,omitempty"`
	// Lines stand under the cells. Outcome follows them, once the node is done.
	Lines   []string `json:"lines,omitempty"`
	Outcome []string `json:"outcome,omitempty"`
	Badges  []string `json:"badges,omitempty"`
	// RDD is what its chips are records of.
	RDD *int `json:"rdd,omitempty"`

	// Needed marks a node that no reduction may fold away, and Repeated one in the middle of a loop.
	Needed   bool `json:"needed,omitempty"`
	Repeated bool `json:"repeated,omitempty"`
	// Short stands for the title and the subtitle in a list.
	Short string `json:"short,omitempty"`
	// In a reduction, a node Holds the elements that are folded into it, and has some of their names Above it.
	Holds []string `json:"-"`
	Above []Node   `json:"-"`
	// inner are the Lines of what it holds.
	inner []string
}

// Cell is a partition.
type Cell struct {
	ID        string `json:"id"`
	Partition int    `json:"p"`
	// Count is only known if the partition has been computed.
	Known bool   `json:"known,omitempty"`
	Count int    `json:"count,omitempty"`
	Chips []Chip `json:"chips,omitempty"`
	// Holds are the cells that it stands for in a reduction.
	Holds []string `json:"-"`
}

// Chip is a record.
type Chip struct {
	Text string `json:"text"`
	// Tint, from 1 to Tints, is shared by records with the same key.
	Tint int `json:"tint,omitempty"`
}

// Tints is how many colours there are for keys.
const Tints = 8

// LinkKind says how data crosses a link.
type LinkKind string

const (
	Narrow    LinkKind = "narrow"
	Shuffle   LinkKind = "shuffle"
	Broadcast LinkKind = "broadcast"
	Result    LinkKind = "result"
	// Pruning carries keys to a scan, and takes no part in the layout.
	Pruning LinkKind = "pruning"
)

// Link is a dependency.
type Link struct {
	ID   string   `json:"id"`
	Kind LinkKind `json:"kind"`
	From string   `json:"from"`
	To   string   `json:"to"`
	// Label stands beside the link. Once the link is done, Outcome replaces it.
	Label   string `json:"label,omitempty"`
	Outcome string `json:"outcome,omitempty"`
	// Edges join cells. A link without any is drawn as one bundle.
	Edges []Edge `json:"edges,omitempty"`
}

// Edge joins two cells, given by their places in their nodes.
type Edge struct {
	From  int `json:"f"`
	To    int `json:"t"`
	Count int `json:"n,omitempty"`
}

package story

import (
	"encoding/json"

	"shufflescope/engine/trace"
)

// SceneKind says what a scene shows.
type SceneKind string

const (
	LineageScene SceneKind = "lineage"
	JobScene     SceneKind = "job"
	PlanScene    SceneKind = "plan"
)

// Scene is one diagram with a fixed layout. Steps change only the states of its elements.
type Scene struct {
	// ID is lineage-0, job-2, query-0-physical and so on.
	ID   string    `json:"id"`
	Kind SceneKind `json:"kind"`
	// Title labels the scene's tab. Consecutive scenes with one title share a tab.
	Title string `json:"title"`
	// Heading tells apart the scenes that share a tab: "Initial plan".
	Heading string `json:"heading,omitempty"`
	// The last scene with Canvas set holds the whole program, and is the composer's canvas.
	Canvas bool `json:"canvas,omitempty"`
	// Beside is an earlier scene that can stand next to this one: a final plan's initial plan.
	Beside string `json:"beside,omitempty"`

	// Figure is what there is to draw. Drawing replaces it with SVG and DOT, so
	// equal figures can share one drawing.
	Figure json.RawMessage `json:"figure,omitempty"`
	Drawing

	// Elements are keyed by the data-id attributes in the SVG.
	Elements map[string]Element `json:"elements"`
	// Table says in rows what the diagram says in shapes.
	Table Table `json:"table"`
}

// Drawing is a laid-out figure, at rest: as it looks with no step applied.
type Drawing struct {
	Picture
	// OpenedSVG also shows the RDDs inside operators, if there are any.
	OpenedSVG string `json:"openedSvg,omitempty"`
	// Smaller are drawings with ever less detail, for a pane that cannot hold SVG.
	Smaller []Picture `json:"smaller,omitempty"`
	DOT     string    `json:"dot,omitempty"`
}

// Picture is one way to draw a scene.
type Picture struct {
	// SVG has classes and no styles.
	SVG    string  `json:"svg,omitempty"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	// Hides says what it leaves out.
	Hides string `json:"hides,omitempty"`
	// Turned marks one whose data flows down, where the scene's own flows across.
	Turned bool `json:"turned,omitempty"`
}

// ElementKind says what an element stands for.
type ElementKind string

const (
	RDDElement        ElementKind = "rdd"
	PartitionElement  ElementKind = "partition"
	DependencyElement ElementKind = "dependency"
	StageElement      ElementKind = "stage"
	ActionElement     ElementKind = "action"   // the driver, where an action's result arrives
	FrameElement      ElementKind = "frame"    // a DataFrame
	OperatorElement   ElementKind = "operator" // a node of a query plan
)

// Element is a part of a scene that can be pointed at. Records are not listed:
// a record's chip has the attributes data-rdd, data-partition and data-ordinal.
type Element struct {
	Kind ElementKind `json:"kind"`
	About
	// Span is the call that made it, from the method's name to the closing parenthesis.
	Span trace.Span `json:"span,omitzero"`
	// Name is the variable that holds it, and Operator the call that made it.
	Name     string `json:"name,omitempty"`
	Operator string `json:"operator,omitempty"`
	Card     Card   `json:"card"`
}

// About names the things of the run that a step or an element concerns.
type About struct {
	Call *int `json:"call,omitempty"`
	Job  *int `json:"job,omitempty"`
	// Stage is Spark's id, and LastRDD the name that survives a change of ids.
	Stage   *int `json:"stage,omitempty"`
	LastRDD *int `json:"lastRdd,omitempty"`
	// For a dependency, RDD is the child and Parent the parent.
	RDD       *int `json:"rdd,omitempty"`
	Parent    *int `json:"parent,omitempty"`
	Partition *int `json:"partition,omitempty"`
	// Shuffle is trace.Shuffle's ID.
	Shuffle   *int `json:"shuffle,omitempty"`
	DataFrame *int `json:"dataFrame,omitempty"`
	Query     *int `json:"query,omitempty"`
	// Node is a node of the query's plan.
	Node string `json:"node,omitempty"`
}

// Card explains one thing: it is what a click on an element shows.
type Card struct {
	Title string `json:"title"`
	Text  string `json:"text,omitempty"`
	Facts []Fact `json:"facts,omitempty"`
}

// Fact is one row of a card.
type Fact struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Table is text in rows and columns.
type Table struct {
	Columns []string   `json:"columns"`
	Rows    [][]string `json:"rows"`
	// The last Outcomes columns of a row show only while its element, in Elements, is done or cached.
	Outcomes int      `json:"outcomes"`
	Elements []string `json:"elements"`
}

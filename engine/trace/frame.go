package trace

// FrameCreated says that a call returned a DataFrame. It comes just before that
// call's CallEnded. Nothing is planned or computed.
type FrameCreated struct {
	// Frame counts from 0.
	Frame int
	Call  int
	// Inputs are the frames that it was made from, the receiver first, and RDDs the RDDs.
	Inputs, RDDs []int
	// Plan is its logical plan.
	Plan *PlanNode
}

// FrameNamed says that the program assigned a DataFrame to a variable.
type FrameNamed struct {
	Frame int
	Name  string
}

// FrameUsed says that a call, such as show or rdd, reads a DataFrame and returns none.
type FrameUsed struct {
	Frame int
	Call  int
}

func (FrameCreated) event() {}
func (FrameNamed) event()   {}
func (FrameUsed) event()    {}

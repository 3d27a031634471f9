package python

import (
	"maps"
	"slices"

	"shufflescope/engine/value"
)

// members are a class's own attributes, with the order in which it got them.
type members struct {
	attributes map[string]Value
	order      []string
}

// members returns the attributes as the present process has them.
func (c *Class) members() *members {
	if c.in != nil && c.in.process.classes[c] != nil {
		return c.in.process.classes[c]
	}
	return &c.own
}

// CopyWith returns the class itself, as unpickling does. A task also gets its own
// copy of the class's data and methods, so that what it changes there is lost when it ends.
func (c *Class) CopyWith(copier *value.Copier) Value {
	for _, class := range c.ancestry {
		if class.in == nil || !class.in.process.isTask || class.in.process.classes[class] != nil {
			continue
		}
		class.in.process.classes[class] = &members{maps.Clone(class.own.attributes), slices.Clone(class.own.order)}
		for _, name := range class.own.order {
			switch attribute := class.own.attributes[name]; attribute.(type) {
			case *Function, staticMethod, classMethod, *value.List, *value.Dict, *value.Set:
				class.Set(name, copier.Copy(attribute))
			}
		}
	}
	return c
}

func (m staticMethod) CopyWith(c *value.Copier) Value {
	return staticMethod{m.Header, c.Copy(m.function)}
}
func (m classMethod) CopyWith(c *value.Copier) Value {
	return classMethod{m.Header, c.Copy(m.function)}
}

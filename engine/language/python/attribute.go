package python

import (
	"slices"

	"shufflescope/engine/phrase"
	"shufflescope/engine/value"
)

// Attr returns v.name.
func (in *Interpreter) Attr(v Value, name string) Value {
	if found, ok := in.findAttr(v, name); ok {
		return found
	}
	if found, ok := in.special(v, "__getattr__", name); ok {
		return found
	}
	panic(in.noAttribute(v, name))
}

// LookupAttr returns v.name, if there is one.
func (in *Interpreter) LookupAttr(v Value, name string) (found Value, ok bool) {
	in.Catch("AttributeError", func() {
		if found, ok = in.findAttr(v, name); !ok {
			found, ok = in.special(v, "__getattr__", name)
		}
	})
	return found, ok
}

func (in *Interpreter) findAttr(v Value, name string) (Value, bool) {
	switch v := v.(type) {
	case *Module:
		return in.member(v, name)
	case *superObject:
		found, ok := lookupIn(v.classes, name)
		if class, isClass := v.self.(*Class); isClass {
			return in.bindToClass(found, class), ok
		}
		return in.bind(found, v.self), ok
	case *Class:
		if found, ok := v.lookup(name); ok && name != "__class__" {
			return in.bindToClass(found, v), true
		}
		if p, ok := protocols[name]; ok && p.applies(v) {
			return p.method, true
		}
	}
	found, ok := ClassOf(v).lookup(name)
	if _, computed := found.(*property); !computed {
		if own := ownAttributes(v); own != nil {
			if found, ok := own.Get(name); ok {
				return found, true
			}
		}
	}
	if !ok {
		return protocolMethod(v, name)
	}
	return in.bind(found, v), true
}

func ownAttributes(v Value) *value.Dict {
	switch v := v.(type) {
	case *Instance:
		return v.attributes
	case *Function:
		return v.attributes
	}
	return nil
}

// bind returns what a class's attribute is when it is read from one of its objects.
func (in *Interpreter) bind(attribute, self Value) Value {
	switch attribute := attribute.(type) {
	case *Function:
		return &boundMethod{self, attribute}
	case *Builtin:
		if attribute.owner != nil {
			return &boundMethod{self, attribute}
		}
	case *property:
		return in.callOn(attribute.get, self, nil, nil)
	case Object:
		if bound, ok := in.special(attribute, "__get__", self, ClassOf(self)); ok {
			return bound
		}
	}
	return in.bindToClass(attribute, ClassOf(self))
}

func (in *Interpreter) bindToClass(attribute Value, class *Class) Value {
	switch attribute := attribute.(type) {
	case staticMethod:
		return attribute.function
	case classMethod:
		return &boundMethod{class, attribute.function}
	case classProperty:
		return attribute.get.call(in, class, nil, nil)
	}
	return attribute
}

// fixedMethod returns the method that name means for every object of v's class, or nil.
func fixedMethod(v Value, name string) *Builtin {
	switch v.(type) {
	case *Module, *superObject, *Class, *Instance, *Function:
		return nil
	}
	class := ClassOf(v)
	found, _ := class.lookup(name)
	if method, ok := found.(*Builtin); ok && method.owner != nil && class.in == nil {
		return method
	}
	return nil
}

func (in *Interpreter) noAttribute(v Value, name string) *value.Exception {
	class := ClassOf(v)
	err := value.Errorf("AttributeError", "'%s' object has no attribute '%s'", class.Name, name)
	switch v := v.(type) {
	case *Module:
		return v.missing(name, value.Errorf("AttributeError", "module '%s' has no attribute '%s'", v.Name, name))
	case *Class:
		class, err = v, value.Errorf("AttributeError", "type object '%s' has no attribute '%s'", v.Name, name)
	case nil:
		return err.WithHint("The value before the dot is None. Methods such as show(), sort() and append() return None, and so does a function without a return.")
	}
	if slices.ContainsFunc(class.ancestry, func(ancestor *Class) bool { return slices.Contains(ancestor.lacks, name) }) {
		return Unsupported("{{.name}}.{{.otherName}}", "name", class.Name, "otherName", name)
	}
	if class.Advise != nil && class.Advise(name) != "" {
		return err.WithWordedHint(class.Advise(name))
	}
	if modern, ok := python2Methods[name]; ok && class.Inherits(dictClass) {
		return err.WithHint("This looks like Python 2. In Python 3, use {{.modern}}.", "modern", modern)
	}
	return err.WithWordedHint(phrase.DidYouMean(name, attributeNames(v)))
}

var python2Methods = map[string]string{"iteritems": "items()", "iterkeys": "keys()", "itervalues": "values()", "has_key": "key in d"}

// attributeNames returns dir(v).
func attributeNames(v Value) []string {
	if module, ok := v.(*Module); ok {
		return module.Names()
	}
	class, isClass := v.(*Class)
	if !isClass {
		class = ClassOf(v)
	}
	var names []string
	for _, ancestor := range class.ancestry {
		names = append(names, ancestor.members().order...)
	}
	if own := ownAttributes(v); own != nil {
		names = append(names, value.Mapped(own.Keys(), value.Str)...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// SetAttr does v.name = item.
func (in *Interpreter) SetAttr(v Value, name string, item Value) {
	if _, isSuper := v.(*superObject); isSuper {
		panic(in.noAttribute(v, name))
	}
	in.special(v, "__setattr__", name, item)
}

// storeAttr is object.__setattr__.
func (in *Interpreter) storeAttr(v Value, name string, item Value) {
	inherited, exists := ClassOf(v).lookup(name)
	computed, isProperty := inherited.(*property)
	if isProperty && computed.set != nil {
		in.Call2(computed.set, v, item)
		return
	}
	switch v := v.(type) {
	case *Instance:
		if isProperty {
			panic(value.Errorf("AttributeError", "property '%s' of '%s' object has no setter", name, v.Type.Name))
		}
		if !in.hasRoomFor(v.Type, name) {
			panic(in.noAttribute(v, name))
		}
		v.attributes.Set(name, item)
	case *Function:
		v.Attributes().Set(name, item)
	case *Module:
		v.Set(name, item)
	case *Class:
		if v.in == nil {
			panic(value.TypeError("cannot set '%s' attribute of immutable type '%s'", name, v.Name))
		}
		v.Set(name, item)
	default:
		if _, isTuple := v.(value.TupleLike); exists && isTuple {
			panic(value.Errorf("AttributeError", "can't set attribute"))
		} else if exists {
			panic(value.Errorf("AttributeError", "'%s' object attribute '%s' is read-only", value.TypeName(v), name))
		} else if ClassOf(v).Module != "builtins" && !isTuple {
			panic(Unsupported("giving a {{.type}} the new attribute {{.name}}", "type", value.TypeName(v), "name", name).WithHint("Use a variable."))
		}
		panic(in.noAttribute(v, name))
	}
}

// hasRoomFor is false if a class and all its ancestors list their attributes in __slots__, and none lists name.
func (in *Interpreter) hasRoomFor(class *Class, name string) bool {
	return slices.ContainsFunc(class.ancestry, func(ancestor *Class) bool {
		slots, listed := ancestor.members().attributes["__slots__"]
		return !listed && ancestor != objectClass || listed && in.Contains(slots, name)
	})
}

func (in *Interpreter) deleteAttr(v Value, name string) {
	if class, ok := v.(*Class); ok && class.in != nil && slices.Contains(class.members().order, name) {
		delete(class.members().attributes, name)
		in.classChanges++
		class.members().order = slices.DeleteFunc(class.members().order, func(other string) bool { return other == name })
		return
	}
	if own := ownAttributes(v); own != nil {
		if _, ok := own.Delete(name); ok {
			return
		}
	}
	panic(in.noAttribute(v, name))
}

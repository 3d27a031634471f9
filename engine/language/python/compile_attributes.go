package python

import "shufflescope/engine/language/python/syntax"

// attributeUse is one .name in the program. It remembers what the name means in the class that it last met.
type attributeUse struct {
	name string
	key  Value // name, boxed once
	at   site

	class   *Class
	changes int
	// inherited is the class's attribute, and direct is set if an instance's own attribute is read and written with no code in between.
	inherited Value
	direct    bool
}

func newAttributeUse(name *syntax.Name, at site) *attributeUse {
	return &attributeUse{name: name.ID, key: name.ID, at: at}
}

// instance returns v if it is an instance whose attribute is direct.
func (a *attributeUse) instance(in *Interpreter, v Value) *Instance {
	o, ok := v.(*Instance)
	if ok && (o.Type != a.class || a.changes != in.classChanges) {
		a.class, a.changes = o.Type, in.classChanges
		a.inherited, _ = o.Type.lookup(a.name)
		_, computed := a.inherited.(*property)
		setter, _ := o.Type.lookup("__setattr__")
		a.direct = !computed && setter == objectClass.members().attributes["__setattr__"] && !has(o, "__slots__")
	}
	if !ok || !a.direct {
		return nil
	}
	return o
}

func (a *attributeUse) get(in *Interpreter, v Value) Value {
	if o := a.instance(in, v); o != nil {
		if found, ok := o.attributes.Get(a.key); ok {
			return found
		}
	}
	in.at = a.at
	return in.Attr(v, a.name)
}

func (a *attributeUse) set(in *Interpreter, v, item Value) {
	if o := a.instance(in, v); o != nil {
		o.attributes.Set(a.key, item)
		return
	}
	in.at = a.at
	in.SetAttr(v, a.name, item)
}

// method returns the def that v.name is bound to, or nil if it is anything else.
func (a *attributeUse) method(in *Interpreter, v Value) *Function {
	o := a.instance(in, v)
	if o == nil {
		return nil
	}
	if _, shadowed := o.attributes.Get(a.key); shadowed {
		return nil
	}
	fn, _ := a.inherited.(*Function)
	return fn
}

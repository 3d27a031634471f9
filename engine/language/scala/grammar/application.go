package grammar

// Main is the object that runs. It is nil for a script, which has statements outside all classes or has no main.
func (file *File) Main() (main *Class) {
	for _, statement := range file.Statements {
		switch statement := statement.(type) {
		case *Import:
		case *Class:
			if main == nil && statement.IsObject && isRunnable(statement) {
				main = statement
			}
		default:
			return nil
		}
	}
	return main
}

func isRunnable(object *Class) bool {
	for _, member := range object.Body {
		if def, ok := member.(*Def); ok && def.Name == "main" {
			return true
		}
	}
	for _, parent := range object.Parents {
		if parent.Type.Name == "App" || parent.Type.Name == "scala.App" {
			return true
		}
	}
	return false
}

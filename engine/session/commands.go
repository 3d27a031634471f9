package session

import (
	"cmp"
	"slices"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/parser"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// SQL returns the plan of a query, or carries out a command at once and returns its answer.
// parameter, which may be nil, gives the value of each :name and ?.
func (c *Call) SQL(text string, parameter func(name string) ast.Expr) logical.Plan {
	source := c.Source(c.substituted(text))
	source.Parameter = parameter
	return c.answerTo(parser.Statement(source))
}

func (c *Call) answerTo(statement ast.Statement) logical.Plan {
	if query, ok := statement.(ast.Query); ok {
		return c.Analyzer.Query(query)
	}
	return c.execute(statement)
}

// execute carries out a statement that is no query, and returns its answer.
func (c *Call) execute(statement ast.Statement) logical.Plan {
	switch statement := statement.(type) {
	case *ast.Explain:
		return c.answer("plan", types.Row{c.Queries.Prepare(c.Analyzer.Query(statement.Query)).Explain(statement.Mode, nil)})
	case *ast.Set:
		return c.set(statement)
	case *ast.Command:
		if strings.HasPrefix(statement.Verb, "show") {
			return c.listing(statement)
		}
		if statement.Verb == "clear cache" {
			c.ClearCache()
			break
		}
		c.Command(statement)
	case *ast.Describe:
		return c.describeTable(statement)
	case *ast.Create:
		c.create(statement)
	case *ast.Insert:
		c.insertInto(statement)
	case *ast.Analyze:
		c.analyze(statement)
	}
	return c.answer("")
}

func (c *Call) set(command *ast.Set) logical.Plan {
	settings, keys := c.Conf, []string{command.Key}
	if command.Key == "" {
		keys = settings.Names()
	}
	if command.Value != nil && (command.Key == "mapred.reduce.tasks" || command.Key == "mapreduce.job.reduces") {
		keys[0] = conf.ShufflePartitions.Name // Hive's names for it
	}
	if command.Reset {
		for _, key := range slices.DeleteFunc(keys, func(key string) bool { return conf.IsCoreKey(key) || conf.IsStaticSQLKey(key) }) {
			c.Unset(key)
		}
		if command.Key == "" {
			c.tellSetting("", "")
		}
		return c.answer("")
	}
	if command.Value != nil {
		c.Set(keys[0], *command.Value)
	}
	return c.answer("key value", value.Mapped(keys, func(key string) types.Row {
		text, _ := settings.Get(key)
		return types.Row{key, cmp.Or(text, "<undefined>")}
	})...)
}

// Command carries out a command that names a table, a view or a database, and has no answer.
func (c *Call) Command(command *ast.Command) {
	s, name := c.Session, command.Name
	defer name.Blame()
	key, exists := s.find(name)
	switch {
	case command.Verb == "use":
		s.Use(key.name)
	case command.Verb == "drop database":
		if !command.IfExists || slices.Contains(s.databases, key.name) {
			s.dropDatabase(s.checkDatabase(key.name), command.Cascade)
		}
	case !exists && command.IfExists:
	case !exists:
		panic(s.notFound(name))
	case command.Verb == "cache lazy":
		c.cache(c.cacheable(name), defaultLevel)
	case command.Verb == "cache":
		c.cache(c.cacheable(name), defaultLevel)
		c.Collect(c.Project(c.Table(name), c.CountOfRows()))
	case command.Verb == "uncache":
		s.Queries.Uncache(c.cacheable(name))
	case command.Verb == "truncate":
		if s.stored(name).external {
			panic(value.Errorf("AnalysisException", "TRUNCATE is not allowed on `%s`, whose folder the program chose.", key.name))
		}
		c.removeFiles(s.stored(name), nil)
	case command.Verb == "refresh":
		if t := s.storedTables[key]; t != nil {
			t.listed = nil
			s.uncacheFiles(t.Path)
		}
	case s.dropView(key):
	case command.Verb == "drop view":
		panic(ast.Invalid("WRONG_COMMAND_FOR_OBJECT_TYPE", "`%s` is a table, not a view.", key.name).WithHint("Use DROP TABLE."))
	default:
		s.dropTable(s.storedTables[key])
	}
}

func (s *Session) dropDatabase(name string, cascade bool) {
	if name == defaultDatabase || name == globalViews {
		panic(ast.Invalid("UNSUPPORTED_FEATURE.DROP_DATABASE", "The database `%s` cannot be dropped.", name))
	}
	for _, key := range s.keys(name) {
		if !cascade {
			panic(ast.Invalid("SCHEMA_NOT_EMPTY", "The database `%s` still has tables.", name).WithHint("Add CASCADE to drop them too."))
		}
		if !s.dropView(key) {
			s.dropTable(s.storedTables[key])
		}
	}
	s.databases = slices.DeleteFunc(s.databases, func(other string) bool { return other == name })
}

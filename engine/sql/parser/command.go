package parser

import (
	"cmp"
	"strings"
	"time"

	"shufflescope/engine/conf"
	"shufflescope/engine/jvm"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/types"
)

func (p *parser) statement() ast.Statement {
	p.lacks("ALTER", "UPDATE", "DELETE", "MERGE", "MSCK", "LOAD", "DECLARE", "BEGIN", "EXECUTE", "CALL", "COMMENT ON", "ADD", "LIST", "REPAIR", "REPLACE TABLE")
	switch {
	case p.accept("CREATE"):
		return p.create()
	case p.accept("INSERT"):
		return p.insert()
	case p.accept("ANALYZE", "TABLE"):
		return p.analyze()
	case p.accept("SET", "TIME", "ZONE"):
		return &ast.Set{Key: conf.TimeZone.Name, Value: new(p.timeZone())}
	case p.sees("SET") || p.sees("RESET"):
		return p.set()
	case p.accept("EXPLAIN"):
		mode := cmp.Or(p.acceptAny("EXTENDED", "FORMATTED", "COST", "CODEGEN"), "simple")
		return &ast.Explain{Mode: strings.ToLower(mode), Query: p.query()}
	case p.accept("DROP"):
		return &ast.Command{Verb: "drop " + p.objectKind(), IfExists: p.accept("IF", "EXISTS"), Name: p.name(), Cascade: p.acceptAny("CASCADE", "RESTRICT") == "CASCADE"}
	case p.accept("TRUNCATE", "TABLE"):
		return &ast.Command{Verb: "truncate", Name: p.name()}
	case p.accept("USE"):
		p.acceptAny("DATABASE", "SCHEMA")
		return &ast.Command{Verb: "use", Name: p.name()}
	case p.acceptAny("DESCRIBE", "DESC") != "":
		return p.describe()
	case p.accept("CLEAR", "CACHE"):
		return &ast.Command{Verb: "clear cache"}
	case p.sees("REFRESH") || p.sees("CACHE") || p.sees("UNCACHE"):
		verb := strings.ToLower(p.take().key)
		if verb == "cache" && p.accept("LAZY") {
			verb = "cache lazy"
		}
		p.expect("TABLE")
		command := &ast.Command{Verb: verb, IfExists: p.accept("IF", "EXISTS"), Name: p.name()}
		p.lacksAs("CACHE TABLE … AS", "AS")
		p.lacks("SELECT", "OPTIONS")
		return command
	case p.accept("SHOW"):
		return p.show()
	}
	return p.query()
}

func (p *parser) describe() ast.Statement {
	p.accept("TABLE")
	p.lacks("FUNCTION", "DATABASE", "QUERY")
	p.lacksAs("DESCRIBE of a query", "SELECT")
	describe := &ast.Describe{Extended: p.acceptAny("EXTENDED", "FORMATTED") != "", Table: p.name()}
	p.lacksAs("DESCRIBE of a partition", "PARTITION", "(")
	p.lacks("AS JSON")
	if p.seesName() {
		describe.Column = p.name()
	}
	return describe
}

func (p *parser) objectKind() string {
	p.lacks("FUNCTION", "INDEX")
	kind := p.acceptAny("TABLE", "VIEW", "DATABASE", "SCHEMA")
	if kind == "" {
		p.fail("TABLE, VIEW or DATABASE")
	}
	return strings.ToLower(strings.Replace(kind, "SCHEMA", "DATABASE", 1))
}

func (p *parser) show() ast.Statement {
	p.lacks("FUNCTIONS", "CREATE", "TBLPROPERTIES", "CATALOGS")
	what := p.acceptAny("TABLES", "VIEWS", "DATABASES", "SCHEMAS", "COLUMNS", "PARTITIONS")
	if what == "" {
		p.fail("TABLES, VIEWS, DATABASES, COLUMNS or PARTITIONS")
	}
	command := &ast.Command{Verb: "show " + strings.ToLower(strings.Replace(what, "SCHEMAS", "DATABASES", 1))}
	if p.acceptAny("IN", "FROM") != "" || what == "COLUMNS" || what == "PARTITIONS" {
		command.Name = p.name()
	}
	p.lacks("LIKE")
	return command
}

func (p *parser) create() ast.Statement {
	create := &ast.Create{
		Replace: p.accept("OR", "REPLACE"), Global: p.accept("GLOBAL"),
		Temporary: p.acceptAny("TEMP", "TEMPORARY") != "", Options: map[string]string{},
	}
	p.accept("EXTERNAL")
	create.What = p.objectKind()
	create.IfNotExists = p.accept("IF", "NOT", "EXISTS")
	create.Name = p.name()
	if p.sees("(") && !p.seesSubquery() {
		create.Columns = parenthesized(p, p.columnDefinition)
	}
	for p.tableClause(create) {
	}
	if p.accept("AS") || p.sees("SELECT") {
		create.Query = p.query()
	}
	return create
}

// columnDefinition leaves the type nil if only a name is given.
func (p *parser) columnDefinition() types.Field {
	if after := p.ahead(1).key; after == "," || after == ")" {
		return types.Field{Name: p.identifier()}
	}
	return p.field()
}

func (p *parser) tableClause(create *ast.Create) bool {
	p.lacks("CLUSTER BY", "STORED AS", "ROW FORMAT", "TBLPROPERTIES", "LIKE")
	switch {
	case p.accept("USING"):
		create.Format = strings.ToLower(p.identifier())
	case p.accept("LOCATION"):
		create.Options["path"] = p.stringLiteral()
	case p.accept("COMMENT"):
		p.stringLiteral()
	case p.accept("OPTIONS"):
		for _, option := range parenthesized(p, func() [2]string {
			key := p.take().text
			p.accept("=")
			return [2]string{key, p.take().text}
		}) {
			create.Options[strings.ToLower(option[0])] = option[1]
		}
	case p.accept("CLUSTERED", "BY"):
		p.expect("(")
		create.BucketBy = commas(p, p.identifier)
		if p.expect(")"); p.accept("SORTED", "BY") {
			create.SortBy = parenthesized(p, func() string {
				defer p.accept("ASC")
				return p.identifier()
			})
		}
		p.expect("INTO")
		create.Buckets = p.count()
		p.expect("BUCKETS")
	case p.accept("PARTITIONED", "BY"):
		for _, column := range parenthesized(p, p.columnDefinition) {
			if create.PartitionBy = append(create.PartitionBy, column.Name); column.Type != nil {
				create.Columns = append(create.Columns, column)
			}
		}
	default:
		return false
	}
	return true
}

func (p *parser) insert() ast.Statement {
	insert := &ast.Insert{Overwrite: p.accept("OVERWRITE")}
	if !insert.Overwrite {
		p.expect("INTO")
	}
	p.accept("TABLE")
	insert.Table = p.name()
	if p.accept("PARTITION") {
		parenthesized(p, func() bool {
			name := p.identifier()
			fixed := p.accept("=")
			if fixed {
				insert.Partition = append(insert.Partition, ast.As(p.expression(), name))
			}
			return fixed
		})
	}
	p.lacks("BY NAME")
	if p.sees("(") && !p.seesSubquery() {
		insert.Columns = parenthesized(p, p.identifier)
	}
	insert.Query = p.query()
	return insert
}

func (p *parser) analyze() ast.Statement {
	analyze := &ast.Analyze{Table: p.name()}
	p.lacks("PARTITION")
	p.expect("COMPUTE", "STATISTICS")
	analyze.NoScan = p.accept("NOSCAN")
	analyze.AllColumns = p.accept("FOR", "ALL", "COLUMNS")
	if p.accept("FOR", "COLUMNS") {
		analyze.Columns = commas(p, p.name)
	}
	return analyze
}

// set takes the rest of the text as it stands, since a value needs no quotes.
func (p *parser) set() ast.Statement {
	verb := p.take()
	key, given, hasValue := strings.Cut(strings.TrimRight(p.text[verb.to:], "; \t\r\n"), "=")
	set := &ast.Set{Key: strings.Trim(key, "` \t\r\n"), Reset: verb.key == "RESET"}
	if hasValue {
		set.Value = new(strings.TrimSpace(given))
	}
	p.next = len(p.tokens) - 1
	return set
}

// timeZone parses a name in quotes, an interval from UTC, or LOCAL, which is the machine's own zone.
func (p *parser) timeZone() string {
	switch {
	case p.accept("LOCAL"):
		return conf.TimeZone.Default
	case !p.accept("INTERVAL"):
		return p.stringLiteral()
	case p.ahead(1).key == "HOUR" && p.ahead(2).key == "TO":
		offset := p.stringLiteral()
		p.expect("HOUR", "TO")
		p.acceptAny("MINUTE", "SECOND")
		if !strings.HasPrefix(offset, "-") {
			offset = "+" + strings.TrimPrefix(offset, "+")
		}
		return cmp.Or(jvm.FindZone(offset), time.FixedZone(offset, 0)).String()
	}
	micros, t := p.interval()
	if t.Kind != types.DayTimeKind || micros%types.MicrosPerSecond != 0 {
		p.fail("an interval of hours, minutes and whole seconds")
	}
	if micros == 0 {
		return "Z"
	}
	return jvm.OffsetText(int(micros / types.MicrosPerSecond))
}

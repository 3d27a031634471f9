package session

import (
	"maps"

	"shufflescope/engine/conf"
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/formats"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// Location is a folder of data files. The keys of its options are in lower case.
type Location struct {
	Format, Path string
	Options      map[string]string
	PartitionBy  []string
	Buckets      logical.Buckets
}

// NewLocation takes the folder from the option path, which is no option of the format.
func NewLocation(format string, options map[string]string, partitionBy []string) Location {
	at := Location{Format: format, Path: options["path"], Options: maps.Clone(options), PartitionBy: partitionBy}
	delete(at.Options, "path")
	return at
}

// FileSource returns what Read needs. Without a schema, the files decide it.
func (s *Session) FileSource(format string, options map[string]string, schema []types.Field, paths ...string) formats.Source {
	s.Conf.Reach(conf.ReadingFiles)
	return formats.Source{
		Conf: s.Conf, Files: s.Files, Format: format, Paths: paths, Options: options, Schema: schema, Warn: s.Warn, Inspect: s.inspect, InspectFooters: s.inspectFooters,
		Reading: func(name string) { s.run.InputFile = name },
	}
}

// Read lists a source's files and finds their columns, which may take a job.
func (c *Call) Read(source formats.Source) logical.Plan { return c.relation(formats.Open(source)) }

// inspect runs a job by which Spark finds the columns of a file: over its first line, or over all.
func (s *Session) inspect(lines *logical.Table, whole bool) {
	c := s.current
	if !whole {
		s.Queries.Prepare(c.Limit(c.relation(lines), 1)).Collect(c.Operator)
		return
	}
	s.Queries.Prepare(c.relation(lines)).RDD(c.Operator, func(rows *rdd.RDD) { rows.Run(trace.ForSchema, rdd.CountRecords) })
}

// inspectFooters runs the job in which tasks read the schemas of Parquet files.
func (s *Session) inspectFooters(names []string) {
	spark := s.Context()
	listed := rdd.Collection{Len: len(names), At: func(i int) value.Value { return names[i] }}
	spark.Parallelize(listed, min(len(names), spark.Settings.DefaultParallelism)).Run(trace.ForSchema, rdd.CountRecords)
}

func (c *Call) relation(table *logical.Table) logical.Plan {
	return &logical.Relation{Origin: c.Origin(), Columns: expr.NewAttributes(table.Schema()), Table: table}
}

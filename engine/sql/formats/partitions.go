package formats

import (
	"fmt"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"shufflescope/engine/conf"
	"shufflescope/engine/files"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// nullFolder is how a folder's name spells NULL.
const nullFolder = "__HIVE_DEFAULT_PARTITION__"

type dataFile struct {
	files.File
	folders   []folder
	partition types.Row
}

// folder is a name such as day=3.
type folder struct{ column, text string }

// partitionFolders returns the folders between a root and its file. ok is false if one names no column.
func partitionFolders(root, name string) (folders []folder, ok bool) {
	if name == root || path.Dir(name) == root {
		return nil, true
	}
	for part := range strings.SplitSeq(path.Dir(strings.TrimPrefix(name, root+"/")), "/") {
		column, text, ok := strings.Cut(part, "=")
		if !ok {
			return nil, false
		}
		folders = append(folders, folder{unescapeFolder(column), unescapeFolder(text)})
	}
	return folders, true
}

func unescapeFolder(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

func escapeFolder(text string) (escaped string) {
	for _, letter := range text {
		if letter < ' ' || strings.ContainsRune("\"#%'*/:=?\\\x7f{[]^", letter) {
			escaped += fmt.Sprintf("%%%02X", letter)
		} else {
			escaped += string(letter)
		}
	}
	return escaped
}

func folderName(column types.Field, v any, zone *time.Location) string {
	if v == nil || v == "" {
		return escapeFolder(column.Name) + "=" + nullFolder
	}
	return escapeFolder(column.Name) + "=" + escapeFolder(types.TextIn(v, column.Type, zone))
}

// Spark takes a folder's text for a time only in these spellings.
var (
	dateFolder      = regexp.MustCompile(`^\d{4}-\d\d-\d\d$`)
	timestampFolder = regexp.MustCompile(`^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d(\.\d)?$`)
)

// partitionColumns also gives each file its values. A column's type is the
// schema's, or else the narrowest that holds every folder's text.
func partitionColumns(found []*dataFile, source Source, rules *expr.Semantics, zone *time.Location) (columns []types.Field) {
	if len(found) == 0 {
		return nil
	}
	for _, file := range found {
		if !slices.EqualFunc(file.folders, found[0].folders, func(a, b folder) bool { return strings.EqualFold(a.column, b.column) }) {
			panic(value.Errorf("SparkRuntimeException", "[CONFLICTING_PARTITION_COLUMN_NAMES] %s and %s lie in folders that name different columns.", found[0].Name, file.Name).
				WithHint("Write the whole folder with one partitionBy, or read its parts one by one."))
		}
	}
	for i, first := range found[0].folders {
		candidates := []*types.Type{types.Integer, types.Long, types.Double, types.Date, rules.Timestamp, types.String}
		if given := rules.FieldIndex(source.Schema, first.column); given >= 0 {
			candidates = []*types.Type{source.Schema[given].Type}
		} else if !conf.InferPartitionTypes.In(source.Conf) {
			candidates = []*types.Type{types.String}
		}
		narrowest := slices.IndexFunc(candidates, func(t *types.Type) bool {
			return !slices.ContainsFunc(found, func(file *dataFile) bool {
				text := file.folders[i].text
				return text != nullFolder && (cast.Parse(text, t) == nil || len(candidates) > 1 && (t == types.Date && !dateFolder.MatchString(text) || t.IsTimestamp() && !timestampFolder.MatchString(text)))
			})
		})
		if narrowest < 0 {
			panic(value.Errorf("SparkRuntimeException", "[INVALID_PARTITION_VALUE] A folder's value for `%s` is not a valid %s.", first.column, candidates[0].SQL()))
		}
		columns = append(columns, types.Field{Name: first.column, Type: candidates[narrowest], Nullable: true})
		for _, file := range found {
			if file.partition = append(file.partition, nil); file.folders[i].text != nullFolder {
				file.partition[i] = cast.ParseIn(file.folders[i].text, candidates[narrowest], zone)
			}
		}
	}
	return columns
}

// dataColumns returns the columns that are not kept in folders' names.
func dataColumns(all, partitions []types.Field, rules *expr.Semantics) []types.Field {
	return slices.DeleteFunc(append([]types.Field{}, all...), func(column types.Field) bool { return rules.FieldIndex(partitions, column.Name) >= 0 })
}

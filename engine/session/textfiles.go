package session

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"unicode/utf8"

	"shufflescope/engine/files"
	"shufflescope/engine/phrase"
	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// ReadText lists and reads the files that a path names. A missing one fails only when a job needs it.
func (s *Session) ReadText(path, operator string) rdd.Input {
	input := rdd.Input{Path: path}
	matched, err := s.Files.Match(input.Path)
	if err != nil {
		input.Err = s.fileError(err)
	}
	for _, file := range matched {
		text, err := s.Files.Contents(file)
		if err != nil {
			panic(s.fileError(err))
		}
		if files.LooksLikeGBK(text) {
			s.Warn("{{.name}} looks like Chinese in GBK, and {{.operator}} reads only UTF-8: its characters will come out garbled, in Spark too. Save the file as UTF-8.", "name", file.Name, "operator", operator)
		} else if !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 {
			s.Warn("{{.name}} is not UTF-8 text, which is all that {{.operator}} reads: some characters will come out garbled, in Spark too. Save the file as UTF-8.", "name", file.Name, "operator", operator)
		}
		input.Files = append(input.Files, rdd.InputFile{Name: file.Name, Text: text, Size: len(file.Data), Compressed: file.Compressed()})
	}
	return input
}

const gzipCodec = "org.apache.hadoop.io.compress.GzipCodec"

// SaveText has each task write one file of a folder. It hands the tasks' work to run, which runs it as a job.
// The codec is the name of Hadoop's class, or nil.
func (s *Session) SaveText(folder string, codec *string, run func(rdd.PartitionMapper)) {
	compress := codec != nil
	if compress && *codec != gzipCodec {
		panic(value.Unsupported("Shufflescope does not support the codec {{.codec}}", "codec", *codec).WithHint("Use {{.gzipCodec}}.", "gzipCodec", gzipCodec))
	}
	if s.Files.Exists(folder) {
		panic(s.thrown("FileAlreadyExistsException", "Output directory %s already exists", folder).WithHint("Spark never overwrites. Choose another name."))
	}
	write := func(name string, data []byte) {
		if err := s.Files.Write(path.Join(folder, name), data); err != nil {
			panic(s.fileError(err))
		}
	}

	sizes := map[int]int64{}
	run(rdd.Builtin(func(partition int, records rdd.Records) rdd.Records {
		var data bytes.Buffer
		name := fmt.Sprintf("part-%05d", partition)
		if compress {
			packer := gzip.NewWriter(&data)
			writeLines(packer, records)
			packer.Close()
			name += ".gz"
		} else {
			writeLines(&data, records)
		}
		write(name, data.Bytes())
		sizes[partition] = int64(data.Len())
		return rdd.Copies(nil)
	}))
	write("_SUCCESS", nil)
	s.Emit(trace.OutputCommitted{
		Written: trace.Written{Files: len(sizes), Folders: 1, Bytes: value.Total(slices.Collect(maps.Values(sizes)))},
		Listed:  []trace.WrittenFolder{{Writers: slices.Sorted(maps.Keys(sizes))}},
	})
}

func writeLines(to io.Writer, records rdd.Records) {
	for record := range records {
		if raw, ok := record.(value.Bytes); ok {
			record = string(raw)
		}
		fmt.Fprintln(to, value.Str(record))
	}
}

func (s *Session) fileError(err error) *value.Exception {
	if exception, ok := errors.AsType[*value.Exception](err); ok {
		return exception
	}
	exception := &value.Exception{Class: s.language.ErrorClass("IOException"), Message: err.Error(), Cause: err}
	if missing, ok := errors.AsType[*files.NotFoundError](err); ok {
		exception.Class, exception.Message = s.language.ErrorClass("InvalidInputException"), "Input path does not exist: "+missing.Name
		exception.Hint = phrase.Say("Supply a file under that name, or correct the path. A program can read only its own files.")
	}
	return exception
}

package site

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/binary"
	"maps"
	"os/exec"
	"slices"

	"shufflescope/web"
	"shufflescope/web/protocol"
)

// pack writes the length of an index in four bytes, the index as JSON, and the files, and compresses all that with xz.
// static/src/site/pack.ts reads it.
func (b *builder) pack(ctx context.Context, all files) ([]byte, error) {
	type entry struct {
		Name string `json:"name"`
		Type string `json:"type"`
		Size int    `json:"size"`
	}
	var index []entry
	var contents []byte
	for _, name := range slices.Sorted(maps.Keys(all)) {
		index = append(index, entry{name, web.ContentType(name), len(all[name])})
		contents = append(contents, all[name]...)
	}
	head := protocol.Encode(index)

	effort := "--lzma2=preset=6,pb=0,lc=4,dict=32MiB" // WebAssembly has no alignment for xz to use
	if b.Quick {
		effort = "-0"
	}
	xz := exec.CommandContext(ctx, "xz", "--check=crc32", "--threads=1", effort)
	xz.Stdin = bytes.NewReader(slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(head))), head, contents))
	return output(xz)
}

// gzipped is for what the page itself reads, with no decoder of its own.
func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write(data) // a buffer takes all
	_ = writer.Close()
	return packed.Bytes()
}
